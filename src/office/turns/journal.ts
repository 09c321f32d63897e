import { inBatches } from "../../base/batches.ts";
import type { Alert, Consequence, PublicNews, StreamedOutcome, Succession, Terms, View } from "../../game/index.ts";
import {
  alertsIn,
  billableUnits,
  type Entrant,
  type GameEvent,
  type GameRecord,
  isGrave,
  type Occasion,
  publicNewsIn,
  RECORD_FORMAT,
  RULES_VERSION,
  type Rulings,
  upgradeRecord,
} from "../../game/index.ts";
import { composeReport } from "../../reports/document.ts";
import { blobFormat, newerFormat } from "../../store/blobs.ts";
import type { Entry, Game } from "../../store/database.ts";
import { withLock } from "../../store/locks.ts";
import { promoteRecords, stagingOf } from "../../store/records.ts";
import { findGame, termsOf } from "../lookup.ts";
import { type Desk, type Office, reading, writing } from "../office.ts";
import { reportFormat } from "./reports.ts";

export type Act =
  | { kind: "start" | "join"; entrants: Entrant[] }
  | {
      kind: "run";
      actors: { player: number; orders: string[]; sent: boolean }[];
      rulings: Rulings;
      consequences: Consequence[];
    }
  /** Those in `told` had their last report made again. */
  | { kind: "edit"; effects: string[]; told: number[] }
  | { kind: "handover"; succession: Succession }
  /** Puts back what the entries with these revisions changed, but for changes of hands. */
  | { kind: "takeback"; revisions: number[]; successions: Succession[] }
  | { kind: "end" };

/** All that the rules were given, so that the entry can be replayed. */
export type Inputs = Act & { terms: Terms };

/** What an entry's release passes on. */
export interface Tidings {
  alerts: Alert[];
  news: PublicNews;
  /** It has something that a moderator would want to see first. */
  grave: boolean;
  /** The players whom it drops for missed turns. */
  drops?: number[];
}

export type Draft = Omit<Entry, "inputs">;

export const tidingsFormat = blobFormat<Tidings>("journal entry");
export const inputsFormat = blobFormat<Inputs>("journal entry");
const eventsFormat = blobFormat<GameEvent[]>("turn log");
const changesFormat = blobFormat<{ format: number; records: GameRecord[] }>("journal entry");

// Sized so that no transaction keeps another process waiting for long.
const BATCH = { records: 50, events: 2000, reports: 25 };

/** Only one process at a time works out a game's next entry. `work` gets the game as it is once that is sure. */
export async function lockGame<Result>(
  office: Office,
  name: string,
  work: (game: Game) => Promise<Result>,
): Promise<Result> {
  const current = (): Promise<Game> => reading(office, (desk) => findGame(desk, name));
  const lock = { name: `game-${(await current()).id}`, activity: `working on game ${name}`, patienceMs: 60_000 };
  return withLock(office.home, lock, async () => work(await current()));
}

export async function* changesOf(office: Office, entryId: number): AsyncGenerator<GameRecord> {
  const batches = await reading(office, ({ tx }) =>
    tx.entryBatch.findMany({ where: { entryId, kind: "changes" }, orderBy: { batch: "asc" } }),
  );
  for (const { content } of batches) {
    const { format, records } = changesFormat.unpack(content);
    for (const stored of records) {
      const record = upgradeRecord(stored, format);
      if (!record) throw newerFormat("game");
      yield record;
    }
  }
}

export async function eventsOf({ tx }: Desk, entryId: number): Promise<GameEvent[]> {
  const batches = await tx.entryBatch.findMany({ where: { entryId, kind: "events" }, orderBy: { batch: "asc" } });
  return batches.flatMap(({ content }) => eventsFormat.unpack(content));
}

export const inputsOf = async ({ tx }: Desk, id: number): Promise<Inputs> =>
  inputsFormat.unpack((await tx.entry.findUniqueOrThrow({ where: { id }, select: { inputs: true } })).inputs);

export const occasionFor = (game: Game, turn: number): Occasion => ({
  seed: game.seed,
  turn,
  revision: game.revision + 1,
  terms: termsOf(game),
  rolling: game.pace === "rolling",
  generatedNames: game.names === "generated",
});

interface Particulars {
  /** The position whose turn it is, where turns are run on receipt. */
  positionId?: number;
  drops?: number[];
  /** Sees each batch of views before it is stored, and answers with the players whose results a rerun has not changed. */
  look?(views: readonly View[]): Promise<ReadonlySet<number>>;
}

/** In one go, so that the long strings of JSON are garbage while they are still cheap to collect. */
function packChanges(entryId: number, records: readonly GameRecord[]) {
  const rows = records.map((record) => ({
    key: record.key,
    owner: "owner" in record ? record.owner : null,
    hex: "hex" in record ? record.hex : null,
    json: JSON.stringify(record),
  }));
  const content = changesFormat.packJson(
    `{"format":${RECORD_FORMAT},"records":[${rows.map(({ json }) => json).join()}]}`,
  );
  return { staging: stagingOf(entryId, RECORD_FORMAT, rows), content };
}

/** Stores an entry over the game as it was read. Nobody sees it until the caller completes it. */
export async function writeEntry(
  office: Office,
  game: Game,
  turn: number,
  act: Act,
  outcome: StreamedOutcome,
  { positionId, drops, look }: Particulars = {},
): Promise<Draft> {
  const { events, views, changes } = outcome;
  const acting = new Set(act.kind === "run" ? act.actors.map(({ player }) => player) : []);
  const final = events.some(({ type }) => type === "game-ended");
  const tidings = {
    alerts: game.pace === "rolling" && !final ? alertsIn(events, acting) : [],
    news: publicNewsIn(events),
    grave: events.some(isGrave),
    drops,
  };
  const entry = await writing(office, ({ tx, now }) =>
    tx.entry.create({
      data: {
        gameId: game.id,
        kind: act.kind,
        turn,
        positionId,
        baseRevision: game.revision,
        ordersVersion: game.ordersVersion,
        rulesVersion: RULES_VERSION,
        final,
        tidings: tidingsFormat.pack(tidings),
        inputs: inputsFormat.pack({ ...act, terms: termsOf(game) }),
        createdAt: now(),
      },
      omit: { inputs: true },
    }),
  );
  const entryId = entry.id;

  for (const [batch, records] of [...inBatches(changes, BATCH.records)].entries()) {
    const { staging, content } = packChanges(entryId, records);
    await office.database.writeInBulk(staging);
    await writing(office, ({ tx }) => tx.entryBatch.createMany({ data: { entryId, kind: "changes", batch, content } }));
  }
  for (const [batch, slice] of [...inBatches(events, BATCH.events)].entries()) {
    const content = eventsFormat.pack(slice);
    await writing(office, ({ tx }) => tx.entryBatch.createMany({ data: { entryId, kind: "events", batch, content } }));
  }
  const ordered = new Set(act.kind === "run" ? act.actors.flatMap(({ player, sent }) => (sent ? player : [])) : []);
  for (const slice of inBatches(views, BATCH.reports)) {
    const unchanged = await look?.(slice);
    const rows = slice.map((view) => ({
      player: view.player,
      turn: view.turn,
      units: billableUnits(view),
      ordered: ordered.has(view.player),
      over: view.over,
      differs: !unchanged?.has(view.player),
      document: reportFormat.pack(composeReport(view, game.name, office.settings)),
    }));
    await writing(office, async ({ tx }) => {
      const positions = await tx.position.findMany({
        where: { gameId: game.id, number: { in: rows.map(({ player }) => player) } },
        select: { id: true, number: true },
      });
      const idOf = new Map(positions.map(({ id, number }) => [number, id]));
      await tx.report.createMany({
        data: rows.map(({ player, ...row }) => ({ ...row, entryId, positionId: idOf.get(player) ?? 0 })),
      });
    });
  }
  return entry;
}

/** Makes an entry part of the game. The answer is the game as it then is. */
export async function commitEntry(
  { tx, now }: Desk,
  { id: entryId, gameId, baseRevision, turn, final }: Draft,
): Promise<Game> {
  const revision = baseRevision + 1;
  // The revision is unique in a game, so an entry over a base that has moved on cannot be committed.
  await tx.entry.update({
    where: { id: entryId },
    data: { revision, complete: true, releasedAt: now() },
    select: { id: true },
  });
  await promoteRecords(tx, entryId, gameId);
  await tx.$executeRaw`
    UPDATE Position SET turn = Report.turn, "over" = Report."over"
    FROM Report WHERE Report.entryId = ${entryId} AND Report.positionId = Position.id`;
  await tx.game.updateMany({ where: { id: gameId, turn: { lt: turn } }, data: { turn } });
  return tx.game.update({ where: { id: gameId }, data: { revision, status: final ? "ended" : "running" } });
}
