import { isAlive, killed } from "../../crew/people.ts";
import { named } from "../../units.ts";
import type { Fate, Verdict } from "../events.ts";
import { casualty, suitsUp } from "../ship/casualties.ts";
import { noHarm } from "../ship/damage.ts";
import { boardHulks } from "./boarding.ts";
import { recoverFighters } from "./craft.ts";
import type { Field } from "./field.ts";
import { recordHarm } from "./hits.ts";
import { isActive, isInAction, isPresent, isThreat, type Side, type Vessel } from "./vessel.ts";

/** What follows the last shot: runners get clear, hulks are boarded, and each player is told how it went. */
export function endBattle(field: Field): void {
  const runners = field.vessels.filter(
    (vessel) => isActive(vessel) && vessel.flight && vessel.condition.thrust > 0 && vessel.side.enemies.some(isThreat),
  );
  const watching = field.witnesses;
  for (const vessel of runners) field.retire(vessel, "escaped");
  recoverFighters(field);
  for (const vessel of field.vessels) if (vessel.status === "destroyed") abandonShip(field, vessel);
  boardHulks(field);
  for (const side of field.sides) debrief(field, side, watching.includes(side.player));
}

/** When a ship breaks up, only those who get into a suit live. */
function abandonShip(field: Field, vessel: Vessel): void {
  const { ship } = vessel;
  const harm = noHarm();
  ship.crew = ship.crew.map((person) => {
    if (!isAlive(person) || suitsUp(ship, field.dice)) return person;
    const dead = killed(person);
    harm.casualties.push(casualty(dead));
    return dead;
  });
  if (ship.sleepers > 0) harm.lost.sleepers = ship.sleepers;
  ship.sleepers = 0;
  recordHarm(field, vessel, harm);
}

export function fateOf(vessel: Vessel): Fate {
  const { status, condition } = vessel;
  if (status !== "active" && status !== "surrendered" && status !== "derelict") return status;
  return status === "active" && (condition.thrust > 0 || isThreat(vessel)) ? "held" : "adrift";
}

/** A side has won if it is left on the field with a ship in action, and no enemy is. */
export function verdictOf({ vessels, enemies }: Side): Verdict {
  const remains = (vessel: Vessel): boolean => isInAction(vessel) && fateOf(vessel) === "held";
  const [ours, theirs] = [vessels.some(remains), enemies.some(remains)];
  return ours === theirs ? "drawn" : ours ? "won" : "lost";
}

/** The ships whose end a player saw: their own, all if they watched to the last, else those that they saw go or that boarded them. */
function fatesKnown(field: Field, side: Side, watched: boolean): Vessel[] {
  if (watched) return field.vessels;
  const seenToGo = new Set<number>();
  for (const event of field.events) {
    if (event.type === "boarding" && event.seenBy.includes(side.player)) seenToGo.add(event.from);
    const goes = event.type === "ship-changed" && ["escaped", "jumped", "destroyed"].includes(event.change);
    if (goes && event.seenBy.includes(side.player)) seenToGo.add(event.ship);
  }
  return field.vessels.filter((vessel) => vessel.side === side || seenToGo.has(vessel.tag));
}

function debrief(field: Field, side: Side, watched: boolean): void {
  for (const vessel of side.vessels) {
    const { tag, ship, flight, record } = vessel;
    field.confide(side, {
      type: "after-action",
      tag,
      ship: named(ship),
      class: ship.class,
      marks: ship.marks,
      fate: fateOf(vessel),
      fled: flight?.reason ?? null,
      ...record,
      damage: [...ship.damage],
      casualties: [...new Map(record.casualties.map((hurt) => [hurt.name, hurt])).values()],
    });
  }
  // A side that has left cannot know whether the enemy was beaten afterwards by somebody else.
  const verdict = side.vessels.some(isPresent) || watched ? verdictOf(side) : "lost";
  const segments = side.vessels.some(isPresent)
    ? field.segment
    : Math.max(...side.vessels.map(({ retiredIn }) => retiredIn));
  const fates = fatesKnown(field, side, watched).map((vessel) => ({ tag: vessel.tag, fate: fateOf(vessel) }));
  field.confide(side, { type: "battle-ended", hex: field.hex, segments, verdict, fates });
}
