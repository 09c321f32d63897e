import { amendChart, chartRuler, chartStars } from "../empire/chart.ts";
import { addColony } from "../empire/colonies.ts";
import { newEmpire } from "../empire/empires.ts";
import { launchShip } from "../empire/ships.ts";
import { pointsFor } from "../empire/technology.ts";
import { chartGateway } from "../galaxy/gateways.ts";
import { distance, type Hex, hexesWithin } from "../galaxy/hex.ts";
import { isInWard, type Realm, realmOf, WARD } from "../galaxy/realms.ts";
import { WARDEN_FLEETS } from "../house.ts";
import { keyOf, newChart, WARDENS } from "../records.ts";
import type { Run } from "../run.ts";
import { HUMAN } from "../species/design.ts";

const WORLDS = 3;
const STRONGHOLD = { land: "fair", settlers: 300, industry: 10, warriors: 12 } as const;
const FLEET = ["destroyer", "frigate", "frigate", "transport"] as const;

/** The Wardens of a galaxy sleep until a ship comes into their ward. They learn the gateways by which it came. */
export function trespass(run: Run, player: number): void {
  for (const { hex } of run.world.ownedBy("ship", player)) {
    const realm = realmOf(hex);
    if (player === WARDENS || run.house.wardens === "none" || !isInWard(hex)) continue;
    const watch = run.world.find("watch");
    if (watch?.cores.includes(realm.core)) continue;
    run.world.put({
      kind: "watch",
      key: keyOf("watch"),
      cores: [...(watch?.cores ?? []), realm.core],
      actedIn: run.turn,
    });
    const strongholds = wake(run, realm);
    for (const gateway of run.empire(player).gateways)
      if (realmOf(gateway.to) === realm && realmOf(gateway.from) !== realm) chartGateway(run, WARDENS, gateway);
    run.emit([], {
      type: "wardens-woke",
      core: realm.core,
      settlers: strongholds * STRONGHOLD.settlers,
      warriors: strongholds * STRONGHOLD.warriors,
    });
    run.emit(player, { type: "trespassed", hex, core: realm.core });
  }
}

function wake(run: Run, { core, radius }: Realm): number {
  const isFree = (hex: Hex): boolean => Boolean(run.galaxy.at(hex)) && !run.colonyAt(hex);
  const worlds = hexesWithin(core, 3)
    .filter(isFree)
    .sort((a, b) => distance(a, core) - distance(b, core))
    .slice(0, WORLDS);
  const [capital = core] = worlds;
  run.acting.add(WARDENS);
  if (!run.world.find("empire", WARDENS)) {
    run.world.put({
      ...newEmpire(WARDENS, "the Wardens", capital),
      turn: run.turn,
      species: { ...HUMAN, name: "Machine", minds: "hive" },
      research: { drives: 0, hulls: pointsFor(2), weapons: pointsFor(1) },
    });
    run.world.put(newChart(WARDENS));
  }
  chartStars(run, WARDENS, core, Math.min(radius, WARD + 3));
  for (const hex of worlds) {
    const { name, surface } = run.galaxy.system(hex);
    amendChart(run, WARDENS, hex, { surface });
    addColony(run, WARDENS, { ...STRONGHOLD, name, hex });
    launchShip(run, WARDENS, "fortress", hex);
  }
  const fleets = worlds.length > 0 ? WARDEN_FLEETS[run.house.wardens ?? "usual"] : 0;
  for (let fleet = 0; fleet < fleets; fleet++)
    for (const shipClass of FLEET) launchShip(run, WARDENS, shipClass, capital);
  return worlds.length;
}

/** They act once a turn, however many runs it has, and know of every world that is settled in their ward. */
export function rouseWardens(run: Run): boolean {
  const watch = run.world.find("watch");
  if (!watch || watch.actedIn >= run.turn) return false;
  run.world.put({ ...watch, actedIn: run.turn });
  run.amendEmpire(WARDENS, { turn: run.turn });
  run.acting.add(WARDENS);
  for (const hex of watch.cores.flatMap((core) => hexesWithin(core, WARD))) {
    const colony = run.colonyAt(hex);
    if (colony) chartRuler(run, WARDENS, hex, colony.owner);
  }
  return true;
}
