import { expect, test } from "vitest";
import { chartStars } from "../../../../../src/engines/coreward/rules/empire/chart.ts";
import { CENTRE, distance, hexesWithin } from "../../../../../src/engines/coreward/rules/galaxy/hex.ts";
import { isInWard, WARD } from "../../../../../src/engines/coreward/rules/galaxy/realms.ts";
import { aGame, codes, ofType } from "../../../../support/game.ts";

function withScouts(count) {
  const game = aGame({ players: 1 });
  for (let built = 0; built < count; built++) game.withNewShip(1, "scout");
  return game;
}

function atTheWardsEdge() {
  const game = withScouts(1);
  const stars = hexesWithin(CENTRE, WARD + 1).filter((hex) => game.galaxy.at(hex));
  const isBeside = (hex) => stars.find((other) => isInWard(other) && distance(hex, other) === 1);
  const hex = stars.find((one) => !isInWard(one) && game.galaxy.at(one).gasGiant && isBeside(one));
  game.arrange((run) => chartStars(run, 1, hex, 4)).withShip(1, { hex }, 2);
  return { game, inside: isBeside(hex) };
}

test.each(["ROAM", "REPEAT ROAM"])("after one %s seven scouts go on surveying, each a star of her own", (order) => {
  const game = withScouts(7);
  const surveyed = [];
  for (let turn = 0; turn < 10; turn++) {
    const outcome = game.play({ 1: turn === 0 ? `SHIP 1 / HOLD / ALL SHIPS / ${order}` : [] });
    surveyed.push(...ofType(outcome, "surveyed"));
  }
  expect(new Set(surveyed.map(({ hex }) => hex)).size).toBe(surveyed.length);
  expect(surveyed.length).toBeGreaterThan(55);
  expect(surveyed.filter(({ fee }) => fee === 0)).toEqual([]);
  for (const ship of game.view(1).ships.slice(1)) {
    expect(ship.standing).toEqual(["ROAM"]);
    expect(codes(game.check(1, `SHIP ${ship.number} / MAYDAY`))).toEqual(["2 not-stranded"]);
  }
});

test("a roaming ship leaves a star to the ship that is sent there, and her escort goes with her", () => {
  const game = withScouts(2);
  game.play({ 1: "SHIP 1 / SURVEY" });
  const goalOf = (text) => /\((\d{6})\)/.exec(game.check(1, text).units[0].orders[0].meaning)[1];
  const nearest = goalOf("SHIP 2 / ROAM");
  expect(goalOf(`SHIP 2 / ROAM / SHIP 3 / ROUTE ${nearest}`)).not.toBe(nearest);
  game.play({ 1: "SHIP 2 / ESCORT 3 / SHIP 3 / ROAM" });
  expect([game.ship(1, 2).hex, game.ship(1, 3).hex]).toEqual([nearest, nearest]);
});

test.each([
  [(home) => `REFUEL / ROUTE ${home}`, []],
  [(home) => `MOVE ${home}`, []],
  [() => "CANCEL", []],
  [() => "CANCEL ROAM", []],
  [() => "HOLD", ["ROAM"]],
])("other orders take the place of ROAM (%#)", (order, standing) => {
  const game = withScouts(1);
  game.play({ 1: "SHIP 1 / SURVEY" });
  game.play({ 1: "SHIP 2 / ROAM" });
  const outcome = game.play({ 1: `SHIP 2 / ${order(game.view(1).home)}` });
  expect([game.ship(1, 2).standing, ofType(outcome, "surveyed")]).toEqual([standing, []]);
});

test("a roaming ship keeps out of the Wardens' ward", () => {
  const { game } = atTheWardsEdge();
  for (let turn = 0; turn < 12; turn++) {
    game.play({ 1: turn === 0 ? "SHIP 2 / ROAM" : [] });
    expect(isInWard(game.ship(1, 2).hex)).toBe(false);
  }
});

test.each(["MOVE", "ROUTE"])("a %s into the ward is warned of", (order) => {
  const { game, inside } = atTheWardsEdge();
  expect(game.check(1, `SHIP 2 / ${order} ${inside}`).units[0].orders[0].meaning).toContain("WARDENS' WARD");
  expect(game.check(1, `SHIP 1 / ${order} ${game.garden()}`).units[0].orders[0].meaning).not.toContain("WARD");
});
