import { wholeNumber } from "../../../../kit/orders/line.ts";
import type { Refusal } from "../../../../kit/orders/problems.ts";
import { either, excerpt, likeliest } from "../../../../kit/orders/spelling.ts";
import { builtBattery, JOBS } from "../combat/ship/condition.ts";
import { PURPOSES, unitsRun } from "../combat/ship/programs.ts";
import { builtFirepower } from "../combat/space/vessel.ts";
import {
  DEFAULT_TACTICS,
  MISSILE_PLANS,
  PRIZE_PLANS,
  RANGES,
  STANCES,
  type Stance,
  SURRENDER_PLANS,
  TARGETS,
  type Tactics,
} from "../combat/tactics.ts";
import { CLASS_NAMES, classOf } from "../empire/classes.ts";
import type { Ship } from "../records.ts";
import { counted } from "../words.ts";
import { oneOf } from "./arguments.ts";
import { isRefusal, keywordOf, type Order, refuse } from "./declaration.ts";

type Ordered = Pick<Ship, "class" | "stance" | "tactics">;

interface Setting {
  argument: string;
  meaning: string;
  change: Partial<Tactics> & { stance?: Stance };
}

/** A standing order for battle. It needs only the ship, so that trial battles read it as the checker does. */
export interface Tactic extends Pick<Order, "aliases" | "syntax" | "help" | "example"> {
  read(argument: string, ship: Ordered): Setting | Refusal;
}

export function withSetting<Whole extends Ordered>(
  ship: Whole,
  { stance = ship.stance, ...tactics }: Setting["change"],
): Whole {
  return { ...ship, stance, tactics: { ...ship.tactics, ...tactics } };
}

export const senseless = (reason: string): Refusal => refuse("senseless-tactic", reason);
const aShip = ({ class: name }: Ordered): string => `${/^[aeiou]/.test(name) ? "An" : "A"} ${name}`;

const unarmed = (ship: Ordered, so: string): Refusal | null =>
  builtFirepower(ship) > 0 ? null : senseless(`${aShip(ship)} has no weapons, so ${so}.`);

const NEVER_AND_EVADE = "A ship set to STANCE EVADE always runs, so it cannot also RETREAT NEVER.";

/** A tactic that is one word from a list. */
function choose<Choice extends string>(
  keyword: string,
  argument: string,
  choices: readonly Choice[],
  settle: (choice: Choice) => Omit<Setting, "argument"> | Refusal,
): Setting | Refusal {
  const read = oneOf(keyword, argument, choices);
  if (isRefusal(read)) return read;
  const setting = settle(read.choice);
  return isRefusal(setting) ? setting : { argument: read.choice.toUpperCase(), ...setting };
}

/** A tactic that is several words in order of priority, or AUTO for none. */
function rank<Choice extends string>(
  keyword: string,
  argument: string,
  choices: readonly Choice[],
): { ranked: Choice[] } | Refusal {
  const words = argument.split(/[ ,]+/).filter((word) => !/^(and|then|first)$/i.test(word));
  const ranked: Choice[] = [];
  if (/^auto$/i.test(argument)) return { ranked };
  for (const word of words.length > 0 ? words : [""]) {
    const read = oneOf([keyword, ...ranked].join(" ").toUpperCase(), word, choices);
    // A fix would drop the words that follow.
    if (isRefusal(read)) return word === words.at(-1) ? read : refuse(read.code, read.message);
    if (ranked.includes(read.choice)) return senseless(`${read.choice.toUpperCase()} is in the list twice.`);
    ranked.push(read.choice);
  }
  return { ranked };
}

const listed = (ranked: readonly string[]): string => ranked.join(" ").toUpperCase() || "AUTO";

const STANCE_MEANINGS: Record<Stance, string> = {
  attack:
    "Fire on any ship but an ally's. Unless one of you has declared the other an enemy, that is piracy, and costs glory.",
  raid: "Turn pirate: fire on any weaker force but an ally's. Piracy costs glory.",
  defend: "Fire only on declared enemies, or when you or an ally is attacked.",
  evade: "Start no fight, and try to get away from any.",
};

const STANCE: Tactic = {
  syntax: "STANCE ATTACK|RAID|DEFEND|EVADE",
  help: "Whom to fight. ATTACK fires on all but allies, RAID on those who look weaker, DEFEND only on enemies and attackers; EVADE runs.",
  example: "STANCE EVADE",
  read: (argument, ship) =>
    choose("STANCE", argument, STANCES, (stance) => {
      const refusal = stance === "attack" || stance === "raid" ? unarmed(ship, `it cannot ${stance}`) : null;
      return refusal ?? { meaning: STANCE_MEANINGS[stance], change: { stance } };
    }),
};

function barToStandingOff(ship: Ordered): Refusal | null {
  const { missiles } = ship.tactics;
  if (builtBattery(ship).launchers === 0)
    return senseless(
      `${aShip(ship)} has no missiles, and lasers hardly hit at extreme range. To keep away, use STANCE EVADE.`,
    );
  if (missiles !== "close" && missiles !== "none") return null;
  return senseless(
    `RANGE EXTREME is for missiles, and MISSILES ${missiles.toUpperCase()} launches none so far off. Add MISSILES SALVO or SPARING.`,
  );
}

const RANGE: Tactic = {
  syntax: "RANGE CLOSE|MEDIUM|LONG|EXTREME|AUTO",
  help: `The range to hold, if the ship is fast enough: ${either(Object.values(RANGES).map((miles) => `${miles},000`))} miles. Lasers are at −2 at LONG. EXTREME is held only while missiles last.`,
  example: "RANGE LONG",
  read: (argument, ship) =>
    unarmed(ship, "it has no range to hold; it always runs") ??
    choose("RANGE", argument, ["close", "medium", "long", "extreme", "auto"], (range) => {
      if (range === "auto") return { meaning: "Hold the range that suits the ship's weapons.", change: { range } };
      const refusal = range === "extreme" ? barToStandingOff(ship) : null;
      if (refusal) return refusal;
      return { meaning: `In battle, hold the range at ${RANGES[range]},000 miles.`, change: { range } };
    }),
};

const TARGET_MEANINGS: Record<string, string> = {
  threat: "the best-armed enemy",
  nearest: "the nearest enemy",
  weakest: "the enemy nearest to breaking up",
  largest: "the largest enemy",
  transports: "slow and lightly armed ships",
} satisfies Record<(typeof TARGETS)[number], string>;

const TARGET: Tactic = {
  aliases: ["TARGETS"],
  syntax: "TARGET THREAT|NEAREST|WEAKEST|LARGEST|TRANSPORTS|class",
  help: "Which enemy to fire on first. THREAT, the default, is the best armed.",
  example: "TARGET WEAKEST",
  read: (argument, ship) =>
    unarmed(ship, "it has no targets") ??
    choose("TARGET", argument, [...TARGETS, ...CLASS_NAMES], (target) => ({
      meaning: `Fire first on ${TARGET_MEANINGS[target] ?? `any ${target}`}.`,
      change: { target },
    })),
};

const MISSILE_MEANINGS: Record<Tactics["missiles"], string> = {
  salvo: "Empty the launchers as soon as an enemy is within 400,000 miles.",
  close: "Hold the missiles until an enemy is within 150,000 miles.",
  sparing: "Launch one missile from each launcher in a move.",
  none: "Launch no missiles.",
};

const MISSILES: Tactic = {
  aliases: ["MISSILE"],
  syntax: "MISSILES SALVO|CLOSE|SPARING|NONE",
  help: "SALVO, the default, empties the launchers every move. CLOSE waits for 150,000 miles. SPARING sends one from each launcher a move.",
  example: "MISSILES CLOSE",
  read: (argument, ship) =>
    builtBattery(ship).launchers === 0
      ? senseless(`${aShip(ship)} has no missile launchers.`)
      : choose("MISSILES", argument, MISSILE_PLANS, (missiles) => {
          const closes = ship.tactics.range === "extreme" && (missiles === "close" || missiles === "none");
          const note = closes ? " That sets aside RANGE EXTREME, which is for missiles." : "";
          return { meaning: MISSILE_MEANINGS[missiles] + note, change: { missiles } };
        }),
};

const PROGRAMS: Tactic = {
  aliases: ["PROGRAM", "PROGRAMMES"],
  syntax: "PROGRAMS name...|AUTO",
  help: "Which of PREDICT, EVADE, ECM, INTERCEPT and LAUNCH come first when the computer cannot run them all.",
  example: "PROGRAMS EVADE PREDICT",
  read(argument, ship) {
    if (/\bjump\b/i.test(argument))
      return senseless("JUMP needs no place in the list: a ship loads it when it is about to jump.");
    const choices = PURPOSES.filter((purpose) => purpose !== "jump");
    const read = rank("PROGRAMS", argument, choices);
    if (isRefusal(read)) return read;
    const { ranked } = read;
    const { programs, computer } = classOf(ship.class);
    const stored = choices.filter((purpose) => programs.some((one) => one.purpose === purpose));
    const missing = ranked.find((purpose) => !stored.includes(purpose));
    if (missing) {
      const has = either(stored, "and").replace(/\b(?!and\b)\w+/g, (word) => word.toUpperCase());
      return senseless(`${aShip(ship)} has no ${missing.toUpperCase()} program. It has ${has}.`);
    }
    const first = `Give the computer's ${unitsRun(computer)} units first to ${ranked.join(", then ")}.`;
    const meaning = ranked.length > 0 ? first : "Let the crew choose the programs.";
    return { argument: listed(ranked), meaning, change: { programs: ranked } };
  },
};

const MEND: Tactic = {
  syntax: "MEND job...|AUTO",
  help: `What damage control sees to first in battle. Unasked, it takes them in this order: ${JOBS.join(", ").toUpperCase()}.`,
  example: "MEND HELM AIR",
  read(argument, ship) {
    const read = rank("MEND", argument, JOBS);
    if (isRefusal(read)) return read;
    const { ranked } = read;
    const meaning =
      ranked.length > 0 ? `In battle, mend ${ranked.join(", then ")} first.` : "Let the crew choose what to mend.";
    const refusal = ranked.includes("weapons") ? unarmed(ship, "it has none to mend") : null;
    return refusal ?? { argument: listed(ranked), meaning, change: { mend: ranked } };
  },
};

const RETREAT: Tactic = {
  syntax: "RETREAT AUTO|NEVER|hits",
  help: "When to break off: after so many hits, never, or on AUTO when outgunned or half wrecked and losing.",
  example: "RETREAT 8",
  read(argument, ship) {
    const refusal = unarmed(ship, "it always runs at once");
    if (refusal) return refusal;
    const figure = argument.replace(/^(after|at) | hits?$/gi, "");
    if (likeliest(argument, ["auto", "never"])) {
      return choose("RETREAT", argument, ["auto", "never"], (retreat) => {
        if (retreat === "never" && ship.stance === "evade") return senseless(NEVER_AND_EVADE);
        return {
          meaning: retreat === "auto" ? "Break off when the captain thinks fit." : "Never break off.",
          change: { retreat },
        };
      });
    }
    const hits = wholeNumber(figure);
    const { hull } = classOf(ship.class);
    if (hits === null)
      return refuse(
        "bad-argument",
        `${`RETREAT ${excerpt(argument)}`.trim()}: give a whole number of hits, AUTO or NEVER.`,
      );
    if (hits === 0) return senseless("To run before any hit, use STANCE EVADE.");
    if (hits >= hull) return senseless(`${aShip(ship)} breaks up at ${hull} hits. Give fewer, or RETREAT NEVER.`);
    const meaning = `Break off after ${counted(hits, "hit")}; the hull can take ${hull}.`;
    return { argument: `${hits}`, meaning, change: { retreat: hits } };
  },
};

const SURRENDER_MEANINGS: Record<Tactics["surrender"], string> = {
  early: "Surrender once the ship is beaten and cannot get away.",
  hopeless: "Surrender only when the ship can neither fire, get away nor hold off boarders.",
  never: "Never surrender: fight the boarders.",
};

const SURRENDER: Tactic = {
  syntax: "SURRENDER EARLY|HOPELESS|NEVER",
  help: "When a ship that cannot get away gives up. EARLY saves lives; HOPELESS, the default, waits until the guns are out and the crew outnumbered.",
  example: "SURRENDER NEVER",
  read: (argument) =>
    choose("SURRENDER", argument, SURRENDER_PLANS, (surrender) => ({
      meaning: SURRENDER_MEANINGS[surrender],
      change: { surrender },
    })),
};

const PRIZE_MEANINGS: Record<Tactics["prizes"], string> = {
  take: "Board beaten ships, and keep them.",
  strip: "Board beaten ships, take their fuel, missiles and salvage, and scuttle them.",
  spare: "Leave beaten ships alone.",
};

const PRIZES: Tactic = {
  aliases: ["PRIZE"],
  syntax: "PRIZES TAKE|STRIP|SPARE",
  help: "What to do with an enemy that cannot get away: board and keep her (the default), board and strip her, or leave her.",
  example: "PRIZES STRIP",
  read: (argument, ship) =>
    unarmed(ship, "it takes no prizes") ??
    choose("PRIZES", argument, PRIZE_PLANS, (prizes) => ({ meaning: PRIZE_MEANINGS[prizes], change: { prizes } })),
};

export const TACTICS: readonly Tactic[] = [STANCE, RANGE, TARGET, MISSILES, PROGRAMS, MEND, RETREAT, SURRENDER, PRIZES];

/** The orders that would set these tactics, leaving out the defaults. Each tactic is named as its order is. */
export function tacticLines(tactics: Tactics): string[] {
  const text = (value: Tactics[keyof Tactics]): string =>
    Array.isArray(value) ? listed(value) : `${value}`.toUpperCase();
  const names = Object.keys(DEFAULT_TACTICS) as (keyof Tactics)[];
  return names
    .filter((name) => tactics[name] !== DEFAULT_TACTICS[name] && text(tactics[name]) !== text(DEFAULT_TACTICS[name]))
    .map((name) => `${name.toUpperCase()} ${text(tactics[name])}`);
}

/** One line such as "RANGE LONG". */
export function readTactic(line: string, ship: Ordered): Setting | Refusal {
  const [word = "", ...rest] = line.trim().split(/\s+/);
  const namesOf = (tactic: Tactic): string[] => [keywordOf(tactic), ...(tactic.aliases ?? [])];
  const read = oneOf("The tactic", word, TACTICS.flatMap(namesOf));
  if (isRefusal(read)) return read;
  const tactic = TACTICS.find((one) => namesOf(one).includes(read.choice)) ?? STANCE;
  return tactic.read(rest.join(" "), ship);
}
