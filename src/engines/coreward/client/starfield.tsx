import type { Sight } from "../../../kit/client/viewport.tsx";
import { groupBy, hexCentre, honeycomb, type Point, pathThrough, SHAPES } from "../../../kit/index.ts";
import type { Glance } from "../glance.ts";
import { CENTRE, columnOf, type Hex, rowOf } from "../rules/galaxy/hex.ts";
import type { View } from "../rules/view.ts";

export const SIDE = 32;
/** Below these zooms the grid and the names would only be clutter. */
const SHOWN_FROM = { grid: 0.45, names: 0.55, numbers: 1.1 };

export const centreOf = (hex: Hex): Point => hexCentre(columnOf(hex), rowOf(hex), SIDE);

/** Beside its star, so that each can be tapped by itself. */
export function berthOf(hex: Hex): Point {
  const { x, y } = centreOf(hex);
  return { x: x - 17, y: y - 7 };
}

function Grid({ sight: { x, y, width, height } }: { sight: Sight }) {
  const step = { x: hexCentre(1, 0, SIDE).x, y: hexCentre(1, 1, SIDE).y };
  const centres: Point[] = [];
  for (let column = Math.floor((x - width / 2) / step.x); column <= (x + width / 2) / step.x + 1; column++)
    for (let row = Math.floor((y - height / 2) / step.y) - 1; row <= (y + height / 2) / step.y + 1; row++)
      centres.push(hexCentre(column, row, SIDE));
  return <path class="grid" d={honeycomb(centres, SIDE)} />;
}

interface Props {
  view: View;
  glance: Glance;
  sight: Sight;
  /** Where the chosen ship can go, and the star or ship that is chosen. */
  reach: readonly Hex[];
  star: Hex | null;
  ship: number | null;
  /** Each ship's way, from where she is. */
  courses: readonly Hex[][];
}

export function Starfield({ view, glance, sight, reach, star, ship, courses }: Props) {
  const { zoom } = sight;
  const isInSight = (hex: Hex): boolean => {
    const { x, y } = centreOf(hex);
    return Math.abs(x - sight.x) < sight.width / 2 + 2 * SIDE && Math.abs(y - sight.y) < sight.height / 2 + 2 * SIDE;
  };
  const [visited, surveyed] = [new Set(glance.visited), new Set(glance.surveyed)];
  const hexagons = (hexes: readonly Hex[]): string => SHAPES.stamp(hexes.map(centreOf), SHAPES.hexagon(SIDE));
  // Marks keep a size that can be seen, however far off the view is.
  const scaled = ({ x, y }: Point): string => `translate(${x} ${y}) scale(${Math.max(1, 0.45 / zoom)})`;
  const beacon = glance.turn === view.turn ? view.glory?.beacon?.hex : undefined;
  return (
    <g class="starfield">
      <path class="reach" d={hexagons(reach)} />
      {zoom >= SHOWN_FROM.grid && <Grid sight={sight} />}
      {star && <path class="chosen" d={hexagons([star])} />}
      <text class="core" transform={scaled(centreOf(CENTRE))} y={-14}>
        THE CORE
      </text>
      {courses.map((stops) => (
        <path key={stops.join()} class="course" d={pathThrough(stops.map(centreOf))} />
      ))}
      {glance.stars.filter(isInSight).map((hex) => {
        const [world, ruler] = [view.systems.worldAt(hex), glance.rulers[hex]];
        const known = surveyed.has(hex) ? "surveyed" : visited.has(hex) ? "visited" : "unvisited";
        return (
          <g key={hex} transform={scaled(centreOf(hex))} data-hex={hex}>
            {ruler !== undefined && (
              <rect class={ruler === view.player ? "ours" : "theirs"} x={-9} y={-9} width={18} height={18} />
            )}
            <circle class={known} r={5} />
            {hex === beacon && <circle class="beacon" r={14} />}
            {zoom >= SHOWN_FROM.names && (
              <>
                {world?.gasGiant && <circle class="giant" cx={13} cy={6} r={2.2} />}
                {view.gateways.some(({ from, to }) => from === hex || to === hex) && (
                  <path class="gateway" d="M-16 9v-3a3 3 0 0 1 6 0v3" />
                )}
                <text y={21} class={ruler === view.player ? "own" : undefined}>
                  {view.colonies.find((one) => one.hex === hex)?.name ?? world?.name}
                </text>
              </>
            )}
            {zoom >= SHOWN_FROM.numbers && (
              <text y={-18} class="number">
                {hex}
              </text>
            )}
          </g>
        );
      })}
      {[...groupBy(glance.sightings, ({ hex }) => hex).keys()].filter(isInSight).map((hex) => (
        <path key={hex} class="stranger" transform={scaled(centreOf(hex))} d="M11 -13h13l-6.5 11z" />
      ))}
      {[...groupBy(glance.ships, ({ hex }) => hex)]
        .filter(([hex]) => isInSight(hex))
        .map(([hex, here]) => (
          <g
            key={hex}
            class={`ship${here.some(({ number }) => number === ship) ? " picked" : ""}`}
            transform={scaled(berthOf(hex))}
            data-ships={hex}
          >
            <path d="M0 -10l9 16h-18z" />
            {here.length > 1 && <text y={4.5}>{here.length}</text>}
          </g>
        ))}
    </g>
  );
}
