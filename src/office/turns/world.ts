import { TurnsheetError } from "../../base/errors.ts";
import type { GameRecord, World } from "../../game/index.ts";
import { CommonKnowledge, Impossible, MemoryWorld, upgradeRecord } from "../../game/index.ts";
import { newerFormat } from "../../store/blobs.ts";
import type { Game } from "../../store/database.ts";
import type { Shelf, StoredRecord } from "../../store/records.ts";
import type { Office } from "../office.ts";

function recordIn({ json, format }: StoredRecord): GameRecord {
  const record = upgradeRecord(JSON.parse(json), format);
  if (!record) throw newerFormat("game");
  return record;
}

/** Reads only what the rules ask for, so that one player's turn costs the same in a game of any size. */
class StoredWorld implements World {
  readonly #shelf: Shelf;
  readonly #records = new Map<string, GameRecord | undefined>();
  readonly #groups = new Map<number | string, GameRecord[]>();

  constructor(shelf: Shelf) {
    this.#shelf = shelf;
  }

  get(key: string): GameRecord | undefined {
    if (this.#records.has(key)) return this.#records.get(key);
    const stored = this.#shelf.byKey(key);
    this.#records.set(key, stored && recordIn(stored));
    return this.#records.get(key);
  }

  ownedBy(player: number): GameRecord[] {
    return this.#groups.get(player) ?? this.#keep(player, this.#shelf.byOwner(player));
  }

  inHex(hex: string): GameRecord[] {
    return this.#groups.get(hex) ?? this.#keep(hex, this.#shelf.byHex(hex));
  }

  #keep(group: number | string, stored: StoredRecord[]): GameRecord[] {
    const records = stored.map((row) => this.#records.get(row.key) ?? recordIn(row));
    for (const record of records) this.#records.set(record.key, record);
    this.#groups.set(group, records);
    return records;
  }
}

/** Hands the game's released state to `work`. What the rules find impossible becomes a refusal. */
export function inWorld<Result>(
  { records }: Pick<Office, "records">,
  game: Game,
  work: (world: World) => Result,
): Result {
  try {
    return records.read(game.id, (shelf) => work(new StoredWorld(shelf)));
  } catch (error) {
    throw error instanceof Impossible ? new TurnsheetError("impossible", error.message) : error;
  }
}

/** For work that touches nearly everything. */
export const wholeWorld = ({ records }: Pick<Office, "records">, game: Game): MemoryWorld =>
  records.read(game.id, (shelf) => {
    const [world, common] = [new MemoryWorld(), new CommonKnowledge()];
    for (const stored of shelf.all()) world.put(common.share(recordIn(stored)));
    return world;
  });
