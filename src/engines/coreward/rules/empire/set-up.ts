import { keyedDice } from "../../../../kit/dice.ts";
import { followScript, poseFirstDilemma } from "../dilemmas/script.ts";
import { takeStock } from "../ending/rankings.ts";
import { hearRumour } from "../expedition/finds.ts";
import { FIRST_HAVEN_RING, HAVEN_SPACING, startingBearing } from "../galaxy/galaxy.ts";
import { fromAxial, type Hex, hexesWithin, ring } from "../galaxy/hex.ts";
import { chanceOnVerse } from "../glory/song.ts";
import type { StartingForces } from "../house.ts";
import { USUAL_FORCES } from "../house.ts";
import { type Empire, type Frontier, keyOf, newChart } from "../records.ts";
import { type Occasion, Run } from "../run.ts";
import { type Design, HUMAN } from "../species/design.ts";
import { named } from "../units.ts";
import { conclude, type Outcome } from "../view.ts";
import type { World } from "../world.ts";
import { chartStars, lookAround } from "./chart.ts";
import { addColony } from "./colonies.ts";
import { meet } from "./contacts.ts";
import { declare } from "./diplomacy.ts";
import { adoptSpecies, newEmpire } from "./empires.ts";
import { launchShip } from "./ships.ts";
import { pointsFor } from "./technology.ts";

export interface Entrant {
  player: number;
  name: string;
  /** Without one, a homeworld is human until its player's first orders say otherwise. */
  design?: Design | null;
}

const TURNS_FOR_WORD_TO_SPREAD = 5;

/** Places a game's founders together, or, once they are placed, newcomers rimward of them. */
export function placePlayers(world: World, occasion: Occasion, entrants: readonly Entrant[]): Outcome {
  const run = new Run(world, occasion);
  const rim = run.world.find("rim");
  const { havens, frontier } = rim
    ? takeHavens(occasion.seed, rim.frontier, entrants.length)
    : foundersHavens(occasion.seed, entrants.length, run.house.fromCore);
  const inOrder = [...entrants].sort((a, b) => a.player - b.player);
  const players = inOrder.map(({ player }) => player);
  for (const player of players) run.acting.add(player);
  const { distinctStars } = rim ?? occasion;
  const everybody = [...(rim?.players ?? []), ...players];
  run.world.put({
    kind: "rim",
    key: keyOf("rim"),
    frontier,
    players: everybody,
    ...(distinctStars && { distinctStars }),
  });

  const seats = keyedDice(occasion.seed, occasion.turn, "seats", "galaxy").shuffle("seat", havens);
  for (const [seat, home] of seats.entries()) {
    const entrant = inOrder[seat];
    if (entrant) setOut(run, entrant, home);
  }
  noteNeighbours(run, players, rim?.players.slice(-1) ?? []);
  if (run.terms.teams) formTeams(run, players, run.terms.teams);
  if (!rim) takeStock(run, players);
  return conclude(run, players);
}

/** A newcomer's neighbour may be the one who came just before. */
function noteNeighbours(run: Run, players: readonly number[], earlier: readonly number[]): void {
  const homes = new Map([...earlier, ...players].map((player) => [run.empire(player).home, player]));
  for (const player of players) {
    const empire = run.empire(player);
    const near = hexesWithin(empire.home, HAVEN_SPACING).flatMap((hex) =>
      hex === empire.home ? [] : (homes.get(hex) ?? []),
    );
    run.world.put({ ...empire, neighbours: { players: near, heardOfIn: run.turn + TURNS_FOR_WORD_TO_SPREAD } });
  }
}

const MATES_BEFORE = 10;

/** Each is an ally of their team from the start, or in a large one, of those nearest in number. */
function formTeams(run: Run, newcomers: readonly number[], teams: number): void {
  for (const player of newcomers)
    for (let mate = player - teams; mate >= Math.max(1, player - MATES_BEFORE * teams); mate -= teams) {
      if (run.world.find("empire", mate)?.outInTurn !== null) continue;
      meet(run, player, run.empire(player).home, mate, run.empire(mate).home);
      declare(run, player, mate, "ally");
      declare(run, mate, player, "ally");
    }
}

function setOut(run: Run, { player: owner, name, design }: Entrant, home: Hex): void {
  const { start } = run.terms;
  const forces = { ...USUAL_FORCES[start], ...run.house.forces };
  const { drives = 0, hulls = 0, weapons = 0 } = forces.research;
  const research = { drives: pointsFor(drives), hulls: pointsFor(hulls), weapons: pointsFor(weapons) };
  const empire: Empire = { ...newEmpire(owner, name, home), turn: run.turn, credits: forces.credits, research };
  run.world.put(run.house.knacks ? { ...empire, house: run.house.knacks } : empire);
  run.world.put(newChart(owner));
  const [ship] = forces.ships.map((shipClass) => launchShip(run, owner, shipClass, home));
  const world = start === "homeworld" ? foundHomeworld(run, empire, forces, design ?? null) : null;
  lookAround(run, owner);
  if (ship) run.emitFor(ship, { type: "set-out", hex: home, homeworld: world && named(world) });
  for (let verse = 0; verse < forces.verses; verse++) chanceOnVerse(run, owner, run.dice(`verse-${verse}`, empire.key));
  for (let rumour = 0; rumour < forces.rumours; rumour++)
    hearRumour(run, owner, home, run.dice(`rumour-${rumour}`, empire.key), true);
  followScript(run, owner);
  if (ship) poseFirstDilemma(run, owner);
}

function foundHomeworld(run: Run, { owner, home: hex }: Empire, forces: StartingForces, design: Design | null) {
  chartStars(run, owner, hex, 0);
  const { settlers, factories: industry, warriors } = forces;
  const { name } = run.galaxy.system(hex);
  const world = addColony(run, owner, { land: "good", homeworld: true, settlers, industry, warriors, name, hex });
  adoptSpecies(run, owner, design ?? HUMAN, design === null);
  return world;
}

/** The first ring of havens whose neighbourhoods all lie outside the rich middle of the galaxy. */
const FIRST_RIM_RING = 5;
const LAST_RING = 99;

/** Founders share one ring, or else rings of equal richness, so that no seat is better. */
function foundersFrontier(founders: number, nearest: number): Frontier {
  const fitOneRing = founders <= 6 * nearest;
  const band = Math.max(nearest, FIRST_RIM_RING, Math.ceil(Math.sqrt(founders / 2)));
  return { ring: fitOneRing ? nearest : band, taken: 0 };
}

/** Newcomers start rimward of the founders. */
const rimwardOf = (frontier: Frontier): Frontier => ({ ring: frontier.ring + 1, taken: 0 });

/** Havens side by side along a ring, and on to the next ring when it is full. */
function takeHavens(seed: string, from: Frontier, count: number): { havens: Hex[]; frontier: Frontier } {
  const havens: Hex[] = [];
  let frontier = from;
  // Every ring starts at the same bearing, so newcomers are near the founders of a small game.
  const bearing = startingBearing(seed);
  while (havens.length < count) {
    if (frontier.taken === 6 * frontier.ring) frontier = rimwardOf(frontier);
    if (frontier.ring > LAST_RING) throw new Error("The galaxy has no room for another player");
    const cells = ring(frontier.ring);
    const first = bearing * frontier.ring;
    const free = [...cells.slice(first), ...cells.slice(0, first)].slice(frontier.taken);
    const chosen = free.slice(0, count - havens.length);
    havens.push(...chosen.flatMap(({ q, r }) => fromAxial({ q: q * HAVEN_SPACING, r: r * HAVEN_SPACING }) ?? []));
    frontier = { ring: frontier.ring, taken: frontier.taken + chosen.length };
  }
  return { havens, frontier };
}

/** Fewer than this start side by side, or they would seldom meet. */
const FEWEST_TO_SPREAD = 6;

/**
 * The two ends of a row of starts have more room than the rest, and win more. So founders who
 * do not fill their ring stand round it in pairs, and each has one near neighbour.
 */
export function foundersHavens(
  seed: string,
  founders: number,
  fromCore = FIRST_HAVEN_RING * HAVEN_SPACING,
): { havens: Hex[]; frontier: Frontier } {
  const nearest = fromCore / HAVEN_SPACING;
  const first = foundersFrontier(founders, nearest);
  const spare = 6 * first.ring - founders;
  const spreads = founders >= FEWEST_TO_SPREAD && first.ring === nearest;
  const { havens, frontier } = takeHavens(seed, first, spreads ? founders + spare : founders);
  const pairs = Math.floor(founders / 2);
  const gapsBefore = (seat: number): number =>
    spreads ? Math.floor((Math.min(seat >> 1, pairs - 1) * spare) / pairs) : 0;
  return {
    havens: Array.from({ length: founders }, (_, seat) => havens[seat + gapsBefore(seat)] ?? []).flat(),
    frontier: rimwardOf(frontier),
  };
}
