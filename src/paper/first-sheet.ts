import { PDFDocument } from "@cantoo/pdf-lib";
import type { Paper } from "../base/settings.ts";
import { anchorsIn } from "../press/anchors.ts";
import type { Printer } from "../press/printer.ts";
import { PAPER_SIZES } from "./geometry.ts";
import type { Packet } from "./packet.ts";

type Part = Omit<Packet["enclosures"][number], "title">;

/** A cover that ends lower on its sheet than this leaves too little room to begin a report. */
const FULL_ENOUGH = 0.68;
const GAP_MM = 8;

async function printUnder(cover: Uint8Array, html: string, depth: number, paper: Paper, printer: Printer) {
  const margin = `<style>@page :first { margin-top: ${Math.ceil(depth * PAPER_SIZES[paper].height) + GAP_MM}mm; }</style>`;
  const book = await PDFDocument.load(await printer.print(html.replace("</head>", `${margin}</head>`)), {
    updateMetadata: false,
  });
  for (const page of await book.embedPdf(cover)) book.getPage(0).drawPage(page);
  return book.save();
}

/** A packet's parts in order. Where the cover is short, the report begins on the rest of its page. */
export async function partsOf(cover: Uint8Array, { enclosures, paper }: Packet, printer: Printer): Promise<Part[]> {
  const [first, ...others] = enclosures;
  const { pages, anchors } = anchorsIn(cover);
  const depth = anchors.get("cover-end")?.depth ?? 1;
  if (pages !== 1 || depth > FULL_ENOUGH || !first?.html?.includes("</head>")) return [{ pdf: cover }, ...enclosures];
  const together = await printUnder(cover, first.html, depth, paper, printer).catch(() => null);
  // Apart they are whole, and only take a page more.
  return together ? [{ pdf: together }, ...others] : [{ pdf: cover }, ...enclosures];
}
