import { messageOf } from "../../base/errors.ts";
import { times } from "../../press/words.ts";
import { badText } from "../orders/free-text.ts";
import { parseLine } from "../orders/line.ts";
import { inPlainWords } from "../orders/plain/rewording.ts";
import { GAME_OVER, type Problem, problemAt, type Refusal, refusal } from "../orders/problems.ts";
import { replaceOrders } from "../orders/replacing.ts";
import { excerpt } from "../orders/spelling.ts";
import type { TurnDocument } from "../steps.ts";
import { type Catalogue, GAZETTE, GENERAL, headingOf, type Kind, type Section } from "./catalogue.ts";
import { phrasebookFor } from "./phrases.ts";
import { SectionSorter, type Written } from "./sections.ts";
import { BadWord, Words } from "./words.ts";

/** The code of a problem that is the game's doing, and not the player's. */
export const ENGINE_FAULT = "engine-fault";

export interface GoodOrder<View> {
  section: Section;
  kind: Kind<View>;
  keyword: string;
  unit: number;
  details: unknown;
  meaning: string;
  /** Its first line, in standard form. */
  text: string;
  body: string[];
}

export interface Reading<View> {
  /** Everything on file once the text is taken, in the order in which it was checked. */
  good: GoodOrder<View>[];
  /** The same as order text. */
  lines: string[];
  /** Every section that the player could have, in the order of a receipt. */
  sections: Section[];
  problems: Problem[];
  /** What the receipt says of words that were passed over. */
  remarks?: string[];
  usable: boolean;
  named: string[];
}

/** The one reader of order text, for receipts and for the run alike. */
export const readOrders = <View extends TurnDocument>(
  catalogue: Catalogue<View>,
  text: readonly string[],
  view: View,
  onFile: readonly string[],
): Reading<View> =>
  inPlainWords(
    text,
    catalogue.vocabulary,
    () => phrasebookFor(catalogue, view),
    (standard) => readAsItStands(catalogue, standard, view, onFile),
  );

function readAsItStands<View extends TurnDocument>(
  catalogue: Catalogue<View>,
  text: readonly string[],
  view: View,
  onFile: readonly string[],
): Reading<View> {
  if (view.over) return { good: [], lines: [], sections: [], problems: [GAME_OVER], usable: false, named: [] };
  const units = catalogue.unitsIn(view);
  const sections = [...units, GENERAL, GAZETTE];
  const sorter = (lines: readonly string[]) => new SectionSorter(lines, catalogue, units, view.turn + 1);
  // The same orders must be checked in the same sequence, however they came to be on file.
  const inSequence = (a: Written<View>, b: Written<View>): number =>
    catalogue.kinds.indexOf(a.kind) - catalogue.kinds.indexOf(b.kind) ||
    sections.indexOf(a.section) - sections.indexOf(b.section);
  const { final, ...verdict } = replaceOrders(
    sorter(text).sort(),
    sorter(onFile).sort(Number.POSITIVE_INFINITY),
    (kept, replacing) => {
      const [old = [], sent = []] = [kept, replacing].map((some) => some.flatMap(({ statements }) => statements));
      return checkAll([...old, ...sent].sort(inSequence), new Set(sent), view);
    },
  );
  return { good: final.good, lines: sections.flatMap((section) => linesOf(section, final.good)), sections, ...verdict };
}

export function linesOf<View>(section: Section, good: readonly GoodOrder<View>[]): string[] {
  const lines = good
    .filter((order) => order.section.key === section.key)
    .flatMap(({ kind, text, body }) => (kind.isText ? [text, ...body, `END ${kind.keyword}`] : [text]));
  return section.word && lines.length > 0 ? [headingOf(section), ...lines] : lines;
}

function checkAll<View>(all: readonly Written<View>[], sent: ReadonlySet<Written<View>>, view: View) {
  const [good, problems, heeded]: [GoodOrder<View>[], Problem[], string[]] = [[], [], []];
  for (const written of all) {
    const [result, { section, kind, statement }] = [checkOne(written, view, good), written];
    if (!("code" in result)) {
      good.push(result);
      if (sent.has(written)) heeded.push(section.key);
    } else if (sent.has(written)) problems.push(problemAt(statement, result));
    else {
      const message = `Your earlier ${kind.keyword}${section.word && ` for ${section.key}`} no longer holds, and is withdrawn. ${result.message}`;
      problems.push({ line: 1, code: "earlier-order-withdrawn", message });
    }
  }
  return { good, problems, heeded };
}

function checkOne<View>(
  { section, kind, statement: { argument, body } }: Written<View>,
  view: View,
  good: readonly GoodOrder<View>[],
): GoodOrder<View> | Refusal {
  const [{ keyword, most = 1 }, unit] = [kind, section.number];
  const own = good.filter((order) => order.section === section);
  if (own.filter((order) => order.kind === kind).length >= most)
    return refusal(
      "repeated-order",
      `${keyword} can be given only ${times(most)} in a turn${section.word && ` to each ${section.word.toLowerCase()}`}.`,
    );
  const isInline = kind.isText && kind.syntax.startsWith(`${keyword} ...`);
  const words = new Words(kind, isInline ? "" : argument);
  try {
    const result =
      (kind.isText && badText(keyword, body)) ||
      kind.check(words, { view, unit, earlier: kind.isBuiltIn ? own : good, text: body.join("\n") });
    if ("code" in result) return result;
    const text = lineOf(keyword, result.argument ?? words.standard);
    if (words.next !== undefined)
      return refusal(
        "unexpected-words",
        `"${excerpt(words.next)}" follows ${text}. Write one order a line, as in ${kind.example.split("\n")[0]}.`,
      );
    return { section, kind, keyword, unit, details: result.details, meaning: result.meaning, text, body };
  } catch (error) {
    if (error instanceof BadWord) return error.refusal;
    // Even a fault in the game's own check must cost only its line.
    return refusal(ENGINE_FAULT, `${keyword} could not be checked, through a fault in the game: ${messageOf(error)}`);
  }
}

/** Quoted where it would otherwise be read back as less, as a name with a semicolon would. */
function lineOf(keyword: string, argument: string): string {
  const bare = `${keyword} ${argument}`.trim();
  return parseLine(bare)?.argument === argument ? bare : `${keyword} "${argument}"`;
}
