import { count, type Figure, groupBy, type Markup, type Point, svg } from "turnsheet/kit";
import { HEXES_PER_IMPULSE, type TrackedSalvo } from "../rules/orbits.ts";
import type { View } from "../rules/view.ts";
import {
  arrowhead,
  centreOf,
  drawMap,
  GROUND_KEY,
  hexNumbers,
  INKS,
  type KeyEntry,
  label,
  lineThrough,
} from "./map.ts";
import { textMap } from "./text-map.ts";

const impulseMark = ({ x, y }: Point, impulses: string): Markup => {
  const half = 3 + 2 * impulses.length;
  return svg`<rect x="${x - half}" y="${y - 5}" width="${2 * half}" height="10" rx="5" fill="#fff" stroke="${INKS.salvo}"/><text x="${x}" y="${y + 2.8}" font-size="8" font-weight="700" fill="${INKS.salvo}">${impulses}</text>`;
};

const KEY: KeyEntry[] = [
  ...GROUND_KEY,
  [(at) => arrowhead(at, "SE", "#000", 1.6), "Salvo"],
  [(at) => impulseMark(at, "2"), "End of an impulse"],
];

const trackLine = ({ hex, track }: TrackedSalvo): Markup =>
  svg`<path d="${lineThrough([hex, ...track])}" fill="none" stroke="${INKS.salvo}" stroke-width="1.4" opacity="0.8"/>`;

/** One to a hex, since orbits cross each other and lap themselves. */
function impulseMarks(salvos: readonly TrackedSalvo[]): Markup[] {
  const ends = salvos.flatMap(({ track }) =>
    track
      .map((hex, index) => ({ hex, impulse: (index + 1) / HEXES_PER_IMPULSE }))
      .filter(({ impulse }) => Number.isInteger(impulse)),
  );
  return [...groupBy(ends, ({ hex }) => hex)].map(([hex, here]) => {
    const [{ x, y }, impulses] = [centreOf(hex), new Set(here.map(({ impulse }) => impulse).sort())];
    const isUnderSalvo = salvos.some((salvo) => salvo.hex === hex);
    return impulseMark({ x: isUnderSalvo ? x + 9 + 4 * impulses.size : x, y }, [...impulses].join(","));
  });
}

/** Where everything stands, and where every salvo is about to go. */
export function comingMap(view: View): Figure {
  const salvos = view.over ? view.salvos.map((salvo) => ({ ...salvo, track: [] })) : view.salvos;
  const marks = svg`${hexNumbers()}${salvos.map(trackLine)}${impulseMarks(salvos)}${salvos.map(({ hex, heading }) => arrowhead(centreOf(hex), heading, "#000", 1.6))}`;
  const names = [...new Set(salvos.map(({ hex }) => hex))].map((hex) => {
    const [{ x, y }, ids] = [centreOf(hex), salvos.filter((salvo) => salvo.hex === hex).map(({ id }) => id)];
    return label({ x, y: y + 15 }, ids.join(" "), "#000");
  });
  return {
    svg: drawMap(view, svg`${marks}${names}`, svg``, KEY, view.over ? "The end" : `For turn ${view.turn + 1}`),
    description: `The ring after turn ${view.turn}, with the tracks of ${count(salvos.length, "salvo")}`,
    text: textMap({ ...view, salvos }),
  };
}
