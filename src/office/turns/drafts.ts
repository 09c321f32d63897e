import { TurnsheetError } from "../../base/errors.ts";
import type { Entry, Game } from "../../store/database.ts";
import { logDecision } from "../decisions.ts";
import type { Desk } from "../office.ts";
import { closeItems } from "../queue/items.ts";

export type Draft = Omit<Entry, "inputs">;

export const findDraft = ({ tx }: Desk, game: Game): Promise<Draft | null> =>
  tx.entry.findFirst({
    where: { gameId: game.id, kind: "run", revision: null, complete: true },
    omit: { inputs: true },
  });

export async function requireDraft(desk: Desk, game: Game): Promise<Draft> {
  const draft = await findDraft(desk, game);
  if (draft) return draft;
  throw new TurnsheetError(
    "no-draft",
    `Game ${game.name} has no draft. Make one with "turnsheet turn run ${game.name}".`,
  );
}

/** Why a draft no longer follows from the game and its orders, if it does not. */
export function staleness(draft: Draft, game: Game): string | null {
  if (draft.baseRevision !== game.revision) return "a player has joined since it was run";
  return draft.ordersVersion === game.ordersVersion ? null : "orders or rulings have changed since it was run";
}

/** What a draft put in the queue goes when the draft does. */
export async function closeDraftItems(desk: Desk, { id: gameId }: Game, resolution: string): Promise<void> {
  for (const kind of ["draft", "discovery"] as const) await closeItems(desk, { kind, gameId }, resolution);
}

/** Also clears away what a run that was interrupted left behind. */
export async function dropDrafts(desk: Desk, game: Game, resolution: string): Promise<void> {
  await desk.tx.entry.deleteMany({ where: { gameId: game.id, revision: null } });
  await closeDraftItems(desk, game, resolution);
}

export async function discardDraft(desk: Desk, game: Game, reason?: string): Promise<number> {
  const { id, turn } = await requireDraft(desk, game);
  await desk.tx.entry.delete({ where: { id }, select: { id: true } });
  await closeDraftItems(desk, game, "discard");
  await logDecision(desk, { gameId: game.id, action: "discard", subject: `${game.name} turn ${turn}`, reason });
  return turn;
}
