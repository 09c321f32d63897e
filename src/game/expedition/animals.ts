import type { Terrain } from "./tables.ts";

export interface Animal {
  number: number;
  animal: string;
  kg: number;
  weapons: string;
  /** Throws to attack and to flee, in the order rolled, and speed: A7F9S2. */
  reaction: string;
}

const animal = (number: number, name: string, kg: number, weapons: string, reaction: string): Animal => ({
  number,
  animal: name,
  kg,
  weapons,
  reaction,
});

/** For a roll of 1 to 6. */
export const ANIMALS: Partial<Record<Terrain, readonly Animal[]>> = {
  steppe: [
    animal(1, "intimidator", 400, "claws", "A7F9S2"),
    animal(20, "grazer", 200, "hooves", "F6A10S1"),
    animal(1, "hunter", 50, "hooves/teeth", "A8F5S2"),
    animal(10, "pouncer", 25, "claws/teeth", "A4F6S3"),
    animal(12, "nighthound", 100, "hands/teeth", "A8F7S2"),
    animal(1, "killer", 100, "claws/teeth", "A3F9S2"),
  ],
  jungle: [
    animal(12, "gatherer", 6, "as body pistol", "A6F7S3"),
    animal(5, "grazer", 25, "teeth", "F7A6S1"),
    animal(1, "filter", 1, "teeth", "A9F9S1"),
    animal(1, "trapper", 12, "as blade", "A5F7S2"),
    animal(8, "nighthound", 100, "hands/teeth", "A8F7S2"),
    animal(3, "amphibious hunter", 100, "teeth", "A8F4S1"),
  ],
  desert: [
    animal(1, "trapper", 12, "teeth", "A4F2S1"),
    animal(10, "flying siren", 3, "as dagger", "A5F2S1"),
    animal(13, "intimidator", 6, "teeth/hooves", "A8F6S3"),
    animal(4, "hunter", 25, "stinger", "A7F9S2"),
    animal(10, "nighthound", 100, "hands/teeth", "A8F7S2"),
    animal(8, "eater", 3, "stinger", "A6F10S1"),
  ],
  mountains: [
    animal(1, "grazer", 1600, "hooves/teeth", "F9A11S1"),
    animal(22, "grazer", 6, "hooves", "F6A12S2"),
    animal(5, "hunter", 50, "teeth", "A9F9S1"),
    animal(9, "chaser", 50, "claws/teeth", "A5F8S3"),
    animal(10, "nighthound", 100, "hands/teeth", "A8F7S2"),
    animal(2, "intermittent", 100, "stinger", "A7F3S2"),
  ],
};
