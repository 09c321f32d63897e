import { sumOf } from "../../../../kit/table.ts";
import type { Colony } from "../records.ts";
import { keyOf } from "../records.ts";
import type { Run } from "../run.ts";
import { NO_GLORY, type Road, type Roads } from "./roads.ts";
import type { Renown } from "./state.ts";

const UNKNOWN: Renown = {
  earned: NO_GLORY,
  feats: { surveys: 0, finds: 0, takings: 0, victories: 0, conquests: 0 },
  totals: [0, 0],
  verses: [],
  heardAt: [],
  taken: [],
  hasOpenedVault: false,
};

export const renownOf = (run: Run, player: number): Renown => run.world.find("renown", player)?.renown ?? UNKNOWN;

export function amendRenown(run: Run, player: number, change: Partial<Renown>): void {
  run.world.put({ kind: "renown", key: keyOf("renown", player), renown: { ...renownOf(run, player), ...change } });
}

/** Or with a negative amount takes it away, but never below nothing. */
export function giveGlory(run: Run, player: number, road: Road, glory: number): void {
  const { earned } = renownOf(run, player);
  amendRenown(run, player, { earned: { ...earned, [road]: Math.max(0, earned[road] + glory) } });
}

export const CREDITS_FOR_GLORY = 60;
export const SETTLERS_FOR_GLORY = 40;
export const FACTORIES_FOR_GLORY = 2;
/** A world's first so many bring none, so that a string of outposts is no road to it. */
export const UNCOUNTED_SETTLERS = 60;

const builtOn = ({ settlers, industry, subjects }: Colony): number =>
  subjects ? 0 : Math.max(0, settlers - UNCOUNTED_SETTLERS) / SETTLERS_FOR_GLORY + industry / FACTORIES_FOR_GLORY;

export function roadsOf(run: Run, player: number): Roads {
  const { earned, feats } = renownOf(run, player);
  return {
    ...earned,
    trade: earned.trade + Math.floor(feats.takings / CREDITS_FOR_GLORY),
    building: earned.building + Math.floor(sumOf(run.world.ownedBy("colony", player), builtOn)),
  };
}
