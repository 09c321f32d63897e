import { BARE_COLONY } from "../empire/colonies.ts";
import { newEmpire } from "../empire/empires.ts";
import { findSystem } from "../empire/navigation.ts";
import { Galaxy, type StarSystem } from "../galaxy/galaxy.ts";
import { CENTRE, type Hex } from "../galaxy/hex.ts";
import type { Planet } from "../galaxy/planets.ts";
import { allHands, type Colony, type Empire, type GameRecord, idOf, newChart, type Ship } from "../records.ts";
import type { ColonyView, ShipView, View } from "../view.ts";
import { MemoryWorld, type World } from "../world.ts";

// A game made from one player's view alone. What the player does not know is blank, and earns nothing.

export const NO_SEED = "rehearsal";

const BLANK: Planet = {
  profile: { starport: "X", size: 0, atmosphere: 0, water: 0, population: 0, government: 0, law: 0, technology: 0 },
  surface: { kelvin: 0, minerals: 0, life: false, sites: [] },
};

export class ChartedGalaxy extends Galaxy {
  constructor(readonly view: View) {
    super(NO_SEED);
  }

  override at(hex: Hex): StarSystem | null {
    const known = findSystem(this.view, hex);
    if (!known) return null;
    const { name, star, gasGiant } = known;
    const [profile, surface] = [known.profile ?? BLANK.profile, known.surface ?? BLANK.surface];
    return { hex, name, star, gasGiant, profile, surface, storied: false, haven: false };
  }
}

const highest = (units: readonly { number: number }[]): number =>
  units.reduce((most, { number }) => Math.max(most, number), 0);

function ownEmpire(view: View): Empire {
  const { player, name, home, turn, species, mayDesign, credits, research, advances, contacts, standing } = view;
  return {
    ...newEmpire(player, name, home),
    ...{ turn, species, mayDesign, credits, research, advances, contacts, standing },
    shipsBuilt: highest(view.ships),
    coloniesFounded: highest(view.colonies),
  };
}

/** Its party counts as aboard, since there is no surface for it to be on. */
const ownShip = ({ player: owner }: View, ship: ShipView): Ship => ({
  ...ship,
  ...idOf("ship", owner, ship.number),
  owner,
  arrived: 0,
  party: null,
  crew: allHands(ship),
});

const ownColony = ({ player: owner, turn }: View, colony: ColonyView): Colony => ({
  ...colony,
  ...idOf("colony", owner, colony.number),
  owner,
  blockadedIn: colony.blockaded ? turn : null,
});

/** It buys freight, but has none to ship. */
const foreignColony = (owner: number, hex: Hex): Colony => ({
  ...idOf("colony", owner, Number(hex)),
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

export function knownWorld(view: View): World {
  const { player, systems, contacts } = view;
  const foreign = systems.flatMap(({ hex, colony }) =>
    colony && colony.owner !== player ? foreignColony(colony.owner, hex) : [],
  );
  const others = new Set([...contacts.map((contact) => contact.player), ...foreign.map(({ owner }) => owner)]);
  const chart = Object.fromEntries(systems.map((system) => [system.hex, system]));
  return new MemoryWorld([
    ownEmpire(view),
    newChart(player, chart),
    ...view.ships.map((ship) => ownShip(view, ship)),
    ...view.colonies.map((colony) => ownColony(view, colony)),
    ...foreign,
    ...[...others].flatMap((owner): GameRecord[] => [newEmpire(owner, "", CENTRE), newChart(owner)]),
  ]);
}
