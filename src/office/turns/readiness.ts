import { TurnsheetError } from "../../base/errors.ts";
import { count } from "../../base/text.ts";
import type { Game } from "../../store/database.ts";
import { type Draft, staleness } from "../games/drafts.ts";
import { newsFormat } from "../games/journal.ts";
import { settingsOf } from "../games/settings.ts";
import type { Desk } from "../home/office.ts";
import { unansweredIn } from "../orders/special-actions.ts";
import { itemsWaiting } from "./attendance.ts";

export async function requireReady(desk: Desk, game: Game, draft: Draft, force: boolean): Promise<void> {
  // A newcomer who is still being placed will move the game on from under the draft.
  const joining = await desk.tx.position.count({ where: { gameId: game.id, turn: null } });
  const stale = joining > 0 ? "a player is joining" : staleness(draft, game);
  if (stale)
    throw new TurnsheetError(
      "stale-draft",
      `The draft of turn ${draft.turn} is stale: ${stale}. Run "turnsheet turn run ${game.name}" again.`,
    );
  const { review } = settingsOf(game);
  if (force) return;
  const advice = (what: string): string =>
    `See "turnsheet review", or ${what} with "turnsheet turn release ${game.name} --force".`;
  const unread = draft.positionId
    ? 0
    : await desk.tx.mail.count({ where: { outcome: null, arrivedAt: { lte: draft.createdAt } } });
  if (unread > 0)
    throw new TurnsheetError(
      "mail-unread",
      `${count(unread, "mail that came before this draft has", "mails that came before this draft have")} not been read. Give "turnsheet mail poll" first.`,
    );
  const scans = await itemsWaiting(desk, "scan", draft);
  if (scans > 0)
    throw new TurnsheetError(
      "scans-waiting",
      `${count(scans, "scanned sheet waits", "scanned sheets wait")} to be confirmed. ${advice("go on without")}`,
    );
  const reports = await itemsWaiting(desk, "report", draft);
  if (reports > 0)
    throw new TurnsheetError(
      "reports-unwritten",
      `${count(reports, "report is", "reports are")} not written, or older than the orders. ${advice("go on without")}`,
    );
  if (review === "none") return;
  const unanswered = await unansweredIn(desk, draft);
  if (unanswered > 0)
    throw new TurnsheetError(
      "unanswered-special-actions",
      `${count(unanswered, "special action is", "special actions are")} unanswered. ${advice("carry over")}`,
    );
  const waiting = review === "all" ? await itemsWaiting(desk, "orders", draft) : 0;
  if (waiting > 0)
    throw new TurnsheetError(
      "orders-waiting",
      `${count(waiting, "submission waits", "submissions wait")} for you. ${advice("take them as they are")}`,
    );
}

export async function releasesItself(desk: Desk, game: Game, draft: Draft): Promise<boolean> {
  const { review } = settingsOf(game);
  if ((await itemsWaiting(desk, "scan", draft)) + (await itemsWaiting(desk, "report", draft)) > 0) return false;
  return (
    review === "none" ||
    (review === "flagged" && !newsFormat.unpack(draft.news).grave && (await unansweredIn(desk, draft)) === 0)
  );
}
