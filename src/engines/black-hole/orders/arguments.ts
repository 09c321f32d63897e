import { COMPASS, type Direction, type Order, type OrderDeclaration, type Words } from "turnsheet/kit";
import { type Hex, isHex } from "../rules/ring.ts";
import { BASES } from "../rules/terrain.ts";
import type { Orders } from "../rules/turn.ts";
import type { Vehicle } from "../rules/vehicles.ts";
import type { View } from "../rules/view.ts";

export type Declaration<Keyword extends keyof Orders> = OrderDeclaration<View, Orders[Keyword], Orders>;

/** By its number, or a base's name. */
export function hexCalled(word: string): Hex | null {
  const number = word.length === 3 ? `0${word}` : word;
  return isHex(number) ? number : (BASES.find(({ name }) => name.toUpperCase() === word)?.hex ?? null);
}

export const A_HEX = "a hex from 0101 to 3015";
export const A_DIRECTION = "a direction (N, NE, SE, S, SW or NW)";

/** NE may be NORTHEAST or NORTH-EAST. */
export function directionCalled(word: string): Direction | null {
  const letters = word.replace(/ORTH|OUTH|AST|EST|-/g, "");
  return COMPASS.find((way) => way === letters) ?? null;
}

/** As in NE NE N, or NE 2 N. */
export function readDirections(words: Words, most: number): Direction[] {
  const ways: Direction[] = [];
  while (words.next !== undefined && words.next !== "WITH") {
    const way = words.take(A_DIRECTION, directionCalled);
    const hexes = /^\d/.test(words.next ?? "") ? words.number("a number of hexes", 1, most) : 1;
    ways.push(...Array<Direction>(hexes).fill(way));
  }
  return ways;
}

/** The reader takes no heading for a vehicle that the player lacks. */
export function vehicleNumbered({ vehicles }: View, number: number): Vehicle {
  const vehicle = vehicles.find((one) => one.number === number);
  if (!vehicle) throw new Error(`There is no vehicle ${number}`);
  return vehicle;
}

export function hexAfterMoving({ number, hex }: Vehicle, orders: readonly Order<Orders>[]): Hex {
  for (const { keyword, unit, details } of orders) {
    if (unit === number && keyword === "MOVE") return details.route.at(-1) ?? hex;
    if (unit === number && keyword === "JUMP") return details.to;
  }
  return hex;
}
