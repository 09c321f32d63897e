import { marketRecord } from "../economy/markets.ts";
import { BARE_COLONY } from "../empire/colonies.ts";
import { newEmpire } from "../empire/empires.ts";
import type { Failure, GameEvent } from "../events.ts";
import { Galaxy, type StarSystem } from "../galaxy/galaxy.ts";
import { CENTRE, type Hex } from "../galaxy/hex.ts";
import type { Planet } from "../galaxy/planets.ts";
import { actingOn, carryOut } from "../orders/acting.ts";
import { type GoodOrder, isAll, unitKey } from "../orders/declaration.ts";
import { allHands, type Colony, type Empire, type GameRecord, keyOf, newChart, type Ship } from "../records.ts";
import { Run } from "../run.ts";
import { playForeseeable } from "../turn.ts";
import type { UnitId } from "../units.ts";
import type { ColonyView, ShipView, View } from "../view.ts";
import { extended, pick } from "../words.ts";
import { MemoryWorld, type World } from "../world.ts";

/** What came of one order. */
interface Rehearsed {
  order: GoodOrder;
  cost: number;
  failures: { unit: UnitId; failure: Failure }[];
}

export interface Rehearsal {
  orders: Rehearsed[];
  events: GameEvent[];
  /** As the turn leaves them. */
  ships: Ship[];
  colonies: Colony[];
}

/** The turn as it will go if nothing interferes: the run's own rules, played on what the player knows. */
export function rehearse(view: View, checked: readonly GoodOrder[]): Rehearsal {
  const { player, home, terms } = view;
  // A design is checked before its player has a place in the galaxy.
  if (!view.systems.has(home)) return { orders: [], events: [], ships: [], colonies: [] };

  const occasion = { seed: NO_SEED, turn: view.turn + 1, revision: 0, terms };
  const run = new Run(knownWorld(view), occasion, new ChartedGalaxy(view));
  run.acting.add(player);
  const credits = (): number => run.empire(player).credits;
  const results = checked.map((order): Rehearsed => ({ order, cost: 0, failures: [] }));
  const resultOf = new Map(results.flatMap((result) => result.order.deeds.map((deed) => [deed, result] as const)));
  playForeseeable(run, actingOn(view, checked), (_run, _player, order, deed) => {
    const [before, result] = [credits(), resultOf.get(deed)];
    const failure = carryOut(run, player, order, deed);
    if (result) result.cost += Math.max(0, before - credits());
    if (failure && failure.reason !== "waiting") result?.failures.push({ unit: deed.unit, failure });
    return failure;
  });
  return {
    orders: results,
    events: run.events,
    ships: run.world.ownedBy("ship", player),
    colonies: run.world.ownedBy("colony", player),
  };
}

/** How a player's own position or orders can undo an order that passed its check. */
const CAUSES: Partial<Record<Failure["reason"], string>> = {
  "ship-lost": "creditors will have taken the ship",
  "last-ship": "she will by then be your last ship",
  "no-yard": "the yard will be shut to you",
  unheard: "the radio does not work",
  elsewhere: "the ship will not get there",
};

/** A sentence for the receipt, where an order will not go as its check said. */
export function setbackTo({ order, cost, failures: [first] }: Rehearsed): string | null {
  if (first) {
    const whose = order.unit.scope === "fleet" || isAll(order.unit) ? ` for ${unitKey(first.unit)}` : "";
    const cause = CAUSES[first.failure.reason];
    return `As things stand this will not be done${whose}${cause ? `: ${cause}` : ""}.`;
  }
  return cost === order.cost ? null : `But upkeep is paid first, so as things stand it will come to ${cost} credits.`;
}

// A game made from one player's view alone. What the player does not know is blank, and earns nothing.

const NO_SEED = "rehearsal";

const BLANK: Planet = {
  profile: { starport: "X", size: 0, atmosphere: 0, water: 0, population: 0, government: 0, law: 0, technology: 0 },
  surface: { kelvin: 0, minerals: 0, life: false, sites: [] },
};

class ChartedGalaxy extends Galaxy {
  constructor(readonly view: View) {
    super(NO_SEED);
  }

  override hasStar(hex: Hex): boolean {
    return this.view.systems.has(hex);
  }

  override at(hex: Hex): StarSystem | null {
    const known = this.view.systems.worldAt(hex);
    if (!known) return null;
    const { name, star, gasGiant } = known;
    const [profile, surface] = [known.profile ?? BLANK.profile, known.surface ?? BLANK.surface];
    return { hex, name, star, gasGiant, profile, surface, storied: false, haven: false };
  }

  /** A prize, or a ship that was ceded, may carry freight from a star that her new owner has never seen. */
  override system(hex: Hex): StarSystem {
    return this.at(hex) ?? { ...super.system(this.view.home), ...BLANK, hex, name: hex };
  }
}

const highest = (units: readonly { number: number }[]): number =>
  units.reduce((most, { number }) => Math.max(most, number), 0);

function ownEmpire(view: View): Empire {
  return {
    ...newEmpire(view.player, view.name, view.home),
    ...pick(view, "turn", "species", "mayDesign", "credits", "research", "advances", "contacts", "standing"),
    ...pick(view, "institutions", "funded", "classes", "owed", "house"),
    shipsBuilt: highest(view.ships),
    coloniesFounded: highest(view.colonies),
  };
}

/** Its party counts as aboard, since there is no surface for it to be on. */
const ownShip = ({ player: owner }: View, ship: ShipView): Ship => ({
  kind: "ship",
  key: keyOf("ship", owner, ship.number),
  owner,
  arrived: 0,
  ...ship,
  party: null,
  crew: allHands(ship),
});

const ownColony = ({ player: owner, turn }: View, colony: ColonyView): Colony =>
  extended(colony, {
    kind: "colony" as const,
    key: keyOf("colony", owner, colony.number),
    owner,
    blockadedIn: colony.blockaded ? turn : null,
  });

/** It buys freight, but has none to ship. */
const foreignColony = (owner: number, hex: Hex): Colony => ({
  kind: "colony",
  key: keyOf("colony", owner, Number(hex)),
  owner,
  number: Number(hex),
  name: "",
  hex,
  land: "none",
  settlers: 0,
  ...BARE_COLONY,
  standing: [],
  blockadedIn: null,
  foundedInTurn: 0,
});

/** Of the others and their colonies, only those that the rules ask about are made up. */
function knownWorld(view: View): World {
  const { player, systems } = view;
  const own = new MemoryWorld([
    ownEmpire(view),
    newChart(player, systems),
    ...(view.gluts ?? []).map((glut) => marketRecord(glut)),
    ...view.ships.map((ship) => ownShip(view, ship)),
    ...view.colonies.map((colony) => ownColony(view, colony)),
  ]);
  const foreignAt = (hex: Hex): Colony[] => {
    const owner = systems.rulerAt(hex) ?? player;
    return owner === player ? [] : [foreignColony(owner, hex)];
  };
  const foreign = (kind?: string, owner?: string, hex = ""): GameRecord | undefined => {
    if (kind === "empire") return newEmpire(Number(owner), "", CENTRE);
    if (kind === "chart") return newChart(Number(owner));
    return kind === "colony"
      ? foreignAt(hex.padStart(6, "0")).find((colony) => colony.owner === Number(owner))
      : undefined;
  };
  return {
    get: (key) => own.get(key) ?? foreign(...key.split(":")),
    ownedBy: (owner) => (owner === player ? own.ownedBy(owner) : systems.hexesRuledBy(owner).flatMap(foreignAt)),
    inHex: (hex) => [...own.inHex(hex), ...foreignAt(hex)],
  };
}
