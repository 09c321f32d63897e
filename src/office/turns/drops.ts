import { count } from "../../base/text.ts";
import type { Game } from "../../store/database.ts";
import { absenceIn } from "../games/absences.ts";
import type { Draft } from "../games/drafts.ts";
import { newsFormat } from "../games/journal.ts";
import { findSeat, type Seat } from "../games/positions.ts";
import { settingsOf } from "../games/settings.ts";
import { asHeldIn, markLeaving } from "../games/tenures.ts";
import type { Desk } from "../home/office.ts";
import { fatesOfReports } from "../outbox/deliveries.ts";
import { notify } from "../outbox/notifications.ts";
import { because } from "../outbox/outbox.ts";
import { reinstate, undoableDrops } from "./reinstatement.ts";

// A turn counts as missed only if the player could have played it: the report before it had reached them in time.

export const droppedFor = (turns: number): string => `${count(turns, "turn")} in a row went by without your orders`;

/** Null if orders came. A turn that has not been released yet is taken to be run now. */
async function wasMissed(desk: Desk, seat: Seat, turn: number, isComing: boolean): Promise<boolean | null> {
  const runs = await desk.tx.report.findMany({
    where: { positionId: seat.id, turn, entry: { kind: "run", revision: { not: null } } },
    orderBy: { entryId: "asc" },
    select: { ordered: true, entry: { select: { createdAt: true } } },
  });
  if (!isComing && (runs.at(-1)?.ordered ?? true)) return null;
  if (await absenceIn(desk, seat, turn, runs[0]?.entry.createdAt)) return false;
  const entering = {
    positionId: seat.id,
    turn: turn - 1,
    waits: true,
    entry: { takenBack: false, revision: { not: null } },
  };
  if ((await desk.tx.report.count({ where: entering })) > 0) return null;
  const report = { gameId: seat.gameId, positionId: seat.id, turn: turn - 1 };
  return (await fatesOfReports(desk, report, runs[0]?.entry.createdAt ?? desk.now()))(seat) === "had";
}

/** The turns that the holder has missed since their last orders, up to one that has been released. */
async function missedUpTo(desk: Desk, seat: Seat, last: number): Promise<number> {
  let missed = 0;
  for (let turn = last; turn > Math.max(0, seat.takenIn) && missed < settingsOf(seat.game).dropAfter; turn--) {
    const outcome = await wasMissed(desk, seat, turn, false);
    if (outcome === null) break;
    missed += Number(outcome);
  }
  return missed;
}

/** Whether the holder is dropped if this turn is run with no orders of theirs. */
export async function isLastChance(desk: Desk, seat: Seat, turn: number): Promise<boolean> {
  const { dropAfter } = settingsOf(seat.game);
  return (
    dropAfter > 0 &&
    !seat.computer &&
    turn > seat.takenIn &&
    Boolean(await wasMissed(desk, seat, turn, true)) &&
    (await missedUpTo(desk, seat, turn - 1)) + 1 >= dropAfter
  );
}

// A draft names the players whom its release will drop for missed turns, and the release drops no others.

export async function dropsInDraft(desk: Desk, game: Game, turn: number, missing: readonly number[]) {
  const { dropAfter } = settingsOf(game);
  const earlier = (await undoableDrops(desk, game.rerunOf)).map(({ position }) => position.number);
  const drops: number[] = [];
  for (const player of dropAfter > 0 ? missing : []) {
    const seat = await findSeat(desk, game.name, player);
    if (await isLastChance(desk, earlier.includes(player) ? await asHeldIn(desk, seat, turn) : seat, turn))
      drops.push(player);
  }
  const warnings = [
    ...drops
      .filter((player) => !earlier.includes(player))
      .map(
        (player) => `The release will drop player ${player}, for ${count(dropAfter, "turn")} in a row without orders.`,
      ),
    ...earlier
      .filter((player) => !drops.includes(player))
      .map(
        (player) => `Player ${player} was dropped when this turn was first released, and will get the position back.`,
      ),
  ];
  return { drops, warnings };
}

const dropsOf = ({ news }: Draft): number[] => newsFormat.unpack(news).drops ?? [];

/** Before a rerun is billed and posted. */
export async function reviewDrops(desk: Desk, draft: Draft, rerunOf: number | null): Promise<void> {
  for (const drop of await undoableDrops(desk, rerunOf))
    if (!dropsOf(draft).includes(drop.position.number)) await reinstate(desk, drop);
}

/** Of the players who sent no orders. The warning goes with the report, since a reminder may never. */
export async function dropOrWarn(desk: Desk, draft: Draft, absent: readonly Seat[]): Promise<void> {
  const drops = dropsOf(draft);
  for (const seat of absent.filter(({ computer, takenIn }) => !computer && draft.turn > takenIn)) {
    const { dropAfter } = settingsOf(seat.game);
    if (dropAfter === 0) continue;
    // Counted afresh, as a report may have bounced since the draft.
    const missed = await missedUpTo(desk, seat, draft.turn);
    if (missed >= dropAfter && drops.includes(seat.number))
      await markLeaving(desk, seat, droppedFor(dropAfter), draft.id);
    else if (missed + 1 >= dropAfter && !(await absenceIn(desk, seat, draft.turn + 1))) {
      const notice = { about: "last-chance", game: seat.game.name, turn: draft.turn + 1, until: null } as const;
      await notify(desk, because("warning", draft.id, seat.id), seat.person, notice);
    }
  }
}
