import type { QueueItem } from "../../store/database.ts";
import { comingTurn, type Seat, turnBeingRun } from "../games/positions.ts";
import type { Desk } from "../home/office.ts";
import { afterTheDraft, withHindsight } from "../orders/hindsight.ts";
import { dataOf } from "../queue/items.ts";

const CORRECTING = ["correct", "fix"];
const TAKING = ["accept", "carry-over", "confirm", "take", ...CORRECTING];

/** How the final report tells of an action on a queue item, if it does. */
export async function interventionBy(
  desk: Desk,
  { kind, data }: Pick<QueueItem, "kind" | "data">,
  seat: Seat | null,
  action: string,
): Promise<string | undefined> {
  if (!seat || !TAKING.includes(action)) return undefined;
  const isCorrected = CORRECTING.includes(action);
  const corrected = isCorrected
    ? `Orders of player ${seat.number} were corrected before their turn was run`
    : undefined;
  const how = (taken: string): string => (isCorrected ? `corrected and ${taken}` : taken);
  switch (kind) {
    case "orders":
      return corrected;
    case "rejected": {
      const refused = dataOf("rejected", data);
      const turn = Math.max(refused.turn, comingTurn(seat));
      // The draft that made them late may be gone.
      if (refused.reason === "past-deadline" && refused.turn === turn)
        return afterTheDraft(seat, turn, how("accepted"));
      return (await withHindsight(desk, seat, turn, how("accepted"))) ?? corrected;
    }
    case "scan": {
      const turn = Math.max(dataOf("scan", data).turn, await turnBeingRun(desk, seat));
      return withHindsight(desk, seat, turn, how("taken from a scanned sheet"));
    }
    case "letter":
      return withHindsight(desk, seat, comingTurn(seat), "taken from a letter");
    default:
      return undefined;
  }
}
