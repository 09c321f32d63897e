import { isAbsolute } from "node:path";
import { messageOf, TurnsheetError } from "../../base/errors.ts";
import { defineEngine } from "../../kit/define-engine.ts";
import type { Engine } from "../../kit/engine.ts";
import { checkProse, PROSE } from "../../kit/orders/prose.ts";
import { PlayFailed } from "../../kit/steps.ts";
import type { Database } from "../../store/database.ts";

// An engine that is the moderator's own file has that file's path for its id.

export type EngineLoader = (path: string, source?: string) => Promise<Engine>;

export interface Engines {
  /** The first is the default. */
  engines: Engine[];
  loadEngine: EngineLoader | null;
}

/** An office may be opened without its engines, for work that seldom needs them. When it does, it says so first. */
export function requireEngines({ engines }: Pick<Engines, "engines">): void {
  if (engines.length === 0) throw new TurnsheetError("engines-needed", "The office was opened without its engines.");
}

export const UNKNOWN_RULES = 0;

/** In the place of one that cannot be loaded. It plays nothing, and keeps all that may be orders for its return. */
export function missingEngine(id: string, cause = `There is no engine ${id}.`): Engine {
  const refuse = (): never => {
    throw new PlayFailed(cause, [], "engine-missing");
  };
  return defineEngine({
    id,
    title: "the game",
    rulesVersion: UNKNOWN_RULES,
    fingerprint: refuse,
    play: refuse,
    renderer: async () => refuse(),
    merge: (text, _last, onFile) => [...onFile, ...text.slice(1)],
    check(text, last, onFile) {
      const orders = [...onFile, ...text.slice(1)];
      const kept = { text: "Your words", meaning: "Kept. They cannot be checked until the turn is run.", body: orders };
      return {
        ...checkProse([], last, []),
        orders,
        usable: text.length > 1,
        units: [{ label: "Orders", change: "added", orders: [kept] }],
      };
    },
    grammar: {
      ...PROSE,
      isProse: false,
      ownForm: {},
      extent(text, from, stopsAt) {
        let end = from;
        while (end < text.length && !stopsAt(end)) end++;
        return { end, ended: true };
      },
    },
  });
}

export function keepEngine({ engines }: Engines, engine: Engine): Engine {
  const index = engines.findIndex(({ id }) => id === engine.id);
  engines[index < 0 ? engines.length : index] = engine;
  return engine;
}

/** Another process may have made a game since this one began, and a file may have gone or come back. */
export async function loadOutsideEngines(office: Engines & { database: Database }): Promise<void> {
  const { loadEngine, database } = office;
  if (!loadEngine) return;
  const used = await database.read(
    (tx) => tx.rows<{ engine: string; source: string | null }>`
      SELECT engine, max(engineSource) AS source FROM Game WHERE fingerprint IS NOT NULL GROUP BY engine`,
  );
  for (const { engine: path, source } of used.filter(({ engine }) => isAbsolute(engine))) {
    const loading = loadEngine(path).catch((error: unknown) =>
      source ? loadEngine(path, source) : Promise.reject(error),
    );
    keepEngine(office, await loading.catch((error: unknown) => missingEngine(path, messageOf(error))));
  }
}
