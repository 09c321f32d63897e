import { libraryOf, type Program } from "../combat/ship/programs.ts";
import type { Fittings } from "../combat/ship/systems.ts";
import type { DamageRow } from "../combat/ship/tables.ts";
import type { Complement } from "../crew/people.ts";

export type Turret = "beam" | "pulse" | "missile" | "sand";
export type Bay = "missile" | "meson";
export type Screen = "nuclear-damper" | "meson-screen" | "repulsor" | "black-globe";
export type CraftKind = "boat" | "fighter";

export interface Specification {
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

export interface ClassFigures extends Required<Specification> {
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
export const SKIMMER: Fittings = { streamlining: 1, "fuel-purification": 1 };
export const WARSHIP: Fittings = { "machine-shop": 1, armoury: 1, "sick-bay": 1 };
export const CAPITAL_SHIP: Fittings = { ...WARSHIP, "aux-bridge": 1, "electronics-shop": 1, lounge: 1 };

const WITHOUT_JUMP_DRIVE: ClassFigures["variations"] = {
  engineering: { 7: "m-drive", 8: "power-plant" },
  "engineering-critical": { 4: "power-plant-crippled" },
};

const BARE_HULL = { needs: 0, troops: 0, sleepers: 0, turrets: [], bays: [], screens: [], craft: [], missiles: 0 };

const CANISTERS_A_CASTER = 6;
export const times = <const Item>(count: number, item: Item): Item[] => Array<Item>(count).fill(item);

export function built(design: Specification): ClassFigures {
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
