import { type RowOf, type Table, table } from "../../../../../kit/table.ts";

export const TERRAINS = ["steppe", "jungle", "desert", "mountains", "ocean", "city"] as const;
export type Terrain = (typeof TERRAINS)[number];

export const TERRAIN_TABLES = {
  steppe: table("steppe", 1, [
    "settlement",
    "nomads",
    "air-raft",
    "animal",
    "storm",
    "ruins",
    "green-chasch",
    "green-chasch",
  ]),
  jungle: table("jungle", 1, ["heat", "animal", "marshmen", "ruins", "settlement", "river", "swamp"]),
  desert: table(
    "desert",
    1,
    [
      "settlement",
      "ruins",
      "chasms",
      "air-raft",
      "storm",
      "animal",
      "gullies",
      "dirdir-hunters",
      "dirdir-hunters",
      "prospectors",
    ],
    0,
  ),
  mountains: table("mountains", 1, ["animal", "settlement", "ruins", "gullies", "chasms", "storm", "snow"]),
  ocean: table("ocean", 1, ["nothing", "nothing", "nothing", "air-raft", "pirates", "storm", "settlement", "wankh"]),
  city: table("city", 1, ["slavers", "thieves", "police", "patron", "servant-race", "aliens", "aliens", "aliens"]),
} satisfies Record<Terrain, Table<string>>;

export type DailyEvent = RowOf<(typeof TERRAIN_TABLES)[Terrain]>;

/** Any world's counterparts of the printed regions. */
export type Region = "wasteland" | "seacoast" | "preserve" | "polar" | "alien-coast" | "alien";

export const REGION_MODIFIERS: Record<Terrain, Partial<Record<Region, number>>> = {
  steppe: { wasteland: 2 },
  jungle: { seacoast: 1 },
  desert: { seacoast: -1, preserve: 3 },
  mountains: { polar: 1 },
  ocean: { seacoast: 1, "alien-coast": 2 },
  city: { alien: 2 },
};

export const AIR_RAFT_OCCUPANTS = table("air-raft-occupants", 1, [
  "blue-chasch",
  "blue-chasch",
  "dirdir",
  "dirdir",
  "dirdir",
  "humans",
  "humans",
  "wankh",
  "humans",
]);

export const RUINS_ORIGIN = table(
  "ruins-origin",
  2,
  [
    "wankh",
    "wankh",
    "shivvan",
    "gjee",
    "fesa",
    "hsi",
    "unknown",
    "old-chasch",
    "old-chasch",
    "blue-chasch",
    "dirdir",
    "dirdir",
    "humans",
    "unknown",
    "pnume",
  ],
  0,
);

export const REACTION = {
  ...table("reaction", 2, [
    "violent",
    "hostile-5",
    "hostile-8",
    "hostile",
    "unreceptive",
    "non-committal",
    "interested",
    "intrigued",
    "responsive",
    "enthusiastic",
    "friendly",
  ]),
  unmodified: [2, 12],
};

/** Any world's counterparts of the printed continents, named for who is met there. */
export const ZONES = ["heartland", "hunting-grounds", "drowned-lands", "far-side"] as const;
export type Zone = (typeof ZONES)[number];

export const AIR_RAFT_MODIFIERS: Record<Zone, number> = {
  heartland: 0,
  "hunting-grounds": 1,
  "drowned-lands": 2,
  "far-side": 3,
};
export const RUINS_MODIFIERS: Partial<Record<Zone | "underground", number>> = { "drowned-lands": -2, underground: 2 };

const levels = (name: string, straight: number, down: number, up: number, slopeUp: number): Table<LevelChange> => ({
  ...table<LevelChange>(name, 1, [
    ...Array<LevelChange>(straight).fill("straight-on"),
    ...Array<LevelChange>(down).fill("steps-down"),
    ...Array<LevelChange>(up).fill("steps-up"),
    "slope-down",
    ...Array<LevelChange>(slopeUp).fill("slope-up"),
  ]),
  sides: 20,
});

export type LevelChange = "straight-on" | "steps-down" | "steps-up" | "slope-down" | "slope-up";

export const RUIN_LEVELS = [
  levels("ruin-level-simple", 12, 2, 2, 3),
  levels("ruin-level-average", 14, 2, 2, 1),
  levels("ruin-level-deep", 8, 8, 2, 1),
];
