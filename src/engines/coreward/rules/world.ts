import type { Hex } from "./galaxy/hex.ts";
import { type GameRecord, keyOf, type RecordOf } from "./records.ts";

/** A game's state, as the rules read it. */
export interface World {
  get(key: string): GameRecord | undefined;
  ownedBy(player: number): Iterable<GameRecord>;
  inHex(hex: Hex): Iterable<GameRecord>;
}

class Index<Value> {
  readonly #groups = new Map<Value, Map<string, GameRecord>>();

  constructor(readonly groupOf: (record: GameRecord) => Value | undefined) {}

  replace(old: GameRecord | undefined, record: GameRecord): void {
    const before = old && this.groupOf(old);
    if (before !== undefined) this.#groups.get(before)?.delete(record.key);
    const value = this.groupOf(record);
    if (value === undefined) return;
    this.#groups.set(value, (this.#groups.get(value) ?? new Map<string, GameRecord>()).set(record.key, record));
  }

  with(value: Value): Iterable<GameRecord> {
    return this.#groups.get(value)?.values() ?? [];
  }
}

export class MemoryWorld implements World {
  readonly #records = new Map<string, GameRecord>();
  readonly #byOwner = new Index((record) => ("owner" in record ? record.owner : undefined));
  readonly #byHex = new Index((record) => ("hex" in record ? record.hex : undefined));

  constructor(records: Iterable<GameRecord> = []) {
    for (const record of records) this.put(record);
  }

  put(record: GameRecord): void {
    const old = this.#records.get(record.key);
    this.#records.set(record.key, record);
    this.#byOwner.replace(old, record);
    this.#byHex.replace(old, record);
  }

  get(key: string): GameRecord | undefined {
    return this.#records.get(key);
  }

  ownedBy(player: number): Iterable<GameRecord> {
    return this.#byOwner.with(player);
  }

  inHex(hex: Hex): Iterable<GameRecord> {
    return this.#byHex.with(hex);
  }

  all(): GameRecord[] {
    return [...this.#records.values()];
  }
}

type Unit = "ship" | "colony";

/** Changes laid over a world, which itself is never touched. */
export class ChangeSet {
  readonly #changed = new MemoryWorld();

  constructor(private readonly base: World) {}

  find<Kind extends GameRecord["kind"]>(kind: Kind, ...numbers: number[]): RecordOf<Kind> | undefined {
    const key = keyOf(kind, ...numbers);
    const record = this.#changed.get(key) ?? this.base.get(key);
    return isKind(record, kind) ? record : undefined;
  }

  get<Kind extends GameRecord["kind"]>(kind: Kind, ...numbers: number[]): RecordOf<Kind> {
    const record = this.find(kind, ...numbers);
    if (!record) throw new Error(`The game has no ${keyOf(kind, ...numbers)}`);
    return record;
  }

  /** As it was before any of these changes. */
  original<Kind extends GameRecord["kind"]>(kind: Kind, ...numbers: number[]): RecordOf<Kind> | undefined {
    const record = this.base.get(keyOf(kind, ...numbers));
    return isKind(record, kind) ? record : undefined;
  }

  put<Changed extends GameRecord>(record: Changed): Changed {
    this.#changed.put(record);
    return record;
  }

  remove({ key }: GameRecord): void {
    this.#changed.put({ kind: "gone", key });
  }

  ownedBy<Kind extends Unit>(kind: Kind, player: number): RecordOf<Kind>[] {
    return this.#merge(kind, this.base.ownedBy(player), this.#changed.ownedBy(player));
  }

  inHex<Kind extends Unit>(kind: Kind, hex: Hex): RecordOf<Kind>[] {
    return this.#merge(kind, this.base.inHex(hex), this.#changed.inHex(hex));
  }

  changes(): GameRecord[] {
    return this.#changed.all();
  }

  /** Sorted, so that no result depends on the order in which records were stored. */
  #merge<Kind extends Unit>(kind: Kind, base: Iterable<GameRecord>, changed: Iterable<GameRecord>): RecordOf<Kind>[] {
    const units: RecordOf<Kind>[] = [];
    for (const record of base) if (!this.#changed.get(record.key) && isKind(record, kind)) units.push(record);
    for (const record of changed) if (isKind(record, kind)) units.push(record);
    return units.sort((a: RecordOf<Unit>, b: RecordOf<Unit>) => a.owner - b.owner || a.number - b.number);
  }
}

function isKind<Kind extends GameRecord["kind"]>(record: GameRecord | undefined, kind: Kind): record is RecordOf<Kind> {
  return record?.kind === kind;
}
