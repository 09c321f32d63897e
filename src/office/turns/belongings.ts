import type { Seat } from "../games/positions.ts";
import { removeNotices, restoreNotices } from "../gazette/articles.ts";
import type { Desk } from "../home/office.ts";
import { removeSpecialActions, restoreSpecialActions } from "../orders/special-actions.ts";
import { setCounted } from "../orders/submissions.ts";
import { closeItems, type ItemKind, reopenItems } from "../queue/items.ts";
import { addEmbellishments, removeEmbellishments } from "./embellishments.ts";

const ITEMS: ItemKind[] = ["orders", "scan", "rejected", "special-action", "notice", "unpaid"];

/**
 * Takes away what a position's holder has written, or was to be told in private, so that none of it goes to the next.
 * `after` spares what is of that turn or earlier. The answer is what it takes to put it back.
 */
export async function clearBelongings(desk: Desk, seat: Seat, after = -1) {
  const [positionId, ahead] = [seat.id, { gt: seat.turn ?? -1 }];
  const belongings = {
    articles: await removeNotices(desk, { positionId, issue: null, turn: { gt: after } }),
    submissions: await setCounted(desk, { positionId, turn: ahead, counted: true }, false),
    specialActions: await removeSpecialActions(desk, { positionId, turn: { gt: after } }),
    notes: await removeEmbellishments(desk, { positionId, turn: ahead }),
    items: (await desk.tx.queueItem.findMany({ where: { positionId, kind: { in: ITEMS }, resolvedAt: null } }))
      .filter(({ turn }) => (turn ?? after + 1) > after)
      .map(({ id }) => id),
  };
  for (const id of belongings.items) await closeItems(desk, { id }, "player left");
  return belongings;
}

export type Belongings = Awaited<ReturnType<typeof clearBelongings>>;

export async function returnBelongings(desk: Desk, belongings: Belongings): Promise<void> {
  await restoreNotices(desk, belongings.articles);
  await setCounted(desk, { id: { in: belongings.submissions } }, true);
  await restoreSpecialActions(desk, belongings.specialActions);
  await addEmbellishments(desk, belongings.notes);
  await reopenItems(desk, belongings.items);
}
