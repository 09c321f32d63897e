import { type Command, InvalidArgumentError } from "commander";
import { errorField, TurnsheetError, UsageError } from "../base/errors.ts";
import { readTextFile } from "../base/files.ts";
import { findHome } from "../base/home.ts";
import { printable } from "../base/text.ts";
import { loadEngine, loadEngines } from "../engines/list.ts";
import type { Office } from "../office/home/office.ts";
import { upgradeProgress } from "./output.ts";

export interface Globals {
  home?: string;
  as?: string;
  json?: boolean;
}

export const namedHome = (command: Command): string | undefined =>
  command.optsWithGlobals<Globals>().home ?? (process.env.TURNSHEET_HOME || undefined);

export const wantsJson = (command: Command): boolean => command.optsWithGlobals<Globals>().json ?? false;

export const officeAt = async (home: string, moderator = process.env.TURNSHEET_MODERATOR): Promise<Office> =>
  (await import("../office/games/opening.ts")).openOffice(
    home,
    { ...process.env, TURNSHEET_MODERATOR: moderator },
    await loadEngines(),
    loadEngine,
    upgradeProgress(),
  );

export async function withOffice<Answer>(command: Command, work: (office: Office) => Promise<Answer>): Promise<Answer> {
  const office = await officeAt(findHome(namedHome(command)), command.optsWithGlobals<Globals>().as);
  return work(office).finally(() => office.database.close());
}

/** For work that only looks something up. Loading the engines would be a third of its time. */
export async function withFilesOfOffice<Answer>(
  command: Command,
  work: (office: Office) => Promise<Answer>,
): Promise<Answer> {
  try {
    const { openOffice } = await import("../office/games/opening.ts");
    const office = await openOffice(findHome(namedHome(command)), process.env, []);
    return await work(office).finally(() => office.database.close());
  } catch (error) {
    if (errorField(error, "code") === "engines-needed") return withOffice(command, work);
    throw error;
  }
}

export const numberFrom =
  (least: number, most = 999_999_999) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(
      most < 999_999_999 ? `Give a whole number from ${least} to ${most}.` : `Give a whole number, ${least} or more.`,
    );
  };

export const hasTerminal = (command: Command): boolean =>
  Boolean(process.stdin.isTTY && process.stdout.isTTY) && !wantsJson(command);

export function requireTerminal(command: Command, what: string, instead: string): void {
  if (!hasTerminal(command))
    throw new TurnsheetError("no-terminal", `${what} needs a terminal. In a script, use ${instead}.`);
}

/** For what cannot be taken back. Without a terminal it takes --yes. */
export async function confirm(command: Command, question: string): Promise<void> {
  if (command.opts<{ yes?: boolean }>().yes) return;
  if (!hasTerminal(command))
    throw new UsageError(`${question} There is no terminal to ask on, so add --yes to go ahead.`);
  const { confirm: ask } = await import("@clack/prompts");
  if ((await ask({ message: printable(question), initialValue: false })) !== true)
    throw new TurnsheetError("declined", "Nothing was changed.");
}

/** The same, but a script need not say --yes. */
export const confirmOnTerminal = async (command: Command, question: string): Promise<void> =>
  hasTerminal(command) ? confirm(command, question) : undefined;

export interface Worded {
  text?: string;
  file?: string;
}

export function wordsIn({ text, file }: Worded): string | undefined {
  if (text !== undefined && file !== undefined) throw new UsageError("Give --text or --file, not both.");
  return file === undefined ? text : readTextFile(file);
}

export function requiredWords(given: Worded): string {
  const words = wordsIn(given);
  if (words === undefined) throw new UsageError("Give --text TEXT or --file FILE.");
  return words;
}

export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export type Reasoned = { reason?: string };
