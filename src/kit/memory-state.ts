import type { Engine } from "./engine.ts";
import { Knowledge, type Packer } from "./knowledge.ts";
import type { State, StateRecord } from "./steps.ts";

/** A game's state with no database, for replays and tests. */
export class MemoryState implements State {
  readonly knowledge = new Knowledge();
  readonly #engine: Engine;
  readonly #records = new Map<string, StateRecord>();
  readonly #groups = new Map<number | string | undefined, Map<string, StateRecord>>();

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  /** Through JSON, as the office keeps it. */
  asStored<Value>(value: Value, { pack, expand }: Packer<Value>): Value {
    const json = JSON.stringify(pack(value, this.knowledge));
    this.knowledge.takeUnsaved();
    return expand(JSON.parse(json), this.knowledge);
  }

  put(changed: StateRecord): void {
    const [old, record] = [this.get(changed.key), this.asStored(changed, this.#engine.packing.records)];
    for (const group of old ? this.#groupsOf(old) : []) this.#groups.get(group)?.delete(record.key);
    for (const group of this.#groupsOf(record))
      this.#groups.set(group, (this.#groups.get(group) ?? new Map()).set(record.key, record));
    this.#records.set(record.key, record);
  }

  get = (key: string) => this.#records.get(key);
  ownedBy = (player: number) => this.#groups.get(player)?.values() ?? [];
  at = (place: string) => this.#groups.get(place)?.values() ?? [];
  all = () => this.#records.values();

  #groupsOf(record: StateRecord): (number | string)[] {
    return Object.values(this.#engine.records.index(record));
  }
}
