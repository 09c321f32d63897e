import type { Phrasebook } from "../../../../kit/orders/plain/phrasebook.ts";
import { inPlainWords } from "../../../../kit/orders/plain/rewording.ts";
import { GAME_OVER, type Problem } from "../../../../kit/orders/problems.ts";
import { replaceOrders } from "../../../../kit/orders/replacing.ts";
import type { Design } from "../species/design.ts";
import type { UnitId } from "../units.ts";
import type { View } from "../view.ts";
import { byUnit, Checker, isDesign } from "./checking.ts";
import { type Candidate, type GoodOrder, unitKey } from "./declaration.ts";
import { VOCABULARY } from "./grammar.ts";
import { phrasebookFor } from "./phrasebook.ts";
import { type Section, sectionKey, UnitSorter } from "./sections.ts";

interface UnitOrders {
  unit: UnitId;
  orders: GoodOrder[];
}

export interface Reading {
  /** Everything on file once the text is taken: ships, fleets, colonies, then the player's own orders. */
  units: UnitOrders[];
  /** The same as order text, a line a string. */
  orders: string[];
  /** The same with the standing orders, in the order in which they were checked. */
  checked: GoodOrder[];
  /** The species that they design, if they do. */
  design: Design | null;
  problems: Problem[];
  /** What the receipt says of words that were passed over. */
  remarks?: string[];
  /** False when the text holds no usable order, and so changes nothing. */
  usable: boolean;
  /** The units that the text has orders for, such as "ship 1". */
  named: string[];
}

/** Filing one submission and writing its receipt ask for the same few readings several times. */
let recent: { view: View | null; readings: Map<string, Reading>; phrasebook?: Phrasebook } = {
  view: null,
  readings: new Map(),
};

/** The one reader of order text, for receipts and for the run alike. */
export function readOrders(text: readonly string[], view: View, onFile: readonly string[] = []): Reading {
  if (recent.view !== view) recent = { view, readings: new Map() };
  if (recent.readings.size > 8) recent.readings.clear();
  const phrasebook = (): Phrasebook => {
    recent.phrasebook ??= phrasebookFor(view);
    return recent.phrasebook;
  };
  const key = JSON.stringify([text, onFile]);
  const reading =
    recent.readings.get(key) ??
    inPlainWords(text, VOCABULARY, phrasebook, (standard) => readAfresh(standard, view, onFile));
  recent.readings.set(key, reading);
  return reading;
}

function readAfresh(text: readonly string[], view: View, onFile: readonly string[]): Reading {
  if (view.over)
    return { units: [], orders: [], checked: [], design: null, problems: [GAME_OVER], usable: false, named: [] };
  const sent = new UnitSorter(text, view).sort();
  const earlier = new UnitSorter(onFile, view).sort(Number.POSITIVE_INFINITY);
  const { final, ...verdict } = replaceOrders(sent, earlier, (kept, replacing) => {
    const candidates = [...candidatesIn(kept, "on-file"), ...candidatesIn(replacing, "sent")];
    const { problems, checked, forecast } = new Checker(candidates, view);
    const heeded = candidates
      .filter(({ from, good }) => from === "sent" && good)
      .map(({ unit, order }) => sectionKey(unit, order));
    return { candidates, problems, checked, forecast, heeded };
  });
  const { checked, forecast } = final;
  const units = groupByUnit(final.candidates.flatMap(({ good }) => good ?? []));
  return {
    units,
    orders: units.flatMap(linesOf),
    checked,
    design: checked.some(({ order }) => isDesign(order)) ? forecast.design : null,
    ...verdict,
  };
}

/** General orders are paid for as they were written, whichever section each is in. */
function candidatesIn(sections: Iterable<Section>, from: Candidate["from"]): Candidate[] {
  const all = [...sections].flatMap(({ unit, statements }) =>
    statements.map((statement) => ({ unit, ...statement, from })),
  );
  const general = all.filter(({ unit }) => unit.scope === "player").sort((a, b) => a.line - b.line);
  return all.map((candidate) => (candidate.unit.scope === "player" && general.shift()) || candidate);
}

export function groupByUnit(orders: readonly GoodOrder[]): UnitOrders[] {
  const units = new Map<string, UnitOrders>();
  for (const order of orders) {
    const group = units.get(unitKey(order.unit)) ?? { unit: order.unit, orders: [] };
    group.orders.push(order);
    units.set(unitKey(order.unit), group);
  }
  return [...units.values()].sort(byUnit);
}

export function linesOf({ unit, orders }: UnitOrders): string[] {
  const heading = unit.scope === "player" ? [] : [unitKey(unit).toUpperCase()];
  return [
    ...heading,
    ...orders.flatMap(({ order, text, body }) => (order.block ? [text, ...body, `END ${order.keyword}`] : [text])),
  ];
}

/** The orders on file once this text is taken. */
export const ordersAfter = (text: readonly string[], view: View, onFile: readonly string[]): string[] =>
  readOrders(text, view, onFile).orders;

export const designIn = (onFile: readonly string[], view: View): Design | null => readOrders([], view, onFile).design;
