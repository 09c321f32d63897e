import type { Question } from "./choices.ts";

/** An order, as far as plain words need to know it. */
export interface Phrased {
  /** As it is declared: fixed words in capitals, alternatives between strokes, and what may be left out in brackets. */
  syntax: string;
  /** The headings that it may go under. */
  under: readonly string[];
  aliases?: readonly string[];
}

export interface PhrasedUnit {
  /** More than one for such a name as "both ships". */
  headings: readonly string[];
  /** The word for its kind, where its heading does not begin with that. */
  kind?: string;
  /** Its name, and whatever else can only mean it. */
  names: readonly string[];
}

/** Other ways to say things, in the phrases of `patterns.ts`. */
export interface Wording {
  /** For a keyword, or the start of an order, as in `"AIM HUNT": "hunt, go hunting"`. */
  verbs?: Record<string, string>;
  /** For a fixed word, or for a noun by its kind and standard form, as in `"credits #": "# cr"`. */
  synonyms?: Record<string, string>;
  /** For words that may go before an order, as REPEAT does. */
  prefixes?: Record<string, string>;
  /** Words that add nothing, by the keyword or start of an order that they go with. Those under "" go with any. */
  padding?: Record<string, string>;
  /** Words that are a verb only straight before a kind of noun, as in `SURVEY: { star: "scout" }`. */
  transitives?: Record<string, Record<string, string>>;
  /** The prefix that "keep" means, in "keep preaching". */
  keeping?: string;
  /** The order that ends others, its verbs, and the keywords that it can end. */
  ending?: { keyword: string; verbs: string; orders: readonly string[] };
  /** Those whom a line may speak to, as "Pilot, go to Kelmar" does. */
  addressees?: string;
}

/** What one player's plain words can be about. */
export interface Phrasebook {
  orders: readonly Phrased[];
  units: readonly PhrasedUnit[];
  /** One that is the same object each time is indexed only once. */
  wordings: readonly Wording[];
  /** For a word of the syntaxes such as "star": what may be written there, and its standard form. Any other takes a number. */
  nouns?: Record<string, Iterable<readonly [written: string, standard: string]>>;
  /** Words other than the syntaxes' own in which a slip is put right. None may be close to another word. */
  oftenMisspelt?: readonly string[];
  /** Orders that a number and what it counts are enough for, as in "3 factories". */
  counted?: readonly string[];
  /** Orders that end in the player's own words, which are all that follows their verb. */
  spoken?: readonly string[];
  /** The block that "Tell Ash: ..." opens, and the kind of noun that it is sent to. */
  message?: { keyword: string; to: string };
  questions?: readonly Question[];
  /** Orders that what they take is enough for, as in "cold, thin air". */
  bare?: readonly string[];
  /** Orders that a slip would make too dear. Plain words for them are answered with the standard form. */
  grave?: readonly string[];
  /** Whether a grave order is safe to take from this line after all. */
  isSafe?(order: string, line: string): boolean;
  /** A line that may bring a new unit into being. */
  begetting?: RegExp;
  /** Kinds of noun that are names, and so show what a line is about. */
  proper?: readonly string[];
  /** The kind of noun that answers a question. */
  answer?: string;
  /** Nouns that the orders themselves bring in, as a design does the name of its class. */
  coined?(lines: readonly string[]): Phrasebook["nouns"];
  /** The standard form of a line that is known by its shape, and not word by word. */
  idiom?(line: string): string | null;
  /** A line with its turns of phrase put in words that can be read one by one. */
  respelt?(line: string): string;
  /**
   * The orders of one reading of a line, as its words taken together mean them. Null if they cannot mean that. `under`
   * is the keyword of the heading above it, if there is one.
   */
  revised?(orders: readonly string[], line: string, under: string): string[] | null;
  /** Why these orders of one line would not do what their sequence says. */
  objection?(orders: readonly string[], line: string): string | null;
}

export interface Slot {
  /** Fixed words in capitals, and kinds of noun. */
  takes: string[];
  isOptional: boolean;
  isList: boolean;
  /** Written before its value, as AT is. */
  lead: string;
}

export interface Shape {
  keyword: string;
  under: readonly string[];
  slots: Slot[];
  /** It ends in a name, which is the player's own words. */
  takesName: boolean;
  needsName: boolean;
}

export function shapeOf({ syntax, under }: Phrased): Shape {
  const [keyword = "", ...parts] = syntax.match(/\[[^\]]*\]|\S+/g) ?? [];
  const slots = parts
    .filter((part) => !part.includes('"'))
    .map((part): Slot => {
      const [, lead = "", takes = ""] = /^\[?(?:([A-Z]+) )?([^\]]*)\]?$/.exec(part) ?? [];
      const alternatives = takes.replace(/ ?\.\.\./, "").split("|");
      return { takes: alternatives, isOptional: part.startsWith("["), isList: takes.includes("..."), lead };
    });
  return { keyword, under, slots, takesName: syntax.includes('"'), needsName: syntax.includes(' "') };
}

export const isFixed = (word: string): boolean => word === word.toUpperCase();
