import type { Refusal } from "../../../../../kit/orders/problems.ts";
import type { Colony, Ship } from "../../records.ts";
import type { Run } from "../../run.ts";
import { aName, LONGEST_NAME, noArgument } from "../arguments.ts";
import { colonyOrder, isRefusal, shipOrder, type Understanding, type Written } from "../declaration.ts";

const naming = {
  aliases: ["RENAME"],
  syntax: 'NAME "name"',
  phase: "standing-orders",
  check({ argument }: Written): Understanding<string> | Refusal {
    const read = aName("NAME", argument);
    return isRefusal(read)
      ? read
      : { argument: read.quoted, meaning: `Take the name ${read.name}.`, details: read.name };
  },
  effect: (run: Run, unit: Ship | Colony, name: string): undefined => void run.world.put({ ...unit, name }),
} as const;

export const NAME_SHIP = shipOrder({
  ...naming,
  help: `Renames the ship, in up to ${LONGEST_NAME} characters.`,
  example: 'NAME "Far Lantern"',
});

export const NAME_COLONY = colonyOrder({
  ...naming,
  help: "Renames the colony.",
  example: 'NAME "First Landing"',
});

const holding = {
  aliases: ["WAIT"],
  syntax: "HOLD",
  help: "Does nothing this turn: it sets aside the orders that you sent earlier, any standing orders, and a fleet's.",
  phase: "standing-orders",
  check: ({ argument }: Written): Understanding<null> | Refusal =>
    noArgument("HOLD", argument) ?? { meaning: "Stand by.", details: null },
  effect: () => null,
} as const;

export const HOLD_SHIP = shipOrder(holding);
export const HOLD_COLONY = colonyOrder({
  ...holding,
  help: "Sets aside its earlier and standing orders, for this turn.",
});
