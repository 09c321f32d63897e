import { wholeNumber } from "../orders/line.ts";
import { type Refusal, refusal } from "../orders/problems.ts";
import { either, excerpt, likeliest } from "../orders/spelling.ts";

const MOST_LISTED = 12;

/** Ends a check at the first word that will not do, so that a designer need not test each. */
export class BadWord extends Error {
  readonly refusal: Refusal;

  constructor(refused: Refusal) {
    super(refused.message);
    this.refusal = refused;
  }
}

/**
 * What follows an order's keyword, to be taken a word at a time. A word that will not do refuses the order, and so does
 * one that is left over. `what` names the word for the player, as in "a direction".
 */
export class Words {
  readonly #order: { keyword: string; example: string };
  readonly #argument: string;
  readonly #left: RegExpExecArray[];
  readonly #taken: string[] = [];

  constructor(order: { keyword: string; example: string }, argument: string) {
    this.#order = order;
    this.#argument = argument;
    this.#left = [...argument.matchAll(/[^ ,]+/g)];
  }

  /** In capitals, without taking it. */
  get next(): string | undefined {
    return this.#left[0]?.[0].toUpperCase();
  }

  /** What has been taken, in its standard spelling. */
  get standard(): string {
    return this.#taken.join(" ");
  }

  number(what: string, least: number, most: number): number {
    const read = (word: string): number | null => {
      const number = wholeNumber(word);
      return number !== null && number >= least && number <= most ? number : null;
    };
    return this.take(`${what} from ${least} to ${most}`, read);
  }

  oneOf<Choice extends string>(what: string, choices: readonly Choice[]): Choice {
    const listed = choices.length > 0 && choices.length <= MOST_LISTED ? `${what} (${either(choices)})` : what;
    const word = this.#expect(listed);
    const choice = choices.find((one) => one.toUpperCase() === word);
    if (choice === undefined) throw this.#wrong(listed, likeliest(word, choices));
    this.#accept(word);
    return choice;
  }

  /** A word of the game's own kind. `read` gets it in capitals, and answers null if it will not do. */
  take<Value>(what: string, read: (word: string) => Value | null): Value {
    const word = this.#expect(what);
    const value = read(word);
    if (value === null) throw this.#wrong(what, null);
    this.#accept(word);
    return value;
  }

  /** Takes this word if it comes next. */
  has(word: string): boolean {
    const isNext = this.next === word;
    if (isNext) this.#accept(word);
    return isNext;
  }

  /** Passes over small words that mean nothing here, such as TO. */
  skip(...small: string[]): void {
    while (small.includes(this.next ?? "")) this.#left.shift();
  }

  /** All that is left, as it was written: a name, say. */
  rest(what: string): string {
    this.#expect(what);
    const text = this.#argument.slice(this.#left.splice(0)[0]?.index);
    this.#taken.push(text);
    return text;
  }

  #expect(what: string): string {
    const { keyword, example } = this.#order;
    if (this.next !== undefined) return this.next;
    throw new BadWord(refusal("missing-argument", `${keyword} needs ${what}, as in ${example.split("\n")[0]}.`));
  }

  #accept(word: string): void {
    this.#left.shift();
    this.#taken.push(word);
  }

  #wrong(what: string, guess: string | null): BadWord {
    const [{ keyword }, [word = "", ...after]] = [this.#order, this.#left.map(([text]) => text)];
    const message = `${keyword} needs ${what}, not "${excerpt(word)}".${guess ? ` Did you mean ${guess}?` : ""}`;
    const fix = guess ? [keyword, ...this.#taken, guess.toUpperCase(), ...after].join(" ") : undefined;
    return new BadWord(refusal("bad-argument", message, fix));
  }
}
