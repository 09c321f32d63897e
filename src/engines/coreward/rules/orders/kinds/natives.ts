import type { Refusal } from "../../../../../kit/orders/problems.ts";
import { salvageRoom } from "../../combat/ship/condition.ts";
import { placeName, systemIn } from "../../empire/navigation.ts";
import { CREDITS_FOR_A_TON_OF_SALVAGE } from "../../empire/trade.ts";
import type { Failure } from "../../events.ts";
import {
  approach,
  barter,
  CONVERSION,
  conversionModifier,
  note,
  petition,
  preach,
  technologyOf,
} from "../../natives/dealings.ts";
import { FAITH_TO_JOIN, type NativeKind, nativesOn, STARFARING } from "../../natives/peoples.ts";
import type { Ship } from "../../records.ts";
import type { Run } from "../../run.ts";
import type { ShipView } from "../../view.ts";
import { noArgument } from "../arguments.ts";
import { refuse, shipOrder } from "../declaration.ts";
import type { Forecast } from "../forecast.ts";
import { failureToClaim, failureToLand, refusalToLand } from "./fitness.ts";

const WHO: Record<NativeKind, string> = {
  primitives: "are no Elders. You can BARTER with them, CONVERT them or INVADE",
  starfarers: "have starships of their own, and want neither your lessons nor your gods",
  elders: "are Elders, whom you can only PETITION",
};

function barToDealing(
  keyword: string,
  argument: string,
  kind: NativeKind,
  ship: ShipView,
  { view, settled }: Forecast,
): Refusal | null {
  const system = systemIn(view, ship.hex);
  const place = placeName(view, ship.hex);
  const found = nativesOn(system);
  const refusal = noArgument(keyword, argument);
  if (refusal) return refusal;
  if (system.colony?.owner === view.player) return refuse("no-natives", `${place} is yours already.`);
  if (!found)
    return refuse(
      "no-natives",
      system.profile
        ? `${place} has no free people of a million or more, outside a class A port.`
        : `You have not seen who lives on ${place}. Visit it first.`,
    );
  if (found !== kind) return refuse("no-natives", `The people of ${place} ${WHO[found]}.`);
  if (settled.has(ship.hex))
    return refuse("natives-busy", `A people give you one hearing a turn, and another order has that on ${place}.`);
  return refusalToLand(ship, view);
}

/** Another player may have taught them meanwhile. */
function failureWithPrimitives(run: Run, ship: Ship): Failure | null {
  const failure = failureToClaim(run, ship) ?? failureToLand(run, ship);
  if (failure || technologyOf(run, ship.hex) < STARFARING) return failure;
  note(run, ship.owner, ship.hex);
  return { reason: "nothing-to-teach" };
}

export const BARTER = shipOrder({
  syntax: "BARTER",
  help: `Teaches primitive natives a step of technology, for raw materials that sell at ${CREDITS_FOR_A_TON_OF_SALVAGE} credits a ton at a port or your world. It makes them harder to convert or conquer.`,
  phase: "natives",
  stands: true,
  check({ argument }, ship, forecast) {
    const refusal = barToDealing("BARTER", argument, "primitives", ship, forecast);
    if (refusal) return refusal;
    if (salvageRoom(ship) === 0)
      return refuse("no-room", "The ship's holds are full, or have freight in them. Sell it at a port or your world.");
    forecast.settled.add(ship.hex);
    return { meaning: `Trade technology for raw materials on ${placeName(forecast.view, ship.hex)}.`, details: null };
  },
  effect(run, ship) {
    const failure = failureWithPrimitives(run, ship);
    if (failure) return failure;
    if (salvageRoom(ship) === 0) return { reason: "no-room" };
    barter(run, ship, approach(run, ship));
    return null;
  },
});

export const CONVERT = shipOrder({
  aliases: ["PREACH"],
  syntax: "CONVERT",
  help: `Preaches to primitive natives. Each good throw adds to their faith, and at ${FAITH_TO_JOIN} their world joins you of its own will.`,
  phase: "natives",
  stands: true,
  check({ argument }, ship, forecast) {
    const refusal = barToDealing("CONVERT", argument, "primitives", ship, forecast);
    if (refusal) return refusal;
    const { view, settled } = forecast;
    const { natives, profile } = systemIn(view, ship.hex);
    const need = CONVERSION - conversionModifier(view.knacks.charm, natives?.technology ?? profile?.technology ?? 0);
    settled.add(ship.hex);
    const odds = `It takes ${need} or more on two dice; their faith is ${natives?.faith ?? 0} of ${FAITH_TO_JOIN}.`;
    return { meaning: `Preach on ${placeName(view, ship.hex)}. ${odds}`, details: null };
  },
  effect(run, ship) {
    const failure = failureWithPrimitives(run, ship);
    if (!failure) preach(run, ship, approach(run, ship));
    return failure;
  },
});

export const PETITION = shipOrder({
  syntax: "PETITION",
  help: "Asks a world's Elders for a favour, which you can do once. They may teach you, show you a gateway, say nothing, or fling the ship home.",
  phase: "natives",
  check({ argument }, ship, forecast) {
    const { view, settled } = forecast;
    const refusal = barToDealing("PETITION", argument, "elders", ship, forecast);
    if (refusal) return refusal;
    if (systemIn(view, ship.hex).natives?.petitioned)
      return refuse("heard-already", "These Elders have heard you once, and will not again.");
    settled.add(ship.hex);
    return { meaning: `Ask the Elders of ${placeName(view, ship.hex)} for a favour.`, details: null };
  },
  effect(run, ship) {
    const failure = failureToClaim(run, ship) ?? failureToLand(run, ship);
    if (!failure) petition(run, ship);
    return failure;
  },
});
