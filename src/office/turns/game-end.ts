import { TurnsheetError } from "../../base/errors.ts";
import { raiseDebts } from "../accounts/debts.ts";
import { offerRefund, type RefundDue } from "../accounts/refunds.ts";
import { closeGame, markPrizeDue } from "../games/game.ts";
import { commitEntry, playEntry } from "../games/journal.ts";
import { lockGame } from "../games/lock.ts";
import { activeSeats, requireUnfinished } from "../games/positions.ts";
import { logDecision } from "../home/decisions.ts";
import { type Office, writing } from "../home/office.ts";
import { notify, notifyAll } from "../outbox/notifications.ts";
import { askFor } from "../people/paying.ts";
import { closeItems, type ItemKind } from "../queue/items.ts";
import { issuedBy, postReports } from "./issued-reports.ts";
import { offerPrizes } from "./prizes.ts";
import { dropDrafts } from "./turn.ts";

export interface Refund extends RefundDue {
  player: number;
  account: number;
  name: string;
}

const MOOT: ItemKind[] = ["orders", "scan", "rejected", "special-action", "notice", "held", "report", "sign-up"];

/** Ends a game where it stands: everybody gets a final report, for nothing. The answer is the refunds that are due. */
export async function endGame(office: Office, name: string, reason?: string): Promise<Refund[]> {
  const due = await lockGame(office, name, async (game) => {
    requireUnfinished(game);
    if (game.rerunOf !== null)
      throw new TurnsheetError("rerun-pending", `A turn of ${game.name} has been taken back. Release it again first.`);
    await writing(office, (desk) => dropDrafts(desk, game, null, "game ended"));
    const act = { kind: "end" } as const;
    const entry = game.status === "running" && (await playEntry(office, game, game.turn, act, () => ({ act })));
    return writing(office, async (desk) => {
      const seats = await activeSeats(desk, game.id);
      await logDecision(desk, {
        gameId: game.id,
        action: "end",
        subject: game.name,
        reason,
        intervention: `The game was closed after turn ${game.turn}${reason ? `: ${reason}` : ""}`,
      });
      if (entry) await commitEntry(desk, game, entry);
      const ended = await closeGame(desk, game);
      await markPrizeDue(desk, game.id, game.turn > 0);
      await closeItems(desk, { kind: { in: [...MOOT, "written"] }, gameId: game.id }, "game ended");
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
          await notify(desk, `settling/${seat.id}`, seat.person, {
            about: "settling",
            game: game.name,
            ...money,
            ...askFor(desk, seat.personId, -due.balance - due.amount),
          });
      }
      await raiseDebts(desk, game.id, game.turn);
      return refunds.filter(({ amount, payBack }) => amount + payBack > 0);
    });
  });
  await offerPrizes(office);
  return due;
}
