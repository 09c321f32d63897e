import type { Engine } from "./engine.ts";
import { addProse, checkProse, PROSE } from "./orders/prose.ts";
import type { Manuscript, StateRecord, TurnDocument } from "./steps.ts";

// The kit's front door: how an engine is defined, and what it may use of the parts below.

export { groupBy, sumOf } from "../base/batches.ts";
export { TurnsheetError, UsageError } from "../base/errors.ts";
export { type Line, table } from "../base/lines.ts";
export { shippedText } from "../base/package.ts";
export type { Paper } from "../base/settings.ts";
export { count, oneLine, printable, shorten } from "../base/text.ts";
export type { Option, SheetBox, UnitChoices } from "../paper/layout.ts";
export { apart, type Drawing, HEXAGON_RISE, honeycomb, type Point, pathThrough, tenth } from "../press/drawing.ts";
export { fontFacesFor } from "../press/fonts.ts";
export { House } from "../press/house.ts";
export { dataAddress } from "../press/house-files.ts";
export { markdownAsText } from "../press/markdown.ts";
export { drawnOrNone, type Style } from "../press/omissions.ts";
export { cssString, type Picture, styleInliner } from "../press/pages.ts";
export { svgToPng } from "../press/picture.ts";
export {
  asWritten,
  capital,
  firstOf,
  inWords,
  listOf,
  ordinal,
  several,
  times,
  withArticle,
  wrap,
} from "../press/words.ts";

/** Without a renderer of its own, a report is the `pages` of its document in the house style. */
export type EngineDefinition<Own extends TurnDocument, Stored extends StateRecord> = Pick<
  Engine<Own, Stored>,
  "id" | "title" | "rulesVersion" | "play"
> &
  Partial<Omit<Engine<Own, Stored>, "can">> & { can?: Partial<Engine["can"]> } & (
    | Pick<Engine<Own, Stored>, "renderer">
    | { pages(document: Own): Manuscript["pages"] }
  );

/** Fills in all that an engine leaves out. Its orders are then prose, which a person or its own `play` reads. */
export function defineEngine<Own extends TurnDocument, Stored extends StateRecord>(
  own: EngineDefinition<Own, Stored>,
): Engine<Own, Stored> {
  const pagesOf = (document: Own) => ("pages" in own ? own.pages(document) : []);
  return {
    options: {},
    records: { upgrades: [], index: () => ({}) },
    grammar: PROSE,
    merge: (text, _last, onFile) => addProse(text, onFile),
    check: checkProse,
    template: ({ turn }) => [`TURN ${turn + 1}`, ""],
    renderer: async () => (await import("./written-report.ts")).rendererOfPages(pagesOf),
    sheet: { boxes: [{ name: "Your orders", help: "with a dark pen", lines: 3, most: 28 }] },
    words: { position: "Player", withoutOrders: "the turn is run without you" },
    redact: (document) => document,
    sameResults: (before, after) => JSON.stringify(before) === JSON.stringify(after),
    ...own,
    can: { rolling: true, replay: true, lateJoin: true, files: false, written: false, ...own.can },
  };
}
