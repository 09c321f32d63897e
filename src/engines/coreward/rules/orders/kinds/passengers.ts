import type { Refusal } from "../../../../../kit/orders/problems.ts";
import { working } from "../../combat/ship/condition.ts";
import { knacksIn } from "../../empire/advances.ts";
import { classOf } from "../../empire/classes.ts";
import {
  barToColony,
  FEWEST_SETTLERS,
  firstOutput,
  foundColony,
  roomOn,
  spareSettlers,
  USUAL_SETTLERS,
} from "../../empire/colonies.ts";
import { isFreeHaven, placeName, systemIn } from "../../empire/navigation.ts";
import { VOLUNTEER_PRICE } from "../../empire/prices.ts";
import { freightOn, PORT_FREIGHT } from "../../empire/trade.ts";
import type { Failure, Passengers } from "../../events.ts";
import type { Hex } from "../../galaxy/hex.ts";
import type { Colony, Ship } from "../../records.ts";
import type { Run } from "../../run.ts";
import { named } from "../../units.ts";
import type { ShipView, View } from "../../view.ts";
import { counted, passengers } from "../../words.ts";
import { aName, cannotAfford, countAndWord, oneOf, withoutMax } from "../arguments.ts";
import { isRefusal, refuse, shipOrder } from "../declaration.ts";
import type { Forecast } from "../forecast.ts";
import { failureToClaim, failureToLand, hindrance, needs, refusalToLand } from "./fitness.ts";

const ABOARD = { settlers: "sleepers", warriors: "warriors" } as const;
type Carrier = Pick<Ship, "class" | "damage" | "marks" | "sleepers" | "warriors">;

const roomIn = (ship: Carrier, who: Passengers): number =>
  (who === "warriors" ? classOf(ship.class).troops : working(ship, "cold-berth")) - ship[ABOARD[who]];

const spareOn = (colony: Pick<Colony, "settlers" | "subjects" | "warriors">, who: Passengers): number =>
  who === "warriors" ? colony.warriors : spareSettlers(colony);

function read(keyword: string, argument: string, ship: ShipView, { view, colonies }: Forecast) {
  const { count, word } = countAndWord(withoutMax(argument).argument.replace(/^all /i, ""));
  const spelt = word
    .replace(/^(sleepers|colonists)$/i, "settlers")
    .replace(/^(troops|companies( of warriors)?)$/i, "warriors");
  const found = oneOf<Passengers>(`${keyword}${count === null ? "" : ` ${count}`}`, spelt, ["settlers", "warriors"]);
  if (isRefusal(found)) return found;
  if (count === 0) return refuse("bad-argument", `${keyword} needs a number from 1 up, or none for as many as can go.`);
  return {
    who: found.choice,
    most: count ?? Number.POSITIVE_INFINITY,
    standard: `${count ?? ""} ${found.choice.toUpperCase()}`.trim(),
    place: placeName(view, ship.hex),
    colony: [...colonies.values()].find(({ hex }) => hex === ship.hex),
  };
}

/** Moves people aboard, or with a negative count ashore, as far as there still are any and room for them. */
function embark(run: Run, ship: Ship, who: Passengers, wanted: number): Failure | null {
  const colony = run.colonyAt(ship.hex);
  if (colony?.owner !== ship.owner) return { reason: "world-lost" };
  const ashore = who === "settlers" ? roomOn(colony, knacksIn(run, ship.owner)) - colony.settlers : -wanted;
  const most =
    wanted > 0
      ? Math.min(wanted, roomIn(ship, who), spareOn(colony, who))
      : Math.min(-wanted, ship[ABOARD[who]], ashore);
  if (most <= 0) return { reason: "nobody-to-move" };
  const count = Math.sign(wanted) * most;
  run.world.put({ ...ship, [ABOARD[who]]: ship[ABOARD[who]] + count });
  run.world.put({ ...colony, [who]: colony[who] - count });
  run.emitFor(ship, { type: "embarked", colony: named(colony), who, count });
  return null;
}

function hire(run: Run, ship: Ship, wanted: number): Failure | null {
  const count = Math.min(wanted, roomIn(ship, "settlers"));
  if (count <= 0) return { reason: "nobody-to-move" };
  const cost = count * VOLUNTEER_PRICE;
  run.world.put({ ...ship, sleepers: ship.sleepers + count });
  run.credit(ship.owner, -cost);
  run.emitFor(ship, { type: "volunteers-hired", hex: ship.hex, count, cost });
  return null;
}

export const LOAD = shipOrder({
  aliases: ["EMBARK"],
  syntax: "LOAD [number] SETTLERS|WARRIORS",
  help: `Before any jump, takes aboard that many from your world, or as many as fit. A world keeps ${USUAL_SETTLERS} settlers. A free class A port has volunteers to settle, at ${VOLUNTEER_PRICE} credits each.`,
  example: "LOAD 4 WARRIORS",
  phase: "transfers",
  repeats: "freely",
  check({ argument }, ship, forecast) {
    const asked = read("LOAD", argument, ship, forecast);
    if (isRefusal(asked)) return asked;
    const { who, most, standard, place, colony } = asked;
    const hired = !colony && who === "settlers" && isFreeHaven(systemIn(forecast.view, ship.hex));
    if (!colony && !hired) return refuse("no-world", `${place} is no world of yours. A ship loads before it jumps.`);
    if (roomIn(ship, who) <= 0)
      return refuse("no-room", `The ship has no room for ${ship[ABOARD[who]] > 0 ? "more " : ""}${who}.`);
    const supply = colony ? spareOn(colony, who) : Math.floor(forecast.credits / VOLUNTEER_PRICE);
    if (supply <= 0)
      return (
        (hired && cannotAfford("A volunteer", VOLUNTEER_PRICE, forecast.credits)) ||
        refuse("nobody-to-load", `${place} has no ${who} to spare.`)
      );
    const count = Math.min(most, roomIn(ship, who), supply);
    ship[ABOARD[who]] += count;
    if (colony) colony[who] -= count;
    else forecast.credits -= count * VOLUNTEER_PRICE;
    const terms = colony ? `which leaves ${colony[who]}` : `for ${count * VOLUNTEER_PRICE} credits`;
    return {
      argument: standard,
      meaning: `Take aboard ${passengers(count, who)} at ${place}, ${terms}.`,
      details: { who, count, hired },
    };
  },
  effect: (run, ship, { who, count, hired }) => (hired ? hire(run, ship, count) : embark(run, ship, who, count)),
});

export const UNLOAD = shipOrder({
  aliases: ["DISEMBARK"],
  syntax: "UNLOAD [number] SETTLERS|WARRIORS",
  help: "After any jump, puts that many down on your world, or all that it has room for.",
  example: "UNLOAD SETTLERS",
  phase: "unloading",
  repeats: "freely",
  check({ argument }, ship, forecast) {
    const asked = read("UNLOAD", argument, ship, forecast);
    if (isRefusal(asked)) return asked;
    const { who, most, standard, place, colony } = asked;
    if (!colony)
      return refuse(
        "no-world",
        `${place} is no world of yours. To make it one, ${who === "settlers" ? "COLONISE" : "INVADE"}.`,
      );
    if (ship[ABOARD[who]] === 0) return refuse("nobody-to-load", `The ship carries no ${who}.`);
    const count = Math.min(most, ship[ABOARD[who]], who === "settlers" ? colony.room - colony.settlers : most);
    if (count <= 0) return refuse("no-room", `${place} has no room for more settlers.`);
    ship[ABOARD[who]] -= count;
    colony[who] += count;
    return {
      argument: standard,
      meaning: `Put down ${passengers(count, who)} at ${place}, which makes ${colony[who]}.`,
      details: { who, count },
    };
  },
  effect: (run, ship, { who, count }) =>
    run.drivenOff.has(ship.key) ? { reason: "driven-off" } : embark(run, ship, who, -count),
});

const BARS = {
  uninhabitable: "is too hot, too cold or too corrosive for your people, even under domes",
  crowded: "has a million people or more, and no room for you. Natives can be converted or conquered",
};

/** Its settlers are worth what as many volunteers would cost. */
function prospectsOf(settlers: number, hex: Hex, view: View): string {
  const { profile, surface } = systemIn(view, hex);
  const earns = profile && surface ? firstOutput({ profile, surface }, view, settlers) : 0;
  const cost = settlers * VOLUNTEER_PRICE;
  const [ships, would] = [PORT_FREIGHT[profile?.starport ?? ""] ?? 0, freightOn({ settlers })];
  const loss =
    ships > would ? ` But its free port ships ${ships} tons a turn, and your colony will ship ${would}.` : "";
  return earns > 0
    ? ` It costs no credits. From the next turn it earns ${earns}, and so in ${counted(Math.ceil(cost / earns), "turn")} as much as its settlers are worth.${loss}`
    : loss;
}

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
    const settlers = Math.min(USUAL_SETTLERS, ship.sleepers);
    ship.sleepers -= settlers;
    const meaning = `Found the colony ${read.name} on ${placeName(forecast.view, ship.hex)}.${prospectsOf(settlers, ship.hex, forecast.view)}`;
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
