import { mkdirSync, readdirSync, renameSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { withFile } from "../base/files.ts";

/** A file itself, or the files directly inside a folder, in the order of their names. */
export function mailFilesAt(path: string): string[] {
  return withFile("read", path, () => {
    if (!statSync(path).isDirectory()) return [path];
    return readdirSync(path, { withFileTypes: true })
      .filter((entry) => !entry.isDirectory() && !entry.name.startsWith("."))
      .map(({ name }) => join(path, name))
      .sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  });
}

/** Moves a file that has been stored into `read/` beside it. The number keeps files of one name apart. */
export function fileAway(path: string, number: number): void {
  const folder = join(dirname(path), "read");
  withFile("move", path, () => {
    mkdirSync(folder, { recursive: true });
    renameSync(path, join(folder, `${number}-${basename(path)}`));
  });
}
