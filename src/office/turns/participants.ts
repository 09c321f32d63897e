import { inBatches } from "../../base/batches.ts";
import { onFirstUse } from "../../base/lazy.ts";
import { computersSecret } from "../../kit/dice.ts";
import type { Knowledge } from "../../kit/knowledge.ts";
import type { Participant, TurnDocument, Written } from "../../kit/steps.ts";
import type { Game } from "../../store/database.ts";
import { awayIn } from "../games/absences.ts";
import { engineOf } from "../games/engines.ts";
import { unpackReport } from "../games/reports.ts";
import { type Desk, type Office, querying, reading } from "../home/office.ts";
import { groundsOf, preparedFor, stillPrepared } from "../orders/prepared.ts";
import { textsOnFile } from "../orders/submissions.ts";
import { writtenFor } from "./manuscripts.ts";
import type { Turn } from "./turn.ts";

const POSITIONS_AT_ONCE = 50;

interface Last {
  positionId: number;
  document: Uint8Array;
  isPlaying: number;
}

/**
 * Each with their last document and what they have sent. The computer writes the orders of its own positions that
 * have none, and of those left in its care. `onEntry` hears what the journal is to keep of each, beside their orders.
 */
export async function* participantsIn(
  office: Office,
  game: Game,
  { turn, owner }: Turn,
  knowledge: Knowledge,
  onEntry: (player: number, entry: { sent: boolean; written?: Written }, isAway: boolean) => void,
): AsyncGenerator<Participant> {
  const engine = engineOf(office, game);
  const secret = computersSecret(game.seed);
  const positions = await reading(office, ({ tx }) =>
    tx.position.findMany({
      where: owner ? { id: owner.id } : { gameId: game.id },
      orderBy: { number: "asc" },
      select: { id: true, number: true, computer: true, takenIn: true, name: true, units: true },
    }),
  );
  const away = await querying(office, (desk) => awayIn(desk, game.id, turn));
  for (const batch of inBatches(positions, POSITIONS_AT_ONCE)) {
    const ids = batch.map(({ id }) => id);
    const [reports, sentBy, ready] = await reading(office, (desk) =>
      Promise.all([lastReports(desk, ids, turn - 1), textsOnFile(desk, ids, turn), preparedFor(desk, ids)]),
    );
    for (const position of batch) {
      const [report, sent, stored] = [reports.get(position.id), sentBy.get(position.id), ready.get(position.id)];
      if (!report?.isPlaying) continue;
      const last = onFirstUse(() => unpackReport(report.document, engine, knowledge).document);
      const caretaker = away.get(position.id)?.standIn === "computer" ? engine.bot?.strategyFor(position.number) : null;
      const strategy = sent || turn <= position.takenIn ? null : (position.computer ?? caretaker);
      const written = await writtenFor(office, game, position, turn);
      onEntry(position.number, { sent: Boolean(sent ?? strategy), written }, away.has(position.id));
      yield {
        get last() {
          return last();
        },
        submissions: strategy && engine.bot ? [engine.bot.orders(last(), strategy, secret)] : (sent ?? []),
        prepared: sent && stored && stillPrepared(stored, groundsOf(engine, game, report.document), sent),
        written,
      };
    }
  }
}

async function lastReports({ tx }: Desk, positionIds: number[], turn: number): Promise<Map<number, Last>> {
  const stored = await tx.rows<Last>`
    SELECT Report.positionId, document, NOT ("over" OR waits) AS isPlaying, max(entryId) FROM Report JOIN Entry ON Entry.id = entryId
    WHERE Report.positionId IN (SELECT value FROM json_each(${JSON.stringify(positionIds)}))
    AND Report.turn = ${turn} AND revision IS NOT NULL GROUP BY Report.positionId`;
  return new Map(stored.map((row) => [row.positionId, row]));
}

/** The latest released for that turn, by position. */
export async function lastDocuments(
  office: Office,
  game: Game,
  positionIds: number[],
  turn: number,
): Promise<Map<number, TurnDocument>> {
  const [engine, knowledge] = [engineOf(office, game), office.knowledgeOf(game.id)];
  const reports = await reading(office, (desk) => lastReports(desk, positionIds, turn));
  return new Map([...reports].map(([id, { document }]) => [id, unpackReport(document, engine, knowledge).document]));
}
