import { count } from "../../base/text.ts";
import type { Game } from "../../store/database.ts";
import type { Draft } from "../games/drafts.ts";
import { newsFormat } from "../games/journal.ts";
import { findSeat, type Seat } from "../games/positions.ts";
import { settingsOf } from "../games/settings.ts";
import { asHeldIn, markLeaving } from "../games/tenures.ts";
import type { Desk } from "../home/office.ts";
import { notify } from "../outbox/notifications.ts";
import { because } from "../outbox/outbox.ts";
import { droppedFor, isLastChance, missedUpTo } from "./absences.ts";
import { reinstate, undoableDrops } from "./reinstatement.ts";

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
    // Counted afresh, as a report may have bounced since the draft.
    const missed = dropAfter > 0 ? await missedUpTo(desk, seat, draft.turn) : 0;
    if (dropAfter > 0 && missed >= dropAfter && drops.includes(seat.number))
      await markLeaving(desk, seat, droppedFor(dropAfter), draft.id);
    else if (dropAfter > 0 && missed + 1 >= dropAfter) {
      const notice = { about: "last-chance", game: seat.game.name, turn: draft.turn + 1, until: null } as const;
      await notify(desk, because("warning", draft.id, seat.id), seat.person, notice);
    }
  }
}
