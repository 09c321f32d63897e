import { parseLine } from "../line.ts";
import { type Refusal, refusal } from "../problems.ts";
import { excerpt } from "../spelling.ts";
import { howToAnswer, isMentioned, questionsTouched } from "./choices.ts";
import type { Lexicon } from "./lexicon.ts";

const GREETING = /^(dear|hi|hello|thanks|thank you|regards|cheers|yours)\b/i;

/** The first part of a line that keeps it from being read, where the parts before it can be. */
function unreadPart(line: string, lexicon: Lexicon, isRead: (text: string) => boolean): string | null {
  const pieces = lexicon.piecesOf(line);
  const isPause = (index: number): boolean => pieces[index]?.meanings.some(({ kind }) => kind === "pause") ?? false;
  const pauses = [...pieces.keys()].filter((index) => isPause(index) && !isPause(index - 1));
  const last = pauses.findLast((index) => isRead(line.slice(0, pieces[index]?.at)));
  if (last === undefined) return null;
  const start = pieces.find((_, index) => index > last && !isPause(index));
  const end = pieces[pauses.find((index) => index > last) ?? -1];
  return start ? line.slice(start.at, end?.at).trim() : null;
}

/** It has an order's own verb, or names a unit, a star or the like, and no question does. */
function isAboutOtherThings(line: string, lexicon: Lexicon): boolean {
  const { questions = [], bare = [], proper = [] } = lexicon.book;
  const pieces = lexicon.piecesOf(line);
  const opening = pieces.find(({ meanings }) => !meanings.some(({ kind }) => kind === "padding" || kind === "pause"));
  const isOrder =
    opening?.meanings.some(({ kind }) => kind === "verb") && questionsTouched(line, questions).length === 0;
  return pieces.some(
    (piece) =>
      !isMentioned(piece.word, questions) &&
      piece.meanings.some((one) =>
        one.kind === "verb"
          ? !bare.includes(one.keyword) && ((piece === opening && isOrder) || one.keyword === piece.word.toUpperCase())
          : one.kind === "unit" || (one.kind === "value" && proper.includes(one.of)),
      ),
  );
}

/** Why a line in plain words was not taken, where the reader of standard form would blame the wrong word. */
export function explained(
  line: string,
  { code, message, fix }: Refusal,
  lexicon: Lexicon,
  isRead: (text: string) => boolean,
): Refusal | undefined {
  const { shouted = false, argument = "", overrun = false } = parseLine(line) ?? {};
  const [isUnknown, isOverlong] = [code === "unknown-order", code === "unexpected-words" && !overrun];
  const isList = lexicon.shapes.some(
    ({ keyword, slots }) => line.toUpperCase().startsWith(`${keyword} `) && slots.some((slot) => slot.isList),
  );
  const part = (isOverlong || !shouted) && !isList && unreadPart(line, lexicon, isRead);
  if (part) return refusal(code, `"${excerpt(part)}" was not understood, so none of the line was taken.`, fix);

  if (GREETING.test(line)) return refusal(code, `"${excerpt(line)}" is not an order.`);
  const questions =
    isAboutOtherThings(line, lexicon) || /\bplayer \d/i.test(line) ? [] : (lexicon.book.questions ?? []);
  const touched = shouted ? [] : questionsTouched(line, questions);
  const isSentence = isOverlong && !shouted && argument.split(" ").length > 2;
  const isUnread = isSentence || (isUnknown && fix === undefined && touched.length > 0);
  const why = isUnread ? `"${excerpt(line)}" was not understood.` : message;
  const asked = touched.length === 0 && isUnknown && fix === undefined && argument !== "" ? questions : touched;
  const mayBeAnswer = asked.length > 0 && (isUnknown || isSentence || code.endsWith("-argument"));
  if (!mayBeAnswer && !isSentence) return undefined;
  return refusal(code, mayBeAnswer ? `${why} ${howToAnswer(asked)}` : why, isSentence ? undefined : fix);
}
