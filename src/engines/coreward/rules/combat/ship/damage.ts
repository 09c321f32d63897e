import type { Dice } from "../../../../../kit/dice.ts";
import { classOf } from "../../empire/classes.ts";
import type { Ship } from "../../records.ts";
import type { Harm, Store } from "../events.ts";
import { blastIn, decompress, throwAbout } from "./casualties.ts";
import { damageTo, fitted, type Hull, unitWorks, working, works, worsen } from "./condition.ts";
import type { Placement } from "./placement.ts";
import type { Program } from "./programs.ts";
import { ROW_EFFECTS, type SystemRow } from "./rows.ts";
import type { Damage, Extent, System } from "./systems.ts";

const BERTHS_IN_A_SECTION = 30;
const HOUSE_EXTENTS: readonly Extent[] = ["none", "none", "disabled", "disabled", "crippled", "destroyed"];
const CARGO_SPOILT: Partial<Record<Damage["state"], number>> = { crippled: 0.5, destroyed: 1 };

export const noHarm = (): Harm => ({ damage: [], casualties: [], lost: {}, exploded: 0 });

/** What the ship is doing at the moment when it is hit. */
export interface Circumstances {
  /** Its thrust. */
  burn: number;
  running: readonly Program[];
  /** Missiles that are in the launchers, and so not in a magazine. */
  loaded: number;
  /** The units of the craft that are not on deck. */
  craftOut: readonly number[];
  /** The moderator's say, given the house default. */
  decide(room: System, rolled: Extent): Extent;
}

interface Blow {
  ship: Ship;
  dice: Dice;
  now: Circumstances;
  harm: Harm;
}

/** Does to a working copy of a ship all that a placed hit does. */
export function applyHit(ship: Ship, placed: Placement, now: Circumstances, dice: Dice): Harm {
  const blow: Blow = { ship, dice, now, harm: noHarm() };
  const { section, struck } = placed;
  worsen(ship, { system: "hull", unit: 1, state: "damaged", hits: 1 });
  if (struck === "fuel") lose(blow, "fuel", dice.total("fuel-lost", 6, 6, -1));
  else if (struck !== "no-effect") (SPECIAL_ROWS[struck] ?? strikeSystem)(blow, struck, placed.auxiliary);
  if (section !== "fuel") blow.harm.casualties.push(...blastIn(ship, section, dice));
  return blow.harm;
}

function inflict({ ship, harm }: Pick<Blow, "ship" | "harm">, damage: Damage): Damage | null {
  const worse = worsen(ship, damage);
  if (worse) harm.damage.push(worse);
  return worse;
}

function lose({ ship, harm }: Blow, store: Store, amount: number): void {
  const lost = Math.min(ship[store], amount);
  if (lost <= 0) return;
  ship[store] -= lost;
  harm.lost[store] = lost;
}

function pickUnit(ship: Hull, systems: readonly System[], dice: Dice): { system: System; unit: number } {
  const units = systems.reduce((total, system) => total + fitted(ship, system), 0);
  let unit = units > 1 ? dice.total("which", 1, units) : 1;
  for (const system of systems) {
    if (unit <= fitted(ship, system)) return { system, unit };
    unit -= fitted(ship, system);
  }
  throw new Error(`A ${ship.class} has no ${systems.join(" or ")} to be hit`);
}

function strikeSystem(blow: Blow, row: SystemRow): Damage | null {
  const { systems, state, hits } = ROW_EFFECTS[row];
  const { system, unit } = pickUnit(blow.ship, systems, blow.dice);
  if (state !== "moderator-decides") return inflict(blow, { system, unit, state, hits });
  const extent = blow.now.decide(system, blow.dice.pick("extent", HOUSE_EXTENTS));
  return extent === "none" ? null : inflict(blow, { system, unit, state: extent, hits });
}

type RowRule = (blow: Blow, row: SystemRow, auxiliary: boolean) => void;

const controls: RowRule = (blow, row, auxiliary) => {
  for (const system of ROW_EFFECTS[row].systems)
    inflict(blow, { system, unit: auxiliary ? 2 : 1, state: "disabled", hits: 0 });
};

/** Those who are hurt when the field first fails strap in afterwards. */
const gravitics: RowRule = (blow, row) => {
  const worked = works(blow.ship, "gravitics");
  strikeSystem(blow, row);
  if (worked) blow.harm.casualties.push(...throwAbout(blow.ship, blow.now.burn, blow.dice));
};

/** The missiles are shared evenly between the magazines that are in order. */
const magazine: RowRule = (blow, row) => {
  const { ship, dice, now, harm } = blow;
  const before = working(ship, "magazine");
  strikeSystem(blow, row);
  if (working(ship, "magazine") === before) return;
  const held = Math.ceil((ship.missiles - now.loaded) / before);
  lose(blow, "missiles", held);
  if (row === "magazine-explodes" && held > 0) harm.exploded = Math.min(held, dice.total("missiles-exploding", 1));
};

const cargoInAHold = (ship: Ship): number => ship.cargo / fitted(ship, "cargo-hold");

const craftOnDeck = ({ ship, now }: Blow): number[] =>
  classOf(ship.class)
    .craft.map((_, index) => index + 1)
    .filter((unit) => !now.craftOut.includes(unit));

/** 2d6: 2 to 6 the drive, 7 to 9 the cabin, 10 to 12 the weapons. A second hit on a part destroys it. */
export function hitCraft(mother: Ship, unit: number, harm: Harm, dice: Dice): System {
  const rolled = dice.total("small-craft-hit", 2);
  const system = rolled <= 6 ? "craft-drive" : rolled <= 9 ? "craft-cabin" : "craft-weapons";
  const state = unitWorks(mother, system, unit) ? "crippled" : "destroyed";
  inflict({ ship: mother, harm }, { system, unit, state, hits: 0 });
  return system;
}

const SPECIAL_ROWS: Partial<Record<SystemRow, RowRule>> = {
  "m-drive-controls": controls,
  "j-drive-controls": controls,
  gravitics,
  "gravitics-destroyed": gravitics,
  magazine,
  "magazine-explodes": magazine,

  "programs-wiped"(blow) {
    const { programs } = classOf(blow.ship.class);
    for (const program of blow.now.running)
      inflict(blow, { system: "program", unit: programs.indexOf(program) + 1, state: "destroyed", hits: 0 });
  },

  "boat-deck"(blow) {
    const onDeck = craftOnDeck(blow);
    if (onDeck.length > 0) hitCraft(blow.ship, blow.dice.pick("which", onDeck), blow.harm, blow.dice);
  },

  "boat-deck-crippled"(blow, row) {
    strikeSystem(blow, row);
    for (const unit of craftOnDeck(blow)) {
      for (let hits = blow.dice.total("craft-hits", 1, 6, -2); hits > 0; hits--)
        hitCraft(blow.ship, unit, blow.harm, blow.dice);
    }
  },

  /** The sleepers lie in the lowest-numbered berths. */
  "cold-berth"(blow, row) {
    const berth = strikeSystem(blow, row);
    if (berth && berth.unit <= blow.ship.sleepers) lose(blow, "sleepers", 1);
  },

  "frozen-watch-destroyed"(blow, row) {
    strikeSystem(blow, row);
    const sections = Math.ceil(fitted(blow.ship, "cold-berth") / BERTHS_IN_A_SECTION);
    lose(blow, "sleepers", Math.ceil(blow.ship.sleepers / sections));
  },

  "cargo-hold"(blow, row) {
    const hold = strikeSystem(blow, row);
    if (hold) lose(blow, "cargo", Math.ceil(cargoInAHold(blow.ship) * (CARGO_SPOILT[hold.state] ?? 0)));
  },

  "cargo-destroyed"(blow, row) {
    if (strikeSystem(blow, row)) lose(blow, "cargo", Math.ceil(cargoInAHold(blow.ship)));
  },

  lab(blow, row) {
    const { ship, dice, harm } = blow;
    if (fitted(ship, "lab") > 0) {
      strikeSystem(blow, row);
      return;
    }
    const state = damageTo(ship, "air-lock") ? "destroyed" : "crippled";
    const lock = inflict(blow, { system: "air-lock", unit: 1, state, hits: 0 });
    if (lock?.state === "destroyed") harm.casualties.push(...decompress(ship, dice));
  },
};
