import { parseLine } from "../line.ts";
import { refusal } from "../problems.ts";
import { statementsOf } from "../statements.ts";
import type { Vocabulary } from "../vocabulary.ts";
import { DOUBTS, isNegation } from "./english.ts";
import type { Interpreter, Verdict } from "./interpreter.ts";
import type { Lexicon } from "./lexicon.ts";
import { wordsIn } from "./tokens.ts";

// An order that ends in a name takes any words, so "rename the ship to Hope" is good as it stands, but does not mean it.

/** Words that cannot be part of the name. */
const LEAD_IN =
  /^\W*\w+\W+((the|this|my|our) \p{Ll}|(ship|colony|world|planet):? \p{Lu}|.* (from now on|please)\W*$|\w+ ?= |(it|her|them|name:?|design:?|to|as) \p{Lu}|\p{Lu}.* to \p{Lu}|(.* )?(and (call|name) (it|her)|called|named) (\p{Lu}|$)|(t?here|it|now|on arrival)\W*$)/u;

const SURELY_NO_NAME = /^(the|this|my|our) (ship|colony|world|planet)\b|^(her|it) /;

const UNCLEAR = refusal(
  "bad-argument",
  "Those words were not understood, nor taken for a name. To give a name, put it in quotation marks.",
);

/** The indexes of the lines that give a name without quotation marks, or after other words. */
export function looseNames(text: readonly string[], vocabulary: Vocabulary): Set<number> {
  const { naming = [] } = vocabulary;
  const mayName = new RegExp(`^\\W*(${naming.join("|")})\\W+[^"“]*[a-z]`, "i");
  const isLoose = (line: string): boolean => /[a-z]/.test(line) && mayName.test(line) && !/^\W*\w+\W*["“]/.test(line);
  if (naming.length === 0 || !text.some(isLoose)) return new Set();
  const lines = [...statementsOf(text, vocabulary)].filter(({ keyword }) => naming.includes(keyword));
  return new Set(lines.map(({ line }) => line - 1).filter((index) => isLoose(text[index] ?? "")));
}

export function verdictOnName(line: string, under: string, interpreter: Interpreter, lexicon: Lexicon): Verdict {
  const { keyword = "", argument: name = "" } = parseLine(line) ?? {};
  const keywords =
    lexicon.piecesOf(keyword)[0]?.meanings.flatMap((one) => (one.kind === "verb" ? one.keyword : [])) ?? [];
  // What follows such a verb as "settle" is likelier where or when than a name.
  const isOptional = lexicon.shapes.some(
    (shape) => keywords.includes(shape.keyword) && shape.takesName && !shape.needsName,
  );
  const [reading, other] =
    isOptional || LEAD_IN.test(line.split('"', 1)[0] ?? "") ? interpreter.readingsOf(line, under) : [];
  if (reading && !other)
    return reading.orders.some((order) => parseLine(order)?.argument !== name)
      ? { meant: reading.orders, remarks: reading.remarks }
      : {};
  if (line.includes('"')) return {};
  const isProse =
    /^\p{Ll}/u.test(name) &&
    (wordsIn(name).some((word) => DOUBTS.has(word) || isNegation(word)) ||
      (isOptional && lexicon.piecesOf(name).some(({ meanings }) => meanings.length > 0)));
  return isProse || interpreter.isSpent || SURELY_NO_NAME.test(name) ? { meant: [{ text: "", problem: UNCLEAR }] } : {};
}
