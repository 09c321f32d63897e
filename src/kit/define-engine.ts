import type { Engine } from "./engine.ts";
import { asItIs } from "./knowledge.ts";
import { addProse, checkProse, PROSE } from "./orders/prose.ts";
import type { Page } from "./pages/page.ts";
import type { StateRecord, TurnDocument } from "./steps.ts";

/** Without a renderer of its own, a report is the `pages` of its document in the house style. */
export type EngineDefinition<Own extends TurnDocument, Stored extends StateRecord> = Pick<
  Engine<Own, Stored>,
  "id" | "title" | "rulesVersion" | "play"
> &
  Partial<Omit<Engine<Own, Stored>, "can">> & { can?: Partial<Engine["can"]> } & (
    | Pick<Engine<Own, Stored>, "renderer">
    | { pages(document: Own): readonly Page[] }
  );

/** Fills in all that an engine leaves out. Its orders are then prose, which a person or its own `play` reads. */
export function defineEngine<Own extends TurnDocument, Stored extends StateRecord>(
  own: EngineDefinition<Own, Stored>,
): Engine<Own, Stored> {
  const pagesOf = (document: Own) => ("pages" in own ? own.pages(document) : []);
  return {
    options: {},
    records: { upgrades: [], index: () => ({}) },
    packing: { records: asItIs(), documents: asItIs() },
    grammar: PROSE,
    merge: (text, _last, onFile) => addProse(text, onFile),
    check: checkProse,
    template: ({ turn }) => [`TURN ${turn + 1}`, ""],
    renderer: async () =>
      (await import("./pages/report.ts")).rendererOfPages(pagesOf, own.grammar?.ownForm !== undefined),
    sheet: { boxes: [{ name: "Your orders", help: "with a dark pen", lines: 3, most: 28 }] },
    words: { position: "Player", withoutOrders: "the turn is run without you" },
    redact: (document) => document,
    sameResults: (before, after) => JSON.stringify(before) === JSON.stringify(after),
    ...own,
    can: { rolling: true, replay: true, lateJoin: true, files: false, written: false, ...own.can },
  };
}
