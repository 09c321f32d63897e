import { TurnsheetError } from "../base/errors.ts";
import { closeGame } from "../game/index.ts";
import { offerRefund, type RefundDue } from "./accounts/refunds.ts";
import { logDecision } from "./decisions.ts";
import { requireUnfinished } from "./lookup.ts";
import { activeSeats, notify, notifyAll } from "./notifying.ts";
import type { Office } from "./office.ts";
import { writing } from "./office.ts";
import { closeItems } from "./queue/items.ts";
import { dropDrafts } from "./turns/drafts.ts";
import { commitEntry, lockGame, occasionFor, writeEntry } from "./turns/journal.ts";
import { issuedBy, postReports } from "./turns/posting.ts";
import { inWorld } from "./turns/world.ts";

export interface Refund extends RefundDue {
  player: number;
  account: number;
  name: string;
}

/** Ends a game where it stands: everybody gets a final report, for nothing. The answer is the refunds that are due. */
export function endGame(office: Office, name: string, reason?: string): Promise<Refund[]> {
  return lockGame(office, name, async (game) => {
    requireUnfinished(game);
    if (game.rerunOf !== null)
      throw new TurnsheetError("rerun-pending", `A turn of ${game.name} has been taken back. Release it again first.`);
    await writing(office, (desk) => dropDrafts(desk, game, null, "game ended"));
    const outcome =
      game.status === "running"
        ? inWorld(office, game, (world) => closeGame(world, occasionFor(game, game.turn)))
        : null;
    const entry = outcome && (await writeEntry(office, game, game.turn, { kind: "end" }, outcome));
    return writing(office, async (desk) => {
      const seats = await activeSeats(desk, game.id);
      await logDecision(desk, {
        gameId: game.id,
        action: "end",
        subject: game.name,
        reason,
        intervention: `The game was closed after turn ${game.turn}${reason ? `: ${reason}` : ""}`,
      });
      if (entry) await commitEntry(desk, entry);
      const ended = await desk.tx.game.update({ where: { id: game.id }, data: { status: "ended", deadline: null } });
      await desk.tx.position.updateMany({ where: { gameId: game.id }, data: { dueAt: null, over: true } });
      for (const kind of ["orders", "scan", "rejected", "special-action", "notice", "held", "sign-up"] as const)
        await closeItems(desk, { kind, gameId: game.id }, "game ended");
      const text = `The game has been called off before its start.${reason ? ` ${reason}` : ""}`;
      if (entry)
        await postReports(desk, entry, await issuedBy(desk, ended, entry.id), () => ({
          cover: reason ? { notes: [{ about: "Why the game ends", text: reason }] } : {},
          mail: "send",
        }));
      else
        await notifyAll(desk, `called-off/${game.id}`, seats, () => ({
          about: "announcement",
          game: game.name,
          subject: "called off",
          text,
        }));
      const refunds: Refund[] = [];
      for (const seat of seats) {
        const due = await offerRefund(desk, seat);
        refunds.push({ player: seat.number, account: seat.personId, name: seat.person.name, ...due });
        const money = { refund: due.amount, balance: due.balance, currency: desk.settings.currency };
        if (due.amount > 0 || due.balance !== 0)
          await notify(desk, `settling/${seat.id}`, seat.person, { about: "settling", game: game.name, ...money });
      }
      return refunds.filter(({ amount, payBack }) => amount + payBack > 0);
    });
  });
}
