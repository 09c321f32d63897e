import type { Entrant } from "../../game/index.ts";
import { placePlayers } from "../../game/index.ts";
import type { Game } from "../../store/database.ts";
import { findGame, termsOf, WITH_SEAT } from "../lookup.ts";
import { type Office, reading, writing } from "../office.ts";
import { closeItems } from "../queue/items.ts";
import { openKeptOrders } from "../receipts.ts";
import { OrderFile } from "../submissions.ts";
import { commitEntry, loadWorld, occasionFor, writeEntry } from "./journal.ts";

/** Gives every position that has none a place in the galaxy and a set-up report. The caller holds the game's lock. */
export async function placeWaitingPlayers(office: Office, { name }: Game): Promise<number> {
  // Read afresh: a turn can be released under the lock, until there is a position to place.
  const game = await reading(office, (desk) => findGame(desk, name));
  const entrants = await reading(office, async (desk) => {
    const waiting = await desk.tx.position.findMany({
      where: { gameId: game.id, turn: null },
      orderBy: { number: "asc" },
      include: WITH_SEAT,
    });
    const found: Entrant[] = [];
    for (const seat of waiting)
      found.push({
        player: seat.number,
        name: seat.name,
        design: game.start === "homeworld" ? (await OrderFile.open(desk, seat, 0)).design : null,
      });
    return found;
  });
  if (entrants.length === 0) return 0;
  const kind = game.status === "recruiting" ? "start" : "join";
  const world = await reading(office, (desk) => loadWorld(desk, game));
  const entry = await writeEntry(
    office,
    game,
    game.turn,
    { kind, terms: termsOf(game), entrants },
    placePlayers(world, occasionFor(game, game.turn), entrants),
  );
  await writing(office, async (desk) => {
    await commitEntry(desk, entry);
    if (kind !== "start") return;
    await closeItems(desk, { kind: "orders", gameId: game.id, cause: { startsWith: "orders/0/" } }, "game started");
    await openKeptOrders(desk, game.id, 1);
  });
  return entrants.length;
}
