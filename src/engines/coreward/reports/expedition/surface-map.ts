import { type House, tenth } from "../../../../kit/built-in.ts";
import { capital, type Drawing, HEXAGON_RISE, pathThrough } from "../../../../kit/index.ts";
import type { Ground } from "../../rules/expedition/state.ts";
import { CELLS, type Cell, placeOfCell } from "../../rules/expedition/world/cells.ts";
import type { Terrain } from "../../rules/expedition/world/tables.ts";

// The symbols in templates/report/surface.html.hbs are drawn for a hex of this radius.
const RADIUS = 44;
const STEP = { x: 1.5 * RADIUS, y: 2 * HEXAGON_RISE * RADIUS };
const MARKS = {
  party: "Your party",
  landing: "Landing",
  anomaly: "Anomaly",
  ruin: "Great ruin",
  captives: "Captives",
  errand: "Errand",
};

const centreOf = (cell: Cell) => {
  const { column, row } = placeOfCell(cell);
  return { x: tenth(RADIUS + 1 + column * STEP.x), y: tenth(1 + (row + (column % 2 === 0 ? 0.5 : 1)) * STEP.y) };
};

/** As much of a world as the player knows, cut down to the rows that hold any of it. */
export function drawSurface(
  ground: Ground,
  world: string,
  trail: readonly Cell[],
  partyAt: Cell | null,
  house: House,
): Drawing {
  const where: Record<keyof typeof MARKS, (Cell | null | undefined)[]> = {
    party: [partyAt],
    landing: [trail[0]],
    anomaly: [ground.anomaly],
    ruin: [ground.ruin?.cell],
    captives: ground.captives.map(({ cell }) => cell),
    errand: [ground.job?.task === "courier" ? ground.job.cell : null],
  };
  const marksOn = (cell: Cell) =>
    Object.entries(where)
      .filter(([, cells]) => cells.includes(cell))
      .map(([mark]) => mark);
  const cells = CELLS.map((id) => {
    const known = ground.cells[id];
    const marks = marksOn(id).map((mark, index, all) => ({ mark, dx: 18 * index - 9 * (all.length - 1) }));
    return {
      id,
      ...centreOf(id),
      terrain: known?.terrain ?? null,
      name: known?.name ?? "",
      walked: (known?.days ?? 0) > 0,
      special: Boolean(known?.region),
      marks,
    };
  });
  const terrains = [...new Set<Terrain>(Object.values(ground.cells).map(({ terrain }) => terrain))].sort();
  const entries = [
    ...terrains.map((terrain) => ({ symbol: terrain, label: capital(terrain) })),
    { symbol: "walked", label: "Walked" },
    ...Object.entries(MARKS)
      .filter(([mark]) => cells.some(({ marks }) => marks.some((one) => one.mark === mark)))
      .map(([symbol, label]) => ({ symbol, label })),
  ];
  const description = `Surface map of ${world}`;
  const key = entries.map((entry, index) => ({ ...entry, y: 44 + 27 * index }));
  const svg = house.html("report/surface", {
    description,
    cells,
    unknown: cells.filter(({ terrain }) => !terrain),
    seen: cells.filter(({ terrain, walked }) => terrain && !walked),
    walked: cells.filter(({ walked }) => walked),
    key,
    starred: cells.some(({ special }) => special),
    trail: trail.length > 1 ? pathThrough(trail.map(centreOf)) : null,
  });
  return { svg, description };
}

/** The same for text: the known hexes of each region. */
export function surfaceInWords({ cells }: Ground): string {
  const regions = new Map<string, string>();
  for (const id of Object.keys(cells).sort()) {
    const cell = cells[id];
    const name = `${cell?.name} (${cell?.terrain})`;
    regions.set(name, `${regions.get(name) ?? `${name}:`} ${id}${cell?.region ? "*" : ""}`);
  }
  return [...regions.values()].join("; ");
}
