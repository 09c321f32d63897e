import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, chmodSync, existsSync, mkdirSync, readFileSync, rmSync, statfsSync } from "node:fs";
import { basename, join } from "node:path";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { writeOut } from "../../src/base/files.ts";
import { browsersToTry } from "../../src/press/browser.ts";
import { ACCOUNT } from "../servers/imap.ts";

export type Mishap =
  | { kind: "none" }
  | { kind: "kill"; step: number; delayMs: number }
  /** With `disk`, a small file system that holds the office, that is filled; else no file may pass this size. */
  | { kind: "full-disk"; kilobytesLeft: number; disk?: string }
  | { kind: "dead-browser"; afterMs: number };

export interface Ending {
  /** Whether the mishap came in time to do anything. */
  struck: boolean;
  status: number | null;
  said: string;
  /** Statements and writes of files. */
  steps: number;
}

/** A browser that leaves its process id behind. */
function watchedBrowser(scratch: string): { path: string; pid: string } {
  const [real, pid] = [browsersToTry(process.env.TURNSHEET_BROWSER)[0], join(scratch, "browser.pid")];
  const path = writeOut(join(scratch, basename(real)), `#!/bin/sh\necho $$ > "${pid}"\nexec "${real}" "$@"\n`);
  chmodSync(path, 0o755);
  rmSync(pid, { force: true });
  return { path, pid };
}

async function killBrowser(pid: string, afterMs: number, isRunning: () => boolean): Promise<boolean> {
  while (isRunning() && !existsSync(pid)) await setTimeout(10);
  await setTimeout(afterMs);
  try {
    // Puppeteer makes it the leader of a group, with its renderers.
    return isRunning() && process.kill(-Number.parseInt(readFileSync(pid, "utf8"), 10), "SIGKILL");
  } catch {
    return false;
  }
}

function fill(disk: string, kilobytesLeft: number): () => void {
  const { bavail, bsize } = statfsSync(disk);
  if (bavail * bsize > 2 ** 29) throw new Error(`${disk} has too much room to fill. Mount a small file system there.`);
  appendFileSync(join(disk, "ballast"), new Uint8Array(Math.max(0, bavail * bsize - 1024 * kilobytesLeft)));
  return () => rmSync(join(disk, "ballast"));
}

/** Runs Node on an office. `scratch` takes what a killed process leaves lying about. */
export async function suffer(mishap: Mishap, home: string, scratch: string, args: readonly string[]): Promise<Ending> {
  mkdirSync(scratch, { recursive: true });
  const browser = mishap.kind === "dead-browser" ? watchedBrowser(scratch) : null;
  const isFull = mishap.kind === "full-disk";
  const empty = isFull && mishap.disk ? fill(mishap.disk, mishap.kilobytesLeft) : null;
  const limit = isFull && !empty ? `ulimit -f ${2 * mishap.kilobytesLeft}; ` : "";
  const env = {
    ...process.env,
    TMPDIR: scratch,
    TURNSHEET_HOME: home,
    TURNSHEET_IMAP_PASSWORD: ACCOUNT.pass,
    TURNSHEET_SMTP_PASSWORD: ACCOUNT.pass,
    ...(browser && { TURNSHEET_BROWSER: browser.path }),
    ...(mishap.kind === "kill" && { TRIP_AT: `${mishap.step}`, TRIP_DELAY: `${mishap.delayMs}` }),
  };
  const node = [process.execPath, "--import", new URL("tripwire.mjs", import.meta.url).href, ...args];
  const child = spawn("sh", ["-c", `${limit}exec "$@" 2>&1`, "sh", ...node], {
    env,
    stdio: ["ignore", "pipe", "inherit", "pipe"],
  });
  const heard = (stream: unknown): Promise<string> | string => (stream instanceof Readable ? text(stream) : "");
  const [said, steps, hitBrowser] = await Promise.all([
    heard(child.stdio[1]),
    heard(child.stdio[3]),
    browser &&
      mishap.kind === "dead-browser" &&
      killBrowser(browser.pid, mishap.afterMs, () => child.exitCode === null),
    once(child, "close"),
  ]).finally(() => empty?.());
  const status = child.exitCode;
  const struck = mishap.kind === "kill" ? child.signalCode === "SIGKILL" : isFull ? status !== 0 : Boolean(hitBrowser);
  return { struck, status, said, steps: Number(steps) };
}
