import { type Point, tenth } from "../../../../kit/index.ts";
import { distance, type Hex } from "../../rules/galaxy/hex.ts";
import type { Cell } from "./frames.ts";

export const KEY_ENTRIES = [
  ["unvisited", "Unvisited star"],
  ["visited", "Visited"],
  ["surveyed", "Surveyed"],
  ["living", "Living world"],
  ["gasGiant", "Gas giant (fuel)"],
  ["portKey", "Starport class"],
  ["ownColony", "Your colony"],
  ["foreignColony", "Foreign colony"],
  ["ownShip", "Your ship"],
  ["foreignShip", "Player's ship"],
  ["reachKey", "Within a jump"],
  ["battleKey", "Battle"],
] as const;

type Placed = Cell & Point;
type KeyEntry = Point & { symbol: (typeof KEY_ENTRIES)[number][0]; label: string };

const shifted = ({ x, y }: Point, right: number, down: number): Point => ({ x: tenth(x + right), y: tenth(y + down) });

function starSymbol({ system }: Cell): string | null {
  if (!system) return null;
  if (system.surface) return system.surface.life ? "living" : "surveyed";
  return system.profile ? "visited" : "unvisited";
}

const tally = (numbers: number[]): string => (numbers.length > 1 ? `${numbers[0]}+` : numbers.join(""));
const ownTally = ({ ships }: Cell): string => tally(ships);
const foreignTally = ({ strangers }: Cell): string => tally(strangers.map(({ owner }) => owner));
const badgeFor = (text: string) => (text === "" ? null : text.length > 2 ? "wide" : "narrow");

/** Where each symbol goes, on the grid and in the key. */
export function placesOfSymbols(cells: readonly Placed[], key: readonly KeyEntry[]) {
  const stars = cells.filter(({ system }) => system);
  const onStars = (has: (star: Placed) => unknown, right = 0, down = 0): Point[] =>
    stars.filter(has).map((star) => shifted(star, right, down));
  const places = {
    uncharted: cells.filter(({ charted }) => !charted),
    charted: cells.filter(({ charted, inReach }) => charted && !inReach),
    inReach: cells.filter(({ charted, inReach }) => charted && inReach),
    battle: onStars(({ battle }) => battle),
    unvisited: onStars((star) => starSymbol(star) === "unvisited"),
    visited: onStars((star) => starSymbol(star) === "visited"),
    surveyed: onStars((star) => starSymbol(star) === "surveyed"),
    living: onStars((star) => starSymbol(star) === "living"),
    gasGiant: onStars(({ system }) => system?.gasGiant, 19, -15),
    ownColony: onStars(({ colony }) => colony === "own"),
    foreignColony: onStars(({ colony }) => colony === "foreign"),
    ownShip: onStars((star) => badgeFor(ownTally(star)) === "narrow", -23, 3),
    wideOwnShip: onStars((star) => badgeFor(ownTally(star)) === "wide", -23, 3),
    foreignShip: onStars((star) => badgeFor(foreignTally(star)) === "narrow", 23, 1),
    wideForeignShip: onStars((star) => badgeFor(foreignTally(star)) === "wide", 23, 1),
    reachKey: [],
    battleKey: [],
    portKey: [],
  };
  const inKey: Record<KeyEntry["symbol"], Point[]> = places;
  for (const entry of key) inKey[entry.symbol].push(entry);
  return places;
}

/** Grouped by how they are set. */
export function wordsOnMap(stars: readonly Placed[], key: readonly KeyEntry[]) {
  const beside = <Place extends Point>(
    places: readonly Place[],
    right: number,
    down: number,
    textOf: (place: Place) => string | undefined,
  ) => places.map((place) => ({ ...shifted(place, right, down), text: textOf(place) })).filter(({ text }) => text);
  return {
    hexes: beside(stars, 0, -22, ({ hex }) => hex),
    names: beside(stars, 0, 24, ({ system }) => system?.name),
    marks: [
      ...beside(stars, -20, -11, ({ system }) => system?.profile?.starport.replace("X", "")),
      ...beside(stars, 23, 5.5, foreignTally),
      ...beside(key, 0, 4.5, ({ symbol }) => (symbol === "portKey" ? "B" : "")),
    ],
    ships: beside(stars, -23, 8, ownTally),
    key: beside(key, 18, 4.5, ({ label }) => label),
  };
}

/** Behind the words that an arrow crosses. Outlined text would treble the size of a PDF. */
export const patchesFor = (stars: readonly Placed[], jumps: readonly { from: Hex; to: Hex }[]) =>
  stars
    .filter(({ hex }) => jumps.some(({ from, to }) => distance(from, hex) + distance(hex, to) <= distance(from, to)))
    .map(({ x, y, inReach, system }) => ({ x, y, inReach, halfName: tenth(3.1 * (system?.name.length ?? 0)) }));
