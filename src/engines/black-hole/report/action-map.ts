import { type Figure, type Markup, type Point, svg } from "turnsheet/kit";
import type { Event } from "../rules/events.ts";
import { COLUMNS, cellOf, type Hex, hexAt, ROWS } from "../rules/ring.ts";
import type { View } from "../rules/view.ts";
import { centreOf, drawMap, INKS, type KeyEntry, label, lineThrough } from "./map.ts";
import { blowsIn } from "./story.ts";

const STROKES = {
  move: (path: string, ink: string) =>
    svg`<path d="${path}" fill="none" stroke="${ink}" stroke-width="4" stroke-linecap="round" stroke-linejoin="round" opacity="0.45"/>`,
  salvo: (path: string, ink: string) =>
    svg`<path d="${path}" fill="none" stroke="${ink}" stroke-width="1.6" stroke-dasharray="5 3"/>`,
  laser: (path: string, ink: string) => svg`<path d="${path}" fill="none" stroke="${ink}" stroke-width="1.2"/>`,
  jump: (path: string, ink: string) =>
    svg`<path d="${path}" fill="none" stroke="${ink}" stroke-width="2.5" stroke-linecap="round" stroke-dasharray="0.1 6"/>`,
};

function flash({ x, y }: Point, radius: number): Markup {
  const points = Array.from({ length: 16 }, (_, index) => {
    const [angle, reach] = [(index * Math.PI) / 8, index % 2 ? radius / 2 : radius];
    return svg`${x + reach * Math.cos(angle)},${y + reach * Math.sin(angle)} `;
  });
  return svg`<polygon points="${points}" fill="#ffd24d" stroke="${INKS.salvo}"/>`;
}

const wreck = ({ x, y }: Point, ink: string): Markup =>
  svg`<path d="M${x - 6} ${y - 6}l12 12m0 -12l-12 12" stroke="${ink}" stroke-width="3"/>`;

const sample = (stroke: keyof typeof STROKES, meaning: string): KeyEntry => [
  ({ x, y }) => STROKES[stroke](`M${x - 11} ${y}h22`, "#333"),
  meaning,
];

const KEY: KeyEntry[] = [
  sample("move", "Move"),
  sample("jump", "Jump"),
  sample("salvo", "New salvo"),
  sample("laser", "Laser"),
  [(at) => flash(at, 9), "Burst"],
  [(at) => wreck(at, "#333"), "Destroyed"],
];

/** A straight line by the shortest way round. One that leaves the map is drawn in from the other edge too. */
function beam(from: Hex, to: Hex): string {
  const [a, b, start, end] = [cellOf(from), cellOf(to), centreOf(from), centreOf(to)];
  const [origin, pitch] = [centreOf(hexAt(1, 1)), centreOf(hexAt(3, 2))];
  const x = (Math.round((a.column - b.column) / COLUMNS) * COLUMNS * (pitch.x - origin.x)) / 2;
  const y = Math.round((a.row - b.row) / ROWS) * ROWS * (pitch.y - origin.y);
  const line = `M${start.x} ${start.y}L${end.x + x} ${end.y + y}`;
  return x === 0 && y === 0 ? line : `${line}M${start.x - x} ${start.y - y}L${end.x} ${end.y}`;
}

function markOf(event: Event, ink: string): Markup | null {
  switch (event.type) {
    case "moved":
      return STROKES.move(lineThrough(event.path), ink);
    case "flew":
      return STROKES.salvo(lineThrough(event.path), ink);
    case "shot":
      return STROKES.laser(beam(event.from, event.blow.hex), ink);
    case "jumped":
      return event.to ? STROKES.jump(beam(event.from, event.to), ink) : wreck(centreOf(event.from), ink);
    case "burst":
      return flash(centreOf(event.hex), 17);
    default:
      return null;
  }
}

/** What was done in the turn. The story tells the same, so a text report does without it. */
export function actionMap(view: View): Figure {
  const inkOf = ({ side }: { side: string }): string => (side === view.side ? INKS.own : INKS.enemy);
  const lost = blowsIn(view.events).filter(({ kind, isDestroyed }) => kind && isDestroyed);
  const wrecks = [...new Set(lost.map(({ hex }) => hex))].map((hex) => {
    const [here, at] = [lost.filter((blow) => blow.hex === hex), centreOf(hex)];
    const ids = [...new Set(here.map(({ target }) => target))].join(" ");
    const isCovered = [...view.vehicles, ...view.enemies].some((vehicle) => vehicle.hex === hex);
    return svg`${!isCovered && here.map((blow) => wreck(at, inkOf(blow)))}${label({ x: at.x, y: at.y + 16 }, `×${ids}`, "#000")}`;
  });
  const marks = svg`${view.events.map((event) => markOf(event, inkOf(event)))}`;
  return {
    svg: drawMap(view, marks, svg`${wrecks}`, KEY, `What happened in turn ${view.turn}`),
    description: `The moves and shots of turn ${view.turn}`,
    text: "",
  };
}
