import type { Dice } from "../../../../kit/dice.ts";
import type { Run } from "../run.ts";
import { ADVANCE_NAMES } from "./discoveries.ts";
import { type Field, levelsOf } from "./technology.ts";

const BREAKTHROUGH = 9;

/** Adds points to a field. Each level that they reach may bring a breakthrough too. */
export function learn(run: Run, player: number, field: Field, points: number): void {
  const empire = run.world.get("empire", player);
  const research = { ...empire.research, [field]: empire.research[field] + points };
  run.world.put({ ...empire, research });
  for (let level = levelsOf(empire.research)[field] + 1; level <= levelsOf(research)[field]; level++) {
    const dice = run.dice(`breakthrough-${field}-${level}`, empire.key);
    const lucky = dice.succeeds("breakthrough", BREAKTHROUGH);
    run.emit(player, { type: "level-reached", field, level }, dice.take());
    if (lucky) breakThrough(run, player, dice);
  }
}

function breakThrough(run: Run, player: number, dice: Dice): void {
  const empire = run.world.get("empire", player);
  const unknown = ADVANCE_NAMES.filter((advance) => !empire.advances.includes(advance));
  if (unknown.length === 0) return;
  const advance = dice.pick("advance", unknown);
  run.world.put({ ...empire, advances: [...empire.advances, advance] });
  run.emit(player, { type: "breakthrough", advance }, dice.take());
}
