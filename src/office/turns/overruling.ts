import { TurnsheetError, UsageError } from "../../base/errors.ts";
import { EXTENTS, type OpenRuling, openRulings, type Rulings } from "../../game/index.ts";
import type { Game } from "../../store/database.ts";
import { logDecision } from "../decisions.ts";
import { findGame, seatById } from "../lookup.ts";
import { type Desk, type Office, reading, writing } from "../office.ts";
import { draftsOf, markStale, noDraft } from "./drafts.ts";
import { eventsOf } from "./journal.ts";

export async function overrulingsFor({ tx }: Desk, { id: gameId }: Game, turn: number): Promise<Rulings> {
  const stored = await tx.overruling.findMany({ where: { gameId, turn } });
  return Object.fromEntries(
    stored.flatMap(({ subject, result }) =>
      EXTENTS.filter((extent) => extent === result).map((extent) => [subject, extent]),
    ),
  );
}

async function inDrafts(desk: Desk, game: Game): Promise<(OpenRuling & { turn: number; positionId: number | null })[]> {
  const drafts = await draftsOf(desk, game);
  if (drafts.length === 0) throw noDraft(game);
  const hits = [];
  for (const { id, turn, positionId } of drafts)
    hits.push(...openRulings(await eventsOf(desk, id)).map((hit) => ({ ...hit, turn, positionId })));
  return hits;
}

/** The results in the draft that the moderator may overrule. */
export const listRulings = (office: Office, gameName: string): Promise<OpenRuling[]> =>
  reading(office, async (desk) => inDrafts(desk, await findGame(desk, gameName)));

/** Stores a ruling, which leaves the draft stale until it is run again. In a rolling game the answer is whose draft that is. */
export async function overrule(
  office: Office,
  gameName: string,
  subject: string,
  word: string,
  reason: string,
): Promise<number | undefined> {
  const result = EXTENTS.find((extent) => extent === word.toLowerCase());
  if (!result) throw new UsageError(`"${word}" is not an extent. Give ${EXTENTS.join(", ")}.`);
  return writing(office, async (desk) => {
    const game = await findGame(desk, gameName);
    const hit = (await inDrafts(desk, game)).find(({ id }) => id === subject);
    if (!hit) {
      const advice = `"turnsheet turn rulings ${gameName}" lists those that you may overrule.`;
      throw new TurnsheetError("unknown-hit", `The draft has no hit ${subject}. ${advice}`);
    }
    const key = { gameId: game.id, turn: hit.turn, subject };
    await desk.tx.overruling.upsert({
      where: { gameId_turn_subject: key },
      create: { ...key, result },
      update: { result },
    });
    await markStale(desk, game.id);
    const about = `${game.name} turn ${key.turn}, hit ${subject}: ${hit.extent} to ${result}`;
    await logDecision(desk, {
      gameId: game.id,
      action: "overrule",
      subject: about,
      reason,
      intervention: `In turn ${key.turn}, a hit on the ${hit.room} of player ${hit.player}'s ${hit.ship} was ruled ${result}: ${reason}`,
    });
    return hit.positionId ? (await seatById(desk, hit.positionId)).number : undefined;
  });
}
