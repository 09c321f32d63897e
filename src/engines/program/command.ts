import { spawn } from "node:child_process";
import { basename } from "node:path";
import { onExit } from "signal-exit";
import { errorField, printable } from "../../kit/built-in.ts";
import { PlayFailed } from "../../kit/index.ts";

export interface Limits {
  seconds: number;
  megabytes: number;
}

interface Surroundings {
  folder: string;
  environment: Record<string, string>;
  input: string | undefined;
  limits: Limits;
  /** How many bytes the folder holds. */
  size(): number;
}

/** The program was stopped at a limit, and trying again would only take as long. */
export class PastLimit extends PlayFailed {}

const MOST_PRINTED = 20;
const MEGABYTE = 2 ** 20;

function lastWords(printed: string): string {
  const lines = printable(printed.slice(-4000))
    .split("\n")
    .map((line) => line.trim().slice(0, 200));
  // A stack trace would crowd out the cause above it.
  const last = lines.filter((line) => /\p{L}/u.test(line) && !/^at \S/.test(line)).slice(-6);
  return last.length > 0 ? `Its last words: ${last.join(" / ")}` : "It printed nothing.";
}

/** With no shell, and nothing of our environment but the PATH. The answer is what it printed. */
export function runCommand([program = "", ...words]: readonly string[], at: Surroundings): Promise<string> {
  const { folder, limits } = at;
  const { PATH, SystemRoot } = process.env;
  const env = { PATH, SystemRoot, HOME: folder, TMPDIR: folder, LANG: "C.UTF-8", TZ: "UTC", ...at.environment };
  // In a group of its own, so that whatever it has started ends with it.
  const child = spawn(program, words, { cwd: folder, env, detached: process.platform !== "win32" });
  const end = (): undefined => {
    try {
      if (child.pid) process.kill(process.platform === "win32" ? child.pid : -child.pid, "SIGKILL");
    } catch {
      // It has ended already.
    }
  };
  const [chunks, label]: [Buffer[], string] = [[], [basename(program), ...words].join(" ")];
  let [length, overrun]: [number, string | null] = [0, null];
  const stop = (why: string): void => {
    overrun ??= why;
    end();
    for (const stream of [child.stdout, child.stderr]) stream.destroy();
  };
  const watchSize = (): void => {
    if (at.size() > limits.megabytes * MEGABYTE) stop(`wrote more than ${limits.megabytes} MB of files`);
  };
  for (const stream of [child.stdout, child.stderr])
    stream.on("data", (chunk: Buffer) => {
      chunks.push(chunk);
      length += chunk.length;
      if (length > MOST_PRINTED * MEGABYTE) stop(`printed more than ${MOST_PRINTED} MB`);
    });
  // A program need not read its input.
  child.stdin.on("error", () => undefined).end(at.input);
  child.once("exit", end);
  const timers = [
    setTimeout(() => stop(`ran for more than ${Math.round(limits.seconds)} s`), limits.seconds * 1000),
    setInterval(watchSize, 2000),
  ];
  const forget = onExit(end);

  return new Promise<string>((resolve, reject) => {
    child.once("error", (error) => {
      const cause = { ENOENT: "there is no such program", EACCES: "it is not executable" }[
        errorField(error, "code") ?? ""
      ];
      reject(new PlayFailed(`${basename(program)} cannot be run: ${cause ?? error.message}.`));
    });
    child.once("close", (status, signal) => {
      const printed = Buffer.concat(chunks).toString();
      if (overrun) reject(new PastLimit(`"${label}" ${overrun}, and was stopped. ${lastWords(printed)}`));
      else if (status === 0) resolve(printed);
      else reject(new PlayFailed(`"${label}" ended with ${signal ?? `status ${status}`}. ${lastWords(printed)}`));
    });
  }).finally(() => {
    for (const timer of timers) clearTimeout(timer);
    forget();
  });
}
