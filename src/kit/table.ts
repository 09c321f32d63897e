export interface Table<Row extends string> {
  name: string;
  count: number;
  sides: number;
  /** The total that gives the first row. */
  first: number;
  rows: readonly Row[];
  /** Natural totals that ignore modifiers. */
  unmodified?: readonly number[];
}

export type RowOf<T> = T extends Table<infer Row> ? Row : never;

/** A table rolled with `count` six-sided dice. */
export function table<const Row extends string>(
  name: string,
  count: number,
  rows: readonly Row[],
  first = count,
): Table<Row> {
  return { name, count, sides: 6, first, rows };
}

export const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

/** A total beyond either end takes the end row. */
export function rowAt<Row extends string>({ name, rows, first }: Table<Row>, total: number): Row {
  const row = rows[clamp(total - first, 0, rows.length - 1)];
  if (row === undefined) throw new Error(`The table ${name} has no rows`);
  return row;
}

export { groupBy, sumOf } from "../base/batches.ts";
