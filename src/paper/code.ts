import { createHmac } from "node:crypto";

/** What a page's QR code says. Player 0 is the sign-up form. */
export interface PageCode {
  /** The beginning of the office's token. */
  office: string;
  game: string;
  player: number;
  turn: number;
  page: number;
  pages: number;
  /** Names the stored layout. */
  layout: string;
}

const fieldsOf = ({ office, game, player, turn, page, pages, layout }: PageCode): string =>
  ["TS1", office, game, player, turn, page, pages, layout].join(":").toUpperCase();

/** It stands in for the password, and only while this person holds the position. */
export const signatureOf = (code: PageCode, key: string, personId: number): string =>
  createHmac("sha256", key)
    .update(`${fieldsOf(code)}:${personId}`)
    .digest("hex")
    .slice(0, 16);

/** In capitals, which a QR code packs closest. */
export const writeCode = (code: PageCode, key: string, personId: number): string =>
  `${fieldsOf(code)}:${signatureOf(code, key, personId).toUpperCase()}`;

export function readCode(text: string): (PageCode & { signature: string }) | null {
  const match = /^ts1:(\w{6}):([\w-]{1,30}):(\d{1,6}):(\d{1,6}):(\d{1,3}):(\d{1,3}):(\w{8}):(\w{16})$/.exec(
    text.toLowerCase(),
  );
  if (!match) return null;
  const [, office = "", game = "", , , , , layout = "", signature = ""] = match;
  const [player = 0, turn = 0, page = 0, pages = 0] = match.slice(3, 7).map(Number);
  return { office, game, player, turn, page, pages, layout, signature };
}
