import { UsageError } from "../../base/errors.ts";
import { oneLine, requireWords } from "../../base/text.ts";
import type { Alteration } from "../../kit/steps.ts";
import { commitEntry, playEntry } from "../games/journal.ts";
import { lockGame } from "../games/lock.ts";
import { markKeptOrders } from "../games/position-marks.ts";
import { findSeat, notStarted, requireUnfinished } from "../games/positions.ts";
import { releasedReport } from "../games/reports.ts";
import { tryEffects } from "../games/state.ts";
import { logDecision } from "../home/decisions.ts";
import { type Office, reading, writing } from "../home/office.ts";
import { openKeptOrders } from "../orders/receipts.ts";
import { issuedBy, postReports } from "./issued-reports.ts";

export interface EditOptions {
  reason?: string;
  /** Only show what it would do. */
  dryRun?: boolean;
  /** Send those whom it touches a corrected report now. */
  tell?: boolean;
}

export interface Edit {
  changes: Alteration[];
  /** The players who will read of it. */
  players: number[];
  applied: boolean;
}

/** All of the effects, or none. */
export function editGame(
  office: Office,
  gameName: string,
  typed: readonly string[],
  { reason: why = "", dryRun = false, tell = false }: EditOptions,
): Promise<Edit> {
  const effects = typed.map(oneLine).filter(Boolean);
  if (effects.length === 0) throw new UsageError('Give an effect. "turnsheet effects" lists them.');
  const reason = dryRun ? "" : requireWords(why, "An edit needs a --reason, which the final report shows. It");
  return lockGame(office, gameName, async (game) => {
    if (game.status === "recruiting") throw notStarted(game);
    requireUnfinished(game);
    const { events = [], alterations: changes = [] } = await tryEffects(office, game, effects);
    const players = [...new Set(events.flatMap(({ seenBy }) => seenBy))].filter((player) => player > 0);
    if (dryRun) return { changes, players, applied: false };

    const told = tell && game.rerunOf === null ? players : [];
    const earlier = await reading(office, async (desk) =>
      Promise.all(told.map(async (player) => releasedReport(desk, await findSeat(desk, game.name, player)))),
    );
    const step = { kind: "edit", effects, told: earlier.map(({ document }) => document) } as const;
    const entry = await playEntry(office, game, game.turn, step, () => ({ act: { ...step, told } }));
    await writing(office, async (desk) => {
      const issued = await issuedBy(desk, await commitEntry(desk, game, entry), entry.id);
      await postReports(desk, entry, issued, ({ seat }) => {
        const {
          rulings = [],
          notes = [],
          account = null,
        } = earlier.find(({ document }) => document.player === seat.number)?.cover ?? {};
        return {
          cover: { rulings, notes, account, correction: reason },
          mail: seat.heldSince === null ? "send" : "hold",
        };
      });
      await markKeptOrders(
        desk,
        issued.map(({ seat }) => seat),
        `edit-${entry.id}`,
      );
      const subject = changes.map(({ what, before, after }) => `${what}: ${before} to ${after}`).join("; ");
      await logDecision(desk, {
        gameId: game.id,
        action: "edit",
        subject: `${game.name} ${subject}`,
        reason,
        intervention: `After turn ${game.turn}, ${effects.join("; ")}: ${reason}`,
      });
    });
    await openKeptOrders(office, game.id);
    return { changes, players, applied: true };
  });
}
