import { likeliest } from "../../../base/spelling.ts";
import { headsUnit } from "../grammar.ts";
import { parseLine } from "../line.ts";
import { type Problem, type Refusal, refusal } from "../problems.ts";
import { ASIDE, MENTION } from "../sorter.ts";
import { either, excerpt } from "../spelling.ts";
import { bareWords, plainLine } from "../typography.ts";
import type { Vocabulary } from "../vocabulary.ts";
import { choicesIn, choicesWishedFor } from "./choices.ts";
import { isNegation } from "./english.ts";
import { explained } from "./explaining.ts";
import type { Lexicon } from "./lexicon.ts";
import { type Paraphrase, paraphrasesOf } from "./paraphrase.ts";
import { has } from "./pieces.ts";
import { apartFromReason } from "./reasons.ts";
import { Sentence } from "./sentence.ts";
import { tokensOf } from "./tokens.ts";
import { type Bearing, Unread } from "./unread.ts";

/** What is to be read in the place of a line, and why any of it is refused after all. */
export type Meant = readonly (string | { text: string; problem?: Refusal; isText?: boolean })[];

export interface Verdict {
  meant?: Meant;
  remarks?: readonly string[];
  /** A better reason to refuse the line than the one that was given. */
  problem?: Refusal;
}

const FOR_WORDING =
  /^(unknown-|unexpected-words|bad-argument|missing-argument|no-such-|not-met|cannot-repeat|not-surveyed|nothing-to-|name-too-long)/;
/** These are about where a line stands, whatever it says. */
const FOR_ITS_PLACE = /^(after-|early-|stray-|unclosed-|two-turns|too-many-|game-over)/;
const FOR_ITS_HEADING = ["no-unit", "wrong-unit"];
/** The work goes with the square of a line's length. This is some three hundred ordinary lines. */
const MOST_WORK = 600_000;
/** A line shorter than this is counted as this long, for what every line costs. */
const SHORT_LINE = 20;
const LONGEST_ANSWER = 200;
const TOO_MUCH = refusal(
  "unknown-order",
  "These orders have more in plain words than can be read at once, so this line was not. Send it again, with its heading.",
);

export const isAside = (text: string): boolean => text === ASIDE.begin || text === ASIDE.end;

/** An engine may end an order with a mark in brackets, which is for its checker and not for the player. */
export const unmarked = (order: string): string => order.replace(/ \[[A-Z ]+\]$/, "");

const quoted = ({ orders }: Paraphrase): string =>
  `"${orders
    .filter((order) => !isAside(order))
    .map(unmarked)
    .join(", ")}"`;

const plain = (line: string): string => bareWords(plainLine(line));

/** Says what single lines of one text mean. `under` is always the keyword of the heading above the line. */
export class Interpreter {
  readonly #vocabulary: Vocabulary;
  readonly #lexicon: Lexicon;
  #work = 0;

  constructor(vocabulary: Vocabulary, lexicon: Lexicon) {
    this.#vocabulary = vocabulary;
    this.#lexicon = lexicon;
  }

  /** It has done all that one text may ask, and will understand no more. */
  get isSpent(): boolean {
    return this.#work >= MOST_WORK;
  }

  paraphrasesOf(line: string, under: string): Paraphrase[] {
    return this.#affords(plain(line)) ? paraphrasesOf(plain(line), this.#lexicon, under) : [];
  }

  #affords(text: string): boolean {
    this.#work += Math.max(SHORT_LINE, Math.min(text.length, LONGEST_ANSWER)) ** 2;
    return !this.isSpent;
  }

  /** For a line that was refused as it stands. */
  verdictOn(line: string, problem: Problem, under: string): Verdict {
    const { code } = problem;
    const isUnheaded = FOR_ITS_HEADING.includes(code);
    const { keyword = "", argument = "", shouted = false } = parseLine(line) ?? {};
    const isForWording = FOR_WORDING.test(code) || isUnheaded || code === "under-bad-unit";
    // A check may find the position against a line's first word before it has looked at the rest.
    if (!isForWording && (FOR_ITS_PLACE.test(code) || argument === "" || (shouted && !/,| AND /i.test(argument))))
      return {};
    // The text of a message, or a quotation, must never be left to be read as orders.
    if (this.#mayOpenBlock(keyword) || /^\s*>/.test(line)) return {};
    const isBareKeyword = this.#vocabulary.namesOrder(keyword) && argument === "";
    const [reading, ...others] = isBareKeyword ? this.paraphrasesOf(line, under) : this.readingsOf(line, under);
    if (!reading) {
      const meant = this.#splitAtColon(line);
      return meant || isUnheaded || code === "under-bad-unit" ? { meant } : this.#unread(line, problem, under);
    }
    const { orders, remarks } = reading;
    if (!isForWording && others.length === 0 && orders.length === 1 && this.#keywordOf(orders[0] ?? "") === keyword)
      return {};
    if (code === "under-bad-unit" && !this.#isHeading(orders[0] ?? "")) return {};
    const objection = this.#objectionTo(reading, others, line);
    if (objection) return { problem: objection };
    const headed = isUnheaded && !orders.some((order) => this.#isHeading(order)) ? this.#underOnlyUnit(orders) : orders;
    return headed ? { meant: this.#inPassing(headed, line), remarks } : {};
  }

  /** For a line that was taken as it stands. */
  doubtAbout(line: string): Refusal | null {
    const [reading] = this.paraphrasesOf(line, "");
    if (this.isSpent) return TOO_MUCH;
    return reading ? this.#objectionTo(reading, [], plain(line)) : null;
  }

  #mayOpenBlock(keyword: string): boolean {
    const { blocks, namesOrder } = this.#vocabulary;
    const isWord = (): boolean => isNegation(keyword.toLowerCase()) || has(this.#lexicon.piecesOf(keyword)[0], "verb");
    return (
      blocks.has(keyword) || (!namesOrder(keyword) && likeliest(keyword, [...blocks.keys()]) !== null && !isWord())
    );
  }

  /** As orders, and as the answer to a question. */
  readingsOf(line: string, under: string): Paraphrase[] {
    const readings = this.paraphrasesOf(line, under);
    if (line.length > LONGEST_ANSWER || this.isSpent) return readings;
    const { questions = [], proper = [] } = this.#lexicon.book;
    const { rest: answer, reasons } = apartFromReason(new Sentence(plain(line), tokensOf(plain(line)), this.#lexicon));
    const fitting = choicesIn(answer, questions);
    // A line that names a star or the like is about more than a question.
    const isElse = (): boolean =>
      this.#lexicon
        .piecesOf(answer)
        .some(({ meanings }) => meanings.some((one) => one.kind === "value" && proper.includes(one.of)));
    const answers = readings.length + fitting.length > 0 || isElse() ? fitting : choicesWishedFor(answer, questions);
    return [
      ...readings.filter(({ orders }) => !orders.some((order) => answers.includes(order))),
      ...answers.map((order) => ({ orders: [order], remarks: reasons })),
    ];
  }

  #objectionTo(reading: Paraphrase, others: readonly Paraphrase[], line: string): Refusal | null {
    const { objection, grave = [], isSafe } = this.#lexicon.book;
    if (others.length > 0)
      return refusal(
        "ambiguous-order",
        `That could mean ${either([reading, ...others].map(quoted))}. Write the one that you mean.`,
      );
    const why = objection?.(reading.orders, line);
    if (why) return refusal("out-of-sequence", why);
    const isGrave = (order: string): boolean =>
      order !== line.trim().toUpperCase() &&
      grave.includes(this.#keywordOf(order)) &&
      (reading.remarks.length > 0 || !isSafe?.(order, plain(line)));
    const message = `Did you mean ${quoted(reading)}? That is too grave to guess at, so it must be written so.`;
    return reading.orders.some(isGrave) ? refusal("unknown-order", message, reading.orders.join("\n")) : null;
  }

  /** Why it is refused, and what that means for the lines under it. */
  #unread(line: string, problem: Problem, under: string): Verdict {
    const text = plain(line);
    if (line.length > LONGEST_ANSWER || this.isSpent) return this.#skimmed(text, problem);
    const bearing = this.#bearingOf(text, problem.isHeading ?? false);
    const isOverruled = problem.isHeading && bearing.kind !== "unsure";
    const cause = isOverruled ? refusal("unknown-order", `"${excerpt(text)}" was not understood.`) : problem;
    const why = explained(text, cause, this.#lexicon, (part) => this.paraphrasesOf(part, under).length > 0);
    if (bearing.kind === "unsure" || (bearing.kind === "none" && !isOverruled)) return { problem: why };
    const refused = { text: "", problem: why ?? refusal(cause.code, cause.message, cause.fix) };
    if (bearing.kind === "mentions") return { meant: [{ ...refused, text: MENTION + bearing.headings.join(", ") }] };
    if (bearing.kind === "none") return { meant: [refused] };
    const message = `${refused.problem.message} What follows it is for ${bearing.heading}.`;
    return { meant: [bearing.heading, { text: "", problem: { ...refused.problem, message } }] };
  }

  #bearingOf(text: string, isSuspect: boolean): Bearing {
    const sentence = new Sentence(text, tokensOf(text), this.#lexicon);
    return new Unread(sentence, this.#lexicon.shapes, this.#vocabulary).bearing(isSuspect);
  }

  /** A line that is too long to read, or one too many, may still have turned to another unit. */
  #skimmed(text: string, { code, message, fix, isHeading }: Problem): Verdict {
    if (code !== "unknown-order") return {};
    const spokenOf = (sentence: string): readonly string[] => {
      if (!this.#affords(sentence)) return this.#vocabulary.unitWords;
      const bearing = this.#bearingOf(sentence.slice(0, LONGEST_ANSWER), false);
      return bearing.kind === "heads" ? [bearing.heading] : bearing.kind === "mentions" ? bearing.headings : [];
    };
    const headings = isHeading ? [] : [...new Set(text.split(/(?<=[.!?]) /).flatMap(spokenOf))];
    const problem = this.isSpent ? TOO_MUCH : refusal(code, message, fix);
    return headings.length > 0 ? { meant: [{ text: MENTION + headings.join(", "), problem }] } : { problem };
  }

  /** What follows "Kittiwake:" is for her, whether or not it is understood. */
  #splitAtColon(line: string): Meant | undefined {
    const [, name, rest] = /^([^:]+):\s*(\S.*)$/.exec(plainLine(line)) ?? [];
    if (!name || !rest) return undefined;
    const [{ orders: [heading, order] = [] } = {}, other] = this.paraphrasesOf(name, "");
    if (!heading || order || other || !this.#isHeading(heading)) return undefined;
    // An order that takes any words would take a remark for its own: "name ideas welcome".
    const { keyword = "", shouted } = parseLine(rest) ?? {};
    const { naming = [], blocks } = this.#vocabulary;
    const takesAny = [...naming, ...blocks.keys(), ...(this.#lexicon.book.spoken ?? [])].includes(keyword);
    if (!takesAny || shouted || rest.includes('"')) return [heading, rest];
    const message = `"${excerpt(rest)}" was not understood. If it is an order, put it on a line of its own.`;
    return [heading, { text: "", problem: refusal("unknown-order", message) }];
  }

  #isHeading(text: string): boolean {
    return headsUnit(this.#vocabulary, parseLine(text));
  }

  #keywordOf(order: string): string {
    const { wordings } = this.#lexicon.book;
    return order.split(" ", 2).find((word) => !wordings.some(({ prefixes = {} }) => word in prefixes)) ?? "";
  }

  /** A unit with no name, such as a fleet, is never supposed. */
  #underOnlyUnit(orders: readonly string[]): string[] | null {
    const { shapes, book } = this.#lexicon;
    const keywords = orders.map((order) => this.#keywordOf(order));
    const unitsFor = (keyword: string): string[] =>
      shapes.filter((shape) => shape.keyword === keyword).flatMap(({ under }) => under);
    const under = keywords.map(unitsFor).find((kinds) => kinds.length > 0);
    if (!under) return [...orders];
    const named = book.units.flatMap(({ headings, names }) => (names.length > 0 ? headings : []));
    const [only, second] = new Set(named.filter((heading) => under.includes(heading.split(" ")[0] ?? "")));
    return only && !second ? [only, ...orders] : null;
  }

  /** A heading stays in force only if its line begins as one. */
  #inPassing(orders: readonly string[], line: string): readonly string[] {
    const leads = has(this.#lexicon.piecesOf(line)[0], "unit") || orders.length === 1;
    return leads || !orders.some((order) => this.#isHeading(order)) ? orders : [ASIDE.begin, ...orders, ASIDE.end];
  }
}
