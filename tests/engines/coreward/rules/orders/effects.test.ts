import { expect, test } from "vitest";
import { distance } from "../../../../../src/engines/coreward/rules/galaxy/hex.ts";
import { likelyOrders } from "../../../../../src/engines/coreward/sheets/choices.ts";
import { aGame, aMeeting, broken, codes, ofType } from "../../../../support/game.ts";

const known = (game, hex) => game.view(1).systems.at(hex);

test("knowledge comes in steps: a star, then a profile from orbit, then a survey that is paid once", () => {
  const game = aGame();
  const hex = game.garden();
  expect(known(game, hex)).toMatchObject({ profile: null, surface: null });
  game.play({ 1: `SHIP 1 / MOVE ${hex}` });
  expect(known(game, hex)).toMatchObject({ profile: { starport: "E" }, surface: null });
  expect(game.ship(1)).toMatchObject({ hex, fuel: 150 - 30 * distance(game.view(1).home, hex) });
  game.play({ 1: "SHIP 1 / SURVEY" });
  game.play({ 1: "SHIP 1 / SURVEY" });
  expect(known(game, hex).surface).toEqual(game.galaxy.at(hex).surface);
  expect(game.view(1).credits).toBe(100 + 10 + 5 + 5);
});

test("MOVE takes exactly the stars that the report calls reachable", () => {
  for (const fuel of [150, 45, 0]) {
    const game = aGame().withShip(1, { fuel });
    const accepted = game
      .view(1)
      .systems.all()
      .filter(({ hex }) => game.check(1, `SHIP 1 / MOVE ${hex}`).usable);
    expect(accepted.map(({ hex }) => hex)).toEqual(game.ship(1).reachable);
  }
});

test("a ship refuels before it jumps, whichever is written first: free by skimming, or for a price at a port", () => {
  const game = aGame()
    .withShip(1, { fuel: 0 })
    .withShip(2, { fuel: 0, damage: [broken("fuel-purification")] });
  expect(codes(game.check(1, `SHIP 1 / MOVE ${game.garden()}`))).toEqual(["2 not-enough-fuel"]);
  game.play({ 1: `SHIP 1 / MOVE ${game.garden()} / REFUEL`, 2: "SHIP 1 / REFUEL" });
  expect([game.ship(1).hex, game.view(1).credits]).toEqual([game.garden(), 100]);
  expect([game.ship(2).fuel, game.view(2).credits]).toEqual([150, 70]);
  expect(codes(game.check(1, "SHIP 1 / REFUEL"))).toEqual(["2 no-fuel-here"]);
});

test("a wreck with no money can be towed to a yard and made able to jump", () => {
  const game = aMeeting()
    .withCredits(1, 0)
    .withShip(1, { damage: [broken("j-drive"), broken("galley")] });
  expect(codes(game.check(2, "SHIP 1 / MAYDAY"))).toEqual(["2 not-stranded"]);
  game.play({ 1: "SHIP 1 / MAYDAY / REPAIR" });
  expect(game.ship(1)).toMatchObject({ hex: game.view(1).home, jump: 2, damage: [broken("galley")] });
  expect(game.view(1).credits).toBe(-76);
});

test("a colony needs a survey, then earns, grows and builds what can be afforded", () => {
  const game = aMeeting();
  expect(codes(game.check(1, "SHIP 1 / SURVEY / COLONISE"))).toEqual(["3 not-surveyed"]);
  game.play({ 1: "SHIP 1 / SURVEY" });
  game.play({ 1: 'SHIP 1 / COLONIZE "Foothold"' });
  expect(game.view(1).colonies).toMatchObject([{ number: 1, name: "Foothold", settlers: 30, output: 18 }]);
  expect(game.ship(1).sleepers).toBe(30);
  expect(codes(game.check(1, "COLONY 1 / BUILD SCOUT"))).toEqual(["2 cannot-afford"]);

  game.withCredits(1, 300).play({ 1: "COLONY 1 / BUILD colony ship" });
  expect(game.view(1)).toMatchObject({
    credits: 18 - 6,
    colonies: [{ settlers: 36 }],
    ships: [{}, { number: 2, class: "colony-ship" }],
  });
});

test("of two players who settle one world the dice choose, not their numbers, and the loser keeps the sleepers", () => {
  const winners = Array.from({ length: 20 }, (_, seed) => {
    const game = aMeeting({ seed: `${seed}` });
    game.play({ 1: "SHIP 1 / SURVEY", 2: "SHIP 1 / SURVEY" });
    const [lost] = ofType(game.play({ 1: "SHIP 1 / COLONISE", 2: "SHIP 1 / COLONISE" }), "order").filter(
      ({ failure }) => failure,
    );
    expect(lost.rolls[0].result).toBeLessThan(lost.rolls[1].result);
    expect(game.ship(lost.seenBy[0]).sleepers).toBe(60);
    return lost.failure.by;
  });
  expect(new Set(winners)).toEqual(new Set([1, 2]));
});

test("a message goes only to a player who has been met, and the check does not tell who else exists", () => {
  const apart = aGame();
  const problem = (to) =>
    apart.check(1, `MESSAGE ${to} / Hello / END MESSAGE`).problems[0].message.replace(`${to}`, "N");
  expect(problem(2)).toBe(problem(77));

  const game = aMeeting({ players: 3 });
  game.play({ 1: "MESSAGE 2 / Hello / END MESSAGE" });
  expect(game.numbers.map((player) => ofType(game.view(player), "message"))).toEqual([
    [],
    [{ type: "message", from: 1, name: "Captain 1", text: "Hello" }],
    [],
  ]);
});

test("a player who sends nothing keeps everything as it was", () => {
  const game = aGame();
  const { ships, credits } = game.view(1);
  game.play();
  expect(game.view(1)).toMatchObject({ turn: 1, ships, credits, events: [{ type: "no-orders" }] });
});

test("a repair costs what the receipt said, whatever the turn earns", () => {
  const game = aGame()
    .withCredits(1, 20)
    .withShip(1, { damage: [broken("galley"), broken("lab", "crippled")] });
  const orders = "SHIP 1 / SURVEY / LAND / REPAIR";
  expect(game.check(1, orders).units[0].orders[2].meaning).toContain("for 16 credits");
  expect(ofType(game.play({ 1: orders }), "ship-repaired")).toMatchObject([{ cost: 16, left: 1 }]);
});

test("a colony seen from afar is on the chart, without its name", () => {
  const game = aMeeting();
  const hex = game.garden();
  game.play({ 1: `SHIP 1 / MOVE ${game.view(1).home}`, 2: "SHIP 1 / SURVEY" });
  game.play({ 2: "SHIP 1 / COLONISE" });
  expect(known(game, hex).colony).toEqual({ owner: 2, friendly: false, name: null, defences: null });
});

test("a sheet offers to cancel a colony's standing orders once it has some", () => {
  const game = aGame({ terms: { start: "homeworld" } });
  const offersCancel = () => JSON.stringify(likelyOrders(game.view(1))).includes('"CANCEL"');
  expect(offersCancel()).toBe(false);
  game.play({ 1: "COLONY 1 / REPEAT BUILD INDUSTRY" });
  expect(offersCancel()).toBe(true);
});
