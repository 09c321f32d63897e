import { TurnsheetError } from "../../base/errors.ts";
import { type Dice, keyedDice } from "../dice.ts";
import type { Problem } from "../orders/problems.ts";
import { type Gone, isPlayer, type PlayerRecord, playerKey, renamed } from "../player-records.ts";
import type { OrderReader, OrdersRead } from "../reader/reader.ts";
import { ENGINE_FAULT } from "../reader/reading.ts";
import {
  Impossible,
  type LogEvent,
  type Moment,
  type Played,
  type State,
  type Step,
  type TurnDocument,
} from "../steps.ts";
import type { GameDefinition, Occasion, Turn } from "./definition.ts";

interface WorldRecord<World> {
  kind: "world";
  key: "world";
  world: World;
  /** The players who are in it. */
  seated: number[];
}

export type GameRecord<World> = WorldRecord<World> | PlayerRecord | Gone;

export const playersIn = (state: State): PlayerRecord[] =>
  [...state.all()].filter(isPlayer).sort((a, b) => a.player - b.player);

/** A copy, which the game may change. */
export function worldIn<World>(state: State<GameRecord<World>>): WorldRecord<World> {
  const record = state.get("world");
  if (record?.kind !== "world") throw new Error("The game has not been started");
  return structuredClone(record);
}

const MOST_PROBLEMS = 5;

function leftOutInWords(player: number, problems: readonly Problem[]): string[] {
  const more = problems.length - MOST_PROBLEMS;
  return [
    ...problems.slice(0, MOST_PROBLEMS).map(({ message }) => `An order of player ${player} is left out. ${message}`),
    ...(more > 0 ? [`Player ${player} has ${more} more left out.`] : []),
  ];
}

/** One step of a game that `defineGame` made. */
export class Playing<World, View, Details> {
  readonly #game: GameDefinition<World, View, Details>;
  readonly #reader: OrderReader<View & TurnDocument, Details>;
  readonly #at: Moment;
  readonly #state: State<GameRecord<World>>;
  readonly #events: LogEvent[] = [];
  readonly #dice = new Map<string, Dice>();

  constructor(
    game: GameDefinition<World, View, Details>,
    reader: OrderReader<View & TurnDocument, Details>,
    at: Moment,
    state: State<GameRecord<World>>,
  ) {
    this.#game = game;
    this.#reader = reader;
    this.#at = at;
    this.#state = state;
  }

  async play(
    step: Step<View & TurnDocument, GameRecord<World>>,
  ): Promise<Played<View & TurnDocument, GameRecord<World>>> {
    switch (step.kind) {
      case "start":
      case "join":
        return this.#admit(step);
      case "run":
        return this.#run(step);
      case "handover":
        return {
          changes: renamed([this.#state.get(playerKey(step.succession.player))], [step.succession]),
          documents: [],
        };
      case "takeback":
        return { changes: renamed(step.records, step.successions), documents: [] };
      case "end":
        return this.#end();
      case "edit":
        throw new Impossible(`${this.#game.title} has no effects with which to edit a game.`);
    }
  }

  #admit({ kind, entrants }: Extract<Step, { kind: "start" | "join" }>) {
    const { turn } = this.#at;
    const added = entrants.map(
      ({ player, name }): PlayerRecord => ({ kind: "player", key: playerKey(player), player, name, turn, over: false }),
    );
    const players = [...playersIn(this.#state), ...added];
    if (kind === "join") return this.#outcome(this.#worldWith(players).world, players, added);
    const world = this.#game.start(this.#turn(players, turn));
    if (typeof world !== "object" || world === null)
      throw new TurnsheetError("bad-engine", `The "start" of ${this.#game.title} must return the world, as an object.`);
    const outcome = this.#outcome(world, players, added);
    const record: WorldRecord<World> = {
      kind: "world",
      key: "world",
      world,
      seated: added.map(({ player }) => player),
    };
    return { ...outcome, changes: [record, ...added] };
  }

  async #run(step: Extract<Step<View & TurnDocument>, { kind: "run" }>) {
    const [{ turn }, game, read] = [this.#at, this.#game, new Map<number, OrdersRead<Details>>()];
    for await (const { last, submissions } of step.players) read.set(last.player, this.#reader.read(last, submissions));
    // In a rerun, one who joined after this turn is not there yet.
    const players = playersIn(this.#state).filter((one) => one.turn < turn);
    const [record, occasion] = [this.#worldWith(players), this.#turn(players, turn)];
    const orders = [...read].flatMap(([player, own]) => own.orders.map((order) => ({ ...order, player })));
    game.run(record.world, orders, occasion);
    const acting = players.filter(({ player }) => read.has(player));
    const eliminated = acting.map(({ player }) => player).filter((player) => game.isOut?.(record.world, player));
    const final =
      turn >= (occasion.lastTurn ?? Number.POSITIVE_INFINITY) ||
      eliminated.length === acting.length ||
      Boolean(game.isOver?.(record.world));
    const told = acting.map((one) => ({ ...one, turn, over: final || eliminated.includes(one.player) }));
    const leftOut = (isWanted: (problem: Problem) => boolean) =>
      [...read].flatMap(([player, { problems }]) => leftOutInWords(player, problems.filter(isWanted)));
    const faults = leftOut(({ code }) => code === ENGINE_FAULT);
    return {
      ...this.#outcome(record.world, players, told),
      changes: [record, ...told],
      orders: [...read].map(([player, { lines }]) => ({ player, orders: lines })),
      final,
      grave: final || eliminated.length > 0 || faults.length > 0,
      highlights: [
        ...faults,
        ...eliminated.map((player) => `Player ${player} is out.`),
        ...(final ? ["The game ends."] : []),
        ...leftOut(({ code }) => code !== ENGINE_FAULT),
      ],
      news: { counts: {}, eliminated },
    };
  }

  #end() {
    const players = playersIn(this.#state);
    const told = players.filter(({ over }) => !over).map((one) => ({ ...one, over: true }));
    return { ...this.#outcome(this.#worldWith(players).world, players, told), final: true };
  }

  /** Newcomers enter the stored world only with their first turn, so that taking back the one before leaves them be. */
  #worldWith(players: readonly PlayerRecord[]): WorldRecord<World> {
    const record = worldIn(this.#state);
    for (const { player, turn } of players.filter((one) => !record.seated.includes(one.player))) {
      if (!this.#game.join) throw new Impossible(`Nobody can join ${this.#game.title} once it has started.`);
      this.#game.join(record.world, player, this.#turn(players, turn, "joining "));
      record.seated.push(player);
    }
    return record;
  }

  #outcome(world: World, players: readonly PlayerRecord[], told: PlayerRecord[]) {
    const occasion = this.#occasion(players, this.#at.turn);
    const documents = told.map(({ player, name, turn, over }) => ({
      ...this.#game.view(world, player, { ...occasion, over }),
      player,
      name,
      turn,
      over,
    }));
    const rolls = this.#rolls();
    if (rolls.length > 0) this.#events.push({ type: "dice", seenBy: [], rolls });
    return { changes: told, documents, events: this.#events };
  }

  #occasion(players: readonly PlayerRecord[], turn: number): Occasion {
    const { terms } = this.#at;
    return {
      turn,
      terms,
      lastTurn: terms.lastTurn ?? this.#game.turns ?? null,
      players: players.map(({ player, name }) => ({ player, name })),
    };
  }

  #turn(players: readonly PlayerRecord[], turn: number, stage = ""): Turn {
    return {
      ...this.#occasion(players, turn),
      dice: (purpose, id = "") => {
        const key = `${turn}/${stage}${purpose}/${id}`;
        const dice = this.#dice.get(key) ?? keyedDice(this.#at.seed, turn, stage + purpose, id);
        this.#dice.set(key, dice);
        return dice;
      },
      log: (type, facts) =>
        void this.#events.push({ seenBy: [], ...structuredClone(facts), type, rolls: this.#rolls() }),
    };
  }

  #rolls() {
    return [...this.#dice.values()].flatMap((dice) => dice.take());
  }
}
