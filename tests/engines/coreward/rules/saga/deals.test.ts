import { expect, test } from "vitest";
import { computerOrders } from "../../../../../src/engines/coreward/bots/computer-player.ts";
import { temperOf } from "../../../../../src/engines/coreward/bots/rivals/persona.ts";
import { VOICES } from "../../../../../src/engines/coreward/content/voices.ts";
import { chartStars } from "../../../../../src/engines/coreward/rules/empire/chart.ts";
import { addColony } from "../../../../../src/engines/coreward/rules/empire/colonies.ts";
import { amendRenown, giveGlory } from "../../../../../src/engines/coreward/rules/glory/renown.ts";
import { likelyOrders } from "../../../../../src/engines/coreward/sheets/choices.ts";
import { aBattlefield, aMeeting, codes, ofType } from "../../../../support/game.ts";

const aMarket = (options) => aMeeting(options).arrange((run) => amendRenown(run, 2, { verses: [4] }));
const holdings = (game) => game.numbers.map((player) => [game.view(player).credits, game.view(player).glory.verses]);

test("an offer is read as people write it, and refused for what cannot be promised", () => {
  const game = aMarket().withCredits(1, 1200);
  const read = (line) => game.check(1, line).orders[0];
  expect(read("offer 2: 1,200 credits and my chart for a verse")).toBe("OFFER 2 1200 CREDITS AND CHART FOR VERSE");
  expect(read("OFFER player 2 a truce for 10 turns")).toBe("OFFER 2 TRUCE 10");
  expect(read("OFFER 2 nothing for 50")).toBe("OFFER 2 NOTHING FOR 50 CREDITS");
  const bad = [
    "OFFER 2 VERSE FOR CHART",
    "OFFER 2 TRUCE 99",
    "OFFER 2 SHIP 9",
    "OFFER 2 5 AND 6",
    "OFFER 3 CHART",
    "ACCEPT 2",
  ];
  expect(bad.map((line) => game.check(1, line).problems[0]?.code)).toEqual([
    "unknown-verse",
    "bad-argument",
    "no-such-ship",
    "bad-argument",
    "not-met",
    "no-offer",
  ]);
});

test("an exchange happens whole", () => {
  const game = aMarket();
  game.play({ 1: "OFFER 2 80 CREDITS FOR VERSE" });
  expect(likelyOrders(game.view(2)).flatMap(({ options }) => options.map(({ order }) => order))).toContain("ACCEPT 1");
  game.play({ 2: "ACCEPT 1" });
  expect(holdings(game)).toEqual([
    [20, [4]],
    [180, [4]],
  ]);
  expect(game.view(1).pacts.offers).toEqual([]);
});

test.each([
  ["the last ship was promised", "", "they-fell-short", 100],
  ["it was retracted", "RETRACT 2", "no-offer", 100],
])("or not at all, if %s", (_why, order, reason, credits) => {
  const game = aMarket();
  game.play({ 1: `OFFER 2 80 CREDITS AND TRUCE 5${order ? "" : " AND SHIP 1"} FOR VERSE 4` });
  expect(game.view(1).credits).toBe(20);
  const outcome = game.play({ 1: order, 2: "ACCEPT 1" });
  expect(ofType(outcome, "order").find((event) => event.order === "ACCEPT 1").failure).toEqual({ reason });
  expect([holdings(game)[0], game.view(1).pacts.truces]).toEqual([[credits, []], []]);
});

test("ACCEPT takes the offer that was read, not one that replaces it; an unanswered one lapses", () => {
  const game = aMarket();
  game.play({ 1: "OFFER 2 80 CREDITS FOR VERSE" });
  game.play({ 1: "OFFER 2 NOTHING FOR 100 CREDITS", 2: "ACCEPT 1" });
  expect(game.view(2).credits).toBe(180);
  game.play();
  expect(ofType(game.play(), "offer-ended")).toMatchObject([{ how: "lapsed", seenBy: [1] }]);
});

test("a truce holds the guns until it ends, and its breach is public", () => {
  const sworn = () => {
    const game = aBattlefield([["frigate"], ["frigate"], ["scout"]]);
    game.play({ 1: "OFFER 2 TRUCE 2" });
    game.play({ 2: "ACCEPT 1" });
    return game.arrange((run) => giveGlory(run, 1, "war", 40));
  };
  const foes = (outcome) =>
    ofType(outcome, "battle-began").flatMap(({ sides }) => sides.find(({ player }) => player === 1)?.foes ?? []);
  const kept = sworn();
  expect(foes(kept.play({ 1: "DECLARE 3 ALLY / SHIP 2 / STANCE ATTACK" }))).toEqual([]);
  expect(ofType(kept.play(), "truce-ended")).toHaveLength(1);
  expect(foes(kept.play())).toEqual([2]);

  const broken = sworn();
  expect(broken.check(1, "DECLARE 2 ENEMY").units[0].orders[0].meaning).toContain("BREAKS YOUR TRUCE");
  expect(foes(broken.play({ 1: "DECLARE 2 ENEMY" }))).toEqual([2]);
  expect([broken.view(1).glory.forfeited, broken.view(3).pacts.oathbreakers]).toEqual([25, [1]]);
  expect(broken.view(2).pacts.memories).toMatchObject([{ player: 1, attacks: 1, deals: 1 }]);
});

test("a standing blockade waits under a truce, and that turn's lawful battle is no piracy", () => {
  const game = aBattlefield([["cruiser", "cruiser"], []]);
  game.arrange((run) => {
    chartStars(run, 2, game.hex, 0);
    addColony(run, 2, { name: "Besieged", hex: game.hex, land: "good", settlers: 30 });
  });
  game.play({ 1: "OFFER 2 TRUCE 5 / DECLARE 2 ENEMY / SHIP 2 / REPEAT BLOCKADE", 2: "DECLARE 1 ENEMY" });
  const accepted = game.withNewShip(2, "colony-ship", game.hex).play({ 2: "ACCEPT 1" });
  expect([ofType(accepted, "ship-lost").length, ofType(accepted, "outlawed")]).toEqual([1, []]);
  const after = game.play();
  expect([ofType(after, "blockaded"), ofType(after, "truce-broken")]).toEqual([[], []]);
  expect(ofType(game.play({ 1: "SHIP 2 / BLOCKADE" }), "truce-broken")).toHaveLength(1);
});

test("the quicker of two players cannot run a truce out", () => {
  const game = aMeeting();
  game.play({ 1: "OFFER 2 TRUCE 2" });
  game.play({ 2: "ACCEPT 1" });
  for (const player of [1, 1, 1, 2]) expect(ofType(game.play({}, [player]), "truce-ended")).toEqual([]);
  expect(ofType(game.play({}, [2]), "truce-ended")).toHaveLength(1);
});

test("a computer player answers a letter in its own voice, but not another computer's", () => {
  const game = aMeeting();
  game.play();
  const voice = VOICES[temperOf(game.view(2))];
  const answerTo = (text) => {
    game.play({ 1: ["MESSAGE 2", text, "END MESSAGE"] });
    const orders = computerOrders(game.view(2), "builder");
    return orders[orders.indexOf("MESSAGE 1") + 1 || -1];
  };
  expect(voice.toThreat).toContain(answerTo("Keep away or we attack."));
  expect(voice.toTrade).toContain(answerTo("Would you sell your chart?"));
  expect(answerTo(VOICES.proud.toAnything[0])).toBeUndefined();
});

test("it takes a good offer, declines a poor one, and swears no truce with an oathbreaker", () => {
  const game = aMarket().withCredits(1, 1000);
  const answerTo = (orders) => {
    game.play({ 1: orders });
    return computerOrders(game.view(2), "builder").find((line) => /^(ACCEPT|DECLINE)/.test(line));
  };
  expect(answerTo("OFFER 2 400 CREDITS FOR VERSE")).toBe("ACCEPT 1");
  expect(answerTo("OFFER 2 40 CREDITS FOR VERSE")).toBe("DECLINE 1");
  expect(answerTo("OFFER 2 TRUCE 9")).toBe("ACCEPT 1");
  game.play({ 2: "ACCEPT 1" });
  expect(codes(game.check(2, "ACCEPT 1"))).toEqual(["1 no-offer"]);
  game.play({ 1: "DECLARE 2 ENEMY / SHIP 1 / STANCE EVADE" });
  expect(answerTo("OFFER 2 TRUCE 9")).toBe("DECLINE 1");
  expect(answerTo("OFFER 2 CHART FOR 10 CREDITS")).toBe("DECLINE 1");
});
