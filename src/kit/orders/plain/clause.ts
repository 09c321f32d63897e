import { isGerund } from "./context.ts";
import type { Lexicon } from "./lexicon.ts";
import { isFixed, type Shape, type Slot } from "./phrasebook.ts";
import { COSTS, has, isIdle, type Meaning, type Piece } from "./pieces.ts";

/** One order, as a run of words can be read. */
export interface Clause {
  shape: Shape;
  /** Of the units that the words name. */
  headings: readonly string[];
  /** In standard form. */
  text: string;
  /** It has no word for what to do, and so takes that of the clause before. */
  isVerbless: boolean;
  /** It begins with how many. */
  isCounted: boolean;
  /** Its verb ends in -ing. */
  isGerund: boolean;
  remarks: readonly string[];
  /** The token after its last. */
  to: number;
  cost: number;
}

interface Draft {
  hasVerb: boolean;
  /** Words other than the slightest have been passed over. */
  isChatty: boolean;
  /** A comma or "and" has come since it had its verb and a value. A verb after that begins another order. */
  hasPaused: boolean;
  /** One has come since it had its verb. */
  hasComma: boolean;
  isCounted: boolean;
  isGerund: boolean;
  /** Its last word was "to" or "for", after which a number is a total or a price, and not how many more. */
  isAtGoal: boolean;
  /** Those since its last word that mattered, which cost nothing unless another follows. Null before the first. */
  commas: number | null;
  headings: readonly string[];
  prefix: string;
  name: string;
  /** By slot. */
  values: string[][];
  /** The values that its padding goes with. */
  implied: string[];
  remarks: string[];
}

/** The cheapest of each, by its JSON. */
type Drafts = Map<string, { draft: Draft; cost: number }>;

/** More ways than this to read a few words are no order. */
const MOST_DRAFTS = 48;

function filling(draft: Draft, shape: Shape, value: string, fits: (slot: Slot) => boolean): Draft[] {
  const open = shape.slots.findIndex((slot, index) => {
    const values = draft.values[index] ?? [];
    return fits(slot) && (values.length === 0 || values.includes(value) || slot.isList);
  });
  const values = draft.values[open];
  if (!values) return [];
  if (values.includes(value)) return [draft];
  const isCount = /^\d+$/.test(value) || shape.slots[open]?.takes.includes("number");
  const isCounted = draft.isCounted || Boolean(isCount && draft.values.flat().length === 0);
  return [{ ...draft, isCounted, values: draft.values.with(open, [...values, value]) }];
}

/** What a draft can become by this meaning of its next piece. */
function taking(draft: Draft, meaning: Meaning, shape: Shape, { book }: Lexicon): Draft[] {
  switch (meaning.kind) {
    case "pause":
      return [{ ...draft, hasComma: draft.hasVerb, hasPaused: draft.hasVerb && draft.values.flat().length > 0 }];
    case "padding": {
      if (meaning.keyword !== "" && meaning.keyword !== shape.keyword) return [];
      const implied = [...new Set([...draft.implied, ...meaning.values])];
      return [{ ...draft, implied, isChatty: draft.isChatty || !meaning.isSlight }];
    }
    case "remark":
      return [{ ...draft, remarks: [...draft.remarks, meaning.text] }];
    case "prefix":
      return [{ ...draft, prefix: `${meaning.word} ` }];
    case "name":
    case "speech": {
      const isSpoken = book.spoken?.includes(shape.keyword) ?? false;
      const isFit = shape.takesName && draft.hasVerb && draft.name === "" && isSpoken === (meaning.kind === "speech");
      return isFit ? [{ ...draft, name: meaning.text }] : [];
    }
    case "unit": {
      const isOther = draft.headings.length > 0 && draft.headings.join() !== meaning.headings.join();
      return shape.under.includes(meaning.word) && !isOther ? [{ ...draft, headings: meaning.headings }] : [];
    }
    case "value": {
      // "2 factories and 2 more factories" is two orders.
      const isAgain =
        draft.hasPaused && book.counted?.includes(shape.keyword) && draft.values.flat().includes(meaning.value);
      if (isAgain || (meaning.of === "number" && draft.isAtGoal)) return [];
      const isCount = (kind: string): boolean =>
        meaning.of === "number" && /^\d/.test(meaning.value) && !isFixed(kind) && !book.nouns?.[kind];
      return filling(draft, shape, meaning.value, ({ takes }) =>
        takes.some((kind) => kind === meaning.of || isCount(kind)),
      );
    }
    case "verb":
      return meaning.keyword !== shape.keyword || draft.hasPaused
        ? []
        : meaning.values.reduce<Draft[]>(
            (drafts, value) =>
              drafts.flatMap((one) =>
                filling(one, shape, value, ({ takes }) =>
                  shape.slots.some((slot) => slot.takes.includes(value)) ? takes.includes(value) : true,
                ),
              ),
            [{ ...draft, hasVerb: true }],
          );
    default:
      return [];
  }
}

function after(draft: Draft, piece: Piece, shape: Shape, lexicon: Lexicon): Draft[] {
  const taken = (...kinds: Meaning["kind"][]): Draft[] =>
    piece.meanings.flatMap((meaning) => (kinds.includes(meaning.kind) ? taking(draft, meaning, shape, lexicon) : []));
  // A phrase such as "spend 160" gives the verb and a value at once.
  const isVerbToo = piece.to - piece.from > 1 && taken("verb").length > 0;
  // In "Tern escort Petrel", the ship before the verb is the one that does it.
  const [units, values] = [taken("unit"), taken("value").map((one) => ({ ...one, hasVerb: one.hasVerb || isVerbToo }))];
  const isEither = units.length > 0 && values.length > 0;
  const telling = [
    ...(isEither ? (draft.hasVerb ? values : units) : [...units, ...values]),
    ...(isVerbToo && values.length > 0 ? [] : taken("verb")),
    ...taken("prefix", "name", "speech"),
  ];
  // A word that has a part in this order is not passed over as a small one. Nor is the verb of the next order, as in
  // "land, then go to Selba".
  const isNextVerb =
    draft.hasComma && has(piece, "verb") && piece.word !== "to" && !shape.slots.some(({ isList }) => isList);
  const isOwn = piece.meanings.some((one) => one.kind === "padding" && one.keyword === shape.keyword);
  return (telling.length > 0 || isNextVerb ? telling : taken("padding", "pause", "remark")).map((next) => ({
    ...next,
    isGerund: next.isGerund || isGerund(piece),
    isAtGoal: /^(to|for)$/.test(piece.word) && piece.to === piece.from + 1 && !isOwn,
    commas: isIdle(piece) ? (draft.commas !== null && has(piece, "pause") ? draft.commas + 1 : draft.commas) : 0,
  }));
}

function clauseOf(draft: Draft, shape: Shape, to: number, cost: number): Clause | null {
  const { hasVerb, isChatty, isCounted, isGerund, headings, prefix, name, values, implied, remarks } = draft;
  if (shape.slots.some(({ isOptional }, index) => !isOptional && values[index]?.length === 0)) return null;
  if (!hasVerb && (isChatty || values.flat().length === 0)) return null;
  if ((shape.needsName && name === "") || implied.some((value) => !values.flat().includes(value))) return null;
  const parts = shape.slots.map(({ lead }, index) => (values[index]?.length ? [lead, ...values[index]] : []));
  const text = prefix + [shape.keyword, ...parts.flat(), name && `"${name}"`].filter(Boolean).join(" ");
  return { shape, headings, text, isVerbless: !hasVerb, isGerund, isCounted, remarks, to, cost: cost + COSTS.order };
}

/** Every way in which pieces from this token on make one such order. `piecesAt` has those that begin at each token. */
export function clausesFrom(
  start: number,
  piecesAt: ReadonlyMap<number, Piece[]>,
  shape: Shape,
  lexicon: Lexicon,
): Clause[] {
  const blank: Draft = {
    hasVerb: false,
    isChatty: false,
    hasPaused: false,
    hasComma: false,
    isCounted: false,
    isGerund: false,
    isAtGoal: false,
    commas: null,
    headings: [],
    prefix: "",
    name: "",
    values: shape.slots.map(() => []),
    implied: [],
    remarks: [],
  };
  const draftsAt: Drafts[] = [];
  draftsAt[start] = new Map([["", { draft: blank, cost: 0 }]]);
  const clauses: Clause[] = [];
  for (let at = start; at < draftsAt.length; at++) {
    if ((draftsAt[at]?.size ?? 0) > MOST_DRAFTS) return [];
    for (const { draft, cost: before } of draftsAt[at]?.values() ?? []) {
      const clause = clauseOf(draft, shape, at, before);
      if (clause) clauses.push(clause);
      for (const piece of piecesAt.get(at) ?? []) {
        const cost = before + piece.cost + (isIdle(piece) ? 0 : COSTS.comma * (draft.commas ?? 0));
        for (const next of after(draft, piece, shape, lexicon)) {
          const key = JSON.stringify(next);
          const drafts: Drafts = draftsAt[piece.to] ?? new Map();
          if (cost < (drafts.get(key)?.cost ?? Number.POSITIVE_INFINITY)) drafts.set(key, { draft: next, cost });
          draftsAt[piece.to] = drafts;
        }
      }
    }
  }
  return clauses;
}
