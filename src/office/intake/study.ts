import type { Message } from "../../mail/message.ts";
import { parseMessage } from "../../mail/message.ts";
import { ownIdOf } from "../../mail/own-mail.ts";
import type { Mail } from "../../store/database.ts";
import { maskMail } from "../games/password-masks.ts";
import type { Grammars } from "../games/positions.ts";
import { seatsAt } from "../games/positions.ts";
import type { Office } from "../home/office.ts";
import { reading } from "../home/office.ts";
import { blocksIn, findOrders } from "./blocks.ts";
import type { Examined } from "./claims.ts";
import { examine } from "./claims.ts";
import type { MailWords } from "./mail-text.ts";

/** `examined` is null for what no person can have written. */
export interface Study {
  message: Message;
  examined: Examined | null;
}

export async function study(office: Office, mail: Mail, games: Grammars): Promise<Study> {
  const message = await parseMessage(mail, (lines) => blocksIn(lines, games).length > 0);
  if (ownIdOf(mail.raw, office.identity.token)) return { message, examined: null };
  const found = findOrders(message, games);
  // Most machines' mail can be passed over without the cost of looking for passwords in it.
  const mayCount =
    message.sign === null ||
    found.length > 0 ||
    (message.sign !== "answer" && (await reading(office, (desk) => seatsAt(desk, message.from))).length > 0);
  return { message, examined: mayCount ? await examine(office, message, found, games, mail) : null };
}

/** A machine's mail may enclose a letter of ours, in which its passwords are not looked for, so it has only a subject. */
export function wordsOf({ message, examined }: Study): MailWords {
  if (examined && !message.bounce) return examined;
  return { subject: maskMail(message.subject, []), text: "" };
}
