import { inBatches } from "../../base/batches.ts";
import type { Terms } from "../../game/index.ts";
import {
  type Entrant,
  type GameEvent,
  type GameRecord,
  MemoryWorld,
  type Occasion,
  type Outcome,
  RECORD_FORMAT,
  RULES_VERSION,
  type Rulings,
  upgradeRecord,
  type World,
  type WrittenSecret,
} from "../../game/index.ts";
import { composeReport } from "../../reports/document.ts";
import { blobFormat, newerFormat } from "../../store/blobs.ts";
import type { Game } from "../../store/database.ts";
import { withLock } from "../../store/locks.ts";
import { loadRecords, promoteRecords, stageRecords } from "../../store/records.ts";
import { findGame, termsOf } from "../lookup.ts";
import { type Desk, type Office, reading, writing } from "../office.ts";
import { destinationsOf, outboxRow } from "../outbox/posting.ts";
import type { Draft } from "./drafts.ts";
import { reportFormat } from "./reports.ts";

/** All that the rules were given, so that the entry can be replayed. */
export type Inputs =
  | { kind: "start" | "join"; terms: Terms; entrants: Entrant[] }
  | {
      kind: "run";
      terms: Terms;
      actors: { player: number; orders: string[] }[];
      rulings: Rulings;
      secrets: WrittenSecret[];
    };

export const inputsFormat = blobFormat<Inputs>("journal entry");
export const eventsFormat = blobFormat<GameEvent[]>("turn log");
const changesFormat = blobFormat<{ format: number; records: GameRecord[] }>("journal entry");

// Sized so that no transaction keeps another process waiting for long.
const BATCH = { records: 1000, events: 5000, reports: 100 };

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

export async function loadWorld({ tx }: Desk, game: Game): Promise<World> {
  const stored = await loadRecords(tx, game.id);
  return new MemoryWorld(
    stored.map(({ json, format }) => {
      const record = upgradeRecord(JSON.parse(json), format);
      if (!record) throw newerFormat("game");
      return record;
    }),
  );
}

export const occasionFor = (game: Game, turn: number): Occasion => ({
  seed: game.seed,
  turn,
  revision: game.revision + 1,
  terms: termsOf(game),
  generatedNames: game.names === "generated",
});

/** Stores an entry over the game as it was read. Nobody sees it until the caller completes it. */
export async function writeEntry(
  office: Office,
  game: Game,
  turn: number,
  inputs: Inputs,
  outcome: Outcome,
): Promise<Draft> {
  const { entry, positions } = await writing(office, async ({ tx, now }) => ({
    entry: await tx.entry.create({
      data: {
        gameId: game.id,
        kind: inputs.kind,
        turn,
        baseRevision: game.revision,
        ordersVersion: game.ordersVersion,
        rulesVersion: RULES_VERSION,
        final: outcome.events.some(({ type }) => type === "game-ended"),
        inputs: inputsFormat.pack(inputs),
        createdAt: now(),
      },
      omit: { inputs: true },
    }),
    positions: await tx.position.findMany({ where: { gameId: game.id }, select: { id: true, number: true } }),
  }));
  const entryId = entry.id;

  for (const [batch, records] of [...inBatches(outcome.changes, BATCH.records)].entries()) {
    const content = changesFormat.pack({ format: RECORD_FORMAT, records });
    await writing(office, async ({ tx }) => {
      await stageRecords(tx, entryId, RECORD_FORMAT, records);
      await tx.entryBatch.createMany({ data: { entryId, kind: "changes", batch, content } });
    });
  }
  for (const [batch, events] of [...inBatches(outcome.events, BATCH.events)].entries()) {
    const content = eventsFormat.pack(events);
    await writing(office, ({ tx }) => tx.entryBatch.createMany({ data: { entryId, kind: "events", batch, content } }));
  }
  const idOf = new Map(positions.map(({ id, number }) => [number, id]));
  for (const views of inBatches(outcome.views, BATCH.reports)) {
    const data = views.map((view) => {
      const positionId = idOf.get(view.player);
      if (positionId === undefined) throw new Error(`Game ${game.name} has no position ${view.player}`);
      return {
        entryId,
        positionId,
        turn,
        document: reportFormat.pack(composeReport(view, game.name, office.settings)),
      };
    });
    await writing(office, ({ tx }) => tx.report.createMany({ data }));
  }
  return entry;
}

/** Makes an entry part of the game, and posts its reports. Says how many go by each channel. */
export async function commitEntry(
  desk: Desk,
  { id: entryId, gameId, baseRevision, turn, final }: Draft,
): Promise<{ email: number; post: number }> {
  const { tx } = desk;
  const revision = baseRevision + 1;
  // The revision is unique in a game, so an entry over a base that has moved on cannot be committed.
  await tx.entry.update({
    where: { id: entryId },
    data: { revision, complete: true, releasedAt: desk.now() },
    select: { id: true },
  });
  await tx.game.update({ where: { id: gameId }, data: { revision, turn, status: final ? "ended" : "running" } });
  await promoteRecords(tx, entryId, gameId);

  const reported = { gameId, reports: { some: { entryId } } };
  await tx.position.updateMany({ where: reported, data: { turn } });
  const seats = await tx.position.findMany({ where: reported, orderBy: { number: "asc" }, include: { person: true } });
  const data = seats.flatMap(({ id: positionId, person }) =>
    destinationsOf(person).map((to) =>
      outboxRow(desk, `report/${entryId}/${positionId}`, to, { content: { kind: "report", entryId, positionId } }),
    ),
  );
  await tx.outboxItem.createMany({ data });
  const post = data.filter(({ channel }) => channel === "post").length;
  return { email: data.length - post, post };
}
