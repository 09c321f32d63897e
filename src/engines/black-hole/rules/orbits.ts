import type { Direction } from "turnsheet/kit";
import { burst } from "./combat.ts";
import { type Hex, step, walk } from "./ring.ts";
import type { Terrain } from "./terrain.ts";
import type { Run, Salvo } from "./world.ts";

export const IMPULSES = 4;
export const HEXES_PER_IMPULSE = 5;

export interface TrackedSalvo extends Salvo {
  /** The hexes that it will enter next turn, if no vehicle is in its way. */
  track: Hex[];
}

/** As far as the first mountain, which is the last hex. */
export function untilMountain(hexes: Hex[], { mountains }: Terrain): Hex[] {
  const at = hexes.findIndex((hex) => mountains.includes(hex));
  return at < 0 ? hexes : hexes.slice(0, at + 1);
}

export const trackOf = (hex: Hex, heading: Direction, terrain: Terrain): Hex[] =>
  untilMountain(walk(hex, Array<Direction>(IMPULSES * HEXES_PER_IMPULSE).fill(heading)), terrain);

/** The salvo that enters a hex in an impulse, counted from 1. */
export const salvoThrough = (salvos: readonly TrackedSalvo[], hex: Hex, impulse: number): TrackedSalvo | undefined =>
  salvos.find(({ track }) => {
    for (let at = (impulse - 1) * HEXES_PER_IMPULSE; at < impulse * HEXES_PER_IMPULSE; at++)
      if (track[at] === hex) return true;
    return false;
  });

/** The first salvo that would meet a vehicle which takes this route, and then stands. */
export function threatTo(salvos: readonly TrackedSalvo[], from: Hex, route: readonly Hex[]) {
  for (let impulse = 1; impulse <= IMPULSES; impulse++) {
    const hex = route[impulse - 1] ?? route.at(-1) ?? from;
    const salvo = salvoThrough(salvos, hex, impulse);
    if (salvo) return { salvo, hex, impulse };
  }
  return null;
}

/** All go one hex at once, and those that meet something burst. */
export function advance(run: Run, salvos: readonly Salvo[], impulse: number | null): void {
  const { vehicles, terrain } = run.world;
  for (const salvo of salvos) salvo.hex = step(salvo.hex, salvo.heading);
  const bursting = salvos.flatMap((salvo) => {
    const isOnVehicle = vehicles.some(({ hex }) => hex === salvo.hex);
    if (!isOnVehicle && !terrain.mountains.includes(salvo.hex)) return [];
    return { salvo, cause: isOnVehicle ? ("vehicle" as const) : ("mountain" as const) };
  });
  burst(run, bursting, impulse);
}
