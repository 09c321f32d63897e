import { absencesIn, covers, deputyOf } from "../games/absences.ts";
import type { Seat } from "../games/positions.ts";
import { comingTurn } from "../games/positions.ts";
import type { Desk } from "../home/office.ts";
import type { Notice } from "../outbox/letters/notices.ts";
import { noticeTo } from "../outbox/notifications.ts";
import type { Destination } from "../outbox/outbox.ts";
import { because, byEmail, postTo } from "../outbox/outbox.ts";

/** A position, with the deputy in the place of its holder, so that a deadline is by the deputy's clock. */
export interface Duty {
  seat: Seat;
  to: Destination;
}

/** Those who write the orders of these positions of a game for the coming turn. */
export async function deputiesOnDuty(desk: Desk, gameId: number, seats: readonly Seat[]): Promise<Duty[]> {
  const duties: Duty[] = [];
  for (const absence of await absencesIn(desk, gameId)) {
    const seat = seats.find(({ id }) => id === absence.positionId);
    const deputy = seat && covers(comingTurn(seat))(absence) && (await deputyOf(desk, absence));
    const to = deputy && byEmail(deputy);
    if (seat && deputy && to) duties.push({ seat: { ...seat, person: deputy }, to });
  }
  return duties;
}

/** Under the topic by which it is withdrawn if the duty is called off. */
export const tellDeputy = (desk: Desk, cause: string, { seat, to }: Duty, notice: Notice): Promise<void> =>
  postTo(desk, because("deputy", seat.id, seat.person.id, cause), to, noticeTo(seat.person.name, notice));
