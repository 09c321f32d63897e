// Loaded ahead of a command. It counts each statement and each write of a file, and at the one that TRIP_AT names has
// the process killed from another thread, TRIP_DELAY milliseconds on, so that it can die inside a commit too.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { Worker } from "node:worker_threads";
import Sqlite from "better-sqlite3";

const [at, delay] = [Number(process.env.TRIP_AT), Number(process.env.TRIP_DELAY)];
const signal = new Int32Array(new SharedArrayBuffer(8));
const EXECUTIONER = `const { signal, delay } = require("node:worker_threads").workerData;
  Atomics.wait(signal, 0, 0); Atomics.wait(signal, 1, 0, delay); process.kill(process.pid, "SIGKILL");`;
if (delay > 0) new Worker(EXECUTIONER, { eval: true, execArgv: [], workerData: { signal, delay } }).unref();

let steps = 0;

/** @type {(owner: object, names: string[]) => void} */
function watch(owner, names) {
  for (const name of names) {
    const original = Reflect.get(owner, name);
    Reflect.set(owner, name, function (/** @type {unknown[]} */ ...given) {
      if (++steps === at) {
        if (!(delay > 0)) process.kill(process.pid, "SIGKILL");
        Atomics.store(signal, 0, 1);
        Atomics.notify(signal, 0);
      }
      // @ts-expect-error: whatever it was called on.
      return Reflect.apply(original, this, given);
    });
  }
}

watch(Object.getPrototypeOf(new Sqlite(":memory:").prepare("SELECT 1")), ["run", "all", "get"]);
watch(Sqlite.prototype, ["exec", "close"]);
watch(fs, ["writeFileSync", "renameSync", "rmSync", "fsyncSync"]);
syncBuiltinESMExports();
process.on("exit", () => fs.writeSync(3, `${steps}`));
