import { capital } from "../../../../kit/index.ts";
import type { Ground, Lore } from "../../rules/expedition/state.ts";
import type { Trait } from "../../rules/expedition/world/peoples.ts";
import { COIN_VALUES } from "../../rules/expedition/world/storied.ts";

const TRAITS: Record<Trait, string> = {
  unfalling: "fight until killed",
  collectors: "live underground and collect captives",
  elusive: "are hard to shoot",
  mad: "are solitary and mad",
  perfumers: "pay double for scents",
  pranksters: "play pranks",
  trackers: "follow any trail that does not cross water",
  cheats: "cheat at trade",
  mounted: "ride, and pursue",
  telepathic: "share their thoughts",
  fearless: "hardly ever retreat",
  "sluggish-at-night": "are sluggish at night",
  "no-common-tongue": "share no language with others",
  "man-hunters": "hunt people",
  "man-eaters": "keep captives for food",
  amphibious: "are amphibious",
  "speak-through-servants": "speak only through servants",
  "mine-owners": "send captives to the mines",
  ambushers: "attack from ambush",
  bandits: "rob those whom they dislike",
  feuding: "have a feud with one of the city peoples, and with its friends",
  psychic: "are said to be psychic",
  tolerant: "are tolerant traders",
  taboos: "keep rigid taboos",
  technicians: "tune a friend's weapons, for +1 to hit",
  deft: "are deft thieves",
  touchy: "are easily offended",
};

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
    regard: `${REGARDS.find(([below]) => regard < below)?.[1] ?? "Trust you"}${regard === 0 ? "" : ` (${regard > 0 ? "+" : "−"}${Math.abs(regard)})`}`,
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
