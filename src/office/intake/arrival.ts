import type { Envelope } from "../../mail/envelope.ts";
import type { Message } from "../../mail/message.ts";
import type { Mail } from "../../store/database.ts";
import { storeFiles } from "../games/files.ts";
import type { Seat } from "../games/positions.ts";
import type { Desk } from "../home/office.ts";
import { type MailCopy, type Origin, raise } from "../queue/items.ts";
import type { Examined } from "./claims.ts";
import type { Asker } from "./refusals.ts";

/** In order of precedence, for a mail that holds several things. */
export const OUTCOMES = [
  "orders",
  "request",
  "rejected",
  "correspondence",
  "automatic",
  "bounce",
  "duplicate",
] as const;

export interface Verdict {
  outcome: (typeof OUTCOMES)[number];
  detail: string;
}

/** A person's mail, as it is being dealt with. */
export interface Arrival {
  mail: Omit<Mail, "raw">;
  message: Message;
  examined: Examined;
}

export const originOf = ({ folder }: Pick<Mail, "folder">, envelope: Envelope | null): Origin => ({
  from: envelope?.from ?? null,
  failsDmarc: envelope?.failsDmarc,
  inJunk: folder === "junk",
});

export const askerOf = (
  { mail, message, examined }: Arrival,
  seats: readonly Seat[] = examined.senderSeats,
): Asker => ({
  mailId: mail.id,
  envelope: message,
  seats,
});

export const copyOf = ({ mail, message, examined }: Arrival): MailCopy => ({
  ...originOf(mail, message),
  messageId: message.messageId,
  subject: examined.subject,
  text: examined.text,
});

export const onlySeat = ([seat, other]: readonly Seat[]): Seat | null => (other ? null : (seat ?? null));

/** Puts the mail before the moderator, to be read. */
export async function raiseLetter(
  desk: Desk,
  arrival: Arrival,
  about?: string,
  seat = onlySeat(arrival.examined.addressSeats),
): Promise<number> {
  const { mail, message, examined } = arrival;
  const text = seat && examined.asOrders.some(Boolean) ? examined.asOrders : undefined;
  if (seat && text) await storeFiles(desk, seat.gameId, seat, examined.files);
  const [first, ...others] = examined.addressSeats;
  const positions = examined.addressSeats.map(({ game, number }) => `${game.name} player ${number}`);
  const holder = first && others.length > 0 ? `${first.person.name} (${positions.join(", ")})` : undefined;
  const data = { about, mailId: mail.id, mail: copyOf(arrival), unreadable: message.unreadable, text, holder };
  return raise(desk, { kind: "letter", cause: `letter/${data.mailId}`, seat, data });
}

/** For one that was stored, but not read. */
export const raiseUnread = (desk: Desk, cause: string, mail: Arrival["mail"], envelope: Envelope | null, why: string) =>
  raise(desk, {
    kind: "unreadable",
    cause,
    data: { mailId: mail.id, source: mail.source, ...originOf(mail, envelope), cause: why },
  });
