import { count, type Figure, type Markup, type Point, svg } from "turnsheet/kit";
import { HEXES_PER_IMPULSE, type TrackedSalvo } from "../rules/orbits.ts";
import type { View } from "../rules/view.ts";
import { arrowhead, centreOf, drawMap, GROUND_KEY, INKS, type KeyEntry, label, lineThrough } from "./map.ts";
import { textMap } from "./text-map.ts";

const impulseMark = ({ x, y }: Point, impulse: number): Markup =>
  svg`<circle cx="${x}" cy="${y}" r="5" fill="#fff" stroke="${INKS.salvo}"/><text x="${x}" y="${y + 2.8}" font-size="8" font-weight="700" fill="${INKS.salvo}">${impulse}</text>`;

const KEY: KeyEntry[] = [
  ...GROUND_KEY,
  [(at) => arrowhead(at, "SE", "#000", 1.6), "Salvo"],
  [(at) => impulseMark(at, 2), "Where an impulse ends"],
];

const trackLine = ({ hex, track }: TrackedSalvo): Markup =>
  svg`<path d="${lineThrough([hex, ...track])}" fill="none" stroke="${INKS.salvo}" stroke-width="1.4" opacity="0.8"/>`;

const impulseMarks = ({ track }: TrackedSalvo): Markup[] =>
  track.flatMap((hex, index) =>
    (index + 1) % HEXES_PER_IMPULSE === 0 ? impulseMark(centreOf(hex), (index + 1) / HEXES_PER_IMPULSE) : [],
  );

/** Where everything stands, and where every salvo is about to go. */
export function comingMap(view: View): Figure {
  const salvos = view.over ? view.salvos.map((salvo) => ({ ...salvo, track: [] })) : view.salvos;
  const marks = svg`${salvos.map(trackLine)}${salvos.map(impulseMarks)}${salvos.map(({ hex, heading }) => arrowhead(centreOf(hex), heading, "#000", 1.6))}`;
  const names = [...new Set(salvos.map(({ hex }) => hex))].map((hex) => {
    const [{ x, y }, ids] = [centreOf(hex), salvos.filter((salvo) => salvo.hex === hex).map(({ id }) => id)];
    return label({ x, y: y + 15 }, ids.join(" "), "#000");
  });
  return {
    svg: drawMap(view, marks, svg`${names}`, KEY, view.over ? "The end" : `For turn ${view.turn + 1}`),
    description: `The ring after turn ${view.turn}, with the tracks of ${count(salvos.length, "salvo")}`,
    text: textMap({ ...view, salvos }),
  };
}
