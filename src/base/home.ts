import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { TurnsheetError } from "./errors.ts";

export const SETTINGS_FILE = "turnsheet.toml";

export const isOffice = (folder: string): boolean => existsSync(join(folder, SETTINGS_FILE));

/** The folder that was named, or else the nearest office at or above the current folder. */
export function findHome(named: string | undefined): string {
  let folder = resolve(named ?? ".");
  while (!named && !isOffice(folder) && dirname(folder) !== folder) folder = dirname(folder);
  if (isOffice(folder)) return folder;
  const where = named ? `in ${resolve(named)}` : "here or above";
  throw new TurnsheetError(
    "no-office",
    `There is no office ${where}. Make one with "turnsheet init", or name one with --home.`,
  );
}
