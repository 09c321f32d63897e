import {
  type Direction,
  HEX_STEPS,
  HEXAGON_RISE,
  hexCentre,
  honeycomb,
  type Markup,
  type Point,
  SHAPES,
  svg,
  svgPicture,
} from "turnsheet/kit";
import { COLUMNS, cellOf, HEXES, type Hex, INSIDE, isInside, ROWS, wayTo } from "../rules/ring.ts";
import type { View } from "../rules/view.ts";

// The ground and the counters, on which both of a report's maps are drawn.

export const SIDE = 16;
const MARGIN = { left: 22, right: 38, top: 16, bottom: 34 };
const WIDTH = MARGIN.left + 1.5 * SIDE * COLUMNS + MARGIN.right;
const FOOT = MARGIN.top + HEXAGON_RISE * SIDE * (2 * ROWS + 2);

/** They differ in shape too, for a printer with one ink. */
export const INKS = { own: "#14549c", enemy: "#c0311d", salvo: "#b36200" };

export function centreOf(hex: Hex): Point {
  const { x, y } = hexCentre(cellOf(hex).column, cellOf(hex).row, SIDE);
  return { x: x + MARGIN.left, y: y + MARGIN.top };
}

/** From a hex's middle to its edge. */
function halfStep(way: Direction): Point {
  const { q, r } = HEX_STEPS[way];
  return { x: 0.75 * SIDE * q, y: HEXAGON_RISE * SIDE * (r + q / 2) };
}

/** Path data through neighbouring hexes. A step off one edge of the map comes in at the other. */
export function lineThrough(hexes: readonly Hex[]): string {
  return hexes
    .map((hex, index) => {
      const [before, { x, y }] = [hexes[index - 1], centreOf(hex)];
      if (!before) return `M${x} ${y}`;
      const [half, from] = [halfStep(wayTo(before, hex)), centreOf(before)];
      const wraps = from.x + 2 * half.x !== x || from.y + 2 * half.y !== y;
      return `${wraps ? `l${half.x} ${half.y}M${x - half.x} ${y - half.y}` : ""}L${x} ${y}`;
    })
    .join("");
}

export function arrowhead({ x, y }: Point, way: Direction, ink: string, size = 1): Markup {
  const half = halfStep(way);
  const angle = (Math.atan2(half.y, half.x) * 180) / Math.PI;
  return svg`<path transform="translate(${x} ${y}) rotate(${angle}) scale(${size})" d="M5 0L-4 4L-2 0L-4 -4z" fill="${ink}"/>`;
}

/** On a white patch. An outline would do as well, but costs a PDF some 4 kB for each letter. */
export function label({ x, y }: Point, text: string, ink: string, size = 9): Markup {
  const width = 0.54 * size * text.length + 2;
  return svg`<rect x="${x - width / 2}" y="${y - 0.8 * size}" width="${width}" height="${size}" fill="#fff"/><text x="${x}" y="${y}" font-size="${size}" font-weight="700" fill="${ink}">${text}</text>`;
}

const mountains = (places: Point[]): Markup =>
  svg`<path d="${SHAPES.stamp(places, "m-11 9l7 -15l4 7l3 -4l8 12z")}" fill="#555"/>`;

const craters = (places: Point[]): Markup =>
  svg`<path d="${SHAPES.stamp(places, `m0 3${SHAPES.circle(7)}`)}" fill="#ddd" stroke="#777" stroke-width="1.2"/>`;

const diamonds = (places: Point[]): Markup =>
  svg`<path d="${SHAPES.stamp(places, "m0 -5l8 8l-8 8l-8 -8z")}" fill="#fff" stroke="#000" stroke-width="1.5"/>`;

export function counter({ x, y }: Point, id: string, note: string, isOwn: boolean, scale = 1): Markup {
  const shape = isOwn
    ? svg`<circle r="12" fill="${INKS.own}" stroke="#fff"/>`
    : svg`<rect x="-11" y="-11" width="22" height="22" fill="#fff" stroke="${INKS.enemy}" stroke-width="1.8"/>`;
  return svg`<g transform="translate(${x} ${y}) scale(${scale})" font-weight="700" fill="${isOwn ? "#fff" : INKS.enemy}">${shape}<text y="0.5" font-size="11">${id}</text><text y="8" font-size="7">${note}</text></g>`;
}

/** Those that share a hex are drawn smaller, round its middle. */
function counters({ vehicles, enemies, side }: View): Markup[] {
  const all = [...vehicles, ...enemies];
  return all.map((vehicle) => {
    const [stack, { x, y }] = [all.filter(({ hex }) => hex === vehicle.hex), centreOf(vehicle.hex)];
    const [angle, reach] = [Math.PI * (1.2 + (2 * stack.indexOf(vehicle)) / stack.length), stack.length > 1 ? 9 : 0];
    const place = { x: x + reach * Math.cos(angle), y: y + reach * Math.sin(angle) };
    const note = `${vehicle.kind}${vehicle.weapon === "laser" ? "*" : ""}`;
    return counter(place, vehicle.id, note, vehicle.side === side, stack.length > 1 ? 0.7 : 1);
  });
}

/** The grid has crisp edges, which makes a mail's pictures much smaller. */
function ground({ terrain, bases, side }: View): Markup {
  const filled = (hexes: readonly Hex[], ink: string) =>
    svg`<path d="${SHAPES.stamp(hexes.map(centreOf), SHAPES.hexagon(SIDE))}" fill="${ink}"/>`;
  const two = (number: number): string => String(number).padStart(2, "0");
  const columns = Array.from(
    { length: COLUMNS },
    (_, index) => svg`<text x="${centreOf(`${two(index + 1)}01`).x}" y="${MARGIN.top + 10}">${two(index + 1)}</text>`,
  );
  const rows = Array.from(
    { length: ROWS },
    (_, index) => svg`<text x="21" y="${centreOf(`01${two(index + 1)}`).y + 3}">${two(index + 1)}</text>`,
  );
  const faces = [
    ["OUTSIDE", INSIDE.firstRow / 2],
    ["INSIDE", (INSIDE.firstRow + INSIDE.lastRow) / 2],
    ["OUTSIDE", (INSIDE.lastRow + ROWS + 1) / 2],
  ] as const;
  return svg`${filled(HEXES.filter(isInside), "#f6efdc")}
    ${bases.map(({ hex, holder }) => filled([hex, ...cellOf(hex).neighbours], !holder ? "#dcd3b8" : holder === side ? "#c3d9f2" : "#f5c9c0"))}
    <path d="${honeycomb(HEXES.map(centreOf), SIDE)}" fill="none" stroke="#c4c4c4" stroke-width="0.6" shape-rendering="crispEdges"/>
    <g font-size="9" fill="#333">${columns}${rows}
    ${faces.map(([face, row]) => svg`<text transform="translate(${WIDTH - 14} ${MARGIN.top + hexCentre(0, row, SIDE).y}) rotate(90)" letter-spacing="2">${face}</text>`)}</g>
    ${mountains(terrain.mountains.map(centreOf))}${craters(terrain.craters.map(centreOf))}
    ${diamonds(bases.map(({ hex }) => centreOf(hex)))}`;
}

/** For the map that orders are written from. They are most of the time that it takes to draw. */
export const hexNumbers = (): Markup =>
  svg`<g font-size="7" fill="#666">${HEXES.map((hex) => svg`<text x="${centreOf(hex).x}" y="${centreOf(hex).y - 6.5}">${hex}</text>`)}</g>`;

/** A symbol drawn at a point, and what it means. */
export type KeyEntry = readonly [draw: (at: Point) => Markup, meaning: string];

export const GROUND_KEY: readonly KeyEntry[] = [
  [(at) => counter(at, "", "", true, 0.6), "Yours"],
  [(at) => counter(at, "", "", false, 0.6), "Theirs (* laser)"],
  [({ x, y }) => diamonds([{ x, y: y - 3 }]), "Base"],
  [({ x, y }) => mountains([{ x, y: y - 2 }]), "Mountain"],
  [({ x, y }) => craters([{ x, y: y - 3 }]), "Crater"],
];

function key(entries: readonly KeyEntry[]): Markup[] {
  let x = MARGIN.left + 22;
  return entries.map(([draw, meaning]) => {
    const at = { x, y: FOOT + 20 };
    x += 41 + 4.8 * meaning.length;
    return svg`${draw(at)}<text x="${at.x + 15}" y="${at.y + 4}" font-size="11" text-anchor="start">${meaning}</text>`;
  });
}

/** `marks` lie between the ground and the counters, and `notes` over all. */
export function drawMap(
  view: View,
  marks: Markup,
  notes: Markup,
  entries: readonly KeyEntry[],
  caption: string,
): string {
  const names = view.bases.map(({ name, hex, holder }) => {
    const [whose, ink] = !holder
      ? ["free", "#000"]
      : holder === view.side
        ? ["yours", INKS.own]
        : ["theirs", INKS.enemy];
    return label({ x: centreOf(hex).x, y: 12 }, `${name}: ${whose}`, ink, 13);
  });
  return svgPicture(
    WIDTH,
    FOOT + MARGIN.bottom,
    svg`<g text-anchor="middle">${ground(view)}${marks}${names}${counters(view)}${notes}${key(entries)}
    <text x="${WIDTH - 24}" y="${FOOT + 24}" font-size="12" font-weight="700" text-anchor="end">${caption}</text></g>`,
  );
}
