import { TurnsheetError, UsageError } from "../../base/errors.ts";
import type { OpenResult } from "../../kit/engine.ts";
import type { Game } from "../../store/database.ts";
import { draftsOf, markStale, noDraft } from "../games/drafts.ts";
import { engineOf, unsupported } from "../games/engines.ts";
import { eventsOf } from "../games/journal.ts";
import { readingGame, seatById, writingGame } from "../games/positions.ts";
import { logDecision } from "../home/decisions.ts";
import type { Desk, Office } from "../home/office.ts";

export async function overrulingsFor(
  { tx }: Desk,
  { id: gameId }: Game,
  turn: number,
): Promise<Record<string, string>> {
  return Object.fromEntries(
    (await tx.overruling.findMany({ where: { gameId, turn } })).map(({ subject, result }) => [subject, result]),
  );
}

function rulingsOf(desk: Desk, game: Game) {
  const { rulings } = engineOf(desk, game);
  if (!rulings) throw unsupported(game, "results to overrule");
  return rulings;
}

async function inDrafts(desk: Desk, game: Game): Promise<(OpenResult & { turn: number; positionId: number | null })[]> {
  const { among } = rulingsOf(desk, game);
  const drafts = await draftsOf(desk, game);
  if (drafts.length === 0) throw noDraft(game);
  const hits = [];
  for (const { id, turn, positionId } of drafts)
    hits.push(...among(await eventsOf(desk, id)).map((hit) => ({ ...hit, turn, positionId })));
  return hits;
}

/** The results in the draft that the moderator may overrule. */
export const listRulings = (office: Office, gameName: string): Promise<OpenResult[]> =>
  readingGame(office, gameName, inDrafts);

/** Stores a ruling, which leaves the draft stale until it is run again. In a rolling game the answer is whose draft that is. */
export async function overrule(
  office: Office,
  gameName: string,
  subject: string,
  word: string,
  reason: string,
): Promise<number | undefined> {
  return writingGame(office, gameName, async (desk, game) => {
    const [{ results }, result] = [rulingsOf(desk, game), word.toLowerCase()];
    if (!results.includes(result)) throw new UsageError(`"${word}" is not an extent. Give ${results.join(", ")}.`);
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
      intervention: `In turn ${key.turn}, ${hit.about} was ruled ${result}: ${reason}`,
    });
    return hit.positionId ? (await seatById(desk, hit.positionId)).number : undefined;
  });
}
