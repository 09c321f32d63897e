import { messageOf } from "../../base/errors.ts";
import { count } from "../../base/text.ts";
import type { GameRecord, Occasion, Outcome, View } from "../../game/index.ts";
import {
  closeGame,
  editWorld,
  MemoryWorld,
  placePlayers,
  RULES_VERSION,
  restoreRecords,
  runTurn,
  sameResults,
  succeed,
} from "../../game/index.ts";
import { anonymousName, renamed } from "../../reports/document.ts";
import type { Game } from "../../store/database.ts";
import type { Office } from "../office.ts";
import { reading } from "../office.ts";
import type { Draft, Inputs } from "./journal.ts";
import { changesOf, eventsOf, inputsOf, lockGame, occasionFor } from "./journal.ts";
import { reportFormat } from "./reports.ts";
import { wholeWorld } from "./world.ts";

export interface Verification {
  turn: number;
  entries: number;
  result: "match" | "mismatch" | "rules-changed";
  detail: string;
}

const text = (value: unknown): string => JSON.stringify(value);
const stateOf = (records: readonly GameRecord[]): string[] =>
  records
    .filter(({ kind }) => kind !== "gone")
    .map(text)
    .sort();

/** A game played again in memory, from nothing but its seed and the journal's inputs. */
class Replay {
  readonly world = new MemoryWorld();
  /** By player and turn. A rerun needs the last but one. */
  readonly #views = new Map<number, Map<number, View>>();
  /** What each revision since the last run replaced. */
  readonly #replaced = new Map<number, GameRecord[]>();

  play(inputs: Inputs, occasion: Occasion): Outcome {
    const outcome = this.#outcomeOf(inputs, occasion);
    if (inputs.kind === "run") this.#replaced.clear();
    this.#replaced.set(
      occasion.revision,
      outcome.changes.map(({ key }) => this.world.get(key) ?? { kind: "gone", key }),
    );
    // Through JSON, as the store has them.
    for (const record of outcome.changes) this.world.put(JSON.parse(text(record)));
    for (const view of outcome.views) {
      const own = this.#views.get(view.player) ?? new Map<number, View>();
      own.delete(view.turn - 3);
      this.#views.set(view.player, own.set(view.turn, view));
    }
    return outcome;
  }

  #viewOf(player: number, turn?: number): View {
    const own = this.#views.get(player);
    const view = own?.get(turn ?? Math.max(...own.keys()));
    if (!view) throw new Error(`player ${player} had no report to give orders from`);
    return view;
  }

  #outcomeOf(inputs: Inputs, occasion: Occasion): Outcome {
    switch (inputs.kind) {
      case "start":
      case "join":
        return placePlayers(this.world, occasion, inputs.entrants);
      case "run": {
        const actors = inputs.actors.map(({ player, orders }) => ({
          view: this.#viewOf(player, occasion.turn - 1),
          orders,
        }));
        return runTurn(this.world, { ...occasion, rulings: inputs.rulings, consequences: inputs.consequences }, actors);
      }
      case "edit":
        return editWorld(this.world, occasion, inputs.effects, {
          lastViews: inputs.told.map((player) => this.#viewOf(player)),
        });
      case "handover":
        return succeed(this.world, occasion, inputs.succession);
      case "end":
        return closeGame(this.world, occasion);
      case "takeback": {
        const replaced = inputs.revisions.toReversed().flatMap((revision) => this.#replaced.get(revision) ?? []);
        return restoreRecords(this.world, occasion, replaced, inputs.successions);
      }
    }
  }
}

export function verifyGame(
  office: Office,
  gameName: string,
  progress: (done: number, total: number) => void = () => undefined,
): Promise<Verification> {
  return lockGame(office, gameName, async (game) => {
    const entries = await reading(office, ({ tx }) =>
      tx.entry.findMany({
        where: { gameId: game.id, revision: { not: null } },
        orderBy: { revision: "asc" },
        omit: { inputs: true },
      }),
    );
    const verdict = (result: Verification["result"], detail: string): Verification => ({
      turn: game.turn,
      entries: entries.length,
      result,
      detail,
    });
    const replay = new Replay();
    const older = entries.findIndex(({ rulesVersion }) => rulesVersion !== RULES_VERSION);
    for (const [index, entry] of entries.entries()) {
      const fault = await faultIn(office, game, entry, replay).catch(
        (error: unknown) => `it cannot be replayed: ${messageOf(error)}`,
      );
      // A change of the rules leaves most turns as they were, so it is blamed only where one comes out otherwise.
      if (fault && older >= 0 && index >= older)
        return verdict(
          "rules-changed",
          `The game matches up to the ${entry.kind} of turn ${entry.turn}. It was played under version ${entries[older]?.rulesVersion} of the rules, and this is version ${RULES_VERSION}, so it cannot be replayed further here.`,
        );
      if (fault)
        return verdict(
          "mismatch",
          `The ${entry.kind} of turn ${entry.turn} (revision ${entry.revision}) does not match: ${fault}.`,
        );
      progress(index + 1, entries.length);
    }
    if (text(stateOf(replay.world.all())) !== text(stateOf(wholeWorld(office, game).all())))
      return verdict("mismatch", "The game's present state is not what its journal leads to.");
    return verdict(
      "match",
      `Replayed from the seed, the orders and the edits, all ${count(entries.length, "entry", "entries")} of ${game.name} match, and so does its present state.`,
    );
  });
}

async function faultIn(office: Office, game: Game, entry: Draft, replay: Replay): Promise<string | null> {
  const { inputs, events, reports } = await reading(office, async (desk) => ({
    inputs: await inputsOf(desk, entry.id),
    events: await eventsOf(desk, entry.id),
    reports: await desk.tx.report.findMany({ where: { entryId: entry.id }, select: { document: true } }),
  }));
  const outcome = replay.play(inputs, {
    ...occasionFor(game, entry.turn),
    revision: entry.baseRevision + 1,
    terms: inputs.terms,
  });
  if (
    events.length !== outcome.events.length ||
    events.some((event, index) => text(event) !== text(outcome.events[index]))
  )
    return "its events and dice differ";
  const changes: GameRecord[] = [];
  for await (const record of changesOf(office, entry.id)) changes.push(record);
  if (text(stateOf(changes)) !== text(stateOf(outcome.changes))) return "its changes to the game differ";
  const views = new Map(outcome.views.map((view) => [view.player, view]));
  for (const report of reports.map(({ document }) => reportFormat.unpack(document))) {
    const view = views.get(report.player);
    if (!view || !sameResults(report, report.name === anonymousName(view.player) ? renamed(view, report.name) : view))
      return `the report of player ${report.player} differs`;
  }
  return null;
}
