import { TurnsheetError } from "../../base/errors.ts";
import { requireWords } from "../../base/text.ts";
import type { Article, Where } from "../../store/database.ts";
import { type Seat, writingGame } from "../games/positions.ts";
import type { Desk, Office } from "../home/office.ts";
import { closeItems, raise } from "../queue/items.ts";

/** Makes the notices that wait for approval match the orders on file. One that is sent again stays approved. */
export async function syncNotices(desk: Desk, seat: Seat, turn: number, notices: readonly string[]): Promise<void> {
  const { tx } = desk;
  const wanted = new Set(notices);
  for (const { id, offered, issue } of await tx.article.findMany({ where: { positionId: seat.id, turn } })) {
    if (wanted.delete(offered) || issue !== null) continue;
    await tx.article.delete({ where: { id } });
    await closeItems(desk, { kind: "notice", aboutId: id }, "withdrawn");
  }
  for (const offered of wanted) {
    const { id } = await tx.article.create({ data: { gameId: seat.gameId, positionId: seat.id, turn, offered } });
    await raise(desk, { kind: "notice", cause: `notice/${id}`, aboutId: id, seat, data: { text: offered } });
  }
}

/** In place of any that is not yet printed. */
export const writeColumn = (office: Office, gameName: string, typed: string): Promise<void> =>
  writingGame(office, gameName, async (desk, { id: gameId, turn }) => {
    const text = requireWords(typed);
    await desk.tx.article.deleteMany({ where: { gameId, positionId: null, issue: null } });
    await desk.tx.article.create({ data: { gameId, turn, offered: text, text } });
  });

/** With the text as it is to be printed; null takes the approval back. */
export async function approveNotice({ tx }: Desk, id: number, text: string | null): Promise<void> {
  if (text === null && (await tx.article.count({ where: { id, issue: { not: null } } })))
    throw new TurnsheetError("cannot-undo", "The gazette has printed it.");
  await tx.article.update({ where: { id }, data: { text } });
}

/** Those of a player who leaves, or is erased. */
export async function removeNotices({ tx }: Desk, where: Where<"Article">): Promise<Article[]> {
  const notices = await tx.article.findMany({ where });
  await tx.article.deleteMany({ where });
  return notices;
}

export const restoreNotices = ({ tx }: Desk, data: Article[]): Promise<unknown> => tx.article.createMany({ data });
