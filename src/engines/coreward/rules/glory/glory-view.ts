import type { WorkName } from "../economy/institutions.ts";
import { WORK_NAMES } from "../economy/institutions.ts";
import type { Run } from "../run.ts";
import { annalsOf } from "./annals.ts";
import type { Race } from "./firsts.ts";
import { racesOf } from "./firsts.ts";
import { laurelsOf } from "./laurels.ts";
import { excessOf, forfeitOf, renownOf, roadsOf, withheldFrom } from "./renown.ts";
import { type Roads, totalOf } from "./roads.ts";
import type { Beacon, Laurels, Raid } from "./state.ts";

export interface GloryView {
  total: number;
  roads: Roads;
  /** As of the last report. What a player has built before their first reckoning is no gain, so that has none. */
  before?: Roads;
  /** Taken off the roads already, for gifts received and for dishonour. */
  forfeited: number;
  /** The worth of gifts received, past the allowance. */
  gifts: number;
  /** What conquered worlds would bring, if they had the garrisons that they need. */
  withheld?: number;
  /** Those that were paid, and not had from another's chart. */
  surveys: number;
  races: Race[];
  laurels?: Laurels;
  beacon?: Beacon;
  raid?: Raid;
  /** The great works that somebody has finished. */
  raised?: WorkName[];
  /** Of the Elders' Song. */
  verses: number[];
  vault: "shut" | "opened-by-others" | "opened";
}

export function gloryOf(run: Run, player: number): GloryView {
  const renown = renownOf(run, player);
  const { lately, verses, hasOpenedVault, beacon, raid } = renown;
  const roads = roadsOf(run, player);
  const total = totalOf(roads);
  return {
    total,
    roads,
    before: lately?.[1],
    forfeited: forfeitOf(renown),
    gifts: excessOf(renown),
    withheld: withheldFrom(run, player) || undefined,
    surveys: renown.feats.surveys,
    races: racesOf(run, player),
    laurels: laurelsOf(run, player),
    beacon,
    raid: raid && raid.turn > run.empire(player).turn ? raid : undefined,
    raised: WORK_NAMES.filter((work) => work in annalsOf(run).firsts),
    verses,
    vault: hasOpenedVault ? "opened" : annalsOf(run).singers.length === 0 ? "shut" : "opened-by-others",
  };
}
