import type { Place, SideSeen } from "../../rules/combat/events.ts";
import { eventsOf } from "../present/words.ts";
import { meanPlace } from "./geometry.ts";
import { type BattleRecord, type Participant, placesAt } from "./record.ts";

/** Told apart without colour, for any printer. */
export const PENS = {
  own: { ink: "#000", weight: 2.2, dashes: "none", fill: "#000", lettering: "#fff" },
  friend: { ink: "#000", weight: 1.6, dashes: "6 3", fill: "#555", lettering: "#fff" },
  foe: { ink: "#999", weight: 3, dashes: "none", fill: "#fff", lettering: "#000" },
  "other-foe": { ink: "#999", weight: 3, dashes: "6 3", fill: "#fff", lettering: "#000" },
};

export function penOf(record: BattleRecord, side: SideSeen): keyof typeof PENS {
  const { home } = record;
  if (!home.foes.includes(side.player)) return side === home ? "own" : "friend";
  return record.began.sides.find(({ player }) => home.foes.includes(player)) === side ? "foe" : "other-foe";
}

/** What gets a bold, numbered line: a lone ship, or the body of a fleet. */
export interface Lead {
  name: string;
  side: SideSeen;
  ships: Participant[];
  track: Map<number, Place>;
}

/** A fleet's line follows those of its ships that are still in the fight, while any are. */
function fleetLead(record: BattleRecord, side: SideSeen): Lead {
  const ships = record.shipsOf(side);
  const track = new Map<number, Place>();
  const fallenOut = new Set<number>();
  for (const move of record.moves) {
    const inFight = ships.filter(({ tag }) => !fallenOut.has(tag));
    const [fighting, all] = [placesAt(inFight, move.number), placesAt(ships, move.number)];
    if (all.length > 0) track.set(move.number, middlemost(fighting.length > 0 ? fighting : all));
    for (const { ship, change } of eventsOf(move, "ship-changed")) {
      if (change === "rallied") fallenOut.delete(ship);
      else if (change === "breaking-off" || change === "adrift") fallenOut.add(ship);
    }
  }
  return { name: ships.length > 1 ? `${record.whose(side)} fleet` : (ships[0]?.called ?? ""), side, ships, track };
}

/** The mean of a scattered fleet may lie where no ship was. */
function middlemost(places: readonly Place[]): Place {
  const [x, y] = meanPlace(places);
  const offMean = (place: Place): number => Math.hypot(place[0] - x, place[1] - y);
  return places.reduce((best, place) => (offMean(place) < offMean(best) ? place : best));
}

/** One for each side: a numbered line for each ship would bury the plot. */
export const leadsOf = (record: BattleRecord): Lead[] =>
  record.began.sides.map((side) => fleetLead(record, side)).filter(({ track }) => track.size > 0);
