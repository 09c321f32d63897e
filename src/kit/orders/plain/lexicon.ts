import { longestOf } from "./cutting.ts";
import { Dictionary, dictionaryOf, type Match } from "./dictionary.ts";
import { BARS, DOUBTS, ENGLISH, isNegation, PAUSES, SLIGHT_WORDS } from "./english.ts";
import { isFixed, type Phrasebook, type Shape, shapeOf } from "./phrasebook.ts";
import { IDLE, type Meaning, type Piece } from "./pieces.ts";
import type { Spellings } from "./slips.ts";
import { meantBy } from "./slips.ts";
import { isNumber, PAUSE, stemOf, type Token, tokensOf, wordsIn } from "./tokens.ts";

const owner = (word: string): string => (word.endsWith("'s") ? word.slice(0, -2) : word);

let english: Dictionary | undefined;

/** A phrasebook, ready to look words up in. */
export class Lexicon {
  readonly book: Phrasebook;
  readonly shapes: readonly Shape[];
  /** Words of the language go by their stems, and names as they are spelt. */
  readonly #dictionaries: Dictionary[];
  readonly #names = new Map<string, Meaning[]>();
  readonly #wordsOfNames = new Set<string>();
  #spellings: Spellings | undefined;

  constructor(book: Phrasebook, coined: Phrasebook["nouns"] = {}) {
    this.book = book;
    this.shapes = book.orders.map(shapeOf);
    english ??= new Dictionary(ENGLISH)
      .add(SLIGHT_WORDS, IDLE)
      .add(PAUSES, { kind: "pause" })
      .add(BARS, { kind: "bar" });
    const declared = new Dictionary();
    for (const [index, { keyword, slots }] of this.shapes.entries()) {
      declared.add([keyword, ...(book.orders[index]?.aliases ?? [])].join(), { kind: "verb", keyword, values: [] });
      for (const value of slots.flatMap(({ takes }) => takes).filter(isFixed))
        declared.add(value, { kind: "value", of: value, value });
    }
    this.#dictionaries = [english, declared, ...book.wordings.map(dictionaryOf)];
    this.#name(PAUSE, { kind: "pause" });
    for (const { headings, names, kind: word = headings[0]?.split(" ")[0] ?? "" } of book.units)
      for (const name of [...(headings.length === 1 ? headings : []), ...names])
        this.#name(name, { kind: "unit", headings, word });
    for (const [of, all] of [...Object.entries(book.nouns ?? {}), ...Object.entries(coined)])
      for (const [written, value] of all) this.#name(written, { kind: "value", of, value });
  }

  /** By the longest phrases that it knows. A piece that it does not know has no meanings. */
  piecesOf(line: string): Piece[] {
    return longestOf(this.phrasesIn(tokensOf(line)));
  }

  /** For each token, the phrases that begin with it, the longest first. The last is the token alone. */
  phrasesIn(tokens: readonly Token[]): Piece[][] {
    const words = tokens.map(({ word }) => word);
    const stems = words.map(stemOf);
    return tokens.map((token, from) => {
      const matches = [
        ...this.#dictionaries.flatMap((one) => one.matchesAt(stems, from)),
        ...this.#namesAt(words, from),
      ];
      const ends = [...new Set([from + 1, ...matches.map(({ to }) => to)])].sort((a, b) => b - a);
      return ends.map((to) => {
        const meanings = matches.flatMap((match) => (match.to === to ? match.meaning : []));
        const bars = meanings.filter(({ kind }) => kind === "bar");
        return {
          from,
          to,
          meanings: bars.length > 0 ? bars : meanings,
          cost: 0,
          ...token,
          end: tokens[to - 1]?.end ?? 0,
        };
      });
    });
  }

  /** With each unknown word put right that can be a slip or an abbreviation for only one that matters. */
  withoutSlips(tokens: readonly Token[]): Token[] {
    const isKnown = (word: string): boolean =>
      !/^[a-z]+$/.test(word) ||
      DOUBTS.has(word) ||
      isNegation(word) ||
      this.#wordsOfNames.has(word) ||
      this.#dictionaries.some(({ stems }) => stems.has(stemOf(word)));
    return tokens.map((token) => {
      if (isKnown(token.word)) return token;
      this.#spellings ??= this.#spellingsThatMatter();
      return { ...token, word: meantBy(token.word, this.#spellings) ?? token.word };
    });
  }

  #spellingsThatMatter(): Spellings {
    const { orders, message, oftenMisspelt = [] } = this.book;
    // A slip in a player's name must not send anything to another.
    const isSafe = (meaning: Meaning): boolean => meaning.kind !== "value" || meaning.of !== message?.to;
    const declared = orders.flatMap(
      ({ syntax, aliases = [] }) => [syntax, ...aliases].join(" ").match(/[A-Z]+/g) ?? [],
    );
    return {
      words: [...new Set([...declared, ...oftenMisspelt].map((word) => word.toLowerCase()))],
      names: [...this.#names].flatMap(([name, all]) => (/^[a-z]+$/.test(name) && all.every(isSafe) ? name : [])),
    };
  }

  #namesAt(words: readonly string[], from: number): Match[] {
    const first = words[from] ?? "";
    const matches: Match[] = [];
    if (isNumber(first)) matches.push({ to: from + 1, meaning: { kind: "value", of: "number", value: first } });
    for (let to = from + 1; to <= words.length && this.#wordsOfNames.has(owner(words[to - 1] ?? "")); to++) {
      const phrase = words.slice(from, to).join(" ");
      for (const meaning of this.#names.get(phrase) ?? this.#names.get(owner(phrase)) ?? []) {
        // A keyword beats a unit's name.
        const isKeyword =
          meaning.kind === "unit" && this.shapes.some(({ keyword }) => keyword === phrase.toUpperCase());
        if (!isKeyword) matches.push({ to, meaning });
      }
    }
    return matches;
  }

  #name(name: string, meaning: Meaning): void {
    const words = wordsIn(name);
    for (const word of words) this.#wordsOfNames.add(word).add(owner(word));
    this.#names.set(words.join(" "), [...(this.#names.get(words.join(" ")) ?? []), meaning]);
  }
}

const made = new WeakMap<Phrasebook, Lexicon>();

/** A desk checks the orders of one position at every keystroke. */
export function lexiconFor(book: Phrasebook, lines: readonly string[]): Lexicon {
  const coined = book.coined?.(lines) ?? {};
  if (Object.values(coined).some((nouns) => [...nouns].length > 0)) return new Lexicon(book, coined);
  const lexicon = made.get(book) ?? new Lexicon(book);
  made.set(book, lexicon);
  return lexicon;
}
