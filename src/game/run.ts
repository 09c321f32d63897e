import type { Rulings } from "./combat/space/field.ts";
import { type Dice, keyedDice, type Roll } from "./dice.ts";
import { OPEN_TERMS, type Terms } from "./ending/terms.ts";
import type { Fact, GameEvent } from "./events.ts";
import type { WrittenSecret } from "./expedition/secrets.ts";
import { Galaxy } from "./galaxy/galaxy.ts";
import type { Hex } from "./galaxy/hex.ts";
import { keyOf } from "./records.ts";
import { ChangeSet, type World } from "./world.ts";

export type Assault = "blockade" | "invade";

/** Which journal entry of which game is being worked out. */
export interface Occasion {
  seed: string;
  turn: number;
  revision: number;
  terms?: Terms;
  rulings?: Rulings;
  secrets?: readonly WrittenSecret[];
  /** The storied world has generated names, in place of its author's. */
  generatedNames?: boolean;
}

/** Everything that a rule works with while one journal entry is worked out. */
export class Run {
  readonly world: ChangeSet;
  readonly galaxy: Galaxy;
  readonly turn: number;
  readonly revision: number;
  readonly terms: Terms;
  readonly rulings: Rulings;
  readonly secrets: readonly WrittenSecret[];
  readonly events: GameEvent[] = [];
  /** Keys of the ships that fled or lost a battle, and so do no work in that system this turn. */
  readonly drivenOff = new Set<string>();
  /** Ships that have come to blockade or invade the world where they are, by their keys. */
  readonly assaults = new Map<string, Assault>();
  /** Who has fought whom where, as "hex player player". */
  readonly quarrels = new Set<string>();
  /** What may be done only once in a turn, and has been. */
  readonly #done = new Set<string>();
  /** Tons of freight that each world has shipped. */
  readonly shipped = new Map<Hex, number>();
  readonly #seed: string;

  constructor(
    world: World,
    { seed, turn, revision, terms = OPEN_TERMS, rulings = {}, secrets = [], generatedNames = false }: Occasion,
  ) {
    this.world = new ChangeSet(world);
    this.galaxy = new Galaxy(seed, !generatedNames, (hex) => this.world.find("habitat", Number(hex))?.habitat);
    this.terms = terms;
    this.turn = turn;
    this.revision = revision;
    this.rulings = rulings;
    this.secrets = secrets;
    this.#seed = seed;
  }

  dice(purpose: string, id: string): Dice {
    return keyedDice(this.#seed, this.turn, purpose, id);
  }

  /** Dice for what is true of a place in every turn. */
  lastingDice(purpose: string, id: string): Dice {
    return keyedDice(this.#seed, 0, purpose, id);
  }

  emit(seenBy: number | number[], fact: Fact, rolls: Roll[] = []): void {
    this.events.push({ ...fact, seenBy: typeof seenBy === "number" ? [seenBy] : seenBy, rolls });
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
    if (amount === 0) return;
    const empire = this.world.get("empire", player);
    this.world.put({ ...empire, credits: empire.credits + amount });
  }
}
