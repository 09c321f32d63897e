import { distance } from "fastest-levenshtein";
import type { Dice } from "../../../../../kit/dice.ts";
import { starName } from "../../galaxy/names.ts";

export interface Riddle {
  text: string;
  answers: string[];
}

const VERSES: readonly Riddle[] = [
  { text: "I fall for ever and never land. Ships rest in me without a stand. What am I?", answers: ["orbit"] },
  { text: "I grow a tail when I come home, and lose it when I leave to roam. What am I?", answers: ["comet"] },
  { text: "A small hand hides a great fire, and noon puts on the night's attire. What am I?", answers: ["eclipse"] },
  {
    text: "I eat the sword and spare the stone, and leave a red crumb where it shone. What am I?",
    answers: ["rust", "corrosion"],
  },
  { text: "The moon's dog, twice a day I lick the shore and slink away. What am I?", answers: ["tide", "tides"] },
  { text: "I died before the hills were grown, and sat for my portrait in the stone. What am I?", answers: ["fossil"] },
  {
    text: "I ring the world and have no width. Fly at me, and I leave forthwith. What am I?",
    answers: ["horizon", "skyline"],
  },
  {
    text: "I am the bowl a guest once made, who came in haste, and broke, and stayed. What am I?",
    answers: ["crater"],
  },
  {
    text: "I have no rope, yet tow the moon. Let go your cup: you'll meet me soon. What am I?",
    answers: ["gravity", "gravitation"],
  },
  {
    text: "I am a forest in a locked box, and rain is the key that turns my locks. What am I?",
    answers: ["seed", "acorn", "nut"],
  },
];

/** Each number is the last one times a factor, plus a constant. */
function sequence(dice: Dice): Riddle {
  const [factor, plus] = [dice.total("factor", 1, 2, 1), dice.total("plus", 1, 9)];
  const terms = [dice.total("first", 1, 12)];
  for (let term = 0; term < 5; term++) terms.push((terms.at(-1) ?? 0) * factor + plus);
  return {
    text: `Six dials stand in a row. Five read ${terms.slice(0, 5).join(", ")}. What must the last read?`,
    answers: [`${terms[5]}`],
  };
}

function cipher(dice: Dice): Riddle {
  const [name, shift] = [starName(dice).toUpperCase(), dice.total("shift", 1, 7)];
  const shifted = (word: string): string =>
    word.replace(/./g, (letter) => String.fromCharCode(65 + ((letter.charCodeAt(0) - 65 + shift) % 26)));
  return {
    text: `Over this door, DOOR is carved as ${shifted("DOOR")}. Below stands its keeper's name, as ${shifted(name)}. What is the name?`,
    answers: [name],
  };
}

function weights(dice: Dice): Riddle {
  const [sun, moon, star] = [dice.total("sun", 1, 20, 20), dice.total("moon", 1, 12, 8), dice.total("star", 1, 7)];
  const pairs = `Sun and moon weigh ${sun + moon}, moon and star ${moon + star}, star and sun ${star + sun}.`;
  return { text: `A balance hangs on the door. ${pairs} What does the sun weigh?`, answers: [`${sun}`] };
}

/** These come from the seed, so that no answer can be carried from one game to another. */
export const aPuzzle = (dice: Dice): Riddle => dice.pick("puzzle", [sequence, cipher, weights])(dice);
export const aVerse = (dice: Dice): Riddle => dice.pick("verse", VERSES);

const UNITS =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(
    " ",
  );
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const FILLER = /^(a|an|the|and|it|is|its|it's|i|am|you|are|answer|name|must|be|weighs?|reads?|sun)$/;

function numberIn(words: readonly string[]): number | null {
  let [thousands, rest] = [0, 0];
  for (const word of words) {
    if (word === "thousand") [thousands, rest] = [1000 * (rest || 1), 0];
    else if (word === "hundred") rest = 100 * (rest || 1);
    else if (/^\d+$/.test(word) && words.length === 1) rest = Number(word);
    else if (UNITS.includes(word)) rest += UNITS.indexOf(word);
    else if (TENS.includes(word)) rest += 20 + 10 * TENS.indexOf(word);
    else return null;
  }
  return thousands + rest;
}

/** What is left of a word that is spelt by ear. */
const consonants = (word: string): string =>
  word.charAt(0) +
  word
    .slice(1)
    .replace(/[aeiouy]/g, "")
    .replace(/(.)\1/g, "$1");

/** Case, accents, articles, a plural or a slip of the pen do not matter, and a number may be in words. A list of guesses is no answer. */
export function isAnswerTo({ answers }: Riddle, written: string): boolean {
  const plain = written
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace(/(?<=\d)[, ](?=\d{3}\b)/g, "");
  const words = plain.split(/[^\p{L}\p{N}']+/u).filter((word) => word !== "" && !FILLER.test(word));
  const guess = words.join("");
  return answers.some((answer) => {
    if (/^\d+$/.test(answer)) return words.length > 0 && numberIn(words) === Number(answer);
    const right = answer.toLowerCase();
    const swapped = guess.length === right.length && [...guess].sort().join() === [...right].sort().join();
    return (
      guess === `${right}s` ||
      (guess.length >= right.length && consonants(guess) === consonants(right)) ||
      distance(guess, right) <= Number(right.length > 4) + Number(swapped) * (right.length > 4 ? 1 : 2)
    );
  });
}
