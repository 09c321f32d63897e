import { goAshore } from "../crew/prisoners.ts";
import { amendChart, chartStars, chartVisit } from "../empire/chart.ts";
import { addColony } from "../empire/colonies.ts";
import { loadOf } from "../empire/load.ts";
import type { Colony, Ship } from "../records.ts";
import type { Run } from "../run.ts";
import { named } from "../units.ts";

export const fortressesOver = (run: Run, { hex, owner }: Colony): Ship[] =>
  run.world.inHex("ship", hex).filter((ship) => ship.class === "fortress" && ship.owner === owner);

/** A ruler's fortresses are blown up when the world goes, and their crews get home. */
function abandonFortresses(run: Run, colony: Colony): void {
  for (const ship of fortressesOver(run, colony)) {
    run.world.remove(ship);
    goAshore(run, ship.owner, ship.crew);
    run.emit(ship.owner, { type: "ship-scrapped", ship: named(ship), hex: ship.hex, credits: 0, aboard: loadOf(ship) });
  }
}

/** Takes a world from its ruler, and leaves it with none. */
export function setFree(run: Run, colony: Colony): void {
  abandonFortresses(run, colony);
  run.world.remove(colony);
  chartVisit(run, colony.owner, colony.hex);
}

/** The answer is the world as its new ruler's. */
export function handOver(run: Run, colony: Colony, to: number, change: Partial<Colony>): Colony {
  const { hex } = colony;
  setFree(run, colony);
  chartStars(run, to, hex, 0);
  amendChart(run, to, hex, { surface: run.galaxy.system(hex).surface });
  const taken = addColony(run, to, { ...colony, ...change });
  chartVisit(run, colony.owner, hex);
  return taken;
}
