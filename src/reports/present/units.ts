import { sumOf } from "../../base/batches.ts";
import {
  type DamageState,
  healthOf,
  hitsOn,
  jumpLength,
  type Person,
  placeName,
  planLines,
  repairPrice,
  rolesIn,
  SHIP_CLASSES,
  type ShipView,
  shipCould,
  starsWithin,
  tacticLines,
  type View,
  working,
} from "../../game/index.ts";
import { byState, damageList } from "../battle/damage-words.ts";
import { capital, className, playerName } from "./words.ts";
import { worldNotes } from "./worlds.ts";

const REMEDIES: Record<DamageState, string> = {
  damaged: "a port",
  disabled: "the crew, or a port",
  crippled: "a port",
  destroyed: "a yard",
};

function crewOf({ crew, class: shipClass }: ShipView): string {
  const hurt = crew.filter((person) => healthOf(person) !== "well").length;
  return `${rated(crew.length, rolesIn(SHIP_CLASSES[shipClass].crew).length)}${hurt > 0 ? ` (${hurt} hurt)` : ""}`;
}

const rated = (now: number, built: number): string => (now === built ? `${now}` : `${now} of ${built}`);

const MOST_IN_A_ROSTER = 12;
const RARELY_LAND = ["marine", "gunner", "engineer", "pilot"];

function personText(person: Person): string {
  const { name, role, profile, skills, morale } = person;
  const health = healthOf(person) === "well" ? "" : `, ${healthOf(person)}`;
  const known = Object.entries(skills).map(([skill, level]) => `${skill} ${level}`);
  return `${name}, ${role} ${profile}: ${[...known, `morale ${morale}`].join(", ")}${health}`;
}

/** Of a large crew, only those who would usually land. The others can be chosen by role. */
function rosterOf({ crew }: ShipView): string[] {
  const listed = crew.length > MOST_IN_A_ROSTER ? crew.filter(({ role }) => !RARELY_LAND.includes(role)) : crew;
  return [
    ...listed.map(personText),
    ...(listed.length < crew.length
      ? [`and ${crew.length - listed.length} pilots, engineers, gunners and marines`]
      : []),
  ];
}

function presentShip(view: View, ship: ShipView) {
  const built = SHIP_CLASSES[ship.class];
  const tactics = tacticLines(ship.tactics);
  const canRefuel = ship.fuel < ship.tank && shipCould(view, ship.number, "REFUEL");
  const destinations = starsWithin(view, ship.hex, ship.jump)
    .filter(({ hex }) => canRefuel || ship.reachable.includes(hex))
    .map(({ hex, name }) => ({
      hex,
      name,
      fuel: jumpLength(view, ship.hex, hex) * ship.fuelPerHex,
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
      { label: "Hull", value: rated(built.hull - hitsOn(ship, "hull"), built.hull) },
      built.turrets.length > 0 && { label: "Turrets", value: rated(working(ship, "turret"), built.turrets.length) },
      built.missiles > 0 && { label: "Missiles", value: rated(ship.missiles, built.missiles) },
      built.sand > 0 && { label: "Sand", value: rated(ship.sand, built.sand) },
      { label: "Crew", value: crewOf(ship) },
      built.sleepers > 0 && { label: "Sleepers", value: `${ship.sleepers}` },
      ship.cargo > 0 && { label: "Salvage", value: `${ship.cargo} t` },
      ship.party !== null && {
        label: "Party",
        value: `${ship.party.people.length} on ${placeName(view, ship.party.hex)}`,
      },
      ship.samples.length > 0 && { label: "For the laboratory", value: `${ship.samples.length}` },
      { label: "Stance", value: capital(ship.stance) },
      tactics.length > 0 && { label: "Tactics", value: tactics.join(", ") },
      planLines(ship.plan).length > 0 && { label: "Landings", value: planLines(ship.plan).join("; ") },
    ].filter((fact) => fact !== false),
    roster: rosterOf(ship),
    damage: byState(ship.damage).map(({ state, damage }) => ({
      state: capital(state),
      systems: capital(damageList(ship, damage).join(", ")),
      remedy: REMEDIES[state],
      price: sumOf(damage, (job) => repairPrice(job)),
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
    prisoners: view.prisoners
      .filter(({ captor, owner }) => captor === player || owner === player)
      .map(({ captor, count }) =>
        captor === player ? `Holds ${count} of your people.` : `You hold ${count} of theirs.`,
      )
      .join(" "),
  }));
