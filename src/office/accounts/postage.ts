import { count } from "../../base/text.ts";
import type { Game, Person } from "../../store/database.ts";
import { ratesFor } from "../games/fee-plans.ts";
import type { PostalRates } from "../games/settings.ts";
import { settingsOf } from "../games/settings.ts";
import type { Desk } from "../home/office.ts";
import { releaseHeld } from "./billing.ts";
import { raiseDebts } from "./debts.ts";
import type { Posting } from "./ledger.ts";
import { enter } from "./ledger.ts";

// Each report is charged the first rate on release, before anybody knows what will share its envelope.

export interface Tariff extends PostalRates {
  /** What has been charged towards this envelope. */
  charged: number;
}

/** What puts an envelope's postage right. */
export interface Settlement extends Pick<Posting, "amount" | "note"> {
  sheets: number;
}

/** For the envelope that these outbox items first go in. Null if its sheets can make no difference. */
export async function tariffOf({ tx }: Desk, game: Game, person: Person, items: number[]): Promise<Tariff | null> {
  const { postage, steps } = ratesFor(settingsOf(game).fees, person);
  const [row] = await tx.rows<{ charged: number; first: number | null }>`
    SELECT -total(amount) AS charged, -min(amount) AS first FROM Person p CROSS JOIN LedgerEntry l ON l.personId = p.id
    WHERE (p.id = ${person.id} OR p.mergedInto = ${person.id}) AND l.kind = 'postage' AND (l.positionId, l.turn) IN (
      SELECT o.positionId, e.turn FROM OutboxItem o JOIN Entry e ON e.id = o.entryId
      WHERE o.id IN (SELECT value FROM json_each(${JSON.stringify(items)}))
      EXCEPT SELECT o.positionId, e.turn FROM OutboxItem o JOIN Entry e ON e.id = o.entryId
      WHERE o.personId = ${person.id} AND o.batchId IS NOT NULL)`;
  // A report that was not charged for, such as a corrected one, stays free of the first rate.
  const charged = row?.charged || postage;
  // The first rate is as it was on release, if it has been changed since.
  const first = row?.first || postage;
  const heavier = steps.map(({ from, price }) => ({ from, price: price - postage + first }));
  return steps.length === 0 && charged === first ? null : { postage: first, steps: heavier, charged };
}

export function settlementOf(game: Game, { postage, steps, charged }: Tariff, sheets: number): Settlement | null {
  const amount = charged - (steps.findLast(({ from }) => sheets >= from)?.price ?? postage);
  const why = amount < 0 ? "more postage, for" : "postage back, one packet of";
  return amount === 0 ? null : { amount, sheets, note: `${game.name}: ${why} ${count(sheets, "sheet")}` };
}

export async function settlePostage(
  desk: Desk,
  game: Game,
  personId: number,
  { amount, note }: Settlement,
  batchId: number,
): Promise<void> {
  const cause = `sheets/${batchId}/${personId}`;
  await enter(desk, { personId, kind: "postage", amount, note, cause });
  if (amount > 0) await releaseHeld(desk, personId, false);
  else if (game.status === "ended") await raiseDebts(desk, game.id, game.turn, { personId, cause });
}
