import type { KnownSystem } from "../rules/empire/knowledge.ts";
import { systemIn } from "../rules/empire/navigation.ts";
import { hasUntriedWays, riddlesOn } from "../rules/expedition/ruins/map.ts";
import type { ShipView, View } from "../rules/view.ts";
import type { Council } from "./council.ts";

const canSpareAParty = ({ crew }: ShipView): boolean => crew.filter(({ wounds }) => wounds === 0).length >= 6;

/** A computer player only guesses at riddles, and gives up on a place after a week or two. */
function businessOn({ player }: View, { ground }: KnownSystem): string | null {
  const isFresh = (cell: string): boolean => (ground?.cells[cell]?.days ?? 0) < 10;
  if (ground?.captives.some(({ owner, cell }) => owner === player && isFresh(cell))) return "RESCUE";
  if (ground?.anomaly && isFresh(ground.anomaly)) return "EXPLORE";
  return ground?.ruin && hasUntriedWays(ground.ruin) && isFresh(ground.ruin.cell) ? "RUINS" : null;
}

export const worthALanding = (view: View, ship: ShipView, system: KnownSystem): boolean =>
  canSpareAParty(ship) && ship.jump > 0 && businessOn(view, system) !== null;

const PASTIMES = {
  cautious: ["EXPLORE", "CONTACT", "TRADE", "PROSPECT"],
  bold: ["HUNT", "PROSPECT", "EXPLORE", "TRADE"],
};
const FOUGHT = ["ANIMALS", "GUARDIANS", "HERMITS", "SLAVERS", "HUNTERS", "HORDES", "MARSHMEN", "PIRATES", "FLIERS"];
const BOLD = [
  "GEAR HEAVY",
  "ABORT NEVER",
  "TRAVEL AUTO",
  "PARTY AUTO",
  ...FOUGHT.map((kind) => `ENCOUNTER ${kind} FIGHT`),
];

/** The cautious keep the default encounter orders. Both try each of their pastimes in turn. */
export function mountExpedition(council: Council, ship: ShipView, system: KnownSystem, bold: boolean): void {
  const { view } = council;
  if (system.ground?.captives.length) council.order(ship, "REDEEM");
  if (!canSpareAParty(ship)) return;
  if (bold && ship.plan.abort !== "never") council.order(ship, ...BOLD);
  const turn = view.turn + view.player + ship.number;
  const business = businessOn(view, system);
  const pastimes = PASTIMES[bold ? "bold" : "cautious"];
  const aim = business ?? pastimes[turn % pastimes.length];
  const stay = aim === "RUINS" ? 2 : 1;
  if (aim !== ship.plan.aim.toUpperCase()) council.order(ship, `AIM ${aim}`);
  if (stay !== ship.plan.stay) council.order(ship, `STAY ${stay}`);
  council.order(ship, "LAND", bold && business === "EXPLORE" && `MARCH ${system.ground?.anomaly}`);
}

/** A party that is still down. */
export function tendParty(council: Council, ship: ShipView, party: NonNullable<ShipView["party"]>): void {
  const { ground } = systemIn(council.view, party.hex);
  if (party.people.some(({ wounds }) => wounds > 0) && !council.strategy.bold) council.order(ship, "RECALL");
  else if (riddlesOn(ground?.ruin ?? null).length > 0) council.order(ship, "ANSWER orbit");
  else if (ground?.ruin && !hasUntriedWays(ground.ruin)) council.order(ship, "RECALL");
}
