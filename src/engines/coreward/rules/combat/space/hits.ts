import type { Screen } from "../../shipwright/figures.ts";
import { named } from "../../units.ts";
import type { Harm, Store, Weapon } from "../events.ts";
import { hitsOn, powerOf, programsOf, unitWorks } from "../ship/condition.ts";
import { applyHit, type Circumstances } from "../ship/damage.ts";
import { placeHit } from "../ship/placement.ts";
import type { Extent, System } from "../ship/systems.ts";
import type { Field } from "./field.ts";
import { isPresent, type Vessel } from "./vessel.ts";

export const HITS_FROM_A_MISSILE_ABOARD = 6;
const HARMLESS: ReadonlySet<System> = new Set([
  "cargo-hold",
  "stateroom",
  "galley",
  "lounge",
  "sick-bay",
  "cold-berth",
  "communications",
  "screen-generator",
]);
const STORES: readonly Store[] = ["fuel", "sleepers", "missiles", "cargo"];

/** What each screen needs to do its work, at −2 for each hit on its generator. */
const SCREEN_THROWS: Record<Screen, number> = {
  "nuclear-damper": 5,
  "meson-screen": 6,
  repulsor: 9,
  "black-globe": 9,
};

export function screenHolds(
  { dice }: Pick<Field, "dice">,
  { figures, ship }: Pick<Vessel, "figures" | "ship">,
  screen: Screen,
): boolean {
  const unit = figures.screens.indexOf(screen) + 1;
  if (unit === 0 || !unitWorks(ship, "screen-generator", unit) || powerOf(ship) === 0) return false;
  return dice.succeeds(screen, SCREEN_THROWS[screen], 0 - 2 * hitsOn(ship, "screen-generator", unit));
}

/** Lands hits on a ship, then any that they set off. A magazine explodes only once, so the chain ends. */
export function strike(field: Field, from: Vessel, target: Vessel, weapon: Weapon, hits: number): void {
  let exploding = 0;
  for (let left = hits; left + exploding > 0 && isPresent(target); ) {
    const own = exploding > 0;
    if (own) exploding--;
    else left--;
    exploding += HITS_FROM_A_MISSILE_ABOARD * landHit(field, own ? target : from, target, own ? "magazine" : weapon);
  }
}

function landHit(field: Field, from: Vessel, target: Vessel, weapon: Weapon): number {
  const { ship, side, tag } = target;
  const placed = placeHit(target.figures, field.dice);
  const { section, struck } = placed;
  const { segment } = field;
  field.show(side, { type: "hit", segment, from: from.tag, target: tag, owner: side.player, weapon, section, struck });
  field.lastHit = segment;
  target.hitsTaken++;
  target.record.hits[section]++;

  const harm = applyHit(ship, placed, circumstancesOf(field, target), field.dice);
  recordHarm(field, target, harm);
  if (harm.damage.some(({ system }) => system === "program" || system === "computer"))
    target.running = target.running.filter((program) => programsOf(ship).includes(program));
  if (isSkinDeep(harm) && target.condition.hull > 1) target.condition.hull--;
  else field.reassess(target);
  return harm.exploded;
}

/** Many hits change nothing that a ship fights or runs with, and working out its condition is the dearest step. */
const isSkinDeep = ({ damage, casualties, lost }: Harm): boolean =>
  lost.fuel === undefined &&
  damage.every(({ system }) => HARMLESS.has(system)) &&
  casualties.every(({ health }) => health === "wounded");

export function recordHarm(field: Field, { side, tag, record }: Vessel, harm: Harm): void {
  const { damage, casualties, lost, exploded } = harm;
  record.casualties.push(...casualties);
  for (const store of STORES) record.lost[store] += lost[store] ?? 0;
  field.confide(side, { type: "harm", segment: field.segment, ship: tag, damage, casualties, lost, exploded });
}

const circumstancesOf = (field: Field, vessel: Vessel): Circumstances => ({
  burn: vessel.burn,
  running: vessel.running,
  loaded: vessel.loaded,
  craftOut: field.craft.filter(({ owner }) => owner === vessel).map(({ unit }) => unit),
  decide: (room, rolled) => decideExtent(field, vessel, room, rolled),
});

/** The id names the place, ship and room, so that a ruling cannot stray to another hit when the turn is run again. */
function decideExtent(field: Field, { ship, roomHits }: Vessel, room: System, rolled: Extent): Extent {
  const count = (roomHits.get(room) ?? 0) + 1;
  roomHits.set(room, count);
  const id = `${field.hex}/${ship.owner}.${ship.number}/${room}/${count}`;
  const extent = field.rulings.get(id) ?? rolled;
  field.tell([], { type: "extent", id, player: ship.owner, ship: named(ship), room, rolled, extent });
  return extent;
}
