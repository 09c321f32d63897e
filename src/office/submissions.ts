import type { Design } from "../game/index.ts";
import {
  checkOrders,
  compareOrders,
  designIn,
  isMarkedFinal,
  type OrderCheck,
  ordersAfter,
  splitLines,
  type View,
  viewBeforeStart,
} from "../game/index.ts";
import type { Submission } from "../store/database.ts";
import { syncNotices } from "./gazette/articles.ts";
import { comingTurn, type Seat, termsOf, turnBeingRun } from "./lookup.ts";
import type { Desk } from "./office.ts";
import { closeItems } from "./queue/items.ts";
import { setDue } from "./schedule/due.ts";
import { syncSpecialActions } from "./special-actions.ts";
import { markStale } from "./turns/drafts.ts";
import { releasedView } from "./turns/reports.ts";

export const IN_ORDER_OF_ARRIVAL = [{ receivedAt: "asc" as const }, { id: "asc" as const }];

/**
 * Orders on file that seem to come from the future came before the clock was put back. They take the times of those
 * that are being handled now, which then count over them.
 */
export async function allowForClockChange(
  { tx, now }: Desk,
  seat: Seat,
  receivedAt = now(),
  writtenAt = receivedAt,
): Promise<void> {
  const [earlier, present] = receivedAt < now() ? [receivedAt, now()] : [now(), receivedAt];
  for (const { id, ...old } of await tx.submission.findMany({
    where: { positionId: seat.id, turn: { gte: seat.turn ?? 0 }, receivedAt: { gt: present } },
    select: { id: true, writtenAt: true },
  })) {
    const data = { receivedAt: earlier, writtenAt: old.writtenAt > present ? writtenAt : undefined };
    await tx.submission.update({ where: { id }, data, select: { id: true } });
  }
}

export const linesOf = ({ text, corrected }: Pick<Submission, "text" | "corrected">): string[] =>
  splitLines(corrected ?? text);

/** A position's orders for one turn, and the knowledge that they are checked against. */
export class OrderFile {
  readonly submissions: readonly Submission[];
  readonly view: View;
  /** What was on file before each submission, and last what is on file now. */
  readonly #stages: string[][] = [[]];

  constructor(submissions: readonly Submission[], view: View) {
    this.submissions = submissions;
    this.view = view;
    for (const submission of submissions) this.#stages.push(ordersAfter(linesOf(submission), view, this.orders));
  }

  static async open(desk: Desk, seat: Seat, turn: number): Promise<OrderFile> {
    const last = Math.min(turn, comingTurn(seat)) - 1;
    const known =
      last < 0 ? viewBeforeStart(seat.number, seat.name, termsOf(seat.game)) : await releasedView(desk, seat, last);
    const counted = await desk.tx.submission.findMany({
      where: { positionId: seat.id, turn, counted: true },
      orderBy: IN_ORDER_OF_ARRIVAL,
    });
    return new OrderFile(counted, known);
  }

  /** As it is once a submission has been added, changed or withdrawn. */
  with(amended: Submission): OrderFile {
    const submissions = [...this.submissions.filter(({ id }) => id !== amended.id), amended].filter(
      ({ counted }) => counted,
    );
    return new OrderFile(
      submissions.sort((a, b) => a.receivedAt.getTime() - b.receivedAt.getTime() || a.id - b.id),
      this.view,
    );
  }

  get orders(): string[] {
    return this.#stages.at(-1) ?? [];
  }

  /** Each submission says it afresh. */
  get isFinal(): boolean {
    const last = this.submissions.at(-1);
    return last !== undefined && isMarkedFinal(linesOf(last));
  }

  get design(): Design | null {
    return designIn(this.orders, this.view);
  }

  /** What this text would make of the orders on file. */
  check(text: readonly string[]): OrderCheck {
    return checkOrders(text, this.view, this.orders);
  }

  /** All that is on file and how it differs from `earlier`, with the problems of one submission if it counts. */
  standing(submissionId = this.submissions.at(-1)?.id, earlier = this.orders): OrderCheck {
    const all = (): OrderCheck => compareOrders(this.orders, this.view, earlier);
    const index = this.submissions.findIndex(({ id }) => id === submissionId);
    const submission = this.submissions[index];
    if (!submission) return all();
    const own = checkOrders(linesOf(submission), this.view, this.#stages[index]);
    const { problems, usable, named } = own;
    const isWhole = this.submissions.length === 1 && earlier.length === 0 && problems.length === 0;
    return isWhole ? own : { ...all(), problems, usable, named };
  }
}

/** Adds or changes one submission, and brings all that follows from the position's orders up to date. */
export async function amendOrders(
  desk: Desk,
  seat: Seat,
  before: OrderFile,
  change: () => Promise<Submission>,
): Promise<{ id: number; check: OrderCheck }> {
  const amended = await change();
  const { id, turn } = amended;
  const file = before.with(amended);
  const check = file.standing(id, before.orders);
  const changed = check.orders.join("\n") !== before.orders.join("\n");
  // A turn with no orders at all counts as missed.
  const attends = file.submissions.length > 0 !== before.submissions.length > 0;
  if ((changed || attends) && turn === (await turnBeingRun(desk, seat))) await markStale(desk, seat.gameId);
  // Nothing can wait for the moderator from orders that were never sent.
  const isPlain = before.submissions.length + check.specialActions.length + check.notices.length === 0;
  if (turn <= comingTurn(seat) && !isPlain) await syncWithOrders(desk, seat, turn, check);
  if (turn === comingTurn(seat) && (changed || file.isFinal !== before.isFinal || seat.dueAt === null))
    await noteReadiness(desk, seat, file);
  return { id, check };
}

/** Brings what waits for the moderator into line with the orders on file. */
export async function syncWithOrders(
  desk: Desk,
  seat: Seat,
  turn: number,
  { specialActions, notices }: OrderCheck,
): Promise<void> {
  await syncSpecialActions(desk, seat, turn, specialActions);
  await syncNotices(desk, seat, turn, notices);
}

export async function noteReadiness(desk: Desk, seat: Seat, { isFinal, orders }: OrderFile): Promise<void> {
  const finalFor = isFinal ? comingTurn(seat) : -1;
  if (finalFor !== seat.finalFor)
    await desk.tx.position.update({ where: { id: seat.id }, data: { finalFor }, select: { id: true } });
  await setDue(desk, seat, isFinal ? "final" : orders.length > 0 ? "open" : "none");
}

export async function withdrawSubmission(desk: Desk, seat: Seat, { id, turn }: Submission): Promise<void> {
  await amendOrders(desk, seat, await OrderFile.open(desk, seat, turn), () =>
    desk.tx.submission.update({ where: { id }, data: { counted: false } }),
  );
  await closeItems(desk, { kind: "orders", cause: { startsWith: `orders/${turn}/${id}/` } }, "undone");
}
