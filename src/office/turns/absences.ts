import { count } from "../../base/text.ts";
import type { Seat } from "../games/positions.ts";
import { settingsOf } from "../games/settings.ts";
import type { Desk } from "../home/office.ts";
import { fatesOfReports } from "../outbox/deliveries.ts";

// A turn counts as missed only if the player could have played it: the report before it had reached them in time.

export const droppedFor = (turns: number): string => `${count(turns, "turn")} in a row went by without your orders`;

/** Null if orders came. A turn that has not been released yet is taken to be run now. */
async function wasMissed(desk: Desk, seat: Seat, turn: number, isComing: boolean): Promise<boolean | null> {
  const runs = await desk.tx.report.findMany({
    where: { positionId: seat.id, turn, entry: { kind: "run", revision: { not: null } } },
    orderBy: { entryId: "asc" },
    select: { ordered: true, entry: { select: { createdAt: true } } },
  });
  if (!isComing && (runs.at(-1)?.ordered ?? true)) return null;
  const report = { gameId: seat.gameId, positionId: seat.id, turn: turn - 1 };
  return (await fatesOfReports(desk, report, runs[0]?.entry.createdAt ?? desk.now()))(seat) === "had";
}

/** The turns that the holder has missed since their last orders, up to one that has been released. */
export async function missedUpTo(desk: Desk, seat: Seat, last: number): Promise<number> {
  let missed = 0;
  for (let turn = last; turn > Math.max(0, seat.takenIn) && missed < settingsOf(seat.game).dropAfter; turn--) {
    const outcome = await wasMissed(desk, seat, turn, false);
    if (outcome === null) break;
    missed += Number(outcome);
  }
  return missed;
}

/** Whether the holder is dropped if this turn is run with no orders of theirs. */
export async function isLastChance(desk: Desk, seat: Seat, turn: number): Promise<boolean> {
  const { dropAfter } = settingsOf(seat.game);
  return (
    dropAfter > 0 &&
    !seat.computer &&
    turn > seat.takenIn &&
    Boolean(await wasMissed(desk, seat, turn, true)) &&
    (await missedUpTo(desk, seat, turn - 1)) + 1 >= dropAfter
  );
}
