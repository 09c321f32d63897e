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
  /** Whom the next order is for; or the line of a unit that could not be read; or nobody yet. */
  protected current: Unit | { badLine: number } | null = null;
  readonly #text: readonly string[];
  readonly #vocabulary: Vocabulary;
  readonly #comingTurn: number;
  #endLine: number | null = null;
  #turn: string | null = null;
  /** The keyword of the heading in force, and how things stood before an aside. */
  #kind = "";
  #beforeAside: { unit: Unit | { badLine: number } | null; kind: string }[] = [];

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
      if (refused) this.problems.push(problemAt(statement, refused));
    }
    return this;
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
      return refusal("unknown-order", `${excerpt(this.written(statement))}: ${advice}`, heading.fix);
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
    if (this.#vocabulary.unitWords.includes(keyword)) this.#kind = keyword;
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
    this.#beforeAside.push({ unit: this.current, kind: this.#kind });
    return null;
  }

  /** After one for another unit of the same kind, the next order could be for either, and so is for neither. */
  #endAside(): null {
    const before = this.#beforeAside.pop();
    if (!before?.unit || before.unit === this.current) return null;
    this.current = before.kind === this.#kind ? null : before.unit;
    this.#kind = before.kind;
    return null;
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

  #unclosed({ keyword, line, lastLine }: Statement): Refusal {
    const code = "unclosed-block";
    const message = `${keyword} is never closed by END ${keyword}, so its text was not delivered.`;
    const offset = this.#text
      .slice(line, lastLine)
      .findIndex((text) => looksLikeOrder(parseLine(text), this.#vocabulary));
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
