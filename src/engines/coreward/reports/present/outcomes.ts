import { several, sumOf } from "../../../../kit/index.ts";
import { SYSTEM_NAMES } from "../../rules/combat/ship/systems.ts";
import { placeName } from "../../rules/empire/navigation.ts";
import { type EventOf, type Failure, PLAIN_FAILURES } from "../../rules/events.ts";
import { byUnit } from "../../rules/orders/checking.ts";
import { unitLabel } from "../../rules/orders/summary.ts";
import { shipCould } from "../../rules/orders/template.ts";
import type { View } from "../../rules/view.ts";
import { counted } from "../../rules/words.ts";
import { eventsOf, playerName } from "./words.ts";

export function failureText(view: View, failure: Failure): string {
  switch (failure.reason) {
    case "damaged":
      return `the battle had put the ${SYSTEM_NAMES[failure.system]} out of action`;
    case "cannot-land":
      return `with no boat that could fly, the ship could not put people down ${failure.lacks === "boat-deck" ? "through the air" : `without its ${SYSTEM_NAMES[failure.lacks]}`}`;
    case "waiting":
      return failure.why;
    case "elsewhere":
      return `the ship was at ${placeName(view, failure.hex)} instead`;
    case "too-few-sleepers":
      return `only ${counted(failure.sleepers, "sleeper")} survived the battle`;
    case "world-taken":
      return `${playerName(view, failure.by)} settled it ${failure.thisTurn ? "in the same week, and the dice put them first" : "before you came"}`;
    default:
      return PLAIN_FAILURES[failure.reason];
  }
}

/** Past this many, only the orders that were not done are listed. */
const MOST_LISTED = 20;

/** A standing order is often idle, such as a REPAIR with nothing to mend. These waits are worth a line. */
const holdsUp = ({ order, failure }: EventOf<"order">): boolean =>
  failure !== null &&
  (failure.reason !== "waiting" || failure.code === "cannot-afford" || /^(ROUTE|TRADE)/.test(order));

function resultOf(view: View, { failure, order, unit }: EventOf<"order">): string {
  const goesOn =
    /^(ROUTE|TRADE)/.test(order) && view.ships.some(({ number, route }) => number === unit.number && route);
  const [, asked, what] = /^(?:REPEAT )?BUILD (\d+) (INDUSTRY|WARRIORS)$/.exec(order) ?? [];
  const built = sumOf(asked ? eventsOf(view, "built") : [], (one) =>
    one.colony.number === unit.number && one.what.toUpperCase() === what ? one.count : 0,
  );
  if (!failure && built < Number(asked)) return `Done, but only ${built}`;
  const [, credits] = /^(?:REPEAT )?RESEARCH \w+ (\d+)$/.exec(order) ?? [];
  const spent = sumOf(credits ? eventsOf(view, "researched") : [], ({ colony, field, cost }) =>
    colony.number === unit.number && order.includes(field.toUpperCase()) ? cost : 0,
  );
  if (!failure && spent < Number(credits)) return `Done, but with only ${counted(spent, "credit")}`;
  if (!failure) return goesOn ? "Under way" : "Done";
  // Orders are weighed by what was known as the turn began.
  if (failure.reason === "waiting" && failure.code === "no-yard" && shipCould(view, unit.number, "REPAIR"))
    return "Waiting: her port was not yet known to you, and she can now be seen to there";
  return failure.reason === "waiting"
    ? `${failure.code === "no-damage" ? "Idle" : "Waiting"}: ${failure.why.replace(/\.$/, "").replaceAll(". ", "; ")}`
    : `Not done: ${failureText(view, failure)}`;
}

/** What became of each order, by unit, in the order in which they were carried out. */
export function presentOutcomes(view: View) {
  const all = eventsOf(view, "order").sort(byUnit);
  const events = all.length > MOST_LISTED ? all.filter(holdsUp) : all;
  const rows = events.map((event, index) => {
    const before = events[index - 1];
    return {
      unit: before && byUnit(before, event) === 0 ? "" : unitLabel(view, event.unit),
      order: event.order,
      failed: holdsUp(event),
      result: resultOf(view, event),
    };
  });
  if (events === all) return rows;
  const done = all.filter(({ failure }) => !failure).length;
  const idle = all.length - events.length - done;
  const result = `Done${idle > 0 ? `, beside ${several(idle, "standing order")} with nothing to do` : ""}`;
  return [...rows, { unit: rows.length > 0 ? "All the rest" : "All", order: `${done} orders`, failed: false, result }];
}

type Outcome = ReturnType<typeof presentOutcomes>[number];

/** For paper, where a row for each order that was simply done would fill half a page. */
export function withDoneTogether(outcomes: readonly Outcome[]): Outcome[] {
  const rows: Outcome[] = [];
  for (const row of outcomes) {
    const last = rows.at(-1);
    if (row.unit === "" && row.result === "Done" && last?.result === "Done") last.order += `; ${row.order}`;
    else rows.push({ ...row });
  }
  return rows;
}
