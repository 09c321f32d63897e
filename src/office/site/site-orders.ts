import { hash } from "node:crypto";
import { TurnsheetError, UsageError } from "../../base/errors.ts";
import type { DeskCheck, DeskReceipt, OnFile } from "../../kit/client-data.ts";
import type { OrderCheck } from "../../kit/orders/check.ts";
import { splitLines } from "../../kit/orders/typography.ts";
import { isPastCutOff } from "../games/calendar.ts";
import { type Seat, turnOpenTo } from "../games/positions.ts";
import { checkingOutside } from "../home/checks.ts";
import { type Desk, type Office, querying, reading, writing } from "../home/office.ts";
import { repeatsLastTurn } from "../intake/orders.ts";
import type { Block } from "../orders/blocks.ts";
import { asOrders, withForecast } from "../orders/keyboard.ts";
import { FROM_THE_SITE, OrderFile } from "../orders/order-file.ts";
import { submitOrders } from "../orders/receipts.ts";
import { allowForClockChange } from "../orders/submissions.ts";
import { readTyped, typistOf } from "../orders/typed-text.ts";
import { withdrawOrders } from "../orders/withdrawals.ts";
import { countItems } from "../queue/items.ts";
import { stillHeld } from "./passes.ts";

// A player's own orders, from the desk or the API. They go on the same file as those that come by mail.

export function openTurn(seat: Seat): number {
  const turn = turnOpenTo(seat);
  if (turn === null) throw new TurnsheetError("not-open", "The game has not started, so it takes no orders yet.");
  return turn;
}

export function onFileIn({ orders: lines, isFinal }: OrderFile): OnFile {
  return { lines, isFinal, mark: hash("sha256", lines.join("\n"), "base64url") };
}

/** Enough to give orders by, and too little to read a held report from. */
const WHILE_HELD = { units: [], standing: [], idle: [], warnings: [], budget: null };

/** A problem's detail is for the moderator alone. */
const forPlayer = (office: Pick<Office, "engines">, seat: Seat, check: OrderCheck): DeskCheck => ({
  ...withForecast(office, seat, seat.heldSince === null ? check : { ...check, ...WHILE_HELD }),
  problems: check.problems.map(({ detail: _detail, ...problem }) => problem),
});

export async function ordersOnFile(office: Office, seat: Seat): Promise<DeskCheck & { turn: number }> {
  const turn = openTurn(seat);
  const file = await querying(office, (desk) => OrderFile.open(desk, seat, turn));
  return { turn, ...forPlayer(office, seat, await checkingOutside(() => file.standing())) };
}

export interface Typed {
  text: string;
  /** What the desk took to be the coming turn, and to be on file. */
  turn?: number;
  mark?: string;
  /** Where it is known, so that it is not stored with the orders. */
  password?: string;
}

async function read(office: Office, seat: Seat, typed: Typed, isKept: boolean) {
  const typist = await reading(office, (desk) => typistOf(desk, seat));
  const known = typed.password ? [typed.password] : [];
  const { text, named, block } = await readTyped(typist, typed.text, isKept ? "odd words" : "none", known);
  // A program may send a whole mail, as "orders enter" takes one. At the desk every line is meant.
  if (typed.turn !== undefined) requireAllInside(block, splitLines(typed.text));
  const turn = named?.turn ?? typed.turn ?? openTurn(seat);
  requireComing(seat, turn);
  return { text, turn, file: await querying(office, (desk) => OrderFile.open(desk, seat, turn)) };
}

function requireAllInside(block: Block | undefined, lines: readonly string[]): void {
  const [at, end] = [
    block?.at ?? 0,
    block?.end ?? (lines.findIndex((line) => /^\s*END\s*$/i.test(line)) + 1 || lines.length),
  ];
  const stray = lines.findIndex((line, index) => (index < at || index >= end) && /^\s*[^\s;]/.test(line));
  if (stray >= 0)
    throw new UsageError(
      `Line ${stray + 1} would not count, since the orders ${stray < at ? `begin at line ${at + 1}` : `end at line ${end}`}. Move it, or remove that line.`,
    );
}

/** The desk's own text, with every order taken out. */
const isEmptied = (text: readonly string[]): boolean =>
  text.some((line) => /^\s*REPLACE ALL\s*$/i.test(line)) &&
  text.every((line) => /^\s*(TURN \d+|REPLACE ALL|FINAL)?\s*$/i.test(line));

function requireComing(seat: Seat, turn: number): void {
  if (turn < openTurn(seat))
    throw new TurnsheetError(
      "late",
      `These orders are for turn ${turn}, which is over, so none were taken. The coming turn is ${openTurn(seat)}.`,
    );
}

export async function checkTyped(office: Office, seat: Seat, typed: Typed): Promise<DeskCheck & { turn: number }> {
  const { text, turn, file } = await read(office, seat, typed, false);
  return { turn, ...forPlayer(office, seat, await checkingOutside(() => file.check(text))) };
}

/** Late orders would spoil a run that is under way, and enough of them could put it off for ever. A held turn has none. */
async function isClosed(desk: Desk, { game }: Seat): Promise<boolean> {
  if (!isPastCutOff(game, desk.now())) return false;
  const isRun = (await desk.tx.entry.count({ where: { gameId: game.id, kind: "run", revision: null } })) > 0;
  return isRun || (await countItems(desk, { kind: "held", gameId: game.id, resolvedAt: null })) === 0;
}

/** Whatever it answers as taken is in the turn: the deadline is read in the transaction that stores them. */
export async function takeTyped(office: Office, signedIn: Seat, typed: Typed): Promise<DeskReceipt> {
  const { text, turn, file: ahead } = await read(office, signedIn, typed, true);
  await ahead.checkAhead(text);
  return writing(office, async (desk) => {
    const seat = await stillHeld(desk, signedIn);
    if (seat.over) throw new TurnsheetError("not-open", "The game is over for you, so it takes no orders.");
    requireComing(seat, turn);
    if (turn === openTurn(seat) && (await isClosed(desk, seat)))
      throw new TurnsheetError(
        "past-deadline",
        `The deadline of turn ${turn} has passed, so these orders were not taken.`,
      );
    if (await repeatsLastTurn(desk, seat, text))
      throw new TurnsheetError(
        "repeated",
        `These are your last turn's orders again. To give them once more, add the line TURN ${turn}.`,
      );
    await allowForClockChange(desk, seat);
    const [file, at] = [await OrderFile.open(desk, seat, turn), desk.now()];
    if (typed.mark !== undefined && turn === openTurn(seat) && typed.mark !== onFileIn(file).mark)
      throw new TurnsheetError("changed", "Other orders of yours have come since this page was loaded.");
    const withdrawn = typed.mark !== undefined && isEmptied(text) && (await withdrawOrders(desk, seat, turn));
    const sent = { text, turn, source: FROM_THE_SITE, mailId: null, writtenAt: at, receivedAt: at, remarks: [] };
    const check = await submitOrders(
      desk,
      seat,
      { ...sent, answering: { messageId: null, arrivedAt: at } },
      withdrawn ? undefined : file,
    );
    const onFile = onFileIn(await OrderFile.open(desk, seat, openTurn(seat)));
    return { turn, taken: check.usable || withdrawn, onFile, ...forPlayer(desk, seat, check) };
  });
}

export const currentlyOnFile = (office: Office, seat: Seat): Promise<OnFile> =>
  reading(office, async (desk) => onFileIn(await OrderFile.open(desk, seat, openTurn(seat))));

/** A file's text; or in a game that takes files, the line that stands for one which is not text. */
export const textOfUpload = (office: Office, seat: Seat, name: string, bytes: Uint8Array): Promise<string> =>
  writing(office, async (desk) => asOrders(desk, await stillHeld(desk, seat), { path: name, bytes }, true));
