import { headsUnit } from "../grammar.ts";
import { parseLine } from "../line.ts";
import { type Refusal, refusal } from "../problems.ts";
import { opens, statementsOf } from "../statements.ts";
import type { Vocabulary } from "../vocabulary.ts";
import { governsCapitals } from "./line-ends.ts";

/** A line of the text that is being read, and the number of the player's own that it comes from. */
export interface Line {
  text: string;
  origin: number;
  /** Why it is refused after all. */
  problem?: Refusal;
  /** Part of a message that was written on one line. */
  isText?: boolean;
}

function startsAfresh(text: string, above: string, vocabulary: Vocabulary): boolean {
  const line = parseLine(text);
  if (!line || headsUnit(vocabulary, line)) return true;
  return line.shouted && !/^\W*[IA]\b/.test(text) && !(governsCapitals(above) && vocabulary.isOrder(line));
}

/** None unless the line opens one that is closed. */
function restOfBlock(lines: readonly Line[], at: number, vocabulary: Vocabulary): Line[] {
  if (!opens(parseLine(lines[at]?.text ?? ""), vocabulary)) return [];
  const rest = lines.slice(at);
  const [block] = statementsOf(
    rest.map(({ text }) => text),
    vocabulary,
  );
  return block && !block.unclosed ? rest.slice(1, block.lastLine) : [];
}

/** Up to a blank line, a heading or a fresh start, and while the line above may go on. False if there is none. */
export function refuseBelow(
  lines: readonly Line[],
  index: number,
  vocabulary: Vocabulary,
  why: string,
  goesOn = (_line: string) => true,
): boolean {
  const first = lines[index]?.text ?? "";
  let at = index + 1;
  for (let above = first; goesOn(above); at++) {
    const line = lines[at];
    if (!line || startsAfresh(line.text, first, vocabulary)) break;
    above = line.text;
    // Left without its opening, a message would be read as orders.
    for (const inside of restOfBlock(lines, at, vocabulary)) inside.text = "";
    Object.assign(line, { text: "", problem: refusal("unknown-order", why) });
  }
  return at > index + 1;
}
