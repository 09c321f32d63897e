import { expect, test } from "vitest";
import { composeReport, textOfReport } from "../../../../../scripts/coreward.ts";
import { computerOrders } from "../../../../../src/engines/coreward/bots/computer-player.ts";
import { CROWN } from "../../../../../src/engines/coreward/content/dilemmas/crown.ts";
import { VOICES } from "../../../../../src/engines/coreward/content/voices.ts";
import { deckOf } from "../../../../../src/engines/coreward/rules/dilemmas/dilemma.ts";
import { chartRuler, chartStars } from "../../../../../src/engines/coreward/rules/empire/chart.ts";
import { distance } from "../../../../../src/engines/coreward/rules/galaxy/hex.ts";
import { amendRenown, giveGlory } from "../../../../../src/engines/coreward/rules/glory/renown.ts";
import { aGame, aMeeting, ofType } from "../../../../support/game.ts";

const reportOf = (game, player) => textOfReport(composeReport(game.view(player))).replace(/\s+/g, " ");

function aRace() {
  const game = aGame();
  while (!game.view(1).glory.beacon && game.view(1).turn < 30) game.play();
  return Object.assign(game, game.view(1).glory.beacon);
}

test("a beacon calls two neighbours to a star that is about as far for each, and then falls silent", () => {
  const game = aRace();
  const [own, theirs] = [1, 2].map((player) => distance(game.ship(player).hex, game.hex));
  expect([Math.abs(own - theirs) <= 1, own >= 3, game.rivalsStart]).toEqual([true, true, theirs]);
  expect(game.view(2).glory.beacon).toMatchObject({ hex: game.hex, rival: 1, rivalsStart: own });
  expect(reportOf(game, 1)).toMatch(new RegExp(`has heard it too, from \\w+ hexes \\[ROUTE ${game.hex}`));
  const lost = [1, 2, 3, 4].map(() => ofType(game.play(), "beacon-lost").map(({ by }) => by));
  expect(lost).toEqual([[], [], [], [null, null]]);
});

test.each([
  ["the first has it all", [1], [1, 0]],
  ["two in one turn share it", [1, 2], [0.5, 0.5]],
])("%s", (_what, arrivals, shares) => {
  const game = aRace();
  for (const player of arrivals) game.withShip(player, { hex: game.hex });
  const standing = () => [1, 2].map((player) => [game.view(player).credits, game.view(player).glory.total]);
  const before = standing();
  game.play();
  expect(standing()).toEqual(
    before.map(([credits, glory], index) => [credits + game.credits * shares[index], glory + 6 * shares[index]]),
  );
  expect([game.view(1).glory.beacon, game.view(2).glory.beacon]).toEqual([undefined, undefined]);
});

test("a census brings each leader one rival more", () => {
  const game = aGame({ players: 8 });
  for (const _ of [1, 2, 3, 4, 5]) game.play();
  expect(game.numbers.map((player) => game.view(player).contacts.length)).toEqual(Array(8).fill(2));
});

test("a laboratory tells the truth about the unvisited stars within a jump, and about no others", () => {
  const game = aGame();
  const { signs } = game.view(1);
  expect(Object.keys(signs).sort()).toEqual(game.ship(1).reachable);
  for (const [hex, read] of Object.entries(signs))
    expect(read.includes("oxygen")).toBe(game.galaxy.at(hex).surface.life);
  expect(reportOf(game, 1)).toContain("Unvisited, oxygen");
  expect(game.withShip(1, { class: "frigate" }).view(1).signs).toEqual({});
});

function aJealousNeighbour() {
  const terms = { start: "homeworld", victory: "glory" };
  const game = aGame({ terms });
  game.arrange((run) => {
    giveGlory(run, 1, "trade", 100);
    chartStars(run, 2, game.view(1).home, 0);
    chartRuler(run, 2, game.view(1).home, 1);
  });
  while (game.view(1).turn < 10) game.play();
  const answer = (orders = []) => game.play({ 1: orders, 2: computerOrders(game.view(2), "builder") });
  answer();
  return Object.assign(game, { answer });
}

test("a computer player asks tribute of a neighbour who leads the census, and is at peace when paid", () => {
  const game = aJealousNeighbour();
  expect(game.view(1).pacts.offers).toMatchObject([{ from: 2, gives: [], wants: [{ kind: "credits" }], truce: 6 }]);
  for (const orders of [["ACCEPT 2"], [], []]) game.answer(orders);
  expect([game.view(2).contacts[0].relation, game.view(2).pacts.truces.length]).toEqual(["neutral", 1]);
});

test("and comes in arms when it is not", () => {
  const game = aJealousNeighbour();
  game.answer(["DECLINE 2"]);
  const built = [1, 2, 3].flatMap(() => ofType(game.answer(), "ship-built").map((event) => event.class));
  expect(game.view(2).contacts[0].relation).toBe("enemy");
  expect(built.join()).toMatch(/frigate|Lander/);
});

test("one who copies a computer player's demand gets nothing by it", () => {
  const answers = ["a", "b", "c", "d"].map((seed) => {
    const game = aMeeting({ seed }).withCredits(2, 1000);
    game.play({ 1: ["OFFER 2 TRUCE 6 FOR 60 CREDITS", "MESSAGE 2", VOICES.proud.demanding[0], "END MESSAGE"] });
    return computerOrders(game.view(2), "builder").find((line) => /^(ACCEPT|DECLINE)/.test(line));
  });
  expect(answers).toEqual(Array(4).fill("DECLINE 1"));
});

test("it names a price for what it would not sell so cheaply, and keeps to it", () => {
  const game = aMeeting().arrange((run) => amendRenown(run, 2, { verses: [4] }));
  game.withCredits(1, 1000).play({ 1: "OFFER 2 40 CREDITS FOR VERSE" });
  game.play({ 2: computerOrders(game.view(2), "builder") });
  expect(reportOf(game, 1)).toMatch(/a deal\D*, until turn \d+: you give \d{3} credits; you get verse 4\./);
  game.play({ 1: "ACCEPT 2" });
  expect(game.view(1).glory.verses).toEqual([4]);
});

test("the taker of an offer is told if its verses do not fit", () => {
  const game = aMeeting().arrange((run) => {
    for (const player of [1, 2]) amendRenown(run, player, { verses: [4] });
  });
  game.play({ 2: "OFFER 1 VERSE FOR VERSE" });
  expect(game.check(1, "ACCEPT 2").units[0].orders[0].meaning).toContain("As things stand it would fail");
});

test("the first of a great work in the galaxy brings half as much glory again", () => {
  const game = aGame({ terms: { start: "homeworld" } })
    .withCredits(1, 900)
    .withCredits(2, 900);
  const turns = [{ 1: "REPEAT FUND ARSENAL" }, { 2: "REPEAT FUND ARSENAL" }, {}, {}, {}, {}, {}];
  const finished = turns.flatMap((orders) => ofType(game.play(orders), "work-finished"));
  expect(finished.map(({ glory }) => glory)).toEqual([15, 10]);
});

test("the leader of a census is shown what each way out would cost", () => {
  const game = aGame({ players: 3, deck: deckOf(CROWN), terms: { start: "homeworld", victory: "glory" } });
  game.arrange((run) => giveGlory(run, 2, "discovery", 100));
  while (game.view(2).dilemmas.length === 0 && game.view(2).turn < 12) game.play();
  expect([game.view(2).turn > 5, game.view(1).dilemmas, game.view(3).dilemmas]).toEqual([true, [], []]);
  expect(reportOf(game, 2)).toMatch(/Risk: (up to )?\d+/);
});
