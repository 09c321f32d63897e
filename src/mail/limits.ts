import { TurnsheetError } from "../base/errors.ts";

/** All far above what players send. They bound the time and memory that one mail can take. */
export const LIMITS = {
  megabytes: 25,
  parts: 200,
  mimeDepth: 20,
  /** Of mails, archives and other containers inside one another. */
  attachedDepth: 5,
  unpackedMegabytes: 10,
  /** Tags or control words, of a word processor's file. */
  markup: 200_000,
  pdfs: 4,
  pdfPages: 20,
  htmlDepth: 400,
  lines: 500_000,
};

export const LARGEST_MAIL = LIMITS.megabytes * 1024 * 1024;

/** A mail that is past one of the limits. The message names it, and is fit to show the sender. */
export class PastLimit extends TurnsheetError {
  constructor(what: string) {
    super("past-limit", `It ${what}.`);
  }
}

/** A message as it is stored. Of one that is too large, only the start is kept. */
export interface RawMail {
  raw: Uint8Array;
  size: number;
}

export const HEAD_BYTES = 64 * 1024;

/** What is left of the room that one mail's containers may fill. */
export class Room {
  #bytes = LIMITS.unpackedMegabytes * 2 ** 20;

  /** To be asked before anything is unpacked. */
  take(bytes: number): void {
    if (bytes > this.#bytes) throw new PastLimit(`holds more than ${LIMITS.unpackedMegabytes} MB once unpacked`);
    this.#bytes -= bytes;
  }
}

/** For a reader to call at each tag or control word. */
export function checkDocument(markup: number, depth: number): void {
  if (markup > LIMITS.markup)
    throw new PastLimit(`has more than ${LIMITS.markup.toLocaleString("en")} pieces of markup`);
  if (depth > LIMITS.htmlDepth) throw new PastLimit(`is nested more than ${LIMITS.htmlDepth} deep`);
}

export function checkParts(count: number): void {
  if (count > LIMITS.parts) throw new PastLimit(`has more than ${LIMITS.parts} parts`);
}
