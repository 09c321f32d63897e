import { healed, isAlive, isFit, woundsOf } from "../../crew/people.ts";
import { peopleName } from "../../galaxy/names.ts";
import type { Aim } from "../plans.ts";
import { delveDay } from "../ruins/delve.ts";
import { knowsWayOut } from "../ruins/map.ts";
import { isPeopled } from "../world/land.ts";
import { PIECES_IN_A_NODULE, PRICES } from "../world/storied.ts";
import { meetAnimal } from "./beasts.ts";
import { attemptRescue } from "./captivity.ts";
import { HOURS_IN_A_DAY, meetTownsfolk, rollHappening } from "./happenings.ts";
import { conveyanceOf, goalOf, priceFor, travel } from "./travel.ts";
import { finishJob, fitPeople, here, skillOf, type Trek } from "./trek.ts";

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
    if (
      findable &&
      !trek.notes.some((note) => note.kind === kind) &&
      trek.dice.succeeds("seek", need, skillOf(trek, "recon"))
    )
      meet(trek);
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
  return limits[plan.abort] || !party.people.some(isFit);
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
