const LIST = new Intl.ListFormat("en-GB");

export const listOf = (items: readonly string[]): string => LIST.format(items);

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const withArticle = (noun: string): string => `${/^[aeiou]/i.test(noun) ? "an" : "a"} ${noun}`;

const SMALL_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split(" ");

export const inWords = (number: number): string => SMALL_NUMBERS[number] ?? number.toLocaleString("en");

export const several = (number: number, noun: string, plural = `${noun}s`): string =>
  `${inWords(number)} ${number === 1 ? noun : plural}`;

export const times = (number: number): string => ["once", "twice"][number - 1] ?? `${inWords(number)} times`;

/** The first few of a long list, and how many more. */
export const firstOf = (items: readonly string[], most: number): string =>
  listOf(items.length > most + 1 ? [...items.slice(0, most), `${items.length - most} more`] : items);

const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });

const SUFFIXES: Partial<Record<string, string>> = { one: "st", two: "nd", few: "rd" };

export const ordinal = (number: number): string => `${number}${SUFFIXES[ORDINALS.select(number)] ?? "th"}`;

export const WIDTH = 72;

/** Breaks lines at spaces. `first` starts the first line, and `rest` all the others. */
export function wrap(text: string, first = "", rest = " ".repeat(first.length), width = WIDTH): string {
  // Most lines fit as they are.
  if (first.length + text.length <= width && !/\n|^ | {2}/.test(text)) return (first + text).trimEnd();
  const lines: string[] = [];
  for (const paragraph of text.split("\n")) {
    let line = "";
    const flush = (): void => void lines.push(((lines.length === 0 ? first : rest) + line).trimEnd());
    for (const word of paragraph.split(" ").filter(Boolean)) {
      if (line !== "" && (lines.length === 0 ? first : rest).length + line.length + word.length >= width) {
        flush();
        line = "";
      }
      line += line === "" ? word : ` ${word}`;
    }
    flush();
  }
  return lines.join("\n");
}

/** With its indents and spaces, behind a margin. Only a long line is broken. */
export const asWritten = (text: string, margin: string): string =>
  text.replace(/^.*$/gm, (line) =>
    line.length <= WIDTH ? margin + line : wrap(line, margin + line.match(/^\s{0,24}/), margin),
  );

export const heading = (text: string): string => `${text.toUpperCase()}\n${"-".repeat(Math.min(WIDTH, text.length))}`;
