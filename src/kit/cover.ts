import { formatMoney } from "../base/money.ts";
import type { Paper } from "../base/settings.ts";
import { formatDay, formatTime } from "../base/time.ts";
import type { Style } from "../press/omissions.ts";
import type { Picture } from "../press/pages.ts";
import type { Grammar } from "./orders/grammar.ts";
import type { TurnDocument } from "./steps.ts";

export const PASSWORD_PLACEHOLDER = "your-password";

export interface Sender {
  name: string;
  address: string;
}

/** A special action. One with no answer yet is carried over to the next report. */
export interface Ruling {
  turn: number;
  request: string;
  answer: string | null;
}

export interface Deadline {
  at: string;
  /** The reader's. */
  zone: string;
  /** For one who plays by post. */
  postBy: string | null;
}

/** In cents. A positive balance is credit. */
export interface AccountState {
  currency: string;
  balance: number;
  charged: number;
  nextTurn: number;
  /** To quote with a payment. */
  reference?: string;
  pay?: HowToPay;
}

/** The amount is in cents. */
export interface HowToPay {
  amount: number;
  currency: string;
  reference: string;
  instructions: string | null;
  link: string | null;
}

export interface Disclosure {
  seed: string;
  salt: string;
  interventions: string[];
}

/** What the office puts round a player's document to make it a report. */
export interface Cover {
  /** Of the published JSON. */
  format: number;
  title: string;
  game: string;
  office: Sender;
  draft: boolean;
  rulings: Ruling[];
  /** The moderator's own words, and what they are about. */
  notes: { about: string; text: string }[];
  deadline: Deadline | null;
  /** Where turns are run on receipt: the soonest that the next can be. */
  notBefore: Omit<Deadline, "postBy"> | null;
  account: AccountState | null;
  /** Why it takes the place of an earlier report of the same turn. */
  correction: string | null;
  disclosure: Disclosure | null;
  /** The address of the player's desk, where the office has a site. It signs nobody in. */
  site?: string;
  /** Next turn's orders, ready to fill in. */
  template: string[];
}

export interface Report<Own extends TurnDocument = TurnDocument> {
  document: Own;
  cover: Cover;
}

export const NOTHING_ADDED = {
  rulings: [],
  notes: [],
  deadline: null,
  notBefore: null,
  account: null,
  correction: null,
  disclosure: null,
} satisfies Partial<Cover>;

/** A game's own form has an ending of its own, and may have a heading too. */
function templateOf({ grammar: { ownForm }, template }: Templating, document: TurnDocument, game: string): string[] {
  if (document.over || document.waits) return [];
  const heading = `ORDERS ${game} ${document.player} ${PASSWORD_PLACEHOLDER}`;
  return [...(ownForm?.heading ? [] : [heading]), ...template(document), ...(ownForm ? [] : ["END"])];
}

interface Templating {
  grammar: Grammar;
  template(document: TurnDocument): string[];
}

export const coverFor = (
  document: TurnDocument,
  engine: Templating,
  { title, game, office: { name, address } }: Pick<Cover, "title" | "game" | "office">,
): Cover => ({
  format: 1,
  title,
  game,
  office: { name, address },
  draft: false,
  ...NOTHING_ADDED,
  template: templateOf(engine, document, game),
});

/** As a player's program gets it: one object. */
export function published<Own extends TurnDocument>({ document, cover }: Report<Own>): Own & Cover {
  const { format, title, game, office, draft, ...rest } = cover;
  return { format, title, game, office, draft, ...document, ...rest };
}

export const editionOf = ({ turn, over, draft, correction }: TurnDocument & Cover, isSetUp: boolean): string =>
  `${isSetUp ? `set-up report, turn ${turn}` : `turn ${turn} report${over ? ", the final one" : ""}`}${draft ? " (draft)" : correction !== null ? " (corrected)" : ""}`;

export const deadlineText = ({ at, zone, postBy }: Deadline): string =>
  `Orders are due by ${formatTime(at, zone)}.${postBy ? ` If you post them, do so by ${formatDay(postBy, zone)}.` : ""}`;

export const balanceText = (balance: number, currency: string): string =>
  balance < 0 ? `You owe ${formatMoney(-balance, currency)}` : `Your balance is ${formatMoney(balance, currency)}`;

/** The price, and with any debt or credit the one sum that is asked for. */
export function nextTurnText(balance: number, nextTurn: number, currency: string): string {
  const money = (cents: number): string => formatMoney(cents, currency);
  if (nextTurn === 0) return "Your next turn costs nothing more.";
  const isPlain = balance === 0 || balance >= nextTurn;
  const sum = isPlain ? "" : `, which ${balance < 0 ? "makes" : "leaves"} ${money(nextTurn - balance)} to pay`;
  return `Your next turn costs ${money(nextTurn)}${sum}.`;
}

/** Each part ends its line, so that no mail program takes a full stop for part of an address. */
export const payingText = ({ amount, currency, reference, instructions, link }: HowToPay): string =>
  [
    instructions?.trim(),
    `Quote your reference, ${reference}, with any payment.`,
    link && `To pay ${formatMoney(amount, currency)} now: ${link}`,
  ]
    .filter(Boolean)
    .join("\n");

function accountText({ currency, balance, charged, nextTurn }: AccountState, over: boolean): string {
  const cost = charged === 0 ? "" : `This report cost ${formatMoney(charged, currency)}. `;
  const next = over ? "" : ` ${nextTurnText(balance, nextTurn, currency)}`;
  return `${cost}${balanceText(balance, currency)}.${next}${!over && balance < nextTurn ? " Please pay soon, so that no report has to be held." : ""}`;
}

/** The lines under the masthead, the weightiest first. */
export function presentCover({
  correction,
  deadline,
  notBefore,
  account,
  over,
  waits,
  site,
}: TurnDocument & Cover): { text: string; urgent: boolean; link: string | null }[] {
  const lines = [
    correction !== null && {
      text: `Corrected. This report takes the place of the earlier one. The moderator's reason: ${correction}`,
      urgent: true,
    },
    deadline && !over && !waits && { text: deadlineText(deadline), urgent: false },
    notBefore &&
      !over && {
        text: `Send your orders when you like. Your next turn can be run from ${formatTime(notBefore.at, notBefore.zone)}.`,
        urgent: false,
      },
    site && !over && { text: `You can also give your orders on the web: ${site}`, urgent: false, link: site },
    account && { text: accountText(account, over), urgent: !over && account.balance < account.nextTurn },
    account?.pay && { text: payingText(account.pay), urgent: false, link: account.pay.link },
  ];
  return lines.flatMap((line) => (line ? { link: null, ...line } : []));
}

export interface Renderer<Own extends TurnDocument = TurnDocument> {
  /** Such as "turn 3 report". */
  edition(report: Report<Own>): string;
  subject(report: Report<Own>): string;
  text(report: Report<Own>, style: Style): string;
  /** In a mail its pictures are attached, and it may be abridged. Otherwise it is one whole file. */
  html(
    report: Report<Own>,
    style: Style,
    inMail: boolean,
  ): Promise<{ html: string; pictures: Picture[]; abridged: boolean }>;
  /** HTML for the printer. A packet has an order sheet in place of the template. */
  print(report: Report<Own>, style: Style, paper: Paper, byPost: boolean): string;
}
