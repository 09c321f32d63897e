import { randomBytes } from "node:crypto";
import { tryAll } from "../../base/batches.ts";
import { acceptedEngine } from "../games/engines.ts";
import { noteSuccessor } from "../games/game.ts";
import type { LockedGame } from "../games/lock.ts";
import { lockGame } from "../games/lock.ts";
import { settingsOf } from "../games/settings.ts";
import { isFull } from "../games/vacancies.ts";
import type { Desk, Office } from "../home/office.ts";
import { reading, writing } from "../home/office.ts";
import { placeNewcomers } from "../turns/newcomers.ts";
import { prepareGame } from "./new-game.ts";

export const LONGEST_GAME_NAME = 30;

/** After "alpha" comes "alpha-2", and after "cup7", "cup8". */
async function nameAfter({ tx }: Desk, name: string): Promise<string> {
  const [, stem = `${name}-`, digits = "1"] = /^(.*?)(\d{1,6})$/.exec(name) ?? [];
  for (let number = Number(digits) + 1; ; number++) {
    const next = `${stem.slice(0, LONGEST_GAME_NAME - String(number).length)}${number}`;
    if ((await tx.game.count({ where: { name: next } })) === 0) return next;
  }
}

async function openSuccessor(office: Office, game: LockedGame): Promise<string> {
  const { engine, options, pace, settings, lastTurn } = game;
  const name = await reading(office, (desk) => nameAfter(desk, game.name));
  const row = { name, seed: randomBytes(16).toString("hex"), engine, options, pace, settings, lastTurn };
  const store = await prepareGame(acceptedEngine(office, game), row, null);
  await writing(office, async (desk) => noteSuccessor(desk, game, (await store(desk)).id));
  return name;
}

export interface Filled {
  started: boolean;
  /** The game that has been opened in its place. */
  successor: string | null;
}

/** The successor comes first, so that whatever is cut short leaves a full game that has not started, to be found again. */
export const startIfFull = (office: Office, name: string): Promise<Filled> =>
  lockGame(office, name, async (game) => {
    if (game.status !== "recruiting" || !(await reading(office, (desk) => isFull(desk, game))))
      return { started: false, successor: null };
    const successor =
      settingsOf(game).successor && game.successorId === null ? await openSuccessor(office, game) : null;
    await placeNewcomers(office, game);
    return { started: true, successor };
  });

/** The answer is their names. */
export async function startFullGames(office: Office): Promise<string[]> {
  const recruiting = await reading(office, ({ tx }) =>
    tx.game.findMany({ where: { status: "recruiting", paused: false } }),
  );
  const started: string[] = [];
  await tryAll(
    recruiting.filter((game) => settingsOf(game).fill),
    async ({ name }) => {
      if ((await startIfFull(office, name)).started) started.push(name);
    },
  );
  return started;
}
