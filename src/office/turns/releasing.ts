import { groupBy } from "../../base/batches.ts";
import { TurnsheetError } from "../../base/errors.ts";
import { count } from "../../base/text.ts";
import { isoSeconds } from "../../base/time.ts";
import type { Game } from "../../store/database.ts";
import { billTurn } from "../accounts/billing.ts";
import { offerRefund, withdrawRefund } from "../accounts/refunds.ts";
import { logDecision } from "../decisions.ts";
import { settingsOf } from "../game-settings.ts";
import { publishIfDue } from "../gazette/issues.ts";
import { findGame, findSeat, seatById } from "../lookup.ts";
import { notify } from "../notifying.ts";
import type { Desk, Office } from "../office.ts";
import { reading, writing } from "../office.ts";
import { hastenReceipts } from "../outbox/posting.ts";
import { closeItems } from "../queue/items.ts";
import { openKeptOrders } from "../receipts.ts";
import { scansWaiting } from "../schedule/attendance.ts";
import { deadlineFrom } from "../schedule/calendar.ts";
import { setDue } from "../schedule/due.ts";
import { withdrawUnanswered } from "../special-actions.ts";
import { handOverLeavers } from "../succession.ts";
import { formerReaders, haveAlready } from "./corrections.ts";
import { closeDraftItems, draftsOf, noDraft, requireDraft, soloistIn, staleness } from "./drafts.ts";
import { dropOrWarn, reviewDrops } from "./drops.ts";
import type { Draft } from "./journal.ts";
import { commitEntry, lockGame, tidingsFormat } from "./journal.ts";
import type { Issued } from "./posting.ts";
import { issuedBy, postReports } from "./posting.ts";
import { draftTurn } from "./running.ts";
import { dueIn, wordsFor } from "./words.ts";

export interface Release {
  turn: number;
  reports: { email: number; post: number; held: number };
  /** Special actions that were left unanswered. */
  carriedOver: number;
  final: boolean;
  /** Of a rerun: the players who get a corrected report. */
  corrected: number[] | null;
  deadline: string | null;
  zone: string;
}

export interface ReleaseOptions {
  player?: number;
  force?: boolean;
  reason?: string;
}

/** In a rolling game: one player's draft, or else all of them. The answer is the last. */
export function releaseTurn(office: Office, gameName: string, options: ReleaseOptions): Promise<Release> {
  return lockGame(office, gameName, async (game) => {
    const drafts = await reading(office, async (desk) =>
      draftsOf(desk, game, await soloistIn(desk, game, options.player)),
    );
    let release: Release | undefined;
    for (const { positionId } of drafts) release = await releaseFor(office, game, positionId, options);
    if (!release) throw noDraft(game);
    return release;
  });
}

/** The caller holds the game's lock. A rolling draft that has gone stale is run again first. */
export async function releaseFor(
  office: Office,
  { name }: Game,
  positionId: number | null,
  options: ReleaseOptions,
): Promise<Release> {
  const current = async (desk: Desk) => {
    const game = await findGame(desk, name);
    return { game, draft: await requireDraft(desk, game, positionId ? { id: positionId } : null) };
  };
  const { game, draft } = await reading(office, current);
  if (positionId && staleness(draft, game))
    await draftTurn(office, game, await reading(office, (desk) => seatById(desk, positionId)));
  const { release, entryId } = await writing(office, async (desk) => {
    const now = await current(desk);
    await requireReady(desk, now.game, now.draft, options.force ?? false);
    await reviewDrops(desk, now.draft, now.game.rerunOf);
    return { release: await releaseDraft(desk, now.game, now.draft, options), entryId: now.draft.id };
  });
  if (!release.final) await handOverLeavers(office, game);
  await publishIfDue(office, name, entryId);
  return release;
}

export const unansweredIn = ({ tx }: Desk, draft: Draft): Promise<number> =>
  tx.specialAction.count({ where: { ...dueIn(draft), answer: null } });

async function requireReady(desk: Desk, game: Game, draft: Draft, force: boolean): Promise<void> {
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
  const scans = await scansWaiting(desk, draft);
  if (scans > 0)
    throw new TurnsheetError(
      "scans-waiting",
      `${count(scans, "scanned sheet waits", "scanned sheets wait")} to be confirmed. ${advice("go on without")}`,
    );
  if (review === "none") return;
  const unanswered = await unansweredIn(desk, draft);
  if (unanswered > 0)
    throw new TurnsheetError(
      "unanswered-special-actions",
      `${count(unanswered, "special action is", "special actions are")} unanswered. ${advice("carry over")}`,
    );
  const waiting =
    review === "all" ? await desk.tx.queueItem.count({ where: { ...ordersItemsOf(draft), resolvedAt: null } }) : 0;
  if (waiting > 0)
    throw new TurnsheetError(
      "orders-waiting",
      `${count(waiting, "submission waits", "submissions wait")} for you. ${advice("take them as they are")}`,
    );
}

const ordersItemsOf = ({ gameId, positionId, turn }: Draft) => ({
  kind: "orders" as const,
  gameId,
  positionId: positionId ?? undefined,
  cause: { startsWith: `orders/${turn}/` },
});

async function releaseDraft(desk: Desk, before: Game, draft: Draft, { reason }: ReleaseOptions): Promise<Release> {
  const { tx, now } = desk;
  const carriedOver = await unansweredIn(desk, draft);
  const { rerunOf, rerunReason } = before;
  await commitEntry(desk, draft);
  const deadline = draft.final
    ? null
    : rerunOf
      ? before.deadline
      : deadlineFrom(now(), settingsOf(before), before.deadline);
  const game = await tx.game.update({ where: { id: before.id }, data: { deadline, rerunOf: null, rerunReason: null } });
  if (draft.positionId && !rerunOf)
    await tx.position.update({ where: { id: draft.positionId }, data: { ranAt: now() } });

  const issued = await issuedBy(desk, game, draft.id);
  const words = await wordsFor(desk, draft, issued);
  const bills = await billTurn(
    desk,
    game,
    draft,
    issued.filter(({ seat, turn }) => turn > seat.takenIn),
  );
  const former = new Map(rerunOf ? await formerReaders(desk, rerunOf, issued) : []);
  const hasAlready = rerunOf ? await haveAlready(desk, draft, rerunOf, words) : () => false;
  const reports = await postReports(desk, draft, [...issued, ...former.keys()], (report) => {
    const { seat, differs } = report;
    const { account, held } = former.get(report) ?? bills.get(seat.id) ?? {};
    const cover = {
      ...words.get(seat.id),
      ...(account && { account }),
      ...(rerunOf && differs && { correction: rerunReason }),
    };
    return { cover, mail: hasAlready(report) ? "keep" : held ? "hold" : "send" };
  });
  for (const { seat } of former.keys()) await withdrawUnanswered(desk, seat.id, draft.turn);

  await hastenReceipts(
    desk,
    issued.map(({ seat }) => seat.personId),
  );
  await closeDraftItems(desk, draft.id, "release");
  await closeItems(desk, ordersItemsOf(draft), "turn released");
  await closeItems(desk, { kind: "held", gameId: game.id, positionId: null }, "turn released");
  await postAlerts(desk, game, draft);
  await settleAfterTurn(desk, draft, issued, rerunOf);
  const subject = `${game.name} turn ${draft.turn}${draft.positionId ? ` of player ${issued.find(({ seat }) => seat.id === draft.positionId)?.seat.number}` : ""}${carriedOver > 0 ? `, with ${carriedOver} unanswered` : ""}`;
  await logDecision(desk, { gameId: game.id, action: "release", subject, reason });
  const corrected = rerunOf ? issued.filter(({ differs }) => differs).map(({ seat }) => seat.number) : null;
  return {
    turn: draft.turn,
    reports,
    carriedOver,
    final: draft.final,
    corrected,
    deadline: deadline && isoSeconds(deadline),
    zone: settingsOf(game).zone,
  };
}

async function postAlerts(desk: Desk, game: Game, { id, tidings }: Draft): Promise<void> {
  for (const [player, attacks] of groupBy(tidingsFormat.unpack(tidings).alerts, (alert) => alert.player)) {
    const { person } = await findSeat(desk, game.name, player);
    await notify(desk, `alert/${id}/${player}`, person, {
      about: "alert",
      game: game.name,
      attacks: attacks.map(({ hex, what }) => ({ hex, what })),
    });
  }
}

/** What follows for each position: its next orders, or its leaving. */
async function settleAfterTurn(
  desk: Desk,
  draft: Draft,
  issued: readonly Issued[],
  rerunOf: number | null,
): Promise<void> {
  const isRerun = rerunOf !== null;
  const { gameId, turn, positionId } = draft;
  const first = isRerun
    ? await desk.tx.entry.findFirst({
        where: { gameId, turn, positionId, kind: "run", takenBack: true },
        orderBy: { id: "asc" },
        select: { releasedAt: true },
      })
    : null;
  for (const { seat } of issued) {
    if (seat.over) await offerRefund(desk, seat);
    else if (first?.releasedAt) await withdrawRefund(desk, seat, first.releasedAt);
    if (!isRerun) await setDue(desk, seat, "none");
  }
  await dropOrWarn(
    desk,
    draft,
    issued.flatMap(({ seat, ordered }) => (seat.over || ordered ? [] : seat)),
  );
  const going = issued.filter(({ seat, differs }) => !seat.over && differs).map(({ seat }) => seat);
  await openKeptOrders(
    desk,
    going,
    draft.turn + 1,
    isRerun ? { remark: "rechecked", cause: `rerun-${draft.id}` } : undefined,
  );
}
