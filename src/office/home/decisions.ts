import { inBatches } from "../../base/batches.ts";
import type { Person } from "../../store/database.ts";
import type { Desk } from "./office.ts";

interface NewDecision {
  gameId?: number | null;
  action: string;
  subject: string;
  reason?: string | null;
  /** For the final report, where all the players read it with the reason. */
  intervention?: string;
  itemId?: number;
  /** Whose file it belongs in. */
  personId?: number | null;
  undo?: Uint8Array<ArrayBuffer>;
}

export const logDecision = async ({ tx, now, actor }: Desk, decision: NewDecision): Promise<number> =>
  (await tx.decision.create({ data: { ...decision, at: now(), by: actor }, select: { id: true } })).id;

export const wasDecided = async (
  { tx }: Desk,
  where: Pick<NewDecision, "gameId" | "action" | "subject">,
): Promise<boolean> => (await tx.decision.count({ where })) > 0;

/** None that seems to lie ahead, as it does after the clock was put back. */
export async function lastDecidedAt(
  { tx, now }: Desk,
  { personId, action, subject }: Pick<NewDecision, "action" | "subject"> & { personId: number | null },
): Promise<Date | null> {
  const [last] = await tx.rows<{ at: Date }>`
    SELECT at FROM Decision
    WHERE personId = ${personId} AND action = ${action} AND subject = ${subject} AND at <= ${now()} ORDER BY at DESC`;
  return last?.at ?? null;
}

export const markUndone = ({ tx }: Desk, id: number): Promise<unknown> =>
  tx.decision.update({ where: { id }, data: { undone: true, undo: null, intervention: null } });

/** What is left of a person's name or words, in any table. */
export const ERASED = "(erased)";

/** `accounts` are all that the person has had, and `items` those of the queue that were about them. */
export async function forgetDecisions(
  { tx }: Desk,
  accounts: readonly Pick<Person, "id" | "name">[],
  items: readonly number[],
): Promise<void> {
  const personId = { in: accounts.map(({ id }) => id) };
  const data = { subject: ERASED, reason: null, itemId: null, undo: null };
  for (const ids of inBatches(items, 500)) await tx.decision.updateMany({ where: { itemId: { in: ids } }, data });
  await tx.decision.updateMany({ where: { personId, itemId: { not: null } }, data });
  await tx.decision.updateMany({ where: { personId }, data: { reason: null } });
  for (const { name } of accounts)
    await tx.run`UPDATE Decision SET subject = replace(subject, ${`(${name})`}, ${ERASED}) WHERE instr(subject, ${`(${name})`})`;
}

export const forgetReasons = ({ tx }: Desk, game: string, player: number, at: { gte?: Date; lte: Date }) =>
  tx.decision.updateMany({
    where: {
      at,
      OR: [
        { action: "note", subject: `${game}, for player ${player}` },
        { action: "edit", subject: { startsWith: `${game} player ${player} (` } },
        { action: "hand-over", subject: { startsWith: `${game} player ${player},` } },
      ],
    },
    data: { reason: null },
  });
