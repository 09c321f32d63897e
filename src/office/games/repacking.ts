import type { Progress } from "../../base/batches.ts";
import { inBatches } from "../../base/batches.ts";
import { isDiskFull } from "../../base/errors.ts";
import { blobFormat } from "../../store/blobs.ts";
import { type Game, isStorageFailure } from "../../store/database.ts";
import { savePieces } from "../../store/knowledge.ts";
import type { StoredRecord } from "../../store/records.ts";
import { type Replaced, rewriteRecords, storeReplaced } from "../../store/rewriting.ts";
import { type Office, reading, writing } from "../home/office.ts";
import { engineOf } from "./engines.ts";
import { UNDONE_BY_RERUN } from "./journal.ts";
import { lockGame } from "./lock.ts";
import { isCurrentReport, packReport, unpackReport } from "./reports.ts";
import { recordFormatOf, recordIn, rowOf } from "./state.ts";

// The part of a migration that needs the engines. Release 0.1.0 stored every report and record whole, and every change
// to a record in the journal. Each step is a transaction of its own, and can be done again, so it may be killed.

const REPORTS_AT_ONCE = 200;

/** What cannot be read is left as it is, to fail when it is wanted, as it did before. It must not shut the office. */
async function unlessDamaged<Result>(work: () => Result | Promise<Result>): Promise<Result | undefined> {
  try {
    return await work();
  } catch (error) {
    if (isStorageFailure(error)) throw error;
    return undefined;
  }
}

export async function repackGames(office: Office, progress: Progress): Promise<void> {
  const { games, total } = await reading(office, async ({ tx }) => ({
    games: await tx.game.findMany({ select: { name: true } }),
    total: await tx.report.count(),
  }));
  let done = 0;
  for (const { name } of games)
    await lockGame(office, name, async (game) => {
      await unlessDamaged(() => trimJournal(office, game));
      await unlessDamaged(() =>
        rewriteRecords(office.database, game.id, (records) => repackRecords(office, game, records)),
      );
      await repackReports(office, game, (count) => {
        done += count;
        progress(done, total + 1);
      });
    });
  // Without the room to rewrite it, the file keeps its size, and its free pages are used as the games go on.
  await office.database.scrub().catch((error: unknown) => (isDiskFull(error) ? undefined : Promise.reject(error)));
  progress(total + 1, total + 1);
}

async function repackRecords(office: Office, game: Game, records: StoredRecord[]): Promise<StoredRecord[]> {
  const [engine, knowledge] = [engineOf(office, game), office.knowledgeOf(game.id)];
  const format = recordFormatOf(engine);
  const packed = records.map((stored) => ({
    ...rowOf(recordIn(stored, engine, knowledge), engine, knowledge),
    format,
  }));
  await savePieces(office.database, game.id, knowledge.takeUnsaved());
  return packed;
}

async function repackReports(office: Office, game: Game, onDone: (count: number) => void): Promise<void> {
  const engine = engineOf(office, game);
  const reports = await reading(office, ({ tx }) =>
    tx.report.findMany({
      where: { entry: { gameId: game.id } },
      // One player's reports have the most in common.
      orderBy: [{ positionId: "asc" }, { entryId: "asc" }],
      select: { entryId: true, positionId: true },
    }),
  );
  for (const batch of inBatches(reports, REPORTS_AT_ONCE)) {
    const knowledge = office.knowledgeOf(game.id);
    const rows = await reading(office, async ({ tx }) => {
      const repacked = [];
      for (const { entryId, positionId } of batch) {
        const [stored] = await tx.rows<{ document: Uint8Array }>`
          SELECT document FROM Report WHERE entryId = ${entryId} AND positionId = ${positionId}`;
        if (!stored || isCurrentReport(stored.document)) continue;
        const document = await unlessDamaged(() =>
          packReport(unpackReport(stored.document, engine, knowledge), engine, knowledge),
        );
        if (document) repacked.push({ entryId, positionId, document });
      }
      return repacked;
    });
    await savePieces(office.database, game.id, knowledge.takeUnsaved());
    await writing(office, async ({ tx }) => {
      for (const { entryId, positionId, document } of rows)
        await tx.run`UPDATE Report SET document = ${document} WHERE entryId = ${entryId} AND positionId = ${positionId}`;
    });
    onDone(batch.length);
  }
}

const changesFormat = blobFormat<{ format: number; records: { key: string }[] }>("journal entry");

async function* changesIn(office: Office, entryId: number): AsyncGenerator<StoredRecord> {
  const batches = await reading(office, ({ tx }) => tx.entryBatch.findMany({ where: { entryId, kind: "changes" } }));
  for (const { content } of batches) {
    const { format, records } = changesFormat.unpack(content);
    for (const record of records) yield { key: record.key, format, json: JSON.stringify(record) };
  }
}

/** Of all the changes, keeps only what the latest run and the edits since have replaced. */
async function trimJournal(office: Office, game: Game): Promise<void> {
  const entries = await reading(office, ({ tx }) =>
    tx.entry.findMany({
      where: { gameId: game.id, revision: { not: null }, batches: { some: { kind: "changes" } } },
      orderBy: { revision: "desc" },
      select: { id: true, kind: true },
    }),
  );
  const undoable = entries.findIndex(({ kind }) => kind === "run") + 1;
  // By key, the entry that next changed it.
  const wanted = new Map<string, number>();
  const replaced: Replaced[] = [];
  for (const [index, { id, kind }] of entries.entries()) {
    if (index >= undoable && wanted.size === 0) break;
    const found: (StoredRecord & { entryId: number })[] = [];
    for await (const record of changesIn(office, id)) {
      const entryId = wanted.get(record.key);
      if (entryId !== undefined) found.push({ ...record, entryId });
      if (index < undoable && UNDONE_BY_RERUN.includes(kind)) wanted.set(record.key, id);
      else wanted.delete(record.key);
    }
    const packed = await repackRecords(office, game, found);
    for (const [at, { entryId, key }] of found.entries()) replaced.push({ entryId, key, was: packed[at] });
  }
  for (const [key, entryId] of wanted) replaced.push({ entryId, key });
  await writing(office, async ({ tx }) => {
    await storeReplaced(tx, replaced);
    await tx.entryBatch.deleteMany({ where: { kind: "changes", entry: { gameId: game.id } } });
  });
}
