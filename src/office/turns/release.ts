import { groupBy } from "../../base/batches.ts";
import { isoSeconds } from "../../base/time.ts";
import type { Game } from "../../store/database.ts";
import { type Bill, billTurn } from "../accounts/billing.ts";
import { raiseDebts, withdrawDebts } from "../accounts/debts.ts";
import { offerRefund, withdrawRefund } from "../accounts/refunds.ts";
import { type Draft, draftsOf, noDraft, requireDraft, staleness, turnOwnerIn } from "../games/drafts.ts";
import { markPrizeDue } from "../games/game.ts";
import { newsFormat } from "../games/journal.ts";
import { afresh, type LockedGame, lockGame } from "../games/lock.ts";
import { paceOf, setDue } from "../games/pace.ts";
import { markKeptOrders } from "../games/position-marks.ts";
import { findSeat, type Seat, seatById } from "../games/positions.ts";
import type { Issued } from "../games/reports.ts";
import { settingsOf } from "../games/settings.ts";
import { publishIfDue } from "../gazette/issues.ts";
import { logDecision } from "../home/decisions.ts";
import { type Desk, type Office, reading, writing } from "../home/office.ts";
import { unansweredIn, withdrawUnanswered } from "../orders/special-actions.ts";
import { notify } from "../outbox/notifications.ts";
import { because, hastenReceipts } from "../outbox/outbox.ts";
import { postToDeputies } from "./away.ts";
import { formerReaders, haveAlready } from "./corrections.ts";
import { wordsFor } from "./draft-reports.ts";
import { dropOrWarn, reviewDrops } from "./drops.ts";
import { issuedBy, postReports } from "./issued-reports.ts";
import { offerPrizes } from "./prizes.ts";
import { releasesItself, requireReady } from "./readiness.ts";
import { draftTurn } from "./run.ts";
import { settlePositions } from "./succession.ts";
import { markReleased } from "./turn.ts";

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
  /** No other draft than this is to be released. */
  entryId?: number;
}

/** In a rolling game: one player's draft, or else all of them. The answer is the last. */
export function releaseTurn(office: Office, gameName: string, options: ReleaseOptions): Promise<Release> {
  return lockGame(office, gameName, async (game) => {
    const drafts = await reading(office, async (desk) =>
      draftsOf(desk, game, await turnOwnerIn(desk, game, options.player)),
    );
    let release: Release | undefined;
    for (const { positionId } of drafts.filter(({ id }) => id === (options.entryId ?? id)))
      release = await releaseFor(office, game, positionId, options);
    if (!release) throw noDraft(game);
    return release;
  });
}

/** A rolling draft that has gone stale is run again first. */
async function releaseFor(
  office: Office,
  locked: LockedGame,
  positionId: number | null,
  options: ReleaseOptions,
): Promise<Release> {
  const current = async (desk: Desk) => {
    const game = await afresh(desk, locked);
    return { game, draft: await requireDraft(desk, game, positionId ? { id: positionId } : null) };
  };
  const { game, draft } = await reading(office, current);
  if (paceOf(game).redraftsOnRelease && positionId && staleness(draft, game))
    await draftTurn(office, game, await reading(office, (desk) => seatById(desk, positionId)));

  const { release, entryId } = await writing(office, async (desk) => {
    const now = await current(desk);
    await requireReady(desk, now.game, now.draft, options.force ?? false);
    return { release: await releaseDraft(desk, now.game, now.draft, options), entryId: now.draft.id };
  });
  await (release.final ? offerPrizes(office) : settlePositions(office, game));
  await publishIfDue(office, game.name, entryId);
  return release;
}

/** In one transaction. Each step's undoing is in rerun.ts, or is part of the same step when the turn is released again. */
async function releaseDraft(
  desk: Desk,
  before: LockedGame,
  draft: Draft,
  { reason }: ReleaseOptions,
): Promise<Release> {
  const { rerunOf } = before;
  await reviewDrops(desk, draft, rerunOf);
  const carriedOver = await unansweredIn(desk, draft);
  const game = await markReleased(desk, before, draft);
  const issued = await issuedBy(desk, game, draft.id);
  const bills = await billTurn(
    desk,
    game,
    draft,
    issued.filter(({ seat, turn }) => turn > seat.takenIn),
  );
  const reports = await sendReports(desk, before, draft, issued, bills);
  await postToDeputies(desk, draft, issued, ({ id }) => bills.get(id)?.held ?? false);
  await postAlerts(desk, game, draft);
  await settleAfterTurn(desk, draft, issued, rerunOf);

  if (rerunOf) await withdrawDebts(desk, game.id);
  if (draft.final) await raiseDebts(desk, game.id, draft.turn);
  if (draft.final) await markPrizeDue(desk, game.id, true);
  const owner = issued.find(({ seat }) => seat.id === draft.positionId)?.seat.number;
  const subject = `${game.name} turn ${draft.turn}${owner ? ` of player ${owner}` : ""}${carriedOver > 0 ? `, with ${carriedOver} unanswered` : ""}`;
  await logDecision(desk, { gameId: game.id, action: "release", subject, reason });
  return {
    turn: draft.turn,
    reports,
    carriedOver,
    final: draft.final,
    corrected: rerunOf ? issued.filter(({ differs }) => differs).map(({ seat }) => seat.number) : null,
    deadline: game.deadline && isoSeconds(game.deadline),
    zone: settingsOf(game).zone,
  };
}

async function sendReports(
  desk: Desk,
  { rerunOf, rerunReason }: Game,
  draft: Draft,
  issued: readonly Issued[],
  bills: ReadonlyMap<number, Bill>,
) {
  const words = await wordsFor(desk, draft, issued);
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
  return reports;
}

async function postAlerts(desk: Desk, game: Game, { id, news }: Draft): Promise<void> {
  for (const [player, alerts] of groupBy(newsFormat.unpack(news).alerts, (alert) => alert.player)) {
    const notice = { about: "alert", game: game.name, attacks: alerts.map(({ text }) => text) } as const;
    await notify(desk, because("alert", id, player), (await findSeat(desk, game.name, player)).person, notice);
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
  await markKeptOrders(desk, going, isRerun ? `rerun-${draft.id}` : undefined);
}

/** What the service has done by itself. */
export interface Deed {
  game: string;
  turn: number;
  player?: number;
  did: "started" | "reminded" | "held" | "drafted" | "released";
  detail?: string;
}

export type MailFault = () => Promise<string | null>;

export async function releaseIfAllowed(
  office: Office,
  game: LockedGame,
  seat: Seat | null,
  deed: Omit<Deed, "did">,
): Promise<Deed[]> {
  const allowed = await reading(office, async (desk) =>
    releasesItself(desk, game, await requireDraft(desk, game, seat)),
  );
  if (allowed) await releaseFor(office, game, seat?.id ?? null, { reason: "By the game's review policy" });
  return allowed ? [{ ...deed, did: "released" }] : [];
}
