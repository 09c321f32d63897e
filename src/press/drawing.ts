export interface Point {
  x: number;
  y: number;
}

export const tenth = (value: number): number => Math.round(value * 10) / 10;
export const apart = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
export const pathThrough = (points: readonly Point[]): string =>
  points.map(({ x, y }, at) => `${at ? "L" : "M"}${x} ${y}`).join("");

/** A little over the true 0.866, so that a grid's corners are whole numbers, which a PDF holds in a third of the digits. */
export const HEXAGON_RISE = 7 / 8;

/** Where a hex is drawn, with even columns half a hex lower. */
export const hexCentre = (column: number, row: number, side: number): Point => ({
  x: 1.5 * side * column,
  y: HEXAGON_RISE * side * (2 * row + (column % 2 === 0 ? 1 : 0)),
});

/** The edges of these hexagons as path data, with those that two share drawn once. */
export function honeycomb(centres: readonly Point[], side: number): string {
  const [run, rise] = [side / 2, side * HEXAGON_RISE];
  const taken = new Set(centres.map(({ x, y }) => `${x} ${y}`));
  // Clockwise from the left corner. The upper three are always drawn, and a lower one if no neighbour has it on top.
  const edges = [
    { line: `l${run} ${-rise}h${side}l${run} ${rise}` },
    { line: `l${-run} ${rise}`, right: side + run, down: rise },
    { line: `l${-side} 0`, right: 0, down: 2 * rise },
    { line: `l${-run} ${-rise}`, right: -side - run, down: rise },
  ];
  return centres
    .map(({ x, y }) => {
      const steps = edges.map(({ line, right, down }) =>
        down && taken.has(`${x + right} ${y + down}`) ? line.replace("l", "m") : line,
      );
      return `M${x - side} ${y}${steps.join("").replace(/(m[^lm]*)+$/, "")}`;
    })
    .join("");
}

/** For templates. A shape is path data that starts with a relative move, so that one path can repeat it anywhere. */
export const SHAPE_HELPERS = {
  honeycomb,
  stamp: (places: readonly Point[], shape: string): string => places.map(({ x, y }) => `M${x} ${y}${shape}`).join(""),
  // Four curves: a PDF has no arcs, and the browser would cut each into many.
  circle: (radius: number): string => {
    const near = Math.round(radius * 0.5523 * 8) / 8;
    const far = radius - near;
    const [r, l] = [radius, -radius];
    return `m${l} 0c0 ${-near} ${far} ${l} ${r} ${l}s${r} ${far} ${r} ${r}s${-far} ${r} ${l} ${r}s${l} ${-far} ${l} ${l}z`;
  },
  hexagon: (side: number): string => {
    const [run, rise] = [side / 2, side * HEXAGON_RISE];
    return `m${-side} 0l${run} ${-rise}h${side}l${run} ${rise}l${-run} ${rise}h${-side}z`;
  },
};

export interface Drawing {
  svg: string;
  description: string;
}
