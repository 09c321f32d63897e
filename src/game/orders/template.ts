import type { View } from "../view.ts";
import { readOrders } from "./reader.ts";

/**
 * The lines between ORDERS and END for the next turn. It holds no order, so sending it back
 * unchanged does nothing, and its comments are too short for a mail program to wrap.
 */
export function orderTemplate(view: View): string[] {
  const unit = (word: string, { number, name, hex }: { number: number; name: string; hex: string }): string[] => [
    "",
    `${word} ${number}`,
    `; ${name}, at ${hex}`,
  ];
  return [
    `TURN ${view.turn + 1}`,
    ...view.ships.flatMap((ship) => unit("SHIP", ship)),
    ...view.colonies.flatMap((colony) => unit("COLONY", colony)),
    "",
  ];
}

/** Whether the checker would take this one order from a ship, so that advice never disagrees with it. */
export const shipCould = (view: View, ship: number, order: string): boolean =>
  readOrders([`SHIP ${ship}`, order], view).usable;
