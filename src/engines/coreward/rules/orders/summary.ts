import type { OrderCheck, UnitSummary } from "../../../../kit/orders/check.ts";
import { type Budget, budgetOf } from "../rehearsal/budget.ts";
import { garrisonWarnings } from "../rehearsal/garrisons.ts";
import { raidWarnings } from "../rehearsal/raids.ts";
import { rehearse, setbackTo } from "../rehearsal/rehearsal.ts";
import { DESIGN_POINTS, pointsOf } from "../species/design.ts";
import type { UnitId } from "../units.ts";
import type { View } from "../view.ts";
import { type GoodOrder, type Order, PLAYER_UNIT, unitKey } from "./declaration.ts";
import { designWords } from "./kinds/design.ts";
import { NOTICE, SPECIAL } from "./kinds/diplomacy.ts";
import { groupByUnit, linesOf, type Reading, readOrders } from "./reader.ts";

interface Checked extends OrderCheck {
  /** Null where no credits come or go. */
  budget: Budget | null;
}

export function unitLabel({ ships, colonies }: Pick<View, "ships" | "colonies">, { scope, number }: UnitId): string {
  if (scope === "player") return "General orders";
  if (scope === "fleet") return `Fleet ${number}`;
  if (scope === "all ships" || scope === "all colonies") return `A${scope.slice(1)}`;
  const unit = (scope === "ship" ? ships : colonies).find((candidate) => candidate.number === number);
  return `${scope === "ship" ? "Ship" : "Colony"} ${number}${unit ? `, ${unit.name}` : ""}`;
}

export function checkOrders(text: readonly string[], view: View, onFile: readonly string[] = []): Checked {
  const reading = readOrders(text, view, onFile);
  if (!reading.problems.some(({ code }) => code === "repeated-order")) return summarise(reading, view, onFile);
  // A second spelling of an order is found out only once it has taken its credits. The run reads the orders without it.
  const { units, checked } = readOrders([], view, reading.orders);
  return summarise({ ...reading, units, checked }, view, onFile);
}

/** The orders on file, with how they differ from those that were. */
export const compareOrders = (onFile: readonly string[], view: View, earlier: readonly string[]): Checked =>
  summarise(readOrders([], view, onFile), view, earlier);

type InWords = (order: GoodOrder) => UnitSummary["orders"][number];

function summarise(reading: Reading, view: View, earlier: readonly string[]): Checked {
  const { orders, problems, usable, named, remarks = [], checked, design } = reading;
  const rehearsal = view.over ? null : rehearse(view, checked);
  const setbacks = new Map(rehearsal?.orders.map((result) => [result.order, setbackTo(result)]));
  const inWords: InWords = (order) => {
    const { text, meaning, body } = order;
    const setback = setbacks.get(order);
    return { text, meaning: setback ? `${meaning} ${setback}` : meaning, body };
  };
  const unitsBefore = earlier.length > 0 ? readOrders([], view, earlier).units : [];
  const was = new Map(unitsBefore.map((group) => [unitKey(group.unit), group]));
  const now = new Map(reading.units.map((group) => [unitKey(group.unit), group]));
  const units = groupByUnit([...now.values(), ...was.values()].flatMap((group) => group.orders)).map(
    ({ unit }): UnitSummary => {
      const [after, before] = [now.get(unitKey(unit)), was.get(unitKey(unit))];
      const label = unitLabel(view, unit);
      if (!after) return { label, change: "cancelled", orders: [] };
      const change = !before
        ? "new"
        : linesOf(after).join("\n") === linesOf(before).join("\n")
          ? "unchanged"
          : "replaced";
      return { label, change, orders: after.orders.map(inWords) };
    },
  );
  const textsOf = (kind: Order): string[] =>
    (now.get(unitKey(PLAYER_UNIT))?.orders ?? [])
      .filter(({ order }) => order === kind)
      .map(({ body }) => body.join("\n"));
  const busy = new Set(checked.flatMap(({ deeds }) => deeds.map(({ unit }) => unitKey(unit))));
  const dangers = rehearsal ? [...garrisonWarnings(view, rehearsal), ...raidWarnings(view, rehearsal)] : [];
  const warnings = [...remarks, ...dangers];
  const owned: UnitId[] = [
    ...view.ships.filter((ship) => ship.class !== "fortress").map(({ number }) => ({ scope: "ship" as const, number })),
    ...view.colonies.map(({ number }) => ({ scope: "colony" as const, number })),
  ];
  return {
    orders,
    problems,
    usable,
    named,
    units,
    standing: standingIn(checked, view, inWords),
    idle: (view.over ? [] : owned).filter((unit) => !busy.has(unitKey(unit))).map((unit) => unitLabel(view, unit)),
    budget: rehearsal && budgetOf(view, rehearsal, problems, (unit) => unitLabel(view, unit)),
    ...(warnings.length > 0 && { warnings }),
    design:
      design && `${design.name} costs ${pointsOf(design)} of your ${DESIGN_POINTS} points. ${designWords(design)}`,
    specialActions: textsOf(SPECIAL),
    notices: textsOf(NOTICE),
  };
}

/** What the ships of a fleet all have is told once. */
function standingIn(checked: readonly GoodOrder[], view: View, inWords: InWords): OrderCheck["standing"] {
  const fleets = new Map(view.ships.map(({ number, fleet }) => [number, fleet]));
  const told = new Map<string, GoodOrder>();
  for (const order of checked.filter(({ standing }) => standing)) {
    const fleet = order.unit.scope === "ship" ? fleets.get(order.unit.number) : null;
    const key = `${fleet ? `fleet ${fleet}` : unitKey(order.unit)} ${order.text}`;
    const first = told.get(key);
    told.set(key, first && fleet ? { ...first, unit: { scope: "fleet", number: fleet } } : order);
  }
  return groupByUnit([...told.values()]).map(({ unit, orders }) => ({
    label: unitLabel(view, unit),
    orders: orders.map(inWords),
  }));
}
