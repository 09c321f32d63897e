import { TurnsheetError } from "../../base/errors.ts";
import { requireWords } from "../../base/text.ts";
import type { StateRecord } from "../../kit/steps.ts";
import type { Game } from "../../store/database.ts";
import { recordsReplacedBy } from "../../store/records.ts";
import { type Draft, turnOwnerIn } from "../games/drafts.ts";
import { engineOf } from "../games/engines.ts";
import { inputsFormat, playEntry, UNDONE_BY_RERUN } from "../games/journal.ts";
import { lockGame } from "../games/lock.ts";
import { readingGame, seatById, seatLabel } from "../games/positions.ts";
import { recordIn } from "../games/state.ts";
import { cancelDrops } from "../games/tenures.ts";
import { withdrawIssueOf } from "../gazette/issues.ts";
import { logDecision } from "../home/decisions.ts";
import { type Desk, type Office, reading, writing } from "../home/office.ts";
import { markUnreported } from "../orders/special-actions.ts";
import { withdrawLetters } from "../outbox/deliveries.ts";
import { NOT_GONE } from "../outbox/outbox.ts";
import { retractItems } from "../queue/items.ts";
import { undoableDrops } from "./reinstatement.ts";
import { draftTurn, type RunSummary } from "./run.ts";
import { markTakenBack } from "./turn.ts";

export interface Rerun extends RunSummary {
  withdrawn: number;
  /** Edits that were made after the turn, and went back with it. */
  undoneEdits: string[];
  /** How to change the turn, in words. */
  advice: string;
}

async function lastRunOf(desk: Desk, game: Game): Promise<Draft> {
  if (game.rerunOf !== null)
    throw new TurnsheetError(
      "rerun-pending",
      `A turn of ${game.name} is taken back already. Run and release it as usual.`,
    );
  const standing = { gameId: game.id, revision: { not: null }, takenBack: false };
  const run = await desk.tx.entry.findFirst({
    where: { ...standing, kind: { in: ["run", "end"] } },
    orderBy: { revision: "desc" },
    omit: { inputs: true },
  });
  if (!run) throw new TurnsheetError("nothing-to-rerun", `No turn of ${game.name} has been released yet.`);
  if (run.kind === "end" || (run.final && run.positionId))
    throw new TurnsheetError("game-ended", `Game ${game.name} has been closed, so no turn of it can be run again.`);
  return run;
}

/** For asking the moderator first. */
export const describeRerun = (office: Office, gameName: string, player?: number): Promise<string> =>
  readingGame(office, gameName, async (desk, game) => {
    const { turn, positionId } = await lastRunOf(desk, game);
    const seat = positionId ? await seatById(desk, positionId) : null;
    if (player !== undefined && player !== (await turnOwnerIn(desk, game, seat?.number ?? player))?.number)
      throw new TurnsheetError(
        "not-latest",
        `Only the latest run can be rerun, and that was player ${seat?.number}'s. Put it right with "turnsheet edit", or a refund.`,
      );
    return `turn ${turn} of ${seat ? seatLabel(seat) : game.name}`;
  });

/** Takes back the last released turn, and drafts it again. The journal keeps both. */
export function rerunTurn(office: Office, gameName: string, typedReason: string): Promise<Rerun> {
  const reason = requireWords(typedReason, "The reason, which the players will read,");
  return lockGame(office, gameName, async (game) => {
    const run = await reading(office, (desk) => lastRunOf(desk, game));
    const undone = await reading(office, ({ tx }) =>
      tx.entry.findMany({
        where: {
          gameId: game.id,
          revision: { gte: run.revision ?? 0 },
          takenBack: false,
          kind: { in: UNDONE_BY_RERUN },
        },
        orderBy: { revision: "asc" },
      }),
    );
    const acts = undone.map(({ inputs }) => inputsFormat.unpack(inputs));
    const records = await reading(office, (desk) => recordsBefore(desk, game, undone));
    // Whether the release's own drops stand is settled when the turn is released again.
    const dropped = (await reading(office, (desk) => undoableDrops(desk, run.id))).map(
      ({ position }) => position.number,
    );
    const successions = acts
      .flatMap((act) => (act.kind === "handover" ? act.succession : []))
      .filter(({ player, to }) => to === null || !dropped.includes(player));
    const act = { kind: "takeback", revisions: undone.map(({ revision }) => revision ?? 0), successions } as const;
    const entry = await playEntry(office, game, run.turn, { kind: "takeback", records, successions }, () => ({ act }));
    const withdrawn = await writing(office, async (desk) => {
      await markTakenBack(desk, game, undone, run, entry, reason);
      return undoRelease(
        desk,
        game,
        run,
        undone.map(({ id }) => id),
        reason,
      );
    });
    const summary = await draftTurn(office, game, null);
    const { can, effects } = engineOf(office, game);
    const advice = can.written
      ? `To change a report: "turnsheet review", or "turnsheet turn run ${game.name} --reports DIR".`
      : `To change it: "turnsheet orders enter ${game.name} PLAYER FILE"${effects ? ' or "turnsheet edit"' : ""}, then "turnsheet turn run ${game.name}".`;
    return {
      ...summary,
      withdrawn,
      advice,
      undoneEdits: acts.flatMap((act) => (act.kind === "edit" ? act.effects : [])),
    };
  });
}

/** Says how many mails it withdraws. Fees, refunds and drops are put right when the turn is released again. */
async function undoRelease(desk: Desk, game: Game, run: Draft, undone: number[], reason: string): Promise<number> {
  await markUnreported(desk, run);
  await cancelDrops(desk, run.id);
  await retractItems(desk, { kind: "prize", gameId: game.id });
  const count = await withdrawLetters(desk, {
    OR: [{ entryId: { in: undone } }, { topic: { in: ["alert", "warning"] }, aboutId: run.id }],
    ...NOT_GONE,
  });
  await withdrawIssueOf(desk, run);
  await logDecision(desk, {
    gameId: game.id,
    action: "rerun",
    subject: `${game.name} turn ${run.turn}`,
    reason,
    intervention: `Turn ${run.turn} was run again: ${reason}`,
  });
  return count;
}

/** Each record that those entries changed, as it was before the first of them. */
async function recordsBefore(desk: Desk, game: Game, undone: readonly Draft[]): Promise<StateRecord[]> {
  const [engine, knowledge] = [engineOf(desk, game), desk.knowledgeOf(game.id)];
  const replaced = await recordsReplacedBy(
    desk.tx,
    undone.map(({ id }) => id),
  );
  if (replaced.size === 0 && undone[0]?.changesDigest === null)
    throw new TurnsheetError(
      "damaged-journal",
      `The journal of ${game.name} was damaged before the upgrade, so that turn cannot be taken back.`,
    );
  return [...replaced].map(([key, stored]) => (stored ? recordIn(stored, engine, knowledge) : { kind: "gone", key }));
}
