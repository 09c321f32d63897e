import { distance } from "fastest-levenshtein";
import type { Dice } from "../../../../../kit/dice.ts";
import type { Hex } from "../../galaxy/hex.ts";
import { apartAt } from "../../galaxy/hex.ts";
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

const ALL_VERSES: readonly Riddle[] = [
  ...VERSES,
  {
    text: "I am the same for rich and poor, and shorter at noon, and keep to the floor. What am I?",
    answers: ["shadow"],
  },
  { text: "I speak when spoken to, and then I only say it once again. What am I?", answers: ["echo"] },
  {
    text: "I show you all that you show me, but left for right, and give it free. What am I?",
    answers: ["mirror", "reflection", "lookingglass"],
  },
  {
    text: "I have a bed and never sleep, a mouth and no word, shallow or deep. What am I?",
    answers: ["river", "stream"],
  },
  {
    text: "I fall all winter, light and slow, and weep myself away in the sun's first glow. What am I?",
    answers: ["snow", "snowflake"],
  },
  { text: "Feed me and I stand up tall; give me drink, and that is all. What am I?", answers: ["fire", "flame"] },
  {
    text: "I have coasts but not a wave, and towns where nobody needs a grave. What am I?",
    answers: ["map", "chart", "atlas"],
  },
  {
    text: "I have two hands and wash no face, and run all day in the one same place. What am I?",
    answers: ["clock", "watch"],
  },
  { text: "I push the ship and bend the tree, and nobody has yet seen me. What am I?", answers: ["wind", "breeze"] },
  { text: "A mountain with a fever, I: I clear my throat, and cities die. What am I?", answers: ["volcano"] },
  {
    text: "I write my name on the sky in white, and my brother shouts it after the light. What am I?",
    answers: ["lightning"],
  },
  {
    text: "I stand in the rain with my feet far apart, and no one can walk to my end or my start. What am I?",
    answers: ["rainbow"],
  },
  { text: "I grow shorter as I grow old, and spend my life on a crumb of gold. What am I?", answers: ["candle"] },
  { text: "Say my name, and I am gone. What am I?", answers: ["silence", "quiet"] },
  {
    text: "I am always coming, and never here, though never more than a night from near. What am I?",
    answers: ["tomorrow"],
  },
  { text: "I have teeth and never eat, and turn but once, where door and doorpost meet. What am I?", answers: ["key"] },
  { text: "A house with neither door nor stair; the tenant breaks it to get the air. What am I?", answers: ["egg"] },
  {
    text: "I am water that has learnt to stand, and I lose the knack in a warm hand. What am I?",
    answers: ["ice", "icicle"],
  },
  {
    text: "I am thrown away when I am needed, and taken back when the ship has proceeded. What am I?",
    answers: ["anchor"],
  },
  { text: "The more you take from me, the more there is of me than was before. What am I?", answers: ["hole", "pit"] },
  {
    text: "I point one way through thick and thin, and have never been there, for all I spin. What am I?",
    answers: ["compass", "needle"],
  },
  {
    text: "You leave more of me the more you take, in sand or snow, a walker's wake. What am I?",
    answers: ["footprints", "footprint", "footsteps", "steps", "tracks"],
  },
  {
    text: "I carry a lake and weigh like a feather, and when I let go, you call it weather. What am I?",
    answers: ["cloud"],
  },
  { text: "I was a hurt that an oyster hid, and now I am worth more than all it did. What am I?", answers: ["pearl"] },
  { text: "I have a spine and not a bone, and leaves, though I have never grown. What am I?", answers: ["book"] },
  { text: "I come by night and ask no leave, and show you things that you believe. What am I?", answers: ["dream"] },
  {
    text: "I am always hungry, and eat the light; not even a whisper gets out of my night. What am I?",
    answers: ["blackhole"],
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

function tanks(dice: Dice): Riddle {
  const [quick, times] = [dice.total("quick", 1, 6, 2), dice.total("times", 1, 3, 1)];
  const alone = [quick * (times + 1), quick * times * (times + 1)];
  return {
    text: `Two spouts feed a basin that works the latch. Alone, one fills it in ${alone[0]} hours, and the other in ${alone[1]}. How many hours do both take?`,
    answers: [`${quick * times}`],
  };
}

function herd(dice: Dice): Riddle {
  const [tripods, walkers] = [dice.total("tripods", 1, 12, 3), dice.total("walkers", 1, 12, 3)];
  return {
    text: `A frieze shows beasts of three legs and of five: ${tripods + walkers} heads, and ${3 * tripods + 5 * walkers} legs. How many have five?`,
    answers: [`${walkers}`],
  };
}

function moons(dice: Dice): Riddle {
  const [shared, [one, other] = [2, 3]] = [
    dice.total("shared", 1, 6, 1),
    dice.pick("periods", [
      [2, 3],
      [3, 4],
      [3, 5],
      [4, 5],
      [2, 7],
    ] as const),
  ];
  return {
    text: `Two brass moons stand in line over the lintel. One goes round in ${shared * one} days, and one in ${shared * other}. In how many days are both next where they are now?`,
    answers: [`${shared * one * other}`],
  };
}

function climber(dice: Dice): Riddle {
  const [slips, gains, days] = [
    dice.total("slips", 1, 4, 1),
    dice.total("gains", 1, 3, 1),
    dice.total("days", 1, 9, 4),
  ];
  return {
    text: `A stone snail climbs this door, which is ${gains * days + slips} hands high. It goes up ${gains + slips} by day, and slips ${slips} by night. On which day does it reach the top?`,
    answers: [`${days}`],
  };
}

const PUZZLES = [sequence, tanks, cipher, herd, weights, moons, climber];

/** Ruins that lie near each other never share one. */
export const riddleAt = (hex: Hex, isVault: boolean, dice: Dice): Riddle =>
  isVault ? apartAt(hex, PUZZLES)(dice) : apartAt(hex, ALL_VERSES);

/** These come from the seed, so that no answer can be carried from one game to another. */
export const aPuzzle = (dice: Dice): Riddle => dice.pick("puzzle", [sequence, cipher, weights])(dice);
export const aVerse = (dice: Dice): Riddle => dice.pick("verse", VERSES);

const UNITS =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(
    " ",
  );
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const FILLER = /^(a|an|the|and|it|is|its|it's|i|am|you|are|answer|on|name|must|be|weighs?|reads?|sun)$/;

const ORDINALS = "zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth".split(" ");

/** "The fifth day" is day five. */
const asCardinal = (word: string): string =>
  UNITS[ORDINALS.indexOf(word)] ?? word.replace(/(?<=\d)(st|nd|rd|th)$|(?<=teen)th$/, "").replace(/tieth$/, "ty");

function numberIn(words: readonly string[]): number | null {
  let [thousands, rest] = [0, 0];
  for (const word of words.map(asCardinal)) {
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
    // A number may be followed by what it counts.
    const isUnit = words.length > 1 && numberIn(words.slice(-1)) === null;
    if (/^\d+$/.test(answer))
      return (
        words.length > 0 &&
        numberIn(isUnit ? words.slice(0, -1) : words.slice(words[0] === "day" ? 1 : 0)) === Number(answer)
      );
    const right = answer.toLowerCase();
    const swapped = guess.length === right.length && [...guess].sort().join() === [...right].sort().join();
    return (
      guess === `${right}s` ||
      (guess.length >= right.length && consonants(guess) === consonants(right)) ||
      distance(guess, right) <= Number(right.length > 4) + Number(swapped) * (right.length > 4 ? 1 : 2)
    );
  });
}
