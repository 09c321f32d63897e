import { sumOf } from "../../../../kit/table.ts";
import type { Complement } from "../crew/people.ts";
import { built, CAPITAL_SHIP, type ClassFigures, SKIMMER, times, WARSHIP } from "./figures.ts";

interface Part {
  /** For each. */
  price: number;
  tons: number;
  most: number;
  /** The level of hulls that it takes. */
  needs: number;
  /** Of which a hull has one for each hundred tons. */
  hardpoints: number;
  help: string;
}

const part = (price: number, tons: number, most: number, help: string, needs = 0, hardpoints = 0): Part => ({
  price,
  tons,
  most,
  needs,
  hardpoints,
  help,
});

export const PARTS = {
  beam: part(45, 5, 30, "A beam laser turret", 0, 1),
  pulse: part(15, 5, 30, "A pulse laser turret", 0, 1),
  missile: part(50, 10, 30, "A missile turret, with twelve missiles", 0, 1),
  sand: part(10, 5, 30, "A sandcaster turret", 0, 1),
  "missile-bay": part(150, 80, 4, "A missile bay, with 36 missiles", 2, 3),
  "meson-bay": part(250, 80, 2, "A meson gun", 2, 3),
  repulsor: part(90, 30, 1, "A screen", 1),
  "nuclear-damper": part(100, 30, 1, "A screen", 2),
  "meson-screen": part(150, 30, 1, "A screen", 4),
  "black-globe": part(600, 30, 1, "A screen", 4),
  fighter: part(50, 25, 8, "A fighter, and its pilot", 2),
  boat: part(20, 25, 1, "A boat, and rangers to land in it"),
  hold: part(8, 40, 40, "40 tons of cargo, besides the one hold that every ship has"),
  berth: part(0.4, 1, 600, "A cold berth for one sleeper"),
  barracks: part(2, 10, 100, "Room for one company of warriors"),
  lab: part(110, 10, 1, "A laboratory, scientists and rangers"),
  armoury: part(30, 20, 1, "An armoury, and marines for boarding"),
};
export type PartName = keyof typeof PARTS;
export const PART_NAMES = Object.keys(PARTS) as PartName[];

export const RATINGS = {
  tons: { least: 100, most: 3000 },
  jump: { least: 0, most: 3 },
  thrust: { least: 1, most: 6 },
  computer: { least: 1, most: 7 },
};
export type Rating = keyof typeof RATINGS;
export const RATING_NAMES = Object.keys(RATINGS) as Rating[];

export type Blueprint = Record<Rating | PartName, number>;

export const BARE_BLUEPRINT = {
  ...Object.fromEntries(PART_NAMES.map((name) => [name, 0])),
  tons: 200,
  jump: 2,
  thrust: 1,
  computer: 1,
} as Blueprint;

const ofParts = (blueprint: Blueprint, figure: "price" | "tons" | "hardpoints"): number =>
  sumOf(PART_NAMES, (name) => blueprint[name] * PARTS[name][figure]);

/** The hundredths of the hull that a step of each drive takes, with its fuel. */
export const DRIVE_SHARES = { jump: 15, thrust: 7 };
export const TONS_OF_COMPUTER = 5;

export const tonsUsed = (plan: Blueprint): number =>
  (plan.tons * (DRIVE_SHARES.jump * plan.jump + DRIVE_SHARES.thrust * plan.thrust)) / 100 +
  TONS_OF_COMPUTER * plan.computer +
  ofParts(plan, "tons");

export const hardpointsUsed = (plan: Blueprint): number => ofParts(plan, "hardpoints");

/** Set so that no standard class is cheaper to have built to order. */
export function priceOfParts(plan: Blueprint): number {
  const { tons, jump, thrust, computer } = plan;
  const drives = jump ** 2 * (10 + tons / 40) + thrust * (8 + tons / 40);
  return 10 * Math.ceil((90 + 0.12 * tons + drives + 4 * computer ** 2 + ofParts(plan, "price")) / 10);
}

/** The largest hull that each level of hulls can build. */
export const LARGEST_HULLS = [600, 800, 1000, 2000, 3000];

const levelNeeded = (plan: Blueprint): number =>
  Math.max(
    LARGEST_HULLS.findIndex((tons) => plan.tons <= tons),
    plan.computer - 3,
    ...PART_NAMES.map((name) => (plan[name] > 0 ? PARTS[name].needs : 0)),
  );

function crewFor(plan: Blueprint): Complement {
  const { tons, lab, boat, armoury, fighter } = plan;
  const weapons = plan.beam + plan.pulse + plan.missile + plan.sand + plan["missile-bay"] + plan["meson-bay"];
  return {
    captain: 1,
    pilot: 1 + armoury + fighter,
    engineer: Math.ceil(tons / 200) + armoury,
    gunner: Math.ceil((2 * weapons) / 3),
    medic: Math.floor(Math.log(tons / 90) / Math.log(3)),
    scientist: 2 * lab,
    ranger: lab ? 3 : 2 * boat,
    marine: armoury * Math.min(26, Math.ceil(tons / 60)),
  };
}

const each = <const Name extends PartName>(plan: Blueprint, ...names: Name[]): Name[] =>
  names.flatMap((name) => times(plan[name], name));

export function figuresFrom(plan: Blueprint): ClassFigures {
  const { tons, jump, thrust, computer, lab, armoury, fighter } = plan;
  const crew = crewFor(plan);
  const missiles = 12 * plan.missile + 36 * plan["missile-bay"];
  return built({
    tons,
    price: priceOfParts(plan),
    needs: levelNeeded(plan),
    jump,
    thrust,
    computer,
    tank: jump === 0 ? tons / 10 : (Math.max(5, 2 * jump) * tons) / 10,
    crew,
    sleepers: plan.berth,
    troops: plan.barracks,
    turrets: each(plan, "beam", "pulse", "missile", "sand"),
    bays: [...times(plan["meson-bay"], "meson"), ...times(plan["missile-bay"], "missile")],
    screens: each(plan, "nuclear-damper", "meson-screen", "repulsor", "black-globe"),
    craft: each(plan, "fighter", "boat"),
    missiles,
    fittings: {
      ...(jump > 0 && SKIMMER),
      ...(armoury > 0 && (tons >= 1000 ? CAPITAL_SHIP : WARSHIP)),
      ...(lab > 0 && { lab, "sick-bay": 1 }),
      stateroom: Math.ceil(sumOf(Object.values(crew), (hands) => hands) / 2),
      "cargo-hold": 1 + plan.hold,
      magazine: Math.ceil(missiles / 18),
      "launch-tube": Math.ceil(fighter / 2),
    },
  });
}

/** A standard class, as a player would design it. */
export function blueprintOf(figures: ClassFigures): Blueprint {
  const { tons, jump, thrust, computer, fittings } = figures;
  const plan = { ...BARE_BLUEPRINT, tons, jump, thrust, computer, berth: figures.sleepers, barracks: figures.troops };
  for (const name of [...figures.turrets, ...figures.screens, ...figures.craft]) plan[name]++;
  for (const bay of figures.bays) plan[`${bay}-bay`]++;
  return { ...plan, hold: (fittings["cargo-hold"] ?? 1) - 1, lab: fittings.lab ?? 0, armoury: fittings.armoury ?? 0 };
}

/** In standard form, which `blueprintIn` reads. */
export const blueprintText = (plan: Blueprint): string =>
  [
    `${plan.tons} tons, jump ${plan.jump}, thrust ${plan.thrust}, computer ${plan.computer}`,
    ...PART_NAMES.filter((name) => plan[name] > 0).map((name) => `${plan[name]} ${name}`),
  ].join(", ");

export function blueprintIn(ownClass: string): Blueprint {
  const items = ownClass.slice(ownClass.indexOf("(") + 1, -1).split(", ");
  const counts = items.map((item) => [item.replace(/ ?\d+ ?/, ""), Number(/\d+/.exec(item)?.[0])]);
  return { ...BARE_BLUEPRINT, ...Object.fromEntries(counts) };
}
