import { hasUntriedWays, type ShipView, type View } from "../view.ts";
import type { Sheet } from "./sheet.ts";

type System = View["systems"][number];

const canSpareAParty = ({ crew }: ShipView): boolean => crew.filter(({ wounds }) => wounds === 0).length >= 6;

/** A computer player cannot answer riddles, and gives up on a place after two weeks or so. */
function businessOn({ player }: View, { ground }: System): string | null {
  const isFresh = (cell: string): boolean => (ground?.cells[cell]?.days ?? 0) < 14;
  if (ground?.captives.some(({ owner, cell }) => owner === player && isFresh(cell))) return "RESCUE";
  if (ground?.anomaly && isFresh(ground.anomaly)) return "EXPLORE";
  return ground?.ruin && hasUntriedWays(ground.ruin) && isFresh(ground.ruin.cell) ? "RUINS" : null;
}

export const worthALanding = (view: View, ship: ShipView, system: System): boolean =>
  canSpareAParty(ship) && ship.jump > 0 && businessOn(view, system) !== null;

const PASTIMES = {
  cautious: ["EXPLORE", "CONTACT", "TRADE", "PROSPECT"],
  bold: ["HUNT", "PROSPECT", "EXPLORE", "TRADE"],
};
const FOUGHT = ["ANIMALS", "GUARDIANS", "HERMITS", "SLAVERS", "HUNTERS", "HORDES", "MARSHMEN", "PIRATES", "FLIERS"];
const BOLD = ["GEAR HEAVY", "ABORT NEVER", ...FOUGHT.map((kind) => `ENCOUNTER ${kind} FIGHT`)];

/** The cautious keep the default encounter orders. Both try each kind of ground in turn. */
export function mountExpedition(sheet: Sheet, view: View, ship: ShipView, system: System, bold: boolean): void {
  sheet.write("REDEEM");
  if (ship.party || !canSpareAParty(ship)) return;
  if (bold && ship.plan.abort !== "never") sheet.write(...BOLD);
  const turn = view.turn + view.player + ship.number;
  const business = businessOn(view, system);
  const pastimes = PASTIMES[bold ? "bold" : "cautious"];
  const aim =
    business ??
    (system.surface?.life === false ? "PROSPECT" : system.surface ? pastimes[turn % pastimes.length] : "EXPLORE");
  if (aim !== ship.plan.aim.toUpperCase()) sheet.write(`AIM ${aim}`);
  const cells = Object.keys(system.ground?.cells ?? {});
  if (business || cells.length === 0 || !sheet.write(`LAND ${cells[turn % cells.length]}`)) sheet.write("LAND");
}
