import type { Empire } from "../records.ts";
import type { Run } from "../run.ts";
import { choicesIn, type Design } from "../species/design.ts";
import type { Settlers } from "../species/habitat.ts";
import { addKnacks, type Knacks } from "../species/knacks.ts";
import type { Advance } from "./discoveries.ts";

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
