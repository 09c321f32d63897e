import type { Dice } from "../../../../kit/dice.ts";
import { INSTITUTIONS } from "../economy/institutions.ts";
import type { Empire } from "../records.ts";
import type { Run } from "../run.ts";
import { choicesIn, type Design } from "../species/design.ts";
import type { Settlers } from "../species/habitat.ts";
import { addKnacks, type Knacks } from "../species/knacks.ts";
import { ADVANCE_NAMES, type Advance, type Field, levelsOf } from "./technology.ts";

const KNACKS: Partial<Record<Advance, Partial<Knacks>>> = {
  agronomy: { output: 10 },
  optics: { aim: 1 },
  terraforming: { hardiness: 1 },
  automation: { factoryPrice: -20 },
  "battle-dress": { prowess: 1 },
};

export const hasAdvance = (run: Run, player: number, advance: Advance): boolean =>
  run.empire(player).advances.includes(advance);

type Learning = Pick<Empire, "advances" | "institutions" | "house">;

/** Nearly every rule asks, and the answer seldom changes. */
const worked = new WeakMap<Design, Learning & { knacks: Knacks }>();

export function knacksOf({ species, advances, institutions, house }: Learning & Pick<Empire, "species">): Knacks {
  const known = worked.get(species);
  if (known?.advances === advances && known.institutions === institutions && known.house === house) return known.knacks;
  const knacks = addKnacks([
    ...choicesIn(species).map(({ knacks }) => knacks),
    ...advances.map((one) => KNACKS[one] ?? {}),
    ...(institutions ?? []).map((one) => INSTITUTIONS[one].knacks),
    house ?? {},
  ]);
  worked.set(species, { advances, institutions, house, knacks });
  return knacks;
}

export const knacksIn = (run: Run, player: number): Knacks => knacksOf(run.empire(player));

export const peopleOf = (empire: Empire): Settlers => ({ species: empire.species, knacks: knacksOf(empire) });

const BREAKTHROUGH = 9;

/** Adds points to a field. Each level that they reach may bring a breakthrough too. */
export function learn(run: Run, player: number, field: Field, points: number): void {
  const empire = run.empire(player);
  const research = { ...empire.research, [field]: empire.research[field] + points };
  run.world.put({ ...empire, research });
  for (let level = levelsOf(empire.research)[field] + 1; level <= levelsOf(research)[field]; level++) {
    const dice = run.dice(`breakthrough-${field}-${level}`, empire.key);
    const lucky = dice.succeeds("breakthrough", BREAKTHROUGH);
    run.emit(player, { type: "level-reached", field, level }, dice.take());
    if (lucky) breakThrough(run, player, dice);
  }
}

/** False if the player has every advance. */
export function breakThrough(run: Run, player: number, dice: Dice): boolean {
  const empire = run.empire(player);
  const unknown = ADVANCE_NAMES.filter((advance) => !empire.advances.includes(advance));
  if (unknown.length === 0) return false;
  const advance = dice.pick("advance", unknown);
  run.world.put({ ...empire, advances: [...empire.advances, advance] });
  run.emit(player, { type: "breakthrough", advance }, dice.take());
  return true;
}
