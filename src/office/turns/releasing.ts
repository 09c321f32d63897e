import { TurnsheetError } from "../../base/errors.ts";
import { count } from "../../base/text.ts";
import type { Game } from "../../store/database.ts";
import { logDecision } from "../decisions.ts";
import type { Desk } from "../office.ts";
import { closeItems } from "../queue/items.ts";
import { openKeptOrders } from "../receipts.ts";
import { rulingsFor } from "../special-actions.ts";
import { closeDraftItems, type Draft, requireDraft, staleness } from "./drafts.ts";
import { notesFor } from "./embellishing.ts";
import { commitEntry } from "./journal.ts";
import { reportFormat, reportIn } from "./reports.ts";

export interface Release {
  turn: number;
  reports: { email: number; post: number };
  /** Special actions that were left unanswered. */
  carriedOver: number;
  final: boolean;
}

export async function releaseDraft(
  desk: Desk,
  game: Game,
  { force = false, reason }: { force?: boolean; reason?: string },
): Promise<Release> {
  const draft = await requireDraft(desk, game);
  // A newcomer who is still being placed will move the game on from under the draft.
  const joining = await desk.tx.position.count({ where: { gameId: game.id, turn: null } });
  const stale = joining > 0 ? "a player is joining" : staleness(draft, game);
  if (stale)
    throw new TurnsheetError(
      "stale-draft",
      `The draft of turn ${draft.turn} is stale: ${stale}. Run "turnsheet turn run ${game.name}" again.`,
    );
  const carriedOver = await desk.tx.specialAction.count({ where: { ...dueIn(draft), answer: null } });
  if (carriedOver > 0 && !force) {
    const advice = `Answer in "turnsheet review", or carry over with "turnsheet turn release ${game.name} --force".`;
    throw new TurnsheetError(
      "unanswered-special-actions",
      `${count(carriedOver, "special action is", "special actions are")} unanswered. ${advice}`,
    );
  }

  await addRulings(desk, draft);
  const reports = await commitEntry(desk, draft);
  await closeDraftItems(desk, game, "release");
  await closeItems(
    desk,
    { kind: "orders", gameId: game.id, cause: { startsWith: `orders/${draft.turn}/` } },
    "turn released",
  );
  if (!draft.final) await openKeptOrders(desk, game.id, draft.turn + 1);
  const subject = `${game.name} turn ${draft.turn}${carriedOver > 0 ? `, with ${carriedOver} unanswered` : ""}`;
  await logDecision(desk, { gameId: game.id, action: "release", subject, reason });
  return { turn: draft.turn, reports, carriedOver, final: draft.final };
}

const dueIn = ({ gameId, turn }: Draft) => ({ position: { gameId }, turn: { lte: turn }, reportedIn: null });

/** Answers and embellishments change nothing that the rules read, so they join the reports only now, and never make a draft stale. */
async function addRulings(desk: Desk, draft: Draft): Promise<void> {
  const { tx } = desk;
  const answered = await tx.specialAction.findMany({ where: dueIn(draft), distinct: "positionId" });
  const embellished = await tx.embellishment.findMany({
    where: { position: { gameId: draft.gameId }, turn: draft.turn },
  });
  for (const positionId of new Set([...answered, ...embellished].map((row) => row.positionId))) {
    const drafted = await reportIn(desk, draft.id, positionId);
    const report = {
      ...drafted,
      rulings: await rulingsFor(desk, positionId, draft.turn),
      notes: await notesFor(desk, positionId, drafted),
    };
    await tx.report.updateMany({
      where: { entryId: draft.id, positionId },
      data: { document: reportFormat.pack(report) },
    });
  }
  await tx.specialAction.updateMany({
    where: { ...dueIn(draft), answer: { not: null } },
    data: { reportedIn: draft.turn },
  });
}
