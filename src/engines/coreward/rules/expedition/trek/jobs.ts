import { personName } from "../../galaxy/names.ts";
import type { Job } from "../state.ts";
import { CELLS, cellsApart } from "../world/cells.ts";
import { countryAt } from "../world/land.ts";
import { chartCells, deal, type Trek } from "./trek.ts";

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
