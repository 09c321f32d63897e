import { TurnsheetError } from "../../base/errors.ts";
import type { GameInPlay } from "../../kit/commands.ts";
import type { LoggedEvent } from "../../kit/event-log.ts";
import { plainSentence } from "../../kit/event-log.ts";
import type { Facts } from "../../kit/steps.ts";
import type { Game } from "../../store/database.ts";
import { engineOf, momentOf, unsupported } from "../games/engines.ts";
import { eventsOf, inputsOf } from "../games/journal.ts";
import { findSeat, readingGame, startedGame } from "../games/positions.ts";
import { withState } from "../games/state.ts";
import { type Office, reading } from "../home/office.ts";
import { uncountedOrders } from "./uncounted.ts";

/** For an engine's own commands and look-ups. */
export async function inGame<Answer>(
  office: Office,
  name: string,
  work: (inPlay: GameInPlay, game: Game) => Promise<Answer>,
): Promise<Answer> {
  const game = await reading(office, (desk) => startedGame(desk, name));
  return withState(office, game, (state) =>
    work({ name: game.name, state, at: momentOf(game), house: office.house() }, game),
  );
}

/** The true state of something in a game. */
export const inspect = (office: Office, gameName: string, what: string, turn?: number): Promise<Facts[]> =>
  inGame(office, gameName, ({ state, at, house }, game) => {
    const { inspect } = engineOf(office, game);
    if (!inspect) throw unsupported(game, "state to look up");
    return inspect.show(state, at, what, () => turnLog(office, gameName, { turn }), house);
  });

/** The orders that a player's turn was run with, and the events and dice that bear on a topic. */
export async function explain(office: Office, gameName: string, player: number, topic: string, asked?: number) {
  return reading(office, async (desk) => {
    const seat = await findSeat(desk, gameName, player);
    if (engineOf(desk, seat.game).can.written) throw unsupported(seat.game, "rules to explain");
    const entry = await desk.tx.entry.findFirst({
      where: {
        gameId: seat.gameId,
        kind: "run",
        complete: true,
        takenBack: false,
        turn: asked,
        reports: { some: { positionId: seat.id } },
      },
      orderBy: { id: "desc" },
      omit: { inputs: true },
    });
    if (!entry)
      throw new TurnsheetError(
        "unknown-turn",
        `${asked === undefined ? "No turn" : `No turn ${asked}`} has been run for player ${player}.`,
      );
    const inputs = await inputsOf(desk, entry.id);
    const orders = (inputs.kind === "run" && inputs.actors.find((actor) => actor.player === player)?.orders) || [];
    const all = await eventsOf(desk, entry.id);
    const events =
      engineOf(desk, seat.game).inspect?.why(all, player, topic) ?? all.filter(({ seenBy }) => seenBy.includes(player));
    const sentences = (await engineOf(desk, seat.game).inspect?.tell?.(events)) ?? events.map(plainSentence);
    return {
      turn: entry.turn,
      draft: entry.revision === null,
      orders,
      uncounted: await uncountedOrders(desk, seat, entry.turn),
      events: events.map((event, index) => ({
        turn: entry.turn,
        draft: entry.revision === null,
        ...event,
        sentence: sentences[index] ?? "",
      })),
    };
  });
}

/** Every event with its dice, the draft's included, but not those of a turn that was taken back. For the moderator's eyes only. */
export function turnLog(
  office: Office,
  gameName: string,
  only: { turn?: number; player?: number },
): Promise<LoggedEvent[]> {
  return readingGame(office, gameName, async (desk, game) => {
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
