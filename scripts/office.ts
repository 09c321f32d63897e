import { loadEngine, loadEngines } from "../src/engines/list.ts";
import { openOffice } from "../src/office/games/opening.ts";
import type { Office } from "../src/office/home/office.ts";

export async function inOffice<Result>(home: string, work: (office: Office) => Promise<Result>): Promise<Result> {
  const office = await openOffice(home, {}, await loadEngines(), loadEngine);
  return work(office).finally(() => office.database.close());
}
