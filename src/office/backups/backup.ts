import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { isAbsolute, join, relative, resolve, sep } from "node:path";
import { groupBy } from "../../base/batches.ts";
import { TurnsheetError } from "../../base/errors.ts";
import { filesUnder, UNFINISHED, withFile } from "../../base/files.ts";
import { SETTINGS_FILE } from "../../base/home.ts";
import { SECRETS_FILE, TOKENS_FILE } from "../../base/settings.ts";
import { DAY } from "../../base/waiting.ts";
import { copyDatabase, type Enclosures, isBackup } from "../../store/copies.ts";
import { DATABASE_FILE, type Office } from "../home/office.ts";

/** The settings, passwords and house style. */
export function enclosuresOf(home: string, logo?: string): Enclosures {
  const top = [SETTINGS_FILE, SECRETS_FILE, TOKENS_FILE].filter((name) => existsSync(join(home, name)));
  const files = [
    ...top.map((name) => join(home, name)),
    ...filesUnder(join(home, "templates")),
    ...(logo && existsSync(resolve(home, logo)) ? [resolve(home, logo)] : []),
  ];
  const inside = files
    .map((file) => relative(home, file))
    .filter((path) => !path.startsWith("..") && !isAbsolute(path));
  return new Map(inside.map((path) => [path.replaceAll(sep, "/"), readFileSync(join(home, path))]));
}

export function backUp({ home, settings }: Office, path: string): string {
  const file = resolve(path);
  if (existsSync(file) && !isBackup(file))
    throw new TurnsheetError(
      "file-exists",
      `${file} is there already, and is not a backup to replace. Choose another name.`,
    );
  withFile("write", file, () => copyDatabase(join(home, DATABASE_FILE), file, enclosuresOf(home, settings.logo)));
  return file;
}

const DAILY = /^daily-(\d{4}-\d\d-\d\d)\.db$/;

/** The last seven; and of older ones, the first of each of five weeks and twelve months. */
export function daysToKeep(days: readonly string[]): Set<string> {
  const sorted = days.toSorted();
  const firstOfEach = (period: (day: string) => string | number, most: number): string[] =>
    [...groupBy(sorted, period).values()].slice(-most).map(([first]) => first);
  return new Set([
    ...sorted.slice(-7),
    ...firstOfEach((day) => Math.floor(Date.parse(day) / (7 * DAY)), 5),
    ...firstOfEach((day) => day.slice(0, 7), 12),
  ]);
}

/** Null if today's is there. */
export function backUpDaily(office: Office): string | null {
  const folder = join(office.home, "backups");
  const today = join(folder, `daily-${office.now().toISOString().slice(0, 10)}.db`);
  if (existsSync(today)) return null;
  backUp(office, today);
  const names = readdirSync(folder);
  const kept = daysToKeep(names.flatMap((name) => DAILY.exec(name)?.[1] ?? []));
  for (const name of names) {
    const day = DAILY.exec(name.replace(UNFINISHED, ""))?.[1];
    if (day && !kept.has(day) && (name.endsWith(UNFINISHED) || isBackup(join(folder, name))))
      rmSync(join(folder, name));
    // An upgrade that was stopped while it copied has since made another copy.
    else if (name.startsWith("before-migration-") && name.includes(UNFINISHED)) rmSync(join(folder, name));
  }
  return today;
}
