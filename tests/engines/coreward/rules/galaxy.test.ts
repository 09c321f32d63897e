import { hash } from "node:crypto";
import { expect, test } from "vitest";
import { foundersHavens, placePlayers } from "../../../../src/engines/coreward/rules/empire/set-up.ts";
import { depthOf, Galaxy } from "../../../../src/engines/coreward/rules/galaxy/galaxy.ts";
import { CENTRE, distance, hexesWithin } from "../../../../src/engines/coreward/rules/galaxy/hex.ts";
import { shipName } from "../../../../src/engines/coreward/rules/galaxy/names.ts";
import { profileCode } from "../../../../src/engines/coreward/rules/galaxy/planets.ts";
import { FAR_REALMS } from "../../../../src/engines/coreward/rules/galaxy/realms.ts";
import { habitabilityOf } from "../../../../src/engines/coreward/rules/species/habitat.ts";
import { MemoryWorld } from "../../../../src/engines/coreward/rules/world.ts";
import { keyedDice, seedFrom } from "../../../../src/kit/dice.ts";
import { aGame } from "../../../support/game.ts";

const systemsAround = (galaxy, hex, radius) => hexesWithin(hex, radius).flatMap((near) => galaxy.at(near) ?? []);

test("even columns sit half a hex lower", () => {
  expect(hexesWithin("500500", 1)).toEqual(["499500", "499501", "500499", "500500", "500501", "501500", "501501"]);
  expect(hexesWithin("501500", 1)).toEqual(["500499", "500500", "501499", "501500", "501501", "502499", "502500"]);
  expect(distance("500500", "503498")).toBe(4);
  expect(hexesWithin("000000", 1)).toEqual(["000000", "000001", "001000", "001001"]);
});

test("a seed gives the galaxy that running games were started in, in whatever order it is looked at", () => {
  const hexes = hexesWithin(CENTRE, 22);
  const backward = new Galaxy(seedFrom("pinned"));
  for (const hex of hexes.toReversed()) backward.at(hex);
  const systems = systemsAround(new Galaxy(seedFrom("pinned")), CENTRE, 22);
  expect(systemsAround(backward, CENTRE, 22)).toEqual(systems);
  expect(hash("sha256", JSON.stringify(systems)).slice(0, 16)).toMatchInlineSnapshot(`"750e7e32817d8de1"`);
});

test("worlds have well-formed profiles, and richer ores toward the centre", () => {
  const systems = systemsAround(new Galaxy(seedFrom("ores")), CENTRE, 30);
  for (const { profile } of systems)
    expect(profileCode(profile)).toMatch(/^[A-EX][0-9A][0-9A-F][0-9A]{2}[0-9A-F]{2}-[0-9A-F]$/);
  const meanOres = (depth) => {
    const ores = systems.filter(({ hex }) => depthOf(hex) === depth).map(({ surface }) => surface.minerals);
    return ores.reduce((sum, rating) => sum + rating) / ores.length;
  };
  expect(meanOres(2)).toBeGreaterThan(meanOres(1));
  expect(meanOres(1)).toBeGreaterThan(meanOres(0));
});

test.each([2, 7, 8, 18, 19, 200])("%i founders all start alike, each five hexes from a neighbour", (players) => {
  const game = aGame({ players });
  const homes = game.numbers.map((player) => game.view(player).home);
  for (const player of game.numbers) {
    const { home } = game.view(player);
    expect(Math.min(...homes.filter((other) => other !== home).map((other) => distance(home, other)))).toBe(5);
    expect(game.ship(player).reachable).toHaveLength(6);
    const garden = game.galaxy.at(game.garden(player));
    expect([habitabilityOf(garden, game.view(player)), garden.surface.minerals]).toEqual([
      "good",
      4 + depthOf(homes[0]),
    ]);
  }
  expect(new Set(homes).size).toBe(players);
});

test("the map has room for ten thousand founders", () => {
  expect(new Set(foundersHavens(seedFrom("big"), 10_000).havens).size).toBe(10_000);
});

test("a newcomer starts rimward of the founders", () => {
  const game = aGame({ players: 4 });
  const [{ home }] = placePlayers(game.world, game.next(), [{ player: 5, name: "Late" }]).views;
  for (const player of game.numbers)
    expect(distance(home, CENTRE)).toBeGreaterThan(distance(game.view(player).home, CENTRE));
});

test("in a new game no two stars within 60 hexes of the core, or beyond the gateways, have one name", () => {
  const galaxy = new Galaxy(seedFrom("pinned"), false).withDistinctStars();
  const names = [{ core: CENTRE, radius: 60 }, ...FAR_REALMS].flatMap(({ core, radius }) =>
    hexesWithin(core, radius).flatMap((hex) => (galaxy.hasStar(hex) ? galaxy.fromAfar(hex).name : [])),
  );
  expect(names.length).toBeGreaterThan(3000);
  expect(new Set(names).size).toBe(names.length);
  expect(names.filter((name) => !/^\p{L}{3,8}$/u.test(name))).toEqual([]);
  expect(hash("sha256", names.join()).slice(0, 16)).toMatchInlineSnapshot(`"52476dca18491bd0"`);
});

test("in a new game each mining world has figures of its own, and is worth what it was to any people", () => {
  const [old, fresh] = [new Galaxy(seedFrom("pinned")), new Galaxy(seedFrom("pinned")).withDistinctStars()];
  const lodes = hexesWithin(CENTRE, 30).filter(
    (hex) => old.at(hex)?.surface.kelvin === 204 && profileCode(old.at(hex).profile) === "X310000-0",
  );
  const figures = lodes.map((hex) => `${fresh.at(hex).profile.size} ${fresh.at(hex).surface.kelvin}`);
  expect(lodes.length).toBeGreaterThan(50);
  expect(new Set(figures).size).toBeGreaterThan(0.9 * lodes.length);
  for (const hex of lodes) {
    expect(fresh.at(hex).surface).toEqual({ ...old.at(hex).surface, kelvin: expect.any(Number) });
    for (const climate of ["cold", "temperate", "hot"])
      expect(habitabilityOf(fresh.at(hex), { species: { climate } })).toBe("harsh");
  }
});

test("a game keeps the naming that it was started with", () => {
  const occasion = { seed: seedFrom("pinned"), turn: 0, revision: 1 };
  const namesWith = (distinctStars) => {
    const { changes } = placePlayers(new MemoryWorld(), { ...occasion, distinctStars }, [{ player: 1, name: "Ada" }]);
    const [{ systems }] = placePlayers(new MemoryWorld(changes), occasion, [{ player: 2, name: "Bo" }]).views;
    const galaxy = new Galaxy(occasion.seed);
    if (distinctStars) galaxy.withDistinctStars();
    return [systems.all().map(({ name }) => name), systems.hexes().map((hex) => galaxy.system(hex).name)];
  };
  for (const [seen, meant] of [true, undefined].map(namesWith)) expect(seen).toEqual(meant);
});

test("no two ships of 33 players in a row are launched with one name", () => {
  const names = Array.from({ length: 33 }, (_, index) => {
    const own = [];
    while (own.length < 40) own.push(shipName(keyedDice("test", 0, "name", `${own.length}`), 20 + index, own));
    return own;
  }).flat();
  expect(new Set(names).size).toBe(33 * 40);
});
