import type { KnownSystem } from "../rules/empire/knowledge.ts";
import { type Course, coursesFrom, systemIn } from "../rules/empire/navigation.ts";
import { distance, type Hex } from "../rules/galaxy/hex.ts";
import { realmOf } from "../rules/galaxy/realms.ts";
import { WARD } from "../rules/hazard/ward.ts";
import { travellerOf } from "../rules/orders/forecast.ts";
import type { ShipView, View } from "../rules/view.ts";
import { Sheet } from "./sheet.ts";
import type { Strategy } from "./strategies.ts";

/** How many jumps ahead it looks. */
const HORIZON = 6;

/** One computer player's thinking in one turn. */
export class Council {
  readonly view: View;
  readonly strategy: Strategy;
  readonly sheet = new Sheet();
  /** Stars that one of its ships is already bound for. */
  readonly claimed = new Set<Hex>();
  /** What is not yet promised. */
  credits: number;

  constructor(view: View, strategy: Strategy) {
    this.view = view;
    this.strategy = strategy;
    this.credits = view.credits;
  }

  order(ship: ShipView, ...orders: string[]): void {
    this.sheet.write(`SHIP ${ship.number}`, ...orders);
  }

  /** Staying put is a course of no jumps. */
  courses(ships: readonly ShipView[], from: Hex): Map<Hex, Course> {
    const courses = coursesFrom(this.view, travellerOf(this.view, ships, from), { mostJumps: HORIZON });
    return courses.set(from, { next: from, jumps: 0, safe: true });
  }

  /** The unclaimed star that is worth most, if any is worth anything. */
  best(
    courses: Map<Hex, Course>,
    worth: (system: KnownSystem, jumps: number) => number | null,
    shared = false,
  ): Hex | null {
    let best: { hex: Hex; value: number } | null = null;
    for (const [hex, { jumps, safe }] of courses) {
      const value = safe && (shared || !this.claimed.has(hex)) ? worth(systemIn(this.view, hex), jumps) : null;
      if (value !== null && (!best || value > best.value)) best = { hex, value };
    }
    return best?.hex ?? null;
  }

  /** Sends a ship or fleet on its way, and says whether it will be there this turn. */
  send(heading: string, ship: ShipView, to: Hex, courses: Map<Hex, Course>): boolean {
    const jumps = courses.get(to)?.jumps ?? Number.POSITIVE_INFINITY;
    this.claimed.add(to);
    if (jumps === 0) {
      if (ship.route) this.sheet.write(heading, `CANCEL ${ship.route.trades ? "TRADE" : "ROUTE"}`);
    } else if (jumps === 1 && ship.fleet === null && ship.reachable.includes(to)) {
      this.sheet.write(heading, ...(ship.fuel < ship.tank ? ["REFUEL"] : []), `MOVE ${to}`);
    } else if (ship.route?.stops.join() !== to || ship.fleet !== null) this.sheet.write(heading, `ROUTE ${to}`);
    return jumps <= 1;
  }

  sendShip(ship: ShipView, to: Hex, courses: Map<Hex, Course>): boolean {
    return this.send(`SHIP ${ship.number}`, ship, to, courses);
  }

  hexesFromHome(hex: Hex): number {
    return Math.min(distance(this.view.home, hex), ...this.view.colonies.map((colony) => distance(colony.hex, hex)));
  }
}

/** Where the Wardens come. */
export function isInWard(hex: Hex): boolean {
  const { core, law } = realmOf(hex);
  return !law && distance(hex, core) <= WARD;
}
