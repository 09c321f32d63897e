import { CENSUS_EVERY } from "../ending/census.ts";
import { circleOf, circlesAmong } from "../exchange/circles.ts";
import type { Run } from "../run.ts";
import { amendRenown, giveGlory, renownOf, roadsOf } from "./renown.ts";
import { byRoad, NO_GLORY, ROADS, type Road, type Roads } from "./roads.ts";
import type { Contender, Laurels } from "./state.ts";

// At each census, whoever has gained most on a road since the last one wins its laurel. So it matters which road a
// point of glory is on, and what the others are doing.

/** They grow, so that a late start can still be made good. */
export const laurelIn = (turn: number): number => Math.min(20, 5 + 3 * Math.ceil(turn / CENSUS_EVERY));

const areAwarded = ({ rolling, terms }: Run): boolean => !rolling && terms.victory === "glory";

/** The turn in which what is gained in this one will be judged. */
const judgedIn = ({ terms }: Run, turn: number): number =>
  Math.min(CENSUS_EVERY * Math.ceil(turn / CENSUS_EVERY), terms.lastTurn ?? Number.POSITIVE_INFINITY);

function contendersIn(run: Run, players: readonly number[], until: number): { player: number; gains: Roads }[] {
  return players.flatMap((player) => {
    const { season } = renownOf(run, player);
    return season?.until === until && run.empire(player).outInTurn === null ? { player, gains: season.gains } : [];
  });
}

/** Before the turn's glory is noted, since they are part of it. */
export function awardLaurels(run: Run, players: readonly number[]): void {
  if (!areAwarded(run)) return;
  const until = judgedIn(run, run.turn);
  for (const player of players) {
    const [{ season, lately }, now] = [renownOf(run, player), roadsOf(run, player)];
    // What a player starts with is no gain.
    const from = season?.until === until ? season.from : (lately?.[0] ?? { ...NO_GLORY, building: now.building });
    amendRenown(run, player, { season: { until, from, gains: byRoad((road) => Math.max(0, now[road] - from[road])) } });
  }
  if (run.turn < until) return;
  const glory = laurelIn(until);
  for (const circle of circlesAmong(run, players).filter((some) => some.length > 1)) {
    const contenders = contendersIn(run, circle, until);
    const winners = byRoad((road) => {
      const gain = Math.max(0, ...contenders.map(({ gains }) => gains[road]));
      return {
        gain,
        players: contenders.flatMap(({ player, gains }) => (gain > 0 && gains[road] === gain ? player : [])),
      };
    });
    for (const road of ROADS) for (const player of winners[road].players) giveGlory(run, player, road, glory);
    for (const { player, gains } of contenders) run.emit(player, { type: "laurels-awarded", glory, winners, gains });
  }
}

/** How the contest stands for the coming turn. */
export function laurelsOf(run: Run, player: number): Laurels | undefined {
  const { turn, outInTurn } = run.empire(player);
  const until = judgedIn(run, turn + 1);
  const circle = areAwarded(run) && outInTurn === null && turn > 0 && turn < until ? circleOf(run, player) : [];
  if (circle.length < 2) return undefined;
  const contenders = contendersIn(run, circle, until);
  const bestOther = (road: Road): Contender | null => {
    let best: Contender | null = null;
    for (const { player: rival, gains } of contenders)
      if (rival !== player && gains[road] > (best?.gain ?? 0)) best = { player: rival, gain: gains[road] };
    return best;
  };
  const gains = contenders.find((one) => one.player === player)?.gains ?? NO_GLORY;
  return { turn: until, glory: laurelIn(until), gains, rivals: byRoad(bestOther) };
}

/** Whether a little more glory on a road could win its laurel, or keep it. */
export function isCloseFor(laurels: Laurels | undefined, road: Road, within: number): boolean {
  const rival = laurels?.rivals[road];
  return Boolean(laurels && rival && Math.abs(laurels.gains[road] - rival.gain) <= within);
}
