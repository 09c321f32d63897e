import { HOUR, later } from "../../base/waiting.ts";
import { refusalSummary } from "../../reports/remarks.ts";
import { answerApplication, confirmApplication } from "../joining/sign-ups.ts";
import type { Desk } from "../office.ts";
import { raise } from "../queue/items.ts";
import { answerAsking, answerRequest } from "../requests/requests.ts";
import { type Arrival, OUTCOMES, onlySeat, raiseLetter, type Verdict } from "./arrival.ts";
import { chooseBlocks } from "./choosing.ts";
import { answerOrders, rejectOrders } from "./orders.ts";
import { tellSender } from "./refusing.ts";

export const MAILS_AN_HOUR = 100;

/** Takes a person's orders and requests, or puts their mail before the moderator, and answers it. */
export async function answerMail(desk: Desk, arrival: Arrival): Promise<Verdict> {
  const { mail, examined } = arrival;
  // Gmail's All Mail holds what the moderator sent by hand, which may quote or suggest orders.
  const isOwn = mail.folder === "archive" && arrival.message.from === desk.settings.address.toLowerCase();
  if (isOwn) return { outcome: "automatic", detail: "the moderator's own mail" };
  const flood = await refuseFlood(desk, arrival);
  if (flood) return flood;
  await adoptNewPasswords(desk, arrival);

  const verdicts: Verdict[] = [];
  const cause = (): string => `${mail.id}/${verdicts.length}`;
  for (const block of await chooseBlocks(
    desk,
    examined.claims.filter(({ verb }) => verb === "ORDERS"),
  )) {
    verdicts.push(await answerOrders(desk, arrival, block, cause()));
  }
  for (const claim of examined.claims.filter(({ verb }) => verb !== "ORDERS"))
    verdicts.push(await answerRequest(desk, arrival, claim, cause()));
  const joining =
    verdicts.length === 0 &&
    ((examined.application && (await answerApplication(desk, arrival, examined.application))) ||
      (examined.code && (await confirmApplication(desk, arrival, examined.code))));
  if (joining) return joining;
  if (verdicts.length === 0 && examined.headless) {
    return rejectOrders(desk, arrival, {
      cause: cause(),
      reason: "no-heading",
      seat: onlySeat(examined.senderSeats),
      text: examined.headless,
    });
  }
  if (verdicts.length === 0 && examined.asking) verdicts.push(await answerAsking(desk, arrival, examined.asking));
  if (verdicts.length === 0) return keepLetter(desk, arrival);

  const outcome = OUTCOMES.find((best) => verdicts.some((verdict) => verdict.outcome === best)) ?? "rejected";
  if (outcome !== "rejected" && examined.hasNote) await raiseLetter(desk, arrival);
  return { outcome, detail: verdicts.map(({ detail }) => detail).join("; ") };
}

/** Mail with a right password counts against that position alone, so that forging a player's address cannot lock them out. */
async function refuseFlood(desk: Desk, { mail, message, examined }: Arrival): Promise<Verdict | null> {
  const proven = examined.claims.find(({ proof }) => proof === "right");
  const counted = { sender: proven ? `position ${proven.seatId}` : (message.from ?? "") };
  const recent = await desk.tx.mail.count({
    where: { ...counted, arrivedAt: { gt: later(mail.arrivedAt, -HOUR), lte: mail.arrivedAt } },
  });
  if (recent < MAILS_AN_HOUR) {
    await desk.tx.mail.update({ where: { id: mail.id }, data: counted, select: { id: true } });
    return null;
  }

  const limit = `It is past the limit of ${MAILS_AN_HOUR} mails an hour from one sender.`;
  // One answer and one item an hour stand for all the rest.
  const cause = `flood/${counted.sender}/${mail.arrivedAt.toISOString().slice(0, 13)}`;
  await raise(desk, {
    kind: "unreadable",
    cause,
    data: { mailId: mail.id, source: mail.source, from: message.from, cause: `${limit} Later ones were refused too.` },
  });
  await tellSender(desk, message, { cause, reason: "past-limit", limit, seats: examined.senderSeats });
  return { outcome: "rejected", detail: limit };
}

/** A password that was asked for by mail takes the old one's place when it is first used. */
async function adoptNewPasswords({ tx }: Desk, { examined }: Arrival): Promise<void> {
  for (const { seatId: id, newHash } of examined.claims) {
    if (id && newHash)
      await tx.position.updateMany({
        where: { id, pendingHash: newHash },
        data: { passwordHash: newHash, pendingHash: null },
      });
  }
}

async function keepLetter(desk: Desk, arrival: Arrival): Promise<Verdict> {
  const { mail, message, examined } = arrival;
  const isPlayer = examined.senderSeats.length > 0;
  if (mail.folder === "junk" && !isPlayer)
    return { outcome: "automatic", detail: "junk from a stranger; not answered" };

  const reason =
    message.unreadable.length > 0 ? "unreadable-attachment" : examined.text.trim() === "" ? "empty-mail" : null;
  await raiseLetter(desk, arrival);
  if (reason && isPlayer) await tellSender(desk, message, { cause: `${mail.id}`, reason, seats: examined.senderSeats });
  return { outcome: "correspondence", detail: reason ? refusalSummary(reason) : "a letter with no new orders" };
}
