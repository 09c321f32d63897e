// A text file does not say what its encoding is, and the wrong one turns letters into symbols.

/** Those that one-byte encodings have. Emoji and stars come after them, and were typed on purpose. */
const SYMBOL = /(?![\0-\x7f´\u2600-\u{10ffff}])[\p{S}\p{No}\p{Cc}§¶¡¿†‡•‰‚‹›ˆˇ]/u;

/** A byte that meant nothing, or UTF-8 read a byte at a time. */
const DEBRIS = /\ufffd|Ã[^\0-\x7f]/;

/** Excel writes a question mark for each letter that the encoding lacks. */
const LOST_LETTER = /\p{L}\?|\?[\p{L}?]/u;

/** Cyrillic or Greek comes out as a word of accents alone, and a Mac's accents as capitals inside a word. */
const NO_WORD = /[À-ÿ]{4}|(?<!\p{L})[À-ÿ]{3}(?!\p{L})|\p{Ll}[ŠŒŽŸ]|ƒ/u;

export const isGarbledName = (name: string): boolean =>
  [SYMBOL, DEBRIS, LOST_LETTER, NO_WORD].some((sign) => sign.test(name));

const SYMBOL_IN_A_WORD = new RegExp(`(?<!\\d)(?![°№])${SYMBOL.source}\\p{Ll}`, "u");

/** An address or an alias may have symbols of its own, as in "№ 4" and "12½". */
export const isGarbledText = (text: string): boolean => [SYMBOL_IN_A_WORD, DEBRIS].some((sign) => sign.test(text));
