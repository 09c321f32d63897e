import { isFit, killed, wounded } from "../../crew/people.ts";
import { blastWounds, casualty } from "../ship/casualties.ts";
import { craftReady, fitHands, unitWorks, working, works, worsen } from "../ship/condition.ts";
import { hitCraft, noHarm } from "../ship/damage.ts";
import { RANGES } from "../tactics.ts";
import type { Craft, Field } from "./field.ts";
import { fireInDefence, fireVolley, lasersReady } from "./gunnery.ts";
import { thrustToHold } from "./helm.ts";
import { recordHarm } from "./hits.ts";
import { SHORT_RANGE } from "./targeting.ts";
import { advance, hexesBetween, STILL } from "./vectors.ts";
import { isInAction, isPresent, standsAndFights, type Vessel } from "./vessel.ts";

const FIGHTER_THRUST = 6;
/** A fighter's pilot aims the whole craft, which does as well as a computer. */
const FIGHTER_AIM = 1;
const PARTS = ["craft-drive", "craft-cabin", "craft-weapons"] as const;

const partWorks = ({ owner, unit }: Craft, part: (typeof PARTS)[number]): boolean => unitWorks(owner.ship, part, unit);
const isFlown = (craft: Craft): boolean => isFit(craft.pilot) && partWorks(craft, "craft-cabin");

/** The ship that a fighter is going for: its mother's quarry, while both can fight. */
function markOf(craft: Craft): Vessel | null {
  const { owner } = craft;
  const attacks = isFlown(craft) && partWorks(craft, "craft-weapons") && standsAndFights(owner);
  return attacks && owner.quarry && isInAction(owner.quarry) ? owner.quarry : null;
}

/** Each tube launches one fighter a segment, while there is a pilot to spare from the bridge. */
export function launchFighters(field: Field, vessel: Vessel): void {
  const { ship, figures } = vessel;
  if (!figures.fittings["launch-tube"] || !standsAndFights(vessel) || !vessel.quarry) return;
  const sparePilots = fitHands(ship, "pilot") - 1;
  const fightersOut = field.craft.filter(({ owner }) => owner === vessel).length;
  if (sparePilots <= 0 || fightersOut === figures.craft.filter((kind) => kind === "fighter").length) return;
  const units = craftReady(ship, "fighter")
    .filter((unit) => unitWorks(ship, "craft-weapons", unit))
    .filter((unit) => !field.craft.some((craft) => craft.owner === vessel && craft.unit === unit))
    .slice(0, Math.min(working(ship, "launch-tube"), sparePilots));
  for (const unit of units) {
    const seat = ship.crew.findLastIndex((person) => person.role === "pilot" && isFit(person));
    for (const pilot of ship.crew.splice(seat, 1))
      field.craft.push(Object.assign(field.launchedFrom(vessel), { unit, pilot }));
  }
  if (units.length > 0) field.launched(vessel, "fighter", units.length);
}

/** Fighters close with their mark, or else make for home and dock. */
export function flyFighters(field: Field): void {
  field.craft = field.craft.filter((craft) => {
    const { owner } = craft;
    const mark = markOf(craft);
    const steers = isFlown(craft) && partWorks(craft, "craft-drive") && isPresent(owner);
    const hexes = mark ? Math.floor(RANGES.medium / 2 / field.scale.miles) : 0;
    advance(craft, steers ? thrustToHold(craft, mark ?? owner, hexes, FIGHTER_THRUST) : STILL);
    const docks = steers && !mark && hexesBetween(craft.at, owner.at) <= 1 && works(owner.ship, "boat-deck");
    if (docks) owner.ship.crew.push(craft.pilot);
    return !docks;
  });
}

export function fireFighters(field: Field, from: Vessel): void {
  for (const origin of field.craft) {
    const target = origin.owner === from && markOf(origin);
    if (target) fireVolley(field, { from, origin, target, weapon: "fighter", guns: ["pulse"], aim: FIGHTER_AIM });
  }
}

/** A ship gives one laser to each fighter that is attacking it at short range. */
export function fendOffFighters(field: Field, vessel: Vessel): void {
  for (const craft of field.craft) {
    if (craft.owner.quarry !== vessel || !markOf(craft) || field.range(craft, vessel) > SHORT_RANGE) continue;
    const guns = lasersReady(vessel).slice(0, 1);
    if (fireInDefence(field, vessel, { owner: craft.owner, at: "fighter", guns, most: 1 }) === 0) continue;
    const harm = noHarm();
    const wounds =
      hitCraft(craft.owner.ship, craft.unit, harm, field.dice) === "craft-cabin" ? blastWounds(field.dice) : 0;
    craft.pilot = wounded(craft.pilot, wounds);
    if (wounds > 0) harm.casualties.push(casualty(craft.pilot));
    recordHarm(field, craft.owner, harm);
  }
}

/** Afterwards a ship that stayed picks up her pilots, and their craft if her deck can take them. The rest are lost. */
export function recoverFighters(field: Field): void {
  for (const { owner, unit, pilot } of field.craft) {
    const harm = noHarm();
    const fate = isPresent(owner) ? pilot : killed(pilot);
    owner.ship.crew.push(fate);
    if (isPresent(owner) && works(owner.ship, "boat-deck")) continue;
    if (fate !== pilot) harm.casualties.push(casualty(fate));
    harm.damage = PARTS.flatMap((system) => worsen(owner.ship, { system, unit, state: "destroyed", hits: 0 }) ?? []);
    recordHarm(field, owner, harm);
  }
  field.craft = [];
}
