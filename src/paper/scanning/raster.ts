import type { Bitmap } from "../../base/pdf.ts";
import type { Point } from "../../press/drawing.ts";

/** One byte a pixel, 0 for black. */
export type Grey = Bitmap;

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

/** Each value becomes the greatest within `reach` along its row. The answer has its rows as columns. */
function spreadAndTurn(values: Uint8Array, width: number, height: number, reach: number): Uint8Array {
  const turned = new Uint8Array(values.length);
  for (let row = 0; row < height; row++) {
    for (let at = 0; at < width; at++) {
      let best = 0;
      const last = row * width + Math.min(width - 1, at + reach);
      for (let near = row * width + Math.max(0, at - reach); near <= last; near++)
        best = Math.max(best, values[near] ?? 0);
      turned[at * height + row] = best;
    }
  }
  return turned;
}

function closedOver(values: Uint8Array, width: number, height: number, reach: number): Uint8Array {
  const spreadNegative = (from: Uint8Array): Uint8Array =>
    spreadAndTurn(spreadAndTurn(from, width, height, reach), height, width, reach).map((value) => 255 - value);
  return spreadNegative(spreadNegative(values));
}

/** Divides a picture by the tone of its paper, which is known for each block of pixels and taken as straight between. */
function dividedBy({ width, height, data }: Grey, paper: Grey, block: number): Grey {
  const flat = new Uint8ClampedArray(data.length);
  for (let y = 0; y < height; y++) {
    const gainAt = (x: number): number =>
      255 / Math.max(16, sample(paper, (x + 0.5) / block + 1, (y + 0.5) / block + 1));
    let gain = gainAt(0);
    for (let left = 0; left < width; left += block) {
      const step = (gainAt(Math.min(width - 1, left + block)) - gain) / block;
      const end = y * width + Math.min(width, left + block);
      for (let at = y * width + left; at < end; at++, gain += step) flat[at] = (data[at] ?? 0) * gain;
    }
  }
  return { width, height, data: new Uint8Array(flat.buffer) };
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
  return dividedBy(image, { width: across, height: down, data: closedOver(means, across, down, 7) }, block);
}

export interface Blot extends Point {
  area: number;
  /** Its area against that of the square with the same spread: about 1 for a solid square. */
  solidity: number;
}

const DARK = 140;

/** Each connected patch of dark pixels with at least this area. */
export function blotsIn({ width, height, data }: Grey, least: number): Blot[] {
  const seen = new Uint8Array(data.length);
  const blots: Blot[] = [];
  const stack: number[] = [];
  const visit = (at: number): void => {
    if (seen[at] || (data[at] ?? 255) > DARK) return;
    seen[at] = 1;
    stack.push(at);
  };
  for (let start = 0; start < data.length; start++) {
    if (seen[start] || (data[start] ?? 255) > DARK) continue;
    visit(start);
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
