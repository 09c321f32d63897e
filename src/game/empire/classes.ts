import type { System } from "../combat/systems.ts";
import type { DamageRow } from "../combat/tables.ts";

export interface ClassFigures {
  tons: number;
  price: number;
  jump: number;
  thrust: number;
  /** The computer's model number. */
  computer: number;
  laser: "beam" | "pulse";
  tank: number;
  crew: number;
  sleepers: number;
  /** How many of each system it was built with; of the others it has none. */
  fittings: Partial<Record<System, number>>;
  /** Totals on the main table that strike something else in this hull. */
  mainTable?: Record<number, DamageRow>;
}

const EVERY_HULL = {
  "power-plant": 1,
  "m-drive": 1,
  "j-drive": 1,
  "m-drive-controls": 1,
  "j-drive-controls": 1,
  "life-support": 1,
  "air-lock": 1,
  "cargo-hold": 1,
  gravitics: 1,
  computer: 1,
  programs: 1,
  sensors: 1,
  communications: 1,
  servos: 1,
  helm: 1,
  galley: 1,
} satisfies ClassFigures["fittings"];

const SKIMMER = { streamlining: 1, "fuel-purification": 1 } satisfies ClassFigures["fittings"];
const armed = (turrets: number): ClassFigures["fittings"] => ({
  turret: turrets,
  "fire-control": 1,
  "turret-drive": 1,
});

export const CLASS_NAMES = ["scout", "explorer", "colony-ship", "frigate", "cruiser"] as const;
export type ShipClass = (typeof CLASS_NAMES)[number];

export const SHIP_CLASSES: Record<ShipClass, ClassFigures> = {
  scout: {
    tons: 100,
    price: 220,
    jump: 3,
    thrust: 3,
    computer: 1,
    laser: "pulse",
    tank: 60,
    crew: 5,
    sleepers: 0,
    fittings: { ...EVERY_HULL, ...SKIMMER, ...armed(1), stateroom: 3 },
    mainTable: { 10: "bridge", 12: "stateroom" },
  },
  explorer: {
    tons: 300,
    price: 450,
    jump: 2,
    thrust: 2,
    computer: 2,
    laser: "beam",
    tank: 150,
    crew: 12,
    sleepers: 60,
    fittings: {
      ...EVERY_HULL,
      ...SKIMMER,
      ...armed(2),
      stateroom: 8,
      shop: 1,
      lab: 1,
      "sick-bay": 1,
      "boat-deck": 1,
      "cold-berth": 2,
    },
  },
  "colony-ship": {
    tons: 600,
    price: 300,
    jump: 2,
    thrust: 1,
    computer: 1,
    laser: "pulse",
    tank: 360,
    crew: 8,
    sleepers: 120,
    fittings: { ...EVERY_HULL, ...SKIMMER, stateroom: 6, shop: 1, "sick-bay": 1, "boat-deck": 1, "cold-berth": 4 },
  },
  frigate: {
    tons: 400,
    price: 500,
    jump: 2,
    thrust: 4,
    computer: 3,
    laser: "beam",
    tank: 200,
    crew: 20,
    sleepers: 0,
    fittings: { ...EVERY_HULL, ...SKIMMER, ...armed(4), stateroom: 10, shop: 1, "sick-bay": 1 },
  },
  cruiser: {
    tons: 1000,
    price: 1200,
    jump: 2,
    thrust: 3,
    computer: 5,
    laser: "beam",
    tank: 600,
    crew: 50,
    sleepers: 0,
    fittings: {
      ...EVERY_HULL,
      ...armed(8),
      "aux-bridge": 1,
      stateroom: 24,
      shop: 2,
      "sick-bay": 1,
      "boat-deck": 1,
      "launch-tube": 1,
    },
  },
};

/** A jump burns a tenth of the ship's tonnage for each hex. */
export const fuelPerHex = (shipClass: ShipClass): number => SHIP_CLASSES[shipClass].tons / 10;
