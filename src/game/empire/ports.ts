import { canSkim } from "../combat/ship/condition.ts";
import type { Hull } from "../combat/ship/hull.ts";
import { named } from "../events.ts";
import type { Run } from "../run.ts";
import { type KnownSystem, knownSystem } from "./chart.ts";

export const TONS_FOR_A_CREDIT = 5;
export const CREDITS_FOR_A_TON_OF_SALVAGE = 3;

export type FuelSource = "colony" | "gas-giant" | "port";

export const sellsFuel = ({ profile }: KnownSystem): boolean => profile !== null && "ABC".includes(profile.starport);

/** The cheapest place in a system where this ship can fill its tanks. */
export function fuelSource(ship: Hull, player: number, system: KnownSystem): FuelSource | null {
  if (system.colony?.owner === player) return "colony";
  if (system.gasGiant && canSkim(ship)) return "gas-giant";
  return sellsFuel(system) ? "port" : null;
}

/** Class A and B ports and the player's own colonies can put any damage right. */
export const hasYard = (player: number, system: KnownSystem): boolean =>
  system.colony?.owner === player || (system.profile !== null && "AB".includes(system.profile.starport));

/** A class C port is no yard, but it can repair what need not be replaced, and it buys salvage. */
export const hasWorkshops = (player: number, system: KnownSystem): boolean =>
  hasYard(player, system) || sellsFuel(system);

export function sellSalvage(run: Run, player: number): void {
  for (const ship of run.world.ownedBy("ship", player)) {
    const { cargo: tons, hex } = ship;
    if (tons === 0 || run.drivenOff.has(ship.key) || !hasWorkshops(player, knownSystem(run, player, hex))) continue;
    const credits = tons * CREDITS_FOR_A_TON_OF_SALVAGE;
    run.world.put({ ...ship, cargo: 0 });
    run.credit(player, credits);
    run.emit(player, { type: "salvage-sold", ship: named(ship), hex, tons, credits });
  }
}
