import type { View } from "../view.ts";
import { EXPEDITION_ORDERS, ORDERS } from "./catalogue.ts";
import { PLAYER_UNIT, type Scope, type UnitId } from "./declaration.ts";
import { SPECIAL } from "./kinds/diplomacy.ts";
import { TACTIC_ORDERS } from "./kinds/tactics.ts";
import { linesOf, type Reading, readOrders } from "./reader.ts";
import { unitKey } from "./sections.ts";

export interface UnitSummary {
  label: string;
  /** How the text that was read changed this unit's orders. */
  change: "new" | "replaced" | "cancelled" | "unchanged";
  orders: { text: string; meaning: string; body: string[] }[];
}

/** A reading as plain data, for those who know nothing of ships. */
export interface OrderCheck extends Omit<Reading, "units"> {
  /** Every unit that has or had orders. */
  units: UnitSummary[];
  /** Ships and colonies with none. */
  idle: string[];
  specialActions: string[];
}

export function unitLabel({ ships, colonies }: Pick<View, "ships" | "colonies">, { scope, number }: UnitId): string {
  if (scope === "player") return "General orders";
  const unit = (scope === "ship" ? ships : colonies).find((candidate) => candidate.number === number);
  return `${scope === "ship" ? "Ship" : "Colony"} ${number}${unit ? `, ${unit.name}` : ""}`;
}

export const checkOrders = (text: readonly string[], view: View, onFile: readonly string[] = []): OrderCheck =>
  summarise(readOrders(text, view, onFile), view, onFile);

/** The orders on file, with how they differ from those that were. */
export const compareOrders = (onFile: readonly string[], view: View, earlier: readonly string[]): OrderCheck =>
  summarise(readOrders([], view, onFile), view, earlier);

function summarise(reading: Reading, view: View, earlier: readonly string[]): OrderCheck {
  const before = readOrders([], view, earlier);
  const owned: UnitId[] = [
    ...view.ships.map(({ number }) => ({ scope: "ship" as const, number })),
    ...view.colonies.map(({ number }) => ({ scope: "colony" as const, number })),
  ];
  const ordersOf = ({ units }: Reading, unit: UnitId) => units.find((group) => unitKey(group.unit) === unitKey(unit));

  const units = [...owned, PLAYER_UNIT].flatMap((unit): UnitSummary[] => {
    const [now, was] = [ordersOf(reading, unit), ordersOf(before, unit)];
    const label = unitLabel(view, unit);
    if (!now) return was ? [{ label, change: "cancelled", orders: [] }] : [];
    const change = !was ? "new" : linesOf(now).join("\n") === linesOf(was).join("\n") ? "unchanged" : "replaced";
    return [{ label, change, orders: now.orders.map(({ text, meaning, body }) => ({ text, meaning, body })) }];
  });
  const general = ordersOf(reading, PLAYER_UNIT)?.orders ?? [];
  return {
    ...reading,
    units,
    idle: owned.filter((unit) => !ordersOf(reading, unit)).map((unit) => unitLabel(view, unit)),
    specialActions: general.filter(({ order }) => order === SPECIAL).map(({ body }) => body.join("\n")),
  };
}

export interface OrderHelp {
  scope: Scope;
  topic: "tactics" | "expeditions" | null;
  syntax: string;
  help: string;
  example: string;
}

export const orderReference = (): OrderHelp[] =>
  ORDERS.map((order) => {
    const { scope, syntax, help, example } = order;
    const topic = TACTIC_ORDERS.includes(order) ? "tactics" : EXPEDITION_ORDERS.includes(order) ? "expeditions" : null;
    return { scope, topic, syntax, help, example };
  });
