import type { Envelope } from "../../mail/envelope.ts";
import { type Seat, turnOpenTo } from "../games/positions.ts";
import type { Desk } from "../home/office.ts";
import { type AnswerKind, postAnswer } from "../outbox/answers.ts";
import { byEmail, type Content, postTo } from "../outbox/outbox.ts";
import { PROVEN, type RefusalReason } from "../queue/remarks.ts";
import { useAllowance } from "./strangers.ts";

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
  const posted = { content, inReplyTo: envelope.messageId ?? undefined };
  const { from: recipient, failsDmarc } = envelope;
  const registered = seat && byEmail(seat.person);
  if (registered) await postAnswer(desk, kind, cause, registered, posted);
  else if (!seat && recipient && !failsDmarc && (await useAllowance(desk, mailId, envelope)))
    await postTo(desk, `answer/stranger/${cause}`, { channel: "email", recipient, personId: null }, posted);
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
  }));
  const content = name
    ? ({ kind: "refusal", name, reason, limit: limit ?? null, positions } as const)
    : ({ kind: "stranger", limit: limit ?? null } as const);
  await answerSender(desk, asker, PROVEN.includes(reason) ? "receipt" : "refusal", cause, content);
}
