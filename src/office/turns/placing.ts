import { placePlayers } from "../../game/index.ts";
import type { Game } from "../../store/database.ts";
import { findGame } from "../lookup.ts";
import { type Office, reading, writing } from "../office.ts";
import { commitEntry, loadWorld, occasionFor, writeEntry } from "./journal.ts";

/** Gives every position that has none a place in the galaxy and a set-up report. The caller holds the game's lock. */
export async function placeWaitingPlayers(office: Office, { name }: Game): Promise<number> {
  // Read afresh: a turn can be released under the lock, until there is a position to place.
  const game = await reading(office, (desk) => findGame(desk, name));
  const waiting = await reading(office, ({ tx }) =>
    tx.position.findMany({ where: { gameId: game.id, turn: null }, orderBy: { number: "asc" } }),
  );
  if (waiting.length === 0) return 0;

  const entrants = waiting.map(({ number, name }) => ({ player: number, name }));
  const kind = game.status === "recruiting" ? "start" : "join";
  const world = await reading(office, (desk) => loadWorld(desk, game));
  const entry = await writeEntry(
    office,
    game,
    game.turn,
    { kind, entrants },
    placePlayers(world, occasionFor(game, game.turn), entrants),
  );
  await writing(office, (desk) => commitEntry(desk, entry));
  return waiting.length;
}
