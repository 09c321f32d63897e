import type { View } from "../../game/index.ts";
import type { Report } from "../../reports/document.ts";
import { remarkableIn } from "../../reports/present/remarkable.ts";
import type { Desk } from "../office.ts";
import { raise } from "../queue/items.ts";
import type { Draft } from "./drafts.ts";

/** Puts a draft's first contacts and great finds before the moderator, but for those already embellished. */
export async function offerEmbellishments(
  desk: Desk,
  { id: entryId, gameId, turn }: Draft,
  views: readonly View[],
): Promise<void> {
  const offers = views.flatMap((view) => remarkableIn(view).map((about) => ({ player: view.player, about })));
  if (offers.length === 0) return;
  const seats = await desk.tx.position.findMany({
    where: { gameId },
    select: { id: true, gameId: true, number: true, embellishments: { where: { turn } } },
  });
  const seatOf = new Map(seats.map((seat) => [seat.number, seat]));
  for (const { player, about } of offers) {
    const seat = seatOf.get(player);
    if (seat?.embellishments.some((written) => written.about === about)) continue;
    await raise(desk, {
      kind: "discovery",
      cause: `discovery/${entryId}/${player}/${about}`,
      seat,
      data: { turn, about },
    });
  }
}

export async function notesFor({ tx }: Desk, positionId: number, report: Report): Promise<Report["notes"]> {
  return tx.embellishment.findMany({
    where: { positionId, turn: report.turn, about: { in: remarkableIn(report) } },
    orderBy: { about: "asc" },
    select: { about: true, text: true },
  });
}
