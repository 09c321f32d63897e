import { CLASS_NAMES, SHIP_CLASSES } from "../../empire/classes.ts";
import { barToColony, FEWEST_SETTLERS, foundColony, USUAL_SETTLERS } from "../../empire/colonies.ts";
import { launchShip } from "../../empire/ships.ts";
import { named } from "../../events.ts";
import { placeName, type ShipView, systemIn } from "../../view.ts";
import { aName, cannotAfford, oneOf } from "../arguments.ts";
import { colonyOrder, type Forecast, isRefusal, type Refusal, refuse, shipOrder } from "../declaration.ts";
import { failureToLand, refusalToLand } from "./landing.ts";
import { hindrance, needs } from "./surveying.ts";

const BARS = {
  uninhabitable: "is too hot, too cold or too corrosive even for domes",
  crowded: "has a million people or more, and no room for you",
};

export const COLONISE = shipOrder({
  keyword: "COLONISE",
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
    const meaning = `Found the colony ${read.name} on ${placeName(forecast.view, ship.hex)}.`;
    return { argument: argument && read.quoted, meaning, details: read.name };
  },
  effect(run, ship, name) {
    const failure = hindrance(run, ship, "berth-monitors") ?? failureToLand(run, ship);
    if (failure) return failure;
    if (ship.sleepers < FEWEST_SETTLERS) return { reason: "too-few-sleepers", sleepers: ship.sleepers };
    const [rival] = run.world.inHex("colony", ship.hex);
    if (rival) return { reason: "world-taken", by: rival.owner, thisTurn: rival.foundedInTurn === run.turn };
    foundColony(run, ship, name);
    return null;
  },
});

function barToSettling(ship: ShipView, { view, settled }: Forecast): Refusal | null {
  const { profile, surface, colony } = systemIn(view, ship.hex);
  const place = placeName(view, ship.hex);
  if (ship.sleepers < FEWEST_SETTLERS) {
    return refuse(
      "too-few-sleepers",
      `A colony needs ${FEWEST_SETTLERS} sleepers, and the ship has ${ship.sleepers}. A colony can BUILD a COLONY-SHIP.`,
    );
  }
  if (colony) return refuse("world-taken", `${place} has a colony already.`);
  if (settled.has(ship.hex)) return refuse("world-taken", `Another of your ships is colonising ${place}.`);
  if (!profile || !surface)
    return refuse("not-surveyed", `${place} must be surveyed first. SURVEY it this turn, and COLONISE in the next.`);
  const bar = barToColony(profile, surface);
  return bar && refuse(bar, `${place} ${BARS[bar]}.`);
}

export const BUILD = colonyOrder({
  keyword: "BUILD",
  syntax: "BUILD class",
  help: `Builds one ship, for credits in hand: ${CLASS_NAMES.map((name) => `${name.toUpperCase()} ${SHIP_CLASSES[name].price}`).join(", ")}.`,
  example: "BUILD SCOUT",
  phase: "production",
  check({ argument }, _colony, forecast) {
    const read = oneOf("BUILD", argument, CLASS_NAMES);
    if (isRefusal(read)) return read;
    const { price } = SHIP_CLASSES[read.choice];
    const refusal = cannotAfford(`That ${read.choice}`, price, forecast.credits);
    if (refusal) return refusal;
    forecast.credits -= price;
    return {
      argument: read.choice.toUpperCase(),
      meaning: `Build one ${read.choice}, for ${price} credits.`,
      details: read.choice,
    };
  },
  effect(run, colony, shipClass) {
    const cost = SHIP_CLASSES[shipClass].price;
    run.credit(colony.owner, -cost);
    const ship = launchShip(run, colony.owner, shipClass, colony.hex);
    run.emit(colony.owner, { type: "ship-built", colony: named(colony), ship: named(ship), class: shipClass, cost });
    return null;
  },
});
