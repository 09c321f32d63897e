import type { QueueItem } from "../../store/database.ts";
import { draftsOf } from "../games/drafts.ts";
import { comingTurn, type Seat } from "../games/positions.ts";
import type { Desk } from "../home/office.ts";
import { dataOf, type ItemData } from "../queue/items.ts";

const CORRECTING = ["correct", "fix"];
const TAKING = ["accept", "carry-over", ...CORRECTING];

/** The turn that refused orders are taken for, if the moderator may have seen how it goes without them. */
async function turnDrafted(desk: Desk, seat: Seat, refused: ItemData["rejected"]): Promise<number | null> {
  const turn = Math.max(refused.turn, comingTurn(seat));
  // The draft that made them late may have been discarded since.
  if (refused.reason === "past-deadline" && refused.turn === turn) return turn;
  return (await draftsOf(desk, seat.game, seat)).some((draft) => draft.turn === turn) ? turn : null;
}

/** How the final report tells of an action on a queue item, if it does. */
export async function interventionBy(
  desk: Desk,
  { kind, data }: Pick<QueueItem, "kind" | "data">,
  seat: Seat | null,
  action: string,
): Promise<string | undefined> {
  if (!seat || !["orders", "rejected"].includes(kind) || !TAKING.includes(action)) return undefined;
  const isCorrected = CORRECTING.includes(action);
  const turn = kind === "rejected" ? await turnDrafted(desk, seat, dataOf("rejected", data)) : null;
  if (turn !== null)
    return `Orders of player ${seat.number} for turn ${turn} were ${isCorrected ? "corrected and " : ""}accepted after the turn had been drafted`;
  return isCorrected ? `Orders of player ${seat.number} were corrected before their turn was run` : undefined;
}
