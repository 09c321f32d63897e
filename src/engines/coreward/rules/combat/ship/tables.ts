import { type RowOf, table } from "../../../../../kit/table.ts";

const thrice = <const Row>(row: Row): [Row, Row, Row] => [row, row, row];

export const DISTRIBUTION = table("distribution", 2, [
  ...thrice("engineering"),
  "control",
  ...thrice("main"),
  "fuel",
  ...thrice("weaponry"),
]);

export const SECTION_TABLES = {
  engineering: table("engineering", 2, [
    "shop",
    "gravitics",
    "m-drive",
    "power-plant",
    "m-drive",
    "j-drive",
    "j-drive",
    "life-support",
    "screen-generator",
    "fuel-purification",
    "critical",
  ]),
  control: table("control", 2, [
    "computer",
    "servos",
    "sensors",
    "computer",
    "computer",
    "computer",
    "computer",
    "communications",
    "communications",
    "computer",
    "critical",
  ]),
  weaponry: table("weaponry", 2, [
    "fire-control",
    "fire-control",
    "turret",
    "turret",
    ...thrice("bay"),
    "screen-generator",
    "magazine",
    "fire-control",
    "critical",
  ]),
  main: table("main", 3, [
    "aux-bridge",
    "aux-bridge",
    "bridge",
    "galley",
    "bridge",
    "launch-tube",
    "boat-deck",
    ...thrice("cargo-hold"),
    "stateroom",
    "life-support",
    "sick-bay",
    "cold-berth",
    "lab",
    "critical",
  ]),
};

export const CRITICAL_TABLES = {
  engineering: table("engineering-critical", 1, [
    "power-plant-crippled",
    "m-drive-crippled",
    "m-drive-crippled",
    "j-drive-crippled",
    "life-support-destroyed",
    "gravitics-destroyed",
  ]),
  control: table("control-critical", 1, [
    "computer-10",
    "computer-6",
    "programs-wiped",
    "communications-disabled",
    "sensors-destroyed",
    "fire-control-destroyed",
  ]),
  weaponry: table("weaponry-critical", 1, [
    "turret-destroyed",
    "turrets-lock",
    "screen-generator-destroyed",
    "magazine-explodes",
    "fire-control-crippled",
    "bay-crippled",
  ]),
  main: table("main-critical", 1, [
    "boat-deck-crippled",
    "cargo-destroyed",
    "cargo-destroyed",
    "streamlining-shattered",
    "frozen-watch-destroyed",
    "helm-disabled",
  ]),
};

export const BRIDGE = table("bridge", 1, [
  "computer-3",
  "sensors",
  "m-drive-controls",
  "j-drive-controls",
  "no-effect",
  "no-effect",
]);

export type Section = "engineering" | "control" | "main" | "fuel" | "weaponry";
export type Compartment = keyof typeof SECTION_TABLES;

export type DamageRow =
  RowOf<(typeof SECTION_TABLES)[Compartment]> | RowOf<(typeof CRITICAL_TABLES)[Compartment]> | RowOf<typeof BRIDGE>;

/** A row that takes a hit itself, rather than passing it to another table. */
export type Struck = Exclude<DamageRow, "critical" | "bridge" | "aux-bridge"> | "fuel";
