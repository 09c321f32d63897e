import { PDFDocument } from "@cantoo/pdf-lib";
import { sumOf } from "../base/batches.ts";
import type { Paper } from "../base/settings.ts";
import { GAME_TITLE } from "../game/index.ts";
import { fontFacesFor } from "../reports/fonts.ts";
import { logoAddress } from "../reports/house.ts";
import { renderHtml, templateFile } from "../reports/templates.ts";
import { fitAddress, STATIONERY } from "./envelope.ts";

export interface Packet {
  name: string;
  postal: string;
  paper: Paper;
  /** Whose it is, for the foot of its first sheet. */
  label: string;
  /** Where orders go, and by when. */
  advice: string[];
  /** One with a password begins overleaf, which is folded inward. */
  letters: { subject: string; text: string; overleaf: boolean }[];
  /** Each begins on a new page. */
  enclosures: {
    title: string;
    pdf: Uint8Array;
    /** A book that is kept begins on a fresh sheet, and a form that goes back has one for each page. */
    fresh?: "first-page" | "every-page";
  }[];
}

export function coverHtml({ name, postal, paper, label, advice, letters, enclosures }: Packet, sender: string): string {
  const page = {
    sender,
    label,
    advice,
    letters: letters.map(({ subject, text, overleaf }) => ({
      subject,
      overleaf,
      paragraphs: text.trimEnd().split("\n\n"),
    })),
    contents: enclosures.map(({ title }) => title),
    to: fitAddress(name, postal, paper),
  };
  return renderHtml("paper/cover", {
    ...page,
    ...STATIONERY[paper],
    paper,
    title: GAME_TITLE,
    logo: logoAddress(),
    fonts: fontFacesFor(JSON.stringify(page)),
    style: templateFile("styles/paper.css"),
  });
}

export interface PackingLine {
  player: number | null;
  name: string;
  postal: string;
  envelope: string;
  contents: string;
  firstPage: number;
  sheets: number;
  warning: string | null;
}

export const packingListHtml = (list: { title: string; paper: Paper; sides: string; lines: PackingLine[] }): string =>
  renderHtml("paper/packing-list", {
    ...list,
    sheets: sumOf(list.lines, ({ sheets }) => sheets),
    fonts: fontFacesFor(JSON.stringify(list)),
    style: templateFile("styles/paper.css"),
  });

/** Joins packets into one PDF, with the blank pages that keep two players off one sheet. */
export class Binder {
  readonly #book: PDFDocument;
  readonly #pagesOnASheet: number;

  private constructor(book: PDFDocument, duplex: boolean) {
    this.#book = book;
    this.#pagesOnASheet = duplex ? 2 : 1;
  }

  static async open(duplex: boolean): Promise<Binder> {
    return new Binder(await PDFDocument.create({ updateMetadata: false }), duplex);
  }

  async add(parts: Omit<Packet["enclosures"][number], "title">[]): Promise<{ firstPage: number; sheets: number }> {
    const book = this.#book;
    const before = book.getPageCount();
    for (const { pdf, fresh } of parts) {
      if (fresh) this.#endSheet();
      const part = await PDFDocument.load(pdf, { updateMetadata: false });
      for (const page of await book.copyPages(part, part.getPageIndices())) {
        if (fresh === "every-page") this.#endSheet();
        book.addPage(page);
      }
    }
    this.#endSheet();
    return { firstPage: before + 1, sheets: (book.getPageCount() - before) / this.#pagesOnASheet };
  }

  #endSheet(): void {
    const pages = this.#book.getPageCount();
    if (pages % this.#pagesOnASheet === 0) return;
    const { width, height } = this.#book.getPage(pages - 1).getSize();
    this.#book.addPage([width, height]);
  }

  save(): Promise<Uint8Array> {
    return this.#book.save();
  }
}
