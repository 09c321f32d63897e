import type { KnownSystem } from "../rules/empire/knowledge.ts";
import { type Course, coursesFrom, systemIn } from "../rules/empire/navigation.ts";
import { distance, type Hex } from "../rules/galaxy/hex.ts";
import { travellerOf } from "../rules/orders/forecast.ts";
import { readOrders } from "../rules/orders/reader.ts";
import type { ColonyView, ShipView, View } from "../rules/view.ts";
import { given } from "../rules/words.ts";
import type { Strategy } from "./strategies.ts";

/** Order text, gathered by unit in any order. What the checker would refuse is left out. */
class Sheet {
  /** By heading; the player's own orders have none. An entry is one order, of a line or a block. */
  readonly #units = new Map<string, string[][]>();

  write(heading: string, ...orders: (string | false)[]): void {
    for (const order of given(orders)) this.writeBlock(heading, [order]);
  }

  writeBlock(heading: string, lines: string[]): void {
    this.#units.set(heading, [...(this.#units.get(heading) ?? []), lines]);
  }

  /** Leaving out one order can spoil another, so it reads until nothing is refused. */
  accepted(view: View): string[] {
    const refused = new Set<string[]>();
    for (;;) {
      const lines = [...this.#units].flatMap(([heading, all]) => {
        const orders = all.filter((order) => !refused.has(order));
        const head = heading === "" || orders.length === 0 ? [] : [{ text: heading, order: orders[0] ?? [] }];
        return [...head, ...orders.flatMap((order) => order.map((text) => ({ text, order })))];
      });
      const text = lines.map((line) => line.text);
      const before = refused.size;
      for (const { line } of readOrders(text, view).problems) {
        const order = lines[line - 1]?.order;
        if (order) refused.add(order);
      }
      if (refused.size === before) return text;
    }
  }
}

/** How many jumps ahead it looks. */
export const HORIZON = 6;

export type Courses = Map<Hex, Course>;

/** One computer player's thinking in one turn. */
export class Council {
  readonly sheet = new Sheet();
  /** Stars that one of its ships is already bound for. */
  readonly claimed = new Set<Hex>();
  /** Those who have just written to threaten it. */
  readonly threats = new Set<number>();
  readonly writtenTo = new Set<number>();
  /** What is not yet promised. */
  credits: number;

  constructor(
    readonly view: View,
    readonly strategy: Strategy,
  ) {
    this.credits = view.credits;
  }

  order(ship: ShipView, ...orders: (string | false)[]): void {
    this.sheet.write(`SHIP ${ship.number}`, ...orders);
  }

  /** Staying put is a course of no jumps. */
  courses(ships: readonly ShipView[], from: Hex): Courses {
    const courses = coursesFrom(this.view, travellerOf(this.view, ships, from), { mostJumps: HORIZON });
    return courses.set(from, { next: from, jumps: 0, safe: true });
  }

  /** The unclaimed star that is worth most, if any is worth anything. */
  best(courses: Courses, worth: (system: KnownSystem, jumps: number) => number | null, shared = false): Hex | null {
    let best: { hex: Hex; value: number } | null = null;
    for (const [hex, { jumps, safe }] of courses) {
      const value = safe && (shared || !this.claimed.has(hex)) ? worth(systemIn(this.view, hex), jumps) : null;
      if (value !== null && (!best || value > best.value)) best = { hex, value };
    }
    return best?.hex ?? null;
  }

  /** The nearest of the stars within so many jumps that suit. */
  nearest(
    courses: Courses,
    most: number,
    suits: (system: KnownSystem, jumps: number) => boolean,
    shared = false,
  ): Hex | null {
    return this.best(courses, (system, jumps) => (jumps <= most && suits(system, jumps) ? -jumps : null), shared);
  }

  colonyAt(hex: Hex): ColonyView | undefined {
    return this.view.colonies.find((colony) => colony.hex === hex);
  }

  /** What its worlds earn, less upkeep. */
  get income(): number {
    return this.view.colonies.reduce((sum, { output }) => sum + output, 0) - this.view.upkeep;
  }

  /** Sends a ship or fleet on its way, and says whether it will be there this turn. */
  send(heading: string, ship: ShipView, to: Hex, courses: Courses): boolean {
    const jumps = courses.get(to)?.jumps ?? Number.POSITIVE_INFINITY;
    this.claimed.add(to);
    if (jumps === 0) {
      if (ship.route) this.sheet.write(heading, `CANCEL ${ship.route.trades ? "TRADE" : "ROUTE"}`);
    } else if (jumps === 1 && ship.fleet === null && ship.reachable.includes(to)) {
      this.sheet.write(heading, ship.fuel < ship.tank && "REFUEL", `MOVE ${to}`);
    } else if (ship.route?.stops.join() !== to || ship.fleet !== null) this.sheet.write(heading, `ROUTE ${to}`);
    return jumps <= 1;
  }

  sendShip(ship: ShipView, to: Hex, courses: Courses): boolean {
    return this.send(`SHIP ${ship.number}`, ship, to, courses);
  }

  hexesFromHome(hex: Hex): number {
    return Math.min(distance(this.view.home, hex), ...this.view.colonies.map((colony) => distance(colony.hex, hex)));
  }
}
