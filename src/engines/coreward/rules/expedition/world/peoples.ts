import type { Dice } from "../../../../../kit/dice.ts";
import { clamp } from "../../../../../kit/table.ts";
import { peopleName } from "../../galaxy/names.ts";
import type { ArmName, Armour } from "../../melee/fight.ts";
import { extended } from "../../words.ts";
import type { Zone } from "./tables.ts";
import { VANCE } from "./vance.ts";

/** The part that a people plays in the printed tables. Every living world casts its own peoples in them. */
export type Part = keyof typeof VANCE.peoples;

/** In the words that players read. */
export const TRAITS = {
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
export type Trait = keyof typeof TRAITS;

export interface People {
  part: Part;
  name: string;
  alien: boolean;
  profile: string;
  /** Null where nobody knows. */
  technology: number | null;
  combat: number;
  recon: number;
  arm: ArmName;
  armour: Armour;
  traits: Trait[];
  servants: { name: string; profile: string } | null;
}

type Model = Omit<People, "part" | "name" | "servants"> & { servants?: string };

type Figures = [profile: string, technology: number | null, combat: number, recon: number, arm: ArmName, Armour];

function alien([profile, technology, combat, recon, arm, armour]: Figures, traits: Trait[], servants?: string): Model {
  return { alien: true, profile, technology, combat, recon, arm, armour, traits, servants };
}

const human = (technology: number, arm: ArmName, trait: Trait): Model => ({
  ...alien(["777777", technology, 0, 0, arm, "none"], [trait]),
  alien: false,
});

const MODELS: Record<Part, Model> = {
  delvers: alien(["A78688", null, 0, 2, "club", "mesh"], ["unfalling", "collectors"], "687744"),
  hermits: alien(["EBC542", 0, 2, 2, "rock", "mesh"], ["unfalling", "elusive", "mad", "no-common-tongue"]),
  pranksters: alien(["585778", 8, 0, 0, "blade", "none"], ["perfumers", "pranksters"], "758633"),
  trackers: alien(["758778", 10, 1, 0, "laser", "jack"], ["trackers", "cheats"], "768743"),
  riders: alien(
    ["C7A522", 1, 1, 1, "broadsword", "jack"],
    ["mounted", "telepathic", "fearless", "sluggish-at-night", "no-common-tongue"],
  ),
  hunters: alien(["787769", 11, 1, 2, "laser", "cloth"], ["man-hunters", "man-eaters"], "777767"),
  swimmers: alien(
    ["967778", 12, 0, 0, "laser", "none"],
    ["amphibious", "speak-through-servants", "mine-owners"],
    "777777",
  ),
  marsh: human(0, "club", "ambushers"),
  nomads: human(1, "catapult", "bandits"),
  highlanders: human(1, "blade", "feuding"),
  seers: human(1, "club", "psychic"),
  traders: human(3, "catapult", "tolerant"),
  zealots: human(3, "dart", "taboos"),
  tinkers: human(4, "catapult", "technicians"),
  sharpers: human(4, "blade", "cheats"),
  pickpockets: human(5, "blade", "deft"),
  courtiers: human(6, "blade", "touchy"),
};

export const PARTS = Object.keys(MODELS) as Part[];

export const HUMANS_IN: Record<Zone, Part[]> = {
  heartland: ["traders", "highlanders", "seers"],
  "hunting-grounds": ["zealots", "sharpers", "traders"],
  "drowned-lands": ["tinkers", "traders"],
  "far-side": ["pickpockets", "courtiers", "highlanders"],
};

export const ALIENS_IN: Record<Zone, Part[]> = {
  heartland: ["pranksters", "trackers", "delvers"],
  "hunting-grounds": ["hunters", "hunters", "delvers"],
  "drowned-lands": ["swimmers", "swimmers", "delvers"],
  "far-side": ["trackers", "hunters", "delvers"],
};

/** The parts that the rows of the printed tables stand for. */
export const PART_OF_ROW: Record<string, Part> = {
  "blue-chasch": "trackers",
  "old-chasch": "pranksters",
  dirdir: "hunters",
  wankh: "swimmers",
  pnume: "delvers",
};

/** What a generated people may have besides the traits of its part. */
const QUIRKS: readonly Trait[] = [
  "tolerant",
  "touchy",
  "cheats",
  "taboos",
  "psychic",
  "technicians",
  "perfumers",
  "deft",
];

const varied = (profile: string, dice: Dice): string =>
  [...profile]
    .map((digit) => clamp(Number.parseInt(digit, 16) + dice.total("profile", 1, 5, -3), 1, 15).toString(16))
    .join("")
    .toUpperCase();

/** A world's peoples: as printed on the one world that the tables were made for, and elsewhere varied. */
export function rollPeoples(
  dice: Dice,
  { printed, borrowedNames, technology }: { printed: boolean; borrowedNames: boolean; technology: number },
): Record<Part, People> {
  const taken = new Set<string>();
  const freshName = (): string => {
    const name = peopleName(dice);
    if (taken.has(name)) return freshName();
    taken.add(name);
    return name;
  };
  const servantNames: Partial<Record<Part, string>> = borrowedNames ? VANCE.servants : {};
  const peoples = PARTS.map((part): [Part, People] => {
    const { servants, ...model } = MODELS[part];
    const name = borrowedNames ? VANCE.peoples[part] : freshName();
    const retinue = servants ? { name: servantNames[part] ?? `servants of the ${name}`, profile: servants } : null;
    const people = extended(model, { part, name, servants: retinue });
    if (printed) return [part, people];
    const quirk = dice.total("quirk", 1) >= 5 && !model.traits.includes("mad") ? [dice.pick("quirk", QUIRKS)] : [];
    const traits = [...new Set([...model.traits, ...quirk])];
    const tools = model.alien
      ? model.technology
      : Math.min(technology, (model.technology ?? 0) + Math.max(0, technology - 6));
    return [part, { ...people, profile: varied(model.profile, dice), traits, technology: tools }];
  });
  return Object.fromEntries(peoples) as Record<Part, People>;
}
