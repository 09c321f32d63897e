import { casualty } from "../../combat/ship/casualties.ts";
import {
  type ArmName,
  type Armour,
  afterFight,
  type Band,
  fighterFrom,
  fightRound,
  isStanding,
  MOST_ROUNDS,
  stands,
  stranger,
  strikeFirst,
  tally,
  WEAPONS,
} from "../../melee/fight.ts";
import type { Fight, Surprise } from "../events.ts";
import type { Plan, Response } from "../plans.ts";
import { delay, fitPeople, skillOf, type Trek } from "./trek.ts";

const GEAR: Record<Plan["gear"], { arm: ArmName; armour: Armour; stealth: number }> = {
  standard: { arm: "carbine", armour: "mesh", stealth: 0 },
  heavy: { arm: "laser-rifle", armour: "cloth", stealth: -1 },
  local: { arm: "catapult", armour: "jack", stealth: 2 },
};

const SPEED = { foot: 1, caravan: 1, boat: 1, ride: 2, raft: 3 };
const CARAVAN_GUNNERS = 2;
const HIDE = 6;
const OUTRUN = 5;

/** Whatever a party has met, as far as getting away from it or fighting it goes. */
export interface Foe {
  /** How many times a walker's. */
  speed: number;
  recon: number;
  /** Added to the party's throws to hide, and to run. */
  hiding: number;
  running: number;
  /** Those of them who can come at the party at once. */
  band(most: number): Band;
  /** There are always more behind those. */
  endless: boolean;
}

/** Each side rolls a die and adds its skill. The one that is beaten by three or more is surprised. */
export function rollSurprise(trek: Trek, foe: Foe): Surprise {
  const lead = trek.dice.total("surprise", 1, 6, skillOf(trek, "recon")) - trek.dice.total("surprise", 1, 6, foe.recon);
  return lead >= 3 ? "them" : lead <= -3 ? "us" : null;
}

/** A party that carries its fallen is the slower for it. */
function outruns(trek: Trek, foe: Foe, bonus = 0): boolean {
  const burdened = Number(fitPeople(trek).length < trek.party.people.length);
  return trek.dice.succeeds("outrun", OUTRUN, SPEED[trek.today.by] - foe.speed + foe.running - burdened + bonus);
}

/** With surprise a party always gets away unseen, and when surprised never. One that is found hiding still tries to run. */
export function evade(trek: Trek, foe: Foe, response: "hide" | "flee", surprised: Surprise): "hid" | "ran" | null {
  if (surprised) return surprised === "us" ? null : response === "hide" ? "hid" : "ran";
  const stealth = skillOf(trek, "recon") + GEAR[trek.party.gear].stealth + foe.hiding;
  if (response === "hide" && trek.dice.succeeds("hide", HIDE, stealth)) return "hid";
  return outruns(trek, foe, response === "hide" ? -2 : 0) ? "ran" : null;
}

const shoots = ({ fighters }: Band): boolean => fighters.some(({ weapon }) => weapon.shoots);

/**
 * Close combat on the ground. Surprise gives a free round, and so do guns against those who have none.
 * A party with orders to fight stays until half of it is down; any other tries to break off after each round.
 */
export function skirmish(
  trek: Trek,
  foe: Foe,
  response: Response,
  surprised: Surprise,
  started: Fight["started"],
): Fight {
  const { dice, party } = trek;
  const people = fitPeople(trek);
  const { arm, armour } = GEAR[party.gear];
  const weapon = { ...WEAPONS[arm], aim: WEAPONS[arm].aim + Number(party.mended) };
  const fighters = people.map((person) => fighterFrom(person, weapon, armour));
  const guards = Array.from({ length: trek.today.by === "caravan" ? CARAVAN_GUNNERS : 0 }, () =>
    stranger({ weapon: WEAPONS["sand-blast"], fallsAt: 14 }),
  );
  const ours: Band = {
    fighters: [...fighters, ...guards],
    leader: fighters[0] ?? null,
    cover: Number(trek.advances.includes("shield-belts")),
    spirits: 0,
  };
  const theirs = foe.band(2 * people.length);

  if (surprised === "us" && started === "them") strikeFirst(theirs, ours, dice);
  else if (surprised === "them" || !shoots(theirs)) strikeFirst(ours, theirs, dice);
  let rounds = 1;
  let withdrew = false;
  while (stands({ fighters }) && stands(theirs) && !withdrew) {
    fightRound(ours, theirs, dice);
    const presses =
      response === "fight" && (trek.plan.abort === "never" || 2 * fighters.filter(isStanding).length > fighters.length);
    withdrew = ++rounds >= MOST_ROUNDS || (!presses && stands({ fighters }) && stands(theirs) && outruns(trek, foe));
  }

  const casualties = people.flatMap((before, index) => {
    const fighter = fighters[index];
    if (!fighter || fighter.wounds === before.wounds) return [];
    const after = afterFight(before, fighter);
    party.people[party.people.indexOf(before)] = after;
    return casualty(after);
  });
  const result = !stands({ fighters }) ? "beaten" : withdrew || foe.endless ? "withdrew" : "won";
  delay(trek, result === "beaten" ? 0 : 0.5);
  return { started, rounds, result, foesDown: tally(theirs).fallen, casualties, taken: [], spoils: null };
}
