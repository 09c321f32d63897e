import type { Dice } from "../../../../kit/dice.ts";
import { columnOf, type Hex, rowOf } from "./hex.ts";
import { everyStarName } from "./names.ts";
import { FAR_REALMS, realmAt } from "./realms.ts";

/** In the home galaxy a name comes again only this many hexes away. Elsewhere none does. */
const SPAN = 125;
/** A prime just under the number of names, and such that cubing shuffles all that are below it. */
const NAMES_USED = 17_351;

function placeOf(hex: Hex): number {
  const [column, row, own] = [columnOf(hex), rowOf(hex), realmAt(hex)];
  let first = SPAN * SPAN;
  for (const realm of FAR_REALMS) {
    const side = 2 * realm.radius + 1;
    if (realm === own) return first + (column % side) * side + (row % side);
    first += side * side;
  }
  return (column % SPAN) * SPAN + (row % SPAN);
}

let names: string[] | undefined;

/** Deals each hex a name of its own. */
export function atlasOf(dice: Dice): (hex: Hex) => string {
  const [stride, offset] = [dice.total("stride", 1, NAMES_USED - 1), dice.total("offset", 1, NAMES_USED)];
  return (hex) => {
    names ??= everyStarName();
    return names[((stride * placeOf(hex) + offset) % NAMES_USED) ** 3 % NAMES_USED] ?? hex;
  };
}
