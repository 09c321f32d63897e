import { load, type Purpose } from "../ship/programs.ts";
import { JUMP_CHARGE } from "./captains.ts";
import type { Field } from "./field.ts";
import { missileTarget } from "./missiles.ts";
import type { Vessel } from "./vessel.ts";

const WHEN_FIGHTING: readonly Purpose[] = ["ecm", "predict", "launch", "intercept", "evade"];
const WHEN_RUNNING: readonly Purpose[] = ["ecm", "evade", "intercept", "predict", "launch"];

/** No room is given to a program that has nothing to do. */
function isUseful(field: Field, vessel: Vessel, purpose: Purpose): boolean {
  const { condition } = vessel;
  // Missiles arrive only as they move, so the defences are wanted only for the segment after that.
  const missilesDue = vessel.inbound > 0 && field.segment === field.moveEnds;
  switch (purpose) {
    case "jump":
      return (
        vessel.flight !== null && condition.refuge !== null && field.segment + 1 - vessel.flight.since >= JUMP_CHARGE
      );
    case "predict":
      return condition.lasers.length + condition.mesons > 0;
    case "evade":
      return condition.dodges;
    case "ecm":
      return missilesDue;
    case "intercept":
      return condition.lasers.length > 0 && (missilesDue || field.craft.some(({ owner }) => owner.quarry === vessel));
    case "launch":
      return vessel.loaded > 0 && missileTarget(field, vessel) !== null;
  }
}

/** Loads the programs for the next segment, if the computer makes its throw. A ship that is about to jump loads Jump first. */
export function reprogram(field: Field, vessel: Vessel): void {
  const { ship, figures } = vessel;
  const { programs: library, computerHits: hits } = vessel.condition;
  // With fewer than two hits, no throw of 2d6 can fail.
  const thrown = hits >= 2 && library.length > 0;
  const failed = thrown && !field.dice.succeeds("computer", 1, -hits);

  const purposes: Purpose[] = [];
  for (const list of [["jump"] as const, ship.tactics.programs, vessel.flight ? WHEN_RUNNING : WHEN_FIGHTING]) {
    for (const purpose of list)
      if (!purposes.includes(purpose) && isUseful(field, vessel, purpose)) purposes.push(purpose);
  }
  const before = vessel.running;
  const running = failed ? [] : load(figures.computer, library, purposes);
  vessel.running = running;
  if (!thrown && running.length === before.length && running.every((program) => before.includes(program))) return;
  field.confide(vessel.side, {
    type: "programs",
    segment: field.segment,
    ship: vessel.tag,
    running: running.map(({ purpose, mark }) => ({ purpose, mark })),
    failed,
  });
}
