import { hash } from "node:crypto";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { rowAt, type Table } from "./table.ts";

export interface TableRoll {
  table: string;
  dice: number[];
  modifier: number;
  result: string;
}

/** A throw against a number, such as 8+ to hit. */
export interface Throw {
  roll: string;
  dice: number[];
  modifier: number;
  need: number;
  result: "success" | "failure";
}

/** Dice whose total is the answer, such as tons of fuel lost. */
export interface Total {
  roll: string;
  dice: number[];
  modifier: number;
  result: number;
}

export type Roll = TableRoll | Throw | Total;

const sum = (dice: number[]): number => dice.reduce((total, die) => total + die, 0);

/** A stream of dice that remembers its rolls until an event takes them. */
export class Dice {
  readonly #die: (sides: number) => number;
  #rolls: Roll[] = [];

  constructor(die: (sides: number) => number) {
    this.#die = die;
  }

  total(roll: string, count: number, sides = 6, modifier = 0): number {
    const dice = this.#cast(count, sides);
    const result = sum(dice) + modifier;
    this.#rolls.push({ roll, dice, modifier, result });
    return result;
  }

  /** How far 2d6 beat the number needed; negative for a miss. */
  margin(roll: string, need: number, modifier = 0): number {
    const dice = this.#cast(2, 6);
    const margin = sum(dice) + modifier - need;
    this.#rolls.push({ roll, dice, modifier, need, result: margin >= 0 ? "success" : "failure" });
    return margin;
  }

  succeeds(roll: string, need: number, modifier = 0): boolean {
    return this.margin(roll, need, modifier) >= 0;
  }

  on<Row extends string>(table: Table<Row>, modifier = 0): { row: Row; total: number } {
    const dice = this.#cast(table.count, table.sides);
    const applied = table.unmodified?.includes(sum(dice)) ? 0 : modifier;
    const total = sum(dice) + applied;
    const row = rowAt(table, total);
    this.#rolls.push({ table: table.name, dice, modifier: applied, result: row });
    return { row, total };
  }

  pick<Item>(roll: string, items: readonly Item[]): Item {
    const item = items[items.length > 1 ? this.total(roll, 1, items.length) - 1 : 0];
    if (item === undefined) throw new Error(`Nothing to pick for ${roll}`);
    return item;
  }

  shuffle<Item>(roll: string, items: readonly Item[]): Item[] {
    const left = [...items];
    return items.map(() => left.splice(this.total(roll, 1, left.length) - 1, 1)[0] as Item);
  }

  /** The rolls made since the last call. */
  take(): Roll[] {
    const rolls = this.#rolls;
    this.#rolls = [];
    return rolls;
  }

  #cast(count: number, sides: number): number[] {
    // A list that is pushed to takes room for seventeen.
    const dice = new Array<number>(count > 0 ? Math.ceil(count) : 0);
    for (let cast = 0; cast < count; cast++) dice[cast] = this.#die(sides);
    return dice;
  }
}

/**
 * The dice for one purpose and thing in one turn. The key is hashed because neighbouring raw
 * seeds give related first rolls, and with SHA-256 so that no result betrays the game's seed.
 */
export function keyedDice(seed: string, turn: number, purpose: string, id: string | number): Dice {
  // As text, since a Buffer takes longer to make than the hash.
  const digest = hash("sha256", `${seed}/${turn}/${purpose}/${id}`, "binary");
  const byte = (at: number): number => digest.charCodeAt(at);
  const word = (at: number): number => byte(at) | (byte(at + 1) << 8) | (byte(at + 2) << 16) | (byte(at + 3) << 24);
  const generator = xoroshiro128plusFromState([word(0), word(4), word(8), word(12)]);
  return new Dice((sides) => uniformInt(generator, 1, sides));
}

/** The 128-bit seed that a moderator's word or number stands for. */
export function seedFrom(text: string): string {
  return /^[0-9a-f]{32}$/.test(text) ? text : hash("sha256", text, "hex").slice(0, 32);
}

/** What a game's computer players key their dice by. No player can work it out, nor an engine the seed from it. */
export const computersSecret = (seed: string): string => hash("sha256", `${seed}/computer players`, "hex");
