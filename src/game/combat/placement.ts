import type { Dice } from "../dice.ts";
import type { ClassFigures } from "../empire/classes.ts";
import { rowAt, type Table } from "../table.ts";
import { HARM } from "./damage.ts";
import {
  BRIDGE,
  CRITICAL_TABLES,
  type DamageRow,
  DISTRIBUTION,
  SECTION_TABLES,
  type Section,
  type Struck,
} from "./tables.ts";

type Build = Pick<ClassFigures, "fittings" | "mainTable">;

/** Rolls a hit through the damage tables to the row that takes it. */
export function placeHit(build: Build, dice: Dice): { section: Section; struck: Struck } {
  const section = dice.on(DISTRIBUTION).row;
  if (section === "fuel") return { section, struck: "fuel" };

  let table: Table<DamageRow> = SECTION_TABLES[section];
  for (;;) {
    const row = landOn(build, table, dice.on(table).total);
    if (row === "critical") table = CRITICAL_TABLES[section];
    else if (row === "bridge" || row === "aux-bridge") table = BRIDGE;
    else return { section, struck: row };
  }
}

/** The row rolled, or the one that the hit shifts to if the ship was built without that system. */
function landOn(build: Build, table: Table<DamageRow>, rolled: number): DamageRow {
  for (const total of shiftPath(table, rolled)) {
    const printed = (table === SECTION_TABLES.main && build.mainTable?.[total]) || rowAt(table, total);
    const row = printed === "bay" && !build.fittings.bay ? "turret" : printed;
    if (row === "critical" ? total === rolled : hasRow(build, row)) return row;
  }
  return "no-effect";
}

/** Totals from the one rolled toward the centre and on past it. From the centre itself: down, then up. */
function shiftPath({ first, rows }: Table<DamageRow>, rolled: number): number[] {
  const totals = rows.map((_, index) => first + index);
  const centre = first + (rows.length - 1) / 2;
  const down = totals.filter((total) => total < rolled).reverse();
  const up = totals.filter((total) => total > rolled);
  return [rolled, ...(rolled >= centre ? down : []), ...(rolled <= centre ? up : [])];
}

function hasRow({ fittings }: Build, row: Exclude<DamageRow, "critical">): boolean {
  // A ship without a laboratory takes that row on its air lock.
  if (row === "no-effect" || row === "bridge" || row === "lab") return true;
  return Boolean(fittings[row === "aux-bridge" ? row : HARM[row].system]);
}
