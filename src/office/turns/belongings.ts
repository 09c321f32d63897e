import type { Seat } from "../games/positions.ts";
import type { Desk } from "../home/office.ts";
import { closeItems } from "../queue/items.ts";

const ITEMS = ["orders", "scan", "rejected", "special-action", "notice", "unpaid"] as const;

/**
 * Takes away what a position's holder has written, or was to be told in private, so that none of it goes to the next.
 * `after` spares what is of that turn or earlier. The answer is what it takes to put it back.
 */
export async function clearBelongings(desk: Desk, seat: Seat, after = -1) {
  const { tx } = desk;
  const [positionId, ahead] = [seat.id, { gt: seat.turn ?? -1 }];
  const where = {
    articles: { positionId, issue: null, turn: { gt: after } },
    submissions: { positionId, turn: ahead, counted: true },
    specialActions: { positionId, reportedIn: null, turn: { gt: after } },
    notes: { positionId, turn: ahead },
  };
  const ids = (rows: { id: number }[]): number[] => rows.map(({ id }) => id);
  const belongings = {
    articles: await tx.article.findMany({ where: where.articles }),
    submissions: ids(await tx.submission.findMany({ where: where.submissions, select: { id: true } })),
    specialActions: await tx.specialAction.findMany({ where: where.specialActions }),
    notes: await tx.embellishment.findMany({ where: where.notes }),
    items: (await tx.queueItem.findMany({ where: { positionId, kind: { in: [...ITEMS] }, resolvedAt: null } }))
      .filter(({ turn }) => (turn ?? after + 1) > after)
      .map(({ id }) => id),
  };
  await tx.article.deleteMany({ where: where.articles });
  await tx.submission.updateMany({ where: where.submissions, data: { counted: false } });
  await tx.specialAction.deleteMany({ where: where.specialActions });
  await tx.embellishment.deleteMany({ where: where.notes });
  for (const id of belongings.items) await closeItems(desk, { id }, "player left");
  return belongings;
}

export type Belongings = Awaited<ReturnType<typeof clearBelongings>>;

export async function returnBelongings({ tx }: Desk, belongings: Belongings): Promise<void> {
  await tx.article.createMany({ data: belongings.articles });
  await tx.submission.updateMany({ where: { id: { in: belongings.submissions } }, data: { counted: true } });
  await tx.specialAction.createMany({ data: belongings.specialActions });
  await tx.embellishment.createMany({ data: belongings.notes });
  await tx.queueItem.updateMany({
    where: { id: { in: belongings.items } },
    data: { resolvedAt: null, resolution: null },
  });
}
