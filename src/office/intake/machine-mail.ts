import type { Message } from "../../mail/message.ts";
import { headOf } from "../../mail/own-mail.ts";
import type { Mail } from "../../store/database.ts";
import { seatById } from "../games/positions.ts";
import type { Desk } from "../home/office.ts";
import { recordBounce } from "../outbox/failures.ts";
import { postedFormat } from "../outbox/outbox.ts";
import { type Arrival, raiseLetter, type Verdict } from "./arrival.ts";
import type { Claim } from "./claims.ts";
import { rejectOrders } from "./orders.ts";
import { answerMail } from "./outcomes.ts";
import { LONGEST_GREETING } from "./prose.ts";
import { chooseBlocks } from "./repeats.ts";

/** The usual setting leaves the pages that a large mail frees as they were. */
async function zeroing(tx: Desk["tx"], change: () => Promise<unknown>): Promise<void> {
  await tx.rows`PRAGMA secure_delete = ON`;
  await change().finally(() => tx.rows`PRAGMA secure_delete = FAST`);
}

/**
 * Orders outrank the signs of a machine. An absence note or a bounce only repeats what we hold, and so falls silent;
 * but the words that it puts above them are all that tell it from a player's mail when they are new to us.
 */
export async function answerDespiteSigns(desk: Desk, arrival: Arrival): Promise<Verdict | null> {
  const { mail, message, examined } = arrival;
  const [isAnswer, isPlayers] = [message.sign === "answer", examined.senderSeats.length > 0];
  if (message.sign === "name" && isPlayers) return answerMail(desk, arrival);
  const fresh = await chooseBlocks(desk, examined, message.sign);
  const isNearTop = ({ linesAbove }: { linesAbove: number }): boolean => linesAbove <= LONGEST_GREETING;
  // Our letters hold no password, right or wrong, so only a block that lacks one may be theirs.
  const isMeant = (claim: Claim): boolean =>
    claim.proof === "right"
      ? !isAnswer || claim.linesAbove === 0
      : !isAnswer && isPlayers && (claim.proof === "wrong" || isNearTop(claim));
  const requests = examined.claims.filter((claim) => claim.verb !== "ORDERS" && !isAnswer && isMeant(claim));
  const misshapen = examined.misshapen && isNearTop(examined.misshapen) ? examined.misshapen : null;
  const hasOthers = !isAnswer && isPlayers && (misshapen || examined.scanned?.pages.length || message.hasUnreadWords);
  if (fresh.some(isMeant) || requests.length > 0 || hasOthers) {
    const meant = { ...examined, claims: [...fresh, ...requests], misshapen, code: null, application: null };
    return answerMail(desk, { ...arrival, examined: meant }, fresh);
  }
  for (const [index, { proof, seatId, text }] of fresh.entries()) {
    const seat = proof === "right" && seatId !== null && (await seatById(desk, seatId));
    if (seat) await rejectOrders(desk, arrival, { cause: `${mail.id}/${index}`, reason: "automatic", seat, text });
  }
  if (isPlayers && fresh.some(({ proof }) => proof === "wrong"))
    await raiseLetter(desk, arrival, "orders with a wrong password, in an automatic reply");
  return null;
}

/** Never answered. A bounce is believed only if it quotes the Message-ID of a mail that we sent. */
export async function noteMachineMail(desk: Desk, { id, raw }: Mail, { bounce, mentions }: Message): Promise<Verdict> {
  const quoted = await desk.tx.outboxItem.findMany({ where: { messageId: { in: mentions } } });
  const [about] = quoted;
  if (about) {
    const hasPasswords = quoted.some(({ letter }) => "password" in postedFormat.unpack(letter).content);
    const cut =
      hasPasswords && Buffer.from(`${headOf(raw)}\n\n${about.messageId}\n${bounce?.reason ?? ""}\n`, "latin1");
    const data = { about: about.recipient, ...(cut && { raw: cut, size: cut.length }) };
    await zeroing(desk.tx, () => desk.tx.mail.update({ where: { id }, data, select: { id: true } }));
  }
  if (!bounce) return { outcome: "automatic", detail: "written by a program; not answered" };
  const item = quoted.find(({ status }) => status === "sent");
  if (!item) return { outcome: "bounce", detail: "not about any mail of this office" };
  if (!bounce.failed)
    return { outcome: "bounce", detail: `the ${item.kind} for ${item.recipient} is delayed, not lost` };
  await recordBounce(desk, item, bounce.reason);
  return { outcome: "bounce", detail: `the ${item.kind} for ${item.recipient} could not be delivered` };
}
