import { type Choice, COMPASS, count, type Direction, type Refusal, refuse } from "turnsheet/kit";
import { canJump, routesFrom, SHORTEST_JUMP } from "../rules/movement.ts";
import { threatTo } from "../rules/orbits.ts";
import { distance, type Hex, isInside, nearest, walk } from "../rules/ring.ts";
import { BASES } from "../rules/terrain.ts";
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

/** As near as it can get, and by a route clear of salvos if there is one. */
function routeToward(vehicle: Vehicle, goal: Hex, { terrain, salvos }: View): Hex[] {
  const routes = routesFrom(vehicle, terrain, []);
  const end =
    nearest(
      goal,
      [...routes.keys()].map((hex) => ({ hex })),
    )?.hex ?? vehicle.hex;
  return routesFrom(vehicle, terrain, salvos).get(end) ?? routes.get(end) ?? [];
}

/** The nearest hex to the goal that it can reach, and stay in, without meeting a salvo. */
function safeHexNear(vehicle: Vehicle, goal: Hex, { terrain, salvos }: View): Hex | undefined {
  const safe = [...routesFrom(vehicle, terrain, salvos)].filter(([, route]) => !threatTo(salvos, vehicle.hex, route));
  return nearest(
    goal,
    safe.map(([hex]) => ({ hex })),
  )?.hex;
}

function faultIn(route: readonly Hex[], { kind, hex }: Vehicle, { terrain }: View): Refusal | null {
  const { move, flies } = FIGURES[kind];
  if (route.length === 0) return refuse(`It is at ${hex}, and can get no nearer. To stay there, give no MOVE.`);
  if (route.length > move) return refuse(`That is ${route.length} hexes, and this ${kind} moves ${move}.`);
  const mountain = (flies ? route.slice(-1) : route).find((one) => terrain.mountains.includes(one));
  return mountain
    ? refuse(`${mountain} is a mountain, which this ${kind} ${flies ? "can cross but not stop on" : "cannot enter"}.`)
    : null;
}

function moveInWords(route: readonly Hex[], goal: Hex | null, { hex }: Vehicle, { salvos, terrain }: View): string {
  const [end = hex, threat] = [route.at(-1), threatTo(salvos, hex, route)];
  return [
    `Go${route.length > 1 ? ` by ${route.slice(0, -1).join(", ")}` : ""} to ${end}`,
    terrain.craters.includes(end) ? ", a crater" : "",
    goal && goal !== end ? `, ${count(distance(end, goal), "hex", "hexes")} short of ${goal}.` : ".",
    threat ? ` DANGER: salvo ${threat.salvo.id} meets it at ${threat.hex} in impulse ${threat.impulse}.` : "",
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
      const note = `${route.at(-1)}${threatTo(view.salvos, vehicle.hex, route) ? ": SALVO!" : ""}`;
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
    const refuge = isPerilous && safeHexNear(vehicle, base, view);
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
