import type { Dice } from "../../../../kit/dice.ts";

const words = (list: string): string[] => list.split(" ");

const OPENINGS = words(
  "Al An Ar Bel Bra Cal Cas Cor Dar Del Dra El Er Fal Fen Gal Gor Hal Hes Il Ish Jar Kel Kor Lan Lys " +
    "Mar Mir Nar Nev Ol Or Pel Pra Quil Ras Rho Sar Sel Tal Thes Tor Ul Um Val Ves Wen Yar Zan Zel",
);
const MIDDLES = ["", "", "", "", ...words("a e i o ad am an ar en er id il in ol or ur")];
const ENDINGS = words("ba ca dis don dra gar ia ion is ka lis mar mis na nor on os ra ren ris sa ta th tis va vik");
const PEOPLE_ENDINGS = words("ai ani esh ids im oi ori uk uma yr");

export const SHIP_NAMES = (
  "Albatross,Bright Errand,Curlew,Dead Reckoning,Evening Star,Fair Prospect,Far Lantern,Godwit,Halcyon," +
  "High Latitude,Kittiwake,Late Harvest,Lodestone,Long Patience,Meridian,Morning Tide,Night Heron,Open Question," +
  "Peregrine,Petrel,Quiet Resolve,Redshank,Second Wind,Shearwater,Slow Thunder,Steady Hand,Tern,Third Attempt," +
  "Trade Wind,True Bearing,Wayfarer,Whimbrel"
).split(",");

const SHIP_EPITHETS = words(
  "Amber Autumn Black Bold Brass Cold Copper Crimson Distant Early Errant Golden Grey Hidden Honest Iron " +
    "Last Little Lucky Merry Northern Old Pale Proud Restless Silent Silver Stray Swift Wary Wild Winter",
);
const SHIP_NOUNS = words(
  "Anchor Arrow Badger Bargain Candle Comet Compass Ember Falcon Fortune Fox Gannet Hare Herald Kestrel Lark " +
    "Magpie Marten Otter Pilgrim Plover Promise Raven Rumour Sextant Spur Swallow Thistle Venture Vigil Wager Wren",
);

/** Each of any 33 players in a row has names of their own, so that ships which meet are not called alike. */
function shipNamesOf(owner: number): string[] {
  const shift = owner % (SHIP_NOUNS.length + 1);
  if (shift === 1) return SHIP_NAMES;
  return SHIP_EPITHETS.map((epithet, at) => `${epithet} ${SHIP_NOUNS[(at + (shift || 1)) % SHIP_NOUNS.length]}`);
}

const GIVEN_NAMES = words(
  "Ada Anil Bea Bram Cato Cleo Dara Dov Edda Emil Faye Gus Hana Idris Ines Joss Juno Kit Lena Lio " +
    "Mads Mina Nell Noor Odo Orla Pia Quin Rafe Rhea Sami Suki Teo Tova Una Vik Wren Xan Yara Zed",
);

/** As many letters as fit across a hex of the map. */
const LONGEST_STAR_NAME = 8;

function joined(opening = "", middle = "", ending = ""): string {
  const full = opening + middle + ending;
  return full.length > LONGEST_STAR_NAME || /[aeiou]{2}/.test(full) ? opening + ending : full;
}

export const starName = (dice: Dice): string =>
  joined(...[OPENINGS, MIDDLES, ENDINGS].map((part) => dice.pick("name", part)));

export function everyStarName(): string[] {
  const names = new Set<string>();
  for (const opening of OPENINGS)
    for (const middle of new Set(MIDDLES)) for (const ending of ENDINGS) names.add(joined(opening, middle, ending));
  return [...names];
}

export const peopleName = (dice: Dice): string => dice.pick("name", OPENINGS) + dice.pick("name", PEOPLE_ENDINGS);

export const personName = (dice: Dice): string =>
  `${dice.pick("name", GIVEN_NAMES)} ${dice.pick("name", OPENINGS)}${dice.pick("name", ENDINGS)}`;

/** A name that none of the owner's other ships has. When all are taken, they come round again with a number. */
export function shipName(dice: Dice, owner: number, taken: readonly string[]): string {
  for (let round = 1; ; round++) {
    const free = shipNamesOf(owner)
      .map((name) => (round > 1 ? `${name} ${round}` : name))
      .filter((name) => !taken.includes(name));
    if (free.length > 0) return dice.pick("name", free);
  }
}

/** The name, with a number after it if one of these has it. */
export function unlike(name: string, others: readonly { name: string }[]): string {
  for (let number = 1; ; number++) {
    const free = number === 1 ? name : `${name} ${["II", "III", "IV"][number - 2] ?? number}`;
    if (others.every((other) => other.name !== free)) return free;
  }
}
