import { PASSWORD_MASK, wholeNumber } from "../../../../kit/orders/line.ts";
import type { Refusal } from "../../../../kit/orders/problems.ts";
import { either, excerpt, likeliest } from "../../../../kit/orders/spelling.ts";
import { fold } from "../../../../kit/orders/typography.ts";
import type { KnownSystem } from "../empire/knowledge.ts";
import { findSystem } from "../empire/navigation.ts";
import { type Contact, WARDENS } from "../records.ts";
import type { View } from "../view.ts";
import { counted, given } from "../words.ts";
import { refuse } from "./declaration.ts";

export const LONGEST_NAME = 40;
const TITLES = /^(the|and|captain|player|lord|lady|sir|admiral|empire|wardens)$/i;

export function noArgument(keyword: string, argument: string): Refusal | null {
  if (argument === "") return null;
  return refuse(
    "unexpected-words",
    `${keyword} takes nothing after it, but "${excerpt(argument)}" follows. Write one order a line.`,
    `${keyword}\n${argument.replace(/^and /i, "")}`,
  );
}

/** One of a few words. `before` is the line up to that word. */
export function oneOf<Choice extends string>(
  before: string,
  word: string,
  choices: readonly Choice[],
): { choice: Choice } | Refusal {
  const squeezed = (text: string): string => fold(text).replaceAll("-", "");
  const written = squeezed(word.replace(/^(an?|the) /i, ""));
  const choice =
    choices.find((candidate) => candidate === written) ?? choices.find((candidate) => squeezed(candidate) === written);
  if (choice) return { choice };
  const all = either(choices.map((candidate) => candidate.toUpperCase()));
  if (word === "") return refuse("missing-argument", `${before} needs one of ${all}.`);
  const guess = (
    likeliest(word, choices) ??
    choices.find((candidate) => word.length > 4 && candidate.startsWith(word.toLowerCase().slice(0, 5)))
  )?.toUpperCase();
  const advice = guess ? `did you mean ${guess}?` : `choose ${all}.`;
  return refuse("bad-argument", `${before} ${excerpt(word)}: ${advice}`, guess && `${before} ${guess}`);
}

/** As in "max factories". */
export function withoutMax(argument: string): { argument: string; isMax: boolean } {
  const rest = argument.replace(/^max(imum)? | max(imum)?$/i, "");
  return { argument: rest, isMax: rest !== argument };
}

/** "3 scouts", "3x scout", "scout 3" or "scout". */
export function countAndWord(argument: string): { count: number | null; word: string } {
  const [, before, word = "", after] =
    /^(?:(\d{1,6}) ?(?:[x×] )?)?(.*?)(?: [x×]?(\d{1,6}))?$/is.exec(argument.slice(0, 200)) ?? [];
  if (before && after) return { count: Number(before), word: `${word} ${after}` };
  return { count: (before ?? after) === undefined ? null : Number(before ?? after), word };
}

export function aName(keyword: string, argument: string): { name: string; quoted: string } | Refusal {
  // A double quotation mark inside would end the name when the order is read again.
  const name = argument.replaceAll('"', "'");
  const length = [...name].length;
  if (length === 0) return refuse("missing-argument", `${keyword} needs a name, as in ${keyword} "Far Lantern".`);
  if (name.includes(PASSWORD_MASK))
    return refuse("password-in-name", "That name holds your password, and other players would see it.");
  if (length > LONGEST_NAME) {
    return refuse("name-too-long", `That name has ${length} characters; the most is ${LONGEST_NAME}.`);
  }
  return { name, quoted: `"${name}"` };
}

/** Each word of a name that could stand for it, as "Edda" does for "Edda Voss". */
export const shortNamesOf = (name: string): string[] =>
  name.includes(" ") ? name.split(" ").filter((word) => /^\p{Lu}\p{L}{2,}$/u.test(word) && !TITLES.test(word)) : [];

/** The answer is the same for a player who is unmet and for one who does not exist. */
export function aContact(keyword: string, written: string, { contacts, player: self }: View): Contact | Refusal {
  const word = written.replace(/^((to|for|player) )+|:$/gi, "");
  const called = (namesOf: (name: string) => string[]): Contact[] =>
    wholeNumber(word) === null ? contacts.filter(({ name }) => namesOf(name).map(fold).includes(fold(word))) : [];
  const whole = called((name) => [name]);
  const namesakes = whole.length > 0 ? whole : called(shortNamesOf);
  const contact = namesakes.length === 1 ? namesakes[0] : contacts.find(({ player }) => player === wholeNumber(word));
  if (contact?.player === WARDENS) return refuse("not-listening", "The Wardens deal with nobody.");
  if (contact?.out) return refuse("player-out", `${contact.name} is out of the game.`);
  if (contact) return contact;
  if (wholeNumber(word) === self)
    return refuse("not-met", `Player ${self} is you. ${keyword} needs another player's number.`);
  const met = contacts.filter(({ player }) => player !== WARDENS).map(({ player, name }) => `${player} (${name})`);
  const known = met.length > 0 ? `You have met ${either(met, "and")}.` : "You have met nobody yet.";
  if (wholeNumber(word) === null) return refuse("missing-argument", `${keyword} needs a player's number. ${known}`);
  return refuse("not-met", `You have not met a player ${word}. ${known}`);
}

export function cannotAfford(what: string, price: number, credits: number): Refusal | null {
  if (price === 0 || price <= credits) return null;
  return refuse("cannot-afford", `${what} costs ${counted(price, "credit")}, and you have ${credits} left to spend.`);
}

/** Sets the price aside, if there are the credits for it. */
export function spend(forecast: { credits: number }, what: string, price: number): Refusal | null {
  const refusal = cannotAfford(what, price, forecast.credits);
  if (!refusal) forecast.credits -= price;
  return refusal;
}

/** A charted star, by its hex or name. Of namesakes, one that `isNear` is meant. */
export function findStar(
  keyword: string,
  written: string,
  view: View,
  advice = (): string => "",
  isNear: (system: KnownSystem) => boolean = () => true,
): KnownSystem | Refusal {
  // Reports write a place as "Kelmar (503498)", and players copy that.
  const hex = /(?<!\d)(\d{3})[ ,.\p{Pd}]?(\d{3})(?!\d)/u.exec(written);
  const number = hex && `${hex[1]}${hex[2]}`;
  const label = number === written ? "" : fold(hex ? written.replace(hex[0], "").replace(/[()]/g, "") : written);
  const numbered = number ? given([findSystem(view, number)]) : view.systems.all();
  const called = numbered.filter((system) => (label === "" ? hex : system.name.toLowerCase() === label));
  // Reports call a colony by its own name, far more often than by its star's.
  const matches = called.length > 0 ? called : numbered.filter(({ colony }) => fold(colony?.name ?? " ") === label);
  const near = matches.filter(isNear);
  if (near.length > 1) {
    const hexes = either(near.map((system) => system.hex));
    return refuse("ambiguous-star", `More than one star is called ${written}. Give its hex: ${hexes}.`);
  }
  const star = near[0] ?? matches[0];
  if (star) return star;

  const names = hex ? [] : view.systems.all().map(({ name }) => name);
  const guess = likeliest(written, names);
  return refuse(
    "unknown-star",
    `Your chart has no star "${excerpt(written)}". ${guess ? `Did you mean ${guess}?` : advice()}`.trim(),
    guess ? `${keyword} ${guess}` : undefined,
  );
}
