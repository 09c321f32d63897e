import type { Dice } from "../../../../../kit/dice.ts";
import { clamp } from "../../../../../kit/table.ts";
import { type Casualty, casualty } from "../../combat/ship/casualties.ts";
import { isFit, type Person, type Skill, wounded } from "../../crew/people.ts";
import type { Advance } from "../../empire/technology.ts";
import { personName } from "../../galaxy/names.ts";
import type { Conveyance, Happening, Money } from "../events.ts";
import type { Plan } from "../plans.ts";
import type { Ruin } from "../ruins/layout.ts";
import type { Captive, Country, Ground, Job, Party, Traces } from "../state.ts";
import { CELLS, type Cell, cellsApart, cellsAround } from "../world/cells.ts";
import { countryAt, type Land } from "../world/land.ts";
import type { People } from "../world/peoples.ts";
import { COINS_FOR_A_CREDIT } from "../world/storied.ts";

/** A party's week on a world. It changes `party`, `ground` and `traces`, which are working copies, and knows no other state. */
export interface Trek {
  readonly owner: number;
  readonly dice: Dice;
  readonly land: Land;
  readonly ruin: Ruin | null;
  readonly plan: Plan;
  readonly advances: readonly Advance[];
  /** Its ship is standing on the ground. */
  readonly shipLanded: boolean;
  readonly party: Party;
  readonly ground: Ground;
  readonly traces: Traces;
  /** What has happened today. */
  readonly notes: Happening[];
  /** `share` is how much of the day is left for travel and work. */
  readonly today: { by: Conveyance; share: number };
  /** What the week has brought that is not the party's to carry: `finished` if it has done what it came for. A rumour is true if it came from a seer. */
  readonly gains: { finished: boolean; vault: boolean; freed: Captive[]; rumours: { reliable: boolean }[] };
}

export const fitPeople = ({ party }: Trek): Person[] => party.people.filter(isFit);
export const here = ({ land, party }: Trek): Country => countryAt(land, party.cell);

/** The best among those on their feet. */
export const skillOf = (trek: Trek, skill: Skill): number =>
  Math.max(0, ...fitPeople(trek).map(({ skills }) => skills[skill] ?? 0));

export function hurt({ party, dice }: Trek, victims: readonly Person[], woundDice: number): Casualty[] {
  return victims.map((victim) => {
    const after = wounded(victim, dice.total("wounds", woundDice));
    party.people[party.people.indexOf(victim)] = after;
    return casualty(after);
  });
}

export const hurtAll = (trek: Trek, woundDice: number): Casualty[] => hurt(trek, fitPeople(trek), woundDice);

export const hurtOne = (trek: Trek, woundDice: number): Casualty[] =>
  fitPeople(trek).length > 0 ? hurt(trek, [trek.dice.pick("victim", fitPeople(trek))], woundDice) : [];

/** What natives give or take, as so many credits' worth: on the storied world it is in coins. A party can lose only what it has. */
export function deal({ party, land }: Trek, credits: number): Money {
  const purse = land.lore ? "coins" : "haul";
  const amount = Math.max(0 - party[purse], Math.round(credits * (land.lore ? COINS_FOR_A_CREDIT : 1)));
  party[purse] += amount;
  return { amount, coins: land.lore !== null };
}

export const regardOf = ({ ground }: Trek, { part }: Pick<People, "part">): number =>
  ground.peoples.find((known) => known.part === part)?.regard ?? 0;

const MOST_REGARD = 5;

/** A people remembers how it was treated. The touchy count each slight twice. */
export function remember({ ground }: Trek, people: People, change: number): void {
  const known = ground.peoples.find(({ part }) => part === people.part);
  const felt = change < 0 && people.traits.includes("touchy") ? 2 * change : change;
  if (known) known.regard = clamp(known.regard + felt, -MOST_REGARD, MOST_REGARD);
}

export function chartCells(ground: Ground, land: Land, cells: readonly Cell[]): void {
  for (const cell of cells) {
    const { terrain, region, name } = countryAt(land, cell);
    ground.cells[cell] ??= { terrain, region, name, days: 0 };
  }
}

export const lookAbout = ({ ground, land, party }: Trek): void =>
  chartCells(ground, land, [party.cell, ...cellsAround(party.cell)]);

/** Marks the way into the world's great ruin, if it has one and the player does not know of it. */
export function locateRuin({ land, ground, notes }: Pick<Trek, "land" | "ground" | "notes">): void {
  if (!land.ruin || ground.ruin) return;
  const { cell } = land.ruin;
  const curators = land.lore && land.peoples.delvers.name;
  chartCells(ground, land, [cell]);
  ground.ruin = { cell, curators, sections: [], ways: [] };
  notes.push({ kind: "ruin-located", cell, curators });
}

/** Leaves at most this share of the day for travel and work. */
export function delay({ today }: Pick<Trek, "today">, share: number): void {
  today.share = Math.min(today.share, Math.max(0, share));
}

const FURTHEST_ERRAND = 2;

/** A player has one job at a time on a world. It keeps from one landing to the next. */
export function meetPatron(trek: Trek): void {
  const { dice, land, ground, party, notes } = trek;
  if (ground.job) {
    notes.push({ kind: "job-pending", job: ground.job });
    return;
  }
  const task = dice.pick<Job["task"]>("task", land.surface.life ? ["courier", "trophy", "ore"] : ["courier", "ore"]);
  const others = CELLS.filter((cell) => cell !== party.cell && countryAt(land, cell).terrain !== "ocean");
  const near = others.filter((cell) => cellsApart(cell, party.cell) <= FURTHEST_ERRAND);
  const cell = dice.pick("errand", near.length > 0 ? near : others);
  ground.job = { patron: personName(dice), task, cell, pay: 2 * dice.total("pay", 2, 6, 3) };
  chartCells(ground, land, [cell]);
  notes.push({ kind: "job-offered", job: ground.job });
}

/** The patron's agents pay wherever the work is done. */
export function finishJob(trek: Trek, done: Job["task"]): void {
  const { job } = trek.ground;
  if (job?.task !== done || (done === "courier" && job.cell !== trek.party.cell)) return;
  trek.ground.job = null;
  deal(trek, job.pay);
  trek.notes.push({ kind: "job-done", job });
}
