import { readingGame } from "../games/positions.ts";
import type { Office } from "../home/office.ts";
import type { Filled } from "./full-games.ts";
import { startIfFull } from "./full-games.ts";
import { lookAlikesIn } from "./look-alikes.ts";

export interface Admission extends Filled {
  warnings: string[];
}

/** What follows the adding of players, once the game's lock is free again. */
export async function afterAdding(office: Office, gameName: string, players: readonly number[]): Promise<Admission> {
  const filled = await startIfFull(office, gameName);
  return { ...filled, warnings: await lookAlikesAmong(office, gameName, players) };
}

export const lookAlikesAmong = (office: Office, gameName: string, players?: readonly number[]): Promise<string[]> =>
  readingGame(office, gameName, (desk, game) => lookAlikesIn(desk, game, players));

export const admissionLines = (gameName: string, { started, successor, warnings }: Admission): string[] => [
  ...(started
    ? [`Game ${gameName} is full, and has started.${successor ? ` Game ${successor} is open in its place.` : ""}`]
    : []),
  ...warnings,
];
