import { KEEPING } from "./english.ts";
import { ANY_NUMBER, endsOf, openingsOf, type Pattern, patternsIn, stemsOf } from "./patterns.ts";
import type { Wording } from "./phrasebook.ts";
import type { Meaning } from "./pieces.ts";
import { isNumber } from "./tokens.ts";

export interface Match {
  to: number;
  meaning: Meaning;
}

/** Phrases by the stems that they can begin with. */
export class Dictionary {
  /** Of every word in any phrase. */
  readonly stems = new Set<string>();
  readonly #entries = new Map<string, { pattern: Pattern; meaning: Meaning }[]>();

  constructor({ verbs, synonyms, prefixes, padding, transitives, keeping, ending, addressees }: Wording = {}) {
    const each = <Value>(table: Record<string, Value> = {}) =>
      Object.entries(table).map(([key, value]) => [key.split(" "), value] as const);
    for (const [[keyword = "", ...values], phrases] of each(verbs))
      this.add(phrases, { kind: "verb", keyword, values });
    for (const [[of = "", ...value], phrases] of each(synonyms))
      this.add(phrases, { kind: "value", of, value: value.join(" ") || of });
    for (const [[word = ""], phrases] of each(prefixes)) this.add(`${word}, ${phrases}`, { kind: "prefix", word });
    for (const [[keyword = "", ...values], phrases] of each(padding))
      this.add(phrases, { kind: "padding", keyword, values, isSlight: keyword !== "" });
    for (const [[keyword = ""], byNoun] of each(transitives))
      for (const [[to = ""], phrases] of each(byNoun))
        this.add(phrases, { kind: "bound", to, meaning: { kind: "verb", keyword, values: [] } });
    if (keeping) this.add(KEEPING, { kind: "bound", to: "-ing", meaning: { kind: "prefix", word: keeping } });
    if (ending) this.add(ending.verbs, { kind: "ending", ...ending });
    if (addressees) this.add(addressees, { kind: "address" });
  }

  add(phrases: string, meaning: Meaning): this {
    for (const pattern of patternsIn(phrases)) {
      for (const stem of stemsOf(pattern)) this.stems.add(stem);
      for (const opening of new Set(openingsOf(pattern))) {
        const entries = this.#entries.get(opening) ?? [];
        entries.push({ pattern, meaning });
        this.#entries.set(opening, entries);
      }
    }
    return this;
  }

  matchesAt(stems: readonly string[], from: number): Match[] {
    const first = stems[from] ?? "";
    const entries = [first, ...(isNumber(first) ? [ANY_NUMBER] : [])].flatMap((key) => this.#entries.get(key) ?? []);
    return entries.flatMap(({ pattern, meaning }) =>
      endsOf(pattern, stems, from).flatMap((to): Match[] => {
        if (to === from) return [];
        const isMeasure = meaning.kind === "value" && meaning.value === ANY_NUMBER;
        return [
          { to, meaning: isMeasure ? { ...meaning, value: stems.slice(from, to).find(isNumber) ?? "" } : meaning },
        ];
      }),
    );
  }
}

const indexed = new WeakMap<Wording, Dictionary>();

export function dictionaryOf(wording: Wording): Dictionary {
  const dictionary = indexed.get(wording) ?? new Dictionary(wording);
  indexed.set(wording, dictionary);
  return dictionary;
}
