import { byUrgency } from "../../combat/damage.ts";
import type { Damage, System } from "../../combat/systems.ts";
import { hasYard, repairPrice } from "../../empire/ships.ts";
import { named } from "../../events.ts";
import { placeName, systemIn } from "../../view.ts";
import { noArgument } from "../arguments.ts";
import { refuse, shipOrder } from "../declaration.ts";

/** A yard mends these on credit, so that no player is stuck in port for want of money. */
const VITAL: readonly System[] = ["life-support", "helm", "sensors", "power-plant", "j-drive"];

function affordable(damage: Damage[], credits: number): { jobs: Damage[]; cost: number } {
  const isVital = ({ system }: Damage): boolean => VITAL.includes(system);
  const jobs: Damage[] = [];
  let cost = 0;
  for (const job of [...damage.filter(isVital), ...damage.filter((job) => !isVital(job)).sort(byUrgency)]) {
    if (!isVital(job) && cost + repairPrice(job) > credits) continue;
    jobs.push(job);
    cost += repairPrice(job);
  }
  return { jobs, cost };
}

export const REPAIR = shipOrder({
  keyword: "REPAIR",
  syntax: "REPAIR",
  help: "At a yard (a class A or B port, or your colony), mends what you can afford. Air, helm, sensors, power and jump drive are mended on credit.",
  example: "REPAIR",
  phase: "repair",
  check({ argument }, ship, forecast) {
    const { view } = forecast;
    const place = placeName(view, ship.hex);
    if (ship.damage.length === 0) return refuse("no-damage", "The ship has no damage to repair.");
    if (!hasYard(view.player, systemIn(view, ship.hex))) {
      return refuse(
        "no-yard",
        `You know of no yard at ${place}. Repairs need a class A or B port that you have visited, or your colony.`,
      );
    }
    const { jobs, cost } = affordable(ship.damage, forecast.credits);
    if (jobs.length === 0)
      return refuse("cannot-afford", `With ${forecast.credits} credits you can afford none of the repairs.`);
    const refusal = noArgument("REPAIR", argument);
    if (refusal) return refusal;
    const budget = forecast.credits;
    forecast.credits -= cost;
    const extent =
      jobs.length === ship.damage.length ? "all damage" : `${jobs.length} of ${ship.damage.length} systems`;
    return { meaning: `Repair ${extent} at ${place}, for ${cost} credits.`, details: budget };
  },
  effect(run, ship, budget) {
    if (run.drivenOff.has(ship.key)) return { reason: "driven-off" };
    const { jobs, cost } = affordable(ship.damage, Math.min(budget, run.world.get("empire", ship.owner).credits));
    const damage = ship.damage.filter((job) => !jobs.includes(job));
    run.world.put({ ...ship, damage });
    run.credit(ship.owner, -cost);
    const systems = jobs.map(({ system }) => system);
    run.emit(ship.owner, {
      type: "ship-repaired",
      ship: named(ship),
      hex: ship.hex,
      systems,
      cost,
      left: damage.length,
    });
    return null;
  },
});
