import { COMPASS, count, type Direction, listOf, type OrderContext, refuse, sumOf, type Words } from "turnsheet/kit";
import { ATTACK_PER_MISSILE, burstAttack, oddsAgainst } from "../rules/combat.ts";
import { laserAttack } from "../rules/lasers.ts";
import { courseTo, LAUNCH_RANGE } from "../rules/launches.ts";
import { trackOf, untilMountain } from "../rules/orbits.ts";
import { distance, type Hex, walk } from "../rules/ring.ts";
import type { Orders } from "../rules/turn.ts";
import { FIGURES, rivalOf, type Vehicle } from "../rules/vehicles.ts";
import type { View } from "../rules/view.ts";
import {
  A_DIRECTION,
  type Declaration,
  directionCalled,
  hexAfterMoving,
  hexCalled,
  readDirections,
  vehicleNumbered,
} from "./arguments.ts";

type Context = OrderContext<View, Orders>;
/** Where it will be once it has moved. */
type Friend = Pick<Vehicle, "id" | "hex">;

export const FIRE: Declaration<"FIRE"> = {
  syntax: "FIRE target|hex|directions [WITH missiles]",
  help: "After moving, launches a salvo of all the missiles left, or points a laser at a vehicle or salvo, such as B2 or S7.",
  example: "FIRE 1508 WITH 2",
  aliases: ["SHOOT", "LAUNCH"],
  unit: "VEHICLE",
  most: FIGURES.HEV.missiles,
  check(words, context) {
    const vehicle = vehicleNumbered(context.view, context.unit);
    words.skip("AT", "ON");
    return vehicle.weapon === "laser" ? aim(words, vehicle, context) : launch(words, vehicle, context);
  },
  choices(view, unit) {
    const { weapon, hex, kind } = vehicleNumbered(view, unit);
    const inReach = view.enemies.filter(
      (enemy) => weapon === "laser" || distance(hex, enemy.hex) <= LAUNCH_RANGE + FIGURES[kind].move,
    );
    return [
      ...(weapon === "missile" ? COMPASS.map((way) => ({ argument: way, group: "FIRE" })) : []),
      ...inReach.map((enemy) => ({ argument: enemy.id, note: `${enemy.kind} at ${enemy.hex}`, group: "FIRE" })),
    ];
  },
};

const firedBy = ({ earlier, unit }: Context) =>
  earlier.flatMap((order) => (order.keyword === "FIRE" && order.unit === unit ? order.details : []));

function aim(words: Words, vehicle: Vehicle, context: Context) {
  const { enemies, salvos, terrain, side } = context.view;
  const targets = [...enemies, ...salvos.map((salvo) => ({ ...salvo, hex: salvo.track.at(-1) ?? salvo.hex }))];
  const what = `a laser's target: an enemy or a salvo in your report, such as ${enemies[0]?.id ?? `${rivalOf(side)}1`}`;
  const target = words.take(what, (word) => targets.find(({ id }) => id === word) ?? null);
  if (firedBy(context).length > 0) return refuse("A laser fires once in a turn.");
  const from = hexAfterMoving(vehicle, context.earlier);
  const odds = oddsAgainst(target, laserAttack(vehicle.kind, from, target.hex), terrain);
  const where = "heading" in target ? `At the end of its track, ${target.hex},` : `If it stays at ${target.hex},`;
  const outlook =
    odds > 0 ? `the chance is ${odds} in 6` : "it cannot be harmed, and the laser takes the nearest enemy that can";
  return {
    meaning: `Fire the laser from ${from} at ${target.id}. ${where} ${outlook}.`,
    details: { target: target.id },
  };
}

function launch(words: Words, vehicle: Vehicle, context: Context) {
  const [{ view, earlier }, from] = [context, hexAfterMoving(vehicle, context.earlier)];
  const friends = view.vehicles.map((friend) => ({ id: friend.id, hex: hexAfterMoving(friend, earlier) }));
  const placeCalled = (word: string): Hex | null => view.enemies.find(({ id }) => id === word)?.hex ?? hexCalled(word);
  const goal = directionCalled(words.next ?? "")
    ? null
    : words.take(`an enemy, a hex, a base or ${A_DIRECTION}`, placeCalled);
  if (goal === from) return refuse(`It will be at ${from} itself. Give a direction, or another hex.`);
  const ways = goal
    ? courseTo(from, goal, [...view.terrain.mountains, ...friends.map(({ hex }) => hex)])
    : readDirections(words, LAUNCH_RANGE);
  if (ways.length > LAUNCH_RANGE)
    return refuse(`A salvo can be steered for ${LAUNCH_RANGE} hexes, not ${ways.length}.`);

  const carried = FIGURES[vehicle.kind].missiles;
  const left = carried - sumOf(firedBy(context), (fired) => ("missiles" in fired ? fired.missiles : 0));
  if (left === 0) {
    const advice = carried > 1 ? " To split them, end each FIRE with WITH 1." : "";
    return refuse(`It has fired its ${count(carried, "missile")} already.${advice}`);
  }
  const missiles = words.has("WITH") ? words.number("a number of missiles", 1, left) : left;
  words.skip("MISSILE", "MISSILES");
  const course = Array.from({ length: LAUNCH_RANGE }, (_, leg): Direction => ways[leg] ?? ways.at(-1) ?? "N");
  const path = untilMountain(walk(from, course), view.terrain);
  const salvo = `${count(missiles, "missile")} (attack ${missiles * ATTACK_PER_MISSILE})`;
  return {
    meaning: `Launch ${salvo} from ${from} ${flightInWords(path, course.at(-1) ?? "N", friends, view)}${blastInWords(path, goal, missiles, friends, view)}`,
    details: { missiles, course },
  };
}

function flightInWords(path: Hex[], heading: Direction, friends: readonly Friend[], { terrain }: View): string {
  const end = path.at(-1) ?? "";
  const friendOn = (hexes: Hex[]) => hexes.flatMap((hex) => friends.filter((friend) => friend.hex === hex))[0];
  const [struck, through] = [friendOn(path), `through ${path.join(", ")}.`];
  if (struck) return `${through} DANGER: your own ${struck.id} is in the way, at ${struck.hex}.`;
  if (terrain.mountains.includes(end)) return `${through} If it meets nobody, it bursts on the mountain there.`;
  const next = friendOn(trackOf(end, heading, terrain));
  return `${through} If it meets nobody, it orbits ${heading}${next ? `, and next turn your own ${next.id} must get out of its way` : ""}.`;
}

/** A salvo can burst anywhere on its path, so this names only where it is likely to: at its mark, an enemy or a mountain. */
function blastInWords(
  path: readonly Hex[],
  goal: Hex | null,
  missiles: number,
  friends: readonly Friend[],
  { terrain, enemies }: View,
): string {
  const held = new Set(friends.map(({ hex }) => hex));
  const blocked = path.findIndex((hex) => held.has(hex));
  const likely = [goal, path[blocked], ...terrain.mountains, ...enemies.map(({ hex }) => hex)];
  return [...new Set(blocked < 0 ? path : path.slice(0, blocked + 1))]
    .filter((hex) => likely.includes(hex))
    .map((hex) => {
      const harmed = friends.filter(
        (friend) => distance(hex, friend.hex) === 1 && oddsAgainst(friend, burstAttack(missiles, 1), terrain) > 0,
      );
      return harmed.length > 0
        ? ` DANGER: a burst at ${hex} could destroy your own ${listOf(harmed.map(({ id }) => id))}, next to it.`
        : "";
    })
    .join("");
}
