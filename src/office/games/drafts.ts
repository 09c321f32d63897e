import { TurnsheetError, UsageError } from "../../base/errors.ts";
import type { Entry, Game, Where } from "../../store/database.ts";
import { wasDecided } from "../home/decisions.ts";
import type { Desk } from "../home/office.ts";
import type { LockedGame } from "./lock.ts";
import { paceOf } from "./pace.ts";
import { findSeat, type Seat } from "./positions.ts";

export type Draft = Omit<Entry, "inputs">;

/** A game has one draft at most; or where turns are run on receipt, each position has. */
export const draftsOf = ({ tx }: Desk, game: Game, seat?: Pick<Seat, "id"> | null): Promise<Draft[]> =>
  tx.entry.findMany({
    where: {
      gameId: game.id,
      kind: "run",
      revision: null,
      complete: true,
      positionId: paceOf(game).turnOwner(seat),
    },
    orderBy: { id: "asc" },
    omit: { inputs: true },
  });

/** As the log has it. `owner` is whose turn it was, where turns are run on receipt. */
export const discardOf = ({ id, name }: Game, turn: number, owner: Pick<Seat, "number"> | null) => ({
  gameId: id,
  action: "discard",
  subject: `${name} turn ${turn}${owner ? ` of player ${owner.number}` : ""}`,
});

/** Whether the moderator may have seen how a position's turn goes, in a draft that waits or was discarded. */
export const wasDrafted = async (desk: Desk, seat: Seat, turn: number): Promise<boolean> =>
  (await wasDecided(desk, discardOf(seat.game, turn, paceOf(seat.game).turnOwner(seat) === undefined ? null : seat))) ||
  (await draftsOf(desk, seat.game, seat)).some((draft) => draft.turn === turn);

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
  tx.run`UPDATE Game SET ordersVersion = ordersVersion + 1 WHERE id = ${gameId}`;

/** The position whose turn is meant, in a game that runs them one at a time. */
export async function turnOwnerIn(desk: Desk, game: Game, player: number | undefined): Promise<Seat | null> {
  if (player === undefined) return null;
  if (paceOf(game).turnOwner({ id: player }) === undefined)
    throw new UsageError(`In ${game.name} everybody's turn is run together, so it takes no --player.`);
  return findSeat(desk, game.name, player);
}

/** The queue's items that are about a draft's turn. */
export const itemsOf = ({ gameId, positionId, turn }: Pick<Draft, "gameId" | "positionId" | "turn">) => ({
  gameId,
  positionId: positionId ?? undefined,
  turn,
});

export const completeDraft = ({ tx }: Desk, id: number): Promise<unknown> =>
  tx.entry.update({ where: { id }, data: { complete: true }, select: { id: true } });

/** Of the entries that were never released. The answer is their numbers. */
export async function deleteDrafts({ tx }: Desk, game: LockedGame, which: Where<"Entry">): Promise<number[]> {
  const where = { ...which, gameId: game.id, revision: null };
  const drafts = await tx.entry.findMany({ where, select: { id: true } });
  await tx.entry.deleteMany({ where });
  return drafts.map(({ id }) => id);
}

export const takeBackEntries = ({ tx }: Desk, entries: readonly Draft[]): Promise<unknown> =>
  tx.entry.updateMany({ where: { id: { in: entries.map(({ id }) => id) } }, data: { takenBack: true } });
