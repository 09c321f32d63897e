import { type Blame, blameFor, causeOf, hasSendersCode } from "../../mail/refusals.ts";
import type { OutboxItem } from "../../store/database.ts";
import { logDecision } from "../home/decisions.ts";
import { type Desk, type Office, writing } from "../home/office.ts";
import { noteEmailFailure } from "../people/people.ts";
import { closeItems, openItems, raise } from "../queue/items.ts";
import { againToDeputy } from "./deputy-letters.ts";
import { withNewPasswords } from "./letter-passwords.ts";
import { type Content, postedFormat } from "./outbox.ts";
import { upToDate } from "./outdated.ts";
import { clearPause, pauseForBounce } from "./pauses.ts";

const isOurs = (blame: Blame): boolean => blame === "sender" || blame === "quota";

/**
 * A mail that will not arrive. An address is marked only if the reply is about it, and all that fail by one fault of the
 * sender's share one queue item. A letter to a stranger is nobody's concern.
 */
export async function recordFailure(desk: Desk, item: OutboxItem, reason: string, blame: Blame): Promise<OutboxItem> {
  const { tx } = desk;
  const { id, kind, personId, recipient } = item;
  const failed = await tx.outboxItem.update({ where: { id }, data: { status: "failed", lastError: reason } });
  if (personId && blame === "address") await noteEmailFailure(desk, { id: personId, email: recipient }, reason);
  if (!personId && kind !== "reply") return failed;
  const ours = isOurs(blame);
  const isKnown =
    ours &&
    (await openItems(desk, "undelivered")).some(({ data }) => data.ours && causeOf(data.reason) === causeOf(reason));
  const data = {
    outboxId: id,
    what: kind,
    reason,
    ...(ours ? { ours, personId: null, to: "" } : { personId, to: recipient }),
  };
  if (!isKnown) await raise(desk, { kind: "undelivered", cause: `undelivered/${id}/${failed.attempts}`, data });
  return failed;
}

/** Anybody can bounce a letter that was sent to them, so only that of a player's pauses the outbox. */
export async function recordBounce(desk: Desk, item: OutboxItem, reason: string): Promise<void> {
  const said = blameFor(reason);
  const isAlone = async (): Promise<boolean> =>
    !(await failedMail(desk)).some(
      (other) => other.personId && other.recipient !== item.recipient && sharesCause(reason)(other),
    );
  const blame = isOurs(said) && !hasSendersCode(reason) && (await isAlone()) ? "unknown" : said;
  await recordFailure(desk, item, reason, blame);
  if (isOurs(blame) && item.personId) await pauseForBounce(desk, reason);
}

export type Failed = Pick<OutboxItem, "id" | "personId" | "kind" | "recipient" | "lastError">;

export const sharesCause =
  (reason: string) =>
  ({ lastError }: Failed): boolean =>
    causeOf(lastError ?? "") === causeOf(reason);

export const failedMail = ({ tx }: Desk): Promise<OutboxItem[]> =>
  tx.outboxItem.findMany({ where: { status: "failed" }, orderBy: { id: "asc" } });

/** Null for what is no longer to be sent. */
async function contentNow(desk: Desk, item: OutboxItem, posted: Content): Promise<Content | null> {
  const content = await upToDate(desk, posted);
  if (!content) return null;
  return item.topic === "deputy" ? againToDeputy(desk, item, content) : withNewPasswords(desk, content, item.personId);
}

/** Puts failed mail back in the outbox. Says how many. */
export async function sendAgain(desk: Desk, which: (mail: Failed) => boolean): Promise<number> {
  const { tx } = desk;
  const failed = (await failedMail(desk)).filter(which);
  let waiting = 0;
  for (const item of failed) {
    const { id, personId, letter, lastError } = item;
    const posted = { ...postedFormat.unpack(letter), textOnly: blameFor(lastError ?? "") === "mail" };
    const content = await contentNow(desk, item, posted.content);
    const data = content
      ? {
          status: "waiting" as const,
          letter: postedFormat.pack({ ...posted, content }),
          hasPasswords: "password" in content,
        }
      : { status: "withdrawn" as const };
    await tx.outboxItem.update({ where: { id }, data: { ...data, deferrals: 0, retryAt: null, lastError: null } });
    if (personId) await noteEmailFailure(desk, { id: personId }, null);
    if (content) waiting++;
  }
  const left = await failedMail(desk);
  for (const { id, data } of await openItems(desk, "undelivered"))
    if (!left.some(data.ours ? sharesCause(data.reason) : (mail) => mail.id === data.outboxId))
      await closeItems(desk, { id }, "resend");
  if (waiting > 0) await clearPause(desk);
  return waiting;
}

export const resendFailed = (office: Office): Promise<number> =>
  writing(office, async (desk) => {
    const mails = await sendAgain(desk, () => true);
    if (mails > 0) await logDecision(desk, { action: "resend", subject: `All that had failed: ${mails}` });
    return mails;
  });
