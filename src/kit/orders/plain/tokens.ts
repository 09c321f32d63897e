export interface Token {
  /** In lower case, and a number in digits. */
  word: string;
  /** Where it starts and ends in the line. */
  at: number;
  end: number;
  isCapital: boolean;
  /** It begins the line, or follows a stop, a dash, a bracket or the like. */
  isAfterBreak: boolean;
}

const UNITS =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(
    " ",
  );
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");

const OPENS_NUMBER = new Set([...UNITS, ...TENS, "a", "half"]);

/** Marks that part one order from the next. A question mark, like any other, is a word that nothing understands. */
export const PAUSE = ",";
const TOKEN = /\d+(?:[.,]\d+)*|\bw\/(?!o)|\p{L}+(?:'\p{L}+)?|[-=]?>|→|[^\s\p{Pd}\p{M}:=#()[\]*!_]/gu;
const BREAK = /[,.:!()[\]?…]|\s\p{Pd}|\p{Pd}\s|[–—]/u;
const SYMBOLS: Record<string, string> = {
  ">": "to",
  "->": "to",
  "=>": "to",
  "→": "to",
  "@": "at",
  "w/": "with",
  "×": "x",
};

const wordOf = (text: string): string =>
  /^[,.…&+/]$/.test(text)
    ? PAUSE
    : (text.length < 3 && SYMBOLS[text]) || text.toLowerCase().replace(/,(?=\d{3}(?!\d))/g, "");

/** The number that begins here in words, as "two hundred and fifty" does, and how many it takes. */
function numberAt(words: readonly string[], start: number): [value: number, length: number] | null {
  if (!OPENS_NUMBER.has(words[start] ?? "")) return null;
  const phrase = words.slice(start, start + 3).join(" ");
  if (phrase === "half a dozen") return [6, 3];
  if (phrase.startsWith("a dozen")) return [12, 2];
  if (phrase === "a couple of") return [2, 3];
  if (phrase.startsWith("a couple")) return [2, 2];
  let [value, at] = [0, start];
  const hundreds = words[at] === "a" ? 1 : UNITS.indexOf(words[at] ?? "");
  if (hundreds > 0 && words[at + 1] === "hundred") {
    [value, at] = [100 * hundreds, at + 2];
    if (words[at] === "and" && [...UNITS, ...TENS].includes(words[at + 1] ?? "")) at++;
  }
  const tens = TENS.indexOf(words[at] ?? "");
  if (tens >= 0) [value, at] = [value + 20 + 10 * tens, at + 1];
  const units = UNITS.indexOf(words[at] ?? "");
  if (units >= 0 && (tens < 0 || units < 10)) [value, at] = [value + units, at + 1];
  return at > start ? [value, at - start] : null;
}

export function tokensOf(line: string): Token[] {
  const found = [...line.matchAll(TOKEN)];
  const words = found.map(([text]) => wordOf(text));
  const tokens: Token[] = [];
  for (let index = 0; index < found.length; ) {
    const [value, length] = numberAt(words, index) ?? [words[index], 1];
    const { 0: text, index: at } = found[index] as RegExpExecArray;
    const [last, before] = [found[index + length - 1] as RegExpExecArray, tokens.at(-1)];
    tokens.push({
      word: `${value}`,
      at,
      end: last.index + last[0].length,
      isCapital: /^\p{Lu}/u.test(text),
      isAfterBreak:
        !before || BREAK.test(line.slice(before.word === PAUSE || before.word === "?" ? before.at : before.end, at)),
    });
    index += length;
  }
  return tokens;
}

/** What "moves" and "moving" have in common with "move". "Moved" is another word, since it orders nothing. */
export const stemOf = (word: string): string =>
  word.length < 4 || !/[seg]$|iz/.test(word)
    ? word
    : word
        .replace(/(?<=....)(?<!that|what|here)'s$/, "")
        .replace(/iz(?=e|ing|ation)/, "is")
        .replace(/ies$/, "y")
        .replace(/(?<=..)([bgmnpt])\1ing$/, "$1")
        .replace(/^going$/, "go")
        .replace(/(?<=...)ing$|(?<=ch|sh|ss|o)es$|(?<!s)s$/, "")
        .replace(/(?<=...)e$/, "");

export const isNumber = (word: string): boolean => /^\d{1,6}$/.test(word);

/** As `tokensOf` spells them. Most names and phrases are a plain word, and a lexicon has thousands. */
export const wordsIn = (text: string): string[] =>
  /^[A-Za-z]+$/.test(text) && !OPENS_NUMBER.has(text.toLowerCase())
    ? [text.toLowerCase()]
    : tokensOf(text).map(({ word }) => word);
