import type { Dice } from "../../../../kit/dice.ts";
import { amendChart, chartStars, knownSystem } from "../empire/chart.ts";
import type { Claim } from "../empire/knowledge.ts";
import { sellsFuel } from "../empire/ports.ts";
import type { StarSystem } from "../galaxy/galaxy.ts";
import { distance, type Hex, hexesWithin } from "../galaxy/hex.ts";
import { keyOf } from "../records.ts";
import type { Run } from "../run.ts";
import { holdings } from "./world/land.ts";

const CLAIMS: readonly Claim[] = ["ruin", "ruin", "secret", "secret", "ores", "storied"];
const HEARSAY_RANGE = 4;
/** The storied world is spoken of much further off. */
const FAME = 12;
export const RICH_ORES = 9;

export function isTrueOf(run: Run, system: StarSystem, claim: Claim): boolean {
  if (claim === "storied") return system.storied;
  return claim === "ores" ? system.surface.minerals >= RICH_ORES : holdings(run, system)[claim];
}

/** A rumour names a real star that the player has not surveyed, and charts it. One in three is false. */
export function hearRumour(run: Run, player: number, heardAt: Hex, dice: Dice, reliable = false): void {
  const claim = dice.pick("claim", CLAIMS);
  const truthful = reliable || dice.total("truth", 1) >= 3;
  const { systems } = run.world.get("chart", player);
  const famed = claim === "storied" && truthful && distance(heardAt, run.galaxy.storiedHex) <= FAME;
  const fitting = (famed ? [run.galaxy.storiedHex] : hexesWithin(heardAt, HEARSAY_RANGE))
    .filter((hex) => hex !== heardAt && !systems[hex]?.surface && !systems[hex]?.rumour)
    .flatMap((hex) => run.galaxy.at(hex) ?? [])
    .filter((system) => isTrueOf(run, system, claim) === truthful);
  if (fitting.length === 0) return;
  const { hex } = dice.pick("place", fitting);
  chartStars(run, player, hex, 0);
  amendChart(run, player, hex, { rumour: claim });
  run.emit(player, { type: "rumour", heardAt, hex, claim }, dice.take());
}

/** A player with a ship in port hears a rumour on 7+. */
export function listenInPort(run: Run, player: number): void {
  const ship = run.world.ownedBy("ship", player).find(({ hex }) => sellsFuel(knownSystem(run, player, hex)));
  const dice = run.dice("rumour", keyOf("empire", player));
  if (ship && dice.succeeds("rumour", 7)) hearRumour(run, player, ship.hex, dice);
}
