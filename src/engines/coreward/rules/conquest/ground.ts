import type { Dice } from "../../../../kit/dice.ts";
import { keyedDice } from "../../../../kit/dice.ts";
import { BASTION_MILITIA } from "../economy/specialties.ts";
import type { KnownSystem } from "../empire/knowledge.ts";
import { type Marks, prowessFrom } from "../empire/technology.ts";
import type { GroundDay } from "../events.ts";
import { nativeArmy, nativeStrength } from "../natives/peoples.ts";
import type { Colony } from "../records.ts";
import type { Knacks } from "../species/knacks.ts";

/** Companies, and what each is worth against a plain company of warriors. */
export interface Corps {
  kind: "warriors" | "militia";
  companies: number;
  strength: number;
}

export const DUG_IN = 1.25;
export const MILITIA = 0.5;
export const REBELS = 1;
const SETTLERS_FOR_MILITIA = 40;
const SETTLERS_FOR_A_GARRISON = 50;
const LONGEST_FIGHT = 7;
/** A day's throw of two dice destroys that many thirty-fifths of the thrower's strength: a fifth, on average. */
const PARTS = 35;

export const prowessOf = ({ knacks, technology }: { knacks: Knacks; technology: Marks }): number =>
  knacks.prowess + prowessFrom(technology);

export const strengthAt = (prowess: number): number => 1 + 0.2 * prowess;

/** Of one's own world. */
export const groundDefence = ({ warriors, militia }: { warriors: number; militia: number }, prowess: number): number =>
  DUG_IN * (warriors * strengthAt(prowess) + MILITIA * militia);

export const militiaOf = ({ settlers }: Pick<Colony, "settlers">): number => Math.ceil(settlers / SETTLERS_FOR_MILITIA);

/** Subjects do not fight for their masters. */
export const loyalMilitia = (colony: Colony): number =>
  colony.subjects ? 0 : militiaOf(colony) * (colony.specialty === "bastion" ? BASTION_MILITIA : 1);

export const garrisonNeeded = ({ settlers }: Pick<Colony, "settlers">): number =>
  Math.ceil(settlers / SETTLERS_FOR_A_GARRISON);

export const companiesIn = (army: readonly Corps[]): number => army.reduce((sum, { companies }) => sum + companies, 0);
const strengthOf = (army: readonly Corps[]): number =>
  army.reduce((sum, { companies, strength }) => sum + companies * strength, 0);

/** An army after so much strength has been destroyed. Its first corps bears the brunt, and a company in part still fights. */
function after(army: readonly Corps[], destroyed: number): Corps[] {
  let left = destroyed;
  return army.map((corps) => {
    const lost = Math.min(corps.companies, Math.floor(left / corps.strength));
    left = lost < corps.companies ? 0 : left - lost * corps.strength;
    return { ...corps, companies: corps.companies - lost };
  });
}

interface GroundBattle {
  days: GroundDay[];
  attackers: Corps[];
  defenders: Corps[];
  attackersWon: boolean;
}

/**
 * A week's war at most. Defenders give up when outweighed four to one, and attackers when they have lost half.
 * Guns in orbit add to the attackers' strength, and can at most double it.
 */
export function fightOnGround(
  landed: readonly Corps[],
  holding: readonly Corps[],
  guns: number,
  dice: Dice,
): GroundBattle {
  const battle: GroundBattle = { days: [], attackers: [...landed], defenders: [...holding], attackersWon: false };
  const destroyed = { attackers: 0, defenders: 0 };
  for (;;) {
    const onFoot = strengthOf(battle.attackers);
    const [attack, defence] = [onFoot + Math.min(onFoot, guns), DUG_IN * strengthOf(battle.defenders)];
    battle.attackersWon = attack > 0 && attack >= 4 * defence;
    const spent = 2 * companiesIn(battle.attackers) <= companiesIn(landed);
    if (battle.attackersWon || spent || battle.days.length === LONGEST_FIGHT) return battle;
    destroyed.defenders += (attack * dice.total("assault", 2)) / PARTS;
    destroyed.attackers += (defence * dice.total("defence", 2)) / PARTS;
    battle.attackers = after(landed, destroyed.attackers);
    battle.defenders = after(holding, destroyed.defenders);
    battle.days.push({ attackers: companiesIn(battle.attackers), defenders: companiesIn(battle.defenders) });
  }
}

/** What a world's defenders are worth in plain companies, as far as the chart tells. */
export function defenceOf(system: KnownSystem): number | null {
  const { colony, profile, natives } = system;
  if (colony) return colony.defences && DUG_IN * (colony.defences.warriors + MILITIA * colony.defences.militia);
  return profile && DUG_IN * nativeArmy(profile) * nativeStrength(natives?.technology ?? profile.technology);
}

const TRIALS = 100;

/** In per cent, to the nearest five, by fighting it out. The defenders are taken to be as they were last seen, and plain. */
export function chanceOfTaking(system: KnownSystem, landed: Corps, guns: number): number | null {
  const { colony, profile, natives } = system;
  const technology = natives?.technology ?? profile?.technology ?? 0;
  const holding: Corps[] | null = colony
    ? colony.defences && [
        { kind: "warriors", companies: colony.defences.warriors, strength: 1 },
        { kind: "militia", companies: colony.defences.militia, strength: MILITIA },
      ]
    : profile && [{ kind: "warriors", companies: nativeArmy(profile), strength: nativeStrength(technology) }];
  if (!holding) return null;
  const dice = keyedDice("odds", 0, "invasion", system.hex);
  const wins = Array.from({ length: TRIALS }).filter(() => fightOnGround([landed], holding, guns, dice).attackersWon);
  return 5 * Math.round((20 * wins.length) / TRIALS);
}
