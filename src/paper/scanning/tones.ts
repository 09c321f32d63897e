import { sumOf } from "../../base/batches.ts";
import type { Grey } from "./raster.ts";

// What a picture's greys tell of how much it has lost.

/** The sharpest grey scan has a middling pixel at one edge in four; a coarse JPEG of a 1-bit scan, at one in twenty. */
const MOST_GREYS_AN_EDGE = 0.12;

function hasGreys({ data }: Grey): boolean {
  let [greys, edges, wasDark] = [0, 0, false];
  for (const value of data) {
    if (value >= 96 && value < 160) greys++;
    if (value < 128 !== wasDark) edges++;
    wasDark = value < 128;
  }
  return greys > MOST_GREYS_AN_EDGE * edges;
}

/** Of the images that make up a page, whose rows must not have been resized. A small one is a stamp or a logo. */
export function areBlackAndWhite(images: readonly Grey[]): boolean {
  const area = (some: readonly Grey[]): number => sumOf(some, ({ data }) => data.length);
  return area(images.filter(hasGreys)) < area(images) / 10;
}

/** A JPEG's decoder puts an even middle grey where the data has run out. No scan has a run of it. */
export const hasFiller = ({ data }: Grey): boolean => Buffer.from(data).includes(Buffer.alloc(48, 128));
