import { libraryOf, type Program } from "../combat/ship/programs.ts";
import type { Fittings } from "../combat/ship/systems.ts";
import type { DamageRow } from "../combat/ship/tables.ts";
import type { Complement } from "../crew/people.ts";

export type Turret = "beam" | "pulse" | "missile" | "sand";
export type Bay = "missile" | "meson";
export type Screen = "nuclear-damper" | "meson-screen" | "repulsor" | "black-globe";
export type CraftKind = "boat" | "fighter";

interface Design {
  tons: number;
  price: number;
  jump: number;
  thrust: number;
  /** The computer's model number. */
  computer: number;
  tank: number;
  crew: Complement;
  /** What it has besides what every hull has, and what follows from its weapons and craft. */
  fittings: Fittings;
  /** The level of hulls that it takes to build. */
  needs?: number;
  /** The power plant's rating, which limits both drives: two above the larger, unless given. */
  power?: number;
  sleepers?: number;
  /** The companies of warriors that it can carry. */
  troops?: number;
  turrets?: Turret[];
  bays?: Bay[];
  screens?: Screen[];
  craft?: CraftKind[];
  missiles?: number;
  /** Totals on a damage table, by its name, that strike something else in this hull. */
  variations?: Record<string, Record<number, DamageRow>>;
}

export interface ClassFigures extends Required<Design> {
  /** Canisters. */
  sand: number;
  /** The hits that break it up. */
  hull: number;
  programs: Program[];
}

const EVERY_HULL: Fittings = {
  hull: 1,
  "power-plant": 1,
  "life-support": 1,
  "air-lock": 1,
  "cargo-hold": 1,
  "door-servos": 1,
  gravitics: 1,
  computer: 1,
  sensors: 1,
  communications: 1,
  helm: 1,
  galley: 1,
  locker: 1,
};
const SKIMMER: Fittings = { streamlining: 1, "fuel-purification": 1 };
const WARSHIP: Fittings = { "machine-shop": 1, armoury: 1, "sick-bay": 1 };
const CAPITAL_SHIP: Fittings = { ...WARSHIP, "aux-bridge": 1, "electronics-shop": 1, lounge: 1 };

const WITHOUT_JUMP_DRIVE: ClassFigures["variations"] = {
  engineering: { 7: "m-drive", 8: "power-plant" },
  "engineering-critical": { 4: "power-plant-crippled" },
};

const BARE_HULL = { needs: 0, troops: 0, sleepers: 0, turrets: [], bays: [], screens: [], craft: [], missiles: 0 };

const CANISTERS_A_CASTER = 6;
const times = <const Item>(count: number, item: Item): Item[] => Array<Item>(count).fill(item);

function built(design: Design): ClassFigures {
  const whole = { ...BARE_HULL, power: Math.max(design.jump, design.thrust) + 2, ...design };
  const { jump, thrust, sleepers, turrets, bays, screens, craft, missiles } = whole;
  const armed = turrets.length + bays.length > 0;
  const programs = libraryOf(design.computer, { jumps: jump > 0, armed, missiles: missiles > 0 });
  const bridges = 1 + (design.fittings["aux-bridge"] ?? 0);
  const fittings: Fittings = {
    ...EVERY_HULL,
    "m-drive": Math.sign(thrust),
    "j-drive": Math.sign(jump),
    "j-drive-controls": Math.sign(jump) * bridges,
    "m-drive-controls": Math.sign(thrust) * bridges,
    program: programs.length,
    "fire-control": Number(armed),
    turret: turrets.length,
    "turret-drive": Math.sign(turrets.length),
    bay: bays.length,
    "hoist-servos": Math.sign(missiles),
    "screen-generator": screens.length,
    "cold-berth": sleepers,
    "berth-monitors": Math.sign(sleepers),
    "boat-deck": Math.sign(craft.length),
    "craft-drive": craft.length,
    "craft-cabin": craft.length,
    "craft-weapons": craft.length,
    ...design.fittings,
  };
  const sand = CANISTERS_A_CASTER * turrets.filter((turret) => turret === "sand").length;
  const variations = design.variations ?? (jump === 0 ? WITHOUT_JUMP_DRIVE : {});
  return { ...whole, variations, fittings, sand, hull: 20 + design.tons / 20, programs };
}

export const CLASS_NAMES = [
  "scout",
  "explorer",
  "merchantman",
  "colony-ship",
  "frigate",
  "destroyer",
  "cruiser",
  "monitor",
  "battleship",
  "transport",
  "freighter",
  "fortress",
] as const;
export type ShipClass = (typeof CLASS_NAMES)[number];

export const SHIP_CLASSES: Record<ShipClass, ClassFigures> = {
  scout: built({
    tons: 100,
    price: 220,
    jump: 3,
    thrust: 5,
    computer: 1,
    tank: 60,
    crew: { captain: 1, pilot: 1, engineer: 1, gunner: 1, ranger: 2 },
    turrets: ["pulse"],
    fittings: { ...SKIMMER, stateroom: 3 },
    variations: { main: { 10: "bridge", 12: "stateroom" } },
  }),
  explorer: built({
    tons: 300,
    price: 450,
    troops: 2,
    jump: 2,
    thrust: 2,
    computer: 2,
    tank: 150,
    crew: { captain: 1, pilot: 1, engineer: 2, gunner: 2, medic: 1, scientist: 2, ranger: 3 },
    sleepers: 60,
    turrets: ["beam", "beam", "sand"],
    craft: ["boat"],
    fittings: { ...SKIMMER, stateroom: 8, "machine-shop": 1, lab: 1, "sick-bay": 1, lounge: 1 },
  }),
  merchantman: built({
    tons: 400,
    price: 260,
    troops: 8,
    jump: 2,
    thrust: 1,
    computer: 1,
    tank: 200,
    crew: { captain: 1, pilot: 1, engineer: 2, gunner: 1, medic: 1 },
    turrets: ["pulse", "sand"],
    fittings: { ...SKIMMER, stateroom: 6, lounge: 1, "cargo-hold": 4 },
  }),
  "colony-ship": built({
    tons: 600,
    price: 300,
    jump: 2,
    thrust: 1,
    computer: 1,
    tank: 360,
    crew: { captain: 1, pilot: 1, engineer: 2, medic: 2, ranger: 2 },
    sleepers: 120,
    craft: ["boat"],
    fittings: { ...SKIMMER, stateroom: 6, "machine-shop": 1, "sick-bay": 1, "cargo-hold": 2 },
  }),
  frigate: built({
    tons: 400,
    price: 500,
    troops: 4,
    jump: 2,
    thrust: 4,
    computer: 3,
    tank: 200,
    crew: { captain: 1, pilot: 2, engineer: 4, gunner: 3, medic: 1, marine: 7 },
    turrets: ["beam", "beam", "beam", "missile"],
    missiles: 12,
    fittings: { ...SKIMMER, ...WARSHIP, stateroom: 10, magazine: 1 },
  }),
  destroyer: built({
    tons: 600,
    price: 750,
    needs: 1,
    troops: 5,
    jump: 2,
    thrust: 4,
    computer: 4,
    tank: 300,
    crew: { captain: 1, pilot: 2, engineer: 5, gunner: 4, medic: 1, marine: 9 },
    turrets: ["beam", "beam", "missile", "missile", "missile", "sand"],
    screens: ["repulsor"],
    missiles: 36,
    fittings: { ...SKIMMER, ...WARSHIP, stateroom: 12, magazine: 2 },
  }),
  cruiser: built({
    tons: 1000,
    price: 1200,
    needs: 2,
    troops: 10,
    jump: 2,
    thrust: 3,
    computer: 5,
    tank: 600,
    crew: { captain: 1, pilot: 4, engineer: 8, gunner: 6, medic: 2, marine: 15 },
    turrets: [...times(6, "beam"), "sand"],
    bays: ["missile"],
    screens: ["nuclear-damper"],
    craft: ["fighter", "fighter", "boat"],
    missiles: 36,
    fittings: { ...CAPITAL_SHIP, stateroom: 20, magazine: 2, "launch-tube": 1, "cargo-hold": 2 },
  }),
  monitor: built({
    tons: 1000,
    price: 800,
    needs: 2,
    jump: 0,
    thrust: 2,
    computer: 5,
    tank: 100,
    crew: { captain: 1, pilot: 2, engineer: 6, gunner: 5, medic: 1, marine: 9 },
    turrets: [...times(5, "beam"), "missile"],
    bays: ["meson"],
    screens: ["repulsor"],
    missiles: 18,
    fittings: { ...CAPITAL_SHIP, stateroom: 14, magazine: 2 },
  }),
  battleship: built({
    tons: 3000,
    price: 3200,
    needs: 4,
    troops: 24,
    jump: 2,
    thrust: 2,
    computer: 7,
    tank: 1500,
    crew: { captain: 1, pilot: 6, engineer: 14, gunner: 10, medic: 3, marine: 26 },
    turrets: [...times(10, "beam"), "sand", "sand"],
    bays: ["meson", "missile"],
    screens: ["nuclear-damper", "meson-screen", "repulsor", "black-globe"],
    craft: [...times(4, "fighter"), "boat"],
    missiles: 72,
    fittings: { ...CAPITAL_SHIP, stateroom: 34, magazine: 4, "launch-tube": 2, "cargo-hold": 4 },
  }),
  transport: built({
    tons: 800,
    price: 320,
    needs: 1,
    troops: 24,
    jump: 2,
    thrust: 2,
    computer: 2,
    tank: 400,
    crew: { captain: 1, pilot: 2, engineer: 3, gunner: 1, medic: 1 },
    turrets: ["pulse", "sand"],
    craft: ["boat"],
    fittings: { ...SKIMMER, stateroom: 12, "sick-bay": 1, armoury: 1 },
  }),
  freighter: built({
    tons: 900,
    price: 440,
    needs: 3,
    troops: 12,
    jump: 2,
    thrust: 1,
    computer: 2,
    tank: 450,
    crew: { captain: 1, pilot: 1, engineer: 3, gunner: 1, medic: 1 },
    turrets: ["pulse", "sand"],
    fittings: { ...SKIMMER, stateroom: 6, lounge: 1, "cargo-hold": 10 },
  }),
  fortress: built({
    tons: 1000,
    price: 400,
    jump: 0,
    thrust: 0,
    power: 6,
    computer: 4,
    tank: 100,
    crew: { captain: 1, engineer: 3, gunner: 4, medic: 1, marine: 5 },
    turrets: [...times(5, "beam"), "missile", "missile"],
    screens: ["repulsor"],
    missiles: 24,
    fittings: { ...WARSHIP, "aux-bridge": 1, stateroom: 8, magazine: 2 },
  }),
};

/** A jump burns a tenth of the ship's tonnage for each hex. */
export const fuelPerHex = (shipClass: ShipClass): number => SHIP_CLASSES[shipClass].tons / 10;

export const className = (shipClass: ShipClass | "colony"): string => shipClass.replace("-", " ");

const PLURALS: Partial<Record<ShipClass | "colony", string>> = {
  merchantman: "merchantmen",
  fortress: "fortresses",
  colony: "colonies",
};

export const classPlural = (name: ShipClass | "colony"): string => PLURALS[name] ?? `${className(name)}s`;
