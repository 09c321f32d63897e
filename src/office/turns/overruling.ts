import { TurnsheetError, UsageError } from "../../base/errors.ts";
import { EXTENTS, type OpenRuling, openRulings, type Rulings } from "../../game/index.ts";
import type { Game } from "../../store/database.ts";
import { logDecision } from "../decisions.ts";
import { findGame } from "../lookup.ts";
import { type Desk, type Office, reading, writing } from "../office.ts";
import { requireDraft } from "./drafts.ts";
import { eventsFormat } from "./journal.ts";

export async function rulingsFor({ tx }: Desk, { id: gameId, turn }: Game): Promise<Rulings> {
  const stored = await tx.overruling.findMany({ where: { gameId, turn: turn + 1 } });
  return Object.fromEntries(
    stored.flatMap(({ subject, result }) =>
      EXTENTS.filter((extent) => extent === result).map((extent) => [subject, extent]),
    ),
  );
}

async function inDraft(desk: Desk, game: Game): Promise<OpenRuling[]> {
  const { id: entryId } = await requireDraft(desk, game);
  const batches = await desk.tx.entryBatch.findMany({ where: { entryId, kind: "events" }, orderBy: { batch: "asc" } });
  return openRulings(batches.flatMap(({ content }) => eventsFormat.unpack(content)));
}

/** The results in the draft that the moderator may overrule. */
export const listRulings = (office: Office, gameName: string): Promise<OpenRuling[]> =>
  reading(office, async (desk) => inDraft(desk, await findGame(desk, gameName)));

/** Stores a ruling, which leaves the draft stale until it is run again. */
export async function overrule(
  office: Office,
  gameName: string,
  subject: string,
  word: string,
  reason: string,
): Promise<void> {
  const result = EXTENTS.find((extent) => extent === word.toLowerCase());
  if (!result) throw new UsageError(`"${word}" is not an extent. Give ${EXTENTS.join(", ")}.`);
  return writing(office, async (desk) => {
    const game = await findGame(desk, gameName);
    const hit = (await inDraft(desk, game)).find(({ id }) => id === subject);
    if (!hit) {
      const advice = `"turnsheet turn rulings ${gameName}" lists those that you may overrule.`;
      throw new TurnsheetError("unknown-hit", `The draft has no hit ${subject}. ${advice}`);
    }
    const key = { gameId: game.id, turn: game.turn + 1, subject };
    await desk.tx.overruling.upsert({
      where: { gameId_turn_subject: key },
      create: { ...key, result },
      update: { result },
    });
    await desk.tx.game.update({ where: { id: game.id }, data: { ordersVersion: { increment: 1 } } });
    const about = `${game.name} turn ${key.turn}, hit ${subject}: ${hit.extent} to ${result}`;
    await logDecision(desk, { gameId: game.id, action: "overrule", subject: about, reason });
  });
}
