import type { Hex } from "../galaxy/hex.ts";
import type { ClassFigures } from "../shipwright/figures.ts";
import { classOf, SHIP_CLASSES, type ShipClass } from "./classes.ts";

export const FIELDS = ["drives", "hulls", "weapons"] as const;
export type Field = (typeof FIELDS)[number];

/** A level in each field: an empire's, or what a ship was last fitted with. */
export type Marks = Record<Field, number>;

export const FIRST_MARKS: Marks = { drives: 0, hulls: 0, weapons: 0 };
export const HIGHEST_LEVEL = 5;
const POINTS_FOR_A_LEVEL = 150;
export const GATEWAY_DRIVES = 3;

/** The points of research, from the start, that a level takes. Each costs 150 more than the one before. */
export const pointsFor = (level: number): number => (POINTS_FOR_A_LEVEL * level * (level + 1)) / 2;

function levelAt(points: number): number {
  let level = 0;
  while (level < HIGHEST_LEVEL && points >= pointsFor(level + 1)) level++;
  return level;
}

export const levelsOf = ({ drives, hulls, weapons }: Marks): Marks => ({
  drives: levelAt(drives),
  hulls: levelAt(hulls),
  weapons: levelAt(weapons),
});

const oddLevels = (level: number): number => Math.ceil(level / 2);
const evenLevels = (level: number): number => Math.floor(level / 2);

export const aimFrom = ({ weapons }: Marks): number => evenLevels(weapons);
export const prowessFrom = ({ weapons }: Marks): number => oddLevels(weapons);

export interface Built {
  class: ShipClass;
  marks: Marks;
}

const improved = new Map<ClassFigures, ClassFigures[]>();

/** A ship's figures when undamaged. No mark gives a drive to a hull that has none. */
export function figuresOf({ class: shipClass, marks: { drives, hulls } }: Built): ClassFigures {
  const plain = classOf(shipClass);
  if (drives + hulls === 0) return plain;
  const variants = improved.get(plain) ?? [];
  improved.set(plain, variants);
  const variant = drives * (HIGHEST_LEVEL + 1) + hulls;
  variants[variant] ??= {
    ...plain,
    jump: plain.jump && plain.jump + evenLevels(drives),
    thrust: plain.thrust && plain.thrust + oddLevels(drives),
    power: plain.power + oddLevels(drives),
    hull: Math.round(plain.hull * (1 + hulls / 10)),
  };
  return variants[variant];
}

/** What reaching a level gives, in the rulebook's words. */
export function gainsAt(field: Field, level: number): string[] {
  const isOdd = level % 2 === 1;
  if (field === "weapons") return [isOdd ? "warriors' prowess +1" : "ships' aim +1"];
  if (field === "drives") return [isOdd ? "thrust +1" : "jump +1", ...(level === GATEWAY_DRIVES ? ["gateways"] : [])];
  const opened = Object.entries(SHIP_CLASSES).filter(([, { needs }]) => needs === level);
  return ["hulls a tenth stronger", ...opened.map(([name]) => `the ${name}`)];
}

/** A twentieth of her price for each level that a ship is behind. */
export const refitPrice = (ship: Built, levels: Marks): number =>
  Math.ceil(
    (classOf(ship.class).price / 20) *
      FIELDS.reduce((behind, field) => behind + Math.max(0, levels[field] - ship.marks[field]), 0),
  );

/** A prize or a gift keeps what it has that is better. */
export const bestOf = (a: Marks, b: Marks): Marks => ({
  drives: Math.max(a.drives, b.drives),
  hulls: Math.max(a.hulls, b.hulls),
  weapons: Math.max(a.weapons, b.weapons),
});

/** What an empire can find, or break through to, once. */
export const ADVANCES = {
  agronomy: "your worlds earn a tenth more",
  optics: "your ships' lasers are at +1 to hit",
  medicine: "your wounded heal as if in a sick bay, wherever they are",
  "shield-belts": "your landing parties are at −1 to be hit",
  "speaking-stone": "peoples react to your parties at +1",
  "dowsing-rod": "your parties prospect at +2",
  terraforming: "your new colonies have a step more hardiness",
  automation: "your factories cost a fifth less",
  "battle-dress": "your warriors have +1 prowess",
};

export type Advance = keyof typeof ADVANCES;

export const ADVANCE_NAMES = Object.keys(ADVANCES) as Advance[];

export type Boon =
  { kind: "treasure"; credits: number } | { kind: "advance"; advance: Advance } | { kind: "gateway"; to: Hex };
