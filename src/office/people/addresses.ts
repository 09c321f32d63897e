import { UsageError } from "../../base/errors.ts";
import { DAY, later } from "../../base/waiting.ts";
import type { Person } from "../../store/database.ts";
import type { Desk } from "../home/office.ts";

const MOVES_A_DAY = 3;

export async function recordMove({ tx, now }: Desk, personId: number, email: string, token: string): Promise<void> {
  if ((await tx.move.count({ where: { personId, createdAt: { gt: later(now(), -DAY) } } })) >= MOVES_A_DAY)
    throw new UsageError(`A change of address can be asked for ${MOVES_A_DAY} times a day.`);
  await tx.move.upsert({ where: { token }, create: { token, personId, email, createdAt: now() }, update: {} });
}

export const cancelMoves = ({ tx }: Desk, personId: number): Promise<unknown> =>
  tx.move.deleteMany({ where: { personId } });

export async function leaveAddress(desk: Desk, { id: personId, email }: Person): Promise<void> {
  await cancelMoves(desk, personId);
  const past = email && { personId, email };
  if (past) await desk.tx.pastAddress.upsert({ where: { personId_email: past }, create: past, update: {} });
}

/** Every address that a person has had, and nobody else has now. */
export async function addressesOf({ tx }: Desk, { id, email }: Person): Promise<string[]> {
  const past = (await tx.pastAddress.findMany({ where: { personId: id } })).map((row) => row.email);
  const others = await tx.person.findMany({ where: { id: { not: id }, email: { in: past } } });
  return [...(email ? [email] : []), ...past.filter((address) => !others.some((other) => other.email === address))];
}
