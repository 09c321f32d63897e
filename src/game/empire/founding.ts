import { keyedDice } from "../dice.ts";
import { named } from "../events.ts";
import type { Hex } from "../galaxy/hex.ts";
import { foundersFrontier, rimwardOf, takeHavens } from "../galaxy/starts.ts";
import { keyOf } from "../records.ts";
import { type Occasion, Run } from "../run.ts";
import { conclude, type Outcome } from "../view.ts";
import type { World } from "../world.ts";
import { lookAround } from "./contact.ts";
import { launchShip } from "./ships.ts";

export interface Entrant {
  player: number;
  name: string;
}

export const STARTING_CREDITS = 100;

/** Places a game's founders together, or, once they are placed, newcomers rimward of them. */
export function placePlayers(world: World, occasion: Occasion, entrants: readonly Entrant[]): Outcome {
  const run = new Run(world, occasion);
  const rim = run.world.find("rim");
  const { havens, frontier } = takeHavens(
    occasion.seed,
    rim?.frontier ?? foundersFrontier(entrants.length),
    entrants.length,
  );
  run.world.put({ kind: "rim", key: keyOf("rim"), frontier: rim ? frontier : rimwardOf(frontier) });

  const inOrder = [...entrants].sort((a, b) => a.player - b.player);
  const seats = keyedDice(occasion.seed, occasion.turn, "seats", "galaxy").shuffle("seat", havens);
  for (const [seat, home] of seats.entries()) {
    const entrant = inOrder[seat];
    if (entrant) setOut(run, entrant, home);
  }
  return conclude(
    run,
    inOrder.map(({ player }) => player),
  );
}

function setOut(run: Run, { player: owner, name }: Entrant, home: Hex): void {
  run.world.put({
    kind: "empire",
    key: keyOf("empire", owner),
    owner,
    name,
    home,
    credits: STARTING_CREDITS,
    shipsBuilt: 0,
    coloniesFounded: 0,
    claims: 0,
    ashore: [],
    coins: 0,
    advances: [],
    gateways: [],
    contacts: [],
    unread: [],
  });
  run.world.put({ kind: "chart", key: keyOf("chart", owner), owner, systems: {} });
  const ship = launchShip(run, owner, "explorer", home);
  lookAround(run, owner);
  run.emit(owner, { type: "set-out", ship: named(ship), hex: home });
}
