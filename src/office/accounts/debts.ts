import { sumOf } from "../../base/batches.ts";
import { seatsWhere } from "../games/positions.ts";
import type { Desk } from "../home/office.ts";
import { numbersOf } from "../people/people.ts";
import { countItems, openItems, raise, retractItems } from "../queue/items.ts";
import { tenureOf } from "./billing.ts";
import { balanceOf } from "./ledger.ts";

/** Made after the end, as the postage of the last envelope is. */
interface LateCharge {
  personId: number;
  cause: string;
}

/** At a game's end no later report will ask for what is owed. It comes after the refunds are offered, which count against a debt. */
export async function raiseDebts(desk: Desk, gameId: number, turn: number, late?: LateCharge): Promise<void> {
  const refunds = await openItems(desk, "refund");
  for (const seat of await seatsWhere(desk, { gameId, computer: null, personId: late?.personId })) {
    const { personId } = seat;
    const [balance, numbers] = [await balanceOf(desk, personId), await numbersOf(desk, personId)];
    if (balance + sumOf(refunds, ({ data }) => (numbers.includes(data.personId) ? data.amount : 0)) >= 0) continue;
    if ((await countItems(desk, { kind: "unpaid", gameId, position: { personId }, resolvedAt: null })) > 0) continue;
    const data = { since: seat.heldSince ?? turn, atEnd: true };
    await raise(desk, { kind: "unpaid", cause: `unpaid/${tenureOf(seat)}/${late?.cause ?? "end"}`, seat, data });
  }
}

/** For a last turn that is run again, after which the game may go on, or the fees differ. */
export async function withdrawDebts(desk: Desk, gameId: number): Promise<void> {
  for (const { id, data } of await openItems(desk, "unpaid", { gameId }))
    if (data.atEnd) await retractItems(desk, { id });
}
