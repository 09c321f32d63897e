import type { Newcomer } from "../../kit/steps.ts";
import { billTurn } from "../accounts/billing.ts";
import { deadlineAfter, deadlineFrom } from "../games/calendar.ts";
import { engineOf } from "../games/engines.ts";
import { commitEntry, playEntry } from "../games/journal.ts";
import { afresh, changeLocked, type LockedGame } from "../games/lock.ts";
import { paceOf, setDue } from "../games/pace.ts";
import { markKeptOrders } from "../games/position-marks.ts";
import { WITH_SEAT } from "../games/positions.ts";
import { settingsOf } from "../games/settings.ts";
import { deleteWorld, waitingWorld } from "../games/worlds.ts";
import { checkingOutside } from "../home/checks.ts";
import { type Office, reading, writing } from "../home/office.ts";
import { OrderFile } from "../orders/order-file.ts";
import { openKeptOrders } from "../orders/receipts.ts";
import { closeItems } from "../queue/items.ts";
import { postToDeputies } from "./away.ts";
import { issuedBy, postReports } from "./issued-reports.ts";
import { writtenFor } from "./manuscripts.ts";

/** Gives a set-up report to every position that has had none. Says how many. */
export async function placeNewcomers(office: Office, locked: LockedGame): Promise<number> {
  // Read afresh: a turn can be released under the lock, until there is a position to place.
  const game = await reading(office, (desk) => afresh(desk, locked));
  const [{ design }, turn] = [engineOf(office, game), paceOf(game).joiningTurn(game)];
  const waiting = await reading(office, ({ tx }) =>
    tx.position.findMany({ where: { gameId: game.id, turn: null }, orderBy: { number: "asc" }, include: WITH_SEAT }),
  );
  if (waiting.length === 0) return 0;
  const entrants: Newcomer[] = [];
  for (const seat of waiting) {
    const file = game.takesDesigns ? await reading(office, (desk) => OrderFile.open(desk, seat, 0)) : null;
    entrants.push({
      player: seat.number,
      name: seat.name,
      ownId: seat.ownId ?? undefined,
      design: file && (await checkingOutside(() => design?.read(file.orders, file.last))),
      written: await writtenFor(office, game, seat, turn),
    });
  }

  const world = await reading(office, (desk) => waitingWorld(desk, game.id));
  const act = { kind: game.status === "recruiting" ? "start" : "join", entrants, world } as const;
  const entry = await playEntry(office, game, turn, act, () => ({ act }));
  await writing(office, async (desk) => {
    // Nobody chooses the hour at which a game fills, and the next deadline may be minutes off.
    const firstDeadline = settingsOf(game).fill ? deadlineFrom : deadlineAfter;
    if (act.kind === "start") await changeLocked(desk, game, { deadline: firstDeadline(desk.now(), settingsOf(game)) });
    await deleteWorld(desk, game.id);
    const issued = await issuedBy(desk, await commitEntry(desk, game, entry), entry.id);
    const bills = await billTurn(desk, game, entry, issued);
    await postReports(desk, entry, issued, ({ seat }) => ({
      cover: bills.has(seat.id) ? { account: bills.get(seat.id)?.account } : {},
      mail: "send",
    }));
    await postToDeputies(desk, entry, issued, () => false);
    const seats = issued.map(({ seat }) => seat);
    for (const seat of seats) await setDue(desk, seat, "none");
    if (act.kind === "start") await closeItems(desk, { kind: "orders", gameId: game.id, turn: 0 }, "game started");
    await markKeptOrders(desk, seats);
  });
  await openKeptOrders(office, game.id);
  return entrants.length;
}
