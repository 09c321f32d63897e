import type { View } from "../view.ts";
import {
  type CheckedOrder,
  type Forecast,
  isRefusal,
  type Order,
  PHASES,
  type Refusal,
  refuse,
  type UnitId,
} from "./declaration.ts";
import { type Problem, problemAt } from "./problems.ts";
import { type Section, sortByUnit, unitKey } from "./sections.ts";
import type { Statement } from "./statements.ts";

export interface GoodOrder extends CheckedOrder {
  order: Order;
  unit: UnitId;
  /** Its first line, in standard form. */
  text: string;
  body: string[];
}

export interface UnitOrders {
  unit: UnitId;
  orders: GoodOrder[];
}

export interface Reading {
  /** Everything on file once the text is taken: ships, colonies, then the player's own orders. */
  units: UnitOrders[];
  /** The same as order text, a line a string. */
  orders: string[];
  problems: Problem[];
  /** False when the text holds no usable order, and so changes nothing. */
  usable: boolean;
  /** The units that the text has orders for, such as "ship 1". */
  named: string[];
}

interface Candidate {
  unit: UnitId;
  order: Order;
  statement: Statement;
  isNew: boolean;
  good?: GoodOrder;
}

/**
 * The one reader of order text, for receipts and for the run alike. The text replaces the orders
 * on file of each unit that it gives a good order to. A unit that it only names keeps its orders,
 * since the template names them all and a slip must cost only itself.
 */
export function readOrders(text: readonly string[], view: View, onFile: readonly string[] = []): Reading {
  const sent = sortByUnit(text, view);
  const earlier = sortByUnit(onFile, view, Number.POSITIVE_INFINITY).sections;
  const checkReplacing = (replaced: readonly Section[]) => {
    const keys = new Set(replaced.map(({ unit }) => unitKey(unit)));
    const kept =
      sent.replaceAll && keys.size > 0 ? [] : [...earlier.values()].filter(({ unit }) => !keys.has(unitKey(unit)));
    const candidates = [...candidatesIn(kept, false), ...candidatesIn(replaced, true)];
    return { candidates, problems: checkAll(candidates, view) };
  };

  const sections = [...sent.sections.values()];
  const first = checkReplacing(sections);
  const ordered = sections.filter(({ unit }) =>
    first.candidates.some((one) => one.isNew && one.good && one.unit === unit),
  );
  const final = ordered.length === sections.length || earlier.size === 0 ? first : checkReplacing(ordered);
  const found = [...sent.problems, ...first.problems, ...final.problems];
  const problems = [...new Map(found.map((problem) => [`${problem.line} ${problem.message}`, problem])).values()];

  const units = groupByUnit(final.candidates.flatMap(({ good }) => good ?? []));
  return {
    units,
    orders: units.flatMap(linesOf),
    problems: problems.sort((a, b) => a.line - b.line),
    usable: ordered.length > 0,
    named: sections.filter(({ statements }) => statements.length > 0).map(({ unit }) => unitKey(unit)),
  };
}

const candidatesIn = (sections: Iterable<Section>, isNew: boolean): Candidate[] =>
  [...sections].flatMap(({ unit, statements }) => statements.map((entry) => ({ unit, isNew, ...entry })));

const SCOPES = ["ship", "colony", "player"];
const byUnit = ({ unit: a }: { unit: UnitId }, { unit: b }: { unit: UnitId }): number =>
  SCOPES.indexOf(a.scope) - SCOPES.indexOf(b.scope) || a.number - b.number;

/** In the order of the run, so that each check sees what the earlier orders will have done. */
function checkAll(candidates: Candidate[], view: View): Problem[] {
  const ships = new Map(view.ships.map((ship) => [ship.number, { ...ship }]));
  const forecast: Forecast = {
    view,
    credits: view.credits,
    coins: view.coins,
    ships,
    jumping: new Map(),
    settled: new Set(),
    ransomed: new Set(),
    released: new Set(),
    redeemed: new Set(),
    refitting: new Set(),
  };
  const phase = ({ order }: Candidate): number => PHASES.indexOf(order.phase);
  const given = new Map<string, number>();
  const problems: Problem[] = [];

  for (const candidate of [...candidates].sort((a, b) => phase(a) - phase(b) || byUnit(a, b))) {
    const { unit, order, statement, isNew } = candidate;
    const repeated = (argument: string): Refusal | null => {
      const first = given.get(slotOf(candidate, argument));
      return first === undefined
        ? null
        : refuse("repeated-order", `Only one ${order.keyword} like this counts in a turn, and line ${first} has it.`);
    };
    const checked = repeated(statement.argument) ?? order.check(statement, unit.number, forecast);
    // Two spellings of one subject are known to be the same only in standard form.
    const result = isRefusal(checked) ? checked : (repeated(checked.argument) ?? checked);
    if (!isRefusal(result)) {
      for (const argument of [statement.argument, result.argument])
        given.set(slotOf(candidate, argument), statement.line);
      candidate.good = {
        ...result,
        order,
        unit,
        text: `${order.keyword} ${result.argument}`.trim(),
        body: statement.body,
      };
    } else if (isNew) {
      problems.push(problemAt(statement, result));
    } else {
      const message = `Your earlier ${order.keyword} for ${unitKey(unit)} no longer holds, and is withdrawn. ${result.message}`;
      problems.push({ line: 1, code: "earlier-order-withdrawn", message });
    }
  }
  return problems;
}

function slotOf({ unit, order, statement }: Candidate, argument: string): string {
  const which = {
    once: "",
    freely: statement.line,
    "for-each-subject": argument.toLowerCase().replace(/ \S+$/, ""),
  };
  return `${unitKey(unit)} ${order.keyword} ${which[order.repeats ?? "once"]}`;
}

function groupByUnit(orders: GoodOrder[]): UnitOrders[] {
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
