import { anchorsIn } from "./anchors.ts";

// What a page may ask for that the browser's own layout cannot give. Each takes a look at a first print.

type Print = (scale: number) => Promise<Uint8Array>;

/** A page that ends with a link to this anchor may be scaled to suit its paper. */
const END = "the-end";
/** A last page that ends higher on its sheet than this is not worth its postage. */
const NEARLY_EMPTY = 0.3;
const SCALES = { least: 0.9, most: 1.08 };

function extentOf(pdf: Uint8Array): { pages: number; depth: number } {
  const { pages, anchors } = anchorsIn(pdf);
  const end = anchors.get(END);
  return { pages, depth: end?.page === pages ? end.depth : 1 };
}

/** Shrinks a document to be rid of a nearly empty last page. One that is too short for that grows into the page. */
export async function printFitted(html: string, print: Print): Promise<Uint8Array> {
  const plain = await print(1);
  if (!html.includes(`id="${END}"`)) return plain;
  const { pages, depth } = extentOf(plain);
  if (pages < 2 || depth >= NEARLY_EMPTY) return plain;
  // Tables shorten only as the scale does, and breaks fall anew, hence the little to spare.
  const likely = Math.max(SCALES.least, (pages - 1) / (pages - 1 + depth) - 0.01);
  for (const scale of new Set([likely, SCALES.least, SCALES.most])) {
    const pdf = await print(scale);
    const fitted = extentOf(pdf);
    if (fitted.pages < pages || (fitted.pages === pages && fitted.depth >= NEARLY_EMPTY)) return pdf;
  }
  return plain;
}

const PAGE_OF = /(<span data-page-of="([^"]+)">)(?=<\/span>)/g;

export const asksForPageNumbers = (html: string): boolean => html.includes("<span data-page-of=");

/** Fills each empty `<span data-page-of="id">` from a proof, since the browser has no `target-counter()`. */
export function withPageNumbers(html: string, proof: Uint8Array): string {
  const { anchors } = anchorsIn(proof);
  return html.replace(PAGE_OF, (_, tag: string, id: string) => `${tag}${anchors.get(id)?.page ?? ""}`);
}
