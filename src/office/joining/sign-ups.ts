import { randomBytes } from "node:crypto";
import { isAddress } from "../../base/settings.ts";
import { DAY, later } from "../../base/waiting.ts";
import type { Notice } from "../../reports/notices.ts";
import { blobFormat } from "../../store/blobs.ts";
import { planInWords } from "../accounts/plans.ts";
import { settingsOf } from "../game-settings.ts";
import type { Arrival, Verdict } from "../intake/arrival.ts";
import { raiseLetter } from "../intake/arrival.ts";
import { findGame } from "../lookup.ts";
import type { Desk } from "../office.ts";
import { causesUnder, postTo } from "../outbox/posting.ts";
import type { Applicant } from "../queue/items.ts";
import { dataOf, raise } from "../queue/items.ts";
import type { Application } from "./application.ts";
import { readApplication } from "./application.ts";

const applicantFormat = blobFormat<Applicant>("sign-up");

const GOOD_FOR = 7 * DAY;
/** Anybody can forge a sender, so these letters are few. */
const LETTERS_A_DAY = { toOne: 4, toAll: 100 };

async function answer(desk: Desk, { mail, message }: Arrival, name: string | null, notice: Notice): Promise<void> {
  const where = { cause: causesUnder("sign-up/"), createdAt: { gt: later(desk.now(), -DAY) } };
  const recipient = message.from ?? "";
  const [toOne, toAll] = [
    await desk.tx.outboxItem.count({ where: { ...where, recipient } }),
    await desk.tx.outboxItem.count({ where }),
  ];
  if (toOne >= LETTERS_A_DAY.toOne || toAll >= LETTERS_A_DAY.toAll) return;
  await postTo(
    desk,
    `sign-up/${mail.id}`,
    { channel: "email", recipient, personId: null },
    { content: { kind: "notice", name, notice }, inReplyTo: message.messageId ?? undefined },
  );
}

async function hasApplied({ tx }: Desk, gameId: number, email: string): Promise<boolean> {
  const theirs = { gameId, person: { email } };
  const waiting = await tx.queueItem.findMany({ where: { kind: "sign-up", gameId, resolvedAt: null } });
  return (
    waiting.some(({ data }) => dataOf("sign-up", data).email === email) ||
    (await tx.position.count({ where: theirs })) + (await tx.standBy.count({ where: theirs })) > 0
  );
}

/** Null where the game takes no sign-ups, which leaves the mail a letter for the moderator. */
export async function answerApplication(
  desk: Desk,
  arrival: Arrival,
  { game: name, text }: Application,
): Promise<Verdict | null> {
  const { from: email } = arrival.message;
  const game = await findGame(desk, name);
  if (!email || !isAddress(email) || game.status === "ended" || !settingsOf(game).signUps) return null;
  const tell = async (outcome: "duplicate" | "faulty", detail: string | null): Promise<Verdict> => {
    await answer(desk, arrival, null, { about: "sign-up", game: name, outcome, detail });
    return { outcome: "request", detail: `a ${outcome} sign-up for ${name}` };
  };
  if (await hasApplied(desk, game.id, email)) return tell("duplicate", null);
  const { applicant, design, faults } = readApplication(text, email, game);
  if (faults.length > 0) return tell("faulty", faults.slice(0, 5).join(" "));

  // A second sign-up takes the place of the first, and the code in either letter confirms it.
  const fields = { details: applicantFormat.pack(applicant), createdAt: desk.now() };
  const key = { gameId: game.id, email };
  const { token } = await desk.tx.signUp.upsert({
    where: { gameId_email: key },
    create: { ...key, ...fields, token: `TS-${randomBytes(6).toString("hex")}` },
    update: fields,
  });
  await answer(desk, arrival, null, {
    about: "confirm",
    game: name,
    token,
    design,
    plan: planInWords(settingsOf(game).fees, desk.settings.currency),
  });
  return { outcome: "request", detail: `a sign-up for ${name}, to be confirmed` };
}

/** The code went only to the address, so whoever has it reads that mailbox. Null if it is no code of ours. */
export async function confirmApplication(desk: Desk, arrival: Arrival, code: string): Promise<Verdict | null> {
  const token = `TS-${code.slice(3).toLowerCase()}`;
  const stored = await desk.tx.signUp.findUnique({ where: { token } });
  if (!stored || later(stored.createdAt, GOOD_FOR) < desk.now()) return null;
  await desk.tx.signUp.delete({ where: { token } });
  const game = await desk.tx.game.findUniqueOrThrow({ where: { id: stored.gameId } });
  const data = applicantFormat.unpack(stored.details);
  await raise(desk, { kind: "sign-up", cause: `sign-up/${token}`, gameId: game.id, data });
  if (arrival.message.from === stored.email)
    await answer(desk, arrival, data.name, { about: "sign-up", game: game.name, outcome: "confirmed", detail: null });
  // They may have said more than yes.
  if (/\?/.test(arrival.examined.text.split(/^>/m)[0] ?? "")) await raiseLetter(desk, arrival);
  return { outcome: "request", detail: `the sign-up of ${stored.email} for ${game.name} is confirmed` };
}
