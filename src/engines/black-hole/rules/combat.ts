import type { Blow, Burst } from "./events.ts";
import { distance, type Hex } from "./ring.ts";
import type { Terrain } from "./terrain.ts";
import type { Vehicle } from "./vehicles.ts";
import type { Run, Salvo } from "./world.ts";

export const ATTACK_PER_MISSILE = 2;
const DEFENCE = { vehicle: 1, inCrater: 2, salvo: 2 };
/** By the odds, from under 1 to 1 up to 4 to 1 and better. A six always fails. */
const COMBAT_TABLE = [0, 1, 3, 4, 5];

export const burstAttack = (missiles: number, range: number): number => (missiles * ATTACK_PER_MISSILE) / (range + 1);

/** The highest roll of one die that destroys the target. */
export function oddsAgainst(target: { hex: Hex } | Salvo, attack: number, { craters }: Terrain): number {
  const defence =
    "heading" in target ? DEFENCE.salvo : craters.includes(target.hex) ? DEFENCE.inCrater : DEFENCE.vehicle;
  return COMBAT_TABLE[Math.min(COMBAT_TABLE.length - 1, Math.floor(attack / defence))] ?? 0;
}

/** Null for an attack too weak to matter. The target stays until `clearWrecks`, so that all blows fall at once. */
export function strike({ world, dice }: Run, target: Vehicle | Salvo, attack: number): Blow | null {
  const odds = oddsAgainst(target, attack, world.terrain);
  if (odds === 0) return null;
  const [{ id, side, hex }, roll] = [target, dice("combat").total(`against ${target.id}`, 1)];
  return { target: id, kind: "kind" in target ? target.kind : null, side, hex, odds, roll, isDestroyed: roll <= odds };
}

/** Removes the vehicles that these blows destroyed, and sets off the salvos. */
export function clearWrecks(run: Run, blows: readonly Blow[], cause: "laser" | "burst", impulse: number | null): void {
  const isHit = ({ id }: { id: string }): boolean =>
    blows.some(({ target, isDestroyed }) => isDestroyed && target === id);
  run.world.vehicles = run.world.vehicles.filter((vehicle) => !isHit(vehicle));
  burst(
    run,
    run.world.salvos.filter(isHit).map((salvo) => ({ salvo, cause })),
    impulse,
  );
}

/** Each attacks all in its own hex, and with half its strength all in the hexes round it. */
export function burst(
  run: Run,
  bursting: readonly { salvo: Salvo; cause: Burst["cause"] }[],
  impulse: number | null,
): void {
  if (bursting.length === 0) return;
  const { world } = run;
  world.salvos = world.salvos.filter((other) => !bursting.some(({ salvo }) => salvo === other));
  const allBlows = bursting.flatMap(({ salvo: { id, side, hex, missiles }, cause }) => {
    const blows = [...world.vehicles, ...world.salvos].flatMap((target) => {
      const range = distance(hex, target.hex);
      return (range <= 1 && strike(run, target, burstAttack(missiles, range))) || [];
    });
    run.tell({ type: "burst", salvo: id, side, hex, cause, impulse, blows });
    return blows;
  });
  clearWrecks(run, allBlows, "burst", impulse);
}
