import { expect, test } from "vitest";
import { chartStars } from "../../../../../src/engines/coreward/rules/empire/chart.ts";
import { addColony } from "../../../../../src/engines/coreward/rules/empire/colonies.ts";
import { hexesWithin } from "../../../../../src/engines/coreward/rules/galaxy/hex.ts";
import { aBattlefield, aGame, aMeeting, ofType } from "../../../../support/game.ts";

const meaningOf = (game, text) => game.check(1, text).units[0].orders.at(-1).meaning;

function fiftyWorlds() {
  const game = aGame({ players: 1, terms: { start: "homeworld" } }).withCredits(1, 100_000);
  const { home } = game.view(1);
  const stars = hexesWithin(home, 8).filter((hex) => hex !== home && game.galaxy.at(hex));
  return game.arrange((run) => {
    for (const hex of stars.slice(0, 49)) {
      chartStars(run, 1, hex, 0);
      addColony(run, 1, { name: `World ${hex}`, hex, land: "good", settlers: 100 });
    }
  });
}

test("fifty worlds take a few lines, and a world's own order comes before that of all", () => {
  const game = fiftyWorlds();
  const text =
    "ALL COLONIES / REPEAT BUILD MAX INDUSTRY / BUILD WARRIORS / COLONY 2 / BUILD INDUSTRY / COLONY 3 / HOLD";
  expect(game.check(1, text).problems).toEqual([]);
  game.play({ 1: text });
  const worlds = game.view(1).colonies.map(({ industry, warriors, standing }) => [industry, warriors, standing.length]);
  expect(worlds.slice(0, 3)).toEqual([
    [20, 9, 1],
    [1, 1, 0],
    [0, 0, 0],
  ]);
  expect(worlds.slice(3)).toEqual(Array(47).fill([5, 1, 1]));
});

test("ALL SHIPS goes to each that can take it, after their own orders and their fleets'", () => {
  const game = aGame({ terms: { start: "homeworld" } });
  game.play({ 1: `ALL SHIPS / MOVE ${game.garden()} / STANCE EVADE / SHIP 2 / JOIN 1 / FLEET 1 / STANCE ATTACK` });
  expect(game.view(1).ships.map(({ hex, stance }) => [hex === game.garden(), stance])).toEqual([
    [true, "evade"],
    [true, "attack"],
    [false, expect.any(String)],
  ]);
});

test("an escort goes where her charge goes, turn after turn, unless she is sent elsewhere", () => {
  const game = aGame().withNewShip(1, "frigate");
  const { home } = game.view(1);
  const places = () => game.view(1).ships.map(({ hex }) => hex);
  game.play({ 1: `SHIP 2 / REPEAT ESCORT 1 / SHIP 1 / MOVE ${game.garden()}` });
  expect(places()).toEqual([game.garden(), game.garden()]);
  game.play({ 1: `SHIP 2 / MOVE ${home}` });
  expect(places()).toEqual([game.garden(), home]);
  game.play();
  expect(places()).toEqual([game.garden(), game.garden()]);
});

test("an interceptor jumps to where its quarry ends up, and waits if that is out of reach", () => {
  const game = aMeeting().withNewShip(1, "frigate");
  const { home } = game.view(1);
  game.withShip(1, { hex: home }, 2).withShip(2, { hex: home });
  const orders = { 1: "SHIP 2 / INTERCEPT 2" };
  expect(ofType(game.play(orders), "order")[0].failure).toMatchObject({ code: "no-quarry" });
  game.play({ ...orders, 2: `SHIP 1 / MOVE ${game.garden()}` });
  expect(game.ship(1, 2).hex).toBe(game.garden());
});

test("a party that is told to press on stays down past its time", () => {
  const game = aMeeting({ players: 2 }).withShip(2, { hex: aGame().view(2).home });
  game.play({ 1: "SHIP 1 / SURVEY / LAND / PRESS ON" });
  expect(game.ship(1).party).toMatchObject({ weeks: 1, done: false });
  game.play();
  expect(game.ship(1).party).toBeNull();
});

test("a receipt says when a factory and a colony pay for themselves, and how long a route takes", () => {
  const game = aGame({ terms: { start: "homeworld" } });
  const [{ home }, garden] = [game.view(1), game.garden()];
  expect(meaningOf(game, "COLONY 1 / BUILD 2 INDUSTRY")).toContain("8 more a turn, which pays that back in 10 turns");
  expect(meaningOf(game, `SHIP 1 / ROUTE ${garden} ${home}`)).toContain("The whole route takes 2 turns");
  game.play({ 1: `SHIP 1 / MOVE ${garden} / SURVEY` });
  const [, earns] = /it earns (\d+), and so in/.exec(meaningOf(game, "SHIP 1 / COLONISE"));
  game.play({ 1: "SHIP 1 / COLONISE" });
  expect(game.view(1).colonies[1].output).toBe(Number(earns));
});

test("a receipt warns that a colony ships less freight than the free port that it replaces", () => {
  const game = aGame({ terms: { start: "homeworld" } });
  const ports = hexesWithin(game.view(1).home, 12).filter((hex) => game.galaxy.at(hex)?.profile.starport === "C");
  const meanings = ports.flatMap((hex) => {
    game.withShip(1, { hex }).play({ 1: "SHIP 1 / SURVEY" });
    return game.check(1, "SHIP 1 / COLONISE").units.map(({ orders }) => orders[0].meaning);
  });
  expect(meanings[0]).toContain("its free port ships 80 tons a turn, and your colony will ship 15");
});

test("the odds that a receipt gives an invasion are those of the run", () => {
  const tries = Array.from({ length: 40 }, (_, seed) => {
    const game = aBattlefield([["transport"], []], { seed: `odds ${seed}` });
    game.arrange((run) => {
      chartStars(run, 2, game.hex, 0);
      addColony(run, 2, { name: "Town", hex: game.hex, land: "good", settlers: 160, warriors: 6 });
    });
    game.withShip(1, { warriors: 12 }, 2);
    const told = Number(/chance is about (\d+)%/.exec(meaningOf(game, "SHIP 2 / INVADE"))[1]);
    return { told, won: ofType(game.play({ 1: "SHIP 2 / INVADE" }), "world-won").length };
  });
  const mean = (field) => tries.reduce((sum, one) => sum + one[field], 0) / tries.length;
  expect([mean("told") > 15, mean("told") < 85]).toEqual([true, true]);
  expect(Math.abs(100 * mean("won") - mean("told"))).toBeLessThan(20);
});
