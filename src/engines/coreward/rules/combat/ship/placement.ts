import type { Dice } from "../../../../../kit/dice.ts";
import { rowAt, type Table } from "../../../../../kit/table.ts";
import type { ClassFigures } from "../../shipwright/figures.ts";
import { ROW_EFFECTS } from "./rows.ts";
import {
  BRIDGE,
  CRITICAL_TABLES,
  type DamageRow,
  DISTRIBUTION,
  SECTION_TABLES,
  type Section,
  type Struck,
} from "./tables.ts";

type Build = Pick<ClassFigures, "fittings" | "variations">;

export interface Placement {
  section: Section;
  struck: Struck;
  /** It came to the bridge table by way of the auxiliary bridge. */
  auxiliary: boolean;
}

/** Rolls a hit through the damage tables to the row that takes it. */
export function placeHit(build: Build, dice: Dice): Placement {
  const section = dice.on(DISTRIBUTION).row;
  if (section === "fuel") return { section, struck: "fuel", auxiliary: false };

  let table: Table<DamageRow> = SECTION_TABLES[section];
  let auxiliary = false;
  for (;;) {
    const row = landOn(build, table, dice.on(table).total);
    if (row !== "critical" && row !== "bridge" && row !== "aux-bridge") return { section, struck: row, auxiliary };
    table = row === "critical" ? CRITICAL_TABLES[section] : BRIDGE;
    auxiliary = row === "aux-bridge";
  }
}

/** The row rolled, or the one that the hit shifts to if the ship was built without that system. */
function landOn(build: Build, table: Table<DamageRow>, rolled: number): DamageRow {
  const rowFor = (total: number): DamageRow | null => {
    const printed = build.variations[table.name]?.[total] ?? rowAt(table, total);
    const row = printed === "bay" && !build.fittings.bay ? "turret" : printed;
    return (row === "critical" ? total === rolled : hasRow(build, row)) ? row : null;
  };
  return rowFor(rolled) ?? shiftPath(table, rolled).map(rowFor).find(Boolean) ?? "no-effect";
}

/** Totals from the one rolled toward the centre and on past it. From the centre itself: down, then up. */
function shiftPath({ first, rows }: Table<DamageRow>, rolled: number): number[] {
  const totals = rows.map((_, index) => first + index);
  const centre = first + (rows.length - 1) / 2;
  const down = totals.filter((total) => total < rolled).reverse();
  const up = totals.filter((total) => total > rolled);
  return [...(rolled >= centre ? down : []), ...(rolled <= centre ? up : [])];
}

/** A ship must have one of a row's systems for the row to take a hit. */
function hasRow({ fittings }: Build, row: Exclude<DamageRow, "critical">): boolean {
  // A ship without a laboratory takes that row on its air lock.
  if (row === "no-effect" || row === "bridge" || row === "lab") return true;
  return row === "aux-bridge" ? Boolean(fittings[row]) : ROW_EFFECTS[row].systems.some((system) => fittings[system]);
}
