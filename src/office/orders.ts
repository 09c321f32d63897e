import { TurnsheetError } from "../base/errors.ts";
import {
  checkOrders,
  completions,
  isUnitLine,
  type OrderCheck,
  type Problem,
  parseLine,
  splitLines,
  turnNamed,
} from "../game/index.ts";
import { markQuotes } from "../mail/quoting.ts";
import { logDecision } from "./decisions.ts";
import { findBlocks, maskHeadings } from "./intake/blocks.ts";
import { comingTurn, findSeat, gameNames, type Seat, seatLabel, turnBeingRun } from "./lookup.ts";
import { hide, passwordsAmong } from "./masking.ts";
import { type Office, reading, writing } from "./office.ts";
import { imageFiles, timeOfReceipt } from "./paper/images.ts";
import { hashesOf, hashOpenedBy, isPlaceholder } from "./passwords.ts";
import { submitOrders } from "./receipts.ts";
import { allowForClockChange, OrderFile } from "./submissions.ts";

export interface TurnOrders extends OrderCheck {
  turn: number;
  /** The files of any scanned sheet. */
  images?: string[];
}

export function showOrders(office: Office, game: string, player: number, asked?: number): Promise<TurnOrders> {
  return reading(office, async (desk) => {
    const seat = await findSeat(desk, game, player);
    const turn = asked ?? (await turnBeingRun(desk, seat));
    const images = (await imageFiles(desk, { positionId: seat.id, turn })).map(({ file }) => file);
    return { turn, images, ...(await OrderFile.open(desk, seat, turn)).standing() };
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

/** `first` is the earliest turn whose orders the moderator can still change. */
async function readOrderText(seat: Seat, games: ReadonlySet<string>, typed: string, first: number): Promise<OrderText> {
  const lines = markQuotes(typed);
  const blocks = findBlocks(lines, games).filter(({ verb }) => verb === "ORDERS");
  const own = blocks.filter(({ game, player }) => game === seat.game.name && player === seat.number);
  const block = own.findLast(({ quoted }) => !quoted) ?? own[0];
  const [other] = blocks;
  if (other && !block) {
    const theirs = `These orders are headed ${other.game} ${other.player ?? "with no player"}, not ${seat.game.name} ${seat.number}.`;
    throw new TurnsheetError("wrong-player", `${theirs} Check the player, or remove the ORDERS line.`);
  }

  const written = (
    block
      ? [...Array<string>(block.at).fill(""), ...block.text]
      : maskHeadings(
          lines.map((line) => line.text),
          games,
        )
  ).join("\n");
  const text = splitLines(hide(written, [block?.password ?? "", ...(await passwordsAmong(written, hashesOf(seat)))]));
  const turn = turnNamed(text) ?? first;
  if (block?.password && !isPlaceholder(block.password) && !(await hashOpenedBy(block.password, seat))) {
    const message =
      "The password is wrong, so no orders were taken. To enter them on your own authority, remove the ORDERS line.";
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

/** Says what the orders on file would be after this text. With `enter`, makes them so. */
export async function takeOrderText(
  office: Office,
  game: string,
  player: number,
  typed: string,
  enter: boolean,
  received?: string,
): Promise<TurnOrders> {
  return (enter ? writing : reading)(office, async (desk) => {
    const seat = await findSeat(desk, game, player);
    const { text, turn, refusal } = await readOrderText(
      seat,
      await gameNames(desk),
      typed,
      await turnBeingRun(desk, seat),
    );
    const file = await OrderFile.open(desk, seat, turn);
    if (typed.trim() === "")
      return { turn, ...file.check([]), problems: [{ line: 1, code: "empty-file", message: "The file is empty." }] };
    if (refusal) return { turn, ...file.check([]), problems: [refusal] };
    if (!enter) return { turn, ...file.check(text) };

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
        intervention:
          turn < comingTurn(seat)
            ? `The orders of player ${seat.number} for turn ${turn} were changed for its rerun`
            : undefined,
      });
    return { turn, ...check };
  });
}

/** For a prompt, which checks and completes as the moderator types. */
export const keyingAid = (office: Office, game: string, player: number) =>
  reading(office, async (desk) => {
    const seat = await findSeat(desk, game, player);
    const turn = await turnBeingRun(desk, seat);
    const file = await OrderFile.open(desk, seat, turn);
    const view = file.view;
    return {
      turn,
      label: seatLabel(seat),
      check: (lines: readonly string[]): OrderCheck => checkOrders(lines, view),
      isHeading: (line: string): boolean => isUnitLine(parseLine(line)),
      complete: (lines: readonly string[], typed: string): string[] =>
        completions(view, lines.findLast((line) => isUnitLine(parseLine(line)))?.toUpperCase() ?? "", typed),
    };
  });
