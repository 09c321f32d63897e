import type { OrderForm } from "../../../../kit/client-data.ts";
import { either } from "../../../../kit/orders/spelling.ts";
import type { Order } from "./declaration.ts";
import { BID } from "./kinds/bids.ts";
import { CHOOSE, TEACH } from "./kinds/choices.ts";
import { CLASS } from "./kinds/classes.ts";
import { BLOCKADE, INVADE } from "./kinds/conquest.ts";
import { DEAL_ORDERS } from "./kinds/deals.ts";
import { DESIGN_ORDERS } from "./kinds/design.ts";
import { DECLARE, MESSAGE, NOTICE, RANSOM, RELEASE, SPECIAL } from "./kinds/diplomacy.ts";
import { CANCEL_COLONY, CANCEL_GENERAL, CANCEL_SHIP, JOIN, LEAVE } from "./kinds/fleets.ts";
import { ESCORT, INTERCEPT } from "./kinds/following.ts";
import { CEDE_COLONY, CEDE_SHIP, GIVE, SHARE } from "./kinds/gifts.ts";
import { ADOPT, FUND, SPECIALISE } from "./kinds/institutions.ts";
import { ANSWER, LAND, MARCH, PRESS_ON, RECALL, REDEEM } from "./kinds/landing.ts";
import { BARTER, CONVERT, PETITION } from "./kinds/natives.ts";
import { COLONISE, LOAD, UNLOAD } from "./kinds/passengers.ts";
import { PLAN_ORDERS } from "./kinds/plans.ts";
import { BUILD, GATEWAY, RESEARCH } from "./kinds/production.ts";
import { ROAM } from "./kinds/roaming.ts";
import { ROUTE, TRADE } from "./kinds/routes.ts";
import { HOLD_COLONY, HOLD_SHIP, NAME_COLONY, NAME_SHIP } from "./kinds/standing.ts";
import { SURVEY } from "./kinds/survey.ts";
import { TACTIC_ORDERS } from "./kinds/tactics.ts";
import { MAYDAY, MOVE, REFUEL, TOW } from "./kinds/travel.ts";
import { REFIT, REPAIR, SCRAP } from "./kinds/yards.ts";

/** Every order, as the reference lists them. */
export const TOPICS = {
  design: DESIGN_ORDERS,
  ships: [
    MOVE,
    ROUTE,
    TRADE,
    ROAM,
    REFUEL,
    SURVEY,
    COLONISE,
    LOAD,
    UNLOAD,
    REPAIR,
    REFIT,
    MAYDAY,
    ESCORT,
    INTERCEPT,
    TOW,
    SCRAP,
    CEDE_SHIP,
    NAME_SHIP,
    HOLD_SHIP,
  ],
  conquest: [BARTER, CONVERT, PETITION, BLOCKADE, INVADE],
  colonies: [BUILD, RESEARCH, SPECIALISE, GATEWAY, CEDE_COLONY, NAME_COLONY, HOLD_COLONY],
  fleets: [CANCEL_SHIP, CANCEL_COLONY, CANCEL_GENERAL, JOIN, LEAVE],
  general: [
    CHOOSE,
    BID,
    ADOPT,
    FUND,
    CLASS,
    DECLARE,
    GIVE,
    SHARE,
    TEACH,
    ...DEAL_ORDERS,
    RANSOM,
    RELEASE,
    MESSAGE,
    NOTICE,
    SPECIAL,
  ],
  expeditions: [LAND, MARCH, PRESS_ON, RECALL, ANSWER, REDEEM, ...PLAN_ORDERS],
  tactics: TACTIC_ORDERS,
} satisfies Record<string, readonly Order[]>;
export type Topic = keyof typeof TOPICS;

export const ORDERS: readonly Order[] = Object.values(TOPICS).flat();

const BY_WORD = new Map<string, Order[]>();
for (const order of ORDERS) {
  for (const word of [order.keyword, ...(order.aliases ?? [])])
    BY_WORD.set(word, [...(BY_WORD.get(word) ?? []), order]);
}

/** One word may name an order for ships and another for colonies. */
export const ordersCalled = (word: string): readonly Order[] => BY_WORD.get(word) ?? [];

/** Words that shape a block of orders without being orders. */
const STRUCTURE_WORDS = ["SHIP", "COLONY", "FLEET", "TURN", "REPLACE", "REPEAT", "FINAL", "END", "ORDERS"];

/** Of two that a slip is as like, the earlier is offered, so those of a design come last. */
export const KEYWORDS: readonly string[] = [
  ...STRUCTURE_WORDS,
  ...new Set([...ORDERS.slice(DESIGN_ORDERS.length), ...DESIGN_ORDERS].map(({ keyword }) => keyword)),
];
export const REPEATABLE: readonly string[] = ORDERS.filter(({ stands }) => stands).map(({ keyword }) => keyword);

interface OrderHelp {
  topic: Topic;
  syntax: string;
  help: string;
  example: string;
}

/** Every order, and the words that change whom and when an order is for. */
export const orderReference = (): OrderHelp[] => [
  {
    topic: "fleets",
    syntax: "FLEET number",
    help: "A heading, like SHIP. The orders under it go to each ship of the fleet that can take them and has no such order of its own. Its ships in one system go at the pace of the slowest; those elsewhere make their own way.",
    example: "FLEET 1",
  },
  {
    topic: "fleets",
    syntax: "ALL SHIPS|COLONIES",
    help: "A heading. The orders under it go to each that can take them and has no such order of its own or its fleet's, in the order of their numbers.",
    example: "ALL COLONIES",
  },
  {
    topic: "fleets",
    syntax: "REPEAT order",
    help: `Does the order now and every turn, whenever it can be done, until you CANCEL it. It can be ${either(REPEATABLE)}.`,
    example: "REPEAT BUILD 2 INDUSTRY",
  },
  {
    topic: "general",
    syntax: "FINAL",
    help: "Says that you will not change these orders. When every player has said so, the turn is run without waiting for its deadline.",
    example: "FINAL",
  },
  ...(Object.keys(TOPICS) as Topic[]).flatMap((topic) =>
    TOPICS[topic]
      .filter(({ help }) => help !== "")
      .map(({ syntax, help, example }) => ({ topic, syntax, help, example })),
  ),
];

const HEADINGS = { ship: ["SHIP", "FLEET", "ALL SHIPS"], colony: ["COLONY", "ALL COLONIES"], player: [] };

export const orderForms = (): OrderForm[] =>
  ORDERS.filter(({ help, scope }) => help !== "" || scope === "colony").map(({ syntax, help, example, scope }) => ({
    syntax,
    help: help || (ORDERS.find((other) => other.syntax === syntax && other.help)?.help ?? ""),
    example,
    under: HEADINGS[scope as keyof typeof HEADINGS],
  }));

/** Of a line in standard form. */
export const keywordIn = (line: string): string => line.replace(/^REPEAT /, "").split(" ")[0] ?? "";
