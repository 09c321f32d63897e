import { TurnsheetError } from "../../base/errors.ts";
import type { LoggedEvent } from "../../kit/event-log.ts";
import { eventsOf } from "../games/journal.ts";
import { findGame } from "../games/positions.ts";
import { type Office, reading } from "../home/office.ts";

/** Every event with its dice, the draft's included, but not those of a turn that was taken back. For the moderator's eyes only. */
export function turnLog(
  office: Office,
  gameName: string,
  only: { turn?: number; player?: number },
): Promise<LoggedEvent[]> {
  return reading(office, async (desk) => {
    const game = await findGame(desk, gameName);
    const entries = await desk.tx.entry.findMany({
      where: { gameId: game.id, complete: true, takenBack: false, turn: only.turn },
      orderBy: { id: "asc" },
      select: { id: true, turn: true, revision: true },
    });
    if (entries.length === 0 && only.turn !== undefined)
      throw new TurnsheetError("unknown-turn", `Turn ${only.turn} of ${game.name} has not been run.`);
    const logs: LoggedEvent[][] = [];
    for (const { id, turn, revision } of entries) {
      const events = (await eventsOf(desk, id)).filter(
        ({ seenBy }) => only.player === undefined || seenBy.includes(only.player),
      );
      logs.push(events.map((event) => ({ turn, draft: revision === null, ...event })));
    }
    return logs.flat();
  });
}

export function listDecisions(office: Office, gameName?: string) {
  return reading(office, async (desk) => {
    const where = gameName === undefined ? {} : { gameId: (await findGame(desk, gameName)).id };
    return desk.tx.decision.findMany({
      where,
      orderBy: { id: "asc" },
      select: { at: true, action: true, subject: true, reason: true },
    });
  });
}
