import { groupBy, inBatches } from "../../base/batches.ts";
import { computersSecret } from "../../kit/dice.ts";
import type { Knowledge } from "../../kit/knowledge.ts";
import type { Participant, TurnDocument, Written } from "../../kit/steps.ts";
import type { Game } from "../../store/database.ts";
import { engineOf } from "../games/engines.ts";
import { ofPositions } from "../games/positions.ts";
import { unpackReport } from "../games/reports.ts";
import { type Office, reading } from "../home/office.ts";
import { IN_ORDER_OF_ARRIVAL, linesOf } from "../orders/order-file.ts";
import { writtenFor } from "./manuscripts.ts";
import type { Turn } from "./turn.ts";

const REPORTS_AT_ONCE = 50;

/**
 * Each with their last document and what they have sent. A computer player that has sent nothing writes its orders
 * now. `onEntry` hears what the journal is to keep of each, beside their orders.
 */
export async function* participantsIn(
  office: Office,
  game: Game,
  { turn, owner }: Turn,
  knowledge: Knowledge,
  onEntry: (player: number, entry: { sent: boolean; written?: Written }) => void,
): AsyncGenerator<Participant> {
  const { bot } = engineOf(office, game);
  const secret = computersSecret(game.seed);
  const { positions, submissions } = await reading(office, async ({ tx }) => ({
    positions: await tx.position.findMany({
      where: owner ? { id: owner.id } : { gameId: game.id },
      orderBy: { number: "asc" },
      select: { id: true, computer: true, takenIn: true, name: true, units: true },
    }),
    submissions: await tx.submission.findMany({
      where: { ...ofPositions(game.id, owner?.id), turn, counted: true },
      orderBy: IN_ORDER_OF_ARRIVAL,
    }),
  }));
  const sentBy = groupBy(submissions, ({ positionId }) => positionId);
  for (const batch of inBatches(positions, REPORTS_AT_ONCE)) {
    const documents = await lastDocuments(
      office,
      game,
      batch.map(({ id }) => id),
      turn - 1,
      knowledge,
    );
    for (const position of batch) {
      const [last, sent] = [documents.get(position.id), sentBy.get(position.id)];
      if (!last || last.over || last.waits) continue;
      const strategy = sent || turn <= position.takenIn ? null : position.computer;
      const written = await writtenFor(office, game, position, turn);
      onEntry(last.player, { sent: Boolean(sent ?? strategy), written });
      yield {
        last,
        submissions: strategy && bot ? [bot.orders(last, strategy, secret)] : (sent ?? []).map(linesOf),
        written,
      };
    }
  }
}

/** The latest released for that turn, by position. */
export async function lastDocuments(
  office: Office,
  game: Game,
  positionIds: number[],
  turn: number,
  knowledge = office.knowledgeOf(game.id),
): Promise<Map<number, TurnDocument>> {
  const stored = await reading(
    office,
    ({ tx }) => tx.$queryRaw<{ positionId: number; document: Uint8Array }[]>`
      SELECT Report.positionId, document, max(entryId) FROM Report JOIN Entry ON Entry.id = entryId
      WHERE Report.positionId IN (SELECT value FROM json_each(${JSON.stringify(positionIds)}))
      AND Report.turn = ${turn} AND revision IS NOT NULL GROUP BY Report.positionId`,
  );
  return new Map(
    stored.map(({ positionId, document }) => [
      Number(positionId),
      unpackReport(document, engineOf(office, game), knowledge).document,
    ]),
  );
}
