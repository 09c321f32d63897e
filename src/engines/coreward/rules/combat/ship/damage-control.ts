import type { Dice } from "../../../../../kit/dice.ts";
import { broken, fitHands, type Hull } from "./condition.ts";
import type { Damage, System } from "./systems.ts";

/** What a player may tell damage control to see to first, in the order that it takes them unasked. */
export const JOBS = ["sensors", "helm", "weapons", "air", "radio"] as const;
export type Mending = (typeof JOBS)[number];

const SYSTEMS_OF: Record<Mending, readonly System[]> = {
  sensors: ["sensors"],
  helm: ["helm", "m-drive-controls", "j-drive-controls", "gravitics"],
  weapons: ["turret-drive", "bay", "turret", "hoist-servos", "launch-tube"],
  air: ["life-support"],
  radio: ["communications"],
};

const ELECTRONIC: readonly System[] = ["sensors", "communications", "helm", "m-drive-controls", "j-drive-controls"];

const JOB_OF = new Map(JOBS.flatMap((job) => SYSTEMS_OF[job].map((system) => [system, job] as const)));
const USUAL_ORDER = [...JOB_OF.keys()];

/** Lowest for the given jobs, then the other jobs, then the rest. */
function rankOf({ system }: Damage, first: readonly Mending[]): number {
  const job = JOB_OF.get(system);
  if (!job) return USUAL_ORDER.length;
  return (
    USUAL_ORDER.indexOf(system) - (first.includes(job) ? (first.length - first.indexOf(job)) * USUAL_ORDER.length : 0)
  );
}

export const byUrgency = (a: Damage, b: Damage): number => rankOf(a, []) - rankOf(b, []);

export interface Attempt {
  system: System;
  unit: number;
  repaired: boolean;
}

/** One throw at the most urgent disabled system of a working copy. Null when there is no such job, or nobody to do it. */
export function damageControl(ship: Hull, first: readonly Mending[], dice: Dice, oddJobs = dice): Attempt | null {
  let job: Damage | undefined;
  for (const damage of ship.damage)
    if (damage.state === "disabled" && (!job || rankOf(damage, first) < rankOf(job, first))) job = damage;
  if (!job || fitHands(ship) === 0) return null;

  const { system, unit } = job;
  const shopsLost = broken(ship, ELECTRONIC.includes(system) ? "electronics-shop" : "machine-shop");
  const repaired = (JOB_OF.has(system) ? dice : oddJobs).succeeds(
    "damage-control",
    9,
    (fitHands(ship, "engineer") > 0 ? 0 : -2) - shopsLost,
  );
  if (repaired) {
    const worn: Damage[] = job.hits > 0 ? [{ ...job, state: "damaged" }] : [];
    ship.damage.splice(ship.damage.indexOf(job), 1, ...worn);
  }
  return { system, unit, repaired };
}
