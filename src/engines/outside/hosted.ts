import { messageOf, TurnsheetError } from "../../base/errors.ts";
import type { Engine } from "../../kit/engine.ts";
import { fingerprintOf } from "../../kit/fingerprint.ts";
import { PlayFailed } from "../../kit/steps.ts";
import { loadModule, sourcesOf } from "../outside.ts";

/** By path and fingerprint, since a service asks for its engines at every pass. */
const loaded = new Map<string, Engine>();

/** A module's engine as an office runs it: known by its path, and with its own faults put before the moderator. */
export async function hostedModule(path: string): Promise<Engine> {
  const fingerprint = fingerprintOf(sourcesOf(path));
  const known = loaded.get(path + fingerprint);
  if (known) return known;
  const own = await loadModule(path);
  const engine: Engine = {
    ...own,
    id: path,
    fingerprint: () => fingerprint,
    async play(step, at, state) {
      try {
        return await own.play(step, at, state);
      } catch (error) {
        throw error instanceof TurnsheetError
          ? error
          : new PlayFailed(`The engine ${path} failed: ${messageOf(error)}`);
      }
    },
  };
  loaded.set(path + fingerprint, engine);
  return engine;
}
