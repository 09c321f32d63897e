import { execFileSync, execSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { packagePath } from "../../src/base/package.ts";

/** A built copy of Turnsheet. */
export interface Release {
  name: string;
  root: string;
}

export const TODAY: Release = { name: "today", root: packagePath(".") };

export const commandOf = ({ root }: Release): string => join(root, "dist/cli/launch.cjs");

/** From the history, with its own packages. It is kept in .cache/. */
export function firstRelease(): Release {
  const release = { name: "0.1.0", root: packagePath(".cache/bench/turnsheet-0.1.0") };
  if (existsSync(commandOf(release))) return release;
  console.error("Building 0.1.0, once.");
  mkdirSync(release.root, { recursive: true });
  const archive = execFileSync("git", ["archive", "255bcf4"], { cwd: TODAY.root, maxBuffer: 2 ** 28 });
  execFileSync("tar", ["-x"], { cwd: release.root, input: archive });
  execSync("node scripts/setup.mjs --no-browser", { cwd: release.root, stdio: ["ignore", 2, 2] });
  return release;
}
