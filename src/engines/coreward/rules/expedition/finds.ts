import type { Dice } from "../../../../kit/dice.ts";
import { fitHands, type Hull, works } from "../combat/ship/condition.ts";
import { amendChart, chartOf, chartStars, knownSystem } from "../empire/chart.ts";
import type { Claim, KnownSystem } from "../empire/knowledge.ts";
import { hasYard } from "../empire/navigation.ts";
import { FUEL_PORT, SURVEYED } from "../empire/star-chart.ts";
import { ADVANCE_NAMES, type Boon } from "../empire/technology.ts";
import { depthOf, type StarSystem } from "../galaxy/galaxy.ts";
import { chartGateway } from "../galaxy/gateways.ts";
import { distance, type Hex, hexesWithin } from "../galaxy/hex.ts";
import { realmOf } from "../galaxy/realms.ts";
import { keyOf } from "../records.ts";
import type { Run } from "../run.ts";
import { tracesOn } from "./grounds.ts";
import { holdings } from "./world/land.ts";

/** What collectors pay for an advance that the player has already. */
const SPARE_ADVANCE = 80;
const GATEWAY = { least: 5, most: 9 };

/** A world's great find. A gateway leads to a star well out of a jump's reach, as near the centre as may be. */
export function rollBoon(run: Run, hex: Hex, dice: Dice, depth: number): Boon {
  const kind = dice.total("boon", 1);
  if (kind <= 3) return { kind: "advance", advance: dice.pick("advance", ADVANCE_NAMES) };
  const beyond = kind === 4 ? hexesWithin(hex, GATEWAY.most).filter((far) => distance(hex, far) >= GATEWAY.least) : [];
  const { core } = realmOf(hex);
  const stars = beyond
    .sort((a, b) => distance(a, core) - distance(b, core))
    .slice(0, 30)
    .filter((far) => run.galaxy.at(far));
  if (stars.length > 0) return { kind: "gateway", to: dice.pick("gateway", stars) };
  return { kind: "treasure", credits: 10 * dice.total("treasure", 2 + depth, 6, 3) };
}

export function grant(run: Run, player: number, hex: Hex, found: Boon, source: "laboratory" | "ruin"): void {
  const empire = run.empire(player);
  const isSpare = found.kind === "advance" && empire.advances.includes(found.advance);
  const boon: Boon = isSpare ? { kind: "treasure", credits: SPARE_ADVANCE } : found;
  if (boon.kind === "treasure") run.credit(player, boon.credits);
  else if (boon.kind === "advance") run.world.put({ ...empire, advances: [...empire.advances, boon.advance] });
  else chartGateway(run, player, { from: hex, to: boon.to, oneWay: false });
  run.emit(player, { type: "boon", hex, boon, source });
}

/** It takes a scientist in a laboratory, or a yard. */
export const canAnalyse = (ship: Hull, system: KnownSystem): boolean =>
  (works(ship, "lab") && fitHands(ship, "scientist") > 0) || hasYard(system);

/** A sample brought up in an earlier turn gives up its secret. */
export function analyseSamples(run: Run, player: number): void {
  for (const ship of run.world.ownedBy("ship", player)) {
    if (ship.samples.length === 0) continue;
    if (!canAnalyse(ship, knownSystem(run, player, ship.hex))) continue;
    run.world.put({ ...ship, samples: [] });
    for (const { hex, written } of ship.samples) {
      const chosen = written && tracesOn(run, hex).written?.boon;
      const dice = run.lastingDice(written ? "written-secret" : "secret", hex);
      grant(run, player, hex, chosen || rollBoon(run, hex, dice, depthOf(hex)), "laboratory");
    }
  }
}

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
    .filter((hex) => hex !== heardAt && !systems.is(SURVEYED, hex) && !systems.rumourAt(hex))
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
  const chart = chartOf(run, player);
  const ship = run.world
    .ownedBy("ship", player)
    .find(({ hex }) => chart.is(FUEL_PORT, hex) && chart.rulerAt(hex) === null);
  const dice = run.dice("rumour", keyOf("empire", player));
  if (ship && dice.succeeds("rumour", 7)) hearRumour(run, player, ship.hex, dice);
}
