import type { Settings } from "../../base/settings.ts";
import { PAYMENT_FIELDS } from "../../base/settings.ts";
import type { HowToPay } from "../../kit/cover.ts";
import type { Desk } from "../home/office.ts";
import { referenceOf } from "./references.ts";

/** The office's instructions, and its link with this sum and reference in it. Null if it has neither, or nothing is due. */
export function howToPay(
  { payment: { instructions, link }, currency }: Settings,
  reference: string,
  cents: number,
): HowToPay | null {
  if (cents <= 0 || !(instructions || link)) return null;
  const fields: Record<string, string> = {
    amount: (cents / 100).toFixed(2),
    cents: String(cents),
    currency,
    reference,
  };
  return {
    amount: cents,
    currency,
    reference,
    instructions: instructions ?? null,
    link: link?.replace(PAYMENT_FIELDS, (_, field: string) => fields[field] ?? "") ?? null,
  };
}

/** For a letter that asks for money. */
export const askFor = ({ settings }: Desk, personId: number, cents: number): { pay: HowToPay | null } => ({
  pay: howToPay(settings, referenceOf(personId), cents),
});
