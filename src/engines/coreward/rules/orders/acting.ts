import type { Failure } from "../events.ts";
import type { Hex } from "../galaxy/hex.ts";
import { keyOf } from "../records.ts";
import type { Run } from "../run.ts";
import type { Scope } from "../units.ts";
import type { View } from "../view.ts";
import { ordersCalled } from "./catalogue.ts";
import { type Deed, type GoodOrder, lineOf, type Order, type Phase, subjectOf } from "./declaration.ts";
import { amendStanding } from "./forecast.ts";
import { type Reading, readOrders } from "./reader.ts";

export interface ReadOrder extends Pick<GoodOrder, "text" | "deeds" | "standing"> {
  keyword: string;
  scope: Scope;
}

/** A player's orders once they have been read. It is JSON, and a run needs nothing else of their last report. */
export interface Acting {
  player: number;
  home: Hex;
  /** In the order in which they were checked. */
  phases: Partial<Record<Phase, ReadOrder[]>>;
}

export function actingOn({ player, home }: View, checked: readonly GoodOrder[]): Acting {
  const phases: Acting["phases"] = {};
  for (const { order, text, deeds, standing } of checked) {
    phases[order.phase] ??= [];
    phases[order.phase]?.push({ keyword: order.keyword, scope: order.scope, text, deeds, standing });
  }
  return { player, home, phases };
}

export interface OrdersRead {
  acting: Acting;
  /** On file, after each text in turn. */
  orders: string[];
}

/** A last reading with no problem is the same as one of the orders on file, and spares it. */
export function readSubmissions(view: View, texts: readonly (readonly string[])[]): OrdersRead {
  const last = texts.reduce<Reading | null>((before, text) => readOrders(text, view, before?.orders), null);
  const orders = last?.orders ?? [];
  const { checked } = last?.problems.length === 0 ? last : readOrders([], view, orders);
  return { acting: actingOn(view, checked), orders };
}

export function kindOf({ keyword, scope }: ReadOrder): Order {
  const order = ordersCalled(keyword).find((one) => one.scope === scope);
  if (!order) throw new Error(`There is no order ${keyword} for a ${scope}`);
  return order;
}

export function carryOut(run: Run, player: number, order: Order, deed: Deed): Failure | null {
  const { unit, repeats } = deed;
  if (repeats !== undefined && !(order.assault && run.drivenOff.has(keyOf("ship", player, unit.number)))) {
    const isSame = (line: string): boolean =>
      line.split(" ")[0] === order.keyword &&
      subjectOf(order, line.slice(order.keyword.length + 1)) === subjectOf(order, repeats);
    amendStanding(run, player, unit, (lines) => [...lines.filter((line) => !isSame(line)), lineOf(order, repeats)]);
  }
  return deed.waits ?? order.carryOut(run, player, deed);
}
