import type { Problem } from "../../../../kit/orders/problems.ts";
import type { Design } from "../species/design.ts";
import type { UnitId } from "../units.ts";
import type { View } from "../view.ts";
import { byUnit, Checker, isDesign } from "./checking.ts";
import { type Candidate, type GoodOrder, unitKey } from "./declaration.ts";
import { type Section, sortByUnit } from "./sections.ts";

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
  /** False when the text holds no usable order, and so changes nothing. */
  usable: boolean;
  /** The units that the text has orders for, such as "ship 1". */
  named: string[];
}

const GAME_OVER: Problem = {
  line: 1,
  code: "game-over",
  message: "The game is over for you, and takes no more orders.",
};

/** Filing one submission and writing its receipt ask for the same few readings several times. */
let recent: { view: View | null; readings: Map<string, Reading> } = { view: null, readings: new Map() };

/**
 * The one reader of order text, for receipts and for the run alike. The text replaces the orders
 * on file of each unit that it gives a good order to. A unit that it only names keeps its orders,
 * since the template names them all and a slip must cost only itself.
 */
export function readOrders(text: readonly string[], view: View, onFile: readonly string[] = []): Reading {
  if (recent.view !== view || recent.readings.size > 8) recent = { view, readings: new Map() };
  const key = JSON.stringify([text, onFile]);
  const reading = recent.readings.get(key) ?? readAfresh(text, view, onFile);
  recent.readings.set(key, reading);
  return reading;
}

function readAfresh(text: readonly string[], view: View, onFile: readonly string[]): Reading {
  if (view.over)
    return { units: [], orders: [], checked: [], design: null, problems: [GAME_OVER], usable: false, named: [] };
  const sent = sortByUnit(text, view);
  const earlier = sortByUnit(onFile, view, Number.POSITIVE_INFINITY).sections;
  const checkReplacing = (replaced: readonly Section[]) => {
    const keys = new Set(replaced.map(({ unit }) => unitKey(unit)));
    const kept =
      sent.replaceAll && keys.size > 0 ? [] : [...earlier.values()].filter(({ unit }) => !keys.has(unitKey(unit)));
    const candidates = [...candidatesIn(kept, "on-file"), ...candidatesIn(replaced, "sent")];
    return { candidates, checker: new Checker(candidates, view) };
  };

  const sections = [...sent.sections.values()];
  const first = checkReplacing(sections);
  const heeded = new Set(first.candidates.filter(({ from, good }) => from === "sent" && good).map(({ unit }) => unit));
  const ordered = sections.filter(({ unit }) => heeded.has(unit));
  const final = ordered.length === sections.length || earlier.size === 0 ? first : checkReplacing(ordered);
  const found = [...sent.problems, ...first.checker.problems, ...final.checker.problems];
  const problems = [...new Map(found.map((problem) => [`${problem.line} ${problem.message}`, problem])).values()];

  const { checked, forecast } = final.checker;
  const units = groupByUnit(final.candidates.flatMap(({ good }) => good ?? []));
  return {
    units,
    orders: units.flatMap(linesOf),
    checked,
    design: checked.some(({ order }) => isDesign(order)) ? forecast.design : null,
    problems: problems.sort((a, b) => a.line - b.line),
    usable: ordered.length > 0,
    named: sections.filter(({ statements }) => statements.length > 0).map(({ unit }) => unitKey(unit)),
  };
}

const candidatesIn = (sections: Iterable<Section>, from: Candidate["from"]): Candidate[] =>
  [...sections].flatMap(({ unit, statements }) => statements.map((statement) => ({ unit, ...statement, from })));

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
