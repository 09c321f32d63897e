import { type Command, InvalidArgumentError } from "commander";
import { findHome } from "../base/home.ts";
import type { Office } from "../office/office.ts";
import { printResult, type Result } from "./output.ts";

export interface Globals {
  home?: string;
  json?: boolean;
}

export const namedHome = (command: Command): string | undefined =>
  command.optsWithGlobals<Globals>().home ?? (process.env.TURNSHEET_HOME || undefined);

export const wantsJson = (command: Command): boolean => command.optsWithGlobals<Globals>().json ?? false;

/** A command's action: opens the office, hands it and the command's arguments to `work`, and prints the result. */
export function inOffice<Arguments extends unknown[]>(work: (office: Office, ...given: Arguments) => Promise<Result>) {
  return async function action(this: Command, ...given: Arguments): Promise<void> {
    const home = findHome(namedHome(this));
    const office = await (await import("../office/office.ts")).openOffice(home, process.env);
    try {
      printResult(await work(office, ...given), wantsJson(this));
    } finally {
      await office.database.close();
    }
  };
}

export const numberFrom =
  (least: number, most = 999_999_999) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(
      most < 999_999_999 ? `Give a whole number from ${least} to ${most}.` : `Give a whole number, ${least} or more.`,
    );
  };

export const withPlayer = (command: Command): Command =>
  command.argument("<game>").argument("<player>", "the player's number", numberFrom(1));
