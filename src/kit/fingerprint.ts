import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { PlayFailed } from "./steps.ts";

/** By path, size and time of change, since a program can be tens of megabytes. */
const digests = new Map<string, string>();

function digestOf(file: string): string {
  const stat = statSync(file, { throwIfNoEntry: false });
  if (!stat?.isFile()) throw new PlayFailed(`There is no file ${file}.`, [], "engine-missing");
  const key = `${file} ${stat.size} ${stat.ctimeMs}`;
  const digest = digests.get(key) ?? createHash("sha256").update(readFileSync(file)).digest("hex");
  digests.set(key, digest);
  return digest;
}

/** Of what the files hold, wherever they are. */
export const fingerprintOf = (files: readonly string[]): string =>
  createHash("sha256").update(files.map(digestOf).join()).digest("hex").slice(0, 16);
