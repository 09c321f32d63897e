import { COMPASS, type Direction } from "turnsheet/kit";
import { advance, HEXES_PER_IMPULSE, IMPULSES, salvoThrough, type TrackedSalvo } from "./orbits.ts";
import { columnsApart, type Hex, isInside, step } from "./ring.ts";
import type { Terrain } from "./terrain.ts";
import { FIGURES, type Vehicle } from "./vehicles.ts";
import type { Run } from "./world.ts";

/** In columns. Anything nearer is not across the hole. */
export const SHORTEST_JUMP = 8;
const LOST_ON = 1;

export const canJump = (from: Hex, to: Hex): boolean =>
  isInside(from) && isInside(to) && columnsApart(from, to) >= SHORTEST_JUMP;

/** A shortest route to each hex where a vehicle could stop, on which none of these salvos meets it while it moves. */
export function routesFrom(
  { kind, hex }: Pick<Vehicle, "kind" | "hex">,
  { mountains }: Terrain,
  salvos: readonly TrackedSalvo[],
  preferred: readonly Direction[] = COMPASS,
): Map<Hex, Hex[]> {
  const [{ move, flies }, routes] = [FIGURES[kind], new Map<Hex, Hex[]>([[hex, []]])];
  // A map's iterator takes in what is added on the way, which makes this a search by breadth.
  for (const [at, route] of routes) {
    if (route.length === move) break;
    for (const next of preferred.map((way) => step(at, way)))
      if (!routes.has(next) && (flies || !mountains.includes(next)) && !salvoThrough(salvos, next, route.length + 1))
        routes.set(next, [...route, next]);
  }
  for (const mountain of mountains) routes.delete(mountain);
  return routes;
}

/** In each impulse every vehicle takes a step, and then the salvos fly. One that jumps is off the surface throughout. */
export function moveAll(
  run: Run,
  routes: ReadonlyMap<Vehicle, readonly Hex[]>,
  jumps: ReadonlyMap<Vehicle, Hex>,
): void {
  const { world } = run;
  const paths = new Map([...routes.keys()].map((vehicle) => [vehicle, [vehicle.hex]]));
  world.vehicles = world.vehicles.filter((vehicle) => !jumps.has(vehicle));
  for (let impulse = 1; impulse <= IMPULSES; impulse++) {
    for (const vehicle of world.vehicles) {
      const next = routes.get(vehicle)?.[impulse - 1];
      if (!next) continue;
      vehicle.hex = next;
      paths.get(vehicle)?.push(next);
    }
    for (let flown = 0; flown < HEXES_PER_IMPULSE; flown++) advance(run, world.salvos, impulse);
  }
  for (const [{ id, side }, path] of paths) if (path.length > 1) run.tell({ type: "moved", vehicle: id, side, path });
  for (const [vehicle, to] of jumps) {
    const isLost = run.dice("jump", vehicle.id).total("jump", 1) <= LOST_ON;
    run.tell({ type: "jumped", vehicle: vehicle.id, side: vehicle.side, from: vehicle.hex, to: isLost ? null : to });
    vehicle.hex = to;
    if (!isLost) world.vehicles.push(vehicle);
  }
}
