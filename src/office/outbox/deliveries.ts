import { inBatches } from "../../base/batches.ts";
import { DAY, HOUR, later } from "../../base/waiting.ts";
import type { OutboxItem, Where } from "../../store/database.ts";
import type { Seat } from "../games/positions.ts";
import type { Desk } from "../home/office.ts";
import { forgetPasswords } from "./letter-passwords.ts";
import { GONE } from "./outbox.ts";
import { activePause } from "./pauses.ts";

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

/** The reader had it in time; we kept it from them; or it is not ours to answer for, being fresh or held for payment. */
export type Fate = "had" | "kept" | "waiting";

/** One that went late was in time only if its reader then had it for as long as we did. */
const isInTime = (postedAt: number, goneAt: number, runAt: number): boolean =>
  goneAt <= runAt && goneAt - postedAt <= Math.max(HOUR, runAt - goneAt);

/** What had become of the reports of a turn, by position and reader, when the next was run. */
export async function fatesOfReports(
  desk: Desk,
  { gameId, positionId, turn }: { gameId: number; positionId?: number; turn: number },
  runAt: Date,
): Promise<(seat: Seat) => Fate> {
  const entries = await desk.tx.entry.findMany({ where: { gameId, turn }, select: { id: true } });
  const items = await desk.tx.outboxItem.findMany({
    where: { positionId, entryId: { in: entries.map(({ id }) => id) } },
    omit: { letter: true },
  });
  const isPaused = (await activePause(desk)) !== null;
  const fates = new Map<string, Fate[]>();
  for (const item of items) {
    const { status, batchId, createdAt, channel } = item;
    const hasGone = status === "sent" || (status === "waiting" && batchId !== null);
    const goneAt = hasGone ? await firstGoneAt(desk, [item]) : null;
    const isStuck = goneAt
      ? goneAt > later(createdAt, HOUR)
      : status === "failed" ||
        (status === "waiting" && (later(createdAt, DAY) < runAt || (isPaused && channel === "email")));
    const fate = goneAt && isInTime(+createdAt, +goneAt, +runAt) ? "had" : isStuck ? "kept" : "waiting";
    const key = `${item.positionId} ${item.personId}`;
    if (status !== "withdrawn") fates.set(key, [...(fates.get(key) ?? []), fate]);
  }
  return ({ id, personId, person }) => {
    const own = person.delivery === "none" ? ["had"] : (fates.get(`${id} ${personId}`) ?? ["kept"]);
    return own.includes("had") ? "had" : own.includes("kept") ? "kept" : "waiting";
  };
}

export async function markPrinted({ tx }: Desk, items: readonly { id: number }[], batchId: number): Promise<void> {
  for (const batch of inBatches(items, 500))
    await tx.outboxItem.updateMany({ where: { id: { in: batch.map(({ id }) => id) } }, data: { batchId } });
}

export async function markInPost(desk: Desk, batches: number[]): Promise<void> {
  const where = { batchId: { in: batches }, status: "waiting" } as const;
  await desk.tx.outboxItem.updateMany({ where, data: { status: "sent", sentAt: desk.now() } });
  await forgetPasswords(desk);
}

/** Says how many. */
export async function withdrawLetters(desk: Pick<Desk, "tx">, where: Where<"OutboxItem">): Promise<number> {
  const { count } = await desk.tx.outboxItem.updateMany({ where, data: { status: "withdrawn" } });
  await forgetPasswords(desk);
  return count;
}
