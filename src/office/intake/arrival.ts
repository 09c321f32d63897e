import type { Message } from "../../mail/message.ts";
import type { Mail } from "../../store/database.ts";
import type { Seat } from "../lookup.ts";
import type { Desk } from "../office.ts";
import { type MailCopy, raise } from "../queue/items.ts";
import type { Examined } from "./examining.ts";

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

export const copyOf = ({ message, examined }: Arrival): MailCopy => ({
  from: message.from,
  messageId: message.messageId,
  subject: examined.subject,
  text: examined.text,
});

export const onlySeat = ([seat, other]: readonly Seat[]): Seat | null => (other ? null : (seat ?? null));

/** Puts the mail before the moderator, to be read. */
export function raiseLetter(desk: Desk, arrival: Arrival, about?: string): Promise<void> {
  const data = { about, mailId: arrival.mail.id, mail: copyOf(arrival), unreadable: arrival.message.unreadable };
  return raise(desk, {
    kind: "letter",
    cause: `letter/${data.mailId}`,
    seat: onlySeat(arrival.examined.senderSeats),
    data,
  });
}
