import { type Dice, keyedDice } from "../../../../kit/dice.ts";
import type { KnownWorld } from "../empire/knowledge.ts";
import { STORIED_PLANET, STORIED_STAR } from "../expedition/world/storied.ts";
import { VANCE } from "../expedition/world/vance.ts";
import { ELDER_TECHNOLOGY, nativesOn } from "../natives/peoples.ts";
import type { PlacedPeople } from "../records.ts";
import type { Habitat } from "../species/habitat.ts";
import { atlasOf } from "./atlas.ts";
import { type Axial, CENTRE, distance, fromAxial, type Hex, lengthOf, ring, toAxial } from "./hex.ts";
import { HexMap } from "./hex-map.ts";
import { starName } from "./names.ts";
import { lodeOfItsOwn, type Planet, type PlanetKind, rollPlanet } from "./planets.ts";
import { HOME_GALAXY, realmAt, realmOf } from "./realms.ts";

export interface StarSystem extends Planet {
  hex: Hex;
  name: string;
  star: string;
  gasGiant: boolean;
  /** The one world that the expedition tables were made for. */
  storied: boolean;
  /** A place where a player may start. */
  haven: boolean;
}

interface Role {
  kind: PlanetKind;
  /** Left to the dice when absent. */
  gasGiant?: boolean;
}

/** Havens, the ports where players start, stand this many hexes apart. */
export const HAVEN_SPACING = 5;
/** There are none nearer the centre than this ring of them. */
export const FIRST_HAVEN_RING = 3;

const ANY: Role = { kind: "any" };
const NEIGHBOURHOOD: readonly Axial[] = [...ring(1), ...ring(2)];
const NEIGHBOURS: readonly Role[] = [
  { kind: "garden", gasGiant: false },
  { kind: "lode", gasGiant: true },
  { kind: "any", gasGiant: true },
  { kind: "any" },
  { kind: "any" },
  { kind: "any" },
];
const STAR_CLASSES = ["M", "M", "M", "K", "K", "K", "G", "G", "F", "A"];
const DEPTH_LIMITS = [20, 10, 5];

/** Inside every haven's neighbourhood, and on the side where a small game starts. */
const STORIED_RING = 9;

/** Which sixth of each ring of havens is settled first. */
export const startingBearing = (seed: string): number =>
  keyedDice(seed, 0, "bearing", "galaxy").total("bearing", 1, 6, -1);

/** From 0 on the rim to 3 at the centre: worlds grow richer, and their peoples less friendly. */
export function depthOf(hex: Hex): number {
  const { core, law } = realmOf(hex);
  return law ? 2 : DEPTH_LIMITS.filter((limit) => distance(hex, core) <= limit).length;
}

const ELDERS = 12;

/** The stars of one game. A hex's contents follow from the seed alone, but for what a design makes of a homeworld. */
export class Galaxy {
  readonly #seed: string;
  readonly #systems = new HexMap<StarSystem | null>();
  readonly #roles = new HexMap<Role | null>();
  readonly #sights = new HexMap<KnownWorld>();
  readonly #neighbourhoods = new Map<Hex, Axial[]>();

  readonly storiedHex: Hex;
  peoples: Record<Hex, PlacedPeople> = {};
  #atlas: ((hex: Hex) => string) | undefined;

  constructor(
    seed: string,
    /** Whether the storied world has its author's names, or generated ones. */
    readonly borrowsNames = true,
    readonly habitatAt?: (hex: Hex) => Habitat | undefined,
  ) {
    this.#seed = seed;
    const along = keyedDice(seed, 0, "storied", "galaxy").total("place", 1, STORIED_RING, -1);
    const place = ring(STORIED_RING)[startingBearing(seed) * STORIED_RING + along];
    this.storiedHex = (place && fromAxial(place)) ?? CENTRE;
  }

  /** Without it, as in the galaxies of 0.1.0, two stars may have one name, and every lode has the same figures. */
  withDistinctStars(): this {
    this.#atlas = atlasOf(keyedDice(this.#seed, 0, "atlas", "galaxy"));
    return this;
  }

  hasStar(hex: Hex): boolean {
    return this.#roleAt(hex) !== null;
  }

  /** False only where it has been found that there is none, which is quick to tell. */
  mayHaveStar(column: number, row: number): boolean {
    return this.#roles.at(column, row) !== null;
  }

  /** The same object for all who see it, which is then stored once. Most stars are never seen from nearer. */
  fromAfar(hex: Hex): KnownWorld {
    let seen = this.#sights.get(hex);
    if (!seen) {
      const role = this.#roleAt(hex);
      if (!role) throw new Error(`There is no star at ${hex}`);
      const { name, star, gasGiant } = this.#systems.get(hex) ?? this.#starOf(hex, role, this.#diceOf(hex));
      seen = { hex, name, star, gasGiant, profile: null, surface: null };
      this.#sights.set(hex, seen);
    }
    return seen;
  }

  at(hex: Hex): StarSystem | null {
    let system = this.#systems.get(hex);
    if (system === undefined) {
      system = this.#generate(hex);
      this.#systems.set(hex, system);
    }
    const people = this.peoples[hex];
    if (system && people) {
      const { population, technology } = people;
      return {
        ...system,
        profile: { ...system.profile, population, technology },
        surface: { ...system.surface, life: true },
      };
    }
    const habitat = system?.haven && this.habitatAt?.(hex);
    if (!system || !habitat) return system;
    const { kelvin, atmosphere, size } = habitat;
    return { ...system, profile: { ...system.profile, atmosphere, size }, surface: { ...system.surface, kelvin } };
  }

  /** The system that a ship or colony is in. */
  system(hex: Hex): StarSystem {
    const system = this.at(hex);
    if (!system) throw new Error(`There is no star at ${hex}`);
    return system;
  }

  #generate(hex: Hex): StarSystem | null {
    const storied = hex === this.storiedHex;
    const role = this.#roleAt(hex);
    if (!role) return null;
    const dice = this.#diceOf(hex);
    const { name, star, gasGiant } = this.#starOf(hex, role, dice);
    const planet = storied ? STORIED_PLANET : rollPlanet(dice, role.kind, depthOf(hex));
    const isVaried = !storied && role.kind === "lode" && this.#atlas !== undefined;
    const { profile, surface } = isVaried ? lodeOfItsOwn(planet, keyedDice(this.#seed, 0, "lode", hex)) : planet;
    const system = { hex, name, star, gasGiant, storied, haven: role.kind === "haven", profile, surface };
    if (!storied && nativesOn(system) && dice.succeeds("elders", ELDERS, depthOf(hex)))
      system.profile.technology = ELDER_TECHNOLOGY;
    return system;
  }

  #diceOf(hex: Hex): Dice {
    return keyedDice(this.#seed, 0, "system", hex);
  }

  #starOf(hex: Hex, role: Role, dice: Dice): Pick<StarSystem, "name" | "star" | "gasGiant"> {
    const isStoried = hex === this.storiedHex;
    const rolled = isStoried && this.borrowsNames ? null : starName(dice);
    const name = rolled === null ? VANCE.world : (this.#atlas?.(hex) ?? rolled);
    if (isStoried) return { name, star: STORIED_STAR, gasGiant: true };
    return {
      name,
      star: `${dice.pick("star", STAR_CLASSES)}${dice.total("star", 1, 10, -1)}`,
      gasGiant: role.gasGiant ?? dice.succeeds("gas-giant", 8),
    };
  }

  #roleAt(hex: Hex): Role | null {
    let role = this.#roles.get(hex);
    if (role === undefined) {
      role = hex === this.storiedHex ? ANY : this.#roleOf(hex);
      this.#roles.set(hex, role);
    }
    return role;
  }

  #roleOf(hex: Hex): Role | null {
    const realm = realmAt(hex);
    if (!realm) return null;
    // A ship that comes through a one-way gateway must find fuel, and the way out.
    if (realm.law)
      return hex === realm.core || keyedDice(this.#seed, 0, "star", hex).succeeds("star", 7)
        ? { kind: "any", gasGiant: true }
        : null;
    const near = realm === HOME_GALAXY && havenNear(toAxial(hex));
    if (!near) return keyedDice(this.#seed, 0, "star", hex).succeeds("star", 8) ? ANY : null;
    const { haven, offset } = near;
    if (haven === hex) return { kind: "haven", gasGiant: true };

    let places = this.#neighbourhoods.get(haven);
    if (!places) {
      places = keyedDice(this.#seed, 0, "neighbourhood", haven).shuffle("place", NEIGHBOURHOOD);
      this.#neighbourhoods.set(haven, places);
    }
    return NEIGHBOURS[places.findIndex(({ q, r }) => q === offset.q && r === offset.r)] ?? null;
  }
}

/** The haven within two hexes of a place; no place has two. */
function havenNear({ q, r }: Axial): { haven: Hex; offset: Axial } | null {
  const cell = { q: Math.round(q / HAVEN_SPACING), r: Math.round(r / HAVEN_SPACING) };
  const centre = { q: cell.q * HAVEN_SPACING, r: cell.r * HAVEN_SPACING };
  const offset = { q: q - centre.q, r: r - centre.r };
  const haven = fromAxial(centre);
  return haven && lengthOf(cell) >= FIRST_HAVEN_RING && lengthOf(offset) <= 2 ? { haven, offset } : null;
}
