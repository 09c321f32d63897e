import type { Problem } from "../../../../kit/orders/problems.ts";
import type { UnitId } from "../units.ts";
import type { View } from "../view.ts";
import type { Rehearsal } from "./rehearsal.ts";

/** The turn's credits, if nothing interferes. Trade, surveys and expeditions add to them. */
export interface Budget {
  credits: number;
  spending: { what: string; cost: number }[];
  left: number;
  /** What the worlds will earn, and the forces cost, once the orders are carried out. */
  income: number;
  upkeep: number;
  /** For ships that are scrapped, or taken by creditors, less instalments. A stored receipt may lack it. */
  proceeds?: { what: string; credits: number }[];
  /** What is wanted, in whole or in part, and cannot be paid for. */
  unaffordable: string[];
}

export function budgetOf(
  { credits }: View,
  { orders, events }: Rehearsal,
  problems: readonly Problem[],
  label: (unit: UnitId) => string,
): Budget | null {
  const costs = new Map<string, number>();
  for (const { order: good, cost } of orders) {
    const { order, argument } = good;
    const what = `${order.keyword} ${order.keyword === "BUILD" ? order.subject?.(argument) : ""}`.trim();
    if (cost !== 0) costs.set(what, (costs.get(what) ?? 0) + cost);
  }
  const unaffordable = [
    ...problems.filter(({ code }) => code === "cannot-afford").map(({ line, message }) => `Line ${line}: ${message}`),
    ...orders.flatMap(({ order: { unit, text, shortfall, waits } }) => {
      const lacking = waits?.code === "cannot-afford" ? text : shortfall;
      return lacking ? `${label(unit)}: ${lacking}` : [];
    }),
  ];
  let [income, upkeep] = [0, 0];
  const proceeds: NonNullable<Budget["proceeds"]> = [];
  for (const event of events) {
    if (event.type === "colony-produced") income += event.credits;
    else if (event.type === "upkeep-paid") upkeep += event.cost;
    else if (event.type === "instalment-paid")
      proceeds.push({ what: "An instalment of what you owe", credits: -event.cost });
    else if (event.type === "ship-seized")
      proceeds.push({ what: `Creditors take ship ${event.ship.number}`, credits: event.credits });
    else if (event.type === "ship-scrapped" && event.credits > 0)
      proceeds.push({ what: `Ship ${event.ship.number} is scrapped`, credits: event.credits });
  }
  if (costs.size + unaffordable.length + proceeds.length + income + upkeep === 0) return null;
  const spending = [...costs].map(([what, cost]) => ({ what, cost }));
  const left = spending.reduce((rest, { cost }) => rest - cost, credits);
  return { credits, spending, left, income, upkeep, proceeds, unaffordable };
}
