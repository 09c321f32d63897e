import { groupBy } from "../../table.ts";
import { inContext } from "./context.ts";
import { Dictionary, dictionaryOf, type Match } from "./dictionary.ts";
import { BARS, DOUBTS, ENGLISH, isNegation, PAUSES, SLIGHT_WORDS } from "./english.ts";
import { isFixed, type Phrasebook, type Shape, shapeOf } from "./phrasebook.ts";
import { COSTS, has, IDLE, type Meaning, type Piece } from "./pieces.ts";
import { meantBy } from "./slips.ts";
import { isNumber, PAUSE, stemOf, type Token, tokensOf } from "./tokens.ts";

const LONGEST_NAME = 8;

/** It means nothing to any order but one, and so must not hide its words from the others. */
const isOwnPhrase = ({ from, to, meanings }: Piece): boolean =>
  to - from > 1 && meanings.every((meaning) => meaning.kind === "padding" && meaning.keyword !== "");

let english: Dictionary | undefined;

/** A phrasebook, ready to look words up in. */
export class Lexicon {
  readonly book: Phrasebook;
  readonly shapes: readonly Shape[];
  /** Words of the language go by their stems, and names as they are spelt. */
  readonly #dictionaries: Dictionary[];
  readonly #names = new Map<string, Meaning[]>();
  readonly #wordsOfNames = new Set<string>();

  constructor(book: Phrasebook, lines: readonly string[] = []) {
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
    for (const [of, all] of [...Object.entries(book.nouns ?? {}), ...Object.entries(book.coined?.(lines) ?? {})])
      for (const [written, value] of all) this.#name(written, { kind: "value", of, value });
  }

  /** By the longest phrases that it knows. A piece that it does not know has no meanings. */
  piecesOf(line: string | readonly Token[]): Piece[] {
    const [tokens, pieces]: [readonly Token[], Piece[]] = [typeof line === "string" ? tokensOf(line) : line, []];
    for (let from = 0; from < tokens.length; from = pieces.at(-1)?.to ?? tokens.length) {
      const [longest] = this.#piecesAt(tokens, from)
        .filter((piece) => !isOwnPhrase(piece))
        .sort((a, b) => b.to - a.to);
      pieces.push(longest ?? { ...(tokens[from] as Token), from, to: from + 1, meanings: [], cost: 0 });
    }
    return inContext(pieces);
  }

  /** The other phrases that begin within these pieces. */
  otherPieces(tokens: readonly Token[], pieces: readonly Piece[]): Piece[] {
    // "Stop the survey" must never be read as a survey.
    const isWhole = (piece: Piece): boolean =>
      has(piece, "bar") || this.#piecesAt(tokens, piece.from).some((one) => has(one, "ending") && one.to < piece.to);
    return pieces
      .filter((piece) => !isWhole(piece))
      .flatMap(({ from, to }) =>
        tokens
          .slice(from, to)
          .flatMap((_, offset) => this.#piecesAt(tokens, from + offset))
          .filter((one) => one.from > from || one.to !== to),
      )
      .map((piece) => ({
        ...piece,
        cost: isOwnPhrase(piece) ? COSTS.ownWord * (piece.to - piece.from) : COSTS.shorterPhrase,
      }));
  }

  /** With each unknown word put right that can be a slip or an abbreviation for only one that matters. */
  withoutSlips(tokens: readonly Token[]): Token[] {
    const isKnown = (word: string): boolean =>
      !/^[a-z]+$/.test(word) ||
      DOUBTS.has(word) ||
      isNegation(word) ||
      this.#wordsOfNames.has(word) ||
      this.#dictionaries.some(({ stems }) => stems.has(stemOf(word)));
    if (tokens.every(({ word }) => isKnown(word))) return [...tokens];
    // A slip in a player's name must not send anything to another.
    const isSafe = (meaning: Meaning): boolean => meaning.kind !== "value" || meaning.of !== this.book.message?.to;
    const names = [...this.#names].flatMap(([name, all]) => (/^[a-z]+$/.test(name) && all.every(isSafe) ? name : []));
    const declared = this.book.orders.flatMap(({ syntax, aliases = [] }) => [syntax, ...aliases]).join(" ");
    const words = [...(declared.match(/[A-Z]+/g) ?? []), ...(this.book.oftenMisspelt ?? [])].map((word) =>
      word.toLowerCase(),
    );
    return tokens.map((token) =>
      isKnown(token.word) ? token : { ...token, word: meantBy(token.word, words, names) ?? token.word },
    );
  }

  #piecesAt(tokens: readonly Token[], from: number): Piece[] {
    const words = tokens.map(({ word }) => word);
    const stems = words.map(stemOf);
    const matches: Match[] = this.#dictionaries.flatMap((dictionary) => dictionary.matchesAt(stems, from));
    for (let to = from + 1; to <= Math.min(words.length, from + LONGEST_NAME); to++) {
      const phrase = words.slice(from, to).join(" ");
      const named = this.#names.get(phrase) ?? this.#names.get(phrase.replace(/'s$/, "")) ?? [];
      // A keyword beats a unit's name.
      const isKeyword = this.shapes.some(({ keyword }) => keyword === phrase.toUpperCase());
      for (const meaning of named) if (!isKeyword || meaning.kind !== "unit") matches.push({ to, meaning });
      if (isNumber(phrase)) matches.push({ to, meaning: { kind: "value", of: "number", value: phrase } });
    }
    return [...groupBy(matches, ({ to }) => to)].map(([to, same]) => {
      const meanings = same.map(({ meaning }) => meaning);
      const bars = meanings.filter(({ kind }) => kind === "bar");
      const end = tokens[to - 1]?.end ?? 0;
      return { ...(tokens[from] as Token), from, to, end, meanings: bars.length > 0 ? bars : meanings, cost: 0 };
    });
  }

  #name(name: string, meaning: Meaning): void {
    const words = tokensOf(name).map(({ word }) => word);
    for (const word of words) this.#wordsOfNames.add(word);
    this.#names.set(words.join(" "), [...(this.#names.get(words.join(" ")) ?? []), meaning]);
  }
}
