import type { Dice } from "../dice.ts";
import { chartStars } from "../empire/chart.ts";
import { CENTRE, distance, type Hex, hexesWithin } from "../galaxy/hex.ts";
import type { Run } from "../run.ts";

/** What an empire can learn or find once, and keep. */
export const ADVANCES = {
  agronomy: "your colonies earn a quarter more",
  optics: "your ships' lasers are at +1 to hit",
  medicine: "your wounded heal as if in a sick bay, wherever they are",
  "shield-belts": "your landing parties are at −1 to be hit",
  "speaking-stone": "peoples react to your parties at +1",
  "dowsing-rod": "your parties prospect at +2",
};
export type Advance = keyof typeof ADVANCES;

export type Boon =
  { kind: "treasure"; credits: number } | { kind: "advance"; advance: Advance } | { kind: "gateway"; to: Hex };

export const hasAdvance = (run: Run, player: number, advance: Advance): boolean =>
  run.world.get("empire", player).advances.includes(advance);

/** What collectors pay for an advance that the player has already. */
const SPARE_ADVANCE = 80;
const GATEWAY = { least: 5, most: 9 };

/** A world's great find. A gateway leads to a star well out of a jump's reach, as near the centre as may be. */
export function rollBoon(run: Run, hex: Hex, dice: Dice, depth: number): Boon {
  const kind = dice.total("boon", 1);
  if (kind <= 3) return { kind: "advance", advance: dice.pick("advance", Object.keys(ADVANCES) as Advance[]) };
  const beyond = kind === 4 ? hexesWithin(hex, GATEWAY.most).filter((far) => distance(hex, far) >= GATEWAY.least) : [];
  const stars = beyond
    .sort((a, b) => distance(a, CENTRE) - distance(b, CENTRE))
    .slice(0, 30)
    .filter((far) => run.galaxy.at(far));
  if (stars.length > 0) return { kind: "gateway", to: dice.pick("gateway", stars) };
  return { kind: "treasure", credits: 10 * dice.total("treasure", 2 + depth, 6, 3) };
}

export function grant(run: Run, player: number, hex: Hex, found: Boon, source: "laboratory" | "ruin"): void {
  const empire = run.world.get("empire", player);
  const isSpare = found.kind === "advance" && empire.advances.includes(found.advance);
  const boon: Boon = isSpare ? { kind: "treasure", credits: SPARE_ADVANCE } : found;
  if (boon.kind === "treasure") run.credit(player, boon.credits);
  else if (boon.kind === "advance") run.world.put({ ...empire, advances: [...empire.advances, boon.advance] });
  else {
    run.world.put({ ...empire, gateways: [...empire.gateways, [hex, boon.to]] });
    chartStars(run, player, boon.to, 0);
  }
  run.emit(player, { type: "boon", hex, boon, source });
}
