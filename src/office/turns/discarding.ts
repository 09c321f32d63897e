import { logDecision } from "../decisions.ts";
import type { Office } from "../office.ts";
import { writing } from "../office.ts";
import { closeDraftItems, requireDraft, soloistIn } from "./drafts.ts";
import { lockGame } from "./journal.ts";

/** The service then leaves that turn to the moderator. */
export const discardTurn = (
  office: Office,
  gameName: string,
  { player, reason }: { player?: number; reason?: string } = {},
): Promise<number> =>
  lockGame(office, gameName, (game) =>
    writing(office, async (desk) => {
      const { id, turn, positionId } = await requireDraft(desk, game, await soloistIn(desk, game, player));
      await closeDraftItems(desk, id, "discard");
      await desk.tx.entry.delete({ where: { id }, select: { id: true } });
      if (positionId) await desk.tx.position.update({ where: { id: positionId }, data: { dueAt: null } });
      else await desk.tx.game.update({ where: { id: game.id }, data: { discardedTurn: turn } });
      await logDecision(desk, { gameId: game.id, action: "discard", subject: `${game.name} turn ${turn}`, reason });
      return turn;
    }),
  );
