import { likeliest } from "../../../base/spelling.ts";
import { headsUnit, MOST_LINES } from "../grammar.ts";
import { parseLine } from "../line.ts";
import type { Problem, Refusal } from "../problems.ts";
import { refusal } from "../problems.ts";
import { refusedBefore } from "../refused-before.ts";
import { ASIDE } from "../sorter.ts";
import { either, excerpt } from "../spelling.ts";
import { statementsOf } from "../statements.ts";
import { bareWords, plainLine } from "../typography.ts";
import type { Vocabulary } from "../vocabulary.ts";
import { withoutAsides } from "./asides.ts";
import { choicesIn, choicesWishedFor } from "./choices.ts";
import { explained } from "./explaining.ts";
import { paraphrasesOf } from "./paraphrase.ts";
import type { Phrasebook } from "./phrasebook.ts";
import { Lexicon } from "./phrasebook.ts";
import { forEachNamed, messageIn, underEach } from "./shortcuts.ts";

// Orders are first read as they stand. Only a line that is refused for its wording is put into standard form, and the
// whole read again. So plain words cost nothing to one who does not use them, and change nothing that was good.

/** A line of the text that is being read, and the number of the player's own that it comes from. */
interface Line {
  text: string;
  origin: number;
  /** Why it is refused after all. */
  problem?: Refusal;
  /** Part of a message that was written on one line. */
  isText?: boolean;
}

type Meant = readonly (string | Omit<Line, "origin">)[];

const FOR_WORDING =
  /^(unknown-|unexpected-words|bad-argument|missing-argument|no-such-|not-met|cannot-repeat|not-surveyed|nothing-to-)/;
/** These are about where a line stands, whatever it says. */
const FOR_ITS_PLACE = /^(after-|early-|stray-|unclosed-|two-turns|too-many-|game-over)/;
/** A mail program breaks a line that is about this long. */
const WRAPPED = /^.{60,}[^.!?"”)\s]\s*$/;
const FOR_ITS_HEADING = ["no-unit", "wrong-unit"];
/** A heading frees the lines under it, whose own orders may then need a heading, a move and a landing. */
const MOST_READINGS = 8;
/** The work goes with the square of a line's length. This is some three hundred ordinary lines. */
const MOST_WORK = 600_000;

const LONGEST_ANSWER = 200;
const RUNS_ON =
  "This may be more of the message above, which ends with its own line. It was neither sent nor taken as an order.";

const isAside = (text: string): boolean => text === ASIDE.begin || text === ASIDE.end;

/** An engine may end an order with a mark in brackets, which is for its checker and not for the player. */
const unmarked = (order: string): string => order.replace(/ \[[A-Z ]+\]$/, "");

const sentence = (orders: readonly string[]): string => `"${orders.map(unmarked).join(", ")}"`;

class Rewording {
  lines: Line[];
  readonly #vocabulary: Vocabulary;
  readonly #lexicon: () => Lexicon;
  #work = 0;

  constructor(text: readonly string[], vocabulary: Vocabulary, phrasebook: () => Phrasebook) {
    let lexicon: Lexicon | undefined;
    this.lines = text.map((line, index) => ({ text: line, origin: index + 1 }));
    this.#vocabulary = vocabulary;
    this.#lexicon = () => {
      lexicon ??= new Lexicon(
        phrasebook(),
        text.map((line) => bareWords(plainLine(line))),
      );
      return lexicon;
    };
  }

  /** False if there was nothing to change. */
  mend(problems: readonly Problem[]): boolean {
    const byLine = new Map(
      problems.flatMap((one) => (one.code === "earlier-order-withdrawn" ? [] : [[one.line, one]])),
    );
    // What follows "send a message to 2" is that message, though its block was never opened.
    const opensText = new RegExp(`\\b(${[...this.#vocabulary.blocks.keys()].join("|")})\\b`, "i");
    let isText = false;
    return this.#replace((line, index) => {
      const problem = byLine.get(index + 1);
      const message = problem?.code === "unknown-order" && !isText && !line.problem && this.#messageIn(line);
      if (message) {
        const next = this.lines[index + 1];
        const runsOn = next && WRAPPED.test(line.text) && /^\s*\p{Ll}/u.test(next.text) && !this.#isHeading(next.text);
        if (runsOn) Object.assign(next, { text: "", problem: refusal("unknown-order", RUNS_ON) });
        return message;
      }
      if (problem?.code === "unknown-order" && opensText.test(line.text)) isText = true;
      else if (problem?.code === "stray-end" || this.#isHeading(line.text)) isText = false;
      return problem && !line.problem && !isText ? this.#meant(line, problem) : null;
    });
  }

  /** "Rename the ship to Hope" is good as it stands, but does not mean it. */
  mendNames(indexes: ReadonlySet<number>): void {
    this.#replace((line, index) => {
      const [reading, other] = indexes.has(index) ? this.#readingsOf(line) : [];
      const name = parseLine(line.text)?.argument;
      return reading && !other && reading.some((order) => parseLine(order)?.argument !== name) ? reading : null;
    });
  }

  /** What follows a refused part of a line may have depended on it. False if there was none. */
  dropAfter(problems: readonly Problem[]): boolean {
    const refused = new Map(problems.map((problem) => [problem.line - 1, problem]));
    let [origin, isChanged] = [0, false];
    for (const [index, line] of this.lines.entries()) {
      if (line.isText) continue;
      const isHeading = this.#isHeading(line.text) || isAside(line.text);
      const [problem, next] = [refused.get(index), this.lines[index + 1]];
      if (line.origin === origin && !isHeading && line.text !== "") {
        const message = `${unmarked(line.text)} was not taken, since it follows that on the same line.`;
        [this.lines[index], isChanged] = [{ text: "", origin, problem: refusal("after-refused", message) }, true];
      } else if (problem && next?.origin === line.origin && !isAside(next.text) && !isHeading) {
        // It stays refused, whatever the loss of the rest would do for it.
        [this.lines[index], origin] = [
          { text: "", origin: line.origin, problem: refusal(problem.code, problem.message) },
          line.origin,
        ];
        isChanged = true;
      }
    }
    return isChanged;
  }

  #replace(meant: (line: Line, index: number) => Meant | null): boolean {
    let isChanged = false;
    this.lines = this.lines.flatMap((line, index) => {
      const texts = meant(line, index);
      if (!texts || (texts.length === 1 && texts[0] === line.text)) return line;
      isChanged = true;
      return texts.map((one) => ({ ...(typeof one === "string" ? { text: one } : one), origin: line.origin }));
    });
    return isChanged;
  }

  #readingsOf({ text }: Pick<Line, "text">): string[][] {
    const plain = bareWords(plainLine(text));
    this.#work += Math.min(plain.length, 200) ** 2;
    if (this.#work >= MOST_WORK) return [];
    const readings = paraphrasesOf(plain, this.#lexicon());
    const rest = readings.length === 0 && plain.length <= LONGEST_ANSWER ? withoutAsides(plain) : plain;
    return rest === plain ? readings : this.#readingsOf({ text: rest });
  }

  #messageIn({ text }: Line): Meant | null {
    const block = /[:"“]/.test(text) ? messageIn(text, this.#lexicon(), this.#vocabulary) : null;
    return block?.map((one) => ({ text: one, isText: true })) ?? null;
  }

  /** As orders, and as the answer to a question. */
  #allReadingsOf(line: Line, isBareKeyword: boolean): string[][] {
    const readings = this.#readingsOf(line);
    const { questions = [] } = this.#lexicon().book;
    const isShort = line.text.length <= LONGEST_ANSWER && this.#work < MOST_WORK;
    const answers =
      isShort && !isBareKeyword ? choicesIn(withoutAsides(bareWords(plainLine(line.text))), questions) : [];
    if (readings.length + answers.length === 0 && isShort && !isBareKeyword) return this.#wishesIn(line);
    return [...readings, ...answers.filter((one) => !readings.flat().includes(one)).map((one) => [one])];
  }

  /** A line that names a star or the like is about more than a question. */
  #wishesIn({ text }: Line): string[][] {
    const [lexicon, plain] = [this.#lexicon(), withoutAsides(bareWords(plainLine(text)))];
    const { questions = [], proper = [] } = lexicon.book;
    const isElse = lexicon
      .piecesOf(plain)
      .some(({ meanings }) => meanings.some((one) => one.kind === "value" && proper.includes(one.of)));
    return isElse ? [] : choicesWishedFor(plain, questions).map((one) => [one]);
  }

  #meant(line: Line, problem: Problem): Meant | null {
    const { code, meant } = problem;
    if (meant) return meant;
    const isUnheaded = FOR_ITS_HEADING.includes(code);
    const { keyword = "", argument = "", shouted = false } = parseLine(line.text) ?? {};
    const isForWording = FOR_WORDING.test(code) || isUnheaded || code === "under-bad-unit";
    // A check may find the position against a line's first word before it has looked at the rest.
    if (!isForWording && (FOR_ITS_PLACE.test(code) || argument === "" || (shouted && !/,| AND /i.test(argument))))
      return null;
    // The text of a message must never be left to be read as orders.
    const { blocks, namesOrder } = this.#vocabulary;
    if (blocks.has(keyword) || (!namesOrder(keyword) && likeliest(keyword, [...blocks.keys()]))) return null;
    const [reading, ...others] = this.#allReadingsOf(line, namesOrder(keyword) && argument === "");
    if (!reading) {
      const split = this.#splitAmongUnits(line) ?? this.#splitAtColon(line);
      if (!split && !isUnheaded && code !== "under-bad-unit") line.problem = this.#explained(line, problem);
      return split;
    }
    if (!isForWording && others.length === 0 && reading.length === 1 && this.#keywordOf(reading[0] ?? "") === keyword)
      return null;
    const isHeaded = (orders: readonly string[]): boolean => orders.some((order) => this.#isHeading(order));
    if (code === "under-bad-unit" && !this.#isHeading(reading[0] ?? "")) return null;
    const objection =
      others.length > 0
        ? `That could mean ${either([reading, ...others].map(sentence))}. Write the one that you mean.`
        : this.#lexicon().book.objection?.(reading);
    if (objection) {
      line.problem = refusal(others.length > 0 ? "ambiguous-order" : "out-of-sequence", objection);
      return null;
    }
    const { grave = [], isSafe } = this.#lexicon().book;
    const isGrave = (order: string): boolean =>
      order !== line.text.trim().toUpperCase() &&
      grave.includes(this.#keywordOf(order)) &&
      !isSafe?.(order, bareWords(plainLine(line.text)));
    if (reading.some(isGrave)) {
      const message = `Did you mean ${sentence(reading)}? That is too grave to guess at, so it must be written so.`;
      line.problem = refusal("unknown-order", message, reading.join("\n"));
      return null;
    }
    const orders = isUnheaded && !isHeaded(reading) ? this.#underOnlyUnit(reading) : reading;
    return orders && this.#inPassing(orders, line);
  }

  #explained(line: Line, problem: Problem): Refusal | undefined {
    if (line.text.length > LONGEST_ANSWER || this.#work >= MOST_WORK) return undefined;
    const isRead = (text: string): boolean => this.#readingsOf({ text }).length > 0;
    return explained(bareWords(plainLine(line.text)), problem, this.#lexicon(), isRead);
  }

  #splitAmongUnits(line: Line): string[] | null {
    const named = this.#work < MOST_WORK && forEachNamed(bareWords(plainLine(line.text)), this.#lexicon());
    const [reading] = named ? this.#readingsOf({ text: named.rest }) : [];
    if (!named || !reading || reading.some((order) => this.#isHeading(order))) return null;
    return underEach(named.headings, [named.rest]);
  }

  /** What follows "Kittiwake:" is for her, whether or not it is understood. */
  #splitAtColon(line: Line): Meant | null {
    const [, name, rest] = /^([^:]+):\s*(\S.*)$/.exec(plainLine(line.text)) ?? [];
    if (!name || !rest) return null;
    const [[heading, order] = [], other] = this.#readingsOf({ text: name });
    if (!heading || order || other || !this.#isHeading(heading)) return null;
    // An order that takes any words would take a remark for its own: "name ideas welcome".
    const { keyword = "", shouted } = parseLine(rest) ?? {};
    const { naming = [], blocks } = this.#vocabulary;
    const takesAny = [...naming, ...blocks.keys(), ...(this.#lexicon().book.spoken ?? [])].includes(keyword);
    if (!takesAny || shouted || rest.includes('"')) return [heading, rest];
    const message = `"${excerpt(rest)}" was not understood. If it is an order, put it on a line of its own.`;
    return [heading, { text: "", problem: refusal("unknown-order", message) }];
  }

  #isHeading(text: string): boolean {
    return headsUnit(this.#vocabulary, parseLine(text));
  }

  #keywordOf(order: string): string {
    return order.split(" ", 2).find((word) => !(word in (this.#lexicon().book.prefixes ?? {}))) ?? "";
  }

  #underOnlyUnit(orders: readonly string[]): string[] | null {
    const { shapes, book } = this.#lexicon();
    const keyword = this.#keywordOf(orders[0] ?? "");
    const under = shapes.filter((shape) => shape.keyword === keyword).flatMap((shape) => shape.under);
    if (under.length === 0) return [...orders];
    const [only, second] = book.units.filter(({ heading }) => under.includes(heading.split(" ")[0] ?? ""));
    return only && !second ? [only.heading, ...orders] : null;
  }

  /** A heading stays in force only if its line begins as one. */
  #inPassing(orders: readonly string[], { text }: Line): readonly string[] {
    const [first] = this.#lexicon().piecesOf(text);
    const leads = first?.meanings.some(({ kind }) => kind === "unit") || orders.length === 1;
    return leads || !orders.some((order) => this.#isHeading(order)) ? orders : [ASIDE.begin, ...orders, ASIDE.end];
  }

  /** By the player's own lines. */
  renumbered(problems: readonly Problem[]): Problem[] {
    const originOf = (line: number): number => this.lines[line - 1]?.origin ?? line;
    const inPlace = ({ line, fix, fixLine, meant: _meant, ...problem }: Problem): Problem => {
      const at = (fixLine ?? line) - 1;
      const whole = this.lines.flatMap(({ text, origin }, index) =>
        origin === originOf(at + 1) ? (index === at ? fix : text) || [] : [],
      );
      return {
        ...problem,
        line: originOf(line),
        message: problem.message.replace(/\bline (\d+)/g, (_, number) => `line ${originOf(Number(number))}`),
        ...(fix !== undefined && { fix: whole.filter((text) => !isAside(text)).join("\n") }),
        ...(fixLine !== undefined && { fixLine: originOf(fixLine) }),
      };
    };
    const own = this.lines.flatMap(({ problem }, index): Problem[] =>
      problem ? [{ ...problem, line: index + 1 }] : [],
    );
    const rest = problems.filter(
      ({ line, code }) => !this.lines[line - 1]?.problem || code === "earlier-order-withdrawn",
    );
    return [...rest, ...own].map(inPlace).sort((a, b) => a.line - b.line);
  }
}

const LEAD_IN =
  /^\W*\w+\W+((the|this|my|our) (ship|colony|world|planet|species|people|race)\b|\w+ ?= |(it|her|them|name:?|design:?|to|as) \p{Lu}|\p{Lu}.* to \p{Lu}|(.* )?(and (call|name) (it|her)|called|named) (\p{Lu}|$)|(t?here|it|now|on arrival)\W*$)/u;

/** Of the lines that give a name after words that cannot be part of it. */
function wordyNames(text: readonly string[], vocabulary: Vocabulary): Set<number> {
  const { naming = [] } = vocabulary;
  const isWordy = (line: string): boolean => /[a-z]/.test(line) && LEAD_IN.test(line.split('"', 1)[0] ?? "");
  if (naming.length === 0 || !text.some(isWordy)) return new Set();
  const lines = [...statementsOf(text, vocabulary)].filter(({ keyword }) => naming.includes(keyword));
  return new Set(lines.map(({ line }) => line - 1).filter((index) => isWordy(text[index] ?? "")));
}

/** Gives what `read` makes of a text, once what is in plain words has been put into standard form. */
export function inPlainWords<Reading extends { problems: Problem[] }>(
  text: readonly string[],
  vocabulary: Vocabulary,
  phrasebook: () => Phrasebook,
  read: (text: readonly string[]) => Reading,
): Reading {
  if (text.length > MOST_LINES || refusedBefore(text)) return read(text);
  const names = wordyNames(text, vocabulary);
  let reading = read(text);
  if (reading.problems.length === 0 && names.size === 0) return reading;
  const rewording = new Rewording(text, vocabulary, phrasebook);
  const reread = (): Reading => read(rewording.lines.map((line) => line.text));
  if (names.size > 0) {
    rewording.mendNames(names);
    reading = reread();
  }
  for (let times = 1; times < MOST_READINGS && rewording.mend(reading.problems); times++) reading = reread();
  if (rewording.dropAfter(reading.problems)) reading = reread();
  return { ...reading, problems: rewording.renumbered(reading.problems) };
}
