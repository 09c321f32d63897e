import type { Payment } from "../../../store/database.ts";
import type { Desk } from "../../home/office.ts";
import { numbersOf } from "../../people/people.ts";
import type { Stated } from "../payments.ts";
import { paymentCalled } from "../payments.ts";

// The moderator, each bank and each provider choose references by themselves, so one alone proves nothing.

const nthReference = (ref: string, nth: number): string => (nth === 1 ? ref : `${ref}/${nth}`);

/** All that have come with this reference, the first under it and the rest under `REF/2` and so on; and the next such. */
export async function namesakesOf(desk: Desk, ref: string): Promise<{ namesakes: Payment[]; freeRef: string }> {
  const namesakes: Payment[] = [];
  for (let nth = 1, freeRef: string | undefined; ; nth++) {
    const known = await paymentCalled(desk, nthReference(ref, nth));
    if (known) namesakes.push(known);
    else {
      freeRef ??= nthReference(ref, nth);
      // The first may have been typed in and taken back, with others after it.
      if (nth > 1) return { namesakes, freeRef };
    }
  }
}

/** A file means one of its own rows, sooner than something that was typed in. */
export async function parentCalled(desk: Desk, ref: string | null): Promise<Payment | undefined> {
  const namesakes = ref ? (await namesakesOf(desk, ref)).namesakes : [];
  return namesakes.findLast(({ statedAmount }) => statedAmount !== null) ?? namesakes[0];
}

/** Null where one or the other is nobody's. */
async function isSamePerson(desk: Desk, known: Payment, { statedPersonId }: Stated): Promise<boolean | null> {
  const owners = [known.personId, known.statedPersonId].flatMap((id) => id ?? []);
  if (statedPersonId === null || owners.length === 0) return null;
  return (await numbersOf(desk, statedPersonId)).some((id) => owners.includes(id));
}

/** Null where one was typed in as what another currency came to. */
function isSameSum({ settings }: Desk, known: Payment, { statedAmount, statedCurrency }: Stated): boolean | null {
  if (known.statedAmount !== null)
    return known.statedAmount === statedAmount && known.statedCurrency === statedCurrency;
  if (statedCurrency === settings.currency) return known.amount === statedAmount;
  return Math.sign(known.amount) === Math.sign(statedAmount) ? null : false;
}

/** How a row stands to a payment that has its reference. */
export async function likenessOf(desk: Desk, known: Payment, stated: Stated): Promise<"same" | "other" | "unsure"> {
  const signs = [isSameSum(desk, known, stated), await isSamePerson(desk, known, stated)];
  if (signs.every((sign) => sign === false)) return "other";
  return signs.includes(true) && !signs.includes(false) ? "same" : "unsure";
}
