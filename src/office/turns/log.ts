import { TurnsheetError } from "../../base/errors.ts";
import type { GameEvent } from "../../game/index.ts";
import { findGame } from "../lookup.ts";
import { type Office, reading } from "../office.ts";
import { eventsFormat } from "./journal.ts";

export type LoggedEvent = GameEvent & { turn: number; draft: boolean };

/** Every event with its dice, the draft's included. For the moderator's eyes only. */
export function turnLog(
  office: Office,
  gameName: string,
  only: { turn?: number; player?: number },
): Promise<LoggedEvent[]> {
  return reading(office, async (desk) => {
    const game = await findGame(desk, gameName);
    const entries = await desk.tx.entry.findMany({
      where: { gameId: game.id, complete: true, turn: only.turn },
      orderBy: [{ turn: "asc" }, { id: "asc" }],
      select: { turn: true, revision: true, batches: { where: { kind: "events" }, orderBy: { batch: "asc" } } },
    });
    if (entries.length === 0 && only.turn !== undefined) {
      throw new TurnsheetError("unknown-turn", `Turn ${only.turn} of ${game.name} has not been run.`);
    }
    return entries.flatMap(({ turn, revision, batches }) =>
      batches
        .flatMap(({ content }) => eventsFormat.unpack(content))
        .filter(({ seenBy }) => only.player === undefined || seenBy.includes(only.player))
        .map((event) => ({ turn, draft: revision === null, ...event })),
    );
  });
}
