import { createHash } from "node:crypto";
import { inBatches } from "../../base/batches.ts";
import { collectingAfter, withoutCompacting } from "../../base/heap.ts";
import { coverFor } from "../../kit/cover.ts";
import type { Engine } from "../../kit/engine.ts";
import type { Knowledge } from "../../kit/knowledge.ts";
import type {
  Consequence,
  GameTerms,
  LogEvent,
  Played,
  StateRecord,
  Step,
  Succession,
  TurnDocument,
  Written,
} from "../../kit/steps.ts";
import { blobFormat } from "../../store/blobs.ts";
import type { Game } from "../../store/database.ts";
import { savePieces } from "../../store/knowledge.ts";
import { forgetReplaced, keepReplaced, promoteRecords, stageRecords } from "../../store/records.ts";
import { type Desk, type Office, writing } from "../home/office.ts";
import { Bundler, withFilesNamed } from "./carried-files.ts";
import type { Draft } from "./drafts.ts";
import { acceptedEngine, engineOf, momentOf, termsOf, titleOf } from "./engines.ts";
import { changeLocked, type LockedGame } from "./lock.ts";
import { packReport } from "./reports.ts";
import { byKey, recordFormatOf, rowOf, withState } from "./state.ts";

export type Act =
  | Extract<Step, { kind: "start" | "join" | "handover" | "end" }>
  | {
      kind: "run";
      actors: { player: number; orders: string[]; sent: boolean; written?: Written }[];
      rulings: Record<string, string>;
      consequences: Consequence[];
    }
  /** Those in `told` had their last report made again. */
  | { kind: "edit"; effects: string[]; told: number[] }
  /** Puts back what the entries with these revisions changed, but for changes of hands. */
  | { kind: "takeback"; revisions: number[]; successions: Succession[] };

/** All that the engine was given, so that the entry can be replayed. */
export type Inputs = Act & { terms: GameTerms; fingerprint?: string };

/** What an entry's release passes on. */
export interface EntryNews extends Required<Pick<Played, "alerts" | "news" | "grave">> {
  /** The players whom it drops for missed turns. */
  drops?: number[];
}

export const newsFormat = blobFormat<EntryNews>("journal entry");
export const inputsFormat = blobFormat<Inputs>("journal entry");
const eventsFormat = blobFormat<LogEvent[]>("turn log", [], "close");

// Sized so that no transaction keeps another process waiting for long.
const BATCH = { records: 500, pieces: 3000, events: 1000, reports: 25 };

export async function eventsOf({ tx }: Desk, entryId: number): Promise<LogEvent[]> {
  const batches = await tx.entryBatch.findMany({ where: { entryId, kind: "events" }, orderBy: { batch: "asc" } });
  return batches.flatMap(({ content }) => eventsFormat.unpack(content));
}

export const inputsOf = async ({ tx }: Desk, id: number): Promise<Inputs> =>
  inputsFormat.unpack((await tx.entry.findUniqueOrThrow({ where: { id }, select: { inputs: true } })).inputs);

interface Particulars {
  /** The position whose turn it is, where turns are run on receipt. */
  positionId?: number;
  drops?: number[];
  /** Sees each batch of documents before it is stored, and answers with the players whose results a rerun has not changed. */
  look?(documents: readonly TurnDocument[]): Promise<ReadonlySet<number>>;
}

interface Reports extends Pick<Particulars, "look"> {
  entryId: number;
  documents: Played["documents"];
  /** The players who sent orders. */
  ordered: ReadonlySet<number>;
}

async function storeReports(
  office: Office,
  game: Game,
  { entryId, documents, ordered, look }: Reports,
  knowledge: Knowledge,
) {
  const [engine, bundler] = [engineOf(office, game), new Bundler()];
  const heading = { title: titleOf(office, game), game: game.name, office: office.settings };
  const positionOf = (player: number): number =>
    office.database.lookUp("SELECT id FROM Position WHERE gameId = ? AND number = ?", game.id, player) ?? 0;
  for (const slice of inBatches(documents, BATCH.reports)) {
    const named = slice.map(withFilesNamed);
    const unchanged = await look?.(named);
    const rows = slice.map((view, index) => {
      const bundle = bundler.add(view);
      const cover = coverFor(view, bundle === undefined ? engine : { ...engine, template: () => [] }, heading);
      return {
        entryId,
        positionId: positionOf(view.player),
        turn: view.turn,
        units: engine.units?.of(view) ?? 0,
        ordered: ordered.has(view.player),
        over: view.over,
        ownId: view.ownId,
        waits: view.waits ?? false,
        differs: !unchanged?.has(view.player),
        document: packReport({ document: named[index] ?? view, cover, bundle }, engine, knowledge),
      };
    });
    const bundles = bundler.take(entryId);
    await savePieces(office.database, game.id, knowledge.takeUnsaved());
    await office.database.change(async (tx) => {
      for (const bundle of bundles) tx.insert("EntryBatch", bundle);
      for (const row of rows) tx.insert("Report", row);
    });
  }
}

/** Stages them, and answers with their digest. */
async function stageChanges(office: Office, game: Game, entryId: number, changes: StateRecord[], knowledge: Knowledge) {
  const [engine, digest] = [engineOf(office, game), createHash("sha256")];
  // Each saving rewrites much of the index of pieces, so a large game must not have more of them.
  const piecesAtOnce = Math.max(BATCH.pieces, changes.length / 4);
  for (const records of inBatches(changes.toSorted(byKey), BATCH.records)) {
    const rows = records.map((record) => rowOf(record, engine, knowledge));
    for (const { json } of rows) digest.update(json);
    await savePieces(office.database, game.id, knowledge.takeUnsaved(piecesAtOnce));
    await stageRecords(office.database, entryId, recordFormatOf(engine), rows);
  }
  await savePieces(office.database, game.id, knowledge.takeUnsaved());
  return digest.digest("base64url");
}

/** The same as an entry's `changesDigest`. */
export const digestOf = (records: Iterable<StateRecord>, engine: Engine, knowledge: Knowledge): string =>
  [...records]
    .sort(byKey)
    .reduce((digest, record) => digest.update(rowOf(record, engine, knowledge).json), createHash("sha256"))
    .digest("base64url");

/**
 * The one way into the journal: has the engine play a step over the game as it was read, and stores what comes of it.
 * Nobody sees the entry until the caller completes it. `describe` gives what the journal keeps of the step.
 */
export const playEntry = (
  office: Office,
  game: LockedGame,
  turn: number,
  step: Step,
  describe: (played: Played) => Promise<{ act: Act } & Particulars> | ({ act: Act } & Particulars),
  knowledge = office.knowledgeOf(game.id),
): Promise<Draft> =>
  withState(
    office,
    game,
    (state) =>
      withoutCompacting(async () => {
        // Nobody's leaving or erasure, and no game's end, waits for a changed engine to be accepted.
        const engineFor = step.kind === "handover" || step.kind === "end" ? engineOf : acceptedEngine;
        const played = await collectingAfter(async () =>
          engineFor(office, game).play(step, momentOf(game, turn), state),
        );
        return writeEntry(office, game, turn, played, await describe(played), knowledge);
      }),
    { isLocked: true, knowledge },
  );

async function writeEntry(
  office: Office,
  game: Game,
  turn: number,
  {
    events = [],
    documents,
    changes,
    final = false,
    alerts = [],
    grave = false,
    news = { counts: {}, eliminated: [] },
  }: Played,
  { act, positionId, drops, look }: { act: Act } & Particulars,
  knowledge: Knowledge,
): Promise<Draft> {
  const engine = engineOf(office, game);
  const entry = await writing(office, ({ tx, now }) =>
    tx.entry.create({
      data: {
        gameId: game.id,
        kind: act.kind,
        turn,
        positionId,
        baseRevision: game.revision,
        ordersVersion: game.ordersVersion,
        rulesVersion: engine.rulesVersion,
        final,
        news: newsFormat.pack({ alerts, news, grave, drops }),
        inputs: inputsFormat.pack({ ...act, terms: termsOf(game), fingerprint: game.fingerprint ?? undefined }),
        createdAt: now(),
      },
      omit: { inputs: true },
    }),
  );
  const entryId = entry.id;

  const changesDigest = await stageChanges(office, game, entryId, changes, knowledge);
  for (const [batch, slice] of [...inBatches(events, BATCH.events)].entries()) {
    const content = eventsFormat.pack(slice);
    await office.database.change(async (tx) => tx.insert("EntryBatch", { entryId, kind: "events", batch, content }));
  }
  const ordered = new Set(act.kind === "run" ? act.actors.flatMap(({ player, sent }) => (sent ? player : [])) : []);
  await storeReports(office, game, { entryId, documents, ordered, look }, knowledge);
  await writing(office, ({ tx }) => tx.run`UPDATE Entry SET changesDigest = ${changesDigest} WHERE id = ${entryId}`);
  return entry;
}

/** A newcomer's placing touches nothing that the turn did, so it stays. */
export const UNDONE_BY_RERUN: Draft["kind"][] = ["run", "edit", "handover"];

/** Makes an entry part of the game. The answer is the game as it then is. */
export async function commitEntry(
  desk: Desk,
  game: LockedGame,
  { id: entryId, gameId, kind, baseRevision, turn, final }: Draft,
): Promise<LockedGame> {
  const { tx, now } = desk;
  const revision = baseRevision + 1;
  if (kind === "run") await forgetReplaced(tx, gameId);
  if (UNDONE_BY_RERUN.includes(kind) && (kind === "run" || game.turn > 0)) await keepReplaced(tx, entryId, gameId);
  // The revision is unique in a game, so an entry over a base that has moved on cannot be committed.
  await tx.entry.update({
    where: { id: entryId },
    data: { revision, complete: true, releasedAt: now() },
    select: { id: true },
  });
  await promoteRecords(tx, entryId, gameId);
  await tx.run`
    UPDATE Position SET turn = Report.turn, "over" = Report."over", ownId = Report.ownId, waits = Report.waits
    FROM Report WHERE Report.entryId = ${entryId} AND Report.positionId = Position.id`;
  await tx.game.updateMany({ where: { id: gameId, turn: { lt: turn } }, data: { turn } });
  return changeLocked(desk, game, { revision, status: final ? "ended" : "running" });
}
