import { wholeNumber } from "../../../../../kit/orders/line.ts";
import { either } from "../../../../../kit/orders/spelling.ts";
import { DEFAULT_TACTICS } from "../../combat/tactics.ts";
import { oneOf } from "../arguments.ts";
import { isRefusal, keywordOf, type Order, type Phase, refuse, shipOrder } from "../declaration.ts";
import { readTactic, senseless, TACTICS, type Tactic, tacticLines, withSetting } from "../tactics.ts";

/** These come before the other tactics, since they decide which of those make sense. */
const EARLIER: Record<string, Phase> = { STANCE: "standing-orders", MISSILES: "missile-plans" };

const asOrder = (tactic: Tactic): Order =>
  shipOrder({
    ...tactic,
    phase: EARLIER[keywordOf(tactic)] ?? "tactics",
    check({ argument }, ship) {
      const setting = tactic.read(argument, ship);
      if (isRefusal(setting)) return setting;
      Object.assign(ship, withSetting(ship, setting.change));
      return { argument: setting.argument, meaning: setting.meaning, details: setting.change };
    },
    effect(run, ship, change) {
      run.world.put(withSetting(ship, change));
    },
  });

const COPY_TACTICS = shipOrder({
  syntax: "TACTICS DEFAULT|LIKE ship",
  help: "Puts all tactics but the stance back to their defaults, or copies what it can use of another ship's, as in your last report.",
  example: "TACTICS LIKE 2",
  phase: "standing-orders",
  check({ argument }, ship, { view }) {
    const number = wholeNumber(argument.replace(/^((like|as|of|ship) )+/i, ""));
    if (number === null) {
      const read = oneOf("TACTICS", argument, ["default"]);
      if (isRefusal(read)) return { ...read, message: "TACTICS needs DEFAULT, or LIKE and a ship's number." };
      ship.tactics = DEFAULT_TACTICS;
      return { argument: "DEFAULT", meaning: "Go back to the default tactics.", details: DEFAULT_TACTICS };
    }
    const model = view.ships.find((other) => other.number === number);
    if (!model) return refuse("no-such-ship", `You have no ship ${number}.`);
    if (number === ship.number) return senseless("A ship cannot copy its own tactics.");

    ship.tactics = DEFAULT_TACTICS;
    const useless = tacticLines(model.tactics).filter((line) => {
      const setting = readTactic(line, ship);
      if (!isRefusal(setting)) ship.tactics = withSetting(ship, setting.change).tactics;
      return isRefusal(setting);
    });
    const except = useless.length > 0 ? `, except ${either(useless, "and")}, which this ship cannot use` : "";
    return {
      argument: `LIKE ${number}`,
      meaning: `Take the tactics of ${model.name}${except}.`,
      details: ship.tactics,
    };
  },
  effect(run, ship, tactics) {
    run.world.put({ ...ship, tactics });
  },
});

export const TACTIC_ORDERS: readonly Order[] = [...TACTICS.map(asOrder), COPY_TACTICS];
