import { computerOrders } from "../../src/engines/coreward/bots/computer-player.ts";
import { strategyFor } from "../../src/engines/coreward/bots/strategies.ts";
import { lookAround, makeContact } from "../../src/engines/coreward/rules/empire/chart.ts";
import { placePlayers } from "../../src/engines/coreward/rules/empire/set-up.ts";
import { launchShip } from "../../src/engines/coreward/rules/empire/ships.ts";
import { Galaxy } from "../../src/engines/coreward/rules/galaxy/galaxy.ts";
import { hexesWithin } from "../../src/engines/coreward/rules/galaxy/hex.ts";
import { profileCode } from "../../src/engines/coreward/rules/galaxy/planets.ts";
import { checkOrders } from "../../src/engines/coreward/rules/orders/summary.ts";
import { OPEN_TERMS, Run } from "../../src/engines/coreward/rules/run.ts";
import { runTurn } from "../../src/engines/coreward/rules/turn.ts";
import { conclude } from "../../src/engines/coreward/rules/view.ts";
import { MemoryWorld } from "../../src/engines/coreward/rules/world.ts";
import { seedFrom } from "../../src/kit/dice.ts";

export const lines = (text) => (Array.isArray(text) ? text : text.split(/\n| \/ /));

/** A game in memory, to set up a position and play turns. Order text may put " / " between lines. */
export function aGame({
  seed = "test",
  players = 2,
  generatedNames = false,
  distinctStars,
  terms = {},
  designs = {},
  deck,
  house,
} = {}) {
  const secret = seedFrom(seed);
  const numbers = Array.from({ length: players }, (_, index) => index + 1);
  const world = new MemoryWorld();
  const views = new Map();
  let turn = 0;
  const keep = (outcome) => {
    for (const record of outcome.changes) world.put(record);
    for (const view of outcome.views) views.set(view.player, view);
    return outcome;
  };
  const occasion = (number) => ({
    seed: secret,
    turn: number,
    revision: number + 1,
    generatedNames,
    distinctStars,
    deck,
    house: { forces: { rumours: 0 }, ...house },
    terms: { ...OPEN_TERMS, ...terms },
  });
  keep(
    placePlayers(
      world,
      occasion(0),
      numbers.map((player) => ({ player, name: `Captain ${player}`, design: designs[player] })),
    ),
  );

  const galaxy = new Galaxy(secret, !generatedNames);
  const game = {
    world,
    numbers,
    galaxy: distinctStars ? galaxy.withDistinctStars() : galaxy,
    next: () => occasion(turn + 1),
    view: (player) => views.get(player),
    ship: (player, number = 1) => views.get(player).ships.find((ship) => ship.number === number),
    check: (player, text, onFile = []) => checkOrders(lines(text), views.get(player), onFile),

    /** Changes the world between turns, as if it had always been so. */
    arrange(change) {
      const run = new Run(world, occasion(turn));
      for (const player of numbers) run.acting.add(player);
      change(run);
      for (const player of numbers) lookAround(run, player);
      for (const player of numbers) makeContact(run, player);
      keep(conclude(run, numbers));
      return game;
    },
    withShip: (player, fields, number = 1) =>
      game.arrange((run) => run.world.put({ ...run.world.get("ship", player, number), ...fields })),
    withNewShip: (player, shipClass, hex = game.ship(player).hex) =>
      game.arrange((run) => launchShip(run, player, shipClass, hex)),
    withCredits: (player, credits) =>
      game.arrange((run) => run.world.put({ ...run.world.get("empire", player), credits })),

    /** The guaranteed garden world beside a player's start: class E port, no gas giant. */
    garden: (player = 1) =>
      hexesWithin(game.view(player).home, 2).find(
        (hex) => game.galaxy.at(hex) && profileCode(game.galaxy.at(hex).profile).startsWith("E7663"),
      ),

    /** Plays a turn for everybody, or only for `acting`. */
    play(orders = {}, acting = numbers) {
      const actors = acting.map((player) => ({ view: views.get(player), orders: lines(orders[player] ?? []) }));
      turn++;
      return keep(runTurn(world, { ...occasion(turn), turn: actors[0].view.turn + 1 }, actors));
    },
    computerOrders: () =>
      Object.fromEntries(numbers.map((player) => [player, computerOrders(views.get(player), strategyFor(player))])),
    playComputers(turns) {
      for (let played = 0; played < turns; played++) game.play(game.computerOrders());
      return game;
    },
  };
  return game;
}

/** Two players whose ships lie at the same world, away from any truce. */
export function aMeeting(options) {
  const game = aGame(options);
  const hex = game.garden();
  return game.withShip(1, { hex }).withShip(2, { hex });
}

export const ofType = ({ events }, type) => events.filter((event) => event.type === type);
export const codes = ({ problems }) => problems.map(({ line, code }) => `${line} ${code}`);
export const broken = (system, state = "destroyed", hits = 0) => ({ system, unit: 1, state, hits });

/** Fleets at one world, in place of the players' first ships, which stay at home. Their ships are numbered from 2. */
export function aBattlefield(fleets, options) {
  const game = aGame({ players: fleets.length, ...options });
  const hex = game.garden();
  game.arrange((run) => {
    for (const [index, classes] of fleets.entries())
      for (const shipClass of classes) launchShip(run, index + 1, shipClass, hex);
  });
  return Object.assign(game, { hex });
}
