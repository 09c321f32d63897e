import { TurnsheetError } from "../../base/errors.ts";
import { PROSE } from "../../kit/orders/prose.ts";
import { splitLines } from "../../kit/orders/typography.ts";
import { markQuotes } from "../../mail/quoting.ts";
import { deputyHashes } from "../games/absences.ts";
import { hideInOrders, passwordsAmong } from "../games/password-masks.ts";
import { hashesOf } from "../games/passwords.ts";
import { type Grammars, grammarsIn, type Seat } from "../games/positions.ts";
import type { Desk } from "../home/office.ts";
import { findBlocks, masked, maskHeadings } from "./blocks.ts";

/** All that it takes to read one position's orders, outside any transaction. */
export interface Typist {
  seat: Seat;
  games: Grammars;
  hashes: string[];
}

export const typistOf = async (desk: Desk, seat: Seat): Promise<Typist> => ({
  seat,
  games: await grammarsIn(desk),
  hashes: [...hashesOf(seat), ...(await deputyHashes(desk, [seat]))],
});

/** Which words are tried as passwords, to be hidden. Each costs a hash. */
type Sought = "every word" | "odd words" | "none";

/**
 * Orders that came in no mail, read as a mail would be but needing no ORDERS line. What is not part of them is blank, so
 * that lines keep their numbers.
 */
export async function readTyped({ seat, games, hashes }: Typist, typed: string, sought: Sought, known: string[] = []) {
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
  const found = sought === "none" ? [] : await passwordsAmong(written, hashes, sought === "odd words");
  const text = splitLines(
    hideInOrders(written, [block?.password ?? "", ...known, ...found], games.get(seat.game.name)),
  );
  const turn = turnNamed(text);
  const named = turn === null ? null : { turn, line: text.findIndex((line) => turnNamed([line]) !== null) + 1 };
  return { text, block, named };
}
