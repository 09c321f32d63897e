import { capital } from "../../../../kit/index.ts";
import type { Ground, Lore } from "../../rules/expedition/state.ts";
import { TRAITS } from "../../rules/expedition/world/peoples.ts";
import { COIN_VALUES } from "../../rules/expedition/world/storied.ts";
import { graded, signed } from "../../rules/words.ts";

const REGARDS: [below: number, word: string][] = [
  [-3, "Hate you"],
  [0, "Distrust you"],
  [1, "No opinion"],
  [4, "Like you"],
];

export const presentPeoples = ({ peoples }: Ground) =>
  peoples.map(({ name, alien, profile, technology, traits, regard }) => ({
    name,
    kind: `${alien ? "alien" : "human"}, ${profile}, tech\u00a0${technology ?? "unknown"}`,
    traits: capital(traits.map((trait) => TRAITS[trait]).join("; ")),
    regard: `${graded(REGARDS, regard, "Trust you")}${regard === 0 ? "" : ` (${signed(regard)})`}`,
  }));

/** A sum as the fewest coins, as in "437 sequins (4 purple, 1 emerald, 1 sard, 2 clear)". */
export function purseText(sum: number, { money, coins }: Lore): string {
  let left = sum;
  const pieces = COIN_VALUES.map((value, index) => ({ value, name: coins[index] }))
    .reverse()
    .flatMap(({ value, name }) => {
      const number = Math.floor(left / value);
      left -= number * value;
      return number > 0 ? `${number} ${name}` : [];
    });
  return `${sum} ${money}${pieces.length > 0 ? ` (${pieces.join(", ")})` : ""}`;
}
