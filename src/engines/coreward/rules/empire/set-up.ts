import { keyedDice } from "../../../../kit/dice.ts";
import { takeStock } from "../ending/rankings.ts";
import { HAVEN_SPACING } from "../galaxy/galaxy.ts";
import { type Hex, hexesWithin } from "../galaxy/hex.ts";
import { foundersHavens, takeHavens } from "../galaxy/starts.ts";
import { type Empire, idOf, newChart } from "../records.ts";
import { type Occasion, Run } from "../run.ts";
import { type Design, HUMAN } from "../species/design.ts";
import { named } from "../units.ts";
import { conclude, type Outcome } from "../view.ts";
import type { World } from "../world.ts";
import { chartStars } from "./chart.ts";
import { addColony } from "./colonies.ts";
import { lookAround } from "./contact.ts";
import { adoptSpecies, newEmpire } from "./empires.ts";
import { launchShip } from "./ships.ts";

export interface Entrant {
  player: number;
  name: string;
  /** Without one, a homeworld is human until its player's first orders say otherwise. */
  design?: Design | null;
}

const STARTING_CREDITS = { starship: 100, homeworld: 300 };
const TURNS_FOR_WORD_TO_SPREAD = 5;
const HOMEWORLD = { land: "good", homeworld: true, settlers: 400, industry: 12, warriors: 8 } as const;

/** Places a game's founders together, or, once they are placed, newcomers rimward of them. */
export function placePlayers(world: World, occasion: Occasion, entrants: readonly Entrant[]): Outcome {
  const run = new Run(world, occasion);
  const rim = run.world.find("rim");
  const { havens, frontier } = rim
    ? takeHavens(occasion.seed, rim.frontier, entrants.length)
    : foundersHavens(occasion.seed, entrants.length);
  const inOrder = [...entrants].sort((a, b) => a.player - b.player);
  const players = inOrder.map(({ player }) => player);
  for (const player of players) run.acting.add(player);
  run.world.put({
    ...idOf("rim"),
    frontier,
    players: [...(rim?.players ?? []), ...players],
  });

  const seats = keyedDice(occasion.seed, occasion.turn, "seats", "galaxy").shuffle("seat", havens);
  for (const [seat, home] of seats.entries()) {
    const entrant = inOrder[seat];
    if (entrant) setOut(run, entrant, home);
  }
  noteNeighbours(run, players, rim?.players.slice(-1) ?? []);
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

function setOut(run: Run, { player: owner, name, design }: Entrant, home: Hex): void {
  const { start } = run.terms;
  const empire: Empire = { ...newEmpire(owner, name, home), turn: run.turn, credits: STARTING_CREDITS[start] };
  run.world.put(empire);
  run.world.put(newChart(owner));
  const ship = launchShip(run, owner, "explorer", home);
  const world = start === "homeworld" ? foundHomeworld(run, empire, design ?? null) : null;
  lookAround(run, owner);
  run.emitFor(ship, { type: "set-out", hex: home, homeworld: world && named(world) });
}

function foundHomeworld(run: Run, { owner, home: hex }: Empire, design: Design | null) {
  chartStars(run, owner, hex, 0);
  const world = addColony(run, owner, { ...HOMEWORLD, name: run.galaxy.system(hex).name, hex });
  adoptSpecies(run, owner, design ?? HUMAN, design === null);
  launchShip(run, owner, "scout", hex);
  launchShip(run, owner, "fortress", hex);
  return world;
}
