import type { Refusal } from "../../../../../kit/orders/problems.ts";
import { barToColony, FEWEST_SETTLERS, foundColony, USUAL_SETTLERS } from "../../empire/colonies.ts";
import { placeName, systemIn } from "../../empire/navigation.ts";
import type { ShipView } from "../../view.ts";
import { aName } from "../arguments.ts";
import { isRefusal, refuse, shipOrder } from "../declaration.ts";
import type { Forecast } from "../forecast.ts";
import { failureToClaim, failureToLand, hindrance, needs, refusalToLand } from "./fitness.ts";

const BARS = {
  uninhabitable: "is too hot, too cold or too corrosive for your people, even under domes",
  crowded: "has a million people or more, and no room for you. Natives can be converted or conquered",
};

export const COLONISE = shipOrder({
  aliases: ["COLONIZE", "SETTLE"],
  syntax: 'COLONISE ["name"]',
  help: `Wakes ${USUAL_SETTLERS} sleepers to settle a world that you surveyed in an earlier turn. A colony earns credits, gives fuel and builds ships.`,
  example: 'COLONISE "First Landing"',
  phase: "colonisation",
  check({ argument }, ship, forecast) {
    const refusal =
      barToSettling(ship, forecast) ??
      needs(ship, "berth-monitors", "wake its sleepers") ??
      refusalToLand(ship, forecast.view);
    if (refusal) return refusal;
    const read = aName("COLONISE", argument || systemIn(forecast.view, ship.hex).name);
    if (isRefusal(read)) return read;
    forecast.settled.add(ship.hex);
    ship.sleepers -= Math.min(USUAL_SETTLERS, ship.sleepers);
    const meaning = `Found the colony ${read.name} on ${placeName(forecast.view, ship.hex)}.`;
    return { argument: argument && read.quoted, meaning, details: read.name };
  },
  effect(run, ship, name) {
    const failure = hindrance(run, ship, "berth-monitors") ?? failureToLand(run, ship);
    if (failure) return failure;
    if (ship.sleepers < FEWEST_SETTLERS) return { reason: "too-few-sleepers", sleepers: ship.sleepers };
    const taken = failureToClaim(run, ship);
    if (!taken) foundColony(run, ship, name);
    return taken;
  },
});

function barToSettling(ship: ShipView, { view, settled }: Forecast): Refusal | null {
  const { profile, surface, colony } = systemIn(view, ship.hex);
  const place = placeName(view, ship.hex);
  if (ship.sleepers < FEWEST_SETTLERS) {
    return refuse(
      "too-few-sleepers",
      `A colony needs ${FEWEST_SETTLERS} sleepers, and the ship has ${ship.sleepers}. LOAD SETTLERS at one of your worlds, or at a class A port.`,
    );
  }
  if (colony) return refuse("world-taken", `${place} has a colony already.`);
  if (settled.has(ship.hex)) return refuse("world-taken", `Another of your ships is colonising ${place}.`);
  if (!profile || !surface)
    return refuse("not-surveyed", `${place} must be surveyed first. SURVEY it this turn, and COLONISE in the next.`);
  const bar = barToColony({ profile, surface }, view);
  return bar && refuse(bar, `${place} ${BARS[bar]}.`);
}
