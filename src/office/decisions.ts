import { findGame } from "./lookup.ts";
import { type Desk, type Office, reading } from "./office.ts";

export interface Decision {
  gameId: number | null;
  action: string;
  subject: string;
  reason?: string | null;
}

export async function logDecision({ tx, now }: Desk, decision: Decision): Promise<void> {
  await tx.decision.create({ data: { ...decision, at: now() } });
}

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
