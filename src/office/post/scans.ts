import { hash } from "node:crypto";
import { TurnsheetError } from "../../base/errors.ts";
import { type PageCode, signatureOf } from "../../paper/code.ts";
import { orderLines, type SheetPage } from "../../paper/layout.ts";
import type { CodedPage, PageReading } from "../../paper/scanning/reading.ts";
import { parseDay, timeOfReceipt } from "../games/calendar.ts";
import { engineOf } from "../games/engines.ts";
import { comingTurn, type Seat, seatsWhere, turnBeingRun } from "../games/positions.ts";
import { releasedReport } from "../games/reports.ts";
import { type Desk, type Office, reading, writing } from "../home/office.ts";
import { numbersOf } from "../people/people.ts";
import { type FiledSheet, fileScans, type ReadPage } from "./scanned-sheets.ts";
import { layoutFor, layoutFormat, layoutId, layoutKey, officeMark } from "./sheets.ts";

export interface ScanFile {
  name: string;
  bytes: Uint8Array;
}

export interface ScanProblem {
  file: string;
  page: number;
  code: string;
  message: string;
}

export interface Scanned {
  pages: ReadPage[];
  problems: ScanProblem[];
  /** The files that have a sheet's code in them. */
  coded: Uint8Array[];
}

class Refused extends TurnsheetError {}

const labelOf = ({ game, player, turn, page }: PageCode): string =>
  player === 0
    ? `a sign-up form for ${game}`
    : `page ${page} of the sheet of ${game} player ${player} for turn ${turn}`;

/** The position that a code is for, and the layout that was printed under it. */
async function identify(
  desk: Desk,
  code: CodedPage["code"],
): Promise<{ seat: Seat | null; gameId: number; layout: SheetPage }> {
  const { tx, identity } = desk;
  if (code.office !== officeMark(desk)) throw new Refused("other-office", "It is an order sheet of another office.");
  const game = await tx.game.findUnique({ where: { name: code.game } });
  const [seat = null] = game ? await seatsWhere(desk, { gameId: game.id, number: code.player }) : [];
  const accounts = seat ? await numbersOf(desk, seat.personId) : [0];
  if (!game || !accounts.some((account) => signatureOf(code, identity.sheetKey, account) === code.signature))
    throw new Refused(
      "bad-signature",
      `It says that it is ${labelOf(code)}, but was not printed for whoever holds that position now.`,
    );
  if (game.status === "ended" || seat?.over)
    throw new Refused("game-over", `It is ${labelOf(code)}, and that game is over${seat?.over ? " for them" : ""}.`);
  if (seat && code.turn < (await turnBeingRun(desk, seat)))
    throw new Refused(
      "old-sheet",
      `It is ${labelOf(code)}, and that turn is over. If they meant it for turn ${comingTurn(seat)}, key it in.`,
    );
  const stored = await tx.sheetLayout.findUnique({ where: { id: layoutKey(code) } });
  // A restore may have lost the layout of a sheet that is in the post.
  const pages = stored
    ? layoutFormat.unpack(stored.pages)
    : seat && seat.turn === code.turn - 1
      ? layoutFor(await releasedReport(desk, seat))
      : [];
  const layout = (stored || layoutId(pages) === code.layout) && pages[code.page - 1];
  if (!layout)
    throw new Refused(
      "unknown-sheet",
      `It is ${labelOf(code)}, but the office has no record of printing it. Key it in.`,
    );
  return { seat, gameId: game.id, layout };
}

async function take(office: Office, found: CodedPage, earlier: readonly ReadPage[]): Promise<ReadPage> {
  const { code } = found;
  const { seat, gameId, layout } = await reading(office, (desk) => identify(desk, code));
  const digest = hash("sha256", `${found.digest} ${code.signature}`, "hex");
  if (await reading(office, ({ tx }) => tx.scanImage.count({ where: { digest } })))
    throw new Refused("duplicate", `This picture of ${labelOf(code)} has been scanned before.`);
  const read = await found.read(layout);
  if (!read)
    throw new Refused(
      "misaligned",
      `It is ${labelOf(code)}, but its corner marks and dots cannot all be found. Scan it again, flat and whole.`,
    );
  const twin = earlier.find(
    (page) =>
      page.digest === digest ||
      (seat &&
        page.seat?.id === seat.id &&
        page.code.turn === code.turn &&
        page.code.page === code.page &&
        page.code.layout === code.layout),
  );
  if (!twin) return { ...read, code, digest, seat, gameId, image: await read.whole(), extras: [] };
  const isPlain = ({ doubts, written }: Pick<PageReading, "doubts" | "written">): boolean =>
    doubts.length + written.length === 0;
  if (
    twin.digest !== digest &&
    (JSON.stringify(twin.orders) !== JSON.stringify(read.orders) || !isPlain(twin) || !isPlain(read))
  ) {
    twin.doubts.push(
      `Page ${code.page} came twice, and the second may differ. Its clear marks: ${orderLines(read.orders).join(" / ") || "none"}.`,
    );
    twin.pictures.push({ name: "The second copy", image: await read.whole() });
  }
  throw new Refused("duplicate", `It is ${labelOf(code)} a second time. The first counts.`);
}

/** The slow part, outside any transaction. A bad page costs only itself. */
export async function readScans(office: Office, files: readonly ScanFile[], mostPages: number): Promise<Scanned> {
  const { pagesIn } = await import("../../paper/scanning/reading.ts");
  const scanned: Scanned = { pages: [], problems: [], coded: [] };
  let open: ReadPage | null = null;
  for (const { name: file, bytes } of files) {
    for await (const found of pagesIn(bytes, mostPages)) {
      // Where the picture is the orders, a page of the player's own goes with the sheet that it follows.
      if (open && "fault" in found && found.whole && found.fault.code === "not-a-sheet") {
        open.extras.push({ name: "Extra", from: `Page ${found.page} of ${file}`, image: await found.whole() });
        continue;
      }
      if (!("fault" in found && found.fault.code === "blank")) open = null;
      try {
        if ("fault" in found) throw new Refused(found.fault.code, found.fault.message);
        scanned.coded.push(bytes);
        const page = await take(office, found, scanned.pages);
        scanned.pages.push(page);
        if (page.seat && engineOf(office, page.seat.game).can.files) open = page;
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        scanned.problems.push({ file, page: found.page, code: error.code, message: error.message });
      }
    }
  }
  return scanned;
}

const MOST_PAGES_IN_A_FILE = 2000;

export async function scanFiles(
  office: Office,
  files: readonly ScanFile[],
  received?: string,
): Promise<{ sheets: FiledSheet[]; problems: ScanProblem[] }> {
  if (received !== undefined) parseDay(received);
  const scanned = await readScans(office, files, MOST_PAGES_IN_A_FILE);
  return {
    sheets: await writing(office, (desk) =>
      fileScans(desk, scanned.pages, (game) => timeOfReceipt(desk, game, received), null),
    ),
    problems: scanned.problems,
  };
}
