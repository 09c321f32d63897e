import type { View } from "../view.ts";
import { keywordIn, ordersCalled, REPEATABLE } from "./catalogue.ts";
import type { Order } from "./declaration.ts";
import { standingLines } from "./forecast.ts";
import { isPlural } from "./plurals.ts";
import { isAfterTheJump, isDoneAtAStar } from "./whereabouts.ts";

// Why the orders of one line in plain words would not do what it says.

/** "Survey, then move" would survey where the ship arrives. */
function outOfSequence(lines: readonly string[]): string | null {
  let [work, hasJump]: [Order | undefined, boolean] = [undefined, false];
  for (const line of lines) {
    const [order] = ordersCalled(keywordIn(line));
    if (!order) [work, hasJump] = [undefined, false];
    else if (order.phase === "movement" && hasJump)
      return "A ship makes one jump in a turn. For several stars, write ROUTE and their names.";
    else if (order.phase === "movement" && work)
      return `${work.keyword} is done after a ship's jump, not before it. Do it this turn and jump in the next, or write the jump first.`;
    else if (order.phase === "transfers" && hasJump)
      return `${order.keyword} is done before a ship's jump, not after it. Order it in the next turn, or write it first.`;
    else if (isDoneAtAStar(order) && isAfterTheJump(order)) work = order;
    else if (order.phase === "movement") hasJump = true;
  }
  return null;
}

function halfRepeated(lines: readonly string[]): string | null {
  const once = lines.find((line) => REPEATABLE.includes(line.split(" ")[0] ?? ""));
  return once && lines.some((line) => line.startsWith("REPEAT "))
    ? `That could mean ${once} or REPEAT ${once}. Put it on a line of its own.`
    : null;
}

/** "Cancel survey and refuel" may end both, if both stand. */
function halfCancelled(lines: readonly string[], { ships, colonies }: View): string | null {
  const at = lines.findIndex((line) => line.startsWith("CANCEL "));
  const [ended, next] = [lines[at]?.split(" ")[1], lines[at + 1]];
  if (!ended || !next) return null;
  const standing = [...ships, ...colonies].map((unit) => standingLines(unit).map(keywordIn));
  return standing.some((keywords) => keywords.includes(ended) && keywords.includes(next))
    ? `That could mean ${next} or CANCEL ${next}. Put it on a line of its own.`
    : null;
}

/** It would be done at the first stop. */
function workOnRoute(lines: readonly string[]): string | null {
  const at = lines.findIndex((line) => /^ROUTE \S+ \S/.test(line));
  const [work] = at < 0 ? [] : ordersCalled(lines[at + 1]?.split(" ")[0] ?? "");
  return work && isDoneAtAStar(work)
    ? `On a route, ${work.keyword} is for this turn's stop. Put it on a line of its own for that, or wait until the ship arrives.`
    : null;
}

function uncounted(lines: readonly string[], line: string): string | null {
  const item = lines
    .flatMap((one) => /^(?:REPEAT )?BUILD (\S+)$/.exec(one)?.[1] ?? [])
    .find((one) => isPlural(one, line));
  return item ? `Say how many, as in BUILD 3 ${item} or BUILD MAX ${item}.` : null;
}

/** "Keep researching drives" would lift the limit of the order that stands. */
function alreadyStanding(lines: readonly string[], line: string, { colonies }: View): string | null {
  const open = lines.find((one) => /^REPEAT RESEARCH \S+$/.test(one));
  const standing = colonies.flatMap(standingLines).find((one) => `REPEAT ${one}`.startsWith(`${open} `));
  return standing && /\b(keep|continue|go on|carry on)\b/i.test(line)
    ? `${standing} stands, and needs no order to go on. To spend without that limit, write ${open}.`
    : null;
}

export const objectionTo = (lines: readonly string[], line: string, view: View): string | null =>
  outOfSequence(lines) ??
  workOnRoute(lines) ??
  uncounted(lines, line) ??
  alreadyStanding(lines, line, view) ??
  halfRepeated(lines) ??
  halfCancelled(lines, view);
