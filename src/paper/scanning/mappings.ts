import { Matrix, solve } from "ml-matrix";
import type { Point } from "../../press/drawing.ts";
import { FRAME } from "../geometry.ts";

export type Mapping = (point: Point) => Point;

const leastSquares = (rows: number[][], targets: number[]): number[] =>
  solve(new Matrix(rows), Matrix.columnVector(targets), true).to1DArray();

/** The view of a flat page that takes four points to four others. */
export function perspective(from: readonly Point[], to: readonly Point[]): Mapping {
  const pairs = from.map((point, index) => ({
    x: point.x / 100,
    y: point.y / 100,
    u: (to[index]?.x ?? 0) / 1000,
    v: (to[index]?.y ?? 0) / 1000,
  }));
  const [a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0] = leastSquares(
    pairs.flatMap(({ x, y, u, v }) => [
      [x, y, 1, 0, 0, 0, -x * u, -y * u],
      [0, 0, 0, x, y, 1, -x * v, -y * v],
    ]),
    pairs.flatMap(({ u, v }) => [u, v]),
  );
  return ({ x, y }) => {
    const scale = 1000 / (g * x + h * y + 100);
    return { x: (a * x + b * y + 100 * c) * scale, y: (d * x + e * y + 100 * f) * scale };
  };
}

/** The polynomial of a degree that comes nearest to taking some points of the page to others. */
export function smoothFit(from: readonly Point[], to: readonly Point[], degree: number): Mapping {
  const termsOf = (point: Point): number[] => {
    const [x, y] = [(2 * point.x) / FRAME.width - 1, (2 * point.y) / FRAME.height - 1];
    const terms = [];
    for (let across = 0; across <= degree; across++)
      for (let down = 0; across + down <= degree; down++) terms.push(x ** across * y ** down);
    return terms;
  };
  const [forX = [], forY = []] = (["x", "y"] as const).map((axis) =>
    leastSquares(
      from.map(termsOf),
      to.map((point) => point[axis]),
    ),
  );
  return (point) => {
    const terms = termsOf(point);
    const along = (weights: number[]): number =>
      terms.reduce((sum, term, index) => sum + term * (weights[index] ?? 0), 0);
    return { x: along(forX), y: along(forY) };
  };
}

export const plus = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });
