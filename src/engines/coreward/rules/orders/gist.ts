import { MOST_LINES } from "../../../../kit/orders/grammar.ts";
import { wholeNumber } from "../../../../kit/orders/line.ts";
import { fold } from "../../../../kit/orders/typography.ts";
import { type Statement, statementsOf } from "./statements.ts";

// What can be told from order text without any player's position.

/** The turn that a text names, if it names one. */
export function turnNamed(text: readonly string[]): number | null {
  for (const { keyword, argument } of statementsOf(text.slice(0, MOST_LINES))) {
    if (keyword === "TURN" && wholeNumber(argument) !== null) return wholeNumber(argument);
  }
  return null;
}

export const isFinalLine = ({ keyword, argument }: Statement): boolean =>
  keyword === "FINAL" && /^(orders)?$/i.test(argument);

/** Whether its writer says that the turn need not wait for them. */
export const isMarkedFinal = (text: readonly string[]): boolean =>
  [...statementsOf(text.slice(0, MOST_LINES))].some(isFinalLine);

/** What a text says, less its layout, comments and ORDERS, TURN and END lines. Two copies of one block give the same. */
export function gistOf(text: readonly string[]): string[] {
  return [...statementsOf(text.slice(0, MOST_LINES))]
    .filter(({ keyword }) => !["ORDERS", "TURN", "FINAL", "END"].includes(keyword))
    .map(({ keyword, argument, body }) => `${keyword} ${fold(argument)}${body.map(fold).join("")}`.trim());
}
