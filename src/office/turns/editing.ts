import { UsageError } from "../../base/errors.ts";
import { oneLine, requireWords } from "../../base/text.ts";
import type { Alteration, View } from "../../game/index.ts";
import { EFFECT_HELP, editWorld } from "../../game/index.ts";
import { logDecision } from "../decisions.ts";
import { findSeat, notStarted, requireUnfinished } from "../lookup.ts";
import type { Office } from "../office.ts";
import { reading, writing } from "../office.ts";
import { openKeptOrders } from "../receipts.ts";
import { commitEntry, lockGame, occasionFor, writeEntry } from "./journal.ts";
import { issuedBy, postReports } from "./posting.ts";
import { releasedReport } from "./reports.ts";
import { inWorld } from "./world.ts";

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
    const edited = (lastViews: View[]) =>
      inWorld(office, game, (world) => editWorld(world, occasionFor(game, game.turn), effects, { lastViews }));
    const trial = edited([]);
    const players = [...new Set(trial.events.flatMap(({ seenBy }) => seenBy))].filter((player) => player > 0);
    if (dryRun) return { changes: trial.alterations, players, applied: false };

    const told = tell && game.rerunOf === null ? players : [];
    const earlier = await reading(office, async (desk) =>
      Promise.all(told.map(async (player) => releasedReport(desk, await findSeat(desk, game.name, player)))),
    );
    const entry = await writeEntry(
      office,
      game,
      game.turn,
      { kind: "edit", effects, told },
      told.length > 0 ? edited(earlier) : trial,
    );
    await writing(office, async (desk) => {
      const issued = await issuedBy(desk, await commitEntry(desk, entry), entry.id);
      await postReports(desk, entry, issued, ({ seat }) => {
        const { rulings = [], notes = [], account = null } = earlier.find(({ player }) => player === seat.number) ?? {};
        return {
          cover: { rulings, notes, account, correction: reason },
          mail: seat.heldSince === null ? "send" : "hold",
        };
      });
      for (const { seat, turn } of issued)
        await openKeptOrders(desk, [seat], turn + 1, { remark: "rechecked", cause: `edit-${entry.id}` });
      const subject = trial.alterations.map(({ what, before, after }) => `${what}: ${before} to ${after}`).join("; ");
      await logDecision(desk, {
        gameId: game.id,
        action: "edit",
        subject: `${game.name} ${subject}`,
        reason,
        intervention: `After turn ${game.turn}, ${effects.join("; ")}: ${reason}`,
      });
    });
    return { changes: trial.alterations, players, applied: true };
  });
}

export { EFFECT_HELP };
