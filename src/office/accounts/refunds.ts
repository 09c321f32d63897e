import { turnsUnplayed } from "../games/fee-plans.ts";
import type { Seat } from "../games/positions.ts";
import { isTournament, settingsOf } from "../games/settings.ts";
import type { Desk } from "../home/office.ts";
import { closeItems, countItems, dataOf, freeCause, raise } from "../queue/items.ts";
import { tenureKeysOf, tenureOf } from "./billing.ts";
import { balanceOf, enter } from "./ledger.ts";

export interface RefundDue {
  /** For turns not played, to be added to the account. */
  amount: number;
  /** Without it. */
  balance: number;
  /** What the moderator then holds of theirs, with no other game to spend it on. */
  payBack: number;
}

/** The turn parts two holders of a position whose accounts have since been merged. */
const causeOf = (seat: Seat, tenure = tenureOf(seat)): string => `refund/${tenure}/${seat.takenIn}`;

/** All that an earlier offer may have. Those of 0.1.0 have no turn. */
const causesOf = async (desk: Desk, seat: Seat): Promise<{ in: string[] }> => ({
  in: (await tenureKeysOf(desk, seat)).flatMap((tenure) => [causeOf(seat, tenure), `refund/${tenure}`]),
});

/** One who never got a report gets their entry fee back. */
async function forTurnsUnplayed(desk: Desk, seat: Seat): Promise<number> {
  const { fees } = settingsOf(seat.game);
  if (seat.turn !== null) return fees.refund * turnsUnplayed(fees, seat.billedTurns);
  const causes = (await tenureKeysOf(desk, seat)).map((tenure) => `entry/${tenure}`);
  return -((await desk.tx.ledgerEntry.findFirst({ where: { cause: { in: causes } } }))?.amount ?? 0) || 0;
}

/** When a player's game is over, puts what they are due before the moderator, who enters it. */
export async function offerRefund(desk: Desk, seat: Seat): Promise<RefundDue> {
  const { personId, gameId } = seat;
  const [amount, balance] = [seat.computer ? 0 : await forTurnsUnplayed(desk, seat), await balanceOf(desk, personId)];
  if (isTournament(seat.game) && seat.turn !== null) return { amount: 0, balance, payBack: 0 };
  const isOwed =
    balance + amount > 0 &&
    (await desk.tx.position.count({ where: { personId, over: false, id: { not: seat.id } } })) === 0;
  const note = `${seat.game.name}: ${amount > 0 ? "turns not played" : "paid ahead"}`;
  const data = { personId, amount, balance, currency: desk.settings.currency, note };
  if ((amount > 0 || isOwed) && (await countItems(desk, { cause: await causesOf(desk, seat) })) === 0)
    await raise(desk, { kind: "refund", cause: causeOf(seat), gameId, data });
  return { amount, balance, payBack: isOwed ? balance + amount : 0 };
}

/** For a player whose game goes on after all. If the refund has been credited, it is taken off again. */
export async function withdrawRefund(desk: Desk, seat: Seat, offeredSince: Date): Promise<void> {
  const item = await desk.tx.queueItem.findFirst({
    where: { cause: await causesOf(desk, seat), createdAt: { gte: offeredSince } },
  });
  if (!item) return;
  const { id } = item;
  await closeItems(desk, { id }, "turn run again");
  await freeCause(desk, id, `refund-withdrawn/${id}`);
  if (!(await desk.tx.ledgerEntry.count({ where: { cause: `refund-due/${id}` } }))) return;
  const { personId, amount } = dataOf("refund", item.data);
  const note = `${seat.game.name}: playing on after all`;
  await enter(desk, { personId, kind: "adjustment", amount: -amount, note, cause: `refund-withdrawn/${id}` });
}
