import type { Hex } from "../galaxy/hex.ts";
import type { GameRecord } from "../records.ts";
import type { KnownSystem } from "./knowledge.ts";

/** What is not compared, the sites of a surface, follows from the hex alone. */
function areAlike<Facts extends object>(a: Facts, b: Facts): boolean {
  for (const field in a) if (a[field] !== b[field] && !Array.isArray(a[field])) return false;
  return true;
}

/** Most of a game's memory is charts, and neighbours' charts say much the same. This keeps one copy of each such thing. */
export class CommonKnowledge {
  readonly #stars = new Map<Hex, KnownSystem>();
  readonly #profiles = new Map<Hex, NonNullable<KnownSystem["profile"]>>();
  readonly #surfaces = new Map<Hex, NonNullable<KnownSystem["surface"]>>();

  /** For a record that has just been read, and that nothing else refers to. */
  share(record: GameRecord): GameRecord {
    if (record.kind !== "chart") return record;
    for (const system of Object.values(record.systems)) {
      const { hex, profile, surface } = system;
      system.profile = profile && shared(this.#profiles, hex, profile);
      system.surface = surface && shared(this.#surfaces, hex, surface);
      if (!profile) record.systems[hex] = shared(this.#stars, hex, system);
    }
    return record;
  }
}

function shared<Facts extends object>(known: Map<Hex, Facts>, hex: Hex, facts: Facts): Facts {
  const first = known.get(hex);
  if (!first) known.set(hex, facts);
  return first && areAlike(first, facts) ? first : facts;
}
