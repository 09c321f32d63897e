import type { Desk } from "./office.ts";

interface NewDecision {
  gameId: number | null;
  action: string;
  subject: string;
  reason?: string | null;
  /** For the final report, where all the players read it with the reason. */
  intervention?: string;
  itemId?: number;
  undo?: Uint8Array<ArrayBuffer>;
}

export const logDecision = async ({ tx, now }: Desk, decision: NewDecision): Promise<number> =>
  (await tx.decision.create({ data: { ...decision, at: now() }, select: { id: true } })).id;
