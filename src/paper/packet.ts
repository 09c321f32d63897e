import { PDFDocument } from "@cantoo/pdf-lib";
import { sumOf } from "../base/batches.ts";
import { TurnsheetError } from "../base/errors.ts";
import type { Paper } from "../base/settings.ts";
import { fontFacesFor } from "../press/fonts.ts";
import type { House } from "../press/house.ts";
import { fitAddress, STATIONERY } from "./envelope.ts";
import { PAPER_SIZES } from "./geometry.ts";
import { qrDrawing } from "./qr.ts";

export interface Packet {
  /** The game's. */
  title: string;
  name: string;
  postal: string;
  paper: Paper;
  /** Whose it is, for the foot of its first sheet. */
  label: string;
  /** Where orders go, and by when. */
  advice: string[];
  /** How to pay what is due, with any link for a QR code, and the words under that. */
  payment: { text: string; link: string | null; caption: string } | null;
  /** One with a password begins overleaf, which is folded inward. */
  letters: { subject: string; text: string; overleaf: boolean }[];
  /** Each begins on a new page, but see `partsOf`. */
  enclosures: {
    title: string;
    pdf: Uint8Array;
    /** What it was printed from, if it may be set again to begin under the cover. */
    html?: string;
    /** A book that is kept begins on a fresh sheet, and a form that goes back has one for each page. */
    fresh?: "first-page" | "every-page";
  }[];
}

export function coverHtml(
  { title, name, postal, paper, label, advice, payment, letters, enclosures }: Packet,
  sender: string,
  house: House,
): string {
  const page = {
    sender,
    label,
    advice,
    payment: payment && { text: payment.text, caption: payment.caption, code: payment.link && qrDrawing(payment.link) },
    letters: letters.map(({ subject, text, overleaf }) => ({
      subject,
      overleaf,
      paragraphs: text.trimEnd().split("\n\n"),
    })),
    contents: enclosures.map(({ title }) => title),
    to: fitAddress(name, postal, paper),
  };
  return house.html("paper/cover", {
    ...page,
    ...STATIONERY[paper],
    paper,
    title,
    logo: house.logoAddress,
    fonts: fontFacesFor(JSON.stringify(page)),
    style: house.source("styles/paper.css"),
  });
}

export interface Flyer {
  office: string;
  paper: Paper;
  games: { game: string; title: string; standing: string; pace: string; price: string }[];
  address: string;
  postal: string | null;
}

export const flyerHtml = (flyer: Flyer, house: House): string =>
  house.html("paper/flyer", {
    ...flyer,
    games: flyer.games.map((game) => ({
      ...game,
      code: qrDrawing(`mailto:${flyer.address}?subject=${encodeURIComponent(`SIGNUP ${game.game}`)}&body=NAME%20`),
    })),
    logo: house.logoAddress,
    fonts: fontFacesFor(JSON.stringify(flyer)),
    style: house.source("styles/paper.css"),
  });

export interface PackingLine {
  player: number | null;
  name: string;
  postal: string;
  envelope: string;
  contents: string;
  firstPage: number;
  sheets: number;
  abroad: boolean;
  warning: string | null;
}

export const packingListHtml = (
  list: { title: string; paper: Paper; sides: string; lines: PackingLine[] },
  house: House,
): string =>
  house.html("paper/packing-list", {
    ...list,
    sheets: sumOf(list.lines, ({ sheets }) => sheets),
    fonts: fontFacesFor(JSON.stringify(list)),
    style: house.source("styles/paper.css"),
  });

/** Joins packets into one PDF, with the blank pages that keep two players off one sheet. */
export class Binder {
  private constructor(
    private readonly book: PDFDocument,
    private readonly pagesOnASheet: number,
  ) {}

  static async open(duplex: boolean): Promise<Binder> {
    return new Binder(await PDFDocument.create({ updateMetadata: false }), duplex ? 2 : 1);
  }

  async add(parts: Omit<Packet["enclosures"][number], "title">[]): Promise<{ firstPage: number; sheets: number }> {
    const { book } = this;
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
    return { firstPage: before + 1, sheets: (book.getPageCount() - before) / this.pagesOnASheet };
  }

  #endSheet(): void {
    const pages = this.book.getPageCount();
    if (pages % this.pagesOnASheet === 0) return;
    const { width, height } = this.book.getPage(pages - 1).getSize();
    this.book.addPage([width, height]);
  }

  save(): Promise<Uint8Array> {
    return this.book.save();
  }
}

const [POINTS_A_MM, MARGIN] = [72 / 25.4, 40];

/** A PDF as it is, or a PNG or JPEG on a page of its own. */
export async function asEnclosure(file: Uint8Array, paper: Paper): Promise<Uint8Array> {
  const start = Buffer.from(file.subarray(0, 1024)).toString("latin1");
  // Opened here, so that one which is damaged or locked costs only itself.
  if (start.includes("%PDF-")) return (await PDFDocument.load(file, { updateMetadata: false })).getPages() && file;
  if (!/^(.PNG|\xff\xd8)/.test(start))
    throw new TurnsheetError("not-printable", "Only a PDF, PNG or JPEG can go by post.");
  const book = await PDFDocument.create({ updateMetadata: false });
  const picture = await (start.startsWith("\xff") ? book.embedJpg(new Uint8Array(file)) : book.embedPng(file));
  const page = book.addPage([PAPER_SIZES[paper].width * POINTS_A_MM, PAPER_SIZES[paper].height * POINTS_A_MM]);
  const { width, height } = picture.scaleToFit(page.getWidth() - 2 * MARGIN, page.getHeight() - 2 * MARGIN);
  page.drawImage(picture, { x: MARGIN, y: page.getHeight() - MARGIN - height, width, height });
  return book.save();
}
