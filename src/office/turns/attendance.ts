import type { Game } from "../../store/database.ts";
import { awayIn } from "../games/absences.ts";
import { cutOffOf } from "../games/calendar.ts";
import { itemsOf } from "../games/drafts.ts";
import { comingTurn, type Seat, seatsAt, WITH_SEAT } from "../games/positions.ts";
import { settingsOf } from "../games/settings.ts";
import type { Desk } from "../home/office.ts";
import { areClean, countItems, dataOf, type ItemKind, isFromHolder, type Origin, openItems } from "../queue/items.ts";
import { areTheirs } from "../queue/refused-orders.ts";
import { flagSummary, refusalSummary } from "../queue/remarks.ts";

/** The people who have sent nothing for a game's coming turn, and how many people there are. Those who are away count as neither. */
export async function absentFrom(
  desk: Desk,
  game: Game,
): Promise<{ absent: { id: number; number: number }[]; people: number }> {
  const away = await awayIn(desk, game.id, game.turn + 1);
  const all = await desk.tx.rows<{ id: number; number: number; sent: number }>`
    SELECT id, number, EXISTS (SELECT 1 FROM Submission s WHERE s.positionId = p.id AND s.turn = p.turn + 1 AND s.counted) AS sent
    FROM Position p WHERE gameId = ${game.id} AND turn IS NOT NULL AND computer IS NULL AND NOT "over" AND NOT waits ORDER BY number`;
  const rows = all.filter(({ id }) => !away.has(id));
  return {
    absent: rows.filter(({ sent }) => !sent).map(({ id, number }) => ({ id, number })),
    people: rows.length,
  };
}

/** Every person's latest orders say FINAL, but for those who are away. A deputy has until the deadline, like anybody. */
export async function allAreFinal(desk: Desk, game: Game): Promise<boolean> {
  const [{ tx }, away] = [desk, [...(await awayIn(desk, game.id, game.turn + 1)).values()]];
  const id = { notIn: away.filter(({ standIn }) => standIn !== "deputy").map(({ positionId }) => positionId) };
  const people = { id, gameId: game.id, computer: null, over: false, waits: false };
  const [open, any] = [
    await tx.position.findFirst({ where: { ...people, finalFor: { not: game.turn + 1 } }, select: { id: true } }),
    await tx.position.findFirst({ where: people, select: { id: true } }),
  ];
  return any !== null && open === null;
}

const NOT_IN_TIME = ["past-deadline", "overtaken", "late"];

export interface WaitingOrders {
  seat: Seat;
  /** What is wrong with them, if anything. */
  faults: string[];
}

/** The orders for a turn that are in the queue. */
async function withOrdersWaiting(
  desk: Desk,
  game: Game,
  turn: number,
  kinds: string[],
  positionId?: number,
): Promise<WaitingOrders[]> {
  const items = await desk.tx.queueItem.findMany({
    where: { kind: { in: kinds }, gameId: game.id, positionId, turn, resolvedAt: null },
    include: { position: { include: WITH_SEAT } },
  });
  return items.flatMap(({ kind, data, position: seat }) => {
    if (!seat) return [];
    if (kind === "scan") return { seat, faults: ["a scanned sheet, to be confirmed"] };
    if (kind === "orders") {
      const { problems, flags } = dataOf("orders", data);
      return { seat, faults: [...flags.map(flagSummary), ...problems.map(({ message }) => message)] };
    }
    const refused = dataOf("rejected", data);
    const isInTime = !NOT_IN_TIME.includes(refused.reason);
    return isInTime && areTheirs({ seat, data: refused }) ? { seat, faults: [refusalSummary(refused.reason)] } : [];
  });
}

/** Who sent each mail in the queue that could not be read, or not all of it, and that came between these times. */
async function unreadBetween({ tx }: Desk, from: Date, to: Date): Promise<(Origin & { isUnfetched: boolean })[]> {
  const items = await tx.queueItem.findMany({ where: { kind: { in: ["unreadable", "letter"] }, resolvedAt: null } });
  const unread = [];
  for (const { kind, data } of items) {
    const letter = kind === "letter" ? dataOf("letter", data) : null;
    if (letter?.unreadable.length === 0) continue;
    const item = letter ? { ...letter.mail, mailId: letter.mailId, arrivedAt: undefined } : dataOf("unreadable", data);
    const stored = await tx.mail.findUnique({ where: { id: item.mailId ?? 0 }, select: { arrivedAt: true } });
    const arrivedAt = stored?.arrivedAt ?? new Date(item.arrivedAt ?? 0);
    if (from <= arrivedAt && arrivedAt <= to) unread.push({ ...item, isUnfetched: item.mailId === null });
  }
  return unread;
}

/** Unread mail that may be the orders of one of these positions. One that the server keeps to itself may be anybody's. */
async function mayBeOrdersOf(desk: Desk, positionIds: readonly number[], from: Date, to: Date): Promise<number> {
  let mails = 0;
  for (const mail of await unreadBetween(desk, from, to)) {
    const seats = await seatsAt(desk, mail.from);
    const isOfOne = seats.some((seat) => positionIds.includes(seat.id) && isFromHolder(mail, seat));
    mails += Number(isOfOne || (mail.isUnfetched && mail.from === null));
  }
  return mails;
}

/** For a game with deadlines: orders that came in time, or mail that may be such, and wait in the queue for the moderator. */
export async function ordersWaiting(desk: Desk, game: Game): Promise<{ orders: WaitingOrders[]; unread: number }> {
  // A scan counts for nothing until it is confirmed, so it waits under any policy.
  const kinds = settingsOf(game).review === "none" ? ["scan"] : ["orders", "scan", "rejected"];
  const { _max: last } = await desk.tx.entry.aggregate({
    where: { gameId: game.id, kind: "run", revision: { not: null } },
    _max: { createdAt: true },
  });
  const absent = (await absentFrom(desk, game)).absent.map(({ id }) => id);
  return {
    orders: await withOrdersWaiting(desk, game, game.turn + 1, kinds),
    unread: await mayBeOrdersOf(desk, absent, last.createdAt ?? new Date(0), cutOffOf(game) ?? desk.now()),
  };
}

/** In a rolling game nobody else is kept waiting, so faulty orders wait whatever the policy. */
export const hasFaultyOrders = async (desk: Desk, seat: Seat): Promise<boolean> =>
  (await withOrdersWaiting(desk, seat.game, comingTurn(seat), ["orders", "scan"], seat.id)).length > 0;

/** Whether anything that may be a position's next orders waits for the moderator. */
export const awaitsModerator = async (desk: Desk, seat: Seat, since: Date): Promise<boolean> =>
  (await withOrdersWaiting(desk, seat.game, comingTurn(seat), ["orders", "scan", "rejected"], seat.id)).length +
    (await mayBeOrdersOf(desk, [seat.id], since, desk.now())) >
  0;

export const withSheetWaiting = async (desk: Desk, game: Game): Promise<Set<number>> =>
  new Set((await withOrdersWaiting(desk, game, game.turn + 1, ["scan"])).map(({ seat }) => seat.id));

export const cleanOrdersIn = async (desk: Desk, gameId: number): Promise<number[]> =>
  (await openItems(desk, "orders", { gameId })).flatMap(({ id, data }) => (areClean(data) ? id : []));

export const itemsWaiting = (desk: Desk, kind: ItemKind, turn: Parameters<typeof itemsOf>[0]): Promise<number> =>
  countItems(desk, { kind, ...itemsOf(turn), resolvedAt: null });
