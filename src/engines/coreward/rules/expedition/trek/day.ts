import { healed, isAlive, isFit, woundsOf } from "../../crew/people.ts";
import { peopleName } from "../../galaxy/names.ts";
import type { Conveyance } from "../events.ts";
import type { Aim, Plan } from "../plans.ts";
import { delveDay } from "../ruins/delve.ts";
import { knowsWayOut } from "../ruins/map.ts";
import type { Ground } from "../state.ts";
import { CELL_KM, type Cell, nearestCell, stepToward } from "../world/cells.ts";
import { countryAt, isPeopled } from "../world/land.ts";
import { PIECES_IN_A_NODULE, PRICES } from "../world/storied.ts";
import type { Terrain } from "../world/tables.ts";
import { meetAnimal } from "./beasts.ts";
import { attemptRescue } from "./captivity.ts";
import { HOURS_IN_A_DAY, meetTownsfolk, rollHappening } from "./happenings.ts";
import { finishJob, fitPeople, here, locateRuin, lookAbout, skillOf, type Trek } from "./trek.ts";

/** Paid for each clear day's exploring in a hex, for this many days. */
export const MAPPING = { fee: 2, days: 7 };

export const isLostInside = ({ ground, party }: Trek): boolean => !knowsWayOut(ground.ruin, party.section);

/** One day of a party's life. The answer is the kilometres that it made. */
export function liveDay(trek: Trek): number {
  const { party, today, plan, ground } = trek;
  Object.assign(today, { by: conveyanceOf(trek), share: 1 });
  const delves = isLostInside(trek) || (plan.aim === "ruins" && ground.ruin?.cell === party.cell && !goalOf(trek));
  let km = 0;
  if (delves) {
    today.by = "foot";
    if (fitPeople(trek).length > 0 && !delveDay(trek)) trek.gains.finished = true;
  } else {
    leaveRuin(trek);
    km = dayInTheOpen(trek);
  }
  const cell = ground.cells[party.cell];
  if (cell) cell.days++;
  nightfall(trek);
  return km;
}

export function leaveRuin({ party, notes }: Trek): void {
  if (party.section !== null) notes.push({ kind: "ruin-left" });
  party.section = null;
}

function dayInTheOpen(trek: Trek): number {
  const { party, today, notes, dice } = trek;
  if (today.by === "caravan" && party.progress === 0 && goalOf(trek))
    notes.push({ kind: "caravan", drays: 10 * dice.total("drays", 1) });
  if (party.storm > 0) {
    today.share = Math.max(0, 1 - party.storm / HOURS_IN_A_DAY);
    party.storm = Math.max(0, party.storm - HOURS_IN_A_DAY);
    notes.push({ kind: "storm-bound" });
  } else rollHappening(trek);
  if (fitPeople(trek).length === 0) return 0;
  payTheWay(trek);
  if (today.share > 0 && !goalOf(trek)) WORK[trek.plan.aim](trek);
  return travel(trek);
}

/** In the storied world's cities, meals and beds cost coins. A party without them works for the day. */
function payTheWay(trek: Trek): void {
  const { party, land, dice, today, notes } = trek;
  if (!land.lore || here(trek).terrain !== "city") return;
  const keep = priceFor(trek, PRICES.meal + PRICES.lodging);
  if (party.coins >= keep) {
    party.coins -= keep;
    return;
  }
  const wages = fitPeople(trek).length * dice.total("wages", 1, 3, 3);
  party.coins += Math.max(0, wages - priceFor(trek, PRICES.meal));
  today.share = 0;
  notes.push({ kind: "laboured", money: { amount: wages, coins: true } });
}

function explore(trek: Trek): void {
  const { party, ground, today, traces, dice, notes, land } = trek;
  if (today.by !== "raft" && (ground.cells[party.cell]?.days ?? 0) < MAPPING.days)
    party.haul += Math.round(MAPPING.fee * today.share);
  if (ground.anomaly !== party.cell) return;
  if (!dice.succeeds("search", 10, skillOf(trek, "science"))) {
    notes.push({ kind: "searched", result: "nothing" });
    return;
  }
  ground.anomaly = null;
  if (traces.secretTaken) {
    notes.push({ kind: "searched", result: "gone" });
    return;
  }
  const keepers = land.depth > 0 || land.surface.life ? peopleName(dice) : null;
  notes.push({ kind: "secret-found", keepers, text: traces.written?.text ?? null });
  party.sample = { hex: land.hex, written: traces.written !== null };
  traces.secretTaken = true;
}

/** The storied world's preserve grows its money: about 400 coins a day, which is a ripe nodule and some. */
function prospect(trek: Trek): void {
  const { party, land, dice, notes, advances, today } = trek;
  const { region, terrain } = here(trek);
  if (terrain === "ocean" || terrain === "city") return;
  const skill = skillOf(trek, "prospecting") + (advances.includes("dowsing-rod") ? 2 : 0);
  const coins = land.lore !== null && region === "preserve";
  const struck = coins || dice.succeeds("prospect", 9, skill);
  const amount = coins
    ? Math.round(today.share * (PIECES_IN_A_NODULE + 17 * dice.total("coins", 2)))
    : struck
      ? dice.total("ore", 1, 4, Math.floor(land.surface.minerals / 2))
      : 0;
  party[coins ? "coins" : "haul"] += amount;
  notes.push({ kind: "prospected", money: struck ? { amount, coins } : null });
  if (struck) finishJob(trek, "ore");
}

/** A party that has not met what it came for today goes looking. */
const seek =
  (kind: "animal" | "people", need: number, meet: (trek: Trek) => void) =>
  (trek: Trek): void => {
    const findable = kind === "animal" || isPeopled(trek.land) || here(trek).terrain === "city";
    const hasMet = trek.notes.some((note) => note.kind === kind);
    if (findable && !hasMet && trek.dice.succeeds("seek", need, skillOf(trek, "recon"))) meet(trek);
  };

const WORK: Record<Aim, (trek: Trek) => void> = {
  explore,
  prospect,
  hunt: seek("animal", 7, meetAnimal),
  trade: seek("people", 8, meetTownsfolk),
  contact: seek("people", 8, meetTownsfolk),
  rescue: attemptRescue,
  // Until it knows of one, it explores.
  ruins: explore,
};

function turnsBack({ plan, party }: Trek): boolean {
  const down = party.losses + party.people.filter((person) => !isFit(person)).length;
  const wounds = woundsOf(party.people);
  const limits = {
    hurt: down > 0 || wounds > party.oldWounds,
    fallen: down > 0,
    half: 2 * down >= party.people.length + party.losses,
    never: false,
  };
  return (limits[plan.abort] && !party.pressesOn) || !party.people.some(isFit);
}

/** The dead are buried, the party decides whether to go on, and wounds heal: a point after a day's rest, and else half. */
function nightfall(trek: Trek): void {
  const { party, today, advances } = trek;
  const living = party.people.filter(isAlive);
  party.losses += party.people.length - living.length;
  party.people = living;
  party.done ||= trek.gains.finished || turnsBack(trek);
  party.people = living.map((person) => healed(person, 1, today.share === 0 || advances.includes("medicine")));
  party.oldWounds = Math.min(party.oldWounds, woundsOf(party.people));
}

/** Kilometres in a clear day over easy ground. */
const SPEEDS: Record<Conveyance, number> = { foot: 40, ride: 150, caravan: 250, boat: 250, raft: 1000 };
const GOING: Record<Terrain, number> = { steppe: 1, desert: 0.8, city: 0.5, mountains: 0.5, jungle: 0.4, ocean: 1 };
/** Credits a day off the storied world, from what the party brings back. */
const HIRE: Record<Conveyance, number> = { foot: 0, boat: 0, ride: 1, caravan: 1, raft: 2 };

const isDry = ({ terrain }: { terrain: Terrain }): boolean => terrain !== "ocean" && terrain !== "city";

/** Where a party's aim takes it when it has been given no other goal. */
export function lureOf(ground: Ground, { aim }: Plan, from: Cell): Cell | null {
  const nearest = (cells: Cell[]): Cell | null => nearestCell(from, cells);
  const known = (suits: (cell: Ground["cells"][Cell]) => boolean): Cell | null =>
    nearest(Object.entries(ground.cells).flatMap(([cell, country]) => (suits(country) ? cell : [])));
  switch (aim) {
    case "ruins":
      return ground.ruin?.cell ?? null;
    case "rescue":
      return nearest(ground.captives.map(({ cell }) => cell));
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

function goalOf({ party, ground, plan }: Trek): Cell | null {
  const goal = party.goal ?? lureOf(ground, plan, party.cell);
  return goal === party.cell ? null : goal;
}

/** Mounts and caravans must be hired from natives, who on the storied world want coins in hand. */
function conveyanceOf(trek: Trek): Conveyance {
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
function travel(trek: Trek): number {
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
