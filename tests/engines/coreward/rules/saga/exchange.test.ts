import { expect, test } from "vitest";
import { composeReport, textOfReport } from "../../../../../scripts/coreward.ts";
import { computerOrders } from "../../../../../src/engines/coreward/bots/computer-player.ts";
import { readOrders } from "../../../../../src/engines/coreward/rules/orders/reader.ts";
import { aGame, ofType } from "../../../../support/game.ts";

const reportOf = (game, player) => textOfReport(composeReport(game.view(player))).replace(/\s+/g, " ");

function aSale(kind, players = 3, victory = "glory") {
  const game = aGame({ players, terms: { victory } });
  while (game.view(1).lot?.prize.kind !== kind) game.play();
  for (const player of game.numbers) game.withCredits(player, 1000);
  return Object.assign(game, game.view(1).lot);
}

const creditsIn = (game) => game.numbers.map((player) => game.view(player).credits);

test("the highest bidder pays and has the lot, and a loser learns the price but no other bid", () => {
  const game = aSale("glory");
  expect(reportOf(game, 1)).toContain(
    `which brings ${game.prize.glory} glory in ${game.prize.road}, for bids from ${game.reserve}.`,
  );
  game.play({ 1: "BID 217", 2: "bid 333 credits", 3: "BID 191" });
  expect(creditsIn(game)).toEqual([1000, 667, 1000]);
  expect(game.numbers.map((player) => game.view(player).glory.total)).toEqual([0, game.prize.glory, 0]);
  expect(reportOf(game, 2)).toContain("the next bid was 217.");
  expect(reportOf(game, 1)).toContain("for 333 credits, and you have your 217 back.");
  expect(JSON.stringify(game.view(3).events)).not.toContain("217");
});

test("of equal bids one wins", () => {
  const game = aSale("glory");
  game.play({ 1: "BID 200", 2: "BID 200" });
  expect(creditsIn(game).sort()).toEqual([1000, 1000, 800]);
});

test.each([
  ["ship", (view, prize) => view.ships.at(-1).class === prize.class && view.ships.length === 2],
  ["verse", (view, prize) => view.glory.verses.includes(prize.verse)],
  ["advance", (view, prize) => view.advances.includes(prize.advance)],
  ["research", (view, prize) => view.research[prize.field] === prize.points],
])("a lot can be a %s", (kind, has) => {
  const game = aSale(kind);
  game.play({ 1: `BID ${game.reserve}` });
  expect([1, 2].map((player) => has(game.view(player), game.prize))).toEqual([true, false]);
});

test.each([
  ["BID 5", /least that can be bid/],
  ["BID 1,001", /1001|1,001/],
  ["BID lots", /needs a number/],
])("%s is refused", (line, why) => {
  expect(readOrders([line], aSale("glory").view(1)).problems).toMatchObject([{ message: expect.stringMatching(why) }]);
});

test("there is no sale before turn 2, or for one player", () => {
  expect(readOrders(["BID 50"], aGame().view(1)).problems).toMatchObject([{ code: "no-lot" }]);
  const alone = aGame({ players: 1 });
  expect([1, 2, 3, 4].flatMap(() => ofType(alone.play(), "lot-gone"))).toEqual([]);
});

test("no lot comes twice in twenty turns", () => {
  const game = aGame({ terms: { victory: "glory" } });
  const kinds = Array.from({ length: 22 }, () => game.play() && game.view(1).lot?.kind).filter(Boolean);
  expect([kinds.length, new Set(kinds).size]).toEqual([22, 22]);
});

test("a large game has a sale for each twelve", () => {
  const game = aSale("glory", 13);
  const events = game.play(Object.fromEntries(game.numbers.map((player) => [player, `BID ${100 + player}`])));
  expect(
    ofType(events, "lot-won")
      .map(({ price }) => price)
      .sort(),
  ).toEqual([112, 113]);
});

test("a computer player's bid cannot be worked out without the game's secret", () => {
  const view = aSale("glory").view(1);
  const bids = [..."abcdefghijkl"].map((secret) =>
    computerOrders(view, "trader", { secret }).find((line) => line.startsWith("BID")),
  );
  expect(new Set(bids).size).toBeGreaterThan(2);
});

test("what was offered is sold, though the game has been lengthened since", () => {
  const terms = { victory: "glory", lastTurn: 6 };
  const game = aGame({ terms });
  while (game.view(1).turn < 5) game.play();
  const { prize } = game.withCredits(1, 500).view(1).lot;
  terms.lastTurn = 30;
  expect(ofType(game.play({ 1: "BID 200" }), "lot-won")).toMatchObject([{ lot: { prize } }]);
});

test("one who has by then learnt all of a field is not held to a bid for more", () => {
  const game = aSale("research", 3, "wealth");
  const view = game.view(1);
  game.arrange((run) => run.amendEmpire(1, { research: { ...view.research, [game.prize.field]: 2250 } }));
  Object.assign(game.view(1), { technology: view.technology });
  game.play({ 1: "BID 300" });
  expect([game.view(1).credits, reportOf(game, 1).includes("by then of no use to you")]).toEqual([1000, true]);
});

test("goods bring glory too, even to one who has them already", () => {
  const game = aSale("advance");
  game.arrange((run) => run.amendEmpire(1, { advances: [game.prize.advance] }));
  expect(reportOf(game, 1)).toContain("Only the glory would be new to you.");
  const before = game.view(1).glory.roads[game.honour.road];
  game.play({ 1: "BID 400" });
  expect(game.view(1).advances).toEqual([game.prize.advance]);
  expect(game.view(1).glory.roads[game.honour.road]).toBe(before + game.honour.glory);
});

test("a bid and other general orders do not take each other's place", () => {
  const game = aSale("glory");
  const onFile = ["BID 100", "SPECIAL", "We dig.", "END SPECIAL"];
  expect(game.check(1, "BID 200", onFile).orders).toEqual(["SPECIAL", "We dig.", "END SPECIAL", "BID 200"]);
  expect(game.check(1, "NOTICE / Hello. / END NOTICE", onFile).orders).toEqual([
    "BID 100",
    "NOTICE",
    "Hello.",
    "END NOTICE",
  ]);
});
