import type { Engine } from "../../kit/engine.ts";
import type { Game } from "../../store/database.ts";
import type { GameRow } from "../games/game.ts";
import { addGame } from "../games/game.ts";
import { storeWorld } from "../games/worlds.ts";
import type { Desk } from "../home/office.ts";
import { adoptPlayers } from "./adoption.ts";

/** Makes its world, from a folder or afresh, which may take a program some time. The answer stores the game, with those who came in that. */
export async function prepareGame(
  engine: Engine,
  row: GameRow,
  folder: string | null,
): Promise<(desk: Desk) => Promise<Game>> {
  const terms = { ...JSON.parse(row.options), lastTurn: row.lastTurn };
  const fingerprint = engine.fingerprint?.(terms);
  const world = await engine.world?.make(
    { seed: row.seed, turn: 0, revision: 0, terms, rolling: row.pace === "rolling" },
    folder,
  );
  const adopt = await adoptPlayers(engine, world?.players ?? []);
  return async (desk) => {
    const game = await addGame(desk, {
      ...row,
      fingerprint,
      engineSource: engine.source,
      takesDesigns: engine.design?.isOpen(terms),
    });
    if (world) await storeWorld(desk, game.id, world.records);
    await adopt(desk, game);
    return game;
  };
}
