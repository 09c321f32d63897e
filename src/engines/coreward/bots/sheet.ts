import { readOrders } from "../rules/orders/reader.ts";
import type { View } from "../rules/view.ts";

/** Order text, gathered by unit in any order. What the checker would refuse is left out. */
export class Sheet {
  /** By heading; the player's own orders have none. An entry is one order, of a line or a block. */
  readonly #units = new Map<string, string[][]>();

  write(heading: string, ...orders: string[]): void {
    for (const order of orders) this.writeBlock(heading, [order]);
  }

  writeBlock(heading: string, lines: string[]): void {
    this.#units.set(heading, [...(this.#units.get(heading) ?? []), lines]);
  }

  /** Leaving out one order can spoil another, so it reads until nothing is refused. */
  accepted(view: View): string[] {
    const refused = new Set<string[]>();
    for (;;) {
      const lines = [...this.#units].flatMap(([heading, all]) => {
        const orders = all.filter((order) => !refused.has(order));
        const head = heading === "" || orders.length === 0 ? [] : [{ text: heading, order: orders[0] ?? [] }];
        return [...head, ...orders.flatMap((order) => order.map((text) => ({ text, order })))];
      });
      const text = lines.map((line) => line.text);
      const before = refused.size;
      for (const { line } of readOrders(text, view).problems) {
        const order = lines[line - 1]?.order;
        if (order) refused.add(order);
      }
      if (refused.size === before) return text;
    }
  }
}
