import { ANIMAL_TYPES, NIGHT_STALKER } from "./world/animals.ts";
import { VANCE } from "./world/vance.ts";

export const AIMS = ["explore", "prospect", "hunt", "trade", "contact", "rescue", "ruins"] as const;
export type Aim = (typeof AIMS)[number];

export const TRAVELS = ["auto", "foot", "ride", "caravan", "raft"] as const;
export const GEARS = ["standard", "heavy", "local"] as const;
export const ABORTS = ["hurt", "fallen", "half", "never"] as const;

export const RESPONSES = ["fight", "flee", "talk", "trade", "hide"] as const;
export type Response = (typeof RESPONSES)[number];

/** The kinds of people that a party can have orders for, each with what it does without any. */
export const FOLK = {
  towns: "talk",
  nomads: "talk",
  prospectors: "talk",
  police: "talk",
  fliers: "hide",
  aliens: "hide",
  servants: "hide",
  hunters: "hide",
  hordes: "hide",
  hermits: "hide",
  swimmers: "hide",
  marshmen: "flee",
  pirates: "flee",
  slavers: "flee",
  thieves: "flee",
} satisfies Record<string, Response>;
/** Curators keep the storied world's museum, and count as guardians. */
export type Folk = keyof typeof FOLK | "curators";

/** An animal's type as orders name it. */
export const kindOf = (animal: string): string =>
  (animal === VANCE.nightBeast ? NIGHT_STALKER : animal).replace(" ", "-");

export const BEAST_KINDS = ["animals", "guardians", ...ANIMAL_TYPES.map(kindOf)];
export const ENCOUNTER_KINDS = ["all", "people", ...Object.keys(FOLK), ...BEAST_KINDS];

/** A ship's standing orders for its landing party. */
export interface Plan {
  /** By name, the leader first. With none, the crew chooses. */
  party: string[];
  aim: Aim;
  travel: (typeof TRAVELS)[number];
  gear: (typeof GEARS)[number];
  /** Turns. */
  stay: number;
  abort: (typeof ABORTS)[number];
  /** By kind, or by a people's name in lower case. */
  encounters: Record<string, Response>;
}

export const DEFAULT_PLAN: Plan = {
  party: [],
  aim: "explore",
  travel: "auto",
  gear: "standard",
  stay: 1,
  abort: "fallen",
  encounters: {},
};

/** The order for the narrowest of these kinds that has one. */
export const responseTo = ({ encounters }: Plan, kinds: readonly string[], otherwise: Response): Response =>
  [...kinds, "all"].map((kind) => (Object.hasOwn(encounters, kind) ? encounters[kind] : undefined)).find(Boolean) ??
  otherwise;
