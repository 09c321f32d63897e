import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { messageOf } from "../../base/errors.ts";
import type { Engine } from "../../kit/engine.ts";
import { engineCalled } from "../games/engines.ts";
import { openOffice } from "../games/opening.ts";
import { createOffice } from "../home/new-office.ts";
import type { Office } from "../home/office.ts";
import type { EngineLoader } from "../home/outside-engines.ts";
import { CHECKS, type Check } from "./conformance/checks.ts";
import { TrialGame } from "./conformance/trial-game.ts";
import { exportGame } from "./game-export.ts";
import { createGame, type NewGame, type TypedTerms } from "./games.ts";

export interface Conformance {
  name: string;
  status: "ok" | "failed" | "skipped";
  detail: string;
}

/** A program may make another world each time, so all trials share one. */
async function withOneWorld(office: Office, given: NewGame): Promise<NewGame> {
  const world = join(office.home, "world");
  await exportGame(office, (await createGame(office, "world", given)).name, world);
  return { ...given, world };
}

export async function checkEngine(
  engines: readonly Engine[],
  id: string,
  options: TypedTerms = {},
  loadEngine: EngineLoader | null = null,
): Promise<Conformance[]> {
  const home = mkdtempSync(join(tmpdir(), "turnsheet-check-"));
  await createOffice(home, {});
  const [office, results]: [Office, Conformance[]] = [await openOffice(home, {}, engines, loadEngine), []];
  try {
    const engine = await engineCalled(office, id);
    const typed = { ...options, engine: engine.id };
    const given = engine.world ? await withOneWorld(office, typed) : typed;
    const faultIn = async (check: Check, tries = 1): Promise<string> => {
      const trial = new TrialGame(office, engine, given).start(check.settings).then(check.run);
      const fault = await trial.then(
        () => "",
        (error: unknown) => messageOf(error) || "It threw.",
      );
      return fault && check.comparesRuns && tries < (engine.replayTries ?? 1) ? faultIn(check, tries + 1) : fault;
    };
    for (const check of CHECKS) {
      const isSkipped = check.claimed && !check.claimed(engine);
      const detail = isSkipped ? "It does not claim this." : await faultIn(check);
      results.push({ name: check.name, status: isSkipped ? "skipped" : detail ? "failed" : "ok", detail });
    }
    return results;
  } finally {
    await office.database.close();
    rmSync(home, { recursive: true, force: true });
  }
}
