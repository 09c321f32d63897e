import type { Dice } from "../dice.ts";
import type { Engine } from "../engine.ts";
import type { Page } from "../pages/page.ts";
import type { Order, OrderDeclarations } from "../reader/declaration.ts";
import type { GameTerms, TurnDocument } from "../steps.ts";

export interface Player {
  player: number;
  /** Keep it out of the world, since it changes if its player asks to be forgotten. */
  name: string;
}

/** Where a game stands. */
export interface Occasion {
  /** 0 at the start. */
  turn: number;
  lastTurn: number | null;
  /** Everybody, in or out, by number. */
  players: Player[];
  /** The game's own `options`, as the moderator set them. */
  terms: GameTerms;
}

export interface Turn extends Occasion {
  /** The same seed, turn, purpose and id give the same rolls, whatever else is rolled. */
  dice(purpose: string, id?: string | number): Dice;
  /** For the moderator's log, with the dice rolled since the last entry. `seenBy` lists the players whom it concerns. */
  log(type: string, facts?: object): void;
}

type Seen<View> = View & TurnDocument;

/**
 * A game in which all move at once, and whose `World` is one piece of JSON. A `View` is what one player knows of it.
 * The office adds `player`, `name`, `turn` and `over` to each.
 */
export interface GameDefinition<World, View, Details>
  extends OrderDeclarations<Seen<NoInfer<View>>, Details>,
    Pick<Engine, "id" | "title">,
    Partial<Pick<Engine, "rulesVersion" | "options" | "players">> {
  /** How many it lasts, unless the moderator gives `--last-turn`. */
  turns?: number;
  start(turn: Turn): World;
  /** Changes the world. Each order says whose it is; they come by player, and then as they were checked. */
  run(world: World, orders: (Order<NoInfer<Details>> & { player: number })[], turn: Turn): void;
  /** With it, players can join a game that has started. */
  join?(world: World, player: number, turn: Turn): void;
  /** All of it goes to the player, so it must hold no secret of another's. */
  view(world: World, player: number, occasion: Occasion & { over: boolean }): View;
  report(view: Seen<NoInfer<View>>): Page | readonly Page[];
  /** Ends it before its last turn. */
  isOver?(world: World): boolean;
  /** They get a last report, and no more. */
  isOut?(world: World, player: number): boolean;
  /** For the standings, and so for the gazette's leaders, a prize and the ratings. */
  score?(world: World, player: number): number;
  /** The rulebook, less the orders, which are added. */
  rules?: string | (() => readonly Page[]);
  /** Computer players, by the names of their strategies. Each writes order lines. The first is the usual one. */
  bots?: Record<string, (view: Seen<NoInfer<View>>, dice: Dice) => string[]>;
  /** Any part of the contract, in place of what would be made of the above. */
  engine?: Partial<Engine<Seen<NoInfer<View>>>>;
}
