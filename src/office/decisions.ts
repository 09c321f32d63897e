import { findGame } from "./lookup.ts";
import { type Desk, type Office, reading } from "./office.ts";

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

export function listDecisions(office: Office, gameName?: string) {
  return reading(office, async (desk) => {
    const where = gameName === undefined ? {} : { gameId: (await findGame(desk, gameName)).id };
    return desk.tx.decision.findMany({
      where,
      orderBy: { id: "asc" },
      select: { at: true, action: true, subject: true, reason: true },
    });
  });
}
