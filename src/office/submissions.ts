import { checkOrders, type OrderCheck, ordersAfter, splitLines, type View } from "../game/index.ts";
import type { Submission } from "../store/database.ts";
import { comingTurn, type Seat } from "./lookup.ts";
import type { Desk } from "./office.ts";
import { syncSpecialActions } from "./special-actions.ts";
import { releasedReport } from "./turns/reports.ts";

export const IN_ORDER_OF_ARRIVAL = [{ receivedAt: "asc" as const }, { id: "asc" as const }];

export const linesOf = ({ text, corrected }: Pick<Submission, "text" | "corrected">): string[] =>
  splitLines(corrected ?? text);

export const foldSubmissions = (submissions: readonly Submission[], view: View): string[] =>
  ordersAfter(submissions.map(linesOf), view);

export const countedSubmissions = ({ tx }: Desk, seat: Seat, turn: number): Promise<Submission[]> =>
  tx.submission.findMany({ where: { positionId: seat.id, turn, counted: true }, orderBy: IN_ORDER_OF_ARRIVAL });

/** A position's orders for one turn, and the knowledge that they are checked against. */
export class OrderFile {
  readonly submissions: readonly Submission[];
  readonly #view: View;

  private constructor(submissions: readonly Submission[], view: View) {
    this.submissions = submissions;
    this.#view = view;
  }

  static async open(desk: Desk, seat: Seat, turn: number): Promise<OrderFile> {
    const known = await releasedReport(desk, seat, Math.min(turn, comingTurn(seat)) - 1);
    return new OrderFile(await countedSubmissions(desk, seat, turn), known);
  }

  /** What this text would make of the orders on file. */
  check(text: readonly string[]): OrderCheck {
    return checkOrders(text, this.#view, foldSubmissions(this.submissions, this.#view));
  }

  /** What one of the submissions made of the orders before it. */
  checkOf(submission: Submission): OrderCheck {
    const index = this.submissions.findIndex(({ id }) => id === submission.id);
    const earlier = index < 0 ? this.submissions : this.submissions.slice(0, index);
    return checkOrders(linesOf(submission), this.#view, foldSubmissions(earlier, this.#view));
  }

  /** All that is on file, with the problems of one submission; by default the latest. */
  standing(submission = this.submissions.at(-1)): OrderCheck {
    if (!submission) return this.check([]);
    const own = this.checkOf(submission);
    return submission.id === this.submissions.at(-1)?.id
      ? own
      : { ...this.check([]), problems: own.problems, usable: own.usable };
  }
}

/** Makes a change to a position's submissions, and brings all that follows from its orders up to date. */
export async function amendOrders(
  desk: Desk,
  seat: Seat,
  turn: number,
  change: () => Promise<unknown>,
): Promise<OrderFile> {
  const before = (await OrderFile.open(desk, seat, turn)).check([]).orders;
  await change();
  const file = await OrderFile.open(desk, seat, turn);
  if (turn !== comingTurn(seat)) return file;

  const { orders, specialActions } = file.check([]);
  if (orders.join("\n") !== before.join("\n"))
    await desk.tx.game.update({ where: { id: seat.gameId }, data: { ordersVersion: { increment: 1 } } });
  await syncSpecialActions(desk, seat, turn, specialActions);
  return file;
}
