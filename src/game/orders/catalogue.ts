import type { Order } from "./declaration.ts";
import { DECLARE, MESSAGE, SPECIAL } from "./kinds/diplomacy.ts";
import { LAND, SURVEY } from "./kinds/exploring.ts";
import { REPAIR } from "./kinds/repairing.ts";
import { BUILD, COLONISE } from "./kinds/settling.ts";
import { HOLD_COLONY, HOLD_SHIP, NAME_COLONY, NAME_SHIP, STANCE } from "./kinds/standing.ts";
import { MAYDAY, MOVE, REFUEL } from "./kinds/travel.ts";

/** Every order, as the reference lists them. */
export const ORDERS: readonly Order[] = [
  MOVE,
  REFUEL,
  SURVEY,
  LAND,
  COLONISE,
  STANCE,
  REPAIR,
  MAYDAY,
  NAME_SHIP,
  HOLD_SHIP,
  BUILD,
  NAME_COLONY,
  HOLD_COLONY,
  DECLARE,
  MESSAGE,
  SPECIAL,
];

const BY_WORD = new Map<string, Order[]>();
for (const order of ORDERS) {
  for (const word of [order.keyword, ...(order.aliases ?? [])])
    BY_WORD.set(word, [...(BY_WORD.get(word) ?? []), order]);
}

/** One word may name an order for ships and another for colonies. */
export const ordersCalled = (word: string): readonly Order[] => BY_WORD.get(word) ?? [];

/** Words that shape a block of orders without being orders. */
export const STRUCTURE_WORDS = ["SHIP", "COLONY", "TURN", "REPLACE", "END", "ORDERS"];

export const KEYWORDS: readonly string[] = [...STRUCTURE_WORDS, ...new Set(ORDERS.map(({ keyword }) => keyword))];
export const blockCalled = (word: string): Order["block"] => ordersCalled(word)[0]?.block;
export const BLOCK_KEYWORDS: readonly string[] = ORDERS.filter(({ block }) => block).map(({ keyword }) => keyword);
