import { amendChart, knownSystem } from "../empire/chart.ts";
import type { Hex } from "../galaxy/hex.ts";
import { keyOf } from "../records.ts";
import type { Run } from "../run.ts";
import { type Ground, NO_TRACES, type Traces, UNKNOWN_GROUND } from "./state.ts";
import { chartCells, locateRuin } from "./trek/trek.ts";
import { CELLS, cellsAround } from "./world/cells.ts";
import { countryAt, hasSurface, landOf } from "./world/land.ts";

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
  const { secretTaken, written } = tracesOn(run, hex);
  ground.anomaly = (land.secret || written) && !secretTaken ? land.hidingPlace : null;
  ground.lore = land.lore;
  chartCells(ground, land, [...samples, ...(ground.anomaly ? [ground.anomaly, ...cellsAround(ground.anomaly)] : [])]);
  if (land.ruin && !land.ruin.buried) locateRuin({ land, ground, notes: [] });
  amendChart(run, player, hex, { ground });
}
