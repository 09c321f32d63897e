import { keyOf } from "../records.ts";
import type { Run } from "../run.ts";
import { cured, type Person } from "./people.ts";

/** What custom sets for each prisoner. A captor cannot refuse it. */
export const RANSOM_A_HEAD = 2;

export const prisonersOf = (run: Run, captor: number, owner: number): Person[] =>
  run.world.find("prisoners", captor, owner)?.people ?? [];

export function takePrisoner(run: Run, captor: number, of: number, people: readonly Person[]): void {
  if (people.length === 0) return;
  const held = [...prisonersOf(run, captor, of), ...people];
  run.world.put({ kind: "prisoners", key: keyOf("prisoners", captor, of), people: held });
  run.emit(captor, { type: "prisoners-taken", of, count: people.length });
}

/** People without a ship wait, and get well, until a yard signs them on to one. */
export function goAshore(run: Run, owner: number, people: readonly Person[]): void {
  if (people.length > 0) run.amendEmpire(owner, { ashore: [...run.empire(owner).ashore, ...people.map(cured)] });
}

/** Sends home the `most` who have been held longest, for a price each. The answer is how many went. */
export function freePrisoners(run: Run, captor: number, owner: number, most: number, price: number): number {
  const record = run.world.find("prisoners", captor, owner);
  if (!record) return 0;
  const freed = record.people.slice(0, most);
  const left = record.people.slice(most);
  if (left.length > 0) run.world.put({ ...record, people: left });
  else run.world.remove(record);
  goAshore(run, owner, freed);
  const ransom = price * freed.length;
  run.credit(owner, -ransom);
  run.credit(captor, ransom);
  run.emit([captor, owner], { type: "prisoners-freed", captor, owner, count: freed.length, ransom });
  return freed.length;
}
