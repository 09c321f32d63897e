import type { Field } from "../rules/empire/technology.ts";
import type { Road } from "../rules/glory/roads.ts";

export interface Strategy {
  /** The road to glory that it cares for most. */
  road: Road;
  /** How many it keeps. */
  scouts: number;
  colonyShips: number;
  /** The least that a new merchantman must earn in a turn. */
  leastTrade: number;
  /** The part of its income that goes on research, and the fields that it takes in turn. */
  research: number;
  fields: readonly Field[];
  /** Its warships may cost this many turns' income. */
  navy: number;
  /** It looks for wars, with natives and players. */
  warlike: boolean;
  /** It goes far from home, through gateways and into the Wardens' ward. */
  roams: boolean;
  /** Its landing parties fight, and never turn back. */
  bold: boolean;
  /** It offers alliances, where the others wait to be asked. */
  courts: boolean;
  /** It sells primitives its technology, where the others preach to them. */
  barters: boolean;
  /** It fortifies its worlds, and leaves them standing orders. */
  entrenches: boolean;
}

const PEACEFUL = { warlike: false, roams: false, bold: false, courts: false, barters: false, entrenches: false };
const USUAL = { ...PEACEFUL, scouts: 2, colonyShips: 2, leastTrade: 36, research: 0.08, navy: 0.8 };

export const STRATEGIES = {
  explorer: {
    ...USUAL,
    road: "discovery",
    fields: ["drives", "drives", "drives", "hulls"],
    scouts: 3,
    research: 0.15,
    roams: true,
  },
  conqueror: {
    ...USUAL,
    road: "war",
    fields: ["hulls", "weapons"],
    colonyShips: 1,
    navy: 4,
    warlike: true,
    bold: true,
  },
  builder: {
    ...USUAL,
    road: "building",
    fields: ["hulls", "drives", "hulls"],
    entrenches: true,
    scouts: 3,
    research: 0.05,
    colonyShips: 3,
    leastTrade: 30,
  },
  trader: {
    ...USUAL,
    road: "trade",
    fields: ["hulls", "hulls", "drives"],
    scouts: 1,
    leastTrade: 26,
    bold: true,
    courts: true,
    barters: true,
  },
} satisfies Record<string, Strategy>;

export type StrategyName = keyof typeof STRATEGIES;
export const STRATEGY_NAMES = Object.keys(STRATEGIES) as StrategyName[];

export const strategyFor = (player: number): StrategyName =>
  STRATEGY_NAMES[(player - 1) % STRATEGY_NAMES.length] ?? "explorer";
