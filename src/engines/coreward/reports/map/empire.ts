import { type House, tenth } from "../../../../kit/built-in.ts";
import { capital, groupBy, hexCentre, type Point, shorten, sumOf } from "../../../../kit/index.ts";
import { columnOf, type Hex, onMap, rowOf } from "../../rules/galaxy/hex.ts";
import type { View } from "../../rules/view.ts";
import { type Box, Clearing, leaderTo } from "../clearing.ts";
import { type Frame, holds, type StarMap } from "./frames.ts";
import { type Region, regionsOf } from "./regions.ts";

/** A hex's side, in the units of the close maps, where it is 40. */
const LARGEST_SIDE = 24;
const TALLEST = { main: 720, other: 210 };
const NARROWEST_PANEL = 280;
/** Room for a panel's title, and for the numbers of its columns and rows. */
const EDGE = { top: 42, left: 34, right: 6, bottom: 8 };
const SYMBOL = { width: 15, height: 15 };
const RING = { width: 22, height: 22 };
const LETTER_WIDTH = 6.9;
const KEY = { columnWidth: 150, rowHeight: 28 };

const KEY_LABELS = {
  ownColony: "Your colony",
  ownShip: "Your ships",
  foreignColony: "Player's colony",
  gateway: "Gateway",
  star: "Charted star",
  close: "Close map",
  headline: "The headline",
};

const numbersFrom = (first: number, last: number, step: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index).filter((number) => number % step === 0);

/** A region as large as will fit, with as much of its surroundings as fills the width. */
function scaleFor({ left, right, top, bottom }: Frame, width: number, tallest: number) {
  const unit = hexCentre(1, 1, 1);
  const [across, down] = [unit.x * (right - left + 1), unit.y * (bottom - top + 1.5)];
  const side = Math.min(LARGEST_SIDE, width / across, tallest / down);
  const spare = Math.floor((width / side - across) / unit.x / 2);
  const frame = { left: left - spare, right: right + spare, top, bottom };
  const pointAt = (column: number, row: number): Point => {
    const { x, y } = hexCentre(column, row, side);
    return {
      x: tenth(x + width / 2 - (unit.x * side * (left + right)) / 2),
      y: tenth(y - unit.y * side * (top - 0.5)),
    };
  };
  return { frame, pointAt, column: unit.x * side, row: unit.y * side, height: tenth(down * side) };
}

type Scale = ReturnType<typeof scaleFor>;

function ticksOf({ frame, pointAt, column, row }: Scale) {
  const { left, right, top, bottom } = onMap(frame);
  const stepFor = (size: number): number => [1, 2, 5, 10, 20, 50].find((step) => step * size >= 60) ?? 200;
  const text = (number: number): string => String(number).padStart(3, "0");
  return {
    columns: numbersFrom(left, right, stepFor(column)).map((at) => ({ x: pointAt(at, top).x, text: text(at) })),
    rows: numbersFrom(top, bottom, stepFor(row)).map((at) => ({ y: pointAt(1, at).y, text: text(at) })),
  };
}

/** The part of a close map that lies on a panel, by its top left corner. */
function outlineOn({ frame, pointAt, column, row }: Scale, close: Frame): Box[] {
  const [left, right] = [Math.max(close.left, frame.left), Math.min(close.right, frame.right)];
  const [top, bottom] = [Math.max(close.top, frame.top), Math.min(close.bottom, frame.bottom)];
  if (left > right || top > bottom) return [];
  const [width, height] = [tenth(column * (right - left + 1)), tenth(row * (bottom - top + 1.5))];
  return [{ x: tenth(pointAt(left, top).x - column / 2), y: tenth(pointAt(1, top).y - row / 2), width, height }];
}

/** Where each way into a gateway leads. */
const exitsOf = ({ gateways }: View): Map<Hex, Hex> =>
  new Map([
    ...gateways.filter(({ oneWay }) => !oneWay).map(({ from, to }) => [to, from] as const),
    ...gateways.map(({ from, to }) => [from, to] as const),
  ]);

/** What is written beside each hex, with what matters most first, since a crowded map has no room for all. */
function captionsOf(view: View, regions: readonly Region[], place: Hex | null): Map<Hex, string> {
  const colonies = new Map(view.colonies.map(({ hex, name }) => [hex, name]));
  const regionAt = (hex: Hex): number => regions.findIndex(({ frame }) => holds(frame, hex));
  const crossings = [...exitsOf(view)].filter(
    (ends) => !ends.map(regionAt).includes(-1) && regionAt(ends[0]) !== regionAt(ends[1]),
  );
  // One way from each region to each other is named. The report lists the rest.
  const exits = new Map([...groupBy(crossings, (ends) => ends.map(regionAt).join()).values()].map(([first]) => first));
  const hexes = [...(place ? [place] : []), ...colonies.keys(), ...exits.keys(), ...view.ships.map(({ hex }) => hex)];
  return new Map(
    hexes.map((hex) => {
      const name = shorten(colonies.get(hex) ?? view.systems.worldAt(hex)?.name ?? hex, 16);
      return [hex, exits.has(hex) ? `${name}, to ${exits.get(hex)}` : name];
    }),
  );
}

interface Contents {
  view: View;
  close: readonly Frame[];
  place: Hex | null;
  captions: Map<Hex, string>;
}

function drawPanel({ view, close, place, captions }: Contents, scale: Scale, width: number) {
  const { frame, height } = scale;
  const at = (hex: Hex): Point => scale.pointAt(columnOf(hex), rowOf(hex));
  const shown = (hexes: Iterable<Hex>): Hex[] => [...new Set(hexes)].filter((hex) => holds(frame, hex));
  const own = new Set(view.colonies.map(({ hex }) => hex));
  const stars = view.systems.hexesIn(onMap(frame), 0);
  const foreign = stars.filter((hex) => !own.has(hex) && view.systems.rulerAt(hex) !== null);
  const marks = {
    ownColony: shown(own).map(at),
    ownShip: shown(view.ships.map(({ hex }) => hex)).map(at),
    foreignColony: foreign.map((hex) => ({ ...at(hex), owner: view.systems.rulerAt(hex) || "W" })),
    gateway: shown(exitsOf(view).keys()).map(at),
    headline: shown(place ? [place] : []).map(at),
  };
  const clearing = new Clearing({ width, height });
  for (const point of Object.values(marks).flat()) clearing.reserve({ x: point.x, y: point.y, ...SYMBOL });
  for (const point of [...marks.gateway, ...marks.headline]) clearing.reserve({ ...point, ...RING });
  const names = [...captions].flatMap(([hex, text]) => {
    const size = { width: text.length * LETTER_WIDTH, height: 14 };
    const spot = holds(frame, hex) && clearing.beside(at(hex), size, Math.PI / 2, 36, 8);
    return spot ? { ...spot, text, leader: leaderTo({ ...spot, ...size }, at(hex), 12) } : [];
  });
  return {
    width,
    height,
    ...ticksOf(scale),
    ...marks,
    star: stars.map(at),
    close: close.flatMap((one) => outlineOn(scale, one)),
    names,
  };
}

/** The largest region has a row to itself, and the others share rows. */
function rowsOf([main, ...others]: readonly Region[], width: number): Region[][] {
  const across = Math.floor(width / NARROWEST_PANEL);
  const rows = groupBy(others, (region) => Math.floor(others.indexOf(region) / across));
  return main ? [[main], ...rows.values()] : [];
}

/** Every colony and ship at a small scale; null if one close map shows them all. */
export function drawEmpire(
  view: View,
  close: readonly Frame[],
  place: Hex | null,
  width: number,
  house: House,
): StarMap | null {
  const holdings = [...view.colonies, ...view.ships].map(({ hex }) => hex);
  if (close.some((frame) => holdings.every((hex) => holds(frame, hex))) || holdings.length === 0) return null;
  const all = regionsOf(holdings);
  const contents = { view, close, place, captions: captionsOf(view, all, place) };
  let top = 0;
  const panels = rowsOf(all, width).flatMap((regions, row) => {
    const share = Math.floor(width / regions.length);
    const inner = share - EDGE.left - EDGE.right;
    const drawn = regions.map(({ realm, frame, hexes }, index) => ({
      title: row === 0 ? capital(realm.name) : `${capital(realm.name)}, near ${hexes[0]}`,
      x: index * share + EDGE.left,
      y: tenth(top + EDGE.top),
      ...drawPanel(contents, scaleFor(frame, inner, row === 0 ? TALLEST.main : TALLEST.other), inner),
    }));
    top += EDGE.top + Math.max(...drawn.map(({ height }) => height)) + EDGE.bottom;
    return drawn;
  });
  const perRow = Math.floor(width / KEY.columnWidth);
  const key = (Object.keys(KEY_LABELS) as (keyof typeof KEY_LABELS)[])
    .filter((symbol) => sumOf(panels, (panel) => panel[symbol].length) > 0)
    .map((symbol, index) => ({
      symbol,
      label: KEY_LABELS[symbol],
      x: EDGE.left + 12 + (index % perRow) * KEY.columnWidth,
      y: tenth(top + 14 + Math.floor(index / perRow) * KEY.rowHeight),
    }));
  const height = (key.at(-1)?.y ?? top) + 16;
  const description = "Map of your whole empire";
  return { svg: house.html("report/empire-map", { description, width, height, panels, key }), description, height };
}
