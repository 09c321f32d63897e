import type { Armour } from "../../melee/fight.ts";
import type { Terrain } from "./tables.ts";

export interface Animal {
  number: number;
  animal: string;
  kg: number;
  /** Points until it falls, and further points until it dies: 21/10. */
  hits: string;
  /** The points that each of its weapons does. */
  wounds: string;
  weapons: string;
  armour: Armour;
  /** Throws to attack and to flee, in the order rolled, and speed: A7F9S2. */
  reaction: string;
}

type Row = [number, string, number, string, string, string, Armour, string];

function fromRow([number, animal, kg, hits, wounds, weapons, armour, reaction]: Row): Animal {
  return { number, animal, kg, hits, wounds, weapons, armour, reaction };
}

const animals = (...rows: Row[]): Animal[] => rows.map(fromRow);

const NIGHTHOUND = ["nighthound", 100, "17/12", "5/4", "hands/teeth", "mesh", "A8F7S2"] as const;

/** For a roll of 1 to 6. */
export const ANIMALS: Partial<Record<Terrain, readonly Animal[]>> = {
  steppe: animals(
    [1, "intimidator", 400, "21/10", "11", "claws", "none", "A7F9S2"],
    [20, "grazer", 200, "15/9", "6", "hooves", "none", "F6A10S1"],
    [1, "hunter", 50, "19/5", "1/3", "hooves/teeth", "cloth", "A8F5S2"],
    [10, "pouncer", 25, "13/8", "4/3", "claws/teeth", "none", "A4F6S3"],
    [12, ...NIGHTHOUND],
    [1, "killer", 100, "22/6", "8/8", "claws/teeth", "mesh", "A3F9S2"],
  ),
  jungle: animals(
    [12, "gatherer", 6, "6/10", "3", "as body pistol", "none", "A6F7S3"],
    [5, "grazer", 25, "11/10", "5", "teeth", "none", "F7A6S1"],
    [1, "filter", 1, "1/0", "1", "teeth", "cloth", "A9F9S1"],
    [1, "trapper", 12, "6/10", "6", "as blade", "none", "A5F7S2"],
    [8, ...NIGHTHOUND],
    [3, "amphibious hunter", 100, "18/9", "5", "teeth", "none", "A8F4S1"],
  ),
  desert: animals(
    [1, "trapper", 12, "10/7", "8", "teeth", "none", "A4F2S1"],
    [10, "flying siren", 3, "6/1", "2", "as dagger", "none", "A5F2S1"],
    [13, "intimidator", 6, "5/12", "3/1", "teeth/hooves", "none", "A8F6S3"],
    [4, "hunter", 25, "10/12", "7", "stinger", "none", "A7F9S2"],
    [10, ...NIGHTHOUND],
    [8, "eater", 3, "5/3", "4", "stinger", "none", "A6F10S1"],
  ),
  mountains: animals(
    [1, "grazer", 1600, "29/5", "17/12", "hooves/teeth", "none", "F9A11S1"],
    [22, "grazer", 6, "6/5", "1", "hooves", "none", "F6A12S2"],
    [5, "hunter", 50, "18/7", "2", "teeth", "none", "A9F9S1"],
    [9, "chaser", 50, "16/7", "3/1", "claws/teeth", "none", "A5F8S3"],
    [10, ...NIGHTHOUND],
    [2, "intermittent", 100, "17/6", "7", "stinger", "jack", "A7F3S2"],
  ),
};

/** The nighthound, in a game that does without borrowed names. */
export const NIGHT_STALKER = "night stalker";

export const ANIMAL_TYPES = [...new Set(Object.values(ANIMALS).flatMap((rows) => rows.map(({ animal }) => animal)))];
