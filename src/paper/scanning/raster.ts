import type { Point } from "../geometry.ts";

/** One byte a pixel, 0 for black. */
export interface Grey {
  width: number;
  height: number;
  data: Uint8Array;
}

/** Between pixels, whose middles are at halves. Off the picture it is white. */
export function sample({ width, height, data }: Grey, x: number, y: number): number {
  const left = Math.floor(x - 0.5);
  const top = Math.floor(y - 0.5);
  if (!(left >= 0 && top >= 0 && left < width - 1 && top < height - 1)) return 255;
  const across = x - 0.5 - left;
  const at = top * width + left;
  const upper = (data[at] ?? 0) * (1 - across) + (data[at + 1] ?? 0) * across;
  const lower = (data[at + width] ?? 0) * (1 - across) + (data[at + width + 1] ?? 0) * across;
  return upper + (lower - upper) * (y - 0.5 - top);
}

/** Each value becomes the greatest, or the least, within `reach` of it. */
function spread(
  values: Uint8Array,
  width: number,
  height: number,
  reach: number,
  pick: (a: number, b: number) => number,
): Uint8Array {
  let from = values;
  for (const [step, length, stride, lines] of [
    [1, width, width, height],
    [width, height, 1, width],
  ] as const) {
    const to = new Uint8Array(from.length);
    for (let line = 0; line < lines; line++) {
      for (let at = 0; at < length; at++) {
        let best = from[line * stride + at * step] ?? 0;
        for (let near = Math.max(0, at - reach); near <= Math.min(length - 1, at + reach); near++)
          best = pick(best, from[line * stride + near * step] ?? 0);
        to[line * stride + at * step] = best;
      }
    }
    from = to;
  }
  return from;
}

/** Takes out shadow and the paper's tint. The paper is what is left when all that is smaller than a corner mark is closed over. */
export function flatten(image: Grey): Grey {
  const { width, height, data } = image;
  const block = Math.max(3, Math.round(Math.max(width, height) / 330));
  const [across, down] = [Math.ceil(width / block) + 2, Math.ceil(height / block) + 2];
  const means = new Uint8Array(across * down);
  for (let row = 0; row < down; row++) {
    for (let column = 0; column < across; column++) {
      const [left, top] = [
        Math.max(0, Math.min(width - block, (column - 1) * block)),
        Math.max(0, Math.min(height - block, (row - 1) * block)),
      ];
      let sum = 0;
      for (let y = top; y < top + block; y++)
        for (let x = left; x < left + block; x++) sum += data[y * width + x] ?? 255;
      means[row * across + column] = sum / block ** 2;
    }
  }
  const paper = {
    width: across,
    height: down,
    data: spread(spread(means, across, down, 7, Math.max), across, down, 7, Math.min),
  };
  const flat = new Uint8Array(data.length);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++)
      flat[y * width + x] = Math.min(
        255,
        (255 * (data[y * width + x] ?? 0)) / Math.max(16, sample(paper, (x + 0.5) / block + 1, (y + 0.5) / block + 1)),
      );
  return { width, height, data: flat };
}

export interface Blot extends Point {
  area: number;
  /** Its area against that of the square with the same spread: about 1 for a solid square. */
  solidity: number;
}

/** Each connected patch of dark pixels with at least this area. */
export function blotsIn({ width, height, data }: Grey, least: number): Blot[] {
  const seen = new Uint8Array(data.length);
  const blots: Blot[] = [];
  const stack: number[] = [];
  const visit = (at: number): void => {
    if (seen[at] || (data[at] ?? 255) > 140) return;
    seen[at] = 1;
    stack.push(at);
  };
  for (let start = 0; start < data.length; start++) {
    visit(start);
    if (stack.length === 0) continue;
    let [area, sumX, sumY, squares] = [0, 0, 0, 0];
    for (let at = stack.pop(); at !== undefined; at = stack.pop()) {
      const x = at % width;
      const y = (at - x) / width;
      area++;
      sumX += x;
      sumY += y;
      squares += x * x + y * y;
      if (x > 0) visit(at - 1);
      if (x < width - 1) visit(at + 1);
      if (y > 0) visit(at - width);
      if (y < height - 1) visit(at + width);
    }
    const [x, y] = [sumX / area, sumY / area];
    if (area >= least)
      blots.push({ x: x + 0.5, y: y + 0.5, area, solidity: area / (6 * (squares / area - x * x - y * y)) });
  }
  return blots;
}
