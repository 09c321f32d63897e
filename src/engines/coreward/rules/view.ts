import { batteryOf, firepowerOf, jumpOf, thrustOf } from "./combat/ship/condition.ts";
import { garrisonNeeded, loyalMilitia } from "./conquest/ground.ts";
import { prisonersOf } from "./crew/prisoners.ts";
import type { PactsView } from "./deals/pacts.ts";
import { pactsViewOf } from "./deals/pacts.ts";
import type { DilemmaView } from "./dilemmas/dilemma-view.ts";
import { dilemmasOf } from "./dilemmas/dilemma-view.ts";
import { contractsOf } from "./economy/contracts.ts";
import type { Contract, Glut } from "./economy/goods.ts";
import { glutsKnownTo } from "./economy/markets.ts";
import { knacksOf } from "./empire/advances.ts";
import { unitsSensed } from "./empire/chart.ts";
import { classOf, fuelPerHex, type ShipClass } from "./empire/classes.ts";
import { mostIndustry, outputOf, roomOn, settlersNextTurn } from "./empire/colonies.ts";
import { relationTo } from "./empire/contacts.ts";
import { newEmpire } from "./empire/empires.ts";
import { type Charted, hexesInReach } from "./empire/navigation.ts";
import { upkeepOf } from "./empire/prices.ts";
import type { Sign } from "./empire/signs.ts";
import { signsReadBy } from "./empire/signs.ts";
import { StarChart } from "./empire/star-chart.ts";
import { levelsOf, type Marks } from "./empire/technology.ts";
import type { GameEvent, ObservedEvent } from "./events.ts";
import type { Lot } from "./exchange/lots.ts";
import { lotIn } from "./exchange/offering.ts";
import { sectionNumber } from "./expedition/ruins/map.ts";
import type { Party, Sample } from "./expedition/state.ts";
import { CENTRE, type Hex } from "./galaxy/hex.ts";
import { chronicleOf } from "./glory/annals.ts";
import type { GloryView } from "./glory/glory-view.ts";
import { gloryOf } from "./glory/glory-view.ts";
import type { Entry } from "./glory/state.ts";
import {
  type Colony,
  type Contact,
  type Empire,
  type GameRecord,
  type Relation,
  type Ship,
  WARDENS,
} from "./records.ts";
import type { Run, Terms } from "./run.ts";
import type { Knacks } from "./species/knacks.ts";
import { extended, pick } from "./words.ts";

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

export interface ColonyView extends Omit<Colony, "kind" | "key" | "owner" | "blockadedIn"> {
  output: number;
  /** The most settlers and factories that it can have. */
  room: number;
  mostIndustry: number;
  militia: number;
  /** To hold its subjects down. */
  /** In the coming turn, when its people have grown. */
  garrisonNeeded: number;
  blockaded: boolean;
}

export interface ContactView extends Contact {
  /** How they regard the player, which only telepaths know. */
  regards: Relation | null;
}

/** Another player's ship or colony on the sensors. Its name can be read only in the same system. */
export interface Sighting {
  hex: Hex;
  owner: number;
  what: ShipClass | "colony";
  name: string | null;
}

type Known =
  | "name"
  | "home"
  | "species"
  | "mayDesign"
  | "credits"
  | "research"
  | "coins"
  | "advances"
  | "gateways"
  | "standing"
  | "ranking"
  | "institutions"
  | "funded"
  | "classes"
  | "owed"
  | "house";

/** All that one player knows. Nothing shown to a player may come from anywhere else. */
export interface View<Systems = StarChart> extends Pick<Empire, Known> {
  player: number;
  turn: number;
  terms: Terms;
  /** The player is out, or the game has ended. */
  over: boolean;
  knacks: Knacks;
  technology: Marks;
  /** A turn's, as things stand. */
  upkeep: number;
  ships: ShipView[];
  colonies: ColonyView[];
  systems: Systems;
  sightings: Sighting[];
  contacts: ContactView[];
  /** Crew without a ship. */
  ashore: number;
  /** Those that the player holds, and the player's own that others hold. */
  prisoners: { captor: number; owner: number; count: number }[];
  events: ObservedEvent[];
  /** These are absent from reports that 0.1.0 stored. */
  dilemmas?: DilemmaView[];
  glory?: GloryView;
  pacts?: PactsView;
  contracts?: Contract[];
  /** What the Exchange will sell in the next turn. */
  lot?: Lot;
  /** At the stops of the player's traders. */
  gluts?: Glut[];
  /** Of unvisited stars that a ship's laboratory can read. */
  signs?: Record<Hex, Sign[]>;
  /** The game's public history, in a final report. */
  chronicle?: Entry[];
}

/** What one journal entry comes to. */
export interface Outcome {
  changes: GameRecord[];
  events: GameEvent[];
  views: View[];
}

/** The same with each view made only as it is read, since ten thousand do not fit in memory together. */
export interface StreamedOutcome extends Omit<Outcome, "views"> {
  views: Iterable<View>;
}

export const gathered = (outcome: StreamedOutcome): Outcome => ({ ...outcome, views: [...outcome.views] });

export const conclude = (run: Run, acting: readonly number[]): Outcome => gathered(concludeStreaming(run, acting));

/** Gives the acting players their views, and keeps what the others saw for their next reports. */
export function concludeStreaming(run: Run, acting: readonly number[]): StreamedOutcome {
  const seen = new Map<number, GameEvent[]>();
  for (const event of run.events) {
    for (const player of event.seenBy) {
      if (player === WARDENS) continue;
      const events = seen.get(player) ?? [];
      events.push(event);
      seen.set(player, events);
    }
  }

  const readers = acting.map((player) => {
    const empire = run.empire(player);
    if (empire.unread.length > 0) run.world.put({ ...empire, unread: [] });
    const fresh = seen.get(player) ?? [];
    seen.delete(player);
    return { player, unread: empire.unread, fresh };
  });
  const told = (player: number, unread: ObservedEvent[], fresh: GameEvent[]): ObservedEvent[] => [
    ...unread,
    ...fresh.map((event) => observe(event, player)),
  ];
  for (const [player, fresh] of seen) {
    const empire = run.empire(player);
    if (empire.outInTurn === null) run.world.put({ ...empire, unread: told(player, empire.unread, fresh) });
  }
  function* views(): Generator<View> {
    for (const { player, unread, fresh } of readers) yield viewOf(run, player, told(player, unread, fresh));
  }
  return { changes: run.world.changes(), events: run.events, views: views() };
}

function observe(event: GameEvent, player: number): ObservedEvent {
  const { seenBy: _seenBy, rolls: _rolls, ...fact } = event;
  if (fact.type !== "hit" || fact.owner === player) return fact;
  const { segment, from, target, weapon, section } = fact;
  return { type: "hit-seen", segment, from, target, weapon, section };
}

/** The view of an empire with nothing in it and nothing round it. */
function bareView(empire: Empire, turn: number, terms: Terms): View {
  const { name, home, species, mayDesign, credits, research, coins, advances, gateways, standing, ranking } = empire;
  return {
    player: empire.owner,
    turn,
    terms,
    over: empire.outInTurn !== null,
    name,
    home,
    species,
    mayDesign,
    credits,
    research,
    coins,
    advances,
    gateways,
    standing,
    ranking,
    ...pick(empire, "institutions", "funded", "classes", "owed", "house"),
    knacks: knacksOf(empire),
    upkeep: 0,
    technology: levelsOf(empire.research),
    ships: [],
    colonies: [],
    systems: new StarChart(),
    sightings: [],
    contacts: [],
    ashore: empire.ashore.length,
    prisoners: [],
    events: [],
  };
}

/** What a design is checked against before its player is in the galaxy. It is for turn 0. */
export const viewBeforeStart = (player: number, name: string, terms: Terms): View =>
  bareView({ ...newEmpire(player, name, CENTRE), mayDesign: true }, -1, terms);

export function viewOf(run: Run, player: number, events: ObservedEvent[]): View {
  const empire = run.empire(player);
  const view = bareView(empire, player === WARDENS ? run.turn : empire.turn, run.terms);
  const { knacks, gateways } = view;
  const stored = run.world.get("chart", player).systems;
  const systems = stored.forPlayer();
  const fleet = run.world.ownedBy("ship", player);
  const ships = fleet.map((ship) => shipView(ship, { systems, gateways }, stored));
  const colonies = run.world.ownedBy("colony", player).map((colony) => colonyView(run, colony, knacks, view.turn));
  const regardOf = (other: number): Relation | null => (knacks.telepathy ? relationTo(run, other, player) : null);
  const hasEnded = events.some(({ type }) => type === "game-ended");
  const over = view.over || hasEnded;
  if (hasEnded) view.chronicle = chronicleOf(run);
  return Object.assign(view, {
    over,
    upkeep: upkeepOf({ ships, colonies }, knacks),
    ships,
    colonies,
    systems,
    sightings: sightingsOf(run, player),
    contacts: empire.contacts
      .map((contact) => extended(contact, { regards: regardOf(contact.player) }))
      .sort((a, b) => a.player - b.player),
    prisoners: prisonersKnownTo(run, empire),
    events: withOrdnanceRenumbered(events),
    dilemmas: over ? [] : dilemmasOf(run, player),
    glory: gloryOf(run, player),
    pacts: pactsViewOf(run, player),
    contracts: over ? [] : contractsOf(run, player),
    lot: over || player === WARDENS ? undefined : lotIn(run, view.turn + 1),
    gluts: glutsKnownTo(run, player, ships),
    signs: signsReadBy(run, fleet, { systems, gateways }),
  });
}

function prisonersKnownTo(run: Run, { owner: player, contacts }: Empire): View["prisoners"] {
  const held: View["prisoners"] = [];
  const note = (captor: number, owner: number): void => {
    const count = prisonersOf(run, captor, owner).length;
    if (count > 0) held.push({ captor, owner, count });
  };
  for (const contact of contacts) {
    note(player, contact.player);
    note(contact.player, player);
  }
  return held;
}

/** A battle numbers all that is launched in it, so gaps would count what a blinded player did not see. */
function withOrdnanceRenumbered(events: readonly ObservedEvent[]): ObservedEvent[] {
  const numbers = new Map<number, number>();
  const numberOf = (id: number): number => {
    const number = numbers.get(id) ?? numbers.size + 1;
    numbers.set(id, number);
    return number;
  };
  return events.map((event) => {
    if (event.type === "battle-began") numbers.clear();
    if (event.type !== "tracks") return event;
    return { ...event, ordnance: event.ordnance.map((one) => ({ ...one, id: numberOf(one.id) })) };
  });
}

/** Whether it was the moderator who hid a secret is not for its finder to know. */
const sampleView = ({ hex }: Sample): Sample => ({ hex, written: false });

function partyView(party: Party, stored: StarChart): Party {
  const map = stored.at(party.hex)?.ground?.ruin;
  return {
    ...party,
    section: map && party.section !== null ? sectionNumber(map, party.section) : null,
    sample: party.sample && sampleView(party.sample),
  };
}

function shipView(ship: Ship, chart: Charted, stored: StarChart): ShipView {
  const jump = jumpOf(ship);
  const range = Math.min(jump, Math.floor(ship.fuel / fuelPerHex(ship.class)));
  // Field by field, since V8 makes a slow dictionary of so large a copy.
  return {
    number: ship.number,
    name: ship.name,
    class: ship.class,
    marks: ship.marks,
    fleet: ship.fleet,
    route: ship.route,
    standing: ship.standing,
    hex: ship.hex,
    fuel: ship.fuel,
    stance: ship.stance,
    tactics: ship.tactics,
    plan: ship.plan,
    crew: ship.crew,
    party: ship.party && partyView(ship.party, stored),
    samples: ship.samples.map(sampleView),
    sleepers: ship.sleepers,
    warriors: ship.warriors,
    missiles: ship.missiles,
    sand: ship.sand,
    cargo: ship.cargo,
    freightFrom: ship.freightFrom,
    damage: ship.damage,
    tank: classOf(ship.class).tank,
    fuelPerHex: fuelPerHex(ship.class),
    jump,
    thrust: thrustOf(ship),
    firepower: firepowerOf(ship, batteryOf(ship)),
    reachable: hexesInReach(chart, ship.hex, range),
  };
}

function colonyView(run: Run, colony: Colony, knacks: Knacks, turn: number): ColonyView {
  const { kind: _kind, key: _key, owner: _owner, blockadedIn, ...known } = colony;
  return extended(known, {
    output: outputOf(colony, run.galaxy.system(colony.hex).surface.minerals, knacks),
    room: roomOn(colony, knacks),
    mostIndustry: mostIndustry(colony),
    militia: loyalMilitia(colony),
    garrisonNeeded: colony.subjects ? garrisonNeeded({ settlers: settlersNextTurn(colony, knacks) }) : 0,
    blockaded: blockadedIn !== null && blockadedIn >= turn,
  });
}

/** The world keeps a player's ships in the order of their building, which sensors cannot tell. */
const inSeenOrder = (a: Sighting, b: Sighting): number =>
  (a.hex === b.hex ? 0 : a.hex < b.hex ? -1 : 1) ||
  Number(a.what === "colony") - Number(b.what === "colony") ||
  a.owner - b.owner ||
  (`${a.what} ${a.name}` < `${b.what} ${b.name}` ? -1 : 1);

function sightingsOf(run: Run, player: number): Sighting[] {
  const sightings: Sighting[] = unitsSensed(run, player).map(({ unit, from }) => ({
    hex: unit.hex,
    owner: unit.owner,
    what: unit.kind === "ship" ? unit.class : "colony",
    name: unit.hex === from ? unit.name : null,
  }));
  return sightings.sort(inSeenOrder);
}
