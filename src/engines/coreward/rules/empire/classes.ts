import { blueprintIn, figuresFrom } from "../shipwright/blueprint.ts";
import type { ClassFigures } from "../shipwright/figures.ts";
import { built, CAPITAL_SHIP, SKIMMER, times, WARSHIP } from "../shipwright/figures.ts";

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
export type StockClass = (typeof CLASS_NAMES)[number];
/** A player's own class is its whole design, as in "Lancer (400 tons, jump 2, …)", and so is the same under any flag. */
export type OwnClass = `${string} (${string})`;
export type ShipClass = StockClass | OwnClass;

export const SHIP_CLASSES: Record<StockClass, ClassFigures> = {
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

const figures = new Map<string, ClassFigures>(Object.entries(SHIP_CLASSES));

export function classOf(shipClass: ShipClass): ClassFigures {
  let known = figures.get(shipClass);
  if (!known) {
    known = figuresFrom(blueprintIn(shipClass));
    figures.set(shipClass, known);
  }
  return known;
}

export const isStock = (shipClass: ShipClass): shipClass is StockClass => Object.hasOwn(SHIP_CLASSES, shipClass);

/** It is built to fight, so there is glory in beating it, and no piracy. */
export function isManOfWar(shipClass: ShipClass): boolean {
  const { fittings, turrets, bays } = classOf(shipClass);
  return "armoury" in fittings || bays.length > 0 || turrets.length > 3;
}

/** The standard class that does the same work. */
export function likeStock(shipClass: ShipClass): StockClass {
  if (isStock(shipClass)) return shipClass;
  const { fittings, sleepers, jump } = classOf(shipClass);
  if (isManOfWar(shipClass)) return jump === 0 ? "monitor" : "frigate";
  if (fittings.lab) return "explorer";
  return sleepers > 0 ? "colony-ship" : (fittings["cargo-hold"] ?? 0) >= HOLDS_FOR_TRADE ? "merchantman" : "scout";
}

export const HOLDS_FOR_TRADE = 4;

/** A jump burns a tenth of the ship's tonnage for each hex. */
export const fuelPerHex = (shipClass: ShipClass): number => classOf(shipClass).tons / 10;

export function className(shipClass: ShipClass | "colony"): string {
  const parts = shipClass.indexOf(" (");
  return (parts < 0 ? shipClass : shipClass.slice(0, parts)).replace("-", " ");
}

const PLURALS: Partial<Record<ShipClass | "colony", string>> = {
  merchantman: "merchantmen",
  fortress: "fortresses",
  colony: "colonies",
};

export const classPlural = (name: ShipClass | "colony"): string =>
  PLURALS[name] ?? className(name).replace(/(s|x|z|ch|sh)$|$/, (end) => `${end}${end && "e"}s`);
