import type { Envelope } from "../../mail/message.ts";
import type { RefusalReason } from "../../reports/remarks.ts";
import type { Seat } from "../lookup.ts";
import { turnOpenTo } from "../lookup.ts";
import type { Desk } from "../office.ts";
import { byEmail, type Destination, postAnswer } from "../outbox/posting.ts";

/** Reasons that come only after the right password, which proves who wrote. */
export const PROVEN: readonly RefusalReason[] = ["late", "past-deadline", "repeated", "overtaken", "no-usable-order"];

/** Where an answer to this sender goes: a player's registered address, or a stranger's own. */
export function answerAddress({ from }: Envelope, [seat]: readonly Seat[]): Destination | null {
  if (seat) return byEmail(seat.person);
  return from ? { channel: "email", recipient: from, personId: null } : null;
}

interface Refusal {
  cause: string;
  reason: RefusalReason;
  /** Names the limit that the mail was past. */
  limit?: string;
  /** The positions of the player to tell; none for a stranger. */
  seats: readonly Seat[];
}

/** A player is told why. A stranger learns nothing of any game, and has nothing of theirs quoted. */
export async function tellSender(
  desk: Desk,
  envelope: Envelope,
  { cause, reason, limit, seats }: Refusal,
): Promise<void> {
  const to = answerAddress(envelope, seats);
  if (!to) return;
  const name = seats[0]?.person.name;
  const positions = seats.map((seat) => ({
    game: seat.game.name,
    player: seat.number,
    turn: turnOpenTo(seat) || null,
  }));
  const content = name
    ? ({ kind: "refusal", name, reason, limit: limit ?? null, positions } as const)
    : ({ kind: "stranger", limit: limit ?? null } as const);
  await postAnswer(desk, PROVEN.includes(reason) ? "receipt" : "refusal", cause, to, {
    content,
    inReplyTo: envelope.messageId ?? undefined,
  });
}
