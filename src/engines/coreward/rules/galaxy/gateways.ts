import type { Dice } from "../../../../kit/dice.ts";
import { chartStars } from "../empire/chart.ts";
import type { Gateway } from "../empire/knowledge.ts";
import { keyOf } from "../records.ts";
import type { Run } from "../run.ts";
import { given } from "../words.ts";
import { depthOf } from "./galaxy.ts";
import { CENTRE, distance, type Hex, hexesWithin } from "./hex.ts";
import { FAR_REALMS, HOME_GALAXY, type Realm, realmOf } from "./realms.ts";

const NATURAL_GATEWAY = 12;
/** How far from the core the way out of a dimension comes down. */
const WAY_OUT = 12;

/** Where a gateway into a realm opens: on a galaxy's rim, or anywhere in a dimension but its core. */
function landfallIn(run: Run, { core, radius, law }: Realm, dice: Dice): Hex {
  const stars = hexesWithin(core, radius).filter((hex) => distance(core, hex) >= (law ? 1 : radius - 1));
  return dice.pick(
    "landfall",
    stars.filter((hex) => run.galaxy.hasStar(hex)),
  );
}

/** Only those into a dimension can be one-way, since each of those has a way out at its core. */
function rollGateway(run: Run, from: Hex): Gateway | null {
  const dice = run.lastingDice("gateway", from);
  const realm = realmOf(from);
  if (realm.law && from === realm.core) {
    const ring = hexesWithin(CENTRE, WAY_OUT).filter(
      (hex) => distance(CENTRE, hex) === WAY_OUT && run.galaxy.hasStar(hex),
    );
    return { from, to: dice.pick("landfall", ring), oneWay: true };
  }
  if (realm !== HOME_GALAXY || run.galaxy.system(from).haven) return null;
  if (!dice.succeeds("gateway", NATURAL_GATEWAY, Math.ceil(depthOf(from) / 2))) return null;
  const beyond = dice.pick("realm", FAR_REALMS);
  return { from, to: landfallIn(run, beyond, dice), oneWay: beyond.law !== null && dice.total("one-way", 1) >= 4 };
}

/** Finding a landfall searches a whole realm, and a chart that is shared asks again and again. */
function naturalGateway(run: Run, from: Hex): Gateway | null {
  if (!run.naturalGateways.has(from)) run.naturalGateways.set(from, rollGateway(run, from));
  return run.naturalGateways.get(from) ?? null;
}

const builtAt = (run: Run, hex: Hex): Gateway[] => run.world.find("gates", Number(hex))?.gateways ?? [];

/** Those that a survey of this system finds. */
export const gatewaysAt = (run: Run, hex: Hex): Gateway[] => given([naturalGateway(run, hex), ...builtAt(run, hex)]);

export function openGateway(run: Run, gateway: Gateway): void {
  for (const hex of [gateway.from, gateway.to])
    run.world.put({ kind: "gates", key: keyOf("gates", Number(hex)), gateways: [...builtAt(run, hex), gateway] });
}

export const leads = ({ from, to, oneWay }: Gateway, start: Hex, end: Hex): boolean =>
  (from === start && to === end) || (!oneWay && to === start && from === end);

/** Adds a gateway and its ends to a player's chart, and with one into a dimension, the way out. False if they had it. */
export function chartGateway(run: Run, player: number, gateway: Gateway): boolean {
  const empire = run.empire(player);
  const isSame = (known: Gateway): boolean =>
    leads(known, gateway.from, gateway.to) && (gateway.oneWay || !known.oneWay);
  if (empire.gateways.some(isSame)) return false;
  run.world.put({ ...empire, gateways: [...empire.gateways, gateway] });
  for (const end of [gateway.from, gateway.to]) chartStars(run, player, end, 0);
  const { law, core } = realmOf(gateway.to);
  const wayOut = law && naturalGateway(run, core);
  if (wayOut) chartGateway(run, player, wayOut);
  return true;
}

/** In one of these realms, other than the one that it starts from. */
export function landfallBeyond(run: Run, from: Hex, realms: readonly Realm[], dice: Dice): Hex {
  const others = realms.filter((realm) => realm !== realmOf(from));
  return landfallIn(run, dice.pick("realm", others), dice);
}
