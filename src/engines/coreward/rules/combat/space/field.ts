import type { Dice, Roll } from "../../../../../kit/dice.ts";
import type { Person } from "../../crew/people.ts";
import type { Hex } from "../../galaxy/hex.ts";
import type { BattleEvent, Change, Rulings } from "../events.ts";
import type { Extent } from "../ship/systems.ts";
import { type Body, hexesBetween, OPENING_SCALE, type Scale } from "./vectors.ts";
import { conditionOf, type Force, isPresent, type Side, type Vessel, vesselFor } from "./vessel.ts";

interface Ordnance extends Body {
  id: number;
  owner: Vessel;
}

/** The missiles that one ship launched at one target in one move. */
export interface Salvo extends Ordnance {
  target: Vessel;
  count: number;
  /** The range at launch. */
  range: number;
  launchedIn: number;
  /** The last segment that its fuel lasts to. */
  until: number;
  arrived: boolean;
}

interface Cloud extends Ordnance {
  castIn: number;
  until: number;
}

export interface Craft extends Ordnance {
  unit: number;
  pilot: Person;
}

export interface Engagement {
  hex: Hex;
  /** In firing order, the intruder first. */
  forces: readonly Force[];
  rulings: Rulings;
}

export interface BattleDice {
  fighting: Dice;
  /** For mending what has no part in the fight, so that a ruling on a stateroom does not shift every later roll. */
  oddJobs: Dice;
}

export type LoggedEvent = BattleEvent & { seenBy: number[]; rolls: Roll[] };

/** Everything in one battle, and its log. */
export class Field {
  readonly hex: Hex;
  readonly rulings: ReadonlyMap<string, Extent>;
  readonly dice: Dice;
  readonly oddJobs: Dice;
  readonly sides: Side[];
  readonly vessels: Vessel[] = [];
  readonly events: LoggedEvent[] = [];
  salvos: Salvo[] = [];
  clouds: Cloud[] = [];
  craft: Craft[] = [];
  scale: Scale = OPENING_SCALE;
  move = 0;
  segment = 0;
  /** The last segment of this move. */
  moveEnds = 0;
  lastHit = 0;
  #ordnanceLaunched = 0;
  #witnesses: number[] = [];

  constructor({ hex, forces, rulings }: Engagement, dice: BattleDice) {
    this.hex = hex;
    this.rulings = new Map(Object.entries(rulings));
    this.dice = dice.fighting;
    this.oddJobs = dice.oddJobs;
    this.sides = forces.map((force) => ({ ...force, vessels: [], enemies: [] }));
    for (const side of this.sides) {
      for (const ship of side.ships)
        side.vessels.push(vesselFor(ship, side, this.vessels.length + side.vessels.length + 1));
      this.vessels.push(...side.vessels);
    }
    for (const side of this.sides) side.enemies = this.vessels.filter((vessel) => side.foes.has(vessel.side.player));
    this.lookAbout();
  }

  /** In thousands of miles. */
  range(a: Body, b: Body): number {
    return hexesBetween(a.at, b.at) * this.scale.miles;
  }

  /** Something that leaves a ship, with the ship's own place and velocity. */
  launchedFrom(owner: Vessel): Ordnance {
    return { id: ++this.#ordnanceLaunched, owner, at: owner.at, from: owner.at, velocity: owner.velocity };
  }

  /** The players who can see what other ships do: those with a ship on the field that is neither blind nor derelict. */
  get witnesses(): readonly number[] {
    return this.#witnesses;
  }

  lookAbout(): void {
    this.#witnesses = this.sides
      .filter(({ vessels }) =>
        vessels.some((vessel) => isPresent(vessel) && !vessel.condition.blind && vessel.condition.hands > 0),
      )
      .map(({ player }) => player);
  }

  /** Logs an event with the dice rolled since the last. */
  tell(seenBy: number[], event: BattleEvent): void {
    // In place, since copying every event is costly.
    const logged = event as LoggedEvent;
    logged.seenBy = seenBy;
    logged.rolls = this.dice.take();
    if (event.type === "damage-control") logged.rolls.push(...this.oddJobs.take());
    this.events.push(logged);
  }

  /** For the witnesses, and for the owner of the ship that it happens to. */
  show({ player }: Side, event: BattleEvent): void {
    this.tell(this.#witnesses.includes(player) ? this.#witnesses : [...this.#witnesses, player], event);
  }

  /** A ship has launched something, in sight of the witnesses. */
  launched({ side, tag }: Vessel, what: "missiles" | "fighter" | "sand", count: number): void {
    this.show(side, { type: "launch", segment: this.segment, from: tag, what, count });
  }

  confide({ player }: Side, event: BattleEvent): void {
    this.tell([player], event);
  }

  announce(vessel: Vessel, change: Change): void {
    this.show(vessel.side, { type: "ship-changed", segment: this.segment, ship: vessel.tag, change });
  }

  /** Takes a ship out of the fight. */
  retire(vessel: Vessel, status: Extract<Change, Vessel["status"]>): void {
    vessel.status = status;
    vessel.retiredIn = this.segment;
    vessel.running = [];
    this.announce(vessel, status);
    this.lookAbout();
  }

  /** Call after any change to a ship, so that its condition and what others see of it keep up. */
  reassess(vessel: Vessel): void {
    const before = vessel.condition;
    const now = conditionOf(vessel.ship, vessel.refuges);
    vessel.condition = now;
    if (now.firepower === 0 && before.firepower > 0) vessel.silencedIn = this.segment;
    if (now.blind !== before.blind) this.lookAbout();
    if (now.hull === 0) this.retire(vessel, "destroyed");
    else if (vessel.status !== "active") return;
    else if (now.hands === 0) this.retire(vessel, "derelict");
    else {
      if (now.firepower > 0 !== before.firepower > 0)
        this.announce(vessel, now.firepower > 0 ? "firing-again" : "silenced");
      if (now.thrust > 0 !== before.thrust > 0) this.announce(vessel, now.thrust > 0 ? "under-way" : "adrift");
    }
  }
}
