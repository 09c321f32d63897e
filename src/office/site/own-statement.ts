import { sumOf } from "../../base/batches.ts";
import { formatMoney } from "../../base/money.ts";
import { isoDay } from "../../base/time.ts";
import { balanceText } from "../../kit/cover.ts";
import { priceOfComingTurn } from "../accounts/billing.ts";
import { entriesOf } from "../accounts/ledger.ts";
import type { Seat } from "../games/positions.ts";
import { type Office, reading } from "../home/office.ts";
import { askFor } from "../people/paying.ts";
import { referenceOf } from "../people/references.ts";

/** All the seats are one person's. */
export const statementFor = (office: Office, [first, ...others]: readonly [Seat, ...Seat[]]) =>
  reading(office, async (desk) => {
    const { currency } = desk.settings;
    const entries = await entriesOf(desk, first.personId);
    const balance = sumOf(entries, ({ amount }) => amount);
    let coming = 0;
    for (const seat of [first, ...others].filter(({ over, turn }) => !over && turn !== null))
      coming += (await priceOfComingTurn(desk, seat)) ?? 0;
    const { pay } = askFor(desk, first.personId, coming - balance);
    return {
      lines: entries
        .toReversed()
        .map(({ at, note, amount }) => ({ day: isoDay(at), note, amount: formatMoney(amount, currency) })),
      balance: balanceText(balance, currency),
      coming: coming > 0 ? formatMoney(coming, currency) : null,
      due: coming > balance ? formatMoney(coming - balance, currency) : null,
      reference: referenceOf(first.personId),
      instructions: desk.settings.payment.instructions ?? null,
      link: pay?.link ?? null,
    };
  });
