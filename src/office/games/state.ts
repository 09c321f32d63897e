import { join } from "node:path";
import type { Engine } from "../../kit/engine.ts";
import type { Knowledge } from "../../kit/knowledge.ts";
import type { Played, State, StateRecord } from "../../kit/steps.ts";
import { newerFormat } from "../../store/blobs.ts";
import type { Game } from "../../store/database.ts";
import { type RecordToStage, type Shelf, type StoredRecord, withShelf } from "../../store/records.ts";
import { DATABASE_FILE, type Office } from "../home/office.ts";
import { engineOf, momentOf, unsupported } from "./engines.ts";

export const recordFormatOf = ({ records }: Engine): number => records.upgrades.length + 1;

export function recordIn({ json, format }: StoredRecord, engine: Engine, knowledge: Knowledge): StateRecord {
  if (format > recordFormatOf(engine)) throw newerFormat("game");
  let record: object = JSON.parse(json);
  for (const upgrade of engine.records.upgrades.slice(format - 1)) record = upgrade(record);
  return engine.packing.records.expand(record, knowledge);
}

export const rowOf = (record: StateRecord, engine: Engine, knowledge: Knowledge): RecordToStage => ({
  key: record.key,
  ...engine.records.index(record),
  json: JSON.stringify(engine.packing.records.pack(record, knowledge)),
});

export const byKey = (a: { key: string }, b: { key: string }): number => (a.key < b.key ? -1 : 1);

/** Each record is read when it is first asked for. */
function stateOn(shelf: Shelf, engine: Engine, knowledge: Knowledge): State {
  const [records, groups] = [new Map<string, StateRecord | undefined>(), new Map<number | string, StateRecord[]>()];
  const parsed = (stored: StoredRecord): StateRecord => recordIn(stored, engine, knowledge);
  const kept = (group: number | string, stored: StoredRecord[]): StateRecord[] => {
    const found = stored.map((row) => records.get(row.key) ?? parsed(row));
    for (const record of found) records.set(record.key, record);
    groups.set(group, found);
    return found;
  };
  return {
    get(key) {
      if (records.has(key)) return records.get(key);
      const stored = shelf.byKey(key);
      return records.set(key, stored && parsed(stored)).get(key);
    },
    ownedBy: (player) => groups.get(player) ?? kept(player, shelf.byOwner(player)),
    at: (place) => groups.get(place) ?? kept(place, shelf.byPlace(place)),
    *all() {
      for (const stored of shelf.all()) yield parsed(stored);
    },
  };
}

type Reader = Pick<Office, "home" | "engines" | "knowledgeOf">;

/** Hands the game's released state to `work`. */
export const withState = <Result>(
  office: Reader,
  game: Game,
  work: (state: State) => Result | Promise<Result>,
  { isLocked = false, knowledge = office.knowledgeOf(game.id) } = {},
): Promise<Result> =>
  withShelf(join(office.home, DATABASE_FILE), { gameId: game.id, isLocked }, (shelf) =>
    work(stateOn(shelf, engineOf(office, game), knowledge)),
  );

/** What the moderator's effects would do today. Nothing is stored. */
export function tryEffects(office: Reader, game: Game, effects: string[], player?: number): Promise<Played> {
  const engine = engineOf(office, game);
  if (!engine.effects) throw unsupported(game, "effects");
  return withState(office, game, (state) =>
    engine.play({ kind: "edit", effects, told: [], player }, momentOf(game), state),
  );
}
