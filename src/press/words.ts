import { figures } from "../base/text.ts";

export const listOf = (items: readonly string[]): string =>
  items.length > 1 ? `${items.slice(0, -1).join(", ")} and ${items.at(-1)}` : (items[0] ?? "");

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const withArticle = (noun: string): string => `${/^[aeiou]/i.test(noun) ? "an" : "a"} ${noun}`;

const SMALL_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split(" ");

export const inWords = (number: number): string => SMALL_NUMBERS[number] ?? figures(number);

export const several = (number: number, noun: string, plural = `${noun}s`): string =>
  `${inWords(number)} ${number === 1 ? noun : plural}`;

export const times = (number: number): string => ["once", "twice"][number - 1] ?? `${inWords(number)} times`;

/** The first few of a long list, and how many more. */
export const firstOf = (items: readonly string[], most: number): string =>
  listOf(items.length > most + 1 ? [...items.slice(0, most), `${items.length - most} more`] : items);

export const ordinal = (number: number): string =>
  `${number}${(Math.floor((number % 100) / 10) !== 1 && ["th", "st", "nd", "rd"][number % 10]) || "th"}`;

export const WIDTH = 72;

/** Breaks lines at spaces. `first` starts the first line, and `rest` all the others. */
export function wrap(text: string, first = "", rest = " ".repeat(first.length), width = WIDTH): string {
  if (!/\n| {2}/.test(text) && text[0] !== " " && text.at(-1) !== " ") return wrapParagraph(text, first, rest, width);
  return text
    .split("\n")
    .map((line, at) =>
      wrapParagraph(line.replace(/ {2,}/g, " ").replace(/^ | $/g, ""), at === 0 ? first : rest, rest, width),
    )
    .join("\n");
}

function wrapParagraph(paragraph: string, first: string, rest: string, width: number): string {
  let wrapped = "";
  for (let start = 0, margin = first; ; margin = rest) {
    const end = endOfLine(paragraph, start, width - margin.length);
    const line = paragraph.slice(start, end).trimEnd();
    wrapped += line ? margin + line : margin.trimEnd();
    start = end + 1;
    if (start >= paragraph.length) return wrapped;
    wrapped += "\n";
  }
}

/** A word that is too long has a line to itself. */
function endOfLine(paragraph: string, start: number, room: number): number {
  if (paragraph.length - start <= room) return paragraph.length;
  const last = room > 0 ? paragraph.lastIndexOf(" ", start + room) : -1;
  const end = last > start ? last : paragraph.indexOf(" ", start);
  return end < 0 ? paragraph.length : end;
}

/** With its indents and spaces, behind a margin. Only a long line is broken. */
export const asWritten = (text: string, margin: string): string =>
  text.replace(/^.*$/gm, (line) =>
    line.length <= WIDTH ? margin + line : wrap(line, margin + line.match(/^\s{0,24}/), margin),
  );

export const heading = (text: string): string => `${text.toUpperCase()}\n${"-".repeat(Math.min(WIDTH, text.length))}`;
