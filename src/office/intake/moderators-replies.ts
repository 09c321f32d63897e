import { moderatorsOf } from "../../base/settings.ts";
import { oneLine } from "../../base/text.ts";
import type { Message } from "../../mail/message.ts";
import type { Desk } from "../home/office.ts";
import type { Reply } from "../outbox/letters/moderator.ts";
import { REPLIES } from "../outbox/letters/moderator.ts";
import { tellOneModerator } from "../outbox/notifications.ts";
import type { AskedByReply } from "../turns/reply-codes.ts";
import { isVoid, noteReply } from "../turns/reply-codes.ts";
import type { Arrival, Verdict } from "./arrival.ts";
import { ownLines } from "./prose.ts";

const COMMAND =
  /^(?:(?:yes|ok|please)[, ]+)?(\p{L}+)(?: (?:it|the turn|the deadline|(?:the )?clean(?: orders)?))?(?: (?:by )?(\d+ ?[a-z]+))?(?:,? please)?[.!]*$/iu;

const isReply = (word: string): word is Reply => word in REPLIES;

/** Only the first lines, as long as each is a command, so that neither a sentence nor a quotation of our letter is one. */
function commandsIn({ parts: [body] }: Message): AskedByReply["commands"] {
  const commands: AskedByReply["commands"] = [];
  for (const { text } of ownLines(body?.lines ?? [])) {
    const [, word = "", argument = ""] = COMMAND.exec(oneLine(text.slice(0, 100))) ?? [];
    const reply = word.toUpperCase();
    if (!isReply(reply) || (argument && reply !== "EXTEND")) break;
    commands.push({ reply, argument });
  }
  return commands;
}

/** Null if it is no code of a moderator's. One from anybody else is left to be a letter, and the moderator is warned. */
export async function answerModerator(desk: Desk, { message }: Arrival, token: string): Promise<Verdict | null> {
  const code = await desk.tx.replyCode.findUnique({ where: { token } });
  if (!code) return null;
  const { from, failsDmarc, messageId, sign } = message;
  if (sign !== null) return { outcome: "automatic", detail: "a machine's answer to a letter for the moderator" };
  // Each is said once for a code, so that no machine can be drawn into a conversation.
  const tell = (why: string, result: string): Promise<void> =>
    tellOneModerator(
      desk,
      `${token}/${why}`,
      code.email,
      { about: "reply-result", game: desk.settings.name, results: [result] },
      messageId,
    );
  if (from !== code.email || failsDmarc || !moderatorsOf(desk.settings).includes(from)) {
    await tell(
      "stranger",
      `A mail with the code of a letter to you came from ${from ?? "nobody"}${failsDmarc ? ", and may be forged" : ""}. Nothing was done: only a reply from ${code.email} counts.`,
    );
    return null;
  }
  const commands = commandsIn(message);
  if (commands.length === 0) {
    await tell(
      "unclear",
      `Nothing was done. Reply to the first letter again, with one word alone as your first line: ${Object.keys(REPLIES).join(", ")}.`,
    );
    return null;
  }
  const asked = commands.map(({ reply }) => reply).join(", ");
  if (isVoid(code)) {
    await tell(
      "void",
      "Nothing was done, since the office has been restored from a backup, which makes that code void. If the turn still waits, a new letter follows.",
    );
    return { outcome: "rejected", detail: `the moderator: ${asked}, with a code from before the restore` };
  }
  if (await noteReply(desk, token, { commands, messageId }))
    return { outcome: "request", detail: `the moderator: ${asked}` };
  await tell("spent", "Nothing was done, since that code has been used already.");
  return { outcome: "rejected", detail: `the moderator: ${asked}, with a code that has been used` };
}
