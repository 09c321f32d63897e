import { groupBy } from "../../base/batches.ts";
import type { OrderCheck } from "../../kit/orders/check.ts";
import type { Submission, Where } from "../../store/database.ts";
import { markStale } from "../games/drafts.ts";
import { setDue } from "../games/pace.ts";
import { markFinal } from "../games/position-marks.ts";
import { comingTurn, grammarOf, type Seat, turnBeingRun, WITH_SEAT } from "../games/positions.ts";
import { syncNotices } from "../gazette/articles.ts";
import type { Desk } from "../home/office.ts";
import { linesOf, OrderFile, textToRead } from "./order-file.ts";
import { forgetPrepared, keepPrepared } from "./prepared.ts";
import { syncSpecialActions } from "./special-actions.ts";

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
  await tx.run`
    UPDATE Submission SET receivedAt = ${earlier}, writtenAt = iif(writtenAt > ${present}, ${writtenAt}, writtenAt)
    WHERE positionId = ${seat.id} AND turn >= ${seat.turn ?? 0} AND receivedAt > ${present}`;
}

export type Provenance = Pick<Submission, "turn" | "source" | "mailId" | "writtenAt" | "receivedAt">;

/** By position, the lines of each counted submission, in order of arrival. */
export async function textsOnFile({ tx }: Desk, positionIds: number[], turn: number): Promise<Map<number, string[][]>> {
  const rows = await tx.rows<Pick<Submission, "positionId" | "text" | "corrected" | "refused">>`
    SELECT positionId, text, corrected, refused FROM Submission
    WHERE positionId IN (SELECT value FROM json_each(${JSON.stringify(positionIds)})) AND turn = ${turn} AND counted
    ORDER BY receivedAt, id`;
  return new Map([...groupBy(rows, ({ positionId }) => positionId)].map(([id, sent]) => [id, sent.map(textToRead)]));
}

/** As it is, with no check and no receipt. */
export async function storeSubmission(
  { tx }: Desk,
  { id: positionId, personId }: Seat,
  lines: readonly string[],
  { turn, source, mailId, writtenAt, receivedAt }: Provenance,
  counted = true,
): Promise<Submission> {
  const row = {
    positionId,
    personId,
    turn,
    source,
    mailId,
    text: lines.join("\n"),
    corrected: null,
    refused: null,
    counted,
    writtenAt,
    receivedAt,
  };
  return { id: tx.insert("Submission", row), ...row };
}

/** Brings all that follows from the position's orders up to date, once one submission has been added or changed. */
export async function amendOrders(desk: Desk, seat: Seat, before: OrderFile, amended: Submission): Promise<OrderCheck> {
  const { id, turn } = amended;
  const file = before.with(amended);
  const check = file.standing(id, before.orders);
  const prepared = turn > 0 && turn <= comingTurn(seat) && file.prepared;
  if (prepared) await keepPrepared(desk, seat.id, prepared);
  const changed = check.orders.join("\n") !== before.orders.join("\n");
  // A turn with no orders at all counts as missed.
  const attends = file.submissions.length > 0 !== before.submissions.length > 0;
  if ((changed || attends) && turn === (await turnBeingRun(desk, seat))) await markStale(desk, seat.gameId);
  // Nothing can wait for the moderator from orders that were never sent.
  const isPlain = before.submissions.length + check.specialActions.length + check.notices.length === 0;
  if (turn <= comingTurn(seat) && !isPlain) await syncWithOrders(desk, seat, turn, check);
  if (turn === comingTurn(seat) && (changed || file.isFinal !== before.isFinal || seat.dueAt === null))
    await noteReadiness(desk, seat, file);
  return check;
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
  await markFinal(desk, seat, isFinal);
  await setDue(desk, seat, isFinal ? "final" : orders.length > 0 ? "open" : "none");
}

/** The moderator corrects or withdraws one, or takes that back. */
export async function changeSubmission(
  desk: Desk,
  seat: Seat,
  { id, turn }: Pick<Submission, "id" | "turn">,
  data: Partial<Pick<Submission, "corrected" | "counted">>,
): Promise<OrderCheck> {
  const before = await OrderFile.open(desk, seat, turn);
  return amendOrders(desk, seat, before, await desk.tx.submission.update({ where: { id }, data }));
}

/** For a change of hands, and its undoing. The answer is their numbers. */
export const setCounted = async ({ tx }: Desk, where: Where<"Submission">, counted: boolean): Promise<number[]> =>
  (await tx.submission.updateManyAndReturn({ where, data: { counted }, select: { id: true } })).map(({ id }) => id);

const sentBy = ({ tx }: Desk, personId: number) =>
  tx.submission.findMany({
    where: { personId },
    orderBy: { id: "asc" },
    include: { position: { include: WITH_SEAT } },
  });

export const exportSubmissions = async (desk: Desk, personId: number) =>
  (await sentBy(desk, personId)).map(({ position, turn, receivedAt, text }) => ({
    game: position.game.name,
    player: position.number,
    turn,
    receivedAt,
    text,
  }));

export async function forgetSubmissions(desk: Desk, personId: number): Promise<void> {
  const submissions = await sentBy(desk, personId);
  await forgetPrepared(desk, [...new Set(submissions.map(({ positionId }) => positionId))]);
  for (const { id, counted, position, ...sent } of submissions) {
    const text = counted ? grammarOf(desk, position).withoutFreeText(linesOf(sent)).join("\n") : "";
    await desk.tx.submission.update({ where: { id }, data: { text, corrected: null } });
  }
}

export const moveSubmissions = ({ tx }: Desk, from: number, into: number): Promise<unknown> =>
  tx.submission.updateMany({ where: { personId: from }, data: { personId: into } });
