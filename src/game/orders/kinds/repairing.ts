import { jumpOf } from "../../combat/ship/condition.ts";
import { goAshore } from "../../crew/prisoners.ts";
import { hasWorkshops, hasYard } from "../../empire/ports.ts";
import { fullRefitPrice, planRefit, type Refit, refit, scrapPrice } from "../../empire/refit.ts";
import { named } from "../../events.ts";
import { loseShip } from "../../expedition/captives.ts";
import { placeName, type ShipView, systemIn } from "../../view.ts";
import { noArgument } from "../arguments.ts";
import { refuse, shipOrder } from "../declaration.ts";
import { either } from "../spelling.ts";

function workIn({ jobs, hands, missiles, sand }: Refit, ship: ShipView): string[] {
  const extent = jobs.length === ship.damage.length ? "all damage" : `${jobs.length} of ${ship.damage.length} systems`;
  return [
    jobs.length > 0 && `repair ${extent}`,
    hands.length > 0 && `sign on ${hands.length} crew`,
    missiles + sand > 0 && "rearm",
  ].filter((work) => work !== false);
}

export const REPAIR = shipOrder({
  keyword: "REPAIR",
  aliases: ["REARM"],
  syntax: "REPAIR",
  help: "At a yard (a class A or B port, or your colony), mends, rearms and signs on crew as far as you can afford. What a ship needs to travel is mended on credit. A class C port has no missiles, and replaces nothing destroyed.",
  example: "REPAIR",
  phase: "repair",
  check({ argument }, ship, forecast) {
    const { view, credits: budget } = forecast;
    const place = placeName(view, ship.hex);
    const system = systemIn(view, ship.hex);
    const isYard = hasYard(view.player, system);
    if (fullRefitPrice(ship) === 0)
      return refuse("no-damage", "The ship has no damage, and lacks no crew or ammunition.");
    if (!hasWorkshops(view.player, system)) {
      const advice = "Repairs need a class A, B or C port that you have visited, or your colony.";
      return refuse("no-yard", `You know of no yard at ${place}. ${advice}`);
    }
    if (planRefit(ship, Number.POSITIVE_INFINITY, isYard).cost === 0)
      return refuse("no-yard", `What this ship needs is beyond ${place}. Try a class A or B port, or your colony.`);
    const plan = planRefit(ship, budget, isYard);
    if (plan.cost === 0) return refuse("cannot-afford", `With ${budget} credits you can afford none of the repairs.`);
    const refusal = noArgument("REPAIR", argument);
    if (refusal) return refusal;
    forecast.credits -= plan.cost;
    forecast.refitting.add(ship.number);
    const work = either(workIn(plan, ship), "and");
    return { meaning: `At ${place}, ${work}, for ${plan.cost} credits.`, details: { budget, isYard } };
  },
  effect(run, ship, { budget, isYard }) {
    if (run.drivenOff.has(ship.key)) return { reason: "driven-off" };
    refit(run, ship, planRefit(ship, Math.min(budget, run.world.get("empire", ship.owner).credits), isYard));
    return null;
  },
});

export const SCRAP = shipOrder({
  keyword: "SCRAP",
  syntax: "SCRAP",
  help: "Breaks the ship up at the end of the turn. A yard pays up to a quarter of her price; elsewhere you get nothing. The crew wait ashore for another ship.",
  example: "SCRAP",
  phase: "disposal",
  check({ argument }, ship, { view, ships, refitting }) {
    const refusal = noArgument("SCRAP", argument);
    if (refusal) return refusal;
    if (refitting.has(ship.number))
      return refuse("being-repaired", "The ship has a REPAIR this turn. Order one or the other.");
    if (ships.size === 1 && ship.jump > 0)
      return refuse("last-ship", "You cannot scrap your last ship while she can jump.");
    ships.delete(ship.number);
    const paid = hasYard(view.player, systemIn(view, ship.hex));
    const terms = paid ? `for about ${scrapPrice(ship)} credits` : "for nothing, as there is no yard";
    return {
      meaning: `Break the ship up for good at ${placeName(view, ship.hex)}, ${terms}.${ship.party ? " Its party will be cast away, until another ship fetches it." : ""}`,
      details: paid,
    };
  },
  effect(run, ship, paid) {
    if (run.world.ownedBy("ship", ship.owner).length === 1 && jumpOf(ship) > 0) return { reason: "last-ship" };
    const credits = paid ? scrapPrice(ship) : 0;
    loseShip(run, ship);
    goAshore(run, ship.owner, ship.crew);
    run.credit(ship.owner, credits);
    run.emit(ship.owner, { type: "ship-scrapped", ship: named(ship), hex: ship.hex, credits });
    return null;
  },
});
