import { logDecision } from "../decisions.ts";
import type { Office } from "../office.ts";
import { writing } from "../office.ts";
import { raise } from "../queue/items.ts";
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
      if (!positionId) await desk.tx.game.update({ where: { id: game.id }, data: { discardedTurn: turn } });
      else if (game.rerunOf === null)
        await desk.tx.position.update({ where: { id: positionId }, data: { dueAt: null } });
      const seat = positionId ? { id: positionId, gameId: game.id } : null;
      if (positionId || game.deadline || game.rerunOf)
        await raise(desk, {
          kind: "held",
          cause: `held/discarded/${id}`,
          gameId: game.id,
          seat,
          data: { turn, why: "You discarded its draft, so it waits for you to run it." },
        });
      await logDecision(desk, { gameId: game.id, action: "discard", subject: `${game.name} turn ${turn}`, reason });
      return turn;
    }),
  );
