import { columnOf, type Hex, rowOf } from "./hex.ts";

/** A map by hex in which neighbours lie side by side. A turn asks about each hex round every ship, several times. */
export class HexMap<Value> {
  readonly #blocks = new Map<number, (Value | undefined)[]>();

  get(hex: Hex): Value | undefined {
    return this.at(columnOf(hex), rowOf(hex));
  }

  at(column: number, row: number): Value | undefined {
    return this.#blocks.get(blockOf(column, row))?.[placeOf(column, row)];
  }

  set(hex: Hex, value: Value): void {
    const column = columnOf(hex);
    const row = rowOf(hex);
    const block = this.#blocks.get(blockOf(column, row)) ?? new Array(256).fill(undefined);
    block[placeOf(column, row)] = value;
    this.#blocks.set(blockOf(column, row), block);
  }
}

const blockOf = (column: number, row: number): number => (column >> 4) * 64 + (row >> 4);
const placeOf = (column: number, row: number): number => (column & 15) * 16 + (row & 15);
