import { groupBy } from "../../base/batches.ts";
import { fileLine } from "../../kit/orders/prose.ts";
import type { PageCode } from "../../paper/code.ts";
import { orderLines } from "../../paper/layout.ts";
import type { PageReading } from "../../paper/scanning/reading.ts";
import type { Game } from "../../store/database.ts";
import { engineOf } from "../games/engines.ts";
import { fileOf, storeFiles } from "../games/files.ts";
import { findGame, type Seat } from "../games/positions.ts";
import { type Desk, type Office, writing } from "../home/office.ts";
import { allowForClockChange } from "../orders/submissions.ts";
import { type Applicant, closeItems, type ItemData, openItems, raise } from "../queue/items.ts";
import { layoutKey } from "./sheets.ts";

export interface ReadPage extends Omit<PageReading, "whole"> {
  code: PageCode;
  digest: string;
  image: Uint8Array;
  /** Pages with no code that came after it. */
  extras: { name: string; from: string; image: Uint8Array }[];
  seat: Seat | null;
  gameId: number;
}

export interface FiledSheet {
  game: string;
  /** Null for a sign-up form. */
  player: number | null;
  turn: number;
  orders: string[];
  doubts: string[];
  /** Its place in the queue. */
  item: number;
}

type ScanData = ItemData["scan"];

export const doubtsIn = ({ missing, doubts }: ScanData): string[] => [
  ...(missing.length > 0
    ? [missing.length === 1 ? `Page ${missing[0]} is missing.` : `Pages ${missing.join(", ")} are missing.`]
    : []),
  ...doubts,
];

/** Puts each sheet before the moderator, with its pictures. */
export async function fileScans(
  desk: Desk,
  pages: readonly ReadPage[],
  receivedOn: (game: Game) => Date,
  via: Pick<ScanData, "mailId" | "mail" | "sender"> | null,
): Promise<FiledSheet[]> {
  const sheets = groupBy(
    pages.toSorted((a, b) => a.code.page - b.code.page),
    ({ code, seat, digest }) => (seat ? layoutKey(code) : digest),
  );
  const filed: FiledSheet[] = [];
  for (const [sheet, own] of sheets) {
    const [first] = own;
    if (!first) continue;
    const { code, seat, gameId, digest: scan } = first;
    const { game, turn } = code;
    if (seat) await allowForClockChange(desk, seat);
    const all = Array.from({ length: code.pages }, (_, index) => index + 1);
    // Where a person reads the orders, the picture is the orders, and nothing need be typed in.
    const isItself = seat !== null && engineOf(desk, seat.game).can.files;
    const files = (isItself ? own : []).flatMap(({ digest, image, extras }) =>
      [{ image }, ...extras].map((page, index) => fileOf(`sheet-${digest.slice(0, 6)}-${index + 1}.jpg`, page.image)),
    );
    await storeFiles(desk, gameId, seat, files);
    const written = isItself ? [] : own.flatMap((page) => page.written);
    const data = await withEarlierPages(desk, seat, all, {
      scan,
      sheet,
      turn,
      missing: all.filter((number) => !own.some((page) => page.code.page === number)),
      orders: [...orderLines(own.flatMap((page) => page.orders)), ...files.map(fileLine)],
      doubts: [
        ...own.flatMap((page) => page.doubts),
        ...own.flatMap(({ code, written }) =>
          isItself && written.length === 0 ? `Nothing seems to be written on page ${code.page}.` : [],
        ),
        ...own.flatMap(({ extras }) => extras.map(({ from }) => `${from} has no code. See that it is theirs.`)),
        ...written.map((box) => `There is writing under "${box}", to be typed in.`),
      ],
      written,
      receivedAt: receivedOn(await findGame(desk, game)).toISOString(),
      ...(via ?? { mailId: null, mail: null }),
      sender: seat ? null : via?.sender,
    });
    const owner = { scan, turn, personId: seat?.personId, positionId: seat?.id };
    for (const { code, digest, image: whole, pictures, extras } of own)
      for (const { name, image } of [...pictures, { name: "Whole", image: whole }, ...extras]) {
        const data = { ...owner, digest, name: `Page ${code.page} ${name}`, image: new Uint8Array(image) };
        await desk.tx.scanImage.createMany({ data });
      }
    const item = await raise(desk, { kind: "scan", cause: `scan/${scan}`, seat, gameId, data });
    filed.push({ game, player: seat?.number ?? null, turn, orders: data.orders, doubts: doubtsIn(data), item });
  }
  return filed.sort((a, b) => a.game.localeCompare(b.game) || (a.player ?? 0) - (b.player ?? 0));
}

/** Pages that were missing from a sheet in the queue join it. */
async function withEarlierPages(
  desk: Desk,
  seat: Seat | null,
  all: readonly number[],
  later: ScanData,
): Promise<ScanData> {
  const waiting = seat ? await openItems(desk, "scan", { positionId: seat.id }) : [];
  const isApart = ({ sheet, missing }: ScanData): boolean =>
    sheet === later.sheet &&
    missing.length > 0 &&
    all.every((page) => missing.includes(page) || later.missing.includes(page));
  const earlier = waiting.find(({ data }) => isApart(data));
  if (!earlier) return later;
  const { data } = earlier;
  await closeItems(desk, { id: earlier.id }, "joined by more pages");
  await desk.tx.scanImage.updateMany({ where: { scan: data.scan }, data: { scan: later.scan } });
  const mail =
    later.mail && data.mail
      ? { ...later.mail, text: `${data.mail.text}\n${later.mail.text}` }
      : (later.mail ?? data.mail);
  return {
    ...later,
    missing: later.missing.filter((page) => data.missing.includes(page)),
    orders: [...data.orders, ...later.orders],
    doubts: [...data.doubts, ...later.doubts],
    written: [...data.written, ...later.written],
    mailId: later.mailId ?? data.mailId,
    mail,
  };
}

/** So that a sign-up form is exported and erased with the rest of what is theirs. */
export const claimForm = (office: Office, { scan = "" }: Applicant, personId: number): Promise<unknown> =>
  writing(office, ({ tx }) => tx.scanImage.updateMany({ where: { scan }, data: { personId } }));

export const exportScans = async ({ tx }: Desk, personId: number) =>
  (await tx.scanImage.findMany({ where: { personId } })).map(({ turn, name, image }) => ({ turn, name, bytes: image }));

export const forgetScans = ({ tx }: Desk, personId: number) => tx.scanImage.deleteMany({ where: { personId } });

export const moveScans = ({ tx }: Desk, from: number, into: number): Promise<unknown> =>
  tx.scanImage.updateMany({ where: { personId: from }, data: { personId: into } });
