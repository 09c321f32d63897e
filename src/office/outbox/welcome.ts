import { planInWords } from "../games/fee-plans.ts";
import { paceInWords } from "../games/pace.ts";
import type { Passwords } from "../games/passwords.ts";
import { addressee, ownHeadingOf, type Seat } from "../games/positions.ts";
import { sealOf } from "../games/seal.ts";
import { settingsOf } from "../games/settings.ts";
import { isFull } from "../games/vacancies.ts";
import type { Desk } from "../home/office.ts";
import { askFor } from "../people/paying.ts";
import { type Cause, post } from "./outbox.ts";

export async function postWelcome(
  desk: Desk,
  cause: Cause,
  seat: Seat,
  { password, second }: Passwords,
  designed: boolean,
): Promise<void> {
  const { game, person } = seat;
  const { fees, fill } = settingsOf(game);
  const standBy = seat.takenIn >= 0;
  await post(desk, cause, person, {
    kind: "welcome",
    ...addressee(seat),
    password,
    second,
    started: game.status !== "recruiting",
    starting: game.status === "recruiting" && (await isFull(desk, game)),
    alone: fill === 1,
    designed: designed || standBy,
    standBy,
    ownHeading: ownHeadingOf(desk, seat),
    seal: sealOf(game),
    pace: paceInWords(game),
    plan: planInWords(desk, game),
    // The entry fee, or else a first turn.
    ...askFor(desk, person.id, (!standBy && !seat.ownId && fees.entry) || fees.turn || fees.entry || fees.postage),
  });
}
