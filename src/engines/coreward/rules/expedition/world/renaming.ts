import { type Occasion, Run } from "../../run.ts";
import { MemoryWorld } from "../../world.ts";
import { CELLS } from "./cells.ts";
import { countryAt, landOf } from "./land.ts";
import { PARTS } from "./peoples.ts";
import { STORIED_MAP } from "./storied.ts";
import { VANCE } from "./vance.ts";

/** What a game says for each name of Vance's that the rules use, by his in lower case. */
export type Renaming = Record<string, string>;

/** Null for a game that has his names. */
export function renamingFor(occasion: Occasion): Renaming | null {
  if (!occasion.generatedNames) return null;
  const run = new Run(new MemoryWorld(), occasion);
  const land = landOf(run, run.galaxy.storiedHex);
  // In the rules, nomads and marshmen are kinds of meeting, which orders name alike in every game.
  const named = PARTS.filter((part) => part !== "nomads" && part !== "marsh");
  const pairs: (readonly [string, string | undefined])[] = [
    [VANCE.world, land.name],
    [VANCE.money, land.lore?.money],
    [VANCE.places.preserve, countryAt(land, CELLS[STORIED_MAP.indexOf("preserve")] ?? "").name],
    ...named.map((part) => [VANCE.peoples[part], land.peoples[part].name] as const),
    ...Object.entries(VANCE.vanished).map(([row, his]) => [his, land.vanished[row]] as const),
  ];
  return Object.fromEntries(pairs.flatMap(([his, own]) => (own ? [[his.toLowerCase(), own]] : [])));
}
