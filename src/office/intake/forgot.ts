import { countOffered, inventPassword, offerPasswords } from "../games/passwords.ts";
import { addressee, type Seat, seatById, seatLabel } from "../games/positions.ts";
import type { Desk } from "../home/office.ts";
import { postAnswer } from "../outbox/notifications.ts";
import { byEmail, postTo } from "../outbox/outbox.ts";
import { type Arrival, askerOf, raiseLetter, type Verdict } from "./arrival.ts";
import type { Claim } from "./claims.ts";
import { tellSender, useAllowance } from "./refusals.ts";

/** Past this a stranger's asking sends nothing, so it can neither pester a player nor push out a password that they asked for. */
const MOST_UNUSED = 2;

/** The old password works until the new one is used, so that asking in somebody else's name does them no harm. */
async function offerPassword(
  desk: Desk,
  { message }: Arrival,
  seat: Seat,
  isOwn: boolean,
  cause: string,
): Promise<boolean> {
  const to = byEmail(seat.person);
  if (!to || (!isOwn && countOffered(seat) >= MOST_UNUSED)) return false;
  const password = inventPassword();
  const content = { kind: "password", ...addressee(seat), password, second: null, asked: true } as const;
  if (!isOwn) await postTo(desk, `answer/stranger/${cause}`, to, content, message.messageId);
  else if (!(await postAnswer(desk, "forgot", cause, seat.person, content, message.messageId))) return false;
  await offerPasswords(desk, seat, password);
  return true;
}

/** Whoever asks, only the registered address hears. To ask for another's position is to be a stranger. */
export async function answerForgot(desk: Desk, arrival: Arrival, { seatId }: Claim, cause: string): Promise<Verdict> {
  const { mail, message, examined } = arrival;
  const seat = seatId === null ? null : await seatById(desk, seatId);
  const isOwn = examined.senderSeats.some(({ id }) => id === seatId);
  // Read again after a restore, which keeps the password that it was sent the first time.
  if (seat && mail.proved !== null) return { outcome: "request", detail: `${seatLabel(seat)}: FORGOT, as before` };
  const mayWrite = isOwn || (await useAllowance(desk, mail.id, message));
  if (seat && mayWrite && (await offerPassword(desk, arrival, seat, isOwn, cause)))
    return { outcome: "request", detail: `${seatLabel(seat)}: FORGOT` };
  const why = !seat ? "unknown player" : seat.person.email ? "past the limit" : "the player has no e-mail address";
  await raiseLetter(desk, arrival, `FORGOT refused: ${why}`);
  if (!seat && mayWrite && examined.senderSeats.length > 0)
    await tellSender(desk, askerOf(arrival), { cause, reason: "unknown-player" });
  return { outcome: seat ? "request" : "rejected", detail: `FORGOT: ${why}` };
}
