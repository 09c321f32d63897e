import { statementsOf } from "../statements.ts";
import type { Vocabulary } from "../vocabulary.ts";

/** The indexes of the lines, outside free text, that may leave something to be guessed. */
export function vagueLines(text: readonly string[], vocabulary: Vocabulary): number[] {
  const isVague = (line = ""): boolean => vocabulary.vague?.test(line) ?? false;
  if (!text.some((line) => isVague(line))) return [];
  return [...statementsOf(text, vocabulary)].map(({ line }) => line - 1).filter((index) => isVague(text[index]));
}
