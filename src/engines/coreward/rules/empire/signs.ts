import { fitHands, jumpOf, works } from "../combat/ship/condition.ts";
import { RICH_ORES } from "../expedition/finds.ts";
import { holdings } from "../expedition/world/land.ts";
import type { StarSystem } from "../galaxy/galaxy.ts";
import type { Hex } from "../galaxy/hex.ts";
import type { Ship } from "../records.ts";
import type { Run } from "../run.ts";
import { given } from "../words.ts";
import type { Charted } from "./navigation.ts";
import { hexesInReach } from "./navigation.ts";
import { VISITED } from "./star-chart.ts";

/** What a laboratory can tell of a star that no ship has visited. An echo is rich ores, or a ruin, or a secret. */
export type Sign = "oxygen" | "radio" | "echo";

const RADIO = 5;

function signsOf(run: Run, system: StarSystem): Sign[] {
  const { profile, surface } = system;
  const hasEcho = surface.minerals >= RICH_ORES || Object.values(holdings(run, system)).includes(true);
  return given([surface.life && "oxygen", profile.technology >= RADIO && "radio", hasEcho && "echo"]);
}

/** For each such star within a jump of a ship with a laboratory and a scientist. */
export function signsReadBy(run: Run, ships: readonly Ship[], chart: Charted): Record<Hex, Sign[]> {
  const hexes = ships
    .filter((ship) => works(ship, "lab") && fitHands(ship, "scientist") > 0)
    .flatMap((ship) => hexesInReach(chart, ship.hex, jumpOf(ship)))
    .filter((hex) => !chart.systems.is(VISITED, hex));
  return Object.fromEntries(hexes.map((hex) => [hex, signsOf(run, run.galaxy.system(hex))]));
}
