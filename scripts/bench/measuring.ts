import { spawn } from "node:child_process";
import { once } from "node:events";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { commandOf, TODAY } from "./releases.ts";

export interface Cost {
  seconds: number;
  cpuSeconds: number;
  megabytes: number;
}

/** A line of the table. It `holds` if it is within its target. */
export interface Figure {
  work: string;
  figure: string;
  baseline: string;
  target: string;
  holds: boolean;
}

const REPORT_USAGE = `data:text/javascript,import{writeSync}from"node:fs";process.on("exit",()=>writeSync(3,JSON.stringify(process.resourceUsage())))`;

/** What a process of Node costs, with all its threads, from start to exit. */
async function costOfNode(args: readonly string[], env: NodeJS.ProcessEnv = {}): Promise<Cost> {
  const started = performance.now();
  const child = spawn(process.execPath, ["--import", REPORT_USAGE, ...args], {
    stdio: ["ignore", "ignore", "inherit", "pipe"],
    env: { ...process.env, ...env },
  });
  const pipe = child.stdio[3];
  const [said, [status]] = await Promise.all([pipe instanceof Readable ? text(pipe) : "", once(child, "close")]);
  if (status !== 0) throw new Error(`node ${args.join(" ")} ended with ${status}`);
  const usage: NodeJS.ResourceUsage = JSON.parse(said);
  return {
    seconds: (performance.now() - started) / 1000,
    cpuSeconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6,
    megabytes: usage.maxRSS / 1024,
  };
}

export const costOf = (home: string, command: string, env?: NodeJS.ProcessEnv, release = TODAY): Promise<Cost> =>
  costOfNode([commandOf(release), "--home", home, ...command.split(" ")], env);

export async function secondsFor(work: () => unknown): Promise<number> {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}

export async function cpuSecondsFor(work: () => unknown): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

/** One after another. */
export async function repeated<Result>(times: number, work: (index: number) => Promise<Result>): Promise<Result[]> {
  const results: Result[] = [];
  for (let index = 0; index < times; index++) results.push(await work(index));
  return results;
}

/** Tries of each release in a comparison. On shared cores, a ratio of medians of three can be off by a sixth. */
export const PAIRS = 9;

export const median = (figures: readonly number[]): number =>
  figures.toSorted((a, b) => a - b)[figures.length >> 1] ?? Number.NaN;

export const inSeconds = (seconds: number): string =>
  seconds < 1 ? `${Math.round(1000 * seconds)} ms` : `${seconds.toFixed(1)} s`;

export const times = (figure: number, baseline: number): string =>
  `${(figure / baseline).toFixed(figure < 2 * baseline ? 2 : 1)} times`;

export const figureOf = (number: number): string => Math.round(number).toLocaleString("en");
