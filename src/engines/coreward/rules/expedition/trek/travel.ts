import type { Conveyance } from "../events.ts";
import type { Plan } from "../plans.ts";
import type { Ground } from "../state.ts";
import { CELL_KM, type Cell, nearestCell, stepToward } from "../world/cells.ts";
import { countryAt, isPeopled } from "../world/land.ts";
import { PRICES } from "../world/storied.ts";
import type { Terrain } from "../world/tables.ts";
import { finishJob, here, locateRuin, lookAbout, type Trek } from "./trek.ts";

/** Kilometres in a clear day over easy ground. */
const SPEEDS: Record<Conveyance, number> = { foot: 40, ride: 150, caravan: 250, boat: 250, raft: 1000 };
const GOING: Record<Terrain, number> = { steppe: 1, desert: 0.8, city: 0.5, mountains: 0.5, jungle: 0.4, ocean: 1 };
/** Credits a day off the storied world, from what the party brings back. */
const HIRE: Record<Conveyance, number> = { foot: 0, boat: 0, ride: 1, caravan: 1, raft: 2 };

const isDry = ({ terrain }: { terrain: Terrain }): boolean => terrain !== "ocean" && terrain !== "city";

/** Where a party's aim takes it when it has been given no other goal. */
export function lureOf(ground: Ground, { aim }: Plan, from: Cell): Cell | null {
  const known = (suits: (cell: Ground["cells"][Cell]) => boolean): Cell | null =>
    nearestCell(
      from,
      Object.keys(ground.cells).filter((cell) => ground.cells[cell] && suits(ground.cells[cell])),
    );
  switch (aim) {
    case "ruins":
      return ground.ruin?.cell ?? null;
    case "rescue":
      return nearestCell(
        from,
        ground.captives.map(({ cell }) => cell),
      );
    case "prospect":
      return (
        (ground.lore && known(({ region }) => region === "preserve")) ||
        known(({ terrain }) => terrain === "mountains" || terrain === "desert") ||
        known(isDry)
      );
    case "hunt":
      return known(isDry);
    default:
      return ground.job?.task === "courier" ? ground.job.cell : aim === "explore" ? ground.anomaly : null;
  }
}

export function goalOf({ party, ground, plan }: Trek): Cell | null {
  const goal = party.goal ?? lureOf(ground, plan, party.cell);
  return goal === party.cell ? null : goal;
}

/** Mounts and caravans must be hired from natives, who on the storied world want coins in hand. */
export function conveyanceOf(trek: Trek): Conveyance {
  const { plan, land, party } = trek;
  const wanted = plan.travel === "auto" ? (goalOf(trek) ? "raft" : "foot") : plan.travel;
  if (wanted === "raft") return wanted;
  if (here(trek).terrain === "ocean") return "boat";
  return isPeopled(land) && (!land.lore || party.coins >= fareOf(trek, wanted, SPEEDS[wanted])) ? wanted : "foot";
}

/** Prices are half as much again for those who look rich. */
export const priceFor = ({ party }: Pick<Trek, "party">, each: number): number =>
  Math.ceil(each * party.people.length * (party.gear === "heavy" ? 1.5 : 1));

function fareOf(trek: Trek, by: Conveyance, km: number): number {
  const fares = { foot: 0, raft: 0, ride: PRICES.mountADay, boat: PRICES.sailADay, caravan: PRICES.caravanKm * km };
  return priceFor(trek, fares[by]);
}

/** Makes the day's distance, toward the goal if there is one. The answer is in kilometres. */
export function travel(trek: Trek): number {
  const { party, today, land, notes } = trek;
  const { by, share } = today;
  const km = Math.round(SPEEDS[by] * (by === "raft" ? 1 : GOING[here(trek).terrain]) * share);
  if (land.lore && by !== "raft") party.coins = Math.max(0, party.coins - fareOf(trek, by, km));
  else party.haul = Math.max(0, party.haul - HIRE[by]);

  const goal = goalOf(trek);
  if (!goal) return km;
  party.progress += km;
  if (party.progress < CELL_KM) return km;
  party.progress -= CELL_KM;
  party.cell = stepToward(party.cell, goal);
  party.trail.push(party.cell);
  if (party.cell === goal) party.progress = 0;
  const { name, terrain } = countryAt(land, party.cell);
  notes.push({ kind: "arrived", cell: party.cell, name, terrain, by });
  arrive(trek);
  return km;
}

export function arrive(trek: Trek): void {
  lookAbout(trek);
  if (trek.land.ruin?.cell === trek.party.cell) locateRuin(trek);
  finishJob(trek, "courier");
}
