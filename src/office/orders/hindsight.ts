import { wasDrafted } from "../games/drafts.ts";
import { comingTurn, type Seat } from "../games/positions.ts";
import type { Desk } from "../home/office.ts";

/** How the final report tells of orders that the moderator put in when they may have seen the dice. `how` is a participle. */
export async function withHindsight(desk: Desk, seat: Seat, turn: number, how: string): Promise<string | undefined> {
  if (turn < comingTurn(seat)) return `The orders of player ${seat.number} for turn ${turn} were changed for its rerun`;
  return (await wasDrafted(desk, seat, turn)) ? afterTheDraft(seat, turn, how) : undefined;
}

export const afterTheDraft = ({ number }: Seat, turn: number, how: string): string =>
  `Orders of player ${number} for turn ${turn} were ${how} after the turn had been drafted`;
