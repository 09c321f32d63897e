import { messageOf } from "../../base/errors.ts";
import { count } from "../../base/text.ts";
import type { Engine } from "../../kit/engine.ts";
import { MemoryState } from "../../kit/memory-state.ts";
import type { LogEvent, Moment, StateRecord, Step, TurnDocument } from "../../kit/steps.ts";
import type { Game } from "../../store/database.ts";
import { withFilesNamed } from "../games/carried-files.ts";
import type { Draft } from "../games/drafts.ts";
import { acceptedEngine, engineOf, momentOf, termsOf, unsupported } from "../games/engines.ts";
import { digestOf, eventsOf, type Inputs, inputsOf } from "../games/journal.ts";
import { lockGame } from "../games/lock.ts";
import { anonymousName, renamed, unpackReport } from "../games/reports.ts";
import { withState } from "../games/state.ts";
import { type Office, reading } from "../home/office.ts";

export interface Verification {
  turn: number;
  entries: number;
  /** How many of them were replayed and found to match. */
  verified: number;
  result: "match" | "mismatch" | "rules-changed";
  detail: string;
}

const text = (value: unknown): string => JSON.stringify(value);
const existing = (records: Iterable<StateRecord>): StateRecord[] => [...records].filter(({ kind }) => kind !== "gone");

interface Outcome {
  changes: StateRecord[];
  events: LogEvent[];
  documents: TurnDocument[];
}

/** A game played again in memory, from nothing but its seed and the journal's inputs. */
class Replay {
  readonly state: MemoryState;
  readonly #engine: Engine;
  /** By player and turn. A rerun needs the last but one. */
  readonly #documents = new Map<number, Map<number, TurnDocument>>();
  /** What each revision since the last run replaced. */
  readonly #replaced = new Map<number, StateRecord[]>();

  constructor(engine: Engine) {
    this.#engine = engine;
    this.state = new MemoryState(engine);
  }

  async play(inputs: Inputs, at: Moment): Promise<Outcome> {
    const { changes, events = [], ...played } = await this.#engine.play(this.#stepOf(inputs, at.turn), at, this.state);
    return { changes, events, documents: [...played.documents].map(withFilesNamed) };
  }

  digestOf(records: Iterable<StateRecord>): string {
    return digestOf(records, this.#engine, this.state.knowledge);
  }

  keep(inputs: Inputs, at: Moment, { changes, documents }: Outcome): void {
    if (inputs.kind === "run") this.#replaced.clear();
    this.#replaced.set(
      at.revision,
      changes.map(({ key }) => this.state.get(key) ?? { kind: "gone", key }),
    );
    for (const record of changes) this.state.put(record);
    for (const document of documents) {
      const own = this.#documents.get(document.player) ?? new Map<number, TurnDocument>();
      own.delete(document.turn - 3);
      this.#documents.set(
        document.player,
        own.set(document.turn, this.state.asStored(document, this.#engine.packing.documents)),
      );
    }
  }

  #lastOf(player: number, turn?: number): TurnDocument {
    const own = this.#documents.get(player);
    const document = own?.get(turn ?? Math.max(...own.keys()));
    if (!document) throw new Error(`player ${player} had no report to give orders from`);
    return document;
  }

  #stepOf(inputs: Inputs, turn: number): Step {
    if (inputs.kind === "edit") return { ...inputs, told: inputs.told.map((player) => this.#lastOf(player)) };
    if (inputs.kind === "takeback")
      return {
        ...inputs,
        records: inputs.revisions.toReversed().flatMap((revision) => this.#replaced.get(revision) ?? []),
      };
    if (inputs.kind !== "run") return inputs;
    const players = inputs.actors.map(({ player, orders, written }) => ({
      last: this.#lastOf(player, turn - 1),
      submissions: [orders],
      written,
    }));
    return { ...inputs, players };
  }
}

export function verifyGame(
  office: Office,
  gameName: string,
  progress: (done: number, total: number) => void = () => undefined,
): Promise<Verification> {
  return lockGame(office, gameName, async (game) => {
    const engine = acceptedEngine(office, game);
    if (!engine.can.replay) throw unsupported(game, "way to replay a game");
    const entries = await reading(office, ({ tx }) =>
      tx.entry.findMany({
        where: { gameId: game.id, revision: { not: null } },
        orderBy: { revision: "asc" },
        omit: { inputs: true },
      }),
    );
    const verdict = (result: Verification["result"], detail: string, verified = entries.length): Verification => ({
      turn: game.turn,
      entries: entries.length,
      verified,
      result,
      detail,
    });
    const replay = new Replay(engine);
    const older = entries.findIndex(({ rulesVersion }) => rulesVersion !== engine.rulesVersion);
    for (const [index, entry] of entries.entries()) {
      const fault = await faultIn(office, game, entry, replay).catch(
        (error: unknown) => `it cannot be replayed: ${messageOf(error)}`,
      );
      const stopped = (why: string): Verification =>
        verdict(
          "rules-changed",
          `${index > 0 ? `Only a part of ${game.name} could be checked, and that matches: ${index} of its ${entries.length} entries` : `Nothing of ${game.name} could be checked`}. The ${entry.kind} of turn ${entry.turn}, all after it and the present state are not verified. ${why}`,
          index,
        );
      // A change of the rules leaves most turns as they were, so it is blamed only where one comes out otherwise.
      if (fault && older >= 0 && index >= older)
        return stopped(
          `The game was played under version ${entries[older]?.rulesVersion} of the rules, and this is version ${engine.rulesVersion}.`,
        );
      const { fingerprint = null } = fault ? await reading(office, (desk) => inputsOf(desk, entry.id)) : game;
      if (fingerprint !== game.fingerprint)
        return stopped("That was played by other files of the engine than it has now.");
      if (fault)
        return verdict(
          "mismatch",
          `The ${entry.kind} of turn ${entry.turn} (revision ${entry.revision}) does not match: ${fault}.`,
          index,
        );
      progress(index + 1, entries.length);
    }
    const knowledge = office.knowledgeOf(game.id);
    const present = await withState(office, game, (state) => digestOf(existing(state.all()), engine, knowledge), {
      knowledge,
    });
    if (present !== replay.digestOf(existing(replay.state.all())))
      return verdict("mismatch", "The game's present state is not what its journal leads to.");
    return verdict(
      "match",
      `Replayed from ${engine.can.written ? "the orders and your reports" : "the seed, the orders and the edits"}, all ${count(entries.length, "entry", "entries")} of ${game.name} match, and so does its present state.`,
    );
  });
}

/** They may have been moved since. */
const filesOf = ({ options }: Engine, game: Game) =>
  Object.fromEntries(Object.entries(termsOf(game)).filter(([name]) => options[name]?.isFile));

async function faultIn(office: Office, game: Game, entry: Draft, replay: Replay): Promise<string | null> {
  const { inputs, events, reports } = await reading(office, async (desk) => ({
    inputs: await inputsOf(desk, entry.id),
    events: await eventsOf(desk, entry.id),
    reports: await desk.tx.report.findMany({ where: { entryId: entry.id }, select: { document: true } }),
  }));
  const [engine, knowledge] = [engineOf(office, game), office.knowledgeOf(game.id)];
  const documents = reports.map(({ document }) => unpackReport(document, engine, knowledge).document);
  const at = {
    ...momentOf(game, entry.turn),
    revision: entry.baseRevision + 1,
    terms: { ...termsOf(game), ...inputs.terms, ...filesOf(engine, game) },
  };
  for (let tries = 1; ; tries++) {
    const outcome = await replay.play(inputs, at);
    const changesAgree = !entry.changesDigest || entry.changesDigest === replay.digestOf(outcome.changes);
    const fault = difference(engine, { changesAgree, events, documents }, outcome);
    if (!fault) replay.keep(inputs, at, outcome);
    if (!fault || tries >= (engine.replayTries ?? 1)) return fault;
  }
}

function difference(
  engine: Engine,
  { changesAgree, events, documents }: Omit<Outcome, "changes"> & { changesAgree: boolean },
  outcome: Outcome,
): string | null {
  if (
    events.length !== outcome.events.length ||
    events.some((event, index) => text(event) !== text(outcome.events[index]))
  )
    return "its events and dice differ";
  if (!changesAgree) return "its changes to the game differ";
  const views = new Map(outcome.documents.map((view) => [view.player, view]));
  for (const report of documents) {
    const view = views.get(report.player);
    if (
      !view ||
      !engine.sameResults(
        report,
        report.name === anonymousName(engine, view.player) ? renamed(view, report.name) : view,
      )
    )
      return `the report of player ${report.player} differs`;
  }
  return null;
}
