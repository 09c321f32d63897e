import type { DamageState, System } from "./systems.ts";
import type { Struck } from "./tables.ts";

interface RowEffect {
  /** Each unit of each of these is equally likely to be the one struck. */
  systems: readonly System[];
  state: DamageState | "moderator-decides";
  hits: number;
}

const worn = (system: System, hits = 1): RowEffect => ({ systems: [system], state: "damaged", hits });
const left =
  (state: RowEffect["state"]) =>
  (...systems: System[]): RowEffect => ({ systems, state, hits: 0 });
const disabled = left("disabled");
const crippled = left("crippled");
const destroyed = left("destroyed");
const room = left("moderator-decides");

export type SystemRow = Exclude<Struck, "fuel" | "no-effect">;

/** What each row does to the ship itself. What follows from that is in `damage.ts`. */
export const ROW_EFFECTS: Record<SystemRow, RowEffect> = {
  bay: disabled("bay"),
  "bay-crippled": crippled("bay"),
  "boat-deck": worn("boat-deck", 0),
  "boat-deck-crippled": crippled("boat-deck"),
  "cargo-destroyed": worn("cargo-hold"),
  "cargo-hold": room("cargo-hold"),
  "cold-berth": disabled("cold-berth"),
  communications: worn("communications"),
  "communications-disabled": disabled("communications"),
  computer: worn("computer"),
  "computer-3": worn("computer", 3),
  "computer-6": worn("computer", 6),
  "computer-10": worn("computer", 10),
  "fire-control": worn("fire-control"),
  "fire-control-crippled": crippled("fire-control"),
  "fire-control-destroyed": destroyed("fire-control"),
  "frozen-watch-destroyed": crippled("berth-monitors"),
  "fuel-purification": disabled("fuel-purification"),
  galley: room("galley", "lounge"),
  gravitics: disabled("gravitics"),
  "gravitics-destroyed": destroyed("gravitics"),
  "helm-disabled": disabled("helm"),
  "j-drive": worn("j-drive"),
  "j-drive-controls": disabled("j-drive-controls"),
  "j-drive-crippled": crippled("j-drive"),
  lab: room("lab"),
  "launch-tube": disabled("launch-tube"),
  "life-support": disabled("life-support"),
  "life-support-destroyed": destroyed("life-support"),
  "m-drive": worn("m-drive"),
  "m-drive-controls": disabled("m-drive-controls"),
  "m-drive-crippled": crippled("m-drive"),
  magazine: disabled("magazine"),
  "magazine-explodes": destroyed("magazine"),
  "power-plant": worn("power-plant"),
  "power-plant-crippled": crippled("power-plant"),
  "programs-wiped": destroyed("program"),
  "screen-generator": worn("screen-generator"),
  "screen-generator-destroyed": destroyed("screen-generator"),
  sensors: disabled("sensors"),
  "sensors-destroyed": destroyed("sensors"),
  servos: disabled("door-servos", "hoist-servos"),
  shop: room("machine-shop", "electronics-shop", "armoury"),
  "sick-bay": room("sick-bay"),
  stateroom: room("stateroom", "locker"),
  "streamlining-shattered": crippled("streamlining"),
  turret: disabled("turret"),
  "turret-destroyed": destroyed("turret"),
  "turrets-lock": disabled("turret-drive"),
};
