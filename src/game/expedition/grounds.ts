import { goAshore } from "../crew/prisoners.ts";
import { amendChart, knownSystem } from "../empire/chart.ts";
import { introduce } from "../empire/contact.ts";
import type { Hex } from "../galaxy/hex.ts";
import { keyOf, type Ship } from "../records.ts";
import type { Run } from "../run.ts";
import { type Captive, type Ground, NO_TRACES, type Traces, UNKNOWN_GROUND } from "./state.ts";
import { learnOfCaptives } from "./trek/captivity.ts";
import { chartCells, locateRuin } from "./trek/trek.ts";
import { CELLS, cellsAround } from "./world/cells.ts";
import { countryAt, hasSurface, type Land, landOf } from "./world/land.ts";

// What is stored of worlds' surfaces: each player's knowledge, and the traces that all have left.

export const groundOf = (run: Run, player: number, hex: Hex): Ground =>
  structuredClone(knownSystem(run, player, hex).ground ?? UNKNOWN_GROUND);

export const tracesOn = (run: Run, hex: Hex): Traces =>
  structuredClone(run.world.find("traces", Number(hex))?.traces ?? NO_TRACES);

export function storeTraces(run: Run, hex: Hex, traces: Traces): void {
  if (JSON.stringify(traces) !== JSON.stringify(tracesOn(run, hex)))
    run.world.put({ kind: "traces", key: keyOf("traces", Number(hex)), traces });
}

/** From orbit a survey makes out one hex of each terrain, any anomaly with the hexes round it, and a ruin that is not buried. */
export function surveyGround(run: Run, player: number, hex: Hex): void {
  if (!hasSurface(run.galaxy.system(hex))) return;
  const land = landOf(run, hex);
  const ground = groundOf(run, player, hex);
  const samples = land.surface.sites.flatMap(({ terrain, region }) => {
    const isSite = (cell: string): boolean =>
      countryAt(land, cell).terrain === terrain && countryAt(land, cell).region === region;
    return CELLS.find(isSite) ?? [];
  });
  ground.anomaly = tracesOn(run, hex).secretTaken ? null : land.secret;
  ground.lore = land.lore;
  chartCells(ground, land, [...samples, ...(ground.anomaly ? [ground.anomaly, ...cellsAround(ground.anomaly)] : [])]);
  if (land.ruin && !land.ruin.buried) locateRuin({ land, ground, notes: [] });
  amendChart(run, player, hex, { ground });
}

function tellOfCaptives(run: Run, player: number, land: Land, traces: Traces): void {
  const ground = groundOf(run, player, land.hex);
  learnOfCaptives(ground, land, traces, player, false);
  amendChart(run, player, land.hex, { ground });
}

/** Freed captives go home to wait for a ship, and their player learns who freed them. Store the traces first. */
export function sendHome(run: Run, by: number, land: Land, freed: readonly Captive[], priceEach: number): void {
  const { hex } = land;
  for (const owner of new Set(freed.map((captive) => captive.owner))) {
    const people = freed.filter((captive) => captive.owner === owner).map(({ person }) => person);
    goAshore(run, owner, people);
    if (owner !== by) {
      introduce(run, by, owner, hex);
      introduce(run, owner, by, hex);
    }
    for (const player of new Set([by, owner])) tellOfCaptives(run, player, land, tracesOn(run, hex));
    run.emit([...new Set([by, owner])], {
      type: "captives-freed",
      hex,
      owner,
      by,
      count: people.length,
      price: priceEach * people.length,
    });
  }
}

/** Takes a ship out of the game. A party that it had down is cast away, until somebody fetches it. */
export function loseShip(run: Run, ship: Ship): void {
  run.world.remove(ship);
  if (!ship.party) return;
  const { owner } = ship;
  const { hex, cell, people } = ship.party;
  const traces = tracesOn(run, hex);
  traces.captives.push(...people.map((person) => ({ owner, person, cell, heldBy: null })));
  storeTraces(run, hex, traces);
  tellOfCaptives(run, owner, landOf(run, hex), traces);
  run.emit(owner, { type: "marooned", hex, cell, count: people.length });
}

/** Man-eaters keep their captives alive, but each turn take one in six. */
export function endureCaptivity(run: Run, player: number): void {
  for (const { hex, ground } of Object.values(run.world.get("chart", player).systems)) {
    if (!ground?.captives.some(({ owner, heldBy }) => owner === player && heldBy)) continue;
    const [land, traces, dice] = [landOf(run, hex), tracesOn(run, hex), run.dice("captivity", `${player}/${hex}`)];
    const eaten = traces.captives.filter(
      ({ owner, heldBy }) =>
        owner === player &&
        heldBy &&
        land.peoples[heldBy].traits.includes("man-eaters") &&
        dice.total("larder", 1) === 1,
    );
    if (eaten.length === 0) continue;
    traces.captives = traces.captives.filter((captive) => !eaten.includes(captive));
    storeTraces(run, hex, traces);
    tellOfCaptives(run, player, land, traces);
    run.emit(player, { type: "captives-kept", hex, died: eaten.map(({ person }) => person.name) }, dice.take());
  }
}
