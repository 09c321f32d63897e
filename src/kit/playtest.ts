import { TurnsheetError } from "../base/errors.ts";
import { strictStyle } from "../press/omissions.ts";
import { coverFor } from "./cover.ts";
import { computersSecret, seedFrom } from "./dice.ts";
import type { Engine } from "./engine.ts";
import { MemoryState } from "./memory-state.ts";
import type { OrderCheck } from "./orders/check.ts";
import { splitLines } from "./orders/typography.ts";
import { fittingPlayerCount, wrongPlayerCount } from "./player-count.ts";
import type { GameTerms, LogEvent, Moment, Step, TurnDocument } from "./steps.ts";

export interface PlaytestOptions {
  /** Their names, or how many. Two, if the game takes two. */
  players?: number | readonly string[];
  seed?: string;
  /** The game's own options, and `lastTurn`. */
  terms?: Partial<GameTerms>;
}

type OrderText = string | readonly string[];

const linesOf = (text: OrderText): readonly string[] => (typeof text === "string" ? splitLines(text) : text);

/** A game played in memory, with no office, for a designer's tests. */
export class Playtest<View extends TurnDocument> {
  readonly state: MemoryState;
  /** The log of the last step. */
  events: LogEvent[] = [];
  isOver = false;
  readonly #engine: Engine<View>;
  readonly #views = new Map<number, View>();
  #at: Moment;

  constructor(engine: Engine<View>, { seed = "playtest", terms }: PlaytestOptions) {
    const usual = Object.entries(engine.options).map(([name, option]) => [
      name,
      option.default?.({ isCharged: false, isNew: true, earlier: {} }) ?? null,
    ]);
    this.#engine = engine;
    this.state = new MemoryState(engine);
    this.#at = {
      seed: seedFrom(seed),
      turn: 0,
      revision: 0,
      rolling: false,
      terms: { lastTurn: null, ...Object.fromEntries(usual), ...terms },
    };
  }

  /** What a player was last told. */
  view(player: number): View {
    const view = this.#views.get(player);
    if (!view) throw new TurnsheetError("no-such-player", `There is no player ${player} in this playtest.`);
    return view;
  }

  /** What their receipt would say. */
  async check(player: number, orders: OrderText): Promise<OrderCheck> {
    return this.#engine.check(linesOf(orders), this.view(player), []);
  }

  /** What the computer would order in their place. */
  computerOrders(player: number, strategy?: string): string[] {
    const { bot, title } = this.#engine;
    if (!bot) throw new TurnsheetError("unsupported", `${title} has no computer players.`);
    return bot.orders(this.view(player), strategy ?? bot.strategyFor(player), computersSecret(this.#at.seed));
  }

  /** Their last report, as the text of a mail. */
  async report(player: number): Promise<string> {
    const [engine, document] = [this.#engine, this.view(player)];
    const heading = {
      title: engine.title,
      game: "playtest",
      office: { name: "Playtest", address: "orders@example.org" },
    };
    return (await engine.renderer()).text({ document, cover: coverFor(document, engine, heading) }, strictStyle());
  }

  /** Runs a turn, with each player's orders under their number. A bad line is left out, as it is in a real game. */
  async turn(orders: Record<number, OrderText> = {}): Promise<void> {
    if (this.isOver) throw new TurnsheetError("game-over", `The game ended with turn ${this.#at.turn}.`);
    for (const player of Object.keys(orders)) this.view(Number(player));
    const players = [...this.#views.values()]
      .filter(({ over }) => !over)
      .map((last) => ({ last, submissions: [orders[last.player] ?? []].map(linesOf) }));
    await this.step({ kind: "run", players, rulings: {}, consequences: [] });
  }

  /** Any step of the contract. */
  async step(step: Step<View>): Promise<void> {
    const at = { ...this.#at, revision: this.#at.revision + 1, turn: this.#at.turn + Number(step.kind === "run") };
    const { documents, changes, events = [], final = false } = await this.#engine.play(step, at, this.state);
    for (const view of documents)
      this.#views.set(view.player, this.state.asStored(view, this.#engine.packing.documents));
    for (const record of changes) this.state.put(record);
    [this.#at, this.events, this.isOver] = [at, events, final];
  }
}

/** Starts one. */
export async function playtest<View extends TurnDocument>(
  engine: Engine<View>,
  options: PlaytestOptions = {},
): Promise<Playtest<View>> {
  const { players = fittingPlayerCount(engine, 2) } = options;
  const names =
    typeof players === "number" ? Array.from({ length: players }, (_, index) => `Player ${index + 1}`) : players;
  const wrong = wrongPlayerCount(engine, names.length);
  if (wrong) throw new TurnsheetError("wrong-player-count", `${wrong}, not ${names.length}.`);
  const game = new Playtest(engine, options);
  await game.step({ kind: "start", entrants: names.map((name, index) => ({ player: index + 1, name })) });
  return game;
}
