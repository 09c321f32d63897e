import { decodeText } from "../../base/decoding.ts";
import { TurnsheetError } from "../../base/errors.ts";
import { textIn } from "../../base/files.ts";
import type { OrderCheck } from "../../kit/orders/check.ts";
import { headsUnit } from "../../kit/orders/grammar.ts";
import { parseLine } from "../../kit/orders/line.ts";
import type { Problem } from "../../kit/orders/problems.ts";
import { fileLine, PROSE } from "../../kit/orders/prose.ts";
import { splitLines } from "../../kit/orders/typography.ts";
import { markQuotes } from "../../mail/quoting.ts";
import { deputyHashes } from "../games/absences.ts";
import { timeOfReceipt } from "../games/calendar.ts";
import { engineOf } from "../games/engines.ts";
import { fileOf, storeFiles } from "../games/files.ts";
import { hideInOrders, passwordsAmong } from "../games/password-masks.ts";
import { hashesOf, hashOpenedBy, isPlaceholder } from "../games/passwords.ts";
import { comingTurn, findSeat, grammarsIn, type Seat, seatLabel, turnBeingRun } from "../games/positions.ts";
import { logDecision } from "../home/decisions.ts";
import { type Desk, type Office, reading, writing } from "../home/office.ts";
import { findBlocks, masked, maskHeadings } from "./blocks.ts";
import { withHindsight } from "./hindsight.ts";
import { OrderFile } from "./order-file.ts";
import { submitOrders } from "./receipts.ts";
import { imageFiles } from "./scan-images.ts";
import { allowForClockChange } from "./submissions.ts";

export interface TurnOrders extends OrderCheck {
  turn: number;
  /** The files of any scanned sheet. */
  images?: string[];
  /** The budget in words. */
  forecast?: string[];
}

const withForecast = (desk: Desk, { game }: Seat, check: OrderCheck) => ({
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

/** The moderator's copy of a player's orders, read as a mail would be but needing no ORDERS line. */
interface OrderText {
  /** What is not part of the orders is blank, so that lines keep their numbers. */
  text: string[];
  turn: number;
  /** Why none of it can be taken. */
  refusal: Problem | null;
}

async function readOrderText(desk: Desk, seat: Seat, typed: string): Promise<OrderText> {
  const games = await grammarsIn(desk);
  // The earliest turn whose orders the moderator can still change.
  const first = await turnBeingRun(desk, seat);
  const [lines, { turnNamed, isProse }] = [markQuotes(typed), games.get(seat.game.name) ?? PROSE];
  const blocks = findBlocks(lines, games).filter(({ verb }) => verb === "ORDERS");
  const own = blocks.filter(({ game, player, ownId }) =>
    ownId
      ? ownId === seat.ownId && games.get(game) === games.get(seat.game.name)
      : game === seat.game.name && player === seat.number,
  );
  const block = own.findLast(({ quoted }) => !quoted) ?? own[0];
  const [other] = blocks;
  if (other && !block) {
    const theirs = other.ownId
      ? `These orders are headed ${other.ownId}, and those of player ${seat.number} are headed ${seat.ownId ?? "otherwise"}.`
      : `These orders are headed ${other.game} ${other.player ?? "with no player"}, not ${seat.game.name} ${seat.number}.`;
    throw new TurnsheetError(
      "wrong-player",
      `${theirs} Check the player, or remove the ${other.ownId ? "first" : "ORDERS"} line.`,
    );
  }

  const written = (
    block
      ? [
          ...Array<string>(block.at).fill(""),
          masked({ ...block, game: seat.game.name, player: seat.number }),
          ...block.text.slice(1),
        ]
      : maskHeadings(isProse ? splitLines(typed) : lines.map((line) => line.text), games)
  ).join("\n");
  const hashes = [...hashesOf(seat), ...(await deputyHashes(desk, [seat]))];
  const passwords = [block?.password ?? "", ...(await passwordsAmong(written, hashes))];
  const text = splitLines(hideInOrders(written, passwords, games.get(seat.game.name)));
  const turn = turnNamed(text) ?? first;
  if (block?.password && !isPlaceholder(block.password) && !(await hashOpenedBy(block.password, seat))) {
    const message = `The password is wrong, so no orders were taken. To enter them on your own authority, remove the ${block.ownId ? "first" : "ORDERS"} line.`;
    return { text, turn: comingTurn(seat), refusal: { line: block.at + 1, code: "wrong-password", message } };
  }
  if (turn >= first) return { text, turn, refusal: null };
  const message = `These orders are for turn ${turn}, which is over, so none were taken. The coming turn is ${comingTurn(seat)}.`;
  return {
    text,
    turn: comingTurn(seat),
    refusal: { line: text.findIndex((line) => turnNamed([line]) !== null) + 1, code: "late", message },
  };
}

/** In a game that takes files, one that is not text is itself the orders: a scan of a letter, or a turn file. */
async function asOrders(desk: Desk, seat: Seat, { path, bytes }: { path: string; bytes: Uint8Array }, enter: boolean) {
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
