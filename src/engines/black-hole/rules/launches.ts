import { COMPASS, type Direction } from "turnsheet/kit";
import { advance } from "./orbits.ts";
import { distance, type Hex, step } from "./ring.ts";
import type { Vehicle } from "./vehicles.ts";
import type { Run, Salvo } from "./world.ts";

export const LAUNCH_RANGE = 6;

export interface Launch {
  missiles: number;
  /** A direction for each hex of its first flight. It keeps to the last. */
  course: Direction[];
}

const clockwiseFrom = (way: Direction): Direction[] => [
  ...COMPASS.slice(COMPASS.indexOf(way)),
  ...COMPASS.slice(0, COMPASS.indexOf(way)),
];

/** A shortest way to a hex, round any `obstacles` that it can avoid, and then straight on. */
export function courseTo(from: Hex, to: Hex, obstacles: readonly Hex[]): Direction[] {
  let [at, heading, hasArrived]: [Hex, Direction, boolean] = [from, "N", false];
  return Array.from({ length: LAUNCH_RANGE }, () => {
    hasArrived ||= at === to;
    const nearer = hasArrived
      ? []
      : clockwiseFrom(heading).filter((way) => distance(step(at, way), to) < distance(at, to));
    heading = nearer.find((way) => !obstacles.includes(step(at, way))) ?? nearer[0] ?? heading;
    at = step(at, heading);
    return heading;
  });
}

export function launchSalvos(run: Run, launches: readonly (Launch & { vehicle: Vehicle })[]): void {
  const { world } = run;
  const flights = launches.map(({ vehicle, missiles, course }) => {
    const { side, hex } = vehicle;
    const salvo: Salvo = { id: `S${++world.salvosLaunched}`, side, missiles, hex, heading: "N" };
    vehicle.hasFired = true;
    world.salvos.push(salvo);
    run.tell({ type: "launched", vehicle: vehicle.id, side, salvo: salvo.id, missiles });
    return { salvo, course, path: [hex] };
  });
  for (let leg = 0; leg < LAUNCH_RANGE; leg++) {
    const flying = flights.filter(({ salvo }) => world.salvos.includes(salvo));
    for (const { salvo, course, path } of flying) {
      salvo.heading = course[leg] ?? salvo.heading;
      path.push(step(salvo.hex, salvo.heading));
    }
    advance(
      run,
      flying.map(({ salvo }) => salvo),
      null,
    );
  }
  for (const { salvo, path } of flights) run.tell({ type: "flew", salvo: salvo.id, side: salvo.side, path });
}
