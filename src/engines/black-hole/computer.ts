import { COMPASS, type Dice, type Direction, sumOf } from "turnsheet/kit";
import { courseTo, LAUNCH_RANGE } from "./rules/launches.ts";
import { canJump, routesFrom } from "./rules/movement.ts";
import { type TrackedSalvo, threatTo, trackOf, untilMountain } from "./rules/orbits.ts";
import { distance, HEXES, type Hex, isInside, nearest, walk, wayTo } from "./rules/ring.ts";
import { FIGURES, KINDS, MOST_VEHICLES, type Vehicle, WEAPONS } from "./rules/vehicles.ts";
import { type Enemy, isLastToCome, type View } from "./rules/view.ts";
import type { Base } from "./rules/world.ts";

/** In hexes from a base. One more than the least, so that the other side cannot tell where to wait. */
const LANDING_RANGE = 5;

interface Plan {
  vehicle: Vehicle;
  goal: Base;
  end: Hex;
  order: string[];
}

/** It steers clear of the salvos that it is told to heed, and knows nothing of the others. */
export function computerOrders(view: View, dice: Dice, heeded: readonly TrackedSalvo[]): string[] {
  const plans: Plan[] = [];
  for (const vehicle of view.vehicles) plans.push(planMove(vehicle, view, plans, heeded, dice));
  const [friends, expected] = [plans.map(({ end }) => end), expectedEnemies(view)];
  return [
    ...plans.flatMap((plan) => [
      `VEHICLE ${plan.vehicle.number}`,
      ...plan.order,
      ...fire(plan, view, friends, expected),
    ]),
    ...landings(
      view,
      plans.map(({ goal }) => goal),
      dice,
    ),
  ];
}

function best<Item>(items: Iterable<Item>, worth: (item: Item) => number): Item[] {
  return [...items]
    .map((item) => ({ item, worth: worth(item) }))
    .sort((a, b) => b.worth - a.worth)
    .map(({ item }) => item);
}

function bestOf<Item>(items: readonly Item[], worth: (item: Item) => number): Item {
  const [item] = best(items, worth);
  if (item === undefined) throw new Error("There was nothing to choose from");
  return item;
}

/** A base appeals the more, the fewer vehicles it would take to outnumber the enemy there. */
function appealOf(base: Base, { enemies, side }: View, goals: readonly Base[]): number {
  const rivals = enemies.filter(({ hex }) => distance(hex, base.hex) <= 4).length;
  const wanted = rivals + 1 - goals.filter((goal) => goal === base).length;
  return wanted > 0 ? (base.holder === side ? 1.8 : 2) - 0.3 * wanted : 0.3 * wanted;
}

function planMove(
  vehicle: Vehicle,
  view: View,
  plans: readonly Plan[],
  heeded: readonly TrackedSalvo[],
  dice: Dice,
): Plan {
  const { hex, kind } = vehicle;
  const leaps = (base: Base): boolean => kind === "PSV" && canJump(hex, base.hex);
  const turnsTo = (base: Base): number =>
    leaps(base) ? 2 : Math.max(0, distance(hex, base.hex) - 1) / FIGURES[kind].move;
  const goals = plans.map(({ goal }) => goal);
  const goal = bestOf(dice.shuffle("bases", view.bases), (base) => appealOf(base, view, goals) - 0.6 * turnsTo(base));
  if (leaps(goal)) return { vehicle, goal, end: goal.hex, order: [`JUMP ${goal.hex}`] };

  const worth = ([end, route]: [Hex, Hex[]]): number =>
    -Math.max(0, distance(end, goal.hex) - 1) +
    (view.terrain.craters.includes(end) ? 0.7 : 0) -
    0.4 * plans.filter((other) => distance(other.end, end) <= 1).length -
    (threatTo(heeded, hex, route) ? 10 : 0);
  const ranked = best(routesFrom(vehicle, view.terrain, heeded, dice.shuffle("ways", COMPASS)), worth);
  const top = worth(ranked[0] ?? [hex, []]);
  // Any of the best, or the other side would know where to aim.
  const [end, route] = dice.pick(
    "route",
    ranked.filter((one) => worth(one) > top - 0.5),
  );
  const ways = route.map((next, at) => wayTo(route[at - 1] ?? hex, next));
  return { vehicle, goal, end, order: ways.length > 0 ? [`MOVE ${ways.join(" ")}`] : [] };
}

/** Where it is likely to stop: as near as it can get to the nearest base. */
function likelyHexes(enemy: Enemy, { bases, terrain }: View): Hex[] {
  const goal = nearest(enemy.hex, bases)?.hex ?? enemy.hex;
  const within = Math.max(1, distance(enemy.hex, goal) - FIGURES[enemy.kind].move);
  return [...routesFrom(enemy, terrain, []).keys()].filter((hex) => distance(hex, goal) <= within);
}

/** For each hex, how many enemies it expects there after they have moved. */
function expectedEnemies(view: View): Map<Hex, number> {
  const expected = new Map<Hex, number>();
  for (const hexes of view.enemies.map((enemy) => likelyHexes(enemy, view)))
    for (const hex of hexes) expected.set(hex, (expected.get(hex) ?? 0) + 1 / hexes.length);
  return expected;
}

/** Lasers are left to find their own targets. */
function fire(
  { vehicle, end }: Plan,
  { terrain }: View,
  friends: readonly Hex[],
  expected: ReadonlyMap<Hex, number>,
): string[] {
  if (vehicle.weapon === "laser") return [];
  const worth = (course: Direction[]): number => {
    const path = untilMountain(walk(end, course), terrain);
    if (path.some((hex) => friends.includes(hex))) return 0;
    const hits = sumOf(
      path,
      (hex) => (expected.get(hex) ?? 0) * (friends.some((friend) => distance(friend, hex) <= 1) ? 0.3 : 1),
    );
    // A miss is worth a little too, if its orbit lies across the enemy and not across friends.
    const orbit = path.length < LAUNCH_RANGE ? [] : trackOf(path.at(-1) ?? end, course.at(-1) ?? "N", terrain);
    return (
      hits + 0.2 * sumOf([...new Set(orbit)], (hex) => (expected.get(hex) ?? 0) - (friends.includes(hex) ? 0.5 : 0))
    );
  };
  const inReach = [...expected.keys()].filter((hex) => hex !== end && distance(end, hex) <= LAUNCH_RANGE);
  const course = bestOf(
    [
      ...inReach.map((hex) => courseTo(end, hex, [...terrain.mountains, ...friends])),
      ...COMPASS.map((way) => Array<Direction>(LAUNCH_RANGE).fill(way)),
    ],
    worth,
  );
  return worth(course) > 0.02 ? [`FIRE ${course.join(" ")}`] : [];
}

function landings(view: View, bound: readonly Base[], dice: Dice): string[] {
  if (isLastToCome(view)) return [];
  const [goals, orders] = [[...bound], [] as string[]];
  const models = KINDS.flatMap((kind) =>
    WEAPONS.map((weapon) => ({ kind, weapon, price: FIGURES[kind].price[weapon] })),
  );
  let points = view.points;
  while (goals.length < MOST_VEHICLES && models.some(({ price }) => price <= points)) {
    const { kind, weapon, price } = dice.pick(
      "model",
      models.filter((model) => model.price <= points),
    );
    const goal = bestOf(dice.shuffle("bases", view.bases), (base) => appealOf(base, view, goals));
    const site = dice.pick(
      "site",
      HEXES.filter(
        (hex) => !isInside(hex) && distance(hex, goal.hex) <= LANDING_RANGE && !view.terrain.mountains.includes(hex),
      ),
    );
    orders.push(`LAND ${weapon === "laser" ? "LASER " : ""}${kind} ${site}`);
    goals.push(goal);
    points -= price;
  }
  return orders;
}
