import { sumOf } from "../../../../kit/table.ts";
import { garrisonNeeded } from "../conquest/ground.ts";
import type { Colony } from "../records.ts";
import { keyOf } from "../records.ts";
import type { Run } from "../run.ts";
import { greatestOf, NO_GLORY, type Road, type Roads, totalOf } from "./roads.ts";
import type { Feats, Renown } from "./state.ts";

const UNKNOWN: Renown = {
  earned: NO_GLORY,
  feats: { surveys: 0, finds: 0, takings: 0, victories: 0, conquests: 0, gifts: 0, shame: 0 },
  verses: [],
  heardAt: [],
  taken: {},
  giftsBefore: [0, 0, 0],
  wonFrom: {},
  hasOpenedVault: false,
};

export const renownOf = (run: Run, player: number): Renown => run.world.find("renown", player)?.renown ?? UNKNOWN;

export function amendRenown(run: Run, player: number, change: Partial<Renown>): void {
  run.world.put({ kind: "renown", key: keyOf("renown", player), renown: { ...renownOf(run, player), ...change } });
}

/** Or with a negative amount takes it away, but never below nothing. The answer is the change. */
export function giveGlory(run: Run, player: number, road: Road, glory: number): number {
  const { earned } = renownOf(run, player);
  const change = Math.max(glory, -earned[road]);
  amendRenown(run, player, { earned: { ...earned, [road]: earned[road] + change } });
  return change;
}

export function achieve(run: Run, player: number, feat: keyof Feats, count = 1): void {
  const { feats } = renownOf(run, player);
  amendRenown(run, player, { feats: { ...feats, [feat]: feats[feat] + count } });
}

export function noteGift(run: Run, from: number, to: number, worth: number): void {
  achieve(run, from, "gifts", -worth);
  achieve(run, to, "gifts", worth);
}

/** For takings, worlds and victories. A lone ship discovers nearly as much as an empire, but does far less of the rest. */
export const GLORY_SCALE = {
  homeworld: { trade: 1, building: 1, war: 1 },
  starship: { trade: 3.5, building: 3.6, war: 3.6 },
};
/** What each paid survey brings besides, since an empire's other roads are so much wider. */
const MORE_FOR_A_SURVEY = { homeworld: 0.5, starship: 0 };

export const CREDITS_FOR_GLORY = 105;
export const SETTLERS_FOR_GLORY = 35;
export const FACTORIES_FOR_GLORY = 2;
/** A world's first so many bring none, so that a string of outposts is no road to it. */
export const UNCOUNTED_SETTLERS = 60;

const builtOn = ({ settlers, industry, subjects }: Colony): number =>
  subjects ? 0 : Math.max(0, settlers - UNCOUNTED_SETTLERS) / SETTLERS_FOR_GLORY + industry / FACTORIES_FOR_GLORY;

/**
 * Friends can help with so much. Past it gifts count against a player, or one position could feed another. But nobody
 * can refuse one, so it counts only when there have been the turns to pass it on.
 */
export const GIFTS = { allowance: 300, turns: 3, creditsForGlory: 10, wealth: 2 };

export const excessOf = ({ feats }: Renown): number => Math.max(0, feats.gifts - GIFTS.allowance);

export const beholdenFor = ({ feats, giftsBefore }: Renown): number =>
  Math.max(0, Math.min(feats.gifts, ...giftsBefore) - GIFTS.allowance);

export const forfeitOf = (renown: Renown): number =>
  renown.feats.shame + Math.floor(beholdenFor(renown) / GIFTS.creditsForGlory);

const isHeldDown = (world: Colony): boolean => !world.subjects || world.warriors >= garrisonNeeded(world);

export const withheldFrom = (run: Run, player: number): number =>
  sumOf(run.world.ownedBy("colony", player), (world) =>
    isHeldDown(world) ? 0 : (renownOf(run, player).taken[world.hex] ?? 0),
  );

export function roadsOf(run: Run, player: number): Roads {
  const renown = renownOf(run, player);
  const { earned, feats } = renown;
  const { turn, home } = run.empire(player);
  const worlds = run.world.ownedBy("colony", player);
  // A world that is handed over at the last moment brings nothing.
  const held = worlds.filter((world) => world.hex === home || turn - world.foundedInTurn >= GIFTS.turns);
  const scale = GLORY_SCALE[run.terms.start];
  const roads = {
    ...earned,
    discovery: earned.discovery + Math.floor(MORE_FOR_A_SURVEY[run.terms.start] * feats.surveys),
    war: earned.war + sumOf(worlds.filter(isHeldDown), ({ hex }) => renown.taken[hex] ?? 0),
    trade: earned.trade + Math.floor((scale.trade * feats.takings) / CREDITS_FOR_GLORY),
    building: earned.building + Math.floor(scale.building * sumOf(held, builtOn)),
  };
  // It comes off the greatest road first.
  for (let forfeit = forfeitOf(renown); forfeit > 0 && totalOf(roads) > 0; ) {
    const road = greatestOf(roads);
    const taken = Math.min(forfeit, roads[road]);
    roads[road] -= taken;
    forfeit -= taken;
  }
  return roads;
}
