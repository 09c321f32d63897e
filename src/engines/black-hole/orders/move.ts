import { type Choice, COMPASS, count, type Direction, type Order, type Refusal, refuse } from "turnsheet/kit";
import { canJump, routesFrom, SHORTEST_JUMP } from "../rules/movement.ts";
import { threatTo } from "../rules/orbits.ts";
import { distance, type Hex, isInside, nearest, walk } from "../rules/ring.ts";
import { BASES } from "../rules/terrain.ts";
import type { Orders } from "../rules/turn.ts";
import { FIGURES, type Vehicle } from "../rules/vehicles.ts";
import type { View } from "../rules/view.ts";
import {
  A_DIRECTION,
  A_HEX,
  type Declaration,
  directionCalled,
  hexCalled,
  readDirections,
  vehicleNumbered,
} from "./arguments.ts";

/** The nearest that it can get to the goal, and stay, without meeting a salvo. */
function safeMoveToward(vehicle: Vehicle, goal: Hex, { terrain, salvos }: View) {
  const moves = [...routesFrom(vehicle, terrain, salvos)].map(([hex, route]) => ({ hex, route }));
  return nearest(
    goal,
    moves.filter(({ route }) => !threatTo(salvos, vehicle.hex, route)),
  );
}

/** As near as it can get, and clear of salvos if that leaves it no farther. */
function routeToward(vehicle: Vehicle, goal: Hex, view: View): Hex[] {
  const moves = [...routesFrom(vehicle, view.terrain, [])].map(([hex, route]) => ({ hex, route }));
  const safe = safeMoveToward(vehicle, goal, view);
  return nearest(goal, safe ? [safe, ...moves] : moves)?.route ?? [];
}

/** The salvo that a vehicle would meet on this route, and a way out near where it was going. */
function dangerOn(route: readonly Hex[], goal: Hex, vehicle: Vehicle, view: View): string | null {
  const threat = threatTo(view.salvos, vehicle.hex, route);
  if (!threat) return null;
  const safe = safeMoveToward(vehicle, goal, view);
  const advice = safe ? `MOVE ${safe.hex} is clear of salvos.` : "";
  return `salvo ${threat.salvo.id} meets it at ${threat.hex} in impulse ${threat.impulse}. ${advice}`.trim();
}

/** For those that neither move nor jump, and so have no order to carry the warning. */
export const standingDangers = (view: View, orders: readonly Order<Orders>[]): string[] =>
  view.vehicles.flatMap((vehicle) => {
    const moves = orders.some(
      ({ unit, keyword }) => unit === vehicle.number && (keyword === "MOVE" || keyword === "JUMP"),
    );
    const danger = !moves && dangerOn([], vehicle.hex, vehicle, view);
    return danger ? `DANGER: ${vehicle.id} has no MOVE, and ${danger}` : [];
  });

function faultIn(route: readonly Hex[], { kind }: Vehicle, { terrain }: View): Refusal | null {
  const { move, flies } = FIGURES[kind];
  if (route.length > move) return refuse(`That is ${route.length} hexes, and this ${kind} moves ${move}.`);
  const mountain = (flies ? route.slice(-1) : route).find((one) => terrain.mountains.includes(one));
  return mountain
    ? refuse(`${mountain} is a mountain, which this ${kind} ${flies ? "can cross but not stop on" : "cannot enter"}.`)
    : null;
}

function moveInWords(route: readonly Hex[], goal: Hex | null, vehicle: Vehicle, view: View): string {
  const end = route.at(-1) ?? vehicle.hex;
  const danger = dangerOn(route, goal ?? end, vehicle, view);
  return [
    route.length === 0
      ? `It stays at ${end}`
      : `Go${route.length > 1 ? ` by ${route.slice(0, -1).join(", ")}` : ""} to ${end}`,
    view.terrain.craters.includes(end) ? ", a crater" : "",
    goal && goal !== end ? `, ${count(distance(end, goal), "hex", "hexes")} short of ${goal}.` : ".",
    danger ? ` DANGER: ${danger}` : "",
  ].join("");
}

export const MOVE: Declaration<"MOVE"> = {
  syntax: "MOVE hex|base|directions",
  help: "Goes as near to a place as it can, or step by step: N, NE, SE, S, SW, NW. NE 2 is NE NE.",
  example: "MOVE NE 2 N",
  aliases: ["GO"],
  unit: "VEHICLE",
  check(words, { view, unit }) {
    const vehicle = vehicleNumbered(view, unit);
    words.skip("TO", "TOWARD", "TOWARDS");
    const goal = directionCalled(words.next ?? "") ? null : words.take(`${A_HEX}, a base or ${A_DIRECTION}`, hexCalled);
    const route = goal
      ? routeToward(vehicle, goal, view)
      : walk(vehicle.hex, readDirections(words, FIGURES[vehicle.kind].move));
    return faultIn(route, vehicle, view) ?? { meaning: moveInWords(route, goal, vehicle, view), details: { route } };
  },
  choices(view, unit) {
    const vehicle = vehicleNumbered(view, unit);
    const { move } = FIGURES[vehicle.kind];
    const choice = (argument: string, label: string, route: Hex[]): Choice => {
      const note = `${route.at(-1) ?? vehicle.hex}${threatTo(view.salvos, vehicle.hex, route) ? ": SALVO!" : ""}`;
      return { argument, label, note, group: "MOVE" };
    };
    const toward = (argument: string, label: string, hex: Hex) =>
      choice(argument, label, routeToward(vehicle, hex, view));
    const crater = nearest(
      vehicle.hex,
      view.terrain.craters.map((hex) => ({ hex })),
    );
    const base = nearest(vehicle.hex, BASES)?.hex ?? vehicle.hex;
    const isPerilous = [[], routeToward(vehicle, base, view)].some((route) =>
      threatTo(view.salvos, vehicle.hex, route),
    );
    const refuge = isPerilous && safeMoveToward(vehicle, base, view)?.hex;
    return [
      ...COMPASS.map((way) =>
        choice(`${way} ${move}`, `MOVE ${way} ${move}`, walk(vehicle.hex, Array<Direction>(move).fill(way))),
      ),
      ...BASES.map(({ name, hex }) => toward(name.toUpperCase(), `To ${name}`, hex)),
      ...(refuge ? [toward(refuge, "Clear of salvos", refuge)] : []),
      ...(crater ? [toward(crater.hex, "To a crater", crater.hex)] : []),
    ];
  },
};

export const JUMP: Declaration<"JUMP"> = {
  syntax: "JUMP hex|base",
  help: `In place of MOVE, takes a PSV across the hole, from inside to inside, ${SHORTEST_JUMP} columns or more. One in six is lost.`,
  example: "JUMP OBELISK",
  unit: "VEHICLE",
  check(words, { view, unit, earlier }) {
    const vehicle = vehicleNumbered(view, unit);
    words.skip("TO");
    const to = words.take(`${A_HEX}, or a base`, hexCalled);
    if (vehicle.kind !== "PSV") return refuse(`Only a PSV can jump, not this ${vehicle.kind}.`);
    if (earlier.some((order) => order.unit === unit)) return refuse("A vehicle cannot both move and jump in a turn.");
    if (!isInside(vehicle.hex)) return refuse(`A jump starts on the inside, and ${vehicle.hex} is on the outside.`);
    if (!canJump(vehicle.hex, to))
      return refuse(`A jump ends on the inside, at least ${SHORTEST_JUMP} columns from ${vehicle.hex}.`);
    if (view.terrain.mountains.includes(to)) return refuse(`${to} is a mountain.`);
    return { meaning: `Jump to ${to}, clear of all salvos. On a roll of 1, the black hole has it.`, details: { to } };
  },
  choices: () =>
    BASES.map(({ name }) => ({
      argument: name.toUpperCase(),
      label: `JUMP ${name}`,
      note: "1 in 6 is lost",
      group: "MOVE",
    })),
};
