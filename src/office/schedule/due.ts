import { later, MINUTE } from "../../base/waiting.ts";
import { settingsOf } from "../game-settings.ts";
import type { Seat } from "../lookup.ts";
import type { Desk } from "../office.ts";

// When a position's turn is run, in a game that runs them on receipt.

export const soonestRun = ({ game, ranAt }: Seat): Date | null =>
  game.pace === "rolling" && ranAt ? later(ranAt, (settingsOf(game).every ?? 0) * MINUTE) : null;

/** Orders wait for corrections unless they are marked final. A computer player is always ready. */
export async function setDue(desk: Desk, seat: Seat, orders: "none" | "open" | "final"): Promise<Date | null> {
  if (seat.game.pace !== "rolling") return null;
  const ready = later(desk.now(), orders === "final" ? 0 : settingsOf(seat.game).wait * MINUTE);
  const soonest = soonestRun(seat) ?? ready;
  const mayPlay = seat.turn !== null && !seat.over && seat.turn < (seat.game.lastTurn ?? Number.POSITIVE_INFINITY);
  const dueAt =
    mayPlay && (orders !== "none" || seat.computer) ? new Date(Math.max(soonest.getTime(), ready.getTime())) : null;
  await desk.tx.position.update({ where: { id: seat.id }, data: { dueAt, heardAt: desk.now() }, select: { id: true } });
  return dueAt;
}
