import type { Question } from "./choices.ts";
import { inContext } from "./context.ts";
import type { Meaning, Piece } from "./pieces.ts";
import type { Token } from "./tokens.ts";
import { PAUSE, stemOf, tokensOf } from "./tokens.ts";

/** An order, as far as plain words need to know it. */
export interface Phrased {
  /** As it is declared: fixed words in capitals, alternatives between strokes, and what may be left out in brackets. */
  syntax: string;
  /** The headings that it may go under. */
  under: readonly string[];
  aliases?: readonly string[];
}

export interface PhrasedUnit {
  heading: string;
  /** The word for its kind, where its heading does not begin with that. */
  kind?: string;
  /** Its name, and whatever else can only mean it. */
  names: readonly string[];
}

/** What one player's plain words can be about. */
export interface Phrasebook {
  orders: readonly Phrased[];
  units: readonly PhrasedUnit[];
  /** Other ways to say a keyword, or the start of an order, as in `"AIM HUNT": "hunt, go hunting"`. */
  verbs?: Record<string, string>;
  /** Other ways to say a fixed word. */
  synonyms?: Record<string, string>;
  /** For a word of the syntaxes such as "star": what may be written there, and its standard form. Any other takes a number. */
  nouns?: Record<string, Iterable<readonly [written: string, standard: string]>>;
  /** Words that may go before an order, as REPEAT does, with other ways to say them. */
  prefixes?: Record<string, string>;
  /** Words that add nothing, by the keyword that they go with. Those under "" go with any. */
  padding?: Record<string, string>;
  /** Orders that a number and what it counts are enough for, as in "3 factories". */
  counted?: readonly string[];
  /** Words that are a verb only straight before a kind of noun, as in `SURVEY: { star: "scout" }`. */
  transitives?: Record<string, Record<string, string>>;
  /** The prefix that "keep" means, in "keep preaching". */
  keeping?: string;
  /** The order that ends others, its verbs, and the keywords that it can end. */
  ending?: { keyword: string; verbs: string; orders: readonly string[] };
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
  /** Kinds of noun that are names, and so show what a line is about. */
  proper?: readonly string[];
  /** Nouns that the orders themselves bring in, as a design does the name of its class. */
  coined?(lines: readonly string[]): Phrasebook["nouns"];
  /** The standard form of a line that is known by its shape, and not word by word. */
  idiom?(line: string): string | null;
  /** A line with its turns of phrase put in words that can be read one by one. */
  respelt?(line: string): string;
  /** The orders of one reading of a line, as its words taken together mean them. Null if they cannot mean that. */
  revised?(orders: readonly string[], line: string): string[] | null;
  /** Why these orders of one line would not do what their sequence says. */
  objection?(orders: readonly string[]): string | null;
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
}

/** The only ones that an order without a verb may have. With more it is likelier a remark. */
const SLIGHT_WORDS = "the, a, an, please, pls, plz, for me, x, also, thanks, thx";
const SMALL_WORDS = `
  to, at, on, of, in, into, for, by, toward, towards, as, my, our, your, their, some, any,
  it, its, her, him, them, they, me, us, we, i, there, here, thank you, ok, okay, so, now, just,
  too, again, i think, back on, at home on, hi, hello, as well, first, this turn, this week, at once, right away, set, make, use, do, have, be, is, are, will, should, must,
  try, order, cheers, oh, well, right, thats, finally, lastly, switch, change, start, begin, want, need, go ahead, over, kindly, i'll, we'll, i'd like, we'd like, i want, we want, would like, let's, lets, could you, can you,
  would you, tell, this, these, that's`;
const PAUSES = "and, then, n, plus, after that, afterwards";
/** Made of small words, but they ask or remark. */
const QUESTIONS =
  "should i, should we, do i, do we, will i, will we, will it, is it, is there, are there, are we, have i, have we, i have, we have, they have, there is, there are, thanks for, thank you for, call me, call us";
const KEEPING = "keep, continue, go on, carry on";
const LONGEST_PHRASE = 10;

const listed = (phrases: string): string[] => phrases.split(",").map((phrase) => phrase.trim());
const wordsIn = (phrase: string): string[] => tokensOf(phrase).map(({ word }) => word);

function shapeOf({ syntax, under }: Phrased): Shape {
  const [keyword = "", ...parts] = syntax.match(/\[[^\]]*\]|\S+/g) ?? [];
  const slots = parts
    .filter((part) => !part.includes('"'))
    .map((part): Slot => {
      const [, lead = "", takes = ""] = /^\[?(?:([A-Z]+) )?([^\]]*)\]?$/.exec(part) ?? [];
      const alternatives = takes.replace(/ ?\.\.\./, "").split("|");
      return { takes: alternatives, isOptional: part.startsWith("["), isList: takes.includes("..."), lead };
    });
  return { keyword, under, slots, takesName: syntax.includes('"') };
}

export const isFixed = (word: string): boolean => word === word.toUpperCase();

/** A phrasebook, ready to look words up in. */
export class Lexicon {
  readonly book: Phrasebook;
  readonly shapes: readonly Shape[];
  /** Words of the language go by their stems, and names as they are spelt. */
  readonly #words = new Map<string, Meaning[]>();
  readonly #names = new Map<string, Meaning[]>();

  constructor(book: Phrasebook, lines: readonly string[] = []) {
    const { orders, units, verbs = {}, synonyms = {}, nouns = {}, prefixes = {}, padding = {} } = book;
    this.book = book;
    this.shapes = orders.map(shapeOf);
    for (const [index, { keyword, slots }] of this.shapes.entries()) {
      this.#know([keyword, ...(orders[index]?.aliases ?? [])], { kind: "verb", keyword, values: [] });
      for (const value of slots.flatMap(({ takes }) => takes).filter(isFixed))
        this.#know([value, ...listed(synonyms[value] ?? value)], { kind: "value", of: value, value });
    }
    for (const [start, phrases] of Object.entries(verbs)) {
      const [keyword = "", ...values] = start.split(" ");
      this.#know(listed(phrases), { kind: "verb", keyword, values });
    }
    for (const [word, phrases] of Object.entries(prefixes))
      this.#know([word, ...listed(phrases)], { kind: "prefix", word });
    for (const [keyword, byNoun] of Object.entries(book.transitives ?? {}))
      for (const [to, phrases] of Object.entries(byNoun))
        this.#know(listed(phrases), { kind: "bound", to, meaning: { kind: "verb", keyword, values: [] } });
    if (book.keeping)
      this.#know(listed(KEEPING), { kind: "bound", to: "-ing", meaning: { kind: "prefix", word: book.keeping } });
    if (book.ending) this.#know(listed(book.ending.verbs), { kind: "ending", ...book.ending });
    this.#know(listed(SMALL_WORDS), { kind: "padding", keyword: "", isSlight: false });
    for (const [keyword, phrases] of [["", SLIGHT_WORDS], ...Object.entries(padding)] as const)
      this.#know(listed(phrases), { kind: "padding", keyword, isSlight: true });
    this.#know([PAUSE, ...listed(PAUSES)], { kind: "pause" });
    for (const phrase of listed(QUESTIONS)) this.#words.set(wordsIn(phrase).map(stemOf).join(" "), []);
    for (const { heading, names, kind: word = heading.split(" ")[0] ?? "" } of units)
      for (const name of [heading, ...names]) this.#name(name, { kind: "unit", heading, word });
    for (const [of, all] of [...Object.entries(nouns), ...Object.entries(book.coined?.(lines) ?? {})])
      for (const [written, value] of all) this.#name(written, { kind: "value", of, value });
  }

  /** By the longest phrases that it knows. A piece that it does not know has no meanings. */
  piecesOf(line: string): Piece[] {
    const [tokens, pieces]: [Token[], Piece[]] = [tokensOf(line), []];
    for (let start = 0; start < tokens.length; ) {
      let length = Math.min(LONGEST_PHRASE, tokens.length - start);
      const meaningsOf = () => this.#meaningsOf(tokens.slice(start, start + length).map(({ word }) => word));
      while (length > 1 && !meaningsOf()) length--;
      pieces.push({ ...(tokens[start] as Token), meanings: meaningsOf() ?? [] });
      start += length;
    }
    return inContext(pieces);
  }

  #meaningsOf(words: readonly string[]): Meaning[] | undefined {
    const phrase = words.join(" ");
    const [common, named] = [this.#words.get(words.map(stemOf).join(" ")), this.#names.get(phrase)];
    const counts: Meaning[] = /^\d{1,6}$/.test(phrase) ? [{ kind: "value", of: "number", value: phrase }] : [];
    // A keyword beats a unit's name.
    const isKeyword = this.shapes.some(({ keyword }) => keyword === phrase.toUpperCase());
    const names = (named ?? []).filter(({ kind }) => !isKeyword || kind !== "unit");
    return common || named || counts.length > 0 ? [...(common ?? []), ...names, ...counts] : undefined;
  }

  #know(phrases: readonly string[], meaning: Meaning): void {
    for (const phrase of phrases) {
      const key = wordsIn(phrase).map(stemOf).join(" ");
      this.#words.set(key, [...(this.#words.get(key) ?? []), meaning]);
    }
  }

  #name(name: string, meaning: Meaning): void {
    const key = wordsIn(name).join(" ");
    this.#names.set(key, [...(this.#names.get(key) ?? []), meaning]);
  }
}
