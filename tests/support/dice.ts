import { readFileSync } from "node:fs";
import { Dice } from "../../src/kit/dice.ts";

/** The published tables, kept apart from the rules' own copy. */
export const PRINTED = JSON.parse(readFileSync(new URL("../fixtures/printed-tables.json", import.meta.url), "utf8"));

/** Dice that show these faces in order. After them comes `rest`, or an error if there is none. */
export function setDice(faces, rest) {
  const left = [...faces];
  return new Dice((sides) => {
    const face = left.shift() ?? rest;
    if (face === undefined) throw new Error("More dice were rolled than were set");
    return Math.min(face, sides);
  });
}

export const everyFall = (count) =>
  count === 0 ? [[]] : everyFall(count - 1).flatMap((fall) => [1, 2, 3, 4, 5, 6].map((face) => [...fall, face]));

export const total = (faces) => faces.reduce((sum, face) => sum + face, 0);

/** Dice set by what they are rolled for: `{ attack: [3, 4] }`. The last face of each repeats, and all others show `rest`. */
export function diceFor(set, rest = 1) {
  const left = structuredClone(set);
  let purpose = "";
  const dice = new Dice((sides) => {
    const faces = left[purpose] ?? [rest];
    return Math.min(sides, faces.length > 1 ? faces.shift() : faces[0]);
  });
  for (const method of ["total", "margin", "on"]) {
    const roll = dice[method].bind(dice);
    dice[method] = (what, ...figures) => {
      purpose = what.name ?? what;
      return roll(what, ...figures);
    };
  }
  return dice;
}
