import { expect, test } from "vitest";
import { composeReport, textOfReport } from "../../../../../scripts/coreward.ts";
import { DECK } from "../../../../../src/engines/coreward/content/deck.ts";
import { chartStars } from "../../../../../src/engines/coreward/rules/empire/chart.ts";
import { addColony } from "../../../../../src/engines/coreward/rules/empire/colonies.ts";
import { upkeepOf } from "../../../../../src/engines/coreward/rules/empire/prices.ts";
import { CENTRE, hexesWithin } from "../../../../../src/engines/coreward/rules/galaxy/hex.ts";
import { amendRenown, giveGlory, renownOf } from "../../../../../src/engines/coreward/rules/glory/renown.ts";
import { listenAt, versesKeptBy } from "../../../../../src/engines/coreward/rules/glory/song.ts";
import { publicNewsIn } from "../../../../../src/engines/coreward/rules/highlights.ts";
import { aBattlefield, aGame, aMeeting, broken, codes, ofType } from "../../../../support/game.ts";

const knowing = (game, player, verses) => game.arrange((run) => amendRenown(run, player, { verses }));

test.each([
  ["glory", 2],
  ["wealth", 1],
  [undefined, 1],
])("at the last turn, with victory by %s, player %i wins", (victory, winner) => {
  const game = aGame({ terms: { lastTurn: 1, victory } }).withCredits(1, 5000);
  game.arrange((run) => giveGlory(run, 2, "trade", 1));
  expect(ofType(game.play(), "game-ended")).toMatchObject([{ winner }]);
});

test("a first goes to all who get there in one turn, and to nobody later", () => {
  const game = aGame({ players: 3 });
  const surveyed = (player) =>
    game.arrange((run) => amendRenown(run, player, { feats: { ...renownOf(run, player).feats, surveys: 8 } }));
  surveyed(1);
  surveyed(2);
  expect(game.view(1).glory.races[0]).toEqual({ first: "surveys-8", reached: 8 });
  const outcome = game.play();
  expect(
    ofType(outcome, "first-won")
      .map(({ seenBy }) => seenBy[0])
      .sort(),
  ).toEqual([1, 2]);
  expect(publicNewsIn(outcome.events).deeds[0].text).toBe("{name} was equal first to make 8 paid surveys.");
  surveyed(3);
  expect(ofType(game.play(), "first-won")).toEqual([]);
  expect(game.numbers.map((player) => game.view(player).glory.total)).toEqual([5, 5, 0]);
});

test("the verses' keepers differ with the seed, and nobody can find them all", () => {
  const keepers = new Set();
  for (const seed of "abcd") {
    const game = aGame({ seed }).arrange((run) => {
      keepers.add(versesKeptBy(run, "ruins").join());
      for (const [index, hex] of hexesWithin(run.empire(1).home, 8).entries())
        if (run.galaxy.at(hex)) listenAt(run, 1, hex, ["ruins", "peoples", "wardens"][index % 3]);
    });
    expect(game.view(1).glory.verses).toHaveLength(5);
  }
  expect(keepers.size).toBeGreaterThan(1);
});

test("TEACH passes on a verse that its player knows", () => {
  const game = knowing(aMeeting(), 1, [3]);
  expect(codes(game.check(1, "TEACH 2 4"))).toEqual(["1 unknown-verse"]);
  game.play({ 1: "teach 2 verse 3" });
  expect(game.numbers.map((player) => game.view(player).glory.verses)).toEqual([[3], [3]]);
});

test("the Vault opens to enough verses at the core, everybody hears, and the last report chronicles it", () => {
  const game = aGame({ deck: DECK, house: { wardens: "none" }, terms: { lastTurn: 3 } });
  knowing(game.withShip(1, { hex: hexesWithin(CENTRE, 2).find((hex) => game.galaxy.at(hex)) }), 1, [1, 2, 3]);
  expect(ofType(game.play(), "vault-opened")).toEqual([]);
  knowing(game, 1, [1, 2, 3, 4, 5]).play();
  expect(game.view(1).dilemmas.map(({ kind }) => kind)).toContain("the-vault");
  expect(textOfReport(composeReport(game.view(2)))).toContain("CAPTAIN 1 OPENS THE VAULT");
  expect(ofType(game.play(), "vault-opened")).toEqual([]);
  expect(textOfReport(composeReport(game.view(2)))).toMatch(
    /THE CHRONICLE OF.*Turn 2 +Captain 1 was the first to sing open/s,
  );
});

test("beating a warship brings glory, and taking a neutral's trader a fine", () => {
  const war = aBattlefield([["cruiser", "cruiser", "cruiser"], ["transport"]]);
  war.withShip(2, { damage: [broken("j-drive"), broken("m-drive")] }, 2);
  war.play({ 1: "DECLARE 2 ENEMY" });
  expect([war.view(1).glory.roads.war > 25, war.view(1).owed]).toEqual([true, undefined]);

  const raid = aBattlefield([["cruiser", "cruiser", "cruiser"], ["colony-ship"]]);
  const outcome = raid.play({ 1: "DECLARE 2 ENEMY" });
  expect(ofType(outcome, "outlawed")).toMatchObject([{ victim: 2, fine: 300 }]);
  expect(raid.view(1)).toMatchObject({ owed: 300, glory: { forfeited: 54, roads: { war: 0 } } });
});

test("to fire without a declaration is piracy, even on a warship", () => {
  const game = aBattlefield([["cruiser"], ["frigate"]]);
  expect(ofType(game.play({ 1: "SHIP 2 / STANCE ATTACK" }), "outlawed")).toMatchObject([
    { victim: 2, fine: 0, shame: 54, seenBy: [1] },
  ]);
});

test("gifts past the allowance count against one who keeps them, and are no weapon against one who does not", () => {
  const fed = (lastTurn) => {
    const game = aMeeting({ terms: { lastTurn, victory: "wealth" } })
      .withCredits(2, 1500)
      .withCredits(1, 600);
    game.arrange((run) => giveGlory(run, 1, "trade", 200)).play({ 2: "GIVE 1 1300" });
    return game;
  };
  expect(fed(1).view(1)).toMatchObject({
    glory: { total: 200 },
    ranking: { table: [{ player: 1, wealth: 1298 }, {}] },
  });
  const [kept, returned] = [fed(9), fed(9)];
  for (const orders of [{}, { 1: "GIVE 2 1000" }]) {
    kept.play();
    returned.play(orders);
  }
  expect([kept, returned].map((game) => game.view(1).glory.total)).toEqual([100, 200]);
});

test("a team with the singer wins, and there is no glory in beating a teammate", () => {
  const song = { toOpen: 0, earshot: 2, wins: true };
  const race = aGame({
    players: 4,
    deck: DECK,
    house: { wardens: "none" },
    terms: { teams: 2, song, victory: "glory" },
  });
  race
    .arrange((run) => giveGlory(run, 2, "trade", 900))
    .withShip(1, { hex: hexesWithin(CENTRE, 2).find((hex) => race.galaxy.at(hex)) });
  const outcome = race.play();
  expect(ofType(outcome, "game-ended")).toMatchObject([{ winner: 1, ending: "vault" }]);
  expect(ofType(outcome, "dilemma-settled").filter(({ kind }) => kind === "the-vault")).toMatchObject([
    { byDefault: true },
  ]);

  const game = aBattlefield([["cruiser", "cruiser"], [], ["transport"]], { terms: { teams: 2 } });
  game.withShip(3, { damage: [broken("j-drive"), broken("m-drive")] }, 2).play({ 1: "DECLARE 3 ENEMY" });
  expect([game.ship(3, 2), game.view(1).glory.roads.war]).toEqual([undefined, 0]);
});

test("most of a conquest's glory lasts only while the world is held down", () => {
  const game = aBattlefield([["transport"], []], { terms: { start: "homeworld" } });
  game.arrange((run) => {
    chartStars(run, 2, game.hex, 0);
    addColony(run, 2, { name: "Town", hex: game.hex, land: "good", settlers: 100 });
  });
  game.withShip(1, { warriors: 24 }, 4).play({ 1: "SHIP 4 / INVADE" });
  const first = 5;
  expect(game.view(1).glory.roads.war).toBe(first + 28);
  game.arrange((run) => run.world.put({ ...run.colonyAt(game.hex), warriors: 0 }));
  expect([game.view(1).glory.roads.war, game.view(1).glory.withheld]).toEqual([first + 7, 21]);
});

test("outposts bring no glory, and past three they cost upkeep", () => {
  const game = aGame();
  game.arrange((run) => {
    const stars = hexesWithin(run.empire(1).home, 2).filter((hex) => run.galaxy.at(hex));
    for (const hex of stars.slice(0, 5)) addColony(run, 1, { name: "Least", hex, land: "harsh", settlers: 20 });
  });
  const view = game.view(1);
  expect([view.glory.total, view.upkeep]).toEqual([0, 30]);
  expect(upkeepOf({ ships: [], colonies: view.colonies.slice(0, 3) }, view.knacks)).toBe(0);
});
