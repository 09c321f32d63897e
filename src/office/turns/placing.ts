import type { Entrant } from "../../game/index.ts";
import { placePlayers } from "../../game/index.ts";
import type { Game } from "../../store/database.ts";
import { billTurn } from "../accounts/billing.ts";
import { settingsOf } from "../game-settings.ts";
import { findGame, WITH_SEAT } from "../lookup.ts";
import { type Office, reading, writing } from "../office.ts";
import { closeItems } from "../queue/items.ts";
import { openKeptOrders } from "../receipts.ts";
import { deadlineAfter } from "../schedule/calendar.ts";
import { setDue } from "../schedule/due.ts";
import { OrderFile } from "../submissions.ts";
import { commitEntry, occasionFor, writeEntry } from "./journal.ts";
import { issuedBy, postReports } from "./posting.ts";
import { inWorld } from "./world.ts";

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
  const turn = game.pace === "rolling" ? 0 : game.turn;
  const outcome = inWorld(office, game, (world) => placePlayers(world, occasionFor(game, turn), entrants));
  const entry = await writeEntry(office, game, turn, { kind, entrants }, outcome);
  await writing(office, async (desk) => {
    const { now, tx } = desk;
    const settings = settingsOf(game);
    if (kind === "start")
      await tx.game.update({ where: { id: game.id }, data: { deadline: deadlineAfter(now(), settings) } });
    const issued = await issuedBy(desk, await commitEntry(desk, entry), entry.id);
    const bills = await billTurn(desk, game, entry, issued);
    await postReports(desk, entry, issued, ({ seat }) => ({
      cover: bills.has(seat.id) ? { account: bills.get(seat.id)?.account } : {},
      mail: "send",
    }));
    const seats = issued.map(({ seat }) => seat);
    for (const seat of seats) await setDue(desk, seat, "none");
    if (kind === "start")
      await closeItems(desk, { kind: "orders", gameId: game.id, cause: { startsWith: "orders/0/" } }, "game started");
    await openKeptOrders(desk, seats, turn + 1);
  });
  return entrants.length;
}
