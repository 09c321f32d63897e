import type { Person } from "../../crew/people.ts";
import { classOf } from "../../empire/classes.ts";
import { FIRST_MARKS, figuresOf } from "../../empire/technology.ts";
import type { Axial, Hex } from "../../galaxy/hex.ts";
import type { Ship } from "../../records.ts";
import type { ClassFigures } from "../../shipwright/figures.ts";
import type { AfterAction, FlightReason, Tag } from "../events.ts";
import {
  batteryOf,
  builtBattery,
  firepowerOf,
  fitHands,
  hitsOn,
  jumpOf,
  programsOf,
  thrustOf,
  workingCopy,
  works,
} from "../ship/condition.ts";
import type { Program, Purpose } from "../ship/programs.ts";
import type { System } from "../ship/systems.ts";
import { type Body, STILL } from "./vectors.ts";

export const MISSILES_IN_A_LAUNCHER = 3;

/** A star that a ship could flee to. */
export interface Refuge {
  hex: Hex;
  hexes: number;
  fuel: number;
}

/** One player's ships, as they come to a battle. */
export interface Force {
  player: number;
  name: string;
  aggressor: boolean;
  /** What its species and advances add to its throws to hit. */
  aim?: number;
  foes: ReadonlySet<number>;
  ships: readonly Ship[];
  /** For a ship of this force, the best first. */
  refuges(ship: Ship): Refuge[];
}

export interface Side extends Force {
  vessels: Vessel[];
  /** Every ship of every foe. */
  enemies: Vessel[];
}

type Condition = ReturnType<typeof conditionOf>;

type Status = "active" | "escaped" | "jumped" | "surrendered" | "derelict" | "destroyed" | "captured";

/** A ship in battle. */
export interface Vessel extends Body {
  readonly tag: Tag;
  readonly side: Side;
  readonly figures: ClassFigures;
  /** What others can tell of its guns from its class. */
  readonly builtFirepower: number;
  readonly refuges: readonly Refuge[];
  /** A working copy. The dead stay on its roll until the battle is over. */
  readonly ship: Ship;
  condition: Condition;
  status: Status;
  quarry: Vessel | null;
  flight: { reason: FlightReason; since: number; jumpPlottedIn: number | null } | null;
  /** The thrust chosen last move, for a ship that must plot a move ahead. */
  plotted: Axial;
  burn: number;
  running: readonly Program[];
  /** Lasers that have fired in this segment. */
  fired: number;
  /** Missiles in the launchers. */
  loaded: number;
  /** Missiles in flight at it. */
  inbound: number;
  hitsTaken: number;
  /** The segment in which it last lost its guns. */
  silencedIn: number;
  /** The segment in which it stopped being active. */
  retiredIn: number;
  readonly roomHits: Map<System, number>;
  /** The ship that took it. */
  captor: Vessel | null;
  /** Boarders who panicked aboard it, and whose they are. */
  readonly captives: { owner: number; person: Person }[];
  readonly record: Pick<AfterAction, "hits" | "casualties" | "lost" | "missilesFired">;
}

/** What a ship can do, worked out once after each hit rather than at every use. */
export function conditionOf(ship: Ship, refuges: readonly Refuge[]) {
  const battery = batteryOf(ship);
  const jump = jumpOf(ship);
  const steersFromEngineering = !works(ship, "m-drive-controls");
  const thrust = thrustOf(ship);
  return {
    lasers: battery.lasers,
    mesons: battery.mesons,
    launchers: battery.launchers,
    casters: battery.casters,
    thrust,
    firepower: firepowerOf(ship, battery),
    /** Where it could jump to now. */
    refuge: refuges.find(({ hexes, fuel }) => hexes <= jump && fuel <= ship.fuel) ?? null,
    blind: !works(ship, "sensors"),
    /** The bridge has lost the manoeuvre drive. */
    steersFromEngineering,
    /** A pilot on the bridge can make use of an Evade program. */
    dodges: thrust > 0 && !steersFromEngineering && fitHands(ship, "pilot") > 0,
    programs: programsOf(ship),
    computerHits: hitsOn(ship, "computer"),
    hands: fitHands(ship),
    /** Hits that the hull can still take. */
    hull: Math.max(0, figuresOf(ship).hull - hitsOn(ship, "hull")),
  };
}

export const builtFirepower = ({ class: shipClass }: Pick<Ship, "class">): number =>
  firepowerOf(
    { class: shipClass, marks: FIRST_MARKS, damage: [], crew: [], missiles: classOf(shipClass).missiles },
    builtBattery({ class: shipClass }),
  );

export function vesselFor(original: Ship, side: Side, tag: Tag): Vessel {
  const ship = workingCopy(original);
  const refuges = side.refuges(ship);
  const condition = conditionOf(ship, refuges);
  return {
    tag,
    side,
    figures: figuresOf(ship),
    builtFirepower: builtFirepower(ship),
    refuges,
    ship,
    condition,
    status: condition.hands > 0 ? "active" : "derelict",
    at: STILL,
    from: STILL,
    velocity: STILL,
    quarry: null,
    flight: null,
    plotted: STILL,
    burn: 0,
    running: [],
    fired: 0,
    loaded: Math.min(ship.missiles, MISSILES_IN_A_LAUNCHER * condition.launchers),
    inbound: 0,
    hitsTaken: 0,
    silencedIn: 0,
    retiredIn: 0,
    roomHits: new Map(),
    captor: null,
    captives: [],
    record: {
      hits: { engineering: 0, control: 0, main: 0, fuel: 0, weaponry: 0 },
      casualties: [],
      lost: { fuel: 0, sleepers: 0, missiles: 0, cargo: 0 },
      missilesFired: 0,
    },
  };
}

export const isActive = ({ status }: Vessel): boolean => status === "active";

/** Still to be seen on the field, under command or not. */
export const isPresent = ({ status }: Vessel): boolean =>
  status !== "escaped" && status !== "jumped" && status !== "destroyed";

export const isThreat = (vessel: Vessel): boolean => isActive(vessel) && vessel.condition.firepower > 0;

/** It can still shoot, run or jump. Nobody fires on a ship that cannot. */
export const isInAction = (vessel: Vessel): boolean =>
  isThreat(vessel) || (isActive(vessel) && (vessel.condition.thrust > 0 || vessel.condition.refuge !== null));

export const standsAndFights = (vessel: Vessel): boolean => isThreat(vessel) && vessel.flight === null;

export function runningFor({ running }: Vessel, purpose: Purpose): Program | undefined {
  for (const program of running) if (program.purpose === purpose) return program;
  return undefined;
}
