import { capital, firstOf, sumOf } from "../../../../kit/index.ts";
import { hitsOn, working } from "../../rules/combat/ship/condition.ts";
import type { DamageState } from "../../rules/combat/ship/systems.ts";
import { healthOf, type Person, rolesIn, woundedIn } from "../../rules/crew/people.ts";
import { className, classOf } from "../../rules/empire/classes.ts";
import { jumpLength, placeName, starsWithin } from "../../rules/empire/navigation.ts";
import { repairPrice } from "../../rules/empire/repairs.ts";
import { figuresOf } from "../../rules/empire/technology.ts";
import { distance } from "../../rules/galaxy/hex.ts";
import { standingLines } from "../../rules/orders/forecast.ts";
import { planLines } from "../../rules/orders/kinds/plans.ts";
import { tacticLines } from "../../rules/orders/tactics.ts";
import { shipCould } from "../../rules/orders/template.ts";
import type { ShipView, View } from "../../rules/view.ts";
import { counted, given } from "../../rules/words.ts";
import { aboardText, byState, damageList, isReview, starName } from "./words.ts";
import { inACell, worldNotes } from "./worlds.ts";

const REMEDIES: Record<DamageState, string> = {
  damaged: "a port",
  disabled: "the crew, or a port",
  crippled: "a port",
  destroyed: "a yard",
};

function crewOf({ crew, class: shipClass }: ShipView): string {
  const hurt = crew.filter((person) => healthOf(person) !== "well").length;
  return `${rated(crew.length, rolesIn(classOf(shipClass).crew).length)}${hurt > 0 ? ` (${hurt} hurt)` : ""}`;
}

const rated = (now: number, built: number): string => (now === built ? `${now}` : `${now} of ${built}`);

const MOST_IN_A_ROSTER = 12;
const RARELY_LAND = ["marine", "gunner", "engineer", "pilot"];

function personText(person: Person): string {
  const { name, role, profile, skills, morale } = person;
  const health = healthOf(person) === "well" ? "" : `, ${healthOf(person)}`;
  let known = "";
  for (const skill in skills) known += `${skill} ${skills[skill as keyof typeof skills]}, `;
  return `${name}${person.epithet ? ` ${person.epithet}` : ""}, ${role} ${profile}: ${known}morale ${morale}${health}`;
}

/** Of a large crew, only those who would usually land. The others can be chosen by role. */
function rosterOf({ crew }: ShipView): string[] {
  const listed = crew.length > MOST_IN_A_ROSTER ? crew.filter(({ role }) => !RARELY_LAND.includes(role)) : crew;
  const others = crew.length - listed.length;
  return given([...listed.map(personText), others > 0 && `and ${others} pilots, engineers, gunners and marines`]);
}

function presentShip(view: View, ship: ShipView) {
  const built = figuresOf(ship);
  const tactics = tacticLines(ship.tactics);
  const standing = standingLines(ship);
  const landings = planLines(ship.plan);
  const canRefuel = ship.fuel < ship.tank && shipCould(view, ship.number, "REFUEL");
  const stars = starsWithin(view, ship.hex, ship.jump).filter(({ hex }) => canRefuel || ship.reachable.includes(hex));
  const destinations = stars
    .sort(
      (a, b) =>
        Number(a.surface !== null) - Number(b.surface !== null) ||
        Number(a.colony !== null) - Number(b.colony !== null) ||
        distance(ship.hex, a.hex) - distance(ship.hex, b.hex),
    )
    .slice(0, view.ships.length > MOST_CARDS ? FEW_DESTINATIONS : undefined)
    .map(({ hex, name }) => ({
      hex,
      name,
      fuel: jumpLength(view, ship.hex, hex) * ship.fuelPerHex,
      notes: inACell(ship.reachable.includes(hex) ? worldNotes(view, hex) : ["REFUEL first", ...worldNotes(view, hex)]),
    }));
  return {
    number: ship.number,
    name: ship.name,
    class: `${built.tons}-ton ${className(ship.class)}`,
    place: placeName(view, ship.hex),
    here: worldNotes(view, ship.hex).join(", "),
    facts: given([
      { label: "Fuel", value: `${ship.fuel} of ${ship.tank} t` },
      { label: "Jump", value: rated(ship.jump, built.jump) },
      { label: "Thrust", value: rated(ship.thrust, built.thrust) },
      { label: "Hull", value: rated(built.hull - hitsOn(ship, "hull"), built.hull) },
      built.turrets.length > 0 && { label: "Turrets", value: rated(working(ship, "turret"), built.turrets.length) },
      built.missiles > 0 && { label: "Missiles", value: rated(ship.missiles, built.missiles) },
      built.sand > 0 && { label: "Sand", value: rated(ship.sand, built.sand) },
      { label: "Crew", value: crewOf(ship) },
      built.sleepers > 0 && { label: "Sleepers", value: `${ship.sleepers}` },
      built.troops > 0 && { label: "Warriors", value: rated(ship.warriors, built.troops) },
      ship.cargo > 0 && { label: ship.freightFrom ? "Freight" : "Cargo", value: `${ship.cargo} t` },
      ship.fleet !== null && { label: "Fleet", value: `${ship.fleet}` },
      standing.length > 0 && { label: "Standing", value: standing.join(", ") },
      ship.party !== null && {
        label: "Party",
        value: `${ship.party.people.length} on ${placeName(view, ship.party.hex)}`,
      },
      ship.samples.length > 0 && { label: "For the laboratory", value: `${ship.samples.length}` },
      { label: "Stance", value: capital(ship.stance) },
      tactics.length > 0 && { label: "Tactics", value: tactics.join(", ") },
      landings.length > 0 && { label: "Landings", value: landings.join("; ") },
    ]),
    roster:
      view.ships.length === 1 ||
      ((ship.class === "explorer" || ship.party) && (isReview(view) || woundedIn(ship.crew) > 0))
        ? rosterOf(ship)
        : [],
    damage: byState(ship.damage).map(({ state, damage }) => ({
      state: capital(state),
      systems: capital(damageList(ship, damage).join(", ")),
      remedy: REMEDIES[state],
      price: sumOf(damage, repairPrice),
    })),
    destinations: destinations.sort((a, b) => a.fuel - b.fuel),
    alsoInReach: stars
      .slice(destinations.length)
      .map(({ hex }) => starName(view, hex))
      .join(", "),
  };
}

/** A small fleet has a card for each ship. A large one has them only for a few that wait for orders. */
const MOST_CARDS = 4;
/** On a card in a large fleet, the unsurveyed first. */
const FEW_DESTINATIONS = 7;

export const isIdle = (ship: ShipView): boolean =>
  ship.class !== "fortress" &&
  !ship.route &&
  !ship.standing.includes("ROAM") &&
  (ship.fleet === null || ship.damage.length > 0);

function withCards({ ships, over }: View): ShipView[] {
  if (over) return [];
  const need = (ship: ShipView): number =>
    (ship.damage.length > 0 ? 2 : 0) + (ship.party ? 2 : 0) + (ship.class === "explorer" ? 1 : 0);
  const mobile = ships.filter((ship) => ship.class !== "fortress" || ship.damage.length > 0);
  const chosen = mobile.length <= MOST_CARDS ? mobile : ships.filter(isIdle).sort((a, b) => need(b) - need(a));
  return chosen.slice(0, MOST_CARDS).sort((a, b) => a.number - b.number);
}

export const presentShips = (view: View) => withCards(view).map((ship) => presentShip(view, ship));

function stateOf(view: View, ship: ShipView): string {
  const price = sumOf(ship.damage, repairPrice);
  const nearby = isIdle(ship) && !view.over && ship.reachable.length > 0;
  const stars = nearby ? ship.reachable.map((hex) => starName(view, hex)) : [];
  const notes = [
    ship.fleet !== null && `fleet ${ship.fleet}`,
    aboardText(ship),
    ship.damage.length > 0 &&
      `damaged (${counted(price, "credit")}${ship.jump === 0 && ship.class !== "fortress" ? "; cannot jump" : ""})`,
    ship.party && `party on ${placeName(view, ship.party.hex)}`,
    ship.stance === "attack" && "attacks on sight",
    ...standingLines(ship),
    nearby && `can reach ${firstOf(stars, 8)}`,
  ];
  return capital(given(notes).join("; "));
}

/** A line for each ship without a card, fleet by fleet. */
export function presentOtherShips(view: View) {
  const carded = withCards(view);
  return view.ships
    .filter((ship) => !carded.includes(ship))
    .sort((a, b) => (a.fleet ?? 0) - (b.fleet ?? 0) || a.number - b.number)
    .map((ship) => ({
      number: ship.number,
      name: ship.name,
      class: className(ship.class),
      place: placeName(view, ship.hex),
      fuel: ship.class === "fortress" ? "" : `${Math.floor(ship.fuel / ship.fuelPerHex)}`,
      notes: stateOf(view, ship),
    }));
}
