import { messageOf, TurnsheetError } from "../../base/errors.ts";
import { type Message, parseMessage, readableText } from "../../mail/message.ts";
import type { Mail } from "../../store/database.ts";
import { withLock } from "../../store/locks.ts";
import { maskMail } from "../masking.ts";
import { type Desk, type Office, reading, writing } from "../office.ts";
import { raise } from "../queue/items.ts";
import { answerMail, type Verdict } from "./answering.ts";
import { examine } from "./examining.ts";

export interface MailRead extends Verdict {
  /** Its number in the office's store of mail. */
  id: number;
  from: string | null;
}

const INTAKE = { name: "intake", activity: "reading mail", patienceMs: 120_000 };

/**
 * Lets `collect` store new mail, then reads all that is stored and unread, oldest first. Mail
 * that was stored before `collect` failed, or before a crash, is read all the same.
 */
export function takeInMail(office: Office, collect: () => Promise<void>): Promise<MailRead[]> {
  return withLock(office.home, INTAKE, async () => {
    const read: MailRead[] = [];
    try {
      await collect();
    } finally {
      const next = (): Promise<Mail | null> =>
        reading(office, ({ tx }) => tx.mail.findFirst({ where: { outcome: null }, orderBy: { id: "asc" } }));
      for (let mail = await next(); mail; mail = await next()) read.push(await readMail(office, mail));
    }
    return read;
  });
}

async function readMail(office: Office, { raw, ...mail }: Mail): Promise<MailRead> {
  /** A mail's effects and its outcome are stored together, so it has them exactly once. */
  const settle = (
    from: string | null,
    fingerprint: string | null,
    decide: (desk: Desk) => Promise<Verdict>,
  ): Promise<MailRead> =>
    writing(office, async (desk) => {
      const verdict = await decide(desk);
      await desk.tx.mail.update({
        where: { id: mail.id },
        data: { outcome: verdict.outcome, fingerprint },
        select: { id: true },
      });
      return { id: mail.id, from, ...verdict };
    });

  let from: string | null = null;
  try {
    const message = await parseMessage(raw);
    const { fingerprint } = message;
    from = message.from;
    const earlier = await reading(office, ({ tx }) =>
      tx.mail.findUnique({ where: { fingerprint }, select: { id: true } }),
    );
    if (earlier)
      return await settle(from, null, async () => ({ outcome: "duplicate", detail: `the same as mail ${earlier.id}` }));
    if (message.author !== "person" || isOurs(office, message.messageId)) {
      return await settle(from, fingerprint, (desk) => noteMachineMail(desk, mail.id, message, raw));
    }
    const examined = await examine(office, message);
    return await settle(from, fingerprint, (desk) => answerMail(desk, { mail, message, examined }));
  } catch (error) {
    // A locked database is no fault of the mail, which stays unread for the next time.
    if (error instanceof TurnsheetError && error.code === "busy") throw error;
    const cause = messageOf(error);
    return settle(from, null, async (desk) => {
      await raise(desk, {
        kind: "unreadable",
        cause: `unreadable/${mail.id}`,
        data: { mailId: mail.id, source: mail.source, from, cause },
      });
      return { outcome: "rejected", detail: `could not be read. ${cause}` };
    });
  }
}

const isOurs = ({ identity }: Pick<Office, "identity">, text: string | null): boolean =>
  text?.includes(`.${identity.token}@`) ?? false;

/** Never answered. A bounce that quotes one of our Message-IDs may mean a lost report, so the moderator sees it. */
async function noteMachineMail(desk: Desk, mailId: number, message: Message, raw: Uint8Array): Promise<Verdict> {
  if (message.author !== "bounce") return { outcome: "automatic", detail: "written by a program; not answered" };
  if (!isOurs(desk, Buffer.from(raw).toString("latin1")))
    return { outcome: "bounce", detail: "not about any mail of this office" };
  const mail = {
    from: null,
    messageId: null,
    subject: `Bounce: ${maskMail(message.subject, [])}`,
    text: maskMail(readableText(message), []),
  };
  await raise(desk, { kind: "letter", cause: `letter/${mailId}`, data: { mailId, mail, unreadable: [] } });
  return { outcome: "bounce", detail: "a mail of ours came back; it is in the queue" };
}
