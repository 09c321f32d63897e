import { TurnsheetError } from "../../base/errors.ts";
import { formatMoney } from "../../base/money.ts";
import { oneLine } from "../../base/text.ts";
import { isoDay } from "../../base/time.ts";
import type { LedgerEntry } from "../../store/database.ts";
import { logDecision } from "../home/decisions.ts";
import type { Desk, Office } from "../home/office.ts";
import { writing } from "../home/office.ts";
import { findPerson } from "../people/people.ts";
import { accountOf } from "./accounts.ts";
import { releaseHeld } from "./billing.ts";
import { typedIn } from "./doubles.ts";
import { enter, entriesOf } from "./ledger.ts";
import { causeOfTakingBack, keyOfReference } from "./payments.ts";

/** A typed reference is free again. A file's row stays seen: it passes to the same money typed in, or is nobody's. */
async function untie(desk: Desk, { id, ref, at, amount }: LedgerEntry, account: number): Promise<void> {
  const { payment } = desk.tx;
  const own = ref === null ? [] : [{ ref: keyOfReference(ref), entryId: null }];
  for (const row of await payment.findMany({ where: { OR: [{ entryId: id }, ...own] } })) {
    const where = { ref: row.ref };
    if (row.statedAmount === null) await payment.delete({ where });
    else {
      const twin = await typedIn(desk, { amount, day: row.statedDay ?? isoDay(at) }, account);
      const data = twin ? { entryId: twin.id } : { entryId: null, personId: null, payer: null };
      await payment.update({ where, data });
    }
  }
}

/** The reversing entry has the kind and the date of the wrong one, so that the two cancel in every total. */
export const takeBack = (office: Office, who: string, entryId: number, reason?: string) =>
  writing(office, async (desk) => {
    const person = await findPerson(desk, who);
    const entries = await entriesOf(desk, person.id);
    const entry = entries.find(({ id }) => id === entryId);
    const kind = entry && entry.amount > 0 ? "payment" : "refund";
    if (entry?.kind !== kind)
      throw new TurnsheetError(
        "not-a-payment",
        `Entry ${entryId} is no payment or refund of ${person.name}'s. See "turnsheet account show ${person.id}".`,
      );
    const cause = causeOfTakingBack(entryId);
    if (entries.some((other) => other.cause === cause))
      throw new TurnsheetError("no-change", `Entry ${entryId} has been taken back already.`);
    const note = `${kind === "payment" ? "Payment" : "Refund"} taken back${reason ? `: ${oneLine(reason)}` : ""}`;
    const { at, amount, ref } = entry;
    await enter(desk, { personId: person.id, kind, amount: -amount, note, cause, at, ref: ref ?? undefined });
    await untie(desk, entry, person.id);
    const subject = `Account ${person.id}, entry ${entryId}, ${formatMoney(Math.abs(amount), desk.settings.currency)}`;
    await logDecision(desk, { personId: person.id, action: "take-back", subject, reason });
    return { released: await releaseHeld(desk, person.id, false), ...(await accountOf(desk, person)) };
  });
