import { isEnd, MOST_LINES } from "../../../../kit/orders/grammar.ts";
import { type OrderLine, parseLine, wholeNumber } from "../../../../kit/orders/line.ts";
import { type Problem, problemAt, type Refusal } from "../../../../kit/orders/problems.ts";
import { either, excerpt, likeliest } from "../../../../kit/orders/spelling.ts";
import { fold, plainLine } from "../../../../kit/orders/typography.ts";
import type { UnitId } from "../units.ts";
import type { View } from "../view.ts";
import { KEYWORDS, ordersCalled, REPEATABLE } from "./catalogue.ts";
import { type Candidate, type Order, PLAYER_UNIT, refuse, unitKey } from "./declaration.ts";
import { isFinalLine, looksLikeOrder, type Statement, statementsOf, unitWords } from "./statements.ts";

export interface Section {
  unit: UnitId;
  statements: Omit<Candidate, "unit" | "from">[];
}

export function sortByUnit(text: readonly string[], view: View, mostLines = MOST_LINES): Sorter {
  const sorter = new Sorter(text, view);
  if (text.length <= mostLines) for (const statement of statementsOf(text)) sorter.take(statement);
  else
    sorter.problems.push({
      line: MOST_LINES + 1,
      code: "too-many-lines",
      message: `The orders have more than ${MOST_LINES} lines, so none were read.`,
    });
  return sorter;
}

const MOST_LISTED = 12;

/** One submission, sorted by unit but not yet checked. */
class Sorter {
  replaceAll = false;
  readonly sections = new Map<string, Section>();
  readonly problems: Problem[] = [];
  /** Whom the next order is for; or the line of a unit that could not be read; or nobody yet. */
  #current: UnitId | { badLine: number } | null = null;
  #endLine: number | null = null;
  #turn: string | null = null;

  constructor(
    private readonly text: readonly string[],
    private readonly view: View,
  ) {}

  take(statement: Statement): void {
    const refusal = this.#endLine === null ? this.#place(statement) : this.#afterEnd(statement);
    if (refusal) this.problems.push(problemAt(statement, refusal));
  }

  #place(statement: Statement): Refusal | null {
    const { keyword, argument } = statement;
    if (statement.unclosed) return this.#unclosed(statement);
    if (keyword === "ORDERS" || isFinalLine(statement)) return null;
    if (keyword === "SHIP" || keyword === "COLONY")
      return this.#openUnit(statement, keyword === "SHIP" ? "ship" : "colony");
    if (keyword === "FLEET") return this.#openFleet(statement);
    if (keyword === "REPEAT") return this.#repeat(statement);
    if (keyword === "TURN") return this.#noteTurn(argument);
    if (keyword === "END") {
      if (isEnd(statement)) this.#endLine = statement.line;
      return isEnd(statement) || /^(ship|colony|fleet|design|species)\b/i.test(argument)
        ? null
        : refuse("stray-end", `END ${excerpt(argument)} closes nothing.`);
    }
    if (keyword === "REPLACE") {
      this.replaceAll ||= fold(argument) === "all";
      return fold(argument) === "all"
        ? null
        : refuse("bad-argument", "To start afresh, write REPLACE ALL.", "REPLACE ALL");
    }
    const orders = ordersCalled(keyword);
    return orders.length > 0 ? this.#file(statement, orders) : this.#unknown(statement);
  }

  #noteTurn(argument: string): Refusal | null {
    if (wholeNumber(argument) === null)
      return refuse("bad-argument", `TURN needs a number, as in TURN ${this.view.turn + 1}.`);
    this.#turn ??= argument;
    return Number(this.#turn) === Number(argument)
      ? null
      : refuse("two-turns", `These orders are for turn ${this.#turn}. Give each turn its own ORDERS block.`);
  }

  #openUnit({ line, argument }: Statement, scope: "ship" | "colony"): Refusal | null {
    const units: { number: number; name: string }[] = scope === "ship" ? this.view.ships : this.view.colonies;
    // Players often add the unit's name. Any other words could be an order that would be lost.
    const [, digits = "", rest = ""] = /^(\d*)[ :,(–—-]*(.*?)\)?:?$/s.exec(argument.slice(0, 200)) ?? [];
    const namesakes = units.filter(({ name }) => fold(name) === fold(argument.slice(0, 200)));
    const unit =
      units.find(({ number }) => number === wholeNumber(digits)) ?? (namesakes.length === 1 ? namesakes[0] : undefined);
    if (unit && (rest === "" || fold(rest) === fold(unit.name) || unit === namesakes[0])) {
      this.#current = this.#section({ scope, number: unit.number }).unit;
      return null;
    }
    this.#current = { badLine: line };
    const word = scope.toUpperCase();
    if (unit)
      return refuse(
        "unexpected-words",
        `"${excerpt(rest)}" follows ${word} ${digits}. Put each order on a line of its own.`,
        `${word} ${digits}\n${rest}`,
      );
    const names = units.map(({ number, name }) => `${number} (${name})`);
    const listed = units.length > 0 ? `Yours: ${either(names, "and")}.` : "You have none.";
    const yours = units.length > MOST_LISTED ? "Your report lists yours." : listed;
    const only = units.length === 1 ? units[0] : undefined;
    const cause = digits === "" ? `${word} needs a number.` : `You have no ${scope} ${excerpt(digits)}.`;
    return refuse(`no-such-${scope}`, `${cause} ${yours}`, only && `${word} ${only.number}`);
  }

  /** Whether it has any ships is known only when the turn's JOINs are. */
  #openFleet({ line, argument }: Statement): Refusal | null {
    const number = wholeNumber(argument.replace(/:$/, ""));
    this.#current = number ? this.#section({ scope: "fleet", number }).unit : { badLine: line };
    return number ? null : refuse("no-such-fleet", "FLEET needs a number and nothing else, as in FLEET 1.");
  }

  #repeat(statement: Statement): Refusal | null {
    const inner = parseLine(statement.argument);
    if (!inner)
      return refuse(
        "missing-argument",
        "REPEAT needs an order after it on the same line, as in REPEAT BUILD INDUSTRY.",
      );
    const orders = ordersCalled(inner.keyword);
    if (orders.some(({ stands }) => stands)) return this.#file({ ...statement, ...inner }, orders, true);
    const guess = orders.length === 0 && likeliest(inner.keyword, REPEATABLE);
    if (guess)
      return refuse(
        "unknown-order",
        `${excerpt(inner.keyword)}: did you mean ${guess}?`,
        `REPEAT ${guess} ${inner.argument}`.trim(),
      );
    const advice = `REPEAT takes ${either(REPEATABLE)}. Routes, tactics and plans for parties stand without it.`;
    return refuse(
      "cannot-repeat",
      `${excerpt(inner.keyword)} cannot be repeated. ${advice}`,
      orders.length > 0 ? statement.argument : undefined,
    );
  }

  #file(statement: Statement, orders: readonly Order[], repeat = false): Refusal | null {
    const { keyword, argument } = statement;
    const isGeneral = orders.some(({ scope, claims }) => scope === "player" && (claims?.(argument) ?? true));
    const unit = isGeneral ? PLAYER_UNIT : this.#current;
    const needed = either(orders.flatMap(({ scope }) => (scope === "player" ? [] : scope.toUpperCase())));
    if (!unit) {
      const [only, second] = this.view.ships;
      const isAdvised = this.problems.some(({ code, fix }) => code === "no-unit" && fix !== undefined);
      const needsHeading = only && !second && orders[0]?.scope === "ship" && !isAdvised;
      const fix = needsHeading ? `SHIP ${only.number}\n${this.#written(statement)}` : undefined;
      return refuse("no-unit", `${keyword} needs a ${needed} line above it, to say whom it is for.`, fix);
    }
    if ("badLine" in unit)
      return refuse(
        "under-bad-unit",
        `${keyword} was not taken, because line ${unit.badLine} does not say whom it is for.`,
      );
    const order = orders.find(({ scope }) => scope === (unit.scope === "fleet" ? "ship" : unit.scope));
    if (!order)
      return refuse("wrong-unit", `${keyword} is not an order for a ${unit.scope}. Put it under a ${needed} line.`);
    if (statement.overrun && !order.block)
      return refuse("unexpected-words", "Something follows the closing quotation mark. Write one order a line.");
    this.#section(unit).statements.push({ order, line: statement.line, argument, body: statement.body, repeat });
    return null;
  }

  #unknown(statement: Statement): Refusal {
    const { keyword, argument, line } = statement;
    const guess = keyword === "PLEASE" ? null : likeliest(keyword, KEYWORDS);
    const current = this.#current && "scope" in this.#current ? this.#current : null;
    const heading = likelyHeading(statement, guess, this.view, current);
    if (heading) {
      // What follows may be meant for another unit, and must not go to the one before.
      this.#current = { badLine: line };
      const advice = heading.fix ? `did you mean ${heading.fix}?` : "a unit's orders start with a line such as SHIP 1.";
      return refuse("unknown-order", `${excerpt(this.#written(statement))}: ${advice}`, heading.fix);
    }
    if (guess)
      return refuse(
        "unknown-order",
        `${excerpt(keyword)}: did you mean ${guess}?`,
        this.#written(statement).replace(/^\P{L}*\p{L}+[\])]*/u, guess),
      );
    const stance = /^(ATTACK|DEFEND|EVADE)$/.test(keyword) && argument === "";
    if (stance) return refuse("unknown-order", `${keyword}: did you mean STANCE ${keyword}?`, `STANCE ${keyword}`);
    const advice = "A comment starts with a semicolon, and words for the moderator go between SPECIAL and END SPECIAL.";
    return refuse("unknown-order", `"${excerpt(this.#written(statement))}" is not an order. ${advice}`);
  }

  #afterEnd(statement: Statement): Refusal | null {
    if (!looksLikeOrder(statement)) return null;
    const endLine = this.#endLine;
    if (endLine && !this.problems.some(({ line }) => line === endLine)) {
      this.problems.push({
        line: endLine,
        code: "early-end",
        message: "END comes before the last order. It belongs once, at the very end.",
        fix: "",
      });
    }
    return refuse("after-end", `${statement.keyword} was not read, because it comes after END.`);
  }

  #unclosed({ keyword, line, lastLine }: Statement): Refusal {
    const code = "unclosed-block";
    const message = `${keyword} is never closed by END ${keyword}, so its text was not delivered.`;
    const offset = this.text.slice(line, lastLine).findIndex((text) => looksLikeOrder(parseLine(text)));
    if (offset < 0) return { code, message, fix: `${this.text[lastLine - 1]}\nEND ${keyword}`, fixLine: lastLine };
    const first = line + offset + 1;
    // A unit's line may be among those swallowed.
    this.#current = { badLine: line };
    const lost = `It swallowed the ${first === lastLine ? `order on line ${first}` : `orders from line ${first} to line ${lastLine}`}.`;
    return { code, message: `${message} ${lost}`, fix: `END ${keyword}\n${this.text[first - 1]}`, fixLine: first };
  }

  #written({ line }: Statement): string {
    return plainLine(this.text[line - 1] ?? "");
  }

  #section(unit: UnitId): Section {
    const section = this.sections.get(unitKey(unit)) ?? { unit, statements: [] };
    this.sections.set(unitKey(unit), section);
    return section;
  }
}

/** The same orders without messages, notices, special actions and comments. */
export const withoutFreeText = (text: readonly string[]): string[] =>
  [...statementsOf(text)]
    .filter(({ body, keyword }) => body.length === 0 && KEYWORDS.includes(keyword))
    .map(({ keyword, argument }) => `${keyword} ${argument}`.trim());

/** Anything longer is a sentence. */
const MOST_WORDS = 5;

/**
 * Whether a line that is no order may be a ship's or colony's heading: it has a word like SHIP, or
 * another unit's number or name. `guess` is the keyword that its first word is most like.
 */
function likelyHeading(
  { keyword, argument }: OrderLine,
  guess: string | null,
  view: View,
  current: UnitId | null,
): { fix?: string } | null {
  const words: string[] = `${keyword} ${argument}`.slice(0, 200).match(/\p{L}+|\d+/gu) ?? [];
  const number = words.find((word) => /^\d{1,3}$/.test(word));
  const isSlipForOrder = guess !== null && !unitWords.includes(guess);
  // "COLONIE 1" is as like COLONISE as COLONY, but only a heading takes a number.
  const [word] = words.slice(0, isSlipForOrder ? 1 : 2).flatMap((candidate) => likeliest(candidate, unitWords) ?? []);
  if (word && (number || !isSlipForOrder) && (words.length <= MOST_WORDS || guess === word))
    return number ? { fix: `${word} ${number}` } : {};
  if (isSlipForOrder || words.length > MOST_WORDS) return null;

  const others = [
    ...view.ships.filter((ship) => current?.scope !== "ship" || current.number !== ship.number),
    ...view.colonies.filter((colony) => current?.scope !== "colony" || current.number !== colony.number),
  ];
  const line = fold(words.join(" "));
  return others.some((unit) => unit.number === Number(number) || line.includes(fold(unit.name) || "\n")) ? {} : null;
}
