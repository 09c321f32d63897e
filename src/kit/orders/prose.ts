import { count, printable } from "../../base/text.ts";
import type { NamedFile, TurnDocument } from "../steps.ts";
import type { OrderCheck } from "./check.ts";
import { type Grammar, isEnd, MOST_LINES } from "./grammar.ts";
import { PASSWORD_MASK, parseLine, wholeNumber } from "./line.ts";
import { GAME_OVER, type Problem } from "./problems.ts";
import { COLOUR_CODES } from "./typography.ts";

// Orders that a person reads: any words, and files.

/** A file that came with orders stands among them as a line, so that all that is done with lines is done with it. */
export const fileLine = ({ name, digest }: NamedFile): string => `[file ${digest}: ${name}]`;

export function fileNamedBy(line: string): NamedFile | null {
  const [, digest, name] = /^\[file ([0-9a-f]{16}): (.+)\]$/.exec(line) ?? [];
  return digest && name ? { name, digest } : null;
}

/** For people, who have no use for the hash. */
export const withFileInWords = (line: string): string => line.replace(/^\[file [0-9a-f]{16}: (.+)\]$/, "File $1");

export const filesIn = (text: readonly string[]): NamedFile[] => text.flatMap((line) => fileNamedBy(line) ?? []);

export const withoutFiles = (text: readonly string[]): string[] => text.filter((line) => !fileNamedBy(line));

/** A word to the office counts only in capitals and alone on its line: anything else may be the player's prose. */
function wordOn(text: string): string {
  const line = text.length < 40 && !/[;\p{Ll}]/u.test(text.replace(COLOUR_CODES, "")) ? parseLine(text) : null;
  return isEnd(line) ? "END" : `${line?.keyword} ${line?.argument}`.trim();
}

function aboveEnd(text: readonly string[]): string[] {
  const end = text.findIndex((line) => wordOn(line) === "END");
  return text.slice(0, end < 0 ? undefined : end);
}

const FOR_THE_OFFICE = /^(TURN \d{1,6}|FINAL( ORDERS)?|REPLACE ALL)$/;

/** Down to END, as they were written, and then the files. */
function wordsIn(text: readonly string[]): string[] {
  const words = aboveEnd(text)
    .filter((line) => !(/^(ORDERS|CHECK) /.test(line) && line.endsWith(PASSWORD_MASK)))
    .filter((line) => !FOR_THE_OFFICE.test(wordOn(line)) && !fileNamedBy(line))
    .map((line) => printable(line.replace(COLOUR_CODES, "")).trimEnd());
  return [...words.slice(words.findIndex(Boolean), words.findLastIndex(Boolean) + 1), ...text.filter(fileNamedBy)];
}

const firstWords = (text: readonly string[]): string[] => aboveEnd(text.slice(0, MOST_LINES)).map(wordOn);

export const PROSE: Grammar = {
  words: ["TURN", "END"],
  unitWords: [],
  isProse: true,
  looksLikeOrder: () => false,
  extent(text, from, stopsAt) {
    let end = from;
    for (; end < text.length && !stopsAt(end); end++)
      if (wordOn(text[end] ?? "") === "END") return { end: end + 1, ended: true };
    return { end, ended: false };
  },
  count: (text) => wordsIn(text).filter(Boolean).length,
  // A mail program breaks the lines of a quotation afresh.
  gist: (text) => [wordsIn(text).join("").replace(/\s+/g, "")].filter(Boolean),
  turnNamed: (text) =>
    wholeNumber(
      firstWords(text)
        .find((word) => /^TURN \d{1,6}$/.test(word))
        ?.slice(5) ?? "",
    ),
  isFinal: (text) => firstWords(text).some((word) => /^FINAL( ORDERS)?$/.test(word)),
  withoutFreeText: () => [],
};

const startsAfresh = (text: readonly string[]): boolean => firstWords(text).includes("REPLACE ALL");

/** Of two that came together under one name, the second gets a number. */
function byName(files: readonly NamedFile[]): Map<string, NamedFile> {
  const named = new Map<string, NamedFile>();
  for (const { name: sent, digest } of files) {
    let name = sent;
    for (let copy = 2; (named.get(name)?.digest ?? digest) !== digest; copy++) name = `${copy}-${sent}`;
    named.set(name, { name, digest });
  }
  return named;
}

/** Later words are added to the earlier, unless they are there already. A file takes the place of one of its name. */
export function addProse(text: readonly string[], onFile: readonly string[]): string[] {
  const [sent, kept] = [wordsIn(text), startsAfresh(text) ? [] : onFile];
  if (sent.length === 0) return [...onFile];
  const [before, added] = [withoutFiles(kept), withoutFiles(sent)];
  const isRepeated = added.length === 0 || `\n\n${before.join("\n")}\n\n`.includes(`\n\n${added.join("\n")}\n\n`);
  const files = new Map([...byName(filesIn(kept)), ...byName(filesIn(sent))]);
  const words = isRepeated ? before : [...before, ...(before.length > 0 ? [""] : []), ...added];
  return [...words, ...[...files.values()].map(fileLine)];
}

function problemWith(text: readonly string[], { over }: TurnDocument): Problem | null {
  if (over) return GAME_OVER;
  const message = `Orders can have at most ${count(MOST_LINES, "line")}. Send more than that as an attached file.`;
  return text.length > MOST_LINES ? { line: MOST_LINES, code: "too-long", message } : null;
}

const NOTICE = /^[ \t]*NOTICE[ \t]*\n((?:(?!^[ \t]*NOTICE[ \t]*$)[\s\S])+?)\n[ \t]*END NOTICE[ \t]*$/gim;
const UNCLOSED = {
  code: "unclosed-block",
  message: "This is kept with your orders, but not for the gazette. Send it between the lines NOTICE and END NOTICE.",
};

/** Nobody can tell where it would end, and what follows may be secret. */
function unclosedNotices(text: readonly string[]): Problem[] {
  const words = aboveEnd(text).join("\n");
  const rest = words.replace(NOTICE, (notice) => notice.replace(/.+/g, "")).split("\n");
  return rest.flatMap((line, at) => (/^\s*NOTICE\s*(:|$)/.test(line) ? { line: at + 1, ...UNCLOSED } : []));
}

export function checkProse(
  text: readonly string[],
  last: TurnDocument,
  onFile: readonly string[],
  earlier = onFile,
): OrderCheck {
  const problem = problemWith(text, last);
  const orders = problem ? [...onFile] : addProse(text, onFile);
  const [words, old] = [withoutFiles(orders), byName(filesIn(earlier))];
  const instead = ({ name, digest }: NamedFile): string =>
    (old.get(name)?.digest ?? digest) === digest ? "" : ", in place of the earlier one of that name";
  const listed = [
    ...(words.length > 0 ? [{ text: "Your words", meaning: "Kept as you wrote them.", body: words }] : []),
    ...filesIn(orders).map((file) => ({ text: `File ${file.name}`, meaning: `Received${instead(file)}.`, body: [] })),
  ];
  const kept = new Set(orders.map(withFileInWords));
  const ifChanged = earlier.every((line) => kept.has(withFileInWords(line))) ? "added" : "replaced";
  const change = orders.join("\n") === earlier.join("\n") ? "unchanged" : earlier.length === 0 ? "new" : ifChanged;
  return {
    orders,
    problems: problem ? [problem] : unclosedNotices(text),
    usable: !problem && wordsIn(text).length > 0,
    named: [],
    units: listed.length > 0 ? [{ label: "Orders", change, orders: listed }] : [],
    standing: [],
    idle: [],
    budget: null,
    design: null,
    specialActions: [],
    notices: [...words.join("\n").matchAll(NOTICE)].map(([, notice = ""]) => notice),
  };
}
