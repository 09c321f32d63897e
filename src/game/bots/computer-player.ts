import { CENTRE, distance, type Hex } from "../galaxy/hex.ts";
import {
  barToColony,
  FEWEST_SETTLERS,
  hasYard,
  jumpLength,
  type ShipView,
  sellsFuel,
  starsWithin,
  systemIn,
  type View,
} from "../view.ts";
import { mountExpedition, worthALanding } from "./expeditions.ts";
import { Sheet } from "./sheet.ts";

/** Explorers chart and settle. Raiders do too, but fire on strangers and go looking for them. */
export type Temperament = "explorer" | "raider";

export const temperamentFor = (player: number): Temperament => (player % 2 === 0 ? "raider" : "explorer");

/** A turn's orders, from nothing but the player's own view. */
export function computerOrders(view: View, temperament: Temperament): string[] {
  const sheet = new Sheet(view);
  const claimed = new Set<Hex>();
  for (const ship of view.ships) commandShip(sheet, view, ship, temperament, claimed);
  buildShip(sheet, view, temperament);
  greetStrangers(sheet, view, temperament);
  for (const { captor } of view.prisoners) if (captor !== view.player) sheet.write(`RANSOM ${captor}`);
  return sheet.lines;
}

function commandShip(sheet: Sheet, view: View, ship: ShipView, temperament: Temperament, claimed: Set<Hex>): void {
  sheet.write(`SHIP ${ship.number}`);
  const hunts = temperament === "raider" && ship.firepower >= 2 && !isBadlyHurt(ship);
  const stance = hunts ? "attack" : ship.firepower >= 2 ? "defend" : "evade";
  if (stance !== ship.stance) sheet.write(`STANCE ${stance.toUpperCase()}`);
  if (hunts && ship.class === "frigate" && ship.tactics.range === "auto") sheet.write("RANGE CLOSE");
  const refuels = ship.fuel < ship.tank && sheet.write("REFUEL");

  const stays =
    ship.party !== null ||
    (!(hunts && view.sightings.length > 0) && worthALanding(view, ship, systemIn(view, ship.hex))) ||
    (isStranded(view, ship, refuels) && sheet.write("MAYDAY")) ||
    sheet.write("COLONISE") ||
    (isBadlyHurt(ship) && sheet.accepts("REPAIR"));
  const to = stays ? null : destination(view, ship, refuels ? ship.tank : ship.fuel, hunts, claimed);
  if (to && sheet.write(`MOVE ${to}`)) claimed.add(to);

  const { surface } = systemIn(view, to ?? ship.hex);
  if (!surface) sheet.write("SURVEY");
  mountExpedition(sheet, view, ship, systemIn(view, to ?? ship.hex), temperament === "raider");
  sheet.write("REPAIR");
  if (sheet.lines.at(-1) === `SHIP ${ship.number}`) sheet.write("HOLD");
}

const isStranded = (view: View, ship: ShipView, refuels: boolean): boolean =>
  ship.reachable.length === 0 && !(refuels && starsWithin(view, ship.hex, ship.jump).length > 0);

const isBadlyHurt = (ship: ShipView): boolean =>
  ship.jump < 2 || ship.damage.some(({ state }) => state === "crippled" || state === "destroyed");

function destination(view: View, ship: ShipView, fuel: number, hunts: boolean, claimed: Set<Hex>): Hex | null {
  const prey = view.sightings.filter(({ what }) => what !== "colony").map(({ hex }) => hex);
  // Prey may stay, or move on toward the centre: both are worth lying in wait for.
  const lure = (hex: Hex): number =>
    Math.max(
      0,
      ...prey.map((seen) => 30 - 7 * distance(seen, hex) + 5 * (distance(seen, CENTRE) - distance(hex, CENTRE))),
    );
  const worth = (hex: Hex): number => {
    const system = systemIn(view, hex);
    const { gasGiant, profile, surface, colony } = system;
    const ours = colony?.owner === view.player;
    const hasFuel = gasGiant || ours || sellsFuel(system);
    const fuelLeft = fuel - jumpLength(view, ship.hex, hex) * ship.fuelPerHex;
    const room = surface && profile && !colony && !barToColony(profile, surface);
    return (
      (surface ? 0 : system.rumour ? 14 : 10) +
      (room && ship.sleepers >= FEWEST_SETTLERS ? 14 : 0) +
      (hunts && profile?.starport !== "A" ? lure(hex) : 0) +
      (isBadlyHurt(ship) && hasYard(view.player, system) ? 30 : 0) -
      (!hasFuel && fuelLeft < 2 * ship.fuelPerHex ? 40 : 0) -
      (claimed.has(hex) ? 8 : 0) -
      distance(hex, CENTRE)
    );
  };
  const range = Math.min(ship.jump, Math.floor(fuel / ship.fuelPerHex));
  const choices = starsWithin(view, ship.hex, range).map(({ hex }) => hex);
  if (hunts && prey.length > 0) choices.push(ship.hex);
  const [best] = choices.sort((a, b) => worth(b) - worth(a));
  return best && best !== ship.hex ? best : null;
}

function buildShip(sheet: Sheet, view: View, temperament: Temperament): void {
  const yard = view.colonies.at(-1);
  if (!yard) return;
  const needsSettlers = view.ships.every(({ sleepers }) => sleepers < FEWEST_SETTLERS);
  const next =
    temperament === "raider" && view.ships.length % 2 === 1 ? "FRIGATE" : needsSettlers ? "COLONY-SHIP" : "SCOUT";
  sheet.write(`COLONY ${yard.number}`, `BUILD ${next}`);
}

function greetStrangers(sheet: Sheet, view: View, temperament: Temperament): void {
  for (const { player, metInTurn } of view.contacts) {
    if (metInTurn !== view.turn) continue;
    const greeting =
      temperament === "raider"
        ? "These stars are spoken for. Turn back, or we will make you."
        : "Greetings. We are charting the way coreward and want no quarrel. Keep your turrets cold and we will do the same.";
    sheet.write(`MESSAGE ${player}`, greeting, "END MESSAGE");
  }
}
