import type { Progress } from "../../base/batches.ts";
import type { Engine } from "../../kit/engine.ts";
import { markRepacked, type Office, openHome, writing } from "../home/office.ts";
import type { EngineLoader } from "../home/outside-engines.ts";
import { requireEngines } from "../home/outside-engines.ts";

export async function openOffice(
  home: string,
  env: NodeJS.ProcessEnv,
  builtIn: readonly Engine[],
  loadEngine: EngineLoader | null = null,
  onUpgrade: Progress = () => undefined,
): Promise<Office> {
  const office = await openHome(home, env, builtIn, loadEngine);
  if (!office.identity.repacking) return office;
  try {
    requireEngines(office);
    await (await import("./repacking.ts")).repackGames(office, onUpgrade);
    await writing(office, markRepacked);
    return office;
  } catch (error) {
    await office.database.close();
    throw error;
  }
}
