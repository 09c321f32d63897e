import { hash } from "node:crypto";
import type { Disclosure } from "../../kit/cover.ts";
import type { Game } from "../../store/database.ts";
import type { Desk } from "../home/office.ts";

/** In the welcome letter, so that the players can tell at the end that the dice were fixed from the start. */
export const sealOf = ({ seed, salt }: Game): string => hash("sha256", `${seed} ${salt}`);

/** For the final report. */
export async function disclosureOf({ tx }: Desk, { id: gameId, seed, salt }: Game): Promise<Disclosure> {
  const decisions = await tx.decision.findMany({
    where: { gameId, intervention: { not: null } },
    orderBy: { id: "asc" },
    omit: { undo: true },
  });
  const answered = await tx.specialAction.findMany({
    where: { position: { gameId }, reportedIn: { not: null }, effects: { not: "" } },
    orderBy: { id: "asc" },
    include: { position: true },
  });
  const interventions = [
    ...decisions.map(({ at, intervention }) => `${at.toISOString().slice(0, 10)}: ${intervention}`),
    ...answered.map(
      ({ reportedIn, position, effects }) =>
        `In turn ${reportedIn}, for a special action of player ${position.number}: ${effects.replaceAll("\n", "; ")}`,
    ),
  ];
  return { seed, salt, interventions };
}
