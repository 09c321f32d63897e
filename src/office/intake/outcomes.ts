import { canonicalAddress } from "../../base/addresses.ts";
import { count } from "../../base/text.ts";
import { HOUR, later } from "../../base/waiting.ts";
import { adoptPassword } from "../games/passwords.ts";
import { findSeat } from "../games/positions.ts";
import type { Desk } from "../home/office.ts";
import { noticeTo, postAnswer } from "../outbox/notifications.ts";
import { fileScans } from "../post/scanned-sheets.ts";
import type { Scanned, ScanProblem } from "../post/scans.ts";
import { refusalSummary } from "../queue/remarks.ts";
import {
  type Arrival,
  askerOf,
  copyOf,
  OUTCOMES,
  onlySeat,
  raiseLetter,
  raiseUnread,
  type Verdict,
} from "./arrival.ts";
import type { Claim } from "./claims.ts";
import { answerForgot } from "./forgot.ts";
import { answerModerator } from "./moderators-replies.ts";
import { confirmMove } from "./moves.ts";
import { answerOrders, rejectOrders } from "./orders.ts";
import { ownLines } from "./prose.ts";
import { tellSender } from "./refusals.ts";
import { type Chosen, chooseBlocks, echoesReceipt } from "./repeats.ts";
import { answerAsking, answerRequest } from "./requests.ts";
import { answerApplication, confirmApplication } from "./sign-ups.ts";

export const MAILS_AN_HOUR = 100;

const NO_SHEET = ["blank", "not-a-sheet", "not-a-picture"];

const inWords = ({ file, message }: ScanProblem): string => `${file}: ${message}`;

/** Takes a person's orders and requests, or puts their mail before the moderator, and answers it. */
export async function answerMail(desk: Desk, arrival: Arrival, chosen?: Chosen[]): Promise<Verdict> {
  const { mail, examined } = arrival;
  // Gmail's All Mail holds what the moderator sent by hand, which may quote or suggest orders.
  const isFiled = mail.folder === "archive" || mail.folder === "filed";
  const isOwn = isFiled && arrival.message.from === canonicalAddress(desk.settings.address);
  if (isOwn) return { outcome: "automatic", detail: "the moderator's own mail" };
  const flood = await refuseFlood(desk, arrival);
  if (flood) return flood;
  for (const { seatId, newHash } of examined.claims) if (seatId && newHash) await adoptPassword(desk, seatId, newHash);

  const verdicts: Verdict[] = [];
  const cause = (): string => `${mail.id}/${verdicts.length}`;
  const claimsTo = (...verbs: Claim["verb"][]): Claim[] => examined.claims.filter(({ verb }) => verbs.includes(verb));
  // First, so that it is the one letter that a stranger's mail may cause, whether or not there is such a player.
  for (const claim of claimsTo("FORGOT")) verdicts.push(await answerForgot(desk, arrival, claim, cause()));
  for (const block of chosen ?? (await chooseBlocks(desk, examined, null)))
    verdicts.push(await answerOrders(desk, arrival, block, cause()));
  for (const claim of claimsTo("CHECK", "REQUEST", "ACCOUNT"))
    verdicts.push(await answerRequest(desk, arrival, claim, cause()));
  if (examined.scanned && examined.scanned.pages.length > 0)
    verdicts.push(await answerScans(desk, arrival, examined.scanned));
  const { application, code } = examined;
  const joining =
    (verdicts.length === 0 && application && (await answerApplication(desk, arrival, application))) ||
    (code &&
      ((await confirmApplication(desk, arrival, code)) ??
        (await confirmMove(desk, code)) ??
        (await answerModerator(desk, arrival, code))));
  if (joining) verdicts.push(joining);
  if (verdicts.length === 0 && examined.misshapen && !(await echoesReceipt(desk, examined)))
    return rejectOrders(desk, arrival, { ...examined.misshapen, cause: cause(), seat: onlySeat(examined.senderSeats) });
  if (verdicts.length === 0 && examined.asking) verdicts.push(await answerAsking(desk, arrival, examined.asking));
  if (verdicts.length === 0) return keepLetter(desk, arrival);

  const outcome = OUTCOMES.find((best) => verdicts.some((verdict) => verdict.outcome === best)) ?? "rejected";
  const fault = examined.scanned?.problems.find(({ code }) => !NO_SHEET.includes(code));
  if (fault || (outcome !== "rejected" && examined.hasNote)) await raiseLetter(desk, arrival, fault && inWords(fault));
  return { outcome, detail: verdicts.map(({ detail }) => detail).join("; ") };
}

async function answerScans(desk: Desk, arrival: Arrival, scanned: Scanned): Promise<Verdict> {
  const { mail, message } = arrival;
  const hasWords = ownLines(message.parts[0]?.lines ?? []).some(
    ({ text }) => !/^\s*(sent from|get outlook)/i.test(text),
  );
  const sheets = await fileScans(desk, scanned.pages, () => mail.arrivedAt, {
    mailId: mail.id,
    mail: hasWords ? copyOf(arrival) : null,
    sender: message.from,
  });
  const faults = scanned.problems.filter(({ code }) => code !== "blank").map(inWords);
  if (faults.length > 0) await raiseLetter(desk, arrival, faults[0]);
  for (const { game, player, turn, item } of sheets) {
    if (player === null) continue;
    const { person } = await findSeat(desk, game, player);
    const notice = { about: "sheet", game, turn, faults: message.from === person.email ? faults : [] } as const;
    await postAnswer(desk, "receipt", `sheet/${item}`, person, noticeTo(person.name, notice), message.messageId);
  }
  return {
    outcome: sheets.some(({ player }) => player !== null) ? "orders" : "request",
    detail: `${count(sheets.length, "scanned sheet")}, to be confirmed`,
  };
}

/** Mail with a right password counts against that position alone, so that forging a player's address cannot lock them out. */
async function refuseFlood(desk: Desk, { mail, message, examined }: Arrival): Promise<Verdict | null> {
  const proven = examined.claims.find(({ proof }) => proof === "right");
  const sender = proven ? `position ${proven.seatId}` : `${message.failsDmarc ? "forged " : ""}${message.from ?? ""}`;
  const isCounted = await desk.tx.run`
    UPDATE Mail SET sender = ${sender} WHERE id = ${mail.id} AND ${MAILS_AN_HOUR} > (
      SELECT count(*) FROM Mail WHERE sender = ${sender} AND arrivedAt > ${later(mail.arrivedAt, -HOUR)} AND arrivedAt <= ${mail.arrivedAt}
    )`;
  if (isCounted) return null;

  const limit = `It is past the limit of ${MAILS_AN_HOUR} mails an hour from one sender.`;
  // One answer and one item an hour stand for all the rest.
  const cause = `flood/${sender}/${mail.arrivedAt.toISOString().slice(0, 13)}`;
  await raiseUnread(desk, cause, mail, message, `${limit} Later ones were refused too.`);
  await tellSender(desk, askerOf({ mail, message, examined }), { cause, reason: "past-limit", limit });
  return { outcome: "rejected", detail: limit };
}

async function keepLetter(desk: Desk, arrival: Arrival): Promise<Verdict> {
  const { mail, message, examined } = arrival;
  const isPlayer = examined.senderSeats.length > 0;
  if (mail.folder === "junk" && examined.addressSeats.length === 0 && !examined.namesAGame)
    return { outcome: "automatic", detail: "junk from a stranger; not answered" };

  const problems = examined.scanned?.problems ?? [];
  const hasOwnFiles = examined.files.length > 0 && problems.every(({ code }) => NO_SHEET.includes(code));
  const fault =
    message.unreadable.length > 0 ? "unreadable-attachment" : examined.text.trim() === "" ? "empty-mail" : null;
  const reason = fault && hasOwnFiles ? "no-heading" : fault;
  const faults = problems.map(inWords);
  await raiseLetter(desk, arrival, hasOwnFiles || problems[0]?.code === "not-a-sheet" ? undefined : faults[0]);
  const limit = (faults.length > 0 ? faults : message.unreadable.map((name) => `Not read: ${name}`))
    .slice(0, 3)
    .join(" ");
  if (reason && isPlayer)
    await tellSender(desk, askerOf(arrival), { cause: `${mail.id}`, reason, limit: hasOwnFiles ? "" : limit });
  if (message.isPastLimit) return { outcome: "rejected", detail: limit };
  return { outcome: "correspondence", detail: reason ? refusalSummary(reason) : "a letter with no new orders" };
}
