import { batteryOf, firepowerOf, jumpOf, thrustOf } from "./combat/ship/condition.ts";
import { prisonersOf } from "./crew/prisoners.ts";
import type { KnownSystem } from "./empire/chart.ts";
import { fuelPerHex, SHIP_CLASSES, type ShipClass } from "./empire/classes.ts";
import { outputOf } from "./empire/colonies.ts";
import { unitsSensed } from "./empire/contact.ts";
import type { GameEvent, ObservedEvent } from "./events.ts";
import { hasAdvance } from "./expedition/boons.ts";
import { distance, type Hex } from "./galaxy/hex.ts";
import type { Colony, Contact, Empire, GameRecord, Ship } from "./records.ts";
import type { Run } from "./run.ts";

export interface ShipView extends Omit<Ship, "kind" | "key" | "owner" | "arrived"> {
  tank: number;
  fuelPerHex: number;
  /** These three are as damage leaves them. */
  jump: number;
  thrust: number;
  firepower: number;
  /** The stars that it can jump to on the fuel aboard. */
  reachable: Hex[];
}

export interface ColonyView extends Pick<Colony, "number" | "name" | "hex" | "settlers" | "foundedInTurn"> {
  output: number;
}

/** Another player's ship or colony on the sensors. Its name can be read only in the same system. */
export interface Sighting {
  hex: Hex;
  owner: number;
  what: ShipClass | "colony";
  name: string | null;
}

/** All that one player knows. Nothing shown to a player may come from anywhere else. */
export interface View extends Pick<Empire, "coins" | "advances" | "gateways"> {
  player: number;
  name: string;
  turn: number;
  home: Hex;
  credits: number;
  ships: ShipView[];
  colonies: ColonyView[];
  systems: KnownSystem[];
  sightings: Sighting[];
  contacts: Contact[];
  /** Crew without a ship. */
  ashore: number;
  /** Those that the player holds, and the player's own that others hold. */
  prisoners: { captor: number; owner: number; count: number }[];
  events: ObservedEvent[];
}

/** What one journal entry comes to. */
export interface Outcome {
  changes: GameRecord[];
  events: GameEvent[];
  views: View[];
}

/** Gives the acting players their views, and keeps what the others saw for their next reports. */
export function conclude(run: Run, acting: readonly number[]): Outcome {
  const seen = new Map<number, ObservedEvent[]>();
  for (const event of run.events) {
    for (const player of event.seenBy) {
      const events = seen.get(player) ?? [];
      events.push(observe(event, player));
      seen.set(player, events);
    }
  }

  const views = acting.map((player) => {
    const empire = run.world.get("empire", player);
    if (empire.unread.length > 0) run.world.put({ ...empire, unread: [] });
    const events = [...empire.unread, ...(seen.get(player) ?? [])];
    seen.delete(player);
    return viewOf(run, player, events);
  });
  for (const [player, events] of seen) {
    const empire = run.world.get("empire", player);
    run.world.put({ ...empire, unread: [...empire.unread, ...events] });
  }
  return { changes: run.world.changes(), events: run.events, views };
}

export function observe(event: GameEvent, player: number): ObservedEvent {
  const { seenBy: _seenBy, rolls: _rolls, ...fact } = event;
  if (fact.type !== "hit" || fact.owner === player) return fact;
  const { segment, from, target, weapon, section } = fact;
  return { type: "hit-seen", segment, from, target, weapon, section };
}

function viewOf(run: Run, player: number, events: ObservedEvent[]): View {
  const { name, home, credits, contacts, ashore, coins, advances, gateways } = run.world.get("empire", player);
  const systems = Object.values(run.world.get("chart", player).systems).sort((a, b) => Number(a.hex) - Number(b.hex));
  return {
    player,
    name,
    turn: run.turn,
    home,
    credits,
    coins,
    advances,
    gateways,
    ships: run.world.ownedBy("ship", player).map((ship) => shipView(ship, { systems, gateways })),
    colonies: run.world.ownedBy("colony", player).map((colony) => colonyView(run, colony)),
    systems,
    sightings: sightingsOf(run, player),
    contacts: [...contacts].sort((a, b) => a.player - b.player),
    ashore: ashore.length,
    prisoners: contacts
      .flatMap((contact) => [
        { captor: player, owner: contact.player },
        { captor: contact.player, owner: player },
      ])
      .map(({ captor, owner }) => ({ captor, owner, count: prisonersOf(run, captor, owner).length }))
      .filter(({ count }) => count > 0),
    events,
  };
}

function shipView(ship: Ship, chart: Charted): ShipView {
  const { kind: _kind, key: _key, owner: _owner, arrived: _arrived, ...known } = ship;
  const jump = jumpOf(ship);
  const range = Math.min(jump, Math.floor(ship.fuel / fuelPerHex(ship.class)));
  return {
    ...known,
    tank: SHIP_CLASSES[ship.class].tank,
    fuelPerHex: fuelPerHex(ship.class),
    jump,
    thrust: thrustOf(ship),
    firepower: firepowerOf(ship, batteryOf(ship)),
    reachable: starsWithin(chart, ship.hex, range).map((system) => system.hex),
  };
}

type Charted = Pick<View, "systems" | "gateways">;

/** In hexes. A gateway that the player has the chart of counts as one. */
export const jumpLength = ({ gateways }: Pick<View, "gateways">, from: Hex, to: Hex): number =>
  from !== to && gateways.some((ends) => ends.includes(from) && ends.includes(to)) ? 1 : distance(from, to);

/** The charted stars up to a jump of `range` hexes from a place, other than its own. */
export const starsWithin = (chart: Charted, from: Hex, range: number): KnownSystem[] =>
  chart.systems.filter(({ hex }) => hex !== from && jumpLength(chart, from, hex) <= range);

function colonyView(run: Run, { owner, number, name, hex, settlers, foundedInTurn }: Colony): ColonyView {
  return {
    number,
    name,
    hex,
    settlers,
    foundedInTurn,
    output: outputOf(settlers, run.galaxy.system(hex).surface, hasAdvance(run, owner, "agronomy")),
  };
}

function sightingsOf(run: Run, player: number): Sighting[] {
  return unitsSensed(run, player).map(({ unit, from }) => ({
    hex: unit.hex,
    owner: unit.owner,
    what: unit.kind === "ship" ? unit.class : "colony",
    name: unit.hex === from ? unit.name : null,
  }));
}

export function systemIn(view: Pick<View, "systems">, hex: Hex): KnownSystem {
  const system = view.systems.find((known) => known.hex === hex);
  if (!system) throw new Error(`${hex} is not on the player's chart`);
  return system;
}

/** A place as players read it: "Kelmar (503498)", or the bare number where no star is charted. */
export function placeName(view: Pick<View, "systems">, hex: Hex): string {
  const system = view.systems.find((known) => known.hex === hex);
  return system ? `${system.name} (${hex})` : hex;
}

// What a known system offers. These read nothing but the view, so computer players may use them too.
export { barToColony, FEWEST_SETTLERS } from "./empire/colonies.ts";
export { hasYard, sellsFuel } from "./empire/ports.ts";
export { hasUntriedWays } from "./expedition/ruins/map.ts";
