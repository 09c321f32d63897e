import { either } from "../spelling.ts";
import { PAUSE, stemOf, tokensOf } from "./tokens.ts";

/** A choice that a report has put to a player, which they may answer in its own words. */
export interface Question {
  title: string;
  text: string;
  choices: readonly Choice[];
}

export interface Choice {
  /** The line to send. */
  order: string;
  word: string;
  text: string;
}

/** "Notes" must not be cut down to "not". */
const rootOf = (word: string): string =>
  /^not(es?|ing)$/.test(word)
    ? "note"
    : stemOf(
        word
          .replace(/(?<!let)'s$/, "")
          .replace(/^till$/, "until")
          .replace(/lves$/, "lf"),
      );
const stems = (text: string): string[] => tokensOf(text).map(({ word }) => rootOf(word));
const setOf = (words: string): Set<string> => new Set(stems(words));

const IDLE = setOf(`the a an it its him her his them their they my our your me us we i i'll we'll i'd we'd let's lets
  will shall to of in into on at for with as up along aboard that this these those please pls just ok okay yes then and`);
/** They say that something is chosen, and not what. */
const CHOOSING = setOf(
  "take choose chose pick have want like prefer accept select go opt option choice bring carry load",
);
/** A choice that begins so is had by asking for its object. One that begins "Sell" is not. */
const GETTING = setOf("take carry keep accept bring buy hire");
const NEGATIONS = setOf("not no never nothing nobody none neither nor don't dont won't cannot can't without off");
/** They make a line a question, a condition or a remark, unless the choice has them too. */
const HEDGES = setOf(
  "? if or unless but instead rather maybe perhaps whether should could would might is are was were",
);

const telling = (words: readonly string[]): string[] => words.filter((word) => !IDLE.has(word) && word !== PAUSE);
const negationsIn = (words: readonly string[]): string => words.filter((word) => NEGATIONS.has(word)).join();
const clausesOf = (text: string): string[][] => text.split(/[,;.]| and /).map((clause) => telling(stems(clause)));
const storyOf = ({ title, text }: Question): string[] => stems(`${title} ${text}`);
const allOf = (question: Question): string[] => [
  ...storyOf(question),
  ...question.choices.flatMap(({ word, text }) => stems(`${word} ${text}`)),
];

/** What "it" can stand for in a choice: the things that the story's first sentence brings in. */
const subjectsOf = ({ text }: Question): string[] =>
  [...(text.split(". ")[0] ?? "").matchAll(/\ban? (\p{L}+)(?=[,.]|$| (?:is|has|who|that|which)\b)/giu)].map(
    ([, noun = ""]) => noun,
  );

const ERRAND = /^(?:send|pay|tell|order|ask|hire)\b.*? to (?!(?:the|an?|your|their|its) )(.+)$/i;
/** "Let it follow" asks for something, where "it follows" only remarks. */
const gistOf = (text: string): string =>
  telling(stems(text.replace(/^(?:please )?(?:let|have)(?= )/i, "allow"))).join();

/** The choice's text as far as any pause, or its opening with "it" spelt out, or the errand that it sends somebody on. */
function isRetold(line: string, { text }: Choice, question: Question): boolean {
  const openings = [...text.matchAll(/[,;.]| and /g)].map(({ index }) => text.slice(0, index));
  const [opening = text] = openings;
  const errand = negationsIn(stems(opening)) === "" ? (ERRAND.exec(opening)?.[1] ?? "") : "";
  const spelt = subjectsOf(question).map((noun) => opening.replace(/(?<=^\w+ )(it|him|her)\b/, noun));
  const gist = gistOf(line);
  return gist.includes(",") && [...openings, errand, ...spelt].some((one) => gistOf(one) === gist);
}

/** Its first word must say what the choice does, and every other must be one that the report used of it. */
function fits(words: readonly string[], choice: Choice, question: Question): boolean {
  const [key = "", own, clauses] = [stems(choice.word)[0], stems(choice.text), clausesOf(choice.text)];
  const [first, ...rest] = words;
  if (first === undefined) return false;
  if (words.join() === telling(own).join()) return true;
  const rivals = question.choices.filter((other) => other !== choice).flatMap(({ word }) => stems(word));
  const isOwn = (word: string): boolean => word === key || own.includes(word);
  const areAmong = (some: readonly string[], others: readonly string[]): boolean =>
    some.every((word) => isOwn(word) || (others.includes(word) && !HEDGES.has(word) && !rivals.includes(word)));
  const clause = clauses.find(([verb]) => verb === first);
  if (clause && negationsIn(clause) === negationsIn(words) && rest.some((word) => clause.includes(word)))
    if (areAmong(rest, [])) return true;
  if (negationsIn(words) !== "") return false;
  // "Sell it" leaves the naming of its object to the other choices.
  if (first === key)
    return areAmong(rest, /^\w+ (it|them|him|her)\b/.test(choice.text) ? allOf(question) : storyOf(question));
  if (first === "send" && !rivals.includes(first) && rest.length > 1 && rest.includes(key) && areAmong(rest, []))
    return negationsIn(own.slice(0, own.indexOf(PAUSE))) === "";
  const [[verb = "", ...objects] = []] = clauses;
  if (!CHOOSING.has(first) || rivals.includes(first)) return false;
  const named = rest.filter((word) => !CHOOSING.has(word));
  const shared = [question.title, ...question.choices.flatMap((other) => (other === choice ? [] : other.text))].flatMap(
    stems,
  );
  const isTelling = (word: string): boolean => objects.includes(word) && !shared.includes(word);
  const isGot = GETTING.has(verb) && negationsIn(objects) === "" && named.some(isTelling);
  return (named.includes(key) || isGot) && areAmong(named, storyOf(question));
}

const HEADLINE = /^(?:re |as for )?([^:,]+)[:,] (.+)$/i;

/** Less any thanks, a choice that is turned down, and words before a colon or comma that only say which question is meant. */
function answerIn(line: string, question: Question): string[] {
  const words = question.choices.map(({ word }) => word.toLowerCase());
  const whole = line
    .replace(/[ ,]+(thanks|thank you|thx)$/i, "")
    .replace(/, not (?:the )?(\w+)$/i, (all, other: string) =>
      words.includes(other.toLowerCase()) && !line.toLowerCase().startsWith(other.toLowerCase()) ? "" : all,
    )
    .replace(/^not (?:the )?(\w+), (?!.*\1)/i, (all, other: string) => (words.includes(other.toLowerCase()) ? "" : all))
    .replace(/^(?=the .* please$)/i, "choose ");
  const [, lead = "", rest] = HEADLINE.exec(whole) ?? [];
  const title = stems(question.title);
  const isHeadline = rest !== undefined && telling(stems(lead)).every((word) => title.includes(word));
  return isHeadline ? [whole, rest, rest.replace(/^(?=the )/i, "choose ")] : [whole];
}

/** The orders of all the choices that a line fits. */
export const choicesIn = (line: string, questions: readonly Question[]): string[] =>
  questions.flatMap((question) => {
    const texts = answerIn(line, question);
    const answers = texts.map((text) => telling(stems(text)));
    const fitting = question.choices.filter(
      (choice) =>
        answers.some((words) => fits(words, choice, question)) ||
        texts.some((text) => isRetold(text, choice, question)),
    );
    const byWord = fitting.filter(({ word }) => answers.some(([first]) => first === stems(word)[0]));
    return (byWord.length > 0 ? byWord : fitting).map(({ order }) => order);
  });

const WISHING =
  /\b(?:i|we)(?:'?ll| will|'d| would)? (?:choose|accept|take|pick|want|like|have|ship|carry|go with)\b|^\W*(?:take|stow|choose)\b|\banswer\b.* is\b|\bgoes to\b|\bcan have\b|^give the .* to the\b|^\w+ for (?:me|us)\b/i;
const DOUBTS = setOf("? if or unless but instead rather maybe perhaps whether should could might later next had");

/** For a line that plainly asks for something: the choices whose own word it has, or the thing that they would get. */
export function choicesWishedFor(line: string, questions: readonly Question[]): string[] {
  const words = stems(line);
  if (!WISHING.test(line) || words.some((word) => NEGATIONS.has(word) || DOUBTS.has(word))) return [];
  return questions.flatMap(({ title, choices }) =>
    choices.flatMap((choice) => {
      const [[verb = "", ...objects] = []] = clausesOf(choice.text);
      const shared = [title, ...choices.flatMap((other) => (other === choice ? [] : other.text))].flatMap(stems);
      const things = GETTING.has(verb) && negationsIn(objects) === "" ? objects : [];
      // A verb's sense depends on what follows it, which is for `fits` to weigh.
      const names = [
        ...things.filter((word) => !shared.includes(word)),
        ...(things.length > 0 ? stems(choice.word) : []),
      ];
      return names.some((name) => words.includes(name)) ? choice.order : [];
    }),
  );
}

/** Those that a line has a word in common with. */
export function questionsTouched(line: string, questions: readonly Question[]): Question[] {
  const words = telling(stems(line)).filter((word) => word.length > 2 && !HEDGES.has(word) && !NEGATIONS.has(word));
  return questions.filter((question) => allOf(question).some((word) => words.includes(word)));
}

export const isMentioned = (word: string, questions: readonly Question[]): boolean =>
  questions.some((question) => allOf(question).includes(rootOf(word)));

export const howToAnswer = (questions: readonly Question[]): string =>
  questions
    .map(({ title, choices }) => `To answer "${title}", write ${either(choices.map(({ order }) => order))}.`)
    .join(" ");
