import { requireWords } from "../../base/text.ts";
import type { Cover } from "../../kit/cover.ts";
import type { Embellishment, Where } from "../../store/database.ts";
import type { Draft } from "../games/drafts.ts";
import { activeSeats, findSeat, requireUnfinished, startedGame, turnBeingRun } from "../games/positions.ts";
import type { GameReport } from "../games/reports.ts";
import { logDecision } from "../home/decisions.ts";
import { type Desk, type Office, writing } from "../home/office.ts";
import { raiseAll } from "../queue/items.ts";

export interface Offer {
  player: number;
  about: string;
}

/** Puts what is remarkable in a draft before the moderator, but for those already embellished. */
export async function offerEmbellishments(
  desk: Desk,
  { id: entryId, gameId, turn, positionId }: Draft,
  offers: readonly Offer[],
): Promise<void> {
  if (offers.length === 0) return;
  const seats = await desk.tx.position.findMany({
    where: { gameId, id: positionId ?? undefined },
    select: { id: true, gameId: true, number: true, embellishments: { where: { turn } } },
  });
  const seatOf = new Map(seats.map((seat) => [seat.number, seat]));
  const items = offers
    .map(({ player, about }) => ({
      kind: "discovery" as const,
      cause: `discovery/${entryId}/${player}/${about}`,
      aboutId: entryId,
      seat: seatOf.get(player),
      data: { turn, about },
    }))
    .filter(({ seat, data }) => !seat?.embellishments.some(({ about }) => about === data.about));
  await raiseAll(desk, items);
}

/** For the next report of one player, or of all. Says how many. */
export function addNote(office: Office, gameName: string, player: number | undefined, typed: string): Promise<number> {
  const words = requireWords(typed);
  return writing(office, async (desk) => {
    const game = await startedGame(desk, gameName);
    requireUnfinished(game);
    const seats = player === undefined ? await activeSeats(desk, game.id) : [await findSeat(desk, gameName, player)];
    for (const seat of seats) {
      const key = { positionId: seat.id, turn: await turnBeingRun(desk, seat), about: NOTE };
      const earlier = await desk.tx.embellishment.findUnique({ where: { positionId_turn_about: key } });
      const text = earlier ? `${earlier.text}\n\n${words}` : words;
      await desk.tx.embellishment.upsert({
        where: { positionId_turn_about: key },
        create: { ...key, text },
        update: { text },
      });
    }
    await logDecision(desk, {
      gameId: game.id,
      action: "note",
      subject: `${game.name}, for ${player ? `player ${player}` : "everybody"}`,
      reason: words,
    });
    return seats.length;
  });
}

export const NOTE = "A note";

export async function notesFor(
  { tx }: Desk,
  positionId: number,
  { document, engine }: GameReport,
): Promise<Cover["notes"]> {
  return tx.embellishment.findMany({
    where: { positionId, turn: document.turn, about: { in: [NOTE, ...(engine.inspect?.remarkable(document) ?? [])] } },
    orderBy: { about: "asc" },
    select: { about: true, text: true },
  });
}

export const addEmbellishments = ({ tx }: Desk, data: Embellishment[]) => tx.embellishment.createMany({ data });

export async function removeEmbellishments({ tx }: Desk, where: Where<"Embellishment">): Promise<Embellishment[]> {
  const removed = await tx.embellishment.findMany({ where });
  await tx.embellishment.deleteMany({ where });
  return removed;
}
