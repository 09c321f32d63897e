import { isGerund } from "./context.ts";
import type { Lexicon, Shape, Slot } from "./phrasebook.ts";
import { isFixed } from "./phrasebook.ts";
import type { Meaning, Piece } from "./pieces.ts";

/** One order, as a run of words can be read. */
export interface Clause {
  shape: Shape;
  /** Of the unit that the words name, if they do. */
  heading: string | null;
  /** In standard form. */
  text: string;
  /** It has no word for what to do, and so takes that of the clause before. */
  isVerbless: boolean;
  /** It begins with how many. */
  isCounted: boolean;
  /** Its verb ends in -ing. */
  isGerund: boolean;
}

interface Draft {
  hasVerb: boolean;
  /** Words other than the slightest have been passed over. */
  isChatty: boolean;
  /** Since it had its verb and something for it to take. A verb after that begins another order. */
  hasPaused: boolean;
  /** Since it had its verb. */
  hasComma: boolean;
  heading: string | null;
  prefix: string;
  /** By slot. */
  values: string[][];
}

/** More ways than this to read a few words are no order. */
const MOST_DRAFTS = 24;

function filling(draft: Draft, shape: Shape, value: string, fits: (slot: Slot) => boolean): Draft[] {
  const open = shape.slots.findIndex((slot, index) => {
    const values = draft.values[index] ?? [];
    return fits(slot) && (values.length === 0 || values.includes(value) || slot.isList);
  });
  const values = draft.values[open];
  if (!values) return [];
  return values.includes(value) ? [draft] : [{ ...draft, values: draft.values.with(open, [...values, value]) }];
}

/** What a draft can become by this meaning of its next piece. */
function taking(draft: Draft, meaning: Meaning, shape: Shape, { book }: Lexicon): Draft[] {
  switch (meaning.kind) {
    case "pause":
      return [{ ...draft, hasComma: draft.hasVerb, hasPaused: draft.hasVerb && draft.values.flat().length > 0 }];
    case "padding":
      return meaning.keyword === "" || meaning.keyword === shape.keyword
        ? [{ ...draft, isChatty: draft.isChatty || !meaning.isSlight }]
        : [];
    case "ending":
    case "bound":
      return [];
    case "prefix":
      return [{ ...draft, prefix: `${meaning.word} ` }];
    case "unit": {
      const isFit = shape.under.includes(meaning.word);
      return isFit && (draft.heading ?? meaning.heading) === meaning.heading
        ? [{ ...draft, heading: meaning.heading }]
        : [];
    }
    case "value": {
      const isCount = (kind: string): boolean => meaning.of === "number" && !isFixed(kind) && !book.nouns?.[kind];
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
  }
}

const isNumber = (meaning: Meaning): boolean => meaning.kind === "value" && meaning.of === "number";

/** "To 15" is a total and "for 80" a price, where the order wants how many more, unless it has that word for its own. */
const isGoal = (before: Piece | undefined, { keyword }: Shape): boolean =>
  (before?.word === "to" || before?.word === "for") &&
  !before.meanings.some((meaning) => meaning.kind === "padding" && meaning.keyword === keyword);

/** Every way in which all these pieces make one such order. `name` is what follows them, for one that takes a name. */
export function clausesIn(pieces: readonly Piece[], shape: Shape, lexicon: Lexicon, name?: string): Clause[] {
  let drafts: Draft[] = [
    {
      hasVerb: false,
      isChatty: false,
      hasPaused: false,
      hasComma: false,
      heading: null,
      prefix: "",
      values: shape.slots.map(() => []),
    },
  ];
  const hasList = shape.slots.some(({ isList }) => isList);
  for (const [index, piece] of pieces.entries()) {
    const meanings = piece.meanings.filter((meaning) => !isNumber(meaning) || !isGoal(pieces[index - 1], shape));
    const isVerb = meanings.some(({ kind }) => kind === "verb");
    const next = drafts.flatMap((draft) => {
      // A word that has a part in this order is not passed over as a small one.
      const telling = meanings.filter(({ kind }) => kind !== "padding" && kind !== "pause");
      const taken = telling.flatMap((meaning) => taking(draft, meaning, shape, lexicon));
      // Nor is the verb of the next order, as in "land, then go to Selba".
      if (draft.hasComma && !hasList && isVerb) return taken;
      return taken.length > 0 ? taken : meanings.flatMap((meaning) => taking(draft, meaning, shape, lexicon));
    });
    drafts = [...new Map(next.map((draft) => [JSON.stringify(draft), draft])).values()];
    if (drafts.length === 0 || drafts.length > MOST_DRAFTS) return [];
  }
  return drafts.flatMap(({ hasVerb, isChatty, heading, prefix, values }) => {
    if (shape.slots.some(({ isOptional }, index) => !isOptional && values[index]?.length === 0)) return [];
    if (!hasVerb && (isChatty || values.flat().length === 0)) return [];
    const parts = shape.slots.map(({ lead }, index) => (values[index]?.length ? [lead, ...values[index]] : []));
    const words = [shape.keyword, ...parts.flat(), name && `"${name}"`].filter(Boolean);
    const first = pieces.find(({ meanings }) => meanings.some(({ kind }) => kind === "value"));
    return {
      shape,
      heading,
      text: prefix + words.join(" "),
      isVerbless: !hasVerb,
      isGerund: pieces.some(isGerund),
      isCounted: first?.meanings.some(isNumber) ?? false,
    };
  });
}
