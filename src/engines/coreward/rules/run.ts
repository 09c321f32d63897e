import { type Dice, keyedDice, type Roll } from "../../../kit/dice.ts";
import type { Consequence } from "../../../kit/steps.ts";
import type { Rulings } from "./combat/events.ts";
import type { Deck } from "./dilemmas/dilemma.ts";
import type { Gateway } from "./empire/knowledge.ts";
import type { Fact, GameEvent } from "./events.ts";
import type { Lot } from "./exchange/lots.ts";
import { Galaxy } from "./galaxy/galaxy.ts";
import type { Hex } from "./galaxy/hex.ts";
import type { HouseRules, SongTerms, Start } from "./house.ts";
import { type Colony, type Empire, keyOf, type Ship } from "./records.ts";
import { type Named, named } from "./units.ts";
import { extended } from "./words.ts";
import { ChangeSet, type World } from "./world.ts";

/** How a game begins and ends. With neither figure it is open-ended. */
export interface Terms {
  start: Start;
  lastTurn: number | null;
  winningWorlds: number | null;
  /** What wins at the last turn. Reports that 0.1.0 stored have none, which is wealth. */
  victory?: "glory" | "wealth";
  /** These are a scenario's. */
  song?: SongTerms;
  teams?: number;
}

export const OPEN_TERMS: Terms = { start: "starship", lastTurn: null, winningWorlds: null };

const NO_ROLLS: Roll[] = [];

export type Assault = "blockade" | "invade";

type ShipFact<Each = Fact> = Each extends { ship: Named } ? Omit<Each, "ship"> : never;

/** Which journal entry of which game is being worked out. */
export interface Occasion {
  seed: string;
  turn: number;
  revision: number;
  terms?: Terms;
  /** The dilemmas that can arise, by their kinds. */
  deck?: Deck;
  house?: HouseRules;
  rulings?: Rulings;
  /** What the moderator has attached to special actions. */
  consequences?: readonly Consequence[];
  /** Turns are run on receipt, for one player at a time. */
  rolling?: boolean;
  /** The storied world has generated names, in place of its author's. */
  generatedNames?: boolean;
  /** For the start of a game, which then keeps it. */
  distinctStars?: boolean;
}

/** Everything that a rule works with while one journal entry is worked out. */
export class Run {
  readonly world: ChangeSet;
  readonly galaxy: Galaxy;
  readonly turn: number;
  readonly revision: number;
  readonly terms: Terms;
  readonly deck: Deck;
  readonly house: HouseRules;
  readonly rulings: Rulings;
  readonly consequences: readonly Consequence[];
  readonly rolling: boolean;
  /** It only forecasts a turn, from what one player knows. */
  readonly rehearsal: boolean;
  /** The players whose turn it is. */
  readonly acting = new Set<number>();
  readonly events: GameEvent[] = [];
  /** Keys of the ships that fled or lost a battle, and so do no work in that system this turn. */
  readonly drivenOff = new Set<string>();
  /** Ships that have come to blockade or invade the world where they are, by their keys. */
  readonly assaults = new Map<string, Assault>();
  /** Who has fought whom where, as "hex player player". */
  readonly quarrels = new Set<string>();
  /** For each player, where each other is among their contacts. */
  readonly contactPlaces: Map<number, number>[] = [];
  /** Where each player last looked round from, and how far. */
  readonly lookedFrom: Map<Hex, number>[] = [];
  /** Those that have been worked out, by their hexes. */
  readonly naturalGateways = new Map<Hex, Gateway | null>();
  /** What may be done only once in a turn, and has been. */
  readonly #done = new Set<string>();
  /** At the Exchange: by the turn in which each is sold, and by player. */
  readonly lots = new Map<number, Lot>();
  readonly bids = new Map<number, number>();
  /** Those who bid and vie for laurels against each other, by each of them. */
  readonly circles = new Map<number, readonly number[]>();
  /** Tons of freight that each world has shipped. */
  readonly shipped = new Map<Hex, number>();
  readonly #witnesses: number[][] = [];
  readonly #seed: string;

  /** For a rehearsal, `charted` is the stars as its player knows them. */
  constructor(world: World, occasion: Occasion, charted?: Galaxy) {
    const { seed, generatedNames } = occasion;
    this.world = new ChangeSet(world);
    this.rehearsal = charted !== undefined;
    this.galaxy =
      charted ?? new Galaxy(seed, !generatedNames, (hex) => this.world.find("habitat", Number(hex))?.habitat);
    if (occasion.distinctStars ?? this.world.find("rim")?.distinctStars) this.galaxy.withDistinctStars();
    this.terms = occasion.terms ?? OPEN_TERMS;
    this.house = occasion.house ?? {};
    this.deck = occasion.deck ?? new Map();
    this.turn = occasion.turn;
    this.revision = occasion.revision;
    this.rulings = occasion.rulings ?? {};
    this.consequences = occasion.consequences ?? [];
    this.rolling = occasion.rolling ?? false;
    this.galaxy.peoples = this.world.find("placed")?.peoples ?? {};
    this.#seed = seed;
  }

  dice(purpose: string, id: string): Dice {
    // Two players' fifth turns are different weeks, and must not meet the same luck in one place.
    const [player = ""] = this.rolling ? this.acting : [];
    return keyedDice(this.#seed, this.turn, purpose, `${id}${player && `/${player}`}`);
  }

  empire(player: number): Empire {
    return this.world.get("empire", player);
  }

  amendEmpire(player: number, change: Partial<Empire>): Empire {
    return this.world.put({ ...this.empire(player), ...change });
  }

  colonyAt(hex: Hex): Colony | undefined {
    return this.world.inHex("colony", hex)[0];
  }

  /** The turn of a player's in which what happens now will be reported. */
  turnOf(player: number): number {
    return this.acting.has(player) ? this.turn : this.empire(player).turn + 1;
  }

  /** Dice for what is true of a place in every turn. */
  lastingDice(purpose: string, id: string): Dice {
    return keyedDice(this.#seed, 0, purpose, id);
  }

  emit(seenBy: number | number[], fact: Fact, rolls = NO_ROLLS): void {
    this.#record(extended(fact, {}) as Fact, seenBy, rolls);
  }

  #record(fact: Fact, seenBy: number | number[], rolls: Roll[]): void {
    this.events.push(Object.assign(fact, { seenBy: typeof seenBy === "number" ? this.#alone(seenBy) : seenBy, rolls }));
  }

  /** Most events have no dice and one witness, and share these lists. */
  #alone(player: number): number[] {
    this.#witnesses[player] ??= [player];
    return this.#witnesses[player];
  }

  /** Tells a ship's owner what it did, or what befell it. */
  emitFor(ship: Ship, fact: ShipFact, rolls = NO_ROLLS): void {
    this.#record(Object.assign({ type: fact.type, ship: named(ship) }, fact) as Fact, ship.owner, rolls);
  }

  /** Where it matters who goes first this turn, the higher roll does. */
  precedence(player: number): { lot: number; rolls: Roll[] } {
    const dice = this.dice("precedence", keyOf("empire", player));
    return { lot: dice.total(`precedence of player ${player}`, 1, 1_000_000), rolls: dice.take() };
  }

  hasDone(...deed: (string | number)[]): boolean {
    return this.#done.has(deed.join(" "));
  }

  /** True the first time that it is asked about a deed. */
  isFirst(...deed: (string | number)[]): boolean {
    return !this.hasDone(...deed) && Boolean(this.#done.add(deed.join(" ")));
  }

  /** Adds to a player's credits, or with a negative amount takes from them. */
  credit(player: number, amount: number): void {
    if (amount !== 0) this.amendEmpire(player, { credits: this.empire(player).credits + amount });
  }
}
