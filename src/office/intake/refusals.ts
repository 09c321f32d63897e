import { DAY, later } from "../../base/waiting.ts";
import type { Envelope } from "../../mail/envelope.ts";
import { ownHeadingOf, type Seat, turnOpenTo } from "../games/positions.ts";
import type { Desk } from "../home/office.ts";
import { type AnswerKind, postAnswer } from "../outbox/notifications.ts";
import { atAddress, type Content, postTo } from "../outbox/outbox.ts";
import { dailyLimitOf } from "../outbox/pauses.ts";
import { PROVEN, type RefusalReason } from "../queue/remarks.ts";

// Anybody can write any address on a mail. One that is not known for a player's is a stranger's, and changes nothing for them.

/** The most letters a day for all strangers together: so many, or a share of the provider's limit if that is less. */
export const allowanceOf = ({ settings }: Desk, most: number, share: number): number =>
  Math.min(most, Math.ceil(dailyLimitOf(settings) * share));

/**
 * Whether a stranger's mail may cause a letter: one for each address in a day. It is used up whether or not a letter
 * follows, so that what becomes of their next mail tells them nothing.
 */
export async function useAllowance(desk: Desk, mailId: number, { from }: Envelope): Promise<boolean> {
  const recent = await desk.tx.mail.findMany({
    where: { allowedAt: { gt: later(desk.now(), -DAY) } },
    select: { author: true },
  });
  if (recent.length >= allowanceOf(desk, 30, 0.1) || recent.some(({ author }) => author === from)) return false;
  await desk.tx.mail.update({
    where: { id: mailId },
    data: { allowedAt: desk.now(), author: from },
    select: { id: true },
  });
  return true;
}

/** A mail to be answered, and the positions of the player to tell; none for a stranger. */
export interface Asker {
  mailId: number;
  envelope: Envelope;
  seats: readonly Seat[];
}

/** At a player's registered address, or a stranger's own. An address that may be forged hears nothing. */
export async function answerSender(
  desk: Desk,
  { mailId, envelope, seats: [seat] }: Asker,
  kind: AnswerKind,
  cause: string,
  content: Content,
): Promise<void> {
  const { from, failsDmarc, messageId } = envelope;
  if (seat) await postAnswer(desk, kind, cause, seat.person, content, messageId);
  else if (from && !failsDmarc && (await useAllowance(desk, mailId, envelope)))
    await postTo(desk, `answer/stranger/${cause}`, atAddress(from), content, messageId);
}

interface Refusal {
  cause: string;
  reason: RefusalReason;
  /** Names the limit that the mail was past. */
  limit?: string;
}

/** A player is told why. A stranger learns nothing of any game, and has nothing of theirs quoted. */
export async function tellSender(desk: Desk, asker: Asker, { cause, reason, limit }: Refusal): Promise<void> {
  const { seats } = asker;
  const name = seats[0]?.person.name;
  const positions = seats.map((seat) => ({
    game: seat.game.name,
    player: seat.number,
    turn: turnOpenTo(seat) || null,
    ownHeading: ownHeadingOf(desk, seat),
  }));
  const content = name
    ? ({ kind: "refusal", name, reason, limit: limit ?? null, positions } as const)
    : ({ kind: "stranger", limit: limit ?? null } as const);
  await answerSender(desk, asker, PROVEN.includes(reason) ? "receipt" : "refusal", cause, content);
}
