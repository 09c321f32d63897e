import type { Person } from "../crew/people.ts";
import type { Boon } from "../empire/technology.ts";
import type { Hex } from "../galaxy/hex.ts";
import type { Site } from "../galaxy/planets.ts";
import type { Plan } from "./plans.ts";
import type { RuinMap } from "./ruins/map.ts";
import type { Cell } from "./world/cells.ts";
import type { Part, People } from "./world/peoples.ts";
import type { Zone } from "./world/tables.ts";

/** People on the ground, who are off their ship's roll until they come back. */
export interface Party {
  hex: Hex;
  cell: Cell;
  /** The leader first. */
  people: Person[];
  gear: Plan["gear"];
  /** Turns that it has been down. */
  weeks: number;
  goal: Cell | null;
  /** Kilometres made toward the next hex. */
  progress: number;
  /** The hexes that it has been in, in order. */
  trail: Cell[];
  /** Hours that a storm has still to blow. */
  storm: number;
  /** The section of the ruin that it is in. */
  section: number | null;
  /** It has turned back, and only waits for its ship. */
  done: boolean;
  /** For this week only, it turns back for nothing, and it then stays down. */
  pressesOn?: true;
  /** The worth of what it carries, in credits. */
  haul: number;
  /** The storied world's money. */
  coins: number;
  /** It carries what the world had hidden, for the laboratory. */
  sample: Sample | null;
  /** Native technicians have been over its weapons. */
  mended: boolean;
  /** What it is to say to a riddle door. */
  answer: string | null;
  /** Those who have died or been taken since it landed. */
  losses: number;
  /** The wounds that its people had when it landed. */
  oldWounds: number;
}

/** What a world had hidden. Only the laboratory will say what it is. */
export interface Sample {
  hex: Hex;
  /** It was the moderator who hid it. */
  written: boolean;
}

export interface Job {
  patron: string;
  task: "courier" | "trophy" | "ore";
  /** Where a courier must go. */
  cell: Cell;
  pay: number;
}

export interface KnownCell extends Omit<Country, "zone"> {
  /** Days spent there by the player's parties. */
  days: number;
}

export interface KnownPeople extends Pick<People, "part" | "name" | "alien" | "profile" | "technology" | "traits"> {
  /** How they remember the player, from −5 to 5. */
  regard: number;
  /** A party of the player's has talked with them. */
  spoken: boolean;
  servants: string | null;
}

/** Captives or castaways, as a player last heard of them. */
export interface KnownCaptives {
  owner: number;
  cell: Cell;
  /** A people's name, or null for castaways. */
  heldBy: string | null;
  count: number;
}

/** What a player knows of a world's surface. */
export interface Ground {
  cells: Record<Cell, KnownCell>;
  peoples: KnownPeople[];
  /** Where a survey saw something odd, until a party has got to the bottom of it. */
  anomaly: Cell | null;
  ruin: RuinMap | null;
  job: Job | null;
  captives: KnownCaptives[];
  lore: Lore | null;
}

export const UNKNOWN_GROUND: Ground = {
  cells: {},
  peoples: [],
  anomaly: null,
  ruin: null,
  job: null,
  captives: [],
  lore: null,
};

export interface Captive {
  owner: number;
  person: Person;
  cell: Cell;
  heldBy: Part | null;
}

/** What players have changed on a world. All of them meet the same. */
export interface Traces {
  secretTaken: boolean;
  /** A secret of the moderator's, in place of any other. Without a boon, the dice choose one. */
  written: { text: string; boon: Boon | null } | null;
  /** Sections of the ruin whose find is gone, and whose guardian is dead. */
  emptied: number[];
  /** Riddle doors, by their ways. */
  opened: number[];
  captives: Captive[];
}

export const NO_TRACES: Traces = { secretTaken: false, written: null, emptied: [], opened: [], captives: [] };

export interface Country extends Site {
  name: string;
  zone: Zone;
}

/** What is peculiar to the storied world, by the names that this game uses. */
export interface Lore {
  moons: string[];
  money: string;
  coins: string[];
  mount: string;
}
