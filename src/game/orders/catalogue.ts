import type { Order } from "./declaration.ts";
import { DECLARE, MESSAGE, SPECIAL } from "./kinds/diplomacy.ts";
import { ANSWER, LAND, MARCH, RECALL, REDEEM } from "./kinds/landing.ts";
import { PLAN_ORDERS } from "./kinds/plans.ts";
import { RANSOM, RELEASE } from "./kinds/prisoners.ts";
import { REPAIR, SCRAP } from "./kinds/repairing.ts";
import { MAYDAY, TOW } from "./kinds/rescue.ts";
import { BUILD, COLONISE } from "./kinds/settling.ts";
import { HOLD_COLONY, HOLD_SHIP, NAME_COLONY, NAME_SHIP } from "./kinds/standing.ts";
import { SURVEY } from "./kinds/surveying.ts";
import { TACTIC_ORDERS } from "./kinds/tactics.ts";
import { MOVE, REFUEL } from "./kinds/travel.ts";

export const EXPEDITION_ORDERS: readonly Order[] = [LAND, MARCH, RECALL, ANSWER, REDEEM, ...PLAN_ORDERS];

/** Every order, as the reference lists them. */
export const ORDERS: readonly Order[] = [
  MOVE,
  REFUEL,
  SURVEY,
  COLONISE,
  REPAIR,
  MAYDAY,
  TOW,
  SCRAP,
  NAME_SHIP,
  HOLD_SHIP,
  ...EXPEDITION_ORDERS,
  ...TACTIC_ORDERS,
  BUILD,
  NAME_COLONY,
  HOLD_COLONY,
  DECLARE,
  RANSOM,
  RELEASE,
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
