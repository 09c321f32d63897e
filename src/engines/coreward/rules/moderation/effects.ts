import { either } from "../../../../kit/orders/spelling.ts";
import { type Alteration, Impossible } from "../../../../kit/steps.ts";
import { DAMAGE_STATES } from "../combat/ship/systems.ts";
import { CLASS_NAMES } from "../empire/classes.ts";
import type { Empire } from "../records.ts";
import type { Run } from "../run.ts";
import {
  changeAdvance,
  changeStock,
  damageShip,
  grantShip,
  mendShip,
  moveShip,
  placePeople,
  placeRuin,
  placeSecret,
  reveal,
  takeShip,
} from "./alterations.ts";
import { poseDilemma } from "./posing.ts";
import { choiceOf, shipNamed, starAt, subjectNamed } from "./subjects.ts";

interface Effect {
  syntax: string;
  help: string;
  pattern: RegExp;
  /** `player` is the one whom a special action is about. */
  apply(run: Run, parts: string[], player: number | null): Alteration;
}

const playerNamed = (run: Run, written: string, understood: number | null): Empire =>
  run.empire(subjectNamed(run, written, understood).owner);

const SHIP = String.raw`(ship ?[\d./]+)`;
const TO = "(?: (?:to|from) (.+))?";
const form = (source: string): RegExp => new RegExp(`^${source}$`, "is");

/** The only ways in which a moderator changes a game. The first whose form fits is taken. */
const EFFECTS: Effect[] = [
  {
    syntax: "give|take NUMBER GOODS to|from WHOM",
    help: "A player has credits, and points in drives, hulls and weapons; a ship fuel, missiles, sand, cargo, sleepers and warriors; a colony settlers, factories and warriors",
    pattern: form(String.raw`(give|take) (\d{1,7}) (?:(?:tons|points) (?:of|in) )?(\w+)${TO}`),
    apply: (run, [verb = "", count, goods = "", whom = ""], player) =>
      changeStock(run, subjectNamed(run, whom, player), goods, (/give/i.test(verb) ? 1 : -1) * Number(count)),
  },
  {
    syntax: "take SHIP",
    help: "Its crew go ashore",
    pattern: form(`take ${SHIP}`),
    apply: (run, [ship = ""], player) => takeShip(run, shipNamed(run, ship, player)),
  },
  {
    syntax: "give CLASS at HEX to PLAYER",
    help: "A new ship",
    pattern: form(String.raw`give (?:an? )?([a-z -]+) at (\S+)${TO}`),
    apply: (run, [name = "", hex = "", whom = ""], player) =>
      grantShip(run, playerNamed(run, whom, player), choiceOf(name, CLASS_NAMES, "a class of ship"), starAt(run, hex)),
  },
  {
    syntax: "give|take ADVANCE to|from PLAYER",
    help: "Such as optics or shield-belts",
    pattern: form(`(give|take) ([a-z-]+)${TO}`),
    apply: (run, [verb = "", advance = "", whom = ""], player) =>
      changeAdvance(run, playerNamed(run, whom, player), advance, /give/i.test(verb)),
  },
  {
    syntax: "damage SHIP SYSTEM [disabled|crippled|destroyed]",
    help: "Such as sensors or j-drive. A crew can mend what is only disabled",
    pattern: form(`damage ${SHIP} (.+?)(?: (disabled|crippled|destroyed))?`),
    apply: (run, [ship = "", system = "", state = ""], player) =>
      damageShip(run, shipNamed(run, ship, player), system, choiceOf(state || "disabled", DAMAGE_STATES, "a state")),
  },
  {
    syntax: "repair SHIP [SYSTEM]",
    help: "Without a system, everything, and the wounded too",
    pattern: form(`repair ${SHIP}(?: (.+))?`),
    apply: (run, [ship = "", system = ""], player) => mendShip(run, shipNamed(run, ship, player), system),
  },
  {
    syntax: "move SHIP to HEX",
    help: "To any star, for no fuel",
    pattern: form(String.raw`move ${SHIP} (?:to )?(\S+)`),
    apply: (run, [ship = "", hex = ""], player) => moveShip(run, shipNamed(run, ship, player), starAt(run, hex)),
  },
  {
    syntax: "reveal HEX to PLAYER",
    help: "As a survey would",
    pattern: form(String.raw`reveal (\S+)${TO}`),
    apply: (run, [hex = "", whom = ""], player) => reveal(run, playerNamed(run, whom, player), starAt(run, hex)),
  },
  {
    syntax: 'place secret at HEX "TEXT" [REWARD]',
    help: "A survey shows an anomaly, the text goes in the finder's diary, and the laboratory gives the reward: credits, an advance, or what the dice choose",
    pattern: form(String.raw`place (?:a )?secret at (\S+) ["“](.*\S.*)["”](?: (\S+))?`),
    apply: (run, [hex = "", text = "", reward = ""]) => placeSecret(run, starAt(run, hex), text, reward),
  },
  {
    syntax: 'place people at HEX "NAME" [TECHNOLOGY]',
    help: "Millions of natives, of technology 2 unless you say; 15 makes Elders",
    pattern: form(String.raw`place (?:a )?people at (\S+) ["“](.*\S.*)["”](?: (\d{1,3}))?`),
    apply: (run, [hex = "", name = "", technology]) =>
      placePeople(run, starAt(run, hex), name, Number(technology || 2)),
  },
  {
    syntax: "place ruin at HEX",
    help: "A ruin of the Elders, which a survey shows",
    pattern: form(String.raw`place (?:a )?ruin at (\S+)`),
    apply: (run, [hex = ""]) => placeRuin(run, starAt(run, hex)),
  },
  {
    syntax: "pose DILEMMA to WHOM",
    help: "A dilemma of the game's, or of your own scenario, for the player's next report",
    pattern: form(`pose ([a-z0-9-]+)${TO}`),
    apply: (run, [kind = "", whom = ""], player) => poseDilemma(run, subjectNamed(run, whom, player), kind),
  },
];

export const EFFECT_HELP = EFFECTS.map(({ syntax, help }) => ({ syntax, help }));

/** Throws Impossible, with nothing changed, for one that would break the game's state. */
export function applyEffect(run: Run, text: string, player: number | null): Alteration {
  const line = text.trim().replace(/[ \t]+/g, " ");
  for (const { pattern, apply } of EFFECTS) {
    const match = pattern.exec(line);
    if (match) return apply(run, match.slice(1), player);
  }
  const verb = line.split(" ")[0]?.toLowerCase() ?? "";
  const alike = EFFECTS.filter(({ syntax }) => syntax.split(" ")[0]?.split("|").includes(verb));
  throw new Impossible(
    alike.length > 0
      ? `Write it as ${either(alike.map(({ syntax }) => `"${syntax}"`))}.`
      : "An effect begins with give, take, damage, repair, move, reveal, place or pose.",
  );
}

/** The turn itself may have made one impossible, which the draft then says. */
export function carryOutConsequences(run: Run): void {
  for (const { player, effect } of run.consequences) {
    try {
      applyEffect(run, effect, player);
    } catch (error) {
      if (!(error instanceof Impossible)) throw error;
      run.emit([], { type: "effect-failed", player, effect, problem: error.message });
    }
  }
}
