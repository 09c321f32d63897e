// What a person quotes with a payment. Its two check digits, as in ISO 7064, keep a slip from crediting somebody else.

const checkDigits = (account: number): string => String(98 - ((100 * account) % 97)).padStart(2, "0");

export const referenceOf = (account: number): string => `TS${String(account).padStart(4, "0")}${checkDigits(account)}`;

/** Banks run words together, and payers put in spaces and hyphens. */
export const accountsIn = (text: string): number[] => [
  ...new Set(
    [...text.matchAll(/TS[ -]?(\d{4,9})[ -]?(\d\d)(?!\d)/gi)].flatMap(([, account, check]) =>
      checkDigits(Number(account)) === check ? Number(account) : [],
    ),
  ),
];
