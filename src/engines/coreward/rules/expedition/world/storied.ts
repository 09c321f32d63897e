import type { Planet } from "../../galaxy/planets.ts";
import type { Region, Terrain, Zone } from "./tables.ts";
import type { VANCE } from "./vance.ts";

// The one world in each galaxy that the printed tables were made for. Its names are in vance.ts.

export const STORIED_STAR = "K2";

/** Its two great ports take no strangers, so to a ship it has none. */
export const STORIED_PLANET: Planet = {
  profile: { starport: "X", size: 9, atmosphere: 6, water: 7, population: 6, government: 7, law: 0, technology: 12 },
  surface: {
    kelvin: 287,
    minerals: 5,
    life: true,
    sites: [
      { terrain: "steppe", region: "wasteland" },
      { terrain: "jungle", region: "seacoast" },
      { terrain: "mountains", region: "polar" },
      { terrain: "desert", region: "preserve" },
      { terrain: "ocean", region: "alien-coast" },
      { terrain: "city", region: "alien" },
    ],
  },
};

type Place = keyof typeof VANCE.places | "ocean" | "coast" | "straits";

export const STORIED_PLACES: Record<Place, [Terrain, Region | null, Zone]> = {
  north: ["mountains", "polar", "heartland"],
  heartland: ["steppe", null, "heartland"],
  waste: ["steppe", "wasteland", "heartland"],
  crossroads: ["city", null, "heartland"],
  plains: ["steppe", null, "hunting-grounds"],
  preserve: ["desert", "preserve", "hunting-grounds"],
  shore: ["desert", "seacoast", "hunting-grounds"],
  hunterCity: ["city", "alien", "hunting-grounds"],
  south: ["mountains", "polar", "hunting-grounds"],
  farSide: ["steppe", null, "far-side"],
  court: ["city", null, "far-side"],
  swimmerCity: ["city", "alien", "drowned-lands"],
  jungle: ["jungle", "seacoast", "drowned-lands"],
  peaks: ["mountains", null, "drowned-lands"],
  isle: ["jungle", null, "drowned-lands"],
  ocean: ["ocean", null, "heartland"],
  coast: ["ocean", "seacoast", "heartland"],
  straits: ["ocean", "alien-coast", "drowned-lands"],
};

/** Row by row. The lie of the land is ours. */
export const STORIED_MAP: readonly Place[] = [
  ...(["coast", "north", "north", "coast", "farSide", "court", "coast"] as const),
  ...(["coast", "heartland", "waste", "coast", "farSide", "coast", "straits"] as const),
  ...(["preserve", "plains", "crossroads", "coast", "ocean", "straits", "jungle"] as const),
  ...(["hunterCity", "shore", "coast", "ocean", "straits", "swimmerCity", "peaks"] as const),
  ...(["south", "coast", "ocean", "ocean", "straits", "isle", "straits"] as const),
];

/** The worth of each coin in the common one, which is the second. */
export const COIN_VALUES = [1 / 6, 1, 5, 10, 20, 25, 50, 100];
export const PIECES_IN_A_NODULE = 282;
/** In common coins, for each person. */
export const PRICES = { meal: 1, lodging: 5, clothing: 10, sailADay: 4, caravanKm: 1 / 3, mountADay: 2, captive: 400 };
/** What collectors off the world give one credit for. */
export const COINS_FOR_A_CREDIT = 40;
/** What a party keeps unsold, for its next landing, unless there are captives to buy. */
export const COINS_KEPT = 800;
