import { DAY, later } from "../../base/waiting.ts";
import type { OutboxItem } from "../../store/database.ts";
import type { Seat } from "../lookup.ts";
import type { Desk } from "../office.ts";
import { activePause } from "./pacing.ts";
import { GONE } from "./posting.ts";

// What has become of the letters and reports that a player was to get.

type Item = Pick<OutboxItem, "sentAt" | "batchId" | "createdAt">;

/** When the first of these items went out, all of which have. */
export async function firstGoneAt({ tx }: Desk, items: readonly Item[]): Promise<Date | null> {
  const times: number[] = [];
  for (const { sentAt, batchId, createdAt } of items) {
    const batch = batchId === null ? null : await tx.printBatch.findUnique({ where: { id: batchId } });
    times.push((batch?.printedAt ?? sentAt ?? createdAt).getTime());
  }
  return times.length > 0 ? new Date(Math.min(...times)) : null;
}

/** When a position's holder was first sent its report of a turn. One with no address is taken to have it at once. */
export async function reportGoneAt(desk: Desk, seat: Seat, turn: number): Promise<Date | null> {
  if (seat.person.delivery === "none") return new Date(0);
  const versions = await desk.tx.report.findMany({ where: { positionId: seat.id, turn }, select: { entryId: true } });
  const items = await desk.tx.outboxItem.findMany({
    where: {
      positionId: seat.id,
      entryId: { in: versions.map(({ entryId }) => entryId) },
      personId: seat.personId,
      ...GONE,
    },
    select: { sentAt: true, batchId: true, createdAt: true },
  });
  return firstGoneAt(desk, items);
}

/** The positions of a game whose report of a turn has failed, or is stuck: behind a pause, or unsent for over a day. */
export async function withReportStuck(desk: Desk, gameId: number, turn: number): Promise<Set<number>> {
  const entries = await desk.tx.entry.findMany({ where: { gameId, turn }, select: { id: true } });
  const ofTurn = { entryId: { in: entries.map(({ id }) => id) } };
  const waited = {
    OR: [
      { createdAt: { lt: later(desk.now(), -DAY) } },
      ...((await activePause(desk)) ? [{ channel: "email" as const }] : []),
    ],
  };
  const stuck = await desk.tx.outboxItem.findMany({
    where: { ...ofTurn, OR: [{ status: "failed" }, { status: "waiting", batchId: null, ...waited }] },
    select: { positionId: true, personId: true },
  });
  const positions = new Set<number>();
  for (const { positionId, personId } of stuck)
    if (positionId && !(await desk.tx.outboxItem.count({ where: { positionId, personId, ...ofTurn, ...GONE } })))
      positions.add(positionId);
  return positions;
}
