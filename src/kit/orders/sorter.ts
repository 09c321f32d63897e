import { isFinalLine } from "./final.ts";
import { isEnd, MOST_LINES } from "./grammar.ts";
import { likelyHeading, type NamedUnit } from "./headings.ts";
import { PASSWORD_MASK, parseLine, wholeNumber } from "./line.ts";
import { type Problem, problemAt, type Refusal, refusal } from "./problems.ts";
import { refusedBefore } from "./refused-before.ts";
import { excerpt, isSlipFor, likeliest } from "./spelling.ts";
import { type Statement, statementsOf } from "./statements.ts";
import { fold, plainLine } from "./typography.ts";
import { looksLikeOrder, type Vocabulary } from "./vocabulary.ts";

/** Round the orders that a line in plain words gives to a unit in passing, as "refuel Godwit" does. */
export const ASIDE = { begin: "ASIDE", end: "END ASIDE" };

/** Stands for a line that was not understood, and lists the headings of the units that it may have been about. */
export const MENTION = "MENTION OF ";
const MENTIONING = new RegExp(`^${MENTION}[A-Z]+( \\w{1,10})?(, [A-Z]+( \\w{1,10})?)*$`);

type Heading<Unit> = Unit | { badLine: number } | null;

/** A unit that has been spoken of since the heading in force, so that a later order might be meant for it. */
interface Rival {
  heading: string;
  line: number;
}

/** The line that opens the block, or a title. "Orders for Godwit" is neither, and may be a heading. */
const isOpening = ({ keyword, argument, shouted }: Statement): boolean =>
  keyword === "ORDERS" &&
  (/^(for )?((this|the|my|our|first|next) )*(turn|week|game)( \w+)?([ ,]+(turn|game|of game) \w+)?:?$/i.test(
    argument,
  ) ||
    (!/^(for|to)\b/i.test(argument) && (shouted || /^$|^\S+ \d+\b/.test(argument))) ||
    argument.includes(PASSWORD_MASK));

/** Goes through one text and deals with the lines that every game has. A game's own sorter places the rest. */
export abstract class Sorter<Unit extends object> {
  replaceAll = false;
  readonly problems: Problem[] = [];
  readonly #text: readonly string[];
  readonly #vocabulary: Vocabulary;
  readonly #comingTurn: number;
  #endLine: number | null = null;
  #turn: string | null = null;
  #current: Heading<Unit> = null;
  #rivals: Rival[] = [];
  #beforeAside: { unit: Heading<Unit>; rivals: Rival[] }[] = [];

  constructor(text: readonly string[], vocabulary: Vocabulary, comingTurn: number) {
    this.#text = text;
    this.#vocabulary = vocabulary;
    this.#comingTurn = comingTurn;
  }

  sort(mostLines = MOST_LINES): this {
    if (this.#text.length > mostLines) {
      const message = `The orders have more than ${MOST_LINES} lines, so none were read.`;
      this.problems.push({ line: MOST_LINES + 1, code: "too-many-lines", message });
      return this;
    }
    const earlier = refusedBefore(this.#text);
    for (const statement of statementsOf(this.#text, this.#vocabulary)) {
      const refused = earlier?.has(statement.line)
        ? refusal("refused-before", "Your receipt refused this line, so it is not taken. Send it again if you mean it.")
        : this.#endLine === null
          ? this.#take(statement)
          : this.#afterEnd(statement);
      const isHeading = this.#current && "badLine" in this.#current && this.#current.badLine === statement.line;
      if (refused) this.problems.push({ ...problemAt(statement, refused), ...(isHeading && { isHeading }) });
    }
    return this;
  }

  /** Whom the next order is for; or the line of a unit that could not be read; or nobody yet. */
  protected get current(): Heading<Unit> {
    return this.#current;
  }

  protected set current(unit: Heading<Unit>) {
    [this.#current, this.#rivals] = [unit, []];
  }

  /** For an order that could be for the unit of this heading or for another. It can go `under` those kinds. */
  protected contested(keyword: string, heading: string, under: readonly string[]): Refusal | null {
    const rival = this.#rivals.find(
      (one) => one.heading !== heading && under.includes(one.heading.split(" ")[0] ?? ""),
    );
    if (!rival) return null;
    const other = rival.heading.includes(" ") ? rival.heading : `another ${rival.heading.toLowerCase()}`;
    const cause = `after line ${rival.line} it could be for ${heading} or ${other}`;
    return refusal("under-bad-unit", `${keyword} was not taken, because ${cause}. Put a heading above it.`);
  }

  protected abstract place(statement: Statement): Refusal | null;

  /** Whether END with these words after it is only a player's way to close a unit's orders. */
  protected closesSection(argument: string): boolean {
    return this.#vocabulary.unitWords.includes(/^\w*/.exec(argument)?.[0].toUpperCase() ?? "");
  }

  protected written({ line }: Statement): string {
    return plainLine(this.#text[line - 1] ?? "");
  }

  /** For a line that is no order but is like one, or like the heading of one of the `others`. */
  protected misspelt(statement: Statement, others: readonly NamedUnit[]): Refusal | null {
    const [{ keyword, line }, { keywords, unitWords }] = [statement, this.#vocabulary];
    const guess = keyword === "PLEASE" ? null : likeliest(keyword, keywords);
    const heading = likelyHeading(statement, guess, unitWords, others);
    if (heading) {
      // What follows may be meant for another unit, and must not go to the one before.
      this.current = { badLine: line };
      const advice = heading.fix
        ? `did you mean ${heading.fix}?`
        : `a unit's orders start with a line such as ${unitWords[0]} 1.`;
      return refusal("unknown-order", `${excerpt(this.written(statement).replace(/:$/, ""))}: ${advice}`, heading.fix);
    }
    if (!guess || guess === keyword || !isSlipFor(guess, statement)) return null;
    const fix = this.written(statement).replace(/^\P{L}*\p{L}+[\])]*/u, guess);
    return refusal("unknown-order", `${excerpt(keyword)}: did you mean ${guess}?`, fix);
  }

  /** For an order with no heading above it. `only` is the one heading that it could have, if there is but one. */
  protected unheaded(statement: Statement, needed: string, only: string | null): Refusal {
    const isAdvised = this.problems.some(({ code, fix }) => code === "no-unit" && fix !== undefined);
    const fix = only && !isAdvised ? `${only}\n${this.written(statement)}` : undefined;
    return refusal("no-unit", `${statement.keyword} needs a ${needed} line above it, to say whom it is for.`, fix);
  }

  #take(statement: Statement): Refusal | null {
    const { keyword, argument } = statement;
    if (statement.unclosed) return this.#unclosed(statement);
    if (isOpening(statement) || isFinalLine(statement)) return null;
    if (this.#text[statement.line - 1] === ASIDE.begin) return this.#beginAside();
    if (this.#text[statement.line - 1] === ASIDE.end) return this.#endAside();
    if (MENTIONING.test(this.#text[statement.line - 1] ?? "")) return this.#noteMention(statement);
    if (this.#vocabulary.unitWords.includes(keyword))
      this.#beforeAside.at(-1)?.rivals.push({ heading: `${keyword} ${argument}`, line: statement.line });
    if (keyword === "TURN") return this.#noteTurn(argument);
    if (keyword === "END") {
      if (isEnd(statement)) this.#endLine = statement.line;
      return isEnd(statement) || this.closesSection(argument)
        ? null
        : refusal("stray-end", `END ${excerpt(argument)} closes nothing.`);
    }
    if (keyword !== "REPLACE") return this.place(statement);
    if (fold(argument) !== "all") return refusal("bad-argument", "To start afresh, write REPLACE ALL.", "REPLACE ALL");
    this.replaceAll = true;
    return null;
  }

  #beginAside(): null {
    this.#beforeAside.push({ unit: this.current, rivals: this.#rivals });
    return null;
  }

  #endAside(): null {
    const before = this.#beforeAside.pop();
    if (before?.unit) [this.#current, this.#rivals] = [before.unit, before.rivals];
    return null;
  }

  #noteMention(statement: Statement): Refusal {
    const written = this.written(statement);
    for (const heading of written.slice(MENTION.length).split(", "))
      this.#rivals.push({ heading, line: statement.line });
    return refusal("unknown-order", `"${excerpt(written)}" is not an order.`);
  }

  #noteTurn(argument: string): Refusal | null {
    if (wholeNumber(argument) === null)
      return refusal("bad-argument", `TURN needs a number, as in TURN ${this.#comingTurn}.`);
    this.#turn ??= argument;
    return Number(this.#turn) === Number(argument)
      ? null
      : refusal("two-turns", `These orders are for turn ${this.#turn}. Give each turn its own ORDERS block.`);
  }

  #afterEnd(statement: Statement): Refusal | null {
    if (!looksLikeOrder(statement, this.#vocabulary)) return null;
    const endLine = this.#endLine;
    if (endLine && !this.problems.some(({ line }) => line === endLine)) {
      this.problems.push({
        line: endLine,
        code: "early-end",
        message: "END comes before the last order. It belongs once, at the very end.",
        fix: "",
      });
    }
    return refusal("after-end", `${statement.keyword} was not read, because it comes after END.`);
  }

  #unclosed({ keyword, line, lastLine: limit }: Statement): Refusal {
    const code = "unclosed-block";
    const below = this.#text.slice(line, limit);
    const lastLine = line + below.findLastIndex((text) => text.trim() !== "") + 1;
    const offset = below.findIndex((text) => looksLikeOrder(parseLine(text), this.#vocabulary));
    // Orders in plain words do not look like any.
    const extent = offset !== 0 && lastLine > line + 1 ? ` All down to line ${lastLine} was taken for that text.` : "";
    const message = `${keyword} is never closed by END ${keyword}, so its text was not delivered.${extent}`;
    if (offset < 0) return { code, message, fix: `${this.#text[lastLine - 1]}\nEND ${keyword}`, fixLine: lastLine };
    const first = line + offset + 1;
    // A unit's line may be among those swallowed.
    this.current = { badLine: line };
    const lost = `It swallowed the ${first === lastLine ? `order on line ${first}` : `orders from line ${first} to line ${lastLine}`}.`;
    return { code, message: `${message} ${lost}`, fix: `END ${keyword}\n${this.#text[first - 1]}`, fixLine: first };
  }
}

export const underBadHeading = (keyword: string, badLine: number): Refusal =>
  refusal("under-bad-unit", `${keyword} was not taken, because line ${badLine} does not say whom it is for.`);

export const underWrongHeading = (keyword: string, kind: string, needed: string): Refusal =>
  refusal("wrong-unit", `${keyword} is not an order for a ${kind}. Put it under a ${needed} line.`);

export const OVERRUN = refusal(
  "unexpected-words",
  "Something follows the closing quotation mark. Write one order a line.",
);
