import type { KnownSystem } from "../rules/empire/knowledge.ts";
import { CENTRE, distance } from "../rules/galaxy/hex.ts";
import { HOME_GALAXY, realmOf, WARD } from "../rules/galaxy/realms.ts";
import { songIn } from "../rules/house.ts";
import { WARDENS } from "../rules/records.ts";
import type { ShipView } from "../rules/view.ts";
import type { Council } from "./council.ts";

/** The ship that is to carry the Song to the core, once it is worth the journey. */
export function pilgrimAmong({ view }: Council, fit: readonly ShipView[]): ShipView | undefined {
  const { toOpen } = songIn(view.terms);
  // A scout sets out with one verse still to find.
  if (!view.glory || view.glory.vault === "opened" || view.glory.verses.length < toOpen - 1) return undefined;
  const canGo = ({ class: shipClass, party, hex }: ShipView): boolean =>
    (shipClass === "scout" || shipClass === "explorer") && !party && realmOf(hex) === HOME_GALAXY;
  const isReady = view.glory.verses.length >= toOpen;
  return fit
    .filter((ship) => canGo(ship) && (isReady || ship.class === "scout"))
    .sort((a, b) => distance(a.hex, CENTRE) - distance(b.hex, CENTRE))[0];
}

/** False where the chart shows no way nearer, and the ship is better used otherwise. */
export function makeForTheCore(council: Council, ship: ShipView): boolean {
  const { view } = council;
  const { toOpen, earshot } = songIn(view.terms);
  const nearest = (view.glory?.verses.length ?? 0) >= toOpen ? earshot : WARD + 1;
  const isWatched = ({ hex, colony }: KnownSystem): boolean =>
    colony?.owner === WARDENS || view.sightings.some((seen) => seen.hex === hex && seen.owner === WARDENS);
  const courses = council.courses([ship], ship.hex);
  const worth = (system: KnownSystem, jumps: number): number | null =>
    isWatched(system) ? null : -Math.abs(distance(system.hex, CENTRE) - nearest) - jumps / 4 - (system.surface ? 1 : 0);
  const to = council.best(courses, worth, true);
  if (!to || to === ship.hex) return false;
  council.sendShip(ship, to, courses);
  if (!ship.standing.includes("SURVEY")) council.order(ship, "REPEAT SURVEY");
  return true;
}
