import { capital, several } from "../../../../kit/index.ts";
import { coursesFrom, placeName } from "../../rules/empire/navigation.ts";
import type { Hex } from "../../rules/galaxy/hex.ts";
import { distance } from "../../rules/galaxy/hex.ts";
import { GLORY_FOR_A_BEACON, TURNS_FOR_A_BEACON } from "../../rules/glory/beacons.ts";
import type { BeaconEvent } from "../../rules/glory/events.ts";
import type { BeaconKind } from "../../rules/glory/state.ts";
import { BEACON_ROADS } from "../../rules/glory/state.ts";
import { travellerOf } from "../../rules/orders/forecast.ts";
import type { ShipView, View } from "../../rules/view.ts";
import { counted, given, sentences } from "../../rules/words.ts";
import type { Wordings } from "./words.ts";
import { playerName, starName } from "./words.ts";

const STORIES: Record<BeaconKind, [what: string, call: string, end: string]> = {
  freighter: [
    "derelict freighter",
    "A freighter with nobody aboard is calling for a pilot",
    "The table was laid for supper, and the holds were full.",
  ],
  hoard: [
    "smuggler's hoard",
    "A dead smuggler's hoard has begun to call for its owner",
    "It was all in small coin, and took the week to count.",
  ],
  ark: [
    "sleeper ark",
    "An ark of sleepers has missed its star, and asks for a course",
    "They woke, asked what year it was, and paid the pilot's fee without a word.",
  ],
  seedbank: [
    "seed vault",
    "The cold is failing in somebody's vault of seeds",
    "One tray in three had sprouted in the dark. Every farmer you know wants some.",
  ],
  hulk: [
    "pirate hulk",
    "A crippled pirate will strike to the first ship that comes",
    "Her captain handed over his sword, and then asked for a receipt.",
  ],
  armoury: [
    "forgotten picket",
    "A picket from a forgotten war is asking to be relieved",
    "It gave the password, heard that the war was over, and opened its magazine.",
  ],
  probe: [
    "ancient probe",
    "A probe older than any charted people is looking for somebody to report to",
    "It talked for three days, said thank you, and went out.",
  ],
  choir: [
    "singing stone",
    "A stone of the Elders has begun to sing",
    "It sang until it was sure that somebody had the tune, and then it was only a stone.",
  ],
};

export const BEACON_WORDINGS: Wordings<BeaconEvent["type"]> = {
  "beacon-reached": ({ ship, kind, hex, credits, glory, sharedWith }, view) => ({
    weight: 7.6,
    headline: `${sharedWith ? "A dead heat" : "First"} at ${starName(view, hex)}`,
    text: sentences(
      `${ship.name} reached the ${STORIES[kind][0]} at ${placeName(view, hex)} ${sharedWith ? `in the same hour as ${playerName(view, sharedWith)}, and you went halves` : "first"}.`,
      STORIES[kind][2],
      `It brings ${credits > 0 ? `${counted(credits, "credit")} and ` : ""}${glory} glory in ${BEACON_ROADS[kind]}.`,
    ),
  }),
  "beacon-lost": ({ kind, hex, by }, view) => ({
    weight: by === null ? 4.2 : 7.05,
    text:
      by === null
        ? `The ${STORIES[kind][0]} at ${placeName(view, hex)} has fallen silent.`
        : `${capital(playerName(view, by))} reached the ${STORIES[kind][0]} at ${placeName(view, hex)} before you.`,
  }),
};

const jumpsTo = (view: View, ship: ShipView, goal: Hex): number | undefined =>
  coursesFrom(view, travellerOf(view, [ship], ship.hex), { goal, mostJumps: TURNS_FOR_A_BEACON }).get(goal)?.jumps;

export function beaconDecisions(view: View) {
  const beacon = view.glory?.beacon;
  const isBoundFor = ({ route }: ShipView): boolean => !route?.trades && route?.stops.at(-1) === beacon?.hex;
  if (!beacon || view.ships.some(isBoundFor)) return [];
  const { kind, hex, rival, rivalsStart, lastTurn, credits } = beacon;
  const away = (one: { hex: Hex }): number => distance(one.hex, hex);
  const [own] = view.ships.filter(({ jump }) => jump > 0).sort((a, b) => away(a) / a.jump - away(b) / b.jump);
  const [seen] = view.sightings
    .filter(({ owner, what }) => owner === rival && what !== "colony" && what !== "fortress")
    .sort((a, b) => away(a) - away(b));
  const isNew = lastTurn === view.turn + TURNS_FOR_A_BEACON;
  const jumps = own && jumpsTo(view, own, hex);
  // A way may still be found to a place that has none charted.
  if (!own || (jumps ?? Math.ceil(away(own) / own.jump)) > lastTurn - view.turn) return [];
  const name = playerName(view, rival);
  const prize = `${credits > 0 ? `${counted(credits, "credit")}` : "a verse that you could have found"} and ${GLORY_FOR_A_BEACON} glory in ${BEACON_ROADS[kind]}`;
  const way = jumps === undefined ? "by no way that you have charted" : `which is ${several(jumps, "turn")}`;
  const ours = `${own.name} is ${several(away(own), "hex", "hexes")} off, ${way}`;
  const theirs = seen && `a ship of ${name} is ${several(away(seen), "hex", "hexes")} off`;
  const text = isNew
    ? sentences(
        `${STORIES[kind][1]}, at ${placeName(view, hex)}: the first ship there by turn ${lastTurn} gets ${prize}.`,
        `${capital(given([ours, `${name} has heard it too, from ${several(rivalsStart, "hex", "hexes")}`]).join("; "))}`,
      )
    : given([
        `The ${STORIES[kind][0]} at ${placeName(view, hex)}, until turn ${lastTurn}: ${prize}`,
        ours,
        theirs,
      ]).join("; ");
  return [{ text, order: `ROUTE ${hex}`, urgent: false }];
}
