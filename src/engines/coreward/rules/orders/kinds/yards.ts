import { either } from "../../../../../kit/orders/spelling.ts";
import { jumpOf } from "../../combat/ship/condition.ts";
import { knownSystem } from "../../empire/chart.ts";
import { hasWorkshops, hasYard, placeName, systemIn } from "../../empire/navigation.ts";
import { fullRepairPrice, PRICES, planRepairs, type Repairs, repairShip, scrapPrice } from "../../empire/repairs.ts";
import { isLastShip } from "../../empire/ships.ts";
import { bestOf, FIELDS, refitPrice } from "../../empire/technology.ts";
import { payOff } from "../../expedition/captives.ts";
import type { ShipView } from "../../view.ts";
import { counted, given } from "../../words.ts";
import { noArgument, spend } from "../arguments.ts";
import { refuse, shipOrder } from "../declaration.ts";

function workIn({ jobs, hands, missiles, sand }: Repairs, ship: ShipView): string[] {
  const extent = jobs.length === ship.damage.length ? "all damage" : `${jobs.length} of ${ship.damage.length} systems`;
  return given([
    jobs.length > 0 && `repair ${extent}`,
    hands.length > 0 && `sign on ${hands.length} crew`,
    missiles + sand > 0 && "rearm",
  ]);
}

export const REPAIR = shipOrder({
  aliases: ["REARM"],
  syntax: "REPAIR",
  help: "At a yard (a free class A or B port, your world or an ally's), mends, rearms and signs on crew as far as you can afford. What a ship needs to travel is mended on credit. A class C port has no missiles, and replaces nothing destroyed.",
  phase: "repair",
  stands: true,
  check({ argument }, ship, forecast) {
    const { view, credits: budget } = forecast;
    const place = placeName(view, ship.hex);
    const system = systemIn(view, ship.hex);
    const isYard = hasYard(system);
    if (fullRepairPrice(ship) === 0)
      return refuse("no-damage", "The ship has no damage, and lacks no crew or ammunition.");
    if (!hasWorkshops(system)) {
      const advice = "Repairs need a class A, B or C port that you have visited, or your colony.";
      return refuse("no-yard", `You know of no yard at ${place}. ${advice}`);
    }
    if (planRepairs(ship, Number.POSITIVE_INFINITY, isYard).cost === 0)
      return refuse("no-yard", `What this ship needs is beyond ${place}. Try a class A or B port, or your colony.`);
    const plan = planRepairs(ship, budget, isYard);
    if (plan.cost === 0)
      return refuse(
        "cannot-afford",
        `With ${counted(Math.max(0, budget), "credit")} you can afford none of the repairs.`,
      );
    const refusal = noArgument("REPAIR", argument);
    if (refusal) return refusal;
    forecast.credits -= plan.cost;
    forecast.repairing.add(ship.number);
    const work = either(workIn(plan, ship), "and");
    // A view has the number of those ashore, but not their roles.
    const mayHaveHands = plan.hands.length > 0 && view.ashore + forecast.ransomed.size + forecast.redeemed.size > 0;
    const less = mayHaveHands ? `, less ${PRICES.hand} for each of your own people who signs on from ashore` : "";
    return {
      meaning: `At ${place}, ${work}, for ${counted(plan.cost, "credit")}${less}.`,
      details: { budget, isYard },
    };
  },
  effect(run, ship, { budget, isYard }) {
    if (run.drivenOff.has(ship.key)) return { reason: "driven-off" };
    if (!hasWorkshops(knownSystem(run, ship.owner, ship.hex))) return { reason: "no-yard" };
    repairShip(run, ship, planRepairs(ship, Math.min(budget, run.empire(ship.owner).credits), isYard));
    return null;
  },
});

export const REFIT = shipOrder({
  aliases: ["UPGRADE"],
  syntax: "REFIT",
  help: "At your own world, brings the ship up to your technology, for a twentieth of her price for each level.",
  phase: "repair",
  stands: true,
  check({ argument }, ship, forecast) {
    const { view } = forecast;
    const cost = refitPrice(ship, view.technology);
    const refusal = noArgument("REFIT", argument);
    if (refusal) return refusal;
    if (cost === 0) return refuse("up-to-date", "The ship has all your technology. To mend damage, order REPAIR.");
    if (systemIn(view, ship.hex).colony?.owner !== view.player)
      return refuse("no-yard", `Only your own worlds can refit a ship, and ${placeName(view, ship.hex)} is not one.`);
    const tooDear = spend(forecast, "The refit", cost);
    if (tooDear) return tooDear;
    const marks = bestOf(ship.marks, view.technology);
    const levels = FIELDS.filter((field) => marks[field] > ship.marks[field]).map(
      (field) => `${field} ${marks[field]}`,
    );
    return {
      meaning: `Refit with ${either(levels, "and")}, for ${counted(cost, "credit")}.`,
      details: { cost, marks },
    };
  },
  effect(run, ship, { cost, marks }) {
    const colony = run.colonyAt(ship.hex);
    if (run.drivenOff.has(ship.key)) return { reason: "driven-off" };
    if (colony?.owner !== ship.owner) return { reason: "no-yard" };
    run.world.put({ ...ship, marks });
    run.credit(ship.owner, -cost);
    run.emitFor(ship, { type: "ship-refitted", hex: ship.hex, cost });
    return null;
  },
});

export const SCRAP = shipOrder({
  syntax: "SCRAP",
  help: "Breaks the ship up at the end of the turn. A yard pays up to a quarter of her price; elsewhere you get nothing. The crew wait ashore for another ship.",
  phase: "disposal",
  check({ argument }, ship, { view, ships, repairing }) {
    const refusal = noArgument("SCRAP", argument);
    if (refusal) return refusal;
    if (repairing.has(ship.number))
      return refuse("being-repaired", "The ship has a REPAIR this turn. Order one or the other.");
    if (ship.jump > 0 && isLastShip(ship, ships.values()))
      return refuse("last-ship", "You cannot scrap your last ship while she can jump.");
    ships.delete(ship.number);
    const paid = hasYard(systemIn(view, ship.hex));
    const terms = paid ? `for about ${scrapPrice(ship)} credits` : "for nothing, as there is no yard";
    return {
      meaning: `Break the ship up for good at ${placeName(view, ship.hex)}, ${terms}.${ship.sleepers + ship.warriors + ship.cargo > 0 ? " All that it carries is lost: UNLOAD first." : ""}${ship.party ? " Its party will be cast away if it is still down, until another ship fetches it." : ""}`,
      details: { paid, aboard: ship.sleepers + ship.warriors },
    };
  },
  effect(run, ship, { paid, aboard }) {
    if (ship.sleepers + ship.warriors > aboard) return { reason: "people-aboard" };
    if (paid && !hasYard(knownSystem(run, ship.owner, ship.hex))) return { reason: "no-yard" };
    if (isLastShip(ship, run.world.ownedBy("ship", ship.owner)) && jumpOf(ship) > 0) return { reason: "last-ship" };
    const credits = paid ? scrapPrice(ship) : 0;
    payOff(run, ship, "ship-scrapped", credits);
    return null;
  },
});
