import { decodeText } from "../../base/decoding.ts";
import { textIn } from "../../base/files.ts";
import type { OrderCheck } from "../../kit/orders/check.ts";
import { headsUnit } from "../../kit/orders/grammar.ts";
import { parseLine } from "../../kit/orders/line.ts";
import type { Problem } from "../../kit/orders/problems.ts";
import { fileLine } from "../../kit/orders/prose.ts";
import { timeOfReceipt } from "../games/calendar.ts";
import { engineOf } from "../games/engines.ts";
import { fileOf, storeFiles } from "../games/files.ts";
import { hashOpenedBy, isPlaceholder } from "../games/passwords.ts";
import { comingTurn, findSeat, type Seat, seatLabel, turnBeingRun } from "../games/positions.ts";
import { logDecision } from "../home/decisions.ts";
import { type Desk, type Office, reading, writing } from "../home/office.ts";
import { withHindsight } from "./hindsight.ts";
import { OrderFile } from "./order-file.ts";
import { submitOrders } from "./receipts.ts";
import { imageFiles } from "./scan-images.ts";
import { allowForClockChange } from "./submissions.ts";
import { readTyped, typistOf } from "./typed-text.ts";

export interface TurnOrders extends OrderCheck {
  turn: number;
  /** The files of any scanned sheet. */
  images?: string[];
  /** The budget in words. */
  forecast?: string[];
}

export const withForecast = (desk: Pick<Desk, "engines">, { game }: Seat, check: OrderCheck) => ({
  ...check,
  forecast: (check.budget && engineOf(desk, game).forecast?.(check.budget)) ?? [],
});

export function showOrders(office: Office, game: string, player: number, asked?: number): Promise<TurnOrders> {
  return reading(office, async (desk) => {
    const seat = await findSeat(desk, game, player);
    const turn = asked ?? (await turnBeingRun(desk, seat));
    const images = (await imageFiles(desk, { positionId: seat.id, turn })).map(({ file }) => file);
    return { turn, images, ...withForecast(desk, seat, (await OrderFile.open(desk, seat, turn)).standing()) };
  });
}

/** The moderator's copy of a player's orders. With a refusal none of it can be taken. */
async function readOrderText(desk: Desk, seat: Seat, typed: string) {
  // The earliest turn whose orders the moderator can still change.
  const first = await turnBeingRun(desk, seat);
  const { text, block, named } = await readTyped(await typistOf(desk, seat), typed, "every word");
  const refused = (refusal: Problem) => ({ text, turn: comingTurn(seat), refusal });
  if (block?.password && !isPlaceholder(block.password) && !(await hashOpenedBy(block.password, seat))) {
    const message = `The password is wrong, so no orders were taken. To enter them on your own authority, remove the ${block.ownId ? "first" : "ORDERS"} line.`;
    return refused({ line: block.at + 1, code: "wrong-password", message });
  }
  if (!named || named.turn >= first) return { text, turn: named?.turn ?? first, refusal: null };
  const message = `These orders are for turn ${named.turn}, which is over, so none were taken. The coming turn is ${comingTurn(seat)}.`;
  return refused({ line: named.line, code: "late", message });
}

/** In a game that takes files, one that is not text is itself the orders: a scan of a letter, or a turn file. */
export async function asOrders(
  desk: Desk,
  seat: Seat,
  { path, bytes }: { path: string; bytes: Uint8Array },
  enter: boolean,
) {
  if (!engineOf(desk, seat.game).can.files || decodeText(bytes) !== null) return textIn(path, bytes);
  const file = fileOf(path, bytes);
  if (enter) await storeFiles(desk, seat.gameId, seat, [file]);
  return fileLine(file);
}

/** Says what the orders on file would be after this text. With `enter`, makes them so. */
export async function takeOrderText(
  office: Office,
  game: string,
  player: number,
  given: string | { path: string; bytes: Uint8Array },
  enter: boolean,
  received?: string,
): Promise<TurnOrders> {
  return (enter ? writing : reading)(office, async (desk) => {
    const seat = await findSeat(desk, game, player);
    const typed = typeof given === "string" ? given : await asOrders(desk, seat, given, enter);
    const { text, turn, refusal } = await readOrderText(desk, seat, typed);
    const file = await OrderFile.open(desk, seat, turn);
    if (typed.trim() === "")
      return { turn, ...file.check([]), problems: [{ line: 1, code: "empty-file", message: "The file is empty." }] };
    if (refusal) return { turn, ...file.check([]), problems: [refusal] };
    if (!enter) return { turn, ...withForecast(desk, seat, file.check(text)) };

    await allowForClockChange(desk, seat);
    const at = timeOfReceipt(desk, seat.game, received);
    const check = await submitOrders(desk, seat, {
      text,
      turn,
      source: "keyboard",
      mailId: null,
      writtenAt: at,
      receivedAt: at,
      remarks: ["entered"],
    });
    if (check.usable)
      await logDecision(desk, {
        gameId: seat.gameId,
        action: "enter",
        subject: `Orders of ${seatLabel(seat)} for turn ${turn}`,
        intervention: await withHindsight(desk, seat, turn, "keyed in"),
      });
    return { turn, ...withForecast(desk, seat, check) };
  });
}

/** For a prompt, which checks and completes as the moderator types. */
export const keyingAid = (office: Office, game: string, player: number) =>
  reading(office, async (desk) => {
    const seat = await findSeat(desk, game, player);
    const turn = await turnBeingRun(desk, seat);
    const [{ last }, engine] = [await OrderFile.open(desk, seat, turn), engineOf(desk, seat.game)];
    const isHeading = (line: string): boolean => headsUnit(engine.grammar, parseLine(line));
    return {
      turn,
      label: seatLabel(seat),
      isProse: engine.grammar.isProse,
      turnNamed: engine.grammar.turnNamed,
      check: async (lines: readonly string[]): Promise<OrderCheck> => engine.check(lines, last, []),
      isHeading,
      complete: (lines: readonly string[], typed: string): string[] =>
        engine.complete?.(last, lines.findLast(isHeading)?.toUpperCase() ?? "", typed) ?? [],
    };
  });
