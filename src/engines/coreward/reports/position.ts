import { placeName } from "../rules/empire/navigation.ts";
import type { View } from "../rules/view.ts";
import { worldNotes } from "./present/worlds.ts";

/** A few lines for a moderator who must rule on something. */
export function positionSummary(report: View): string[] {
  const at = (hex: string): string => [placeName(report, hex), ...worldNotes(report, hex)].join(", ");
  return [
    `${report.credits} credits after turn ${report.turn}`,
    ...report.ships.map(
      (ship) =>
        `Ship ${ship.number}, ${ship.name} (${ship.class}${ship.damage.length > 0 ? ", damaged" : ""}): ${at(ship.hex)}`,
    ),
    ...report.colonies.map(
      (colony) =>
        `Colony ${colony.number}, ${colony.name} (${colony.settlers} settlers): ${placeName(report, colony.hex)}`,
    ),
  ];
}
