/** Everything aboard that can be damaged, as players read it. A `craft-` system is part of a boat or fighter. */
export const SYSTEM_NAMES = {
  "air-lock": "air lock",
  armoury: "armoury",
  "aux-bridge": "auxiliary bridge",
  bay: "weapon bay",
  "berth-monitors": "cold berth monitors",
  "boat-deck": "boat deck",
  "cargo-hold": "cargo hold",
  "cold-berth": "cold berth",
  communications: "radio",
  computer: "computer",
  "craft-cabin": "small craft's cabin",
  "craft-drive": "small craft's drive",
  "craft-weapons": "small craft's weapons",
  "door-servos": "door servos",
  "electronics-shop": "electronics shop",
  "fire-control": "fire control",
  "fuel-purification": "fuel purifier",
  galley: "galley",
  gravitics: "gravitics",
  helm: "helm",
  "hoist-servos": "missile hoists",
  hull: "hull",
  "j-drive": "jump drive",
  "j-drive-controls": "jump controls",
  lab: "laboratory",
  "launch-tube": "launch tube",
  "life-support": "life support",
  locker: "ship's locker",
  lounge: "lounge",
  "m-drive": "manoeuvre drive",
  "m-drive-controls": "manoeuvre controls",
  "machine-shop": "machine shop",
  magazine: "magazine",
  "power-plant": "power plant",
  program: "programs",
  "screen-generator": "screen generator",
  sensors: "sensors",
  "sick-bay": "sick bay",
  stateroom: "stateroom",
  streamlining: "streamlining",
  turret: "turret",
  "turret-drive": "turret drives",
};

export type System = keyof typeof SYSTEM_NAMES;

/** How many of each system a ship was built with; of the others it has none. */
export type Fittings = Partial<Record<System, number>>;

/** From the least harm to the most. A damaged system still works, the worse for each hit. */
export const DAMAGE_STATES = ["damaged", "disabled", "crippled", "destroyed"] as const;
export type DamageState = (typeof DAMAGE_STATES)[number];

export interface Damage {
  system: System;
  /** Which one, from 1, where the ship has several. */
  unit: number;
  state: DamageState;
  /** Hits that wear it down; they stay when a disabled system is put right in space. */
  hits: number;
}

/** How badly a room is hit, where the printed rules leave that to the moderator. */
export const EXTENTS = ["none", "disabled", "crippled", "destroyed"] as const;
export type Extent = (typeof EXTENTS)[number];
