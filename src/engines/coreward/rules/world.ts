import { forEachWithin, type Hex, hexOnMap } from "./galaxy/hex.ts";
import { HexMap } from "./galaxy/hex-map.ts";
import { type GameRecord, keyOf, type RecordOf } from "./records.ts";

/** A game's state, as the rules read it. */
export interface World {
  get(key: string): GameRecord | undefined;
  ownedBy(player: number): Iterable<GameRecord>;
  inHex(hex: Hex): Iterable<GameRecord>;
}

class Index<Value> {
  readonly #groups = new Map<Value, GameRecord[]>();

  constructor(readonly groupOf: (record: GameRecord) => Value | undefined) {}

  replace(old: GameRecord | undefined, record: GameRecord): void {
    const before = old && this.#groups.get(this.groupOf(old) as Value);
    before?.splice(before.indexOf(old as GameRecord), 1);
    const value = this.groupOf(record);
    if (value === undefined) return;
    const group = this.#groups.get(value);
    if (group) group.push(record);
    else this.#groups.set(value, [record]);
  }

  with(value: Value): readonly GameRecord[] {
    return this.#groups.get(value)?.slice() ?? [];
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

type Unit = RecordOf<"ship" | "colony">;

const isUnit = (record: GameRecord | undefined): record is Unit => record?.kind === "ship" || record?.kind === "colony";

/** Ships before colonies, and so that no result depends on the order in which records were stored. */
const inOrder = (a: Unit, b: Unit): number =>
  Number(a.kind === "colony") - Number(b.kind === "colony") || a.owner - b.owner || a.number - b.number;

const NONE: readonly Unit[] = [];

/** Units by their owner or their hex. A group is read from the world when it is first asked for, or changed. */
class Groups<Value> {
  constructor(
    private readonly groups: {
      get(value: Value): readonly Unit[] | undefined;
      set(value: Value, group: readonly Unit[]): void;
    },
    readonly groupOf: (unit: Unit) => Value,
    readonly read: (value: Value) => Iterable<GameRecord>,
  ) {}

  with(value: Value): readonly Unit[] {
    let group = this.groups.get(value);
    if (!group) {
      const units = [...this.read(value)].filter(isUnit);
      group = units.length > 0 ? units.sort(inOrder) : NONE;
      this.groups.set(value, group);
    }
    return group;
  }

  replace(old: Unit | null, unit: Unit | null): void {
    const from = old && this.groupOf(old);
    const to = unit && this.groupOf(unit);
    if (old && from !== null) {
      const group = this.with(from);
      const at = group.findIndex(({ key }) => key === old.key);
      this.groups.set(from, unit && from === to ? group.with(at, unit) : group.toSpliced(at, 1));
    }
    if (!unit || to === null || from === to) return;
    const group = this.with(to);
    this.groups.set(to, group.toSpliced(group.findLastIndex((other) => inOrder(other, unit) <= 0) + 1, 0, unit));
  }
}

/** Changes laid over a world, which itself is never touched. */
export class ChangeSet {
  readonly #changed = new Map<string, GameRecord>();
  /** Nearly every rule asks for these, and a number is quicker to look up than a key. */
  readonly #ofPlayers: Partial<Record<GameRecord["kind"], Map<number | undefined, GameRecord>>> = {
    empire: new Map(),
    chart: new Map(),
  };
  readonly #byOwner = new Groups(
    new Map<number, readonly Unit[]>(),
    ({ owner }) => owner,
    (player: number) => this.base.ownedBy(player),
  );
  readonly #hexes = new HexMap<readonly Unit[]>();
  readonly #byHex = new Groups(
    this.#hexes,
    ({ hex }) => hex,
    (hex: Hex) => this.base.inHex(hex),
  );

  constructor(private readonly base: World) {}

  find<Kind extends GameRecord["kind"]>(kind: Kind, first?: number, second?: number): RecordOf<Kind> | undefined {
    const known = this.#ofPlayers[kind]?.get(first);
    if (known?.kind === kind) return known as RecordOf<Kind>;
    const record = this.#at(keyOf(kind, first, second));
    if (!isKind(record, kind)) return undefined;
    this.#ofPlayers[kind]?.set(first, record);
    return record;
  }

  get<Kind extends GameRecord["kind"]>(kind: Kind, first?: number, second?: number): RecordOf<Kind> {
    const record = this.find(kind, first, second);
    if (!record) throw new Error(`The game has no ${keyOf(kind, first, second)}`);
    return record;
  }

  /** As it was before any of these changes. */
  original<Kind extends GameRecord["kind"]>(kind: Kind, first?: number): RecordOf<Kind> | undefined {
    const record = this.base.get(keyOf(kind, first));
    return isKind(record, kind) ? record : undefined;
  }

  put<Changed extends GameRecord>(record: Changed): Changed {
    const old = this.#at(record.key);
    const before = isUnit(old) ? old : null;
    const after = isUnit(record) ? record : null;
    this.#byOwner.replace(before, after);
    this.#byHex.replace(before, after);
    if (old && "owner" in old) this.#ofPlayers[old.kind]?.set(old.owner, record);
    this.#changed.set(record.key, record);
    return record;
  }

  remove({ key }: GameRecord): void {
    this.put({ kind: "gone", key });
  }

  ownedBy<Kind extends Unit["kind"]>(kind: Kind, player: number): RecordOf<Kind>[] {
    return this.#byOwner.with(player).filter((unit) => unit.kind === kind) as RecordOf<Kind>[];
  }

  inHex<Kind extends Unit["kind"]>(kind: Kind, hex: Hex): RecordOf<Kind>[] {
    return this.#byHex.with(hex).filter((unit) => unit.kind === kind) as RecordOf<Kind>[];
  }

  unitsIn(hex: Hex): readonly Unit[] {
    return this.#byHex.with(hex);
  }

  /** The hexes up to so far away where anybody else has a ship or colony. */
  hexesOfOthers(player: number, from: Hex, range: number): Hex[] {
    const hexes: Hex[] = [];
    forEachWithin(from, range, (column, row) => {
      const units = this.#hexes.at(column, row) ?? this.#byHex.with(hexOnMap(column, row));
      for (const unit of units) if (unit.owner !== player) return void hexes.push(unit.hex);
    });
    return hexes;
  }

  hasChanged({ key }: GameRecord): boolean {
    return this.#changed.has(key);
  }

  changes(): GameRecord[] {
    return [...this.#changed.values()];
  }

  #at(key: string): GameRecord | undefined {
    return this.#changed.get(key) ?? this.base.get(key);
  }
}

function isKind<Kind extends GameRecord["kind"]>(record: GameRecord | undefined, kind: Kind): record is RecordOf<Kind> {
  return record?.kind === kind;
}
