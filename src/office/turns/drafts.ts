import { TurnsheetError, UsageError } from "../../base/errors.ts";
import type { Game } from "../../store/database.ts";
import type { Seat } from "../lookup.ts";
import { findSeat } from "../lookup.ts";
import type { Desk } from "../office.ts";
import { closeItems } from "../queue/items.ts";
import type { Draft } from "./journal.ts";

/** A game has one draft at most; or where turns are run on receipt, each position has. */
export const draftsOf = ({ tx }: Desk, game: Game, seat?: Pick<Seat, "id"> | null): Promise<Draft[]> =>
  tx.entry.findMany({
    where: {
      gameId: game.id,
      kind: "run",
      revision: null,
      complete: true,
      positionId: game.pace === "rolling" ? seat?.id : undefined,
    },
    orderBy: { id: "asc" },
    omit: { inputs: true },
  });

export const noDraft = ({ name }: Game): TurnsheetError =>
  new TurnsheetError("no-draft", `Game ${name} has no such draft. Make one with "turnsheet turn run ${name}".`);

export async function requireDraft(desk: Desk, game: Game, seat?: Pick<Seat, "id"> | null): Promise<Draft> {
  const [draft, other] = await draftsOf(desk, game, seat);
  if (other) throw new UsageError(`Several players of ${game.name} have a draft. Say whose, with --player.`);
  if (!draft) throw noDraft(game);
  return draft;
}

/** Why a draft no longer follows from the game and its orders, if it does not. */
export function staleness(draft: Draft, game: Game): string | null {
  if (draft.baseRevision !== game.revision) return "the game has changed since it was run";
  return draft.ordersVersion === game.ordersVersion ? null : "orders, rulings or terms have changed since it was run";
}

export const markStale = ({ tx }: Desk, gameId: number): Promise<unknown> =>
  tx.$executeRaw`UPDATE Game SET ordersVersion = ordersVersion + 1 WHERE id = ${gameId}`;

/** What a draft put in the queue goes when the draft does. */
export async function closeDraftItems(desk: Desk, entryId: number, resolution: string): Promise<void> {
  await closeItems(desk, { cause: `draft/${entryId}` }, resolution);
  await closeItems(desk, { kind: "discovery", cause: { startsWith: `discovery/${entryId}/` } }, resolution);
}

/** Also clears away what a run that was interrupted left behind. The caller holds the game's lock. */
export async function dropDrafts(
  desk: Desk,
  game: Game,
  seat: Pick<Seat, "id"> | null,
  resolution: string,
): Promise<void> {
  const where = {
    gameId: game.id,
    revision: null,
    ...(seat && { OR: [{ positionId: seat.id }, { complete: false }] }),
  };
  for (const { id } of await desk.tx.entry.findMany({ where, select: { id: true } }))
    await closeDraftItems(desk, id, resolution);
  await desk.tx.entry.deleteMany({ where });
}

/** The position whose turn is meant, in a game that runs them one at a time. */
export async function soloistIn(desk: Desk, game: Game, player: number | undefined): Promise<Seat | null> {
  if (player === undefined) return null;
  if (game.pace !== "rolling")
    throw new UsageError(`In ${game.name} everybody's turn is run together, so it takes no --player.`);
  return findSeat(desk, game.name, player);
}
