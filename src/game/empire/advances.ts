import type { Empire } from "../records.ts";
import type { Run } from "../run.ts";
import { choicesIn, type Design } from "../species/design.ts";
import type { Settlers } from "../species/habitat.ts";
import { addKnacks, type Knacks } from "../species/knacks.ts";

/** What an empire can find, or break through to, once. */
export const ADVANCES = {
  agronomy: "your worlds earn a tenth more",
  optics: "your ships' lasers are at +1 to hit",
  medicine: "your wounded heal as if in a sick bay, wherever they are",
  "shield-belts": "your landing parties are at −1 to be hit",
  "speaking-stone": "peoples react to your parties at +1",
  "dowsing-rod": "your parties prospect at +2",
  terraforming: "your new colonies have a step more hardiness",
  automation: "your factories cost a fifth less",
  "battle-dress": "your warriors have +1 prowess",
};
export type Advance = keyof typeof ADVANCES;
export const ADVANCE_NAMES = Object.keys(ADVANCES) as Advance[];

const KNACKS: Partial<Record<Advance, Partial<Knacks>>> = {
  agronomy: { output: 10 },
  optics: { aim: 1 },
  terraforming: { hardiness: 1 },
  automation: { factoryPrice: -20 },
  "battle-dress": { prowess: 1 },
};

export const hasAdvance = (run: Run, player: number, advance: Advance): boolean =>
  run.world.get("empire", player).advances.includes(advance);

/** Nearly every rule asks, and the answer seldom changes. */
const worked = new WeakMap<Design, { advances: Advance[]; knacks: Knacks }>();

export function knacksOf({ species, advances }: Pick<Empire, "species" | "advances">): Knacks {
  const known = worked.get(species);
  if (known?.advances === advances) return known.knacks;
  const knacks = addKnacks([
    ...choicesIn(species).map(({ knacks }) => knacks),
    ...advances.map((one) => KNACKS[one] ?? {}),
  ]);
  worked.set(species, { advances, knacks });
  return knacks;
}

export const knacksIn = (run: Run, player: number): Knacks => knacksOf(run.world.get("empire", player));

export const peopleOf = (empire: Empire): Settlers => ({ species: empire.species, knacks: knacksOf(empire) });
