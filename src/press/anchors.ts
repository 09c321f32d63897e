/** Where the target of a link fell in a PDF. */
export interface Anchor {
  /** From 1. */
  page: number;
  /** How far down its sheet, from 0 to 1. */
  depth: number;
}

const PAGE = /(\d+) 0 obj\s*<<\s*\/Type \/Page\s[\s\S]*?\/MediaBox \[0 0 [\d.]+ ([\d.]+)\]/g;
const DESTINATION = /\/([^\s/<>[\]]+) \[(\d+) 0 R \/XYZ [-\d.]+ ([-\d.]+) /g;

/**
 * The pages of a PDF that the browser has just made, and its anchors by id. It writes both in the clear and in
 * order, so this takes a fraction of the time that a PDF library would need for every report.
 */
export function anchorsIn(pdf: Uint8Array): { pages: number; anchors: Map<string, Anchor> } {
  const text = Buffer.from(pdf.buffer, pdf.byteOffset, pdf.length).toString("latin1");
  const pages = new Map(
    [...text.matchAll(PAGE)].map(([, object, height], index) => [object, { page: index + 1, height: Number(height) }]),
  );
  const anchors = new Map<string, Anchor>();
  for (const [, id = "", object, y] of text.matchAll(DESTINATION)) {
    const sheet = pages.get(object);
    if (sheet) anchors.set(id, { page: sheet.page, depth: 1 - Number(y) / sheet.height });
  }
  return { pages: pages.size, anchors };
}
