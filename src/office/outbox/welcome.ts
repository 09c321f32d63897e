import { planInWords } from "../games/fee-plans.ts";
import { paceInWords } from "../games/pace.ts";
import type { Passwords } from "../games/passwords.ts";
import { addressee, ownHeadingOf, type Seat } from "../games/positions.ts";
import { sealOf } from "../games/seal.ts";
import type { Desk } from "../home/office.ts";
import { type Cause, post } from "./outbox.ts";

export async function postWelcome(
  desk: Desk,
  cause: Cause,
  seat: Seat,
  { password, second }: Passwords,
  designed: boolean,
): Promise<void> {
  const { game, person } = seat;
  const standBy = seat.takenIn >= 0;
  await post(desk, cause, person, {
    kind: "welcome",
    ...addressee(seat),
    password,
    second,
    started: game.status !== "recruiting",
    designed: designed || standBy,
    standBy,
    ownHeading: ownHeadingOf(desk, seat),
    seal: sealOf(game),
    pace: paceInWords(game),
    plan: planInWords(desk, game),
  });
}
