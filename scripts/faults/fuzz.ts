// Feeds each reader spoilt input, in a process with a cap on its time and memory. What it finds is kept in .cache/finds/.
import { fork } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { writeOut } from "../../src/base/files.ts";
import { packagePath } from "../../src/base/package.ts";
import { randomFrom } from "../random.ts";
import { survives, TARGETS } from "./targets.ts";

const MOST = { seconds: 10, megabytes: 1024 };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seconds: { type: "string", default: "60" }, seed: { type: "string", default: "fuzz" } },
});

async function feed(name: string): Promise<void> {
  const target = await TARGETS[name]?.();
  const until = performance.now() + 1000 * Number(values.seconds);
  let [inputs, finds, slowest] = [0, 0, 0];
  for (; target && performance.now() < until; inputs++) {
    const trial = await target(randomFrom(`${values.seed} ${name} ${inputs}`));
    // Written first, since the reading may never return.
    writeOut(packagePath(`.cache/finds/${name}-last`), trial.input);
    await new Promise((sent) => process.send?.(inputs, sent));
    const started = performance.now();
    await survives(trial).catch((error: unknown) => {
      finds++;
      console.error(writeOut(packagePath(`.cache/finds/${name}-${inputs}`), trial.input), String(error).slice(0, 600));
    });
    slowest = Math.max(slowest, performance.now() - started);
    if (process.memoryUsage.rss() > MOST.megabytes * 2 ** 20)
      throw new Error(`Input ${inputs} took over ${MOST.megabytes} MB`);
  }
  console.log(`| ${name} | ${inputs} | ${finds} | ${(slowest / 1000).toFixed(1)} s |`);
  process.exit(finds > 0 || inputs === 0 ? 1 : 0);
}

async function watch(name: string): Promise<void> {
  const child = fork(fileURLToPath(import.meta.url), [name, "--seconds", values.seconds, "--seed", values.seed], {
    execArgv: [...process.execArgv, `--max-old-space-size=${MOST.megabytes}`],
  });
  let timer: NodeJS.Timeout | undefined;
  child.on("message", () => {
    clearTimeout(timer);
    timer = setTimeout(() => child.kill("SIGKILL"), 1000 * MOST.seconds);
  });
  const [status, signal] = await once(child, "close");
  clearTimeout(timer);
  if (signal) console.error(`${name} passed a cap, on the input in .cache/finds/${name}-last.`);
  if (status !== 0) process.exitCode = 1;
}

if (process.send) await feed(positionals[0] ?? "");
console.log("| Reader | Inputs | Finds | Slowest |\n|---|---|---|---|");
for (const name of positionals.length > 0 ? positionals : Object.keys(TARGETS)) await watch(name);
