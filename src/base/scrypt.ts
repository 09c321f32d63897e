import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";

// Node's own pool would put four threads to work, which on a small machine take the core from the one that reads mail.
// To give it one at a time would leave it idle until that thread had time to give it the next.

const SCRIPT = `
  const { parentPort } = require("node:worker_threads");
  parentPort.on("message", (given) => parentPort.postMessage(require("node:crypto").scryptSync(...given)));`;

const MOST_THREADS = Math.min(3, Math.max(1, availableParallelism() - 1));

interface Thread {
  worker: Worker;
  /** In the order in which it will answer them. */
  waiting: { resolve(key: Uint8Array): void; reject(error: unknown): void }[];
}

const threads = new Set<Thread>();

function newThread(): Thread {
  const thread: Thread = { worker: new Worker(SCRIPT, { eval: true, execArgv: [] }), waiting: [] };
  const { worker, waiting } = thread;
  worker.on("message", (key: Uint8Array) => {
    waiting.shift()?.resolve(key);
    if (waiting.length === 0) worker.unref();
  });
  worker.on("error", (error) => {
    threads.delete(thread);
    for (const { reject } of waiting) reject(error);
  });
  threads.add(thread);
  return thread;
}

export function scrypt(password: string, salt: Uint8Array, bytes: number, cost: number): Promise<Uint8Array> {
  const [idlest] = [...threads].sort((a, b) => a.waiting.length - b.waiting.length);
  const { worker, waiting } =
    idlest && (idlest.waiting.length === 0 || threads.size === MOST_THREADS) ? idlest : newThread();
  worker.ref();
  // A copy, or the whole of the pool that a small buffer is cut from would be sent.
  worker.postMessage([password, Uint8Array.from(salt), bytes, { N: cost }]);
  return new Promise((resolve, reject) => waiting.push({ resolve, reject }));
}
