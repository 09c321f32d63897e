import { count } from "../../base/text.ts";
import {
  type Damage,
  distance,
  fitted,
  placeName,
  repairPrice,
  SHIP_CLASSES,
  type ShipView,
  shipCould,
  starsWithin,
  type View,
} from "../../game/index.ts";
import { capital, className, playerName, systemName } from "./words.ts";
import { worldNotes } from "./worlds.ts";

const REMEDIES: Record<Damage["state"], string> = {
  damaged: "a yard",
  disabled: "the crew, in time, or a yard",
  crippled: "a yard",
  destroyed: "a yard",
};

export const damageName = (ship: Pick<ShipView, "class">, { system, unit }: Damage): string =>
  `${systemName(system)}${fitted({ class: ship.class, damage: [] }, system) > 1 ? ` ${unit}` : ""}`;

const rated = (now: number, built: number): string => (now === built ? `${now}` : `${now} of ${built}`);

function presentShip(view: View, ship: ShipView) {
  const built = SHIP_CLASSES[ship.class];
  const canRefuel = ship.fuel < ship.tank && shipCould(view, ship.number, "REFUEL");
  const destinations = starsWithin(view.systems, ship.hex, ship.jump)
    .filter(({ hex }) => canRefuel || ship.reachable.includes(hex))
    .map(({ hex, name }) => ({
      hex,
      name,
      fuel: distance(ship.hex, hex) * ship.fuelPerHex,
      notes: capital([...(ship.reachable.includes(hex) ? [] : ["REFUEL first"]), ...worldNotes(view, hex)].join(", ")),
    }));
  return {
    number: ship.number,
    name: ship.name,
    class: `${built.tons}-ton ${className(ship.class)}`,
    place: placeName(view, ship.hex),
    here: worldNotes(view, ship.hex).join(", "),
    facts: [
      { label: "Fuel", value: `${ship.fuel} of ${ship.tank} t` },
      { label: "Jump", value: rated(ship.jump, built.jump) },
      { label: "Thrust", value: rated(ship.thrust, built.thrust) },
      { label: "Turrets", value: rated(ship.turrets, fitted(ship, "turret")) },
      { label: "Crew", value: ship.wounded > 0 ? `${ship.crew} (${ship.wounded} hurt)` : `${ship.crew}` },
      { label: "Sleepers", value: `${ship.sleepers}` },
      { label: "Stance", value: capital(ship.stance) },
    ],
    damage: ship.damage.map((damage) => ({
      system: capital(damageName(ship, damage)),
      state: [damage.state === "damaged" ? "" : damage.state, damage.hits > 0 ? count(damage.hits, "hit") : ""]
        .filter(Boolean)
        .join(", "),
      remedy: REMEDIES[damage.state],
      price: repairPrice(damage),
    })),
    destinations: destinations.sort((a, b) => a.fuel - b.fuel),
  };
}

export const presentShips = (view: View) => view.ships.map((ship) => presentShip(view, ship));

export const presentColonies = (view: View) =>
  view.colonies.map((colony) => ({ ...colony, place: placeName(view, colony.hex) }));

export const presentContacts = (view: View) =>
  view.contacts.map(({ player, relation }) => ({
    name: playerName(view, player),
    relation: capital(relation),
    seen:
      capital(
        view.sightings
          .filter(({ owner }) => owner === player)
          .map(({ what, name, hex }) => `${className(what)}${name ? ` ${name}` : ""} at ${placeName(view, hex)}`)
          .join("; "),
      ) || "Out of sensor range",
  }));
