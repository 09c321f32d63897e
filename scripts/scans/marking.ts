import type { Grey } from "../../src/paper/scanning/raster.ts";
import { apart, type Point } from "../../src/press/drawing.ts";
import type { Random } from "../random.ts";

// Draws on a page as a hand would.

export type Style = "tick" | "cross" | "fill";

export interface Pen {
  /** In millimetres. */
  width: number;
  /** From 0 to 1. */
  darkness: number;
  /** A pencil skips over the paper's grain. */
  grain: number;
}

export const aPen = (random: Random): Pen => ({ width: random(0.35, 0.7), darkness: random(0.7, 0.95), grain: 0 });
export const aPencil = (random: Random): Pen => ({ width: random(0.4, 0.8), darkness: random(0.25, 0.6), grain: 0.5 });

export class Hand {
  readonly #page: Grey;
  readonly #scale: number;
  readonly #pen: Pen;
  readonly #random: Random;

  constructor(page: Grey, paperWidth: number, pen: Pen, random: Random) {
    [this.#page, this.#scale, this.#pen, this.#random] = [page, page.width / paperWidth, pen, random];
  }

  /** Through points in millimetres from `at`. */
  stroke(at: Point, ...points: [number, number][]): void {
    const { data, width } = this.#page;
    const reach = (this.#pen.width / 2) * this.#scale;
    const path = points.map(([x, y]) => ({ x: (at.x + x) * this.#scale, y: (at.y + y) * this.#scale }));
    for (const [index, to] of path.slice(1).entries()) {
      const from = path[index] ?? to;
      const length = apart(from, to) ** 2 || 1;
      for (let y = Math.floor(Math.min(from.y, to.y) - reach - 1); y < Math.max(from.y, to.y) + reach + 1; y++) {
        for (let x = Math.floor(Math.min(from.x, to.x) - reach - 1); x < Math.max(from.x, to.x) + reach + 1; x++) {
          const along = Math.max(
            0,
            Math.min(1, ((x + 0.5 - from.x) * (to.x - from.x) + (y + 0.5 - from.y) * (to.y - from.y)) / length),
          );
          const off = Math.hypot(
            x + 0.5 - from.x - along * (to.x - from.x),
            y + 0.5 - from.y - along * (to.y - from.y),
          );
          const cover = Math.max(0, Math.min(1, reach + 0.5 - off)) * (1 - this.#pen.grain * speckle(x, y));
          data[y * width + x] = Math.min(data[y * width + x] ?? 255, 255 * (1 - cover * this.#pen.darkness));
        }
      }
    }
  }

  mark(bubble: Point, style: Style): void {
    const random = this.#random;
    const at = { x: bubble.x + random(-0.45, 0.45), y: bubble.y + random(-0.45, 0.45) };
    const size = random(0.85, 1.3);
    const near = (x: number, y: number): [number, number] => [
      size * x + random(-0.2, 0.2),
      size * y + random(-0.2, 0.2),
    ];
    if (style === "tick") this.stroke(at, near(-1.4, -0.2), near(-0.3, 1.1), near(1.9, -2.1));
    if (style === "cross") for (const side of [1, -1]) this.stroke(at, near(-1.5 * side, -1.5), near(1.5 * side, 1.5));
    if (style !== "fill") return;
    const [radius, slant] = [random(1.6, 2.3), random(0, Math.PI)];
    const zigzag = Array.from({ length: 15 }, (_, index): [number, number] => {
      const across = radius * (index / 7.5 - 0.93);
      const along = Math.sqrt(radius ** 2 - across ** 2) * (index % 2 ? 1 : -1);
      return [across * Math.cos(slant) - along * Math.sin(slant), across * Math.sin(slant) + along * Math.cos(slant)];
    });
    this.stroke(at, ...zigzag);
  }

  /** A line through the bubble and its words, as the sheet asks; or a large cross over it. */
  cancel(bubble: Point, how: "strike" | "cross"): void {
    const wobble = (): number => this.#random(-0.6, 0.6);
    if (how === "strike") this.stroke(bubble, [this.#random(-4.5, 0), wobble()], [this.#random(12, 22), wobble()]);
    else for (const side of [1, -1]) this.stroke(bubble, [-3.3 * side + wobble(), -3.3], [3.3 * side + wobble(), 3.3]);
  }

  /** Something like a word, standing on the line at `at`. */
  scrawl(at: Point, letters: number): void {
    for (let letter = 0; letter < letters; letter++)
      this.stroke(
        { x: at.x + 3.4 * letter, y: at.y },
        ...Array.from({ length: 4 }, (_, index): [number, number] => [
          this.#random(0, 2.6),
          index % 2 ? this.#random(-4.8, -3) : this.#random(-1.2, -0.2),
        ]),
      );
  }
}

/** From 0 to 1, and the same for the same pixel. */
export const speckle = (x: number, y: number): number =>
  (Math.imul(Math.imul(x, 374_761_393) ^ Math.imul(y, 668_265_263), 1_274_126_177) >>> 20) / 4096;
