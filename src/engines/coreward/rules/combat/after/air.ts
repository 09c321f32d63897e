import type { Dice } from "../../../../../kit/dice.ts";
import { relationTo } from "../../empire/contacts.ts";
import type { Shelter } from "../../events.ts";
import { loseShip, lostWithAllHands } from "../../expedition/captives.ts";
import type { Ship } from "../../records.ts";
import type { Run } from "../../run.ts";
import { barToLanding, damageControl, damageTo, working, workingCopy, works } from "../ship/condition.ts";

const HOURS_OF_AIR = 24;
const BREATHABLE = [5, 6, 8];

const hasAir = (ship: Ship): boolean => works(ship, "life-support");

/** Crews whose life support has failed throw to mend it each hour while the air lasts. Then they find shelter, or die. */
export function lastOutAir(run: Run, players: readonly number[]): void {
  // All mend first, since a ship that has its air back can shelter another's crew.
  const attempts = players
    .flatMap((player) => run.world.ownedBy("ship", player))
    .filter((ship) => !hasAir(ship))
    .map((ship) => ({ ship, dice: run.dice("air", ship.key) }))
    .filter(({ ship, dice }) => !mend(run, ship, dice));
  for (const { ship, dice } of attempts) {
    const shelter = shelterFor(run, ship);
    run.emitFor(ship, { type: "air-failed", hex: ship.hex, shelter }, dice.take());
    if (shelter) continue;
    loseShip(run, ship);
    lostWithAllHands(run, ship, "suffocated");
  }
}

function mend(run: Run, before: Ship, dice: Dice): boolean {
  if (damageTo(before, "life-support")?.state !== "disabled") return false;
  const ship = workingCopy(before);
  for (let hours = 1; hours <= HOURS_OF_AIR; hours++) {
    if (!damageControl(ship, ["air"], dice)?.repaired) continue;
    run.world.put(ship);
    run.emitFor(ship, { type: "air-restored", hours }, dice.take());
    return true;
  }
  return false;
}

function shelterFor(run: Run, ship: Ship): Shelter | null {
  const { hex, owner, crew, sleepers } = ship;
  const { starport, atmosphere } = run.galaxy.system(hex).profile;
  const isFriend = (player: number): boolean => player === owner || relationTo(run, player, owner) === "ally";
  if (run.world.inHex("colony", hex).some((colony) => isFriend(colony.owner))) return "colony";
  if ("ABCD".includes(starport)) return "port";
  if (BREATHABLE.includes(atmosphere) && !barToLanding(ship, true)) return "world";
  if (works(ship, "berth-monitors") && working(ship, "cold-berth") - sleepers >= crew.length) return "cold-berths";
  return run.world.inHex("ship", hex).some((other) => isFriend(other.owner) && hasAir(other)) ? "ship" : null;
}
