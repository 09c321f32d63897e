import { parseLine } from "../line.ts";
import { type Refusal, refusal } from "../problems.ts";
import { excerpt } from "../spelling.ts";
import { howToAnswer, isMentioned, questionsTouched } from "./choices.ts";
import { isNegation } from "./english.ts";
import type { Lexicon } from "./lexicon.ts";
import { breaksOff } from "./line-ends.ts";
import { has } from "./pieces.ts";
import { STATEMENT } from "./sentence.ts";

const EXCEPTING = /^(except|not|but|apart from|other than|excluding)\b/i;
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

/** A name that is all that keeps a line from being read, and the kind of thing that it would have to be. */
function unknownName(line: string, lexicon: Lexicon, isRead: (text: string) => boolean): string | null {
  const [name, ...others] = lexicon.piecesOf(line).filter(({ meanings }) => meanings.length === 0);
  if (!name?.isCapital || name.from === 0 || isNegation(name.word) || others.length > 0) return null;
  const { proper = [], nouns = {} } = lexicon.book;
  const kind = proper.find((one) => {
    const [[known] = []] = nouns[one] ?? [];
    return known && isRead(`${line.slice(0, name.at)}${known}${line.slice(name.end)}`);
  });
  return kind ? `${kind} "${excerpt(line.slice(name.at, name.end))}"` : null;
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

/** "Repay the customers" may, and "dig 4 holes" or "the ship is slow" would not. */
const mayAnswer = (line: string, lexicon: Lexicon): boolean =>
  lexicon.piecesOf(line).length > 2 &&
  !breaksOff(line) &&
  !/\d/.test(line) &&
  !new RegExp(`^(?!(?:I|we)\\b)${STATEMENT}`, "iu").test(line);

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
  const namesUnit = lexicon.piecesOf(line).some((piece) => has(piece, "unit"));
  if (isUnknown && namesUnit && EXCEPTING.test(line))
    return refusal(
      code,
      `"${excerpt(line)}" takes back nothing above it. Give that unit its own orders, under its own heading.`,
    );
  const name = !shouted && fix === undefined && (isUnknown || namesUnit) && unknownName(line, lexicon, isRead);
  if (name) return refusal(code, `You know of no ${name}, so none of the line was taken.`);
  const part = (isOverlong || !shouted) && !isList && unreadPart(line, lexicon, isRead);
  if (part) return refusal(code, `"${excerpt(part)}" was not understood, so none of the line was taken.`, fix);

  if (GREETING.test(line)) return refusal(code, `"${excerpt(line)}" is not an order.`);
  const questions =
    isAboutOtherThings(line, lexicon) || /\bplayer \d/i.test(line) ? [] : (lexicon.book.questions ?? []);
  const touched = shouted ? [] : questionsTouched(line, questions);
  const isSentence = isOverlong && !shouted && argument.split(" ").length > 2;
  const isUnread = isSentence || (isUnknown && fix === undefined && touched.length > 0);
  const why = isUnread ? `"${excerpt(line)}" was not understood.` : message;
  const asked =
    touched.length === 0 && isUnknown && fix === undefined && mayAnswer(line, lexicon) ? questions : touched;
  const mayBeAnswer = asked.length > 0 && (isUnknown || isSentence || code.endsWith("-argument"));
  if (!mayBeAnswer && !isSentence) return undefined;
  return refusal(code, mayBeAnswer ? `${why} ${howToAnswer(asked)}` : why, isSentence ? undefined : fix);
}
