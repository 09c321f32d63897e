export interface Point {
  x: number;
  y: number;
}

export const tenth = (value: number): number => Math.round(value * 10) / 10;
export const apart = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
export const pathThrough = (points: readonly Point[]): string =>
  points.map(({ x, y }, at) => `${at ? "L" : "M"}${x} ${y}`).join("");

export interface Drawing {
  svg: string;
  description: string;
}
