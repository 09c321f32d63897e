import type { Dice } from "../../../../../kit/dice.ts";
import type { Table } from "../../../../../kit/table.ts";
import type { Hex } from "../../galaxy/hex.ts";
import { type LevelChange, RUIN_LEVELS } from "../world/tables.ts";
import { aPuzzle, aVerse, type Riddle, riddleAt } from "./riddles.ts";

/** A section is named for the one odd thing in it. A vault holds the great find, and a shrine a lesser one. */
export const ROOM_NAMES = {
  entrance: "Entrance",
  carvings: "Hall",
  cache: "Store",
  trap: "Trap",
  guardian: "Guardian",
  machine: "Machine",
  transmitter: "Transmitter",
  "spiral-stair": "Spiral stair",
  "straight-stair": "Stair",
  chute: "Chute",
  river: "Quay",
  "empty-quay": "Quay",
  vault: "Vault",
  shrine: "Shrine",
};
export type Feature = keyof typeof ROOM_NAMES;

export type WayKind =
  | "passage"
  | "steps"
  | "slope"
  | "stair"
  | "trapdoor"
  | "secret-door"
  | "one-way-door"
  | "riddle-door"
  | "blank-wall"
  | "dead-end"
  | "trapped-end";

export const SIDES = ["north", "east", "south", "west"] as const;
export type Side = (typeof SIDES)[number];

interface Spot {
  x: number;
  y: number;
  /** Below the entrance; above it if negative. */
  level: number;
}

export interface Section extends Spot {
  id: number;
  feature: Feature;
  /** It has a way up to the open air. */
  exit: boolean;
  /** Where its chute, river or transmitter takes a party. */
  carriesTo: number | null;
}

export interface Way {
  id: number;
  from: number;
  to: number | null;
  /** Null for a stair inside the section. */
  side: Side | null;
  kind: WayKind;
  riddle: Riddle | null;
  /** What it asked under 0.1.0, and still asks of a player who read it then. */
  earlier?: Riddle;
}

export interface Ruin {
  sections: Section[];
  ways: Way[];
}

const FEATURES: readonly Feature[] = [
  ...(["carvings", "carvings", "cache", "cache", "trap", "guardian", "guardian"] as const),
  ...(["machine", "transmitter", "spiral-stair", "straight-stair", "chute", "river"] as const),
];
export const TOWARD: Record<Side, [number, number]> = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };
const CHANGES: Record<LevelChange, [WayKind, number]> = {
  "straight-on": ["passage", 0],
  "steps-down": ["steps", 1],
  "steps-up": ["steps", -1],
  "slope-down": ["slope", 1],
  "slope-up": ["slope", -1],
};

export const opposite = (side: Side): Side => SIDES[(SIDES.indexOf(side) + 2) % SIDES.length] ?? side;
const beside = ({ x, y, level }: Spot, side: Side, down = 0): Spot => ({
  x: x + TOWARD[side][0],
  y: y + TOWARD[side][1],
  level: level + down,
});
const percent = (dice: Dice, roll: string, chance: number): boolean => dice.total(roll, 1, 100) <= chance;

export const isHidden = ({ kind }: { kind: WayKind | "untried" }): boolean =>
  kind === "secret-door" || kind === "one-way-door";
export const leadsBack = ({ kind }: Pick<Way, "kind">): boolean => kind !== "one-way-door";

class Builder implements Ruin {
  readonly sections: Section[] = [];
  readonly ways: Way[] = [];
  readonly #dice: Dice;
  readonly #levels: Table<LevelChange>;
  readonly #most: number;

  constructor(dice: Dice) {
    this.#dice = dice;
    this.#levels = dice.pick("ruin-type", RUIN_LEVELS);
    this.#most = dice.total("sections", 1, 6, 10);
  }

  /** Sections added on the way are dug from in their turn. */
  dig(): void {
    this.#add({ x: 0, y: 0, level: 0 }, "entrance");
    for (const section of this.sections) {
      const wanted = this.#dice.total("ways", 1, 2);
      const sides = this.#dice.shuffle("side", this.#freeSides(section));
      for (const side of sides.slice(0, section.id === 0 ? 2 : wanted)) this.#leave(section, side);
      if (section.feature === "spiral-stair" || section.feature === "straight-stair") this.#stair(section);
    }
    const halls = [...this.sections];
    for (const section of halls) this.#carry(section, halls);
    this.#seal("vault", aPuzzle(this.#dice), halls);
    this.#seal("shrine", aVerse(this.#dice), this.#dice.shuffle("shrine", halls));
    this.#openShafts();
  }

  #at({ x, y, level }: Spot): Section | undefined {
    return this.sections.find((section) => section.x === x && section.y === y && section.level === level);
  }

  #add({ x, y, level }: Spot, given?: Feature): Section {
    const rolled = given ?? this.#dice.pick("feature", FEATURES);
    const feature = rolled === "river" && !percent(this.#dice, "boat", 50) ? "empty-quay" : rolled;
    const section = { x, y, level, id: this.sections.length, feature, exit: feature === "entrance", carriesTo: null };
    this.sections.push(section);
    return section;
  }

  #join(from: Section, to: Section | null, side: Side | null, kind: WayKind, riddle: Riddle | null = null): void {
    this.ways.push({ id: this.ways.length, from: from.id, to: to?.id ?? null, side, kind, riddle });
  }

  #freeSides({ id }: Section): Side[] {
    return SIDES.filter(
      (side) =>
        !this.ways.some(
          (way) => (way.from === id && way.side === side) || (way.to === id && way.side === opposite(side)),
        ),
    );
  }

  #leave(section: Section, side: Side): void {
    const dice = this.#dice;
    const [kind, down] = CHANGES[dice.on(this.#levels).row];
    const spot = beside(section, side, down);
    const mapped = this.#at(spot);
    if (mapped && down < 0) this.#join(section, mapped, side, "trapdoor");
    else if (mapped && percent(dice, "blank-wall", 40)) this.#join(section, null, side, "blank-wall");
    else if (mapped) this.#join(section, mapped, side, percent(dice, "one-way", 30) ? "one-way-door" : "secret-door");
    else if (this.sections.length < this.#most) this.#join(section, this.#add(spot), side, kind);
    else this.#join(section, null, side, percent(dice, "trapped", 50) ? "trapped-end" : "dead-end");
  }

  #stair(section: Section): void {
    const levels = (section.feature === "spiral-stair" ? 1 : 2) * this.#dice.pick("up-or-down", [-1, 1]);
    const spot = { ...section, level: section.level + levels };
    const mapped = this.#at(spot);
    this.#join(section, mapped ?? this.#add(spot, "carvings"), null, mapped && levels < 0 ? "trapdoor" : "stair");
  }

  #carry(section: Section, halls: readonly Section[]): void {
    if (section.feature === "chute") {
      const spot = { ...section, level: section.level + this.#dice.total("drop", 1, 3) };
      section.carriesTo = (this.#at(spot) ?? this.#add(spot, "cache")).id;
    } else if (section.feature === "transmitter" || section.feature === "river") {
      const others = halls.filter((other) => other !== section);
      const downstream = others.filter(({ level }) => section.feature === "transmitter" || level >= section.level);
      section.carriesTo = this.#dice.pick("destination", downstream.length > 0 ? downstream : others).id;
    }
  }

  /** A room of its own behind a riddle door, off the last of these sections that has space for it. */
  #seal(feature: Feature, riddle: Riddle, candidates: readonly Section[]): void {
    for (const section of [...candidates].reverse()) {
      const unused = (side: Side): boolean => !this.#at(beside(section, side));
      const deadEnd = this.ways.find(
        ({ from, to, side }) => from === section.id && to === null && side && unused(side),
      );
      const side = deadEnd?.side ?? this.#freeSides(section).find(unused);
      if (!side) continue;
      const room = this.#add(beside(section, side), feature);
      if (deadEnd) Object.assign(deadEnd, { to: room.id, kind: "riddle-door", riddle });
      else this.#join(section, room, side, "riddle-door", riddle);
      return;
    }
  }

  /** Wherever a party could be left with no plain way out, a shaft leads up, so that every ruin can be left. */
  #openShafts(): void {
    const plain = this.ways.filter((way) => !isHidden(way));
    const safe = new Set<number | null>();
    const spread = (id: number | null): void => {
      if (id === null || safe.has(id)) return;
      safe.add(id);
      for (const { from, to } of plain) if (from === id || to === id) spread(from === id ? to : from);
    };
    for (const section of this.sections) {
      section.exit ||= !safe.has(section.id);
      spread(section.id);
    }
  }
}

export function generateRuin(dice: Dice): Ruin {
  const builder = new Builder(dice);
  builder.dig();
  return { sections: builder.sections, ways: builder.ways };
}

export function sectionOf({ sections }: Ruin, id: number): Section {
  const section = sections[id];
  if (!section) throw new Error(`The ruin has no section ${id}`);
  return section;
}

/** The digging of a ruin throws for riddles without knowing where it is. */
export function withRiddlesOf(hex: Hex, ruin: Ruin, dice: Dice): Ruin {
  const posed = (way: Way): Way =>
    way.riddle && way.to !== null
      ? { ...way, earlier: way.riddle, riddle: riddleAt(hex, sectionOf(ruin, way.to).feature === "vault", dice) }
      : way;
  return { ...ruin, ways: ruin.ways.map(posed) };
}
