import { TurnsheetError } from "../../base/errors.ts";
import { capital } from "../../press/words.ts";
import type { Vocabulary } from "../orders/vocabulary.ts";
import { type OrderDeclaration, type OrderDeclarations, refuse, type Unit } from "./declaration.ts";

export interface Kind<View> extends OrderDeclaration<View> {
  keyword: string;
  /** The headings that it may go under. */
  under: readonly string[];
  /** The reader's own, of which the turn hears nothing. */
  isBuiltIn: boolean;
}

/** What a later mail replaces as a whole: a unit's orders, the player's own, or their notice. */
export interface Section {
  key: string;
  label: string;
  /** Empty, and with 0 for its number, unless it is a unit. */
  word: string;
  number: number;
  name: string;
  about: string;
  alias?: string;
}

export const GENERAL: Section = { key: "player 0", label: "General orders", word: "", number: 0, name: "", about: "" };
export const GAZETTE: Section = { ...GENERAL, key: "notice", label: "For the gazette" };

export const headingOf = ({ word, number }: Section): string => word && `${word} ${number}`;

const STRUCTURE_WORDS = ["TURN", "REPLACE", "FINAL", "END", "ORDERS"];
/** The office finds a mail's parts by these. */
const OFFICE_WORDS = ["CHECK", "REQUEST", "ACCOUNT", "SIGNUP", "FORGOT", "HELP", "RULES"];

const NOTICE: OrderDeclaration<unknown> = {
  syntax: "NOTICE ... END NOTICE",
  help: "Offers the lines between to the gazette, which every player reads.",
  example: "NOTICE\nGood luck to all.\nEND NOTICE",
  isText: true,
  check: () => ({ meaning: "Offer this to the gazette.", details: null }),
};

/** A heading alone leaves a unit's orders on file, so there must be a word that takes them back. */
const HOLD: OrderDeclaration<unknown> = {
  syntax: "HOLD",
  help: "Under a heading, takes back the orders that you sent for it earlier.",
  example: "HOLD",
  check: (_words, { earlier }) =>
    earlier.length > 0
      ? refuse("HOLD means no orders, but this has others.")
      : { meaning: "No orders.", details: null },
};

/** A game's orders, with those that every game has. */
export class Catalogue<View> {
  readonly kinds: readonly Kind<View>[];
  readonly vocabulary: Vocabulary;
  readonly hints: (view: View) => readonly string[];
  readonly #units: Record<string, (view: View) => readonly Unit[]>;
  readonly #byWord = new Map<string, Kind<View>>();

  constructor({ orders, units = {}, hints = () => [] }: OrderDeclarations<View, Record<string, unknown>>) {
    const unitWords = Object.keys(units);
    const builtIn = [
      ...(unitWords.length > 0 && !orders.HOLD ? [{ ...HOLD, keyword: "HOLD", under: unitWords }] : []),
      { ...NOTICE, keyword: "NOTICE", under: [] },
    ];
    this.hints = hints;
    this.#units = units;
    this.kinds = [
      ...Object.entries(orders).map(([keyword, order]) => ({
        ...order,
        keyword,
        under: order.unit ? [order.unit] : [],
        isBuiltIn: false,
      })),
      ...builtIn.map((kind) => ({ ...kind, isBuiltIn: true })),
    ];
    requireSound(this.kinds, unitWords);
    for (const kind of this.kinds) for (const word of wordsFor(kind)) this.#byWord.set(word, kind);
    this.vocabulary = {
      unitWords,
      keywords: [...unitWords, ...this.kinds.map(({ keyword }) => keyword), ...STRUCTURE_WORDS],
      blocks: new Map(this.kinds.filter(({ isText }) => isText).map((kind) => [kind.keyword, blockFor(kind)])),
      namesOrder: (word) => this.#byWord.has(word),
      isOrder: ({ keyword }) => this.#byWord.has(keyword),
    };
  }

  called = (word: string): Kind<View> | undefined => this.#byWord.get(word);

  unitsIn(view: View): Section[] {
    return Object.entries(this.#units).flatMap(([word, unitsOf]) =>
      unitsOf(view).map(({ number, name, about = "", alias }) => {
        const key = `${word.toLowerCase()} ${number}`;
        return { key, label: `${capital(key)}, ${name}`, word, number, name, about, alias };
      }),
    );
  }
}

const wordsFor = <View>({ keyword, aliases = [] }: Kind<View>): string[] => [keyword, ...aliases];

function blockFor<View>({ keyword, syntax }: Kind<View>) {
  const inline = syntax.startsWith(`${keyword} ...`);
  return {
    inline,
    opens: ({ argument, shouted }: { argument: string; shouted: boolean }) => (inline ? argument === "" : shouted),
  };
}

function requireSound<View>(kinds: readonly Kind<View>[], unitWords: readonly string[]): void {
  const fault = (message: string) => new TurnsheetError("bad-engine", message);
  const words = [...STRUCTURE_WORDS, ...OFFICE_WORDS, ...unitWords, ...kinds.flatMap(wordsFor)];
  for (const [index, word] of words.entries()) {
    if (!/^\p{Lu}+$/u.test(word)) throw fault(`"${word}" cannot be a keyword, which is one word in capital letters.`);
    if (words.indexOf(word) < index) throw fault(`${word} cannot be a keyword, since it has a meaning already.`);
  }
  for (const kind of kinds) {
    const missing = (["syntax", "help", "example", "check"] as const).find((field) => !kind[field]);
    if (missing) throw fault(`The order ${kind.keyword} has no "${missing}".`);
    if (kind.unit && !unitWords.includes(kind.unit))
      throw fault(`The order ${kind.keyword} goes under ${kind.unit}, which is not among the game's "units".`);
    if (kind.isText && kind.aliases) throw fault(`The order ${kind.keyword} is free text, and so can have no aliases.`);
  }
}
