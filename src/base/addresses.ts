import { domainToUnicode } from "node:url";

/** One bare address, with nothing that could add a header or a second recipient. */
export const isAddress = (text: string): boolean =>
  text.length <= 254 && /^[^\s\p{C}@<>(),;:"\\[\]]+@[\p{L}\p{N}-]+(\.[\p{L}\p{N}-]+)*$/u.test(text);

/** The form in which addresses are stored and compared. RFC 5890 gives a domain with accents two spellings. */
export const canonicalAddress = (typed: string): string =>
  typed
    .trim()
    .toLowerCase()
    .replace(/(?<=@)[^@]*(xn--|[^\0-\x7f])[^@]*$/, (domain) => domainToUnicode(domain) || domain);
