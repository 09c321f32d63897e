import { actionSegment, prepare } from "../../src/engines/coreward/rules/combat/space/action.ts";
import { beginBattle } from "../../src/engines/coreward/rules/combat/space/battle.ts";
import { endBattle } from "../../src/engines/coreward/rules/combat/space/ending.ts";
import { strike } from "../../src/engines/coreward/rules/combat/space/hits.ts";
import { moveEverything } from "../../src/engines/coreward/rules/combat/space/movement.ts";
import { trialFleet } from "../../src/engines/coreward/rules/combat/trial.ts";
import { Dice } from "../../src/kit/dice.ts";
import { everyFall, PRINTED, total } from "./dice.ts";

/** The faces that lead through the printed tables to a row, by way of the rows named before it. */
function facesFor(...path) {
  const search = (table, wanted) => {
    for (const fall of everyFall(Number(PRINTED.tables[table].dice[0]))) {
      const row = PRINTED.tables[table].rows[total(fall)];
      const left = row === wanted[0] ? wanted.slice(1) : wanted;
      if (left.length === 0) return fall;
      const next = row === "critical" ? `${table}-critical` : row.replace("aux-", "");
      const rest = next in PRINTED.tables && (row !== "aux-bridge" || left !== wanted) && search(next, left);
      if (rest) return [...fall, ...rest];
    }
    return null;
  };
  return search("distribution", path);
}

const fleet = (side, text, fields) => {
  const [classes, ...tactics] = text.split("; ");
  const ships = trialFleet(side, classes.split(","), tactics);
  if (ships.problem) throw new Error(ships.problem);
  return ships.map((ship) => ({ ...ship, ...fields }));
};

/**
 * A battle to step through, between fleets such as "frigate,scout; RANGE LONG", at rest and `range` thousand miles
 * apart. Each step takes the faces that the dice are to show, and after those they show `rest`: ones, which miss
 * and hurt nobody. It gives the events of that step.
 */
export function aField(ours, theirs, { range = 100, ourShips, theirShips, refuge = true, rulings = {} } = {}) {
  let faces = [];
  let rest = 1;
  const dice = new Dice((sides) => Math.min(sides, faces.shift() ?? rest));
  const forces = [fleet("intruder", ours, ourShips), fleet("native", theirs, theirShips)].map((ships, index) => ({
    player: index + 1,
    name: `Captain ${index + 1}`,
    aggressor: true,
    foes: new Set([2 - index]),
    ships,
    refuges: () => (refuge ? [{ hex: "500501", hexes: 1, fuel: 10 }] : []),
  }));
  const field = beginBattle({ hex: "500500", forces, rulings }, { fighting: dice, oddJobs: dice });
  for (const vessel of field.vessels) {
    const at = { q: vessel.side.player === 1 ? 0 : range / 25, r: 0 };
    Object.assign(vessel, { at, from: at, velocity: { q: 0, r: 0 } });
  }
  prepare(field);

  const step =
    (work) =>
    (set = [], after = 1) => {
      [faces, rest] = [[...set], after];
      const before = field.events.length;
      work(field);
      [faces, rest] = [[], 1];
      return { events: field.events.slice(before) };
    };
  const [[us], [them]] = field.sides.map(({ vessels }) => vessels);
  const battle = {
    field,
    us,
    them,
    segment: step(actionSegment),
    move: step(moveEverything),
    reprogram: step(prepare),
    end: step(endBattle),
    /** Lands one hit on a row, such as "sensors" or "aux-bridge/sensors". `set` are the dice for what follows. */
    hit(vessel, row, set = [], after = 1) {
      const land = step(() => strike(field, vessel === us ? them : us, vessel, "laser", 1));
      const result = land([...facesFor(...row.split("/")), ...set], after);
      const { struck } = result.events[0];
      if (struck !== row.split("/").at(-1)) throw new Error(`The hit on ${row} struck ${struck}`);
      return result;
    },
    /** Whole moves, until this many more segments have passed or the ship has left. */
    wait(segments, after = 1) {
      const before = field.events.length;
      const until = field.segment + segments;
      while (field.segment < until && us.status === "active") {
        if (field.segment >= field.moveEnds) battle.move();
        battle.segment([], after);
      }
      return { events: field.events.slice(before) };
    },
  };
  return battle;
}

export const by = ({ events }, type, vessel) =>
  events.filter((event) => event.type === type && (event.from ?? event.ship) === vessel.tag);

export const shotsBy = (step, vessel) => total(by(step, "volley", vessel).map(({ shots }) => shots));
export const aimOf = (step, vessel) =>
  by(step, "volley", vessel)[0].rolls.find(({ roll }) => roll === "to-hit").modifier;
export const launched = (step, vessel, what = "missiles") =>
  total(by(step, "launch", vessel).map((launch) => (launch.what === what ? launch.count : 0)));
export const rollsOf = ({ events }, name) => events.flatMap(({ rolls }) => rolls).filter(({ roll }) => roll === name);
