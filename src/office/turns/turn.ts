import { TurnsheetError } from "../../base/errors.ts";
import type { Game } from "../../store/database.ts";
import { cutOffOf, deadlineFrom } from "../games/calendar.ts";
import {
  completeDraft,
  type Draft,
  deleteDrafts,
  discardOf,
  itemsOf,
  requireDraft,
  takeBackEntries,
  turnOwnerIn,
} from "../games/drafts.ts";
import { commitEntry } from "../games/journal.ts";
import { changeLocked, type LockedGame, lockGame } from "../games/lock.ts";
import { markNotDue, markRun } from "../games/position-marks.ts";
import { comingTurn, type Seat, seatById } from "../games/positions.ts";
import { settingsOf } from "../games/settings.ts";
import { logDecision } from "../home/decisions.ts";
import { type Desk, type Office, writing } from "../home/office.ts";
import { closeItems, countItems, type ItemData, raise } from "../queue/items.ts";
import { allAreFinal } from "./attendance.ts";
import { askModerators } from "./reply-codes.ts";
import { heldLetter } from "./turn-letters.ts";

// A turn's life: open, due, held, drafted, released, and back by a rerun. Each move is made here, under the game's lock.

/** Which turn is meant, and whose, where turns are run on receipt. */
export interface Turn {
  turn: number;
  owner: Seat | null;
}

export async function turnToRun(desk: Desk, game: Game, seat: Seat | null): Promise<Turn> {
  if (game.rerunOf !== null) {
    const { turn, positionId } = await desk.tx.entry.findUniqueOrThrow({
      where: { id: game.rerunOf },
      omit: { inputs: true },
    });
    if (seat && seat.id !== positionId)
      throw new TurnsheetError(
        "rerun-pending",
        `A turn of ${game.name} has been taken back. Release it again before any other is run.`,
      );
    return { turn, owner: positionId ? await seatById(desk, positionId) : null };
  }
  if (!seat) return { turn: game.turn + 1, owner: null };
  const turn = comingTurn(seat);
  if (seat.over || turn > (game.lastTurn ?? turn))
    throw new TurnsheetError("no-more-turns", `Player ${seat.number} has played their last turn.`);
  return { turn, owner: seat };
}

/** Whether the service may move the game on by itself. */
export const runsByItself = ({ paused, status, rerunOf }: Game): boolean =>
  !paused && status === "running" && rerunOf === null;

/** Of a game with deadlines. */
export async function isDue(desk: Desk, game: Game): Promise<boolean> {
  const cutOff = cutOffOf(game);
  if (!cutOff || !runsByItself(game) || game.discardedTurn === game.turn + 1) return false;
  return cutOff <= desk.now() || allAreFinal(desk, game);
}

export interface Hold {
  cause: string;
  why: string;
}

const heldCause = (game: Game, { cause }: Hold): string =>
  `held/${game.id}/${game.turn + 1}/${game.deadline?.getTime()}/${cause}`;

export const isHeldFor = async (desk: Desk, game: Game, hold: Hold): Promise<boolean> =>
  (await countItems(desk, { cause: heldCause(game, hold) })) > 0;

/** False if the moderator has been told already. */
export async function holdTurn(desk: Desk, game: LockedGame, hold: Hold): Promise<boolean> {
  if (await isHeldFor(desk, game, hold)) return false;
  const [cause, data] = [heldCause(game, hold), { turn: game.turn + 1, why: hold.why }];
  await closeItems(desk, { kind: "held", gameId: game.id }, "held for another reason");
  const id = await raise(desk, { kind: "held", cause, gameId: game.id, data });
  await askModerators(desk, id, game, await heldLetter(desk, game, data));
  return true;
}

/** What a draft put in the queue goes when the draft does. */
async function closeDraftItems(desk: Desk, entryId: number, resolution: string): Promise<void> {
  for (const kind of ["draft", "discovery"] as const) await closeItems(desk, { kind, aboutId: entryId }, resolution);
}

/** Also clears away what a run that was interrupted left behind. */
export async function dropDrafts(
  desk: Desk,
  game: LockedGame,
  seat: Pick<Seat, "id"> | null,
  resolution: string,
): Promise<void> {
  const which = seat ? { OR: [{ positionId: seat.id }, { complete: false }] } : {};
  for (const id of await deleteDrafts(desk, game, which)) await closeDraftItems(desk, id, resolution);
}

export async function markDrafted(
  desk: Desk,
  game: LockedGame,
  { id }: Draft,
  owner: Seat | null,
  data: ItemData["draft"],
): Promise<void> {
  await completeDraft(desk, id);
  await changeLocked(desk, game, { discardedTurn: null });
  for (const positionId of new Set([null, owner?.id ?? null]))
    await closeItems(desk, { kind: "held", gameId: game.id, positionId }, "turn run");
  await raise(desk, { kind: "draft", cause: `draft/${id}`, aboutId: id, gameId: game.id, seat: owner, data });
}

/** The service then leaves that turn to the moderator. */
export const discardTurn = (
  office: Office,
  gameName: string,
  { player, reason }: { player?: number; reason?: string } = {},
): Promise<number> =>
  lockGame(office, gameName, (game) =>
    writing(office, async (desk) => {
      const owner = await turnOwnerIn(desk, game, player);
      const { id, turn, positionId } = await requireDraft(desk, game, owner);
      await closeDraftItems(desk, id, "discard");
      await deleteDrafts(desk, game, { id });
      if (!positionId) await changeLocked(desk, game, { discardedTurn: turn });
      else if (game.rerunOf === null) await markNotDue(desk, positionId);
      const seat = positionId ? { id: positionId, gameId: game.id } : null;
      const data = { turn, why: "You discarded its draft, so it waits for you to run it." };
      if (positionId || game.deadline || game.rerunOf)
        await raise(desk, { kind: "held", cause: `held/discarded/${id}`, aboutId: id, gameId: game.id, seat, data });
      await logDecision(desk, { ...discardOf(game, turn, owner), reason });
      return turn;
    }),
  );

/** The draft becomes the game, and the next turn opens. A rerun leaves the clock as it was. */
export async function markReleased(desk: Desk, before: LockedGame, draft: Draft): Promise<LockedGame> {
  const { id: gameId, rerunOf, deadline } = before;
  await commitEntry(desk, before, draft);
  if (draft.positionId && !rerunOf) await markRun(desk, draft.positionId);
  await closeDraftItems(desk, draft.id, "release");
  for (const kind of ["orders", "report", "written"] as const)
    await closeItems(desk, { kind, ...itemsOf(draft) }, "turn released");
  await closeItems(desk, { kind: "held", gameId, positionId: null }, "turn released");
  const next = draft.final ? null : rerunOf ? deadline : deadlineFrom(desk.now(), settingsOf(before), deadline);
  return changeLocked(desk, before, { deadline: next, rerunOf: null, rerunReason: null });
}

/** `takeback` puts back what the `undone` entries changed, of which the first is the run. */
export async function markTakenBack(
  desk: Desk,
  game: LockedGame,
  undone: readonly Draft[],
  run: Draft,
  takeback: Draft,
  reason: string,
): Promise<void> {
  await commitEntry(desk, game, takeback);
  await dropDrafts(desk, game, null, "rerun");
  await takeBackEntries(desk, undone);
  const deadline = game.deadline ?? deadlineFrom(desk.now(), settingsOf(game));
  await changeLocked(desk, game, { rerunOf: run.id, rerunReason: reason, deadline });
  const data = { turn: run.turn, why: "It has been taken back, and must be run again." };
  await raise(desk, { kind: "held", cause: `held/taken-back/${run.id}`, aboutId: run.id, gameId: game.id, data });
}
