import { apart, type House, tenth } from "../../../../kit/built-in.ts";
import { HEXAGON_RISE, type Point, pathThrough } from "../../../../kit/index.ts";
import { columnOf, distance, type Hex, rowOf } from "../../rules/galaxy/hex.ts";
import { realmOf } from "../../rules/galaxy/realms.ts";
import type { View } from "../../rules/view.ts";
import { eventsOf } from "../present/words.ts";
import { drawEmpire } from "./empire.ts";
import { type Cell, cellsOf, type Frame, type FrameSize, framesFor, holds, type StarMap } from "./frames.ts";

const KEY_ENTRIES = [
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

const HEADLINE_KEY = ["headlineKey", "The headline"] as const;

type Placed = Cell & Point;
type KeyEntry = Point & { symbol: (typeof KEY_ENTRIES)[number][0] | "headlineKey"; label: string };

const shifted = ({ x, y }: Point, right: number, down: number): Point => ({ x: tenth(x + right), y: tenth(y + down) });

function starSymbol({ system }: Cell): string | null {
  if (!system) return null;
  if (system.surface) return system.surface.life ? "living" : "surveyed";
  return system.profile ? "visited" : "unvisited";
}

const tally = (numbers: readonly number[]): string => (numbers.length > 1 ? `${numbers[0]}+` : numbers.join(""));
const ownTally = ({ ships }: Cell): string => tally(ships);
const foreignTally = ({ strangers }: Cell): string => tally(strangers.map(({ owner }) => owner));
const badgeFor = (text: string) => (text === "" ? null : text.length > 2 ? "wide" : "narrow");

/** Where each symbol goes, on the grid and in the key. */
export function placesOfSymbols(cells: readonly Placed[], key: readonly KeyEntry[], headline: Hex | null = null) {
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
    headline: cells.filter(({ hex }) => hex === headline),
    headlineKey: [],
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
const patchesFor = (stars: readonly Placed[], jumps: readonly { from: Hex; to: Hex }[]) =>
  stars
    .filter(({ hex }) => jumps.some(({ from, to }) => distance(from, hex) + distance(hex, to) <= distance(from, to)))
    .map(({ x, y, inReach, system }) => ({ x, y, inReach, halfName: tenth(3.1 * (system?.name.length ?? 0)) }));

/** An arrow stops this far short of the world that it leaves, and of the one that it comes to. */
const SHORT = { tail: 15, head: 19, headFromBelow: 32 };
/** One that is cut ends this far outside the grid, so that its head does not show. */
const OVERHANG = 10;

/** The part of a jump's arrow that lies on a grid, as path data; null if there is none. */
export function arrowOn(grid: { width: number; height: number }, from: Point, to: Point): string | null {
  const length = apart(from, to);
  // The distances along the arrow between which it is level with the grid.
  const span = (axis: keyof Point, size: number): [number, number] => {
    const [low, high] = [-OVERHANG - from[axis], size + OVERHANG - from[axis]];
    const pace = (to[axis] - from[axis]) / length;
    if (pace === 0) return low <= 0 && high >= 0 ? [0, length] : [0, 0];
    return pace > 0 ? [low / pace, high / pace] : [high / pace, low / pace];
  };
  const [across, down] = [span("x", grid.width), span("y", grid.height)];
  const first = Math.max(SHORT.tail, across[0], down[0]);
  // From below, its head would be hidden by the world's name.
  const short = from.y - to.y > 0.7 * length ? SHORT.headFromBelow : SHORT.head;
  const last = Math.min(length - short, across[1], down[1]);
  const along = (distance: number): Point => ({
    x: tenth(from.x + ((to.x - from.x) * distance) / length),
    y: tenth(from.y + ((to.y - from.y) * distance) / length),
  });
  return first < last ? pathThrough([along(first), along(last)]) : null;
}

// The symbols in templates/report/map.html.hbs are drawn for a hex of this radius.
const RADIUS = 40;
const STEP = { x: 1.5 * RADIUS, y: 2 * HEXAGON_RISE * RADIUS };
const KEY = { columnWidth: 132, rowHeight: 26 };

function centreOf({ left, top }: Frame, hex: Hex): Point {
  const column = columnOf(hex);
  return {
    x: tenth(RADIUS + 1 + (column - left) * STEP.x),
    y: tenth(1 + (rowOf(hex) - top + (column % 2 === 0 ? 1 : 0.5)) * STEP.y),
  };
}

const widthOf = (columns: number): number => tenth(2 * RADIUS + 2 + (columns - 1) * STEP.x);

function drawFrame(view: View, frame: Frame, withKey: boolean, headline: Hex | null, house: House): StarMap {
  const width = widthOf(frame.right - frame.left + 1);
  const gridHeight = tenth(2 + (frame.bottom - frame.top + 1.5) * STEP.y);
  const perRow = Math.min(6, Math.floor(width / KEY.columnWidth));
  const entries = [...(withKey ? KEY_ENTRIES : []), ...(headline && holds(frame, headline) ? [HEADLINE_KEY] : [])];
  const key = entries.map(([symbol, label], index) => ({
    symbol,
    label,
    x: tenth(20 + ((index % perRow) * (width - 10)) / perRow),
    y: tenth(gridHeight + 46 + Math.floor(index / perRow) * KEY.rowHeight),
  }));
  const height = tenth((key.at(-1)?.y ?? gridHeight + 16) + 16);
  const cells = cellsOf(view, frame).map((cell) => ({ ...cell, ...centreOf(frame, cell.hex) }));
  const stars = cells.filter(({ system }) => system);
  const jumps = [...eventsOf(view, "jumped"), ...eventsOf(view, "towed")]
    .filter(({ from, to }) => realmOf(from) === realmOf(to))
    .flatMap(({ from, to }) => {
      const track = arrowOn({ width, height: gridHeight }, centreOf(frame, from), centreOf(frame, to));
      return track ? { from, to, track } : [];
    });
  const realm = realmOf(cells[cells.length >> 1]?.hex ?? view.home);
  const core = centreOf(frame, realm.core);
  const description = `Star map of ${realm === realmOf(view.home) ? "" : `${realm.name}, `}columns ${frame.left} to ${frame.right}, rows ${frame.top} to ${frame.bottom}`;
  const svg = house.html("report/map", {
    width,
    gridHeight,
    description,
    clip: `${frame.left}-${frame.top}`,
    height,
    at: placesOfSymbols(cells, key, headline),
    words: wordsOnMap(stars, key),
    patches: patchesFor(stars, jumps),
    tracks: jumps.map(({ track }) => track),
    coreward: {
      y: gridHeight + 18,
      angle: tenth((Math.atan2(core.y - gridHeight / 2, core.x - width / 2) * 180) / Math.PI),
    },
  });
  return { svg, description, height };
}

/** The close maps, and after them one of the whole empire unless one of them is that. */
export function drawMaps(view: View, size: FrameSize, headline: Hex | null, house: House): StarMap[] {
  const frames = framesFor(view, size, headline);
  const empire = drawEmpire(view, frames, headline, widthOf(size.mostColumns), house);
  const close = frames.map((frame, index) => drawFrame(view, frame, index === 0, headline, house));
  return empire ? [...close, empire] : close;
}
