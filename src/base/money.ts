import { UsageError } from "./errors.ts";
import { memoised } from "./lazy.ts";

const formatIn = memoised(
  (currency) => new Intl.NumberFormat("en", { style: "currency", currency, minimumFractionDigits: 2 }),
);

export const formatMoney = (cents: number, currency: string): string => formatIn(currency).format(cents / 100 || 0);

const MOST_CENTS = 100_000_000;

/** Whole cents, from an amount as people type it: 7.5, 7,50, $7.50, 1,250.00 or 1.250,00 €. */
export function parseMoney(typed: string): number {
  const bare = typed.replace(/^\s*(?:[A-Z]{0,3}\p{Sc}|[A-Z]{3})|(?:\p{Sc}|[A-Z]{3})\s*$/giu, "").trim();
  if (/^[-−]/.test(bare) || /^\s*[-−]/.test(typed))
    throw new UsageError(`"${typed}" is negative. Give the amount without a sign; the command says which way it goes.`);
  if (/^\d{1,3}[.,]\d{3}$/.test(bare))
    throw new UsageError(
      `"${typed}" could be thousands or a fraction. Write it without the separator, or with two decimals.`,
    );
  const [, whole, group, point, cents = ""] = /^(\d*|\d{1,3}(?:([\s.,'])\d{3})+)(?:([.,])(\d{1,2}))?$/.exec(bare) ?? [];
  if (whole === undefined || (whole === "" && cents === "") || (point && group === point))
    throw new UsageError(`"${typed}" is not an amount. Write one such as 7.50.`);
  const amount = Number(whole.replace(/\D/g, "")) * 100 + Number(cents.padEnd(2, "0"));
  if (amount > MOST_CENTS) throw new UsageError(`"${typed}" is more than any amount that is taken here.`);
  return amount;
}
