import { sumOf } from "../../../../kit/table.ts";
import type { Run } from "../run.ts";
import { extended } from "../words.ts";
import { amendAnnals, annalsOf, chronicle } from "./annals.ts";
import { giveGlory, renownOf } from "./renown.ts";
import type { Road } from "./roads.ts";
import type { Feats } from "./state.ts";
import { WEIGHTS } from "./state.ts";

interface Attainments extends Omit<Feats, "gifts" | "shame"> {
  verses: number;
  factories: number;
  towns: number;
}

interface First {
  road: Road;
  measure: keyof Attainments;
  goal: number;
  glory: number;
}

export const SETTLERS_IN_A_TOWN = 100;

/** What follows "the first to". */
const DEEDS: Record<keyof Attainments, (goal: number) => string> = {
  surveys: (goal) => `make ${goal} paid surveys`,
  finds: (goal) => `make ${goal} great finds`,
  verses: (goal) => `know ${goal} verses of the Song`,
  takings: (goal) => `earn ${goal} credits by trade`,
  factories: (goal) => `have ${goal} factories`,
  towns: (goal) => `have ${goal} loyal worlds of ${SETTLERS_IN_A_TOWN} settlers`,
  victories: (goal) => `win ${goal === 1 ? "a battle" : `${goal} battles`} against warships`,
  conquests: (goal) => `take ${goal === 1 ? "a world" : `${goal} different worlds`} by force`,
};

const race = (road: Road, measure: keyof Attainments, ...goals: number[]): First[] =>
  goals.map((goal, index) => ({ road, measure, goal, glory: 5 * (index + 1) }));

export const FIRSTS: Record<string, First> = Object.fromEntries(
  [
    ...race("discovery", "surveys", 8, 20, 50),
    ...race("discovery", "finds", 2, 5),
    ...race("discovery", "verses", 2),
    ...race("trade", "takings", 150, 600, 2000, 6000),
    ...race("building", "factories", 25, 60, 150),
    ...race("building", "towns", 2, 5, 10),
    ...race("war", "victories", 1, 3, 8),
    ...race("war", "conquests", 1, 3, 8),
  ].map((first) => [`${first.measure}-${first.goal}`, first]),
);

export const deedOf = ({ measure, goal }: First): string => DEEDS[measure](goal);

function attainmentsOf(run: Run, player: number): Attainments {
  const { feats, verses } = renownOf(run, player);
  const worlds = run.world.ownedBy("colony", player);
  return extended(feats, {
    verses: verses.length,
    factories: sumOf(worlds, ({ industry }) => industry),
    towns: worlds.filter(({ settlers, subjects }) => !subjects && settlers >= SETTLERS_IN_A_TOWN).length,
  });
}

const openFirsts = (run: Run): [string, First][] =>
  Object.entries(FIRSTS).filter(([id]) => !(id in annalsOf(run).firsts));

/** All who get there in the same turn win it. */
export function awardFirsts(run: Run, players: readonly number[]): void {
  const open = openFirsts(run);
  const entrants = open.length > 0 ? players.map((player) => ({ player, attained: attainmentsOf(run, player) })) : [];
  for (const [id, first] of open) {
    const { road, glory, measure, goal } = first;
    const winners = entrants.filter(({ attained }) => attained[measure] >= goal);
    if (winners.length > 0) amendAnnals(run, { firsts: { ...annalsOf(run).firsts, [id]: run.turn } });
    const text = `{name} was ${winners.length > 1 ? "equal" : "the"} first to ${deedOf(first)}.`;
    for (const { player } of winners) {
      giveGlory(run, player, road, glory);
      run.emit(player, { type: "first-won", deed: deedOf(first), road, glory });
      chronicle(run, player, text, glory > 5 ? WEIGHTS.notable : WEIGHTS.gossip);
    }
  }
}

/** A first that is still to be won, by its id in FIRSTS, and how far the player has come. */
export interface Race {
  first: string;
  reached: number;
}

const RACES_SHOWN = 3;

/** The nearest, with no two on one road. */
export function racesOf(run: Run, player: number): Race[] {
  const attained = attainmentsOf(run, player);
  const share = ({ measure, goal }: First): number => attained[measure] / goal;
  return openFirsts(run)
    .sort(([, a], [, b]) => share(b) - share(a))
    .filter(([, { road }], index, all) => all.findIndex(([, other]) => other.road === road) === index)
    .slice(0, RACES_SHOWN)
    .map(([first, { measure }]) => ({ first, reached: attained[measure] }));
}
