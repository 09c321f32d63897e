import { isAddress } from "../../base/addresses.ts";
import { shorten } from "../../base/text.ts";
import { DAY, later } from "../../base/waiting.ts";
import { blobFormat } from "../../store/blobs.ts";
import type { Game } from "../../store/database.ts";
import { planInWords } from "../games/fee-plans.ts";
import { findGame } from "../games/positions.ts";
import { settingsOf } from "../games/settings.ts";
import { lackOfRoom, openSuccessorOf } from "../games/vacancies.ts";
import { CODE_GOOD_FOR, codeFor } from "../home/codes.ts";
import type { Desk } from "../home/office.ts";
import type { Notice } from "../outbox/letters/notices.ts";
import { noticeTo } from "../outbox/notifications.ts";
import { atAddress, because, postTo } from "../outbox/outbox.ts";
import { personAt } from "../people/addresses.ts";
import { readApplication } from "../players/application.ts";
import { type Applicant, openItems, raise } from "../queue/items.ts";
import { type Arrival, raiseLetter, type Verdict } from "./arrival.ts";
import type { Application } from "./prose.ts";
import { allowanceOf } from "./refusals.ts";

const applicantFormat = blobFormat<Applicant>("sign-up");

/** Anybody can forge a sender, so these letters are few. Each sort is counted apart, so that none can use up the codes. */
const LETTERS_A_DAY = { code: 4, refusal: 4, forged: 1 };

async function isWithinLimit(desk: Desk, sort: keyof typeof LETTERS_A_DAY, recipient: string): Promise<boolean> {
  const recent = await desk.tx.outboxItem.findMany({
    where: { topic: `sign-up/${sort}`, createdAt: { gt: later(desk.now(), -DAY) } },
    select: { recipient: true },
  });
  return (
    recent.length < (sort === "code" ? allowanceOf(desk, 100, 0.2) : allowanceOf(desk, 20, 0.05)) &&
    recent.filter((letter) => letter.recipient === recipient).length < LETTERS_A_DAY[sort]
  );
}

/** A sign-up, whether it came by mail or from the site. */
export interface Applying {
  /** These two tell it from every other. */
  id: string | number;
  digest: string;
  email: string | null;
  messageId: string | null;
  mayBeForged: boolean;
  onUnanswered(): Promise<unknown>;
}

const byMail = (desk: Desk, arrival: Arrival): Applying => ({
  id: arrival.mail.id,
  digest: arrival.mail.digest,
  email: arrival.message.from,
  messageId: arrival.message.messageId,
  mayBeForged: arrival.message.failsDmarc,
  onUnanswered: () => raiseLetter(desk, arrival, "A sign-up that was not answered, being past the day's limit"),
});

const write = (desk: Desk, { id, email, messageId }: Applying, sort: string, name: string | null, notice: Notice) =>
  postTo(desk, because(`sign-up/${sort}`, null, id), atAddress(email ?? ""), noticeTo(name, notice), messageId);

/** Past the limit the moderator has the mail, so that nobody can keep another from signing up. */
async function answer(desk: Desk, applying: Applying, wanted: "code" | "refusal", notice: Notice): Promise<boolean> {
  const sort = applying.mayBeForged ? "forged" : wanted;
  const isAllowed = await isWithinLimit(desk, sort, applying.email ?? "");
  await (isAllowed ? write(desk, applying, sort, null, notice) : applying.onUnanswered());
  return isAllowed;
}

const detailsOf = ({ name, alias, zone, postal, standBy }: Applicant): string[] =>
  [
    `  Name: ${name}`,
    alias && `  Alias: ${alias}`,
    zone && `  Zone: ${zone}`,
    postal && `  Postal: ${shorten(postal.replaceAll("\n", ", "), 150)}`,
    standBy && "  As a stand-by",
  ].flatMap((line) => line || []);

async function hasApplied(desk: Desk, gameId: number, email: string): Promise<boolean> {
  const [{ tx }, theirs] = [desk, { gameId, personId: (await personAt(desk, email))?.id ?? 0 }];
  return (
    (await openItems(desk, "sign-up", { gameId })).some(({ data }) => data.email === email) ||
    (await tx.position.count({ where: theirs })) + (await tx.standBy.count({ where: theirs })) > 0
  );
}

/** A game for one is taken by its first reader, so the name on a flyer stands for all its successors. */
async function gameMeant(desk: Desk, name: string, email: string | null): Promise<Game> {
  const named = await findGame(desk, name);
  if (settingsOf(named).fill !== 1 || !email || (await hasApplied(desk, named.id, email))) return named;
  return (await openSuccessorOf(desk, named)) ?? named;
}

/** Null where the game takes no sign-ups, which leaves the mail a letter for the moderator. */
export const answerApplication = (desk: Desk, arrival: Arrival, application: Application): Promise<Verdict | null> =>
  takeApplication(desk, byMail(desk, arrival), application);

export async function takeApplication(
  desk: Desk,
  applying: Applying,
  { game: asked, text }: Application,
): Promise<Verdict | null> {
  const { email } = applying;
  const game = await gameMeant(desk, asked, email);
  const { name } = game;
  if (!email || !isAddress(email) || game.status === "ended" || !settingsOf(game).signUps) return null;
  const tell = async (outcome: "duplicate" | "faulty", detail: string | null): Promise<Verdict> => {
    await answer(desk, applying, "refusal", { about: "sign-up", game: name, outcome, detail });
    return { outcome: "request", detail: `a ${outcome} sign-up for ${name}` };
  };
  if (await hasApplied(desk, game.id, email)) return tell("duplicate", null);
  const { applicant, design, faults } = readApplication(desk, text, email, game);
  if (faults.length > 0) return tell("faulty", faults.slice(0, 5).join(" "));
  const full = applicant.standBy ? null : await lackOfRoom(desk, game, 1);
  const next = full && (await openSuccessorOf(desk, game));
  if (full)
    return tell(
      "faulty",
      `${full} ${next ? `Its successor has room: send SIGNUP ${next.name}. ` : ""}To wait for a place in ${name}, add the line STANDBY.`,
    );

  // Each sign-up has a code of its own, or a forged one could change what the true one confirms.
  const token = codeFor(desk, applying, email);
  const plan = planInWords(desk, game);
  const notice: Notice = { about: "confirm", game: name, token, design, plan, details: detailsOf(applicant) };
  if (!(await answer(desk, applying, "code", notice)))
    return { outcome: "correspondence", detail: `a sign-up for ${name}, past the day's limit` };
  const create = { token, gameId: game.id, email, details: applicantFormat.pack(applicant), createdAt: desk.now() };
  await desk.tx.signUp.upsert({ where: { token }, create, update: {} });
  return { outcome: "request", detail: `a sign-up for ${name}, to be confirmed` };
}

/** Null if it is no code of a sign-up. */
export async function confirmApplication(desk: Desk, arrival: Arrival, token: string): Promise<Verdict | null> {
  const stored = await desk.tx.signUp.findUnique({ where: { token } });
  if (!stored || later(stored.createdAt, CODE_GOOD_FOR) < desk.now()) return null;
  const { gameId, email } = stored;
  await desk.tx.signUp.deleteMany({ where: { gameId, email } });
  const game = await desk.tx.game.findUniqueOrThrow({ where: { id: gameId } });
  const data = applicantFormat.unpack(stored.details);
  await raise(desk, { kind: "sign-up", cause: `sign-up/${token}`, gameId, data });
  const notice = { about: "sign-up", game: game.name, outcome: "confirmed", detail: null } as const;
  if (arrival.message.from === email) await write(desk, byMail(desk, arrival), "confirmed", data.name, notice);
  return { outcome: "request", detail: `the sign-up of ${email} for ${game.name} is confirmed` };
}
