import type { Problem } from "./problems.ts";

export interface UnitSummary {
  label: string;
  /** How the text that was read changed this unit's orders. */
  change: "new" | "added" | "replaced" | "cancelled" | "unchanged";
  orders: { text: string; meaning: string; body: string[] }[];
}

/** What a text makes of the orders on file, as a receipt tells it. */
export interface OrderCheck {
  /** Everything on file once the text is taken, a line a string. */
  orders: string[];
  problems: Problem[];
  /** False when the text holds no usable order, and so changes nothing. */
  usable: boolean;
  /** The units that the text has orders for. */
  named: string[];
  /** Every unit that has or had orders. */
  units: UnitSummary[];
  /** What stands from earlier turns, and is not overridden. */
  standing: Omit<UnitSummary, "change">[];
  /** The units with neither. */
  idle: string[];
  /** Of the orders as a whole. They count all the same. */
  warnings?: string[];
  /** The engine's own forecast, which its `forecast` puts into words. */
  budget: object | null;
  /** What was designed before the start, in words. */
  design: string | null;
  specialActions: string[];
  /** For the gazette. */
  notices: string[];
}
