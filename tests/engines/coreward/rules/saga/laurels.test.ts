import { expect, test } from "vitest";
import { composeReport, textOfReport } from "../../../../../scripts/coreward.ts";
import { giveGlory } from "../../../../../src/engines/coreward/rules/glory/renown.ts";
import { aGame } from "../../../../support/game.ts";

const reportOf = (game, player) => textOfReport(composeReport(game.view(player))).replace(/\s+/g, " ");

/** Plays a turn in which these deeds were done. */
function gaining(game, ...deeds) {
  game.arrange((run) => {
    for (const [player, road, glory] of deeds) giveGlory(run, player, road, glory);
  });
  game.play();
  return game;
}
const aContest = (terms = {}) => aGame({ players: 3, terms: { victory: "glory", ...terms } });
const totals = (game) => game.numbers.map((player) => game.view(player).glory.total);

test("the greatest gain on each road wins its laurel at the census, and equals each have it", () => {
  const game = gaining(aContest(), [1, "war", 5], [2, "war", 4], [2, "trade", 3], [3, "trade", 3]);
  expect(reportOf(game, 2)).toContain(
    "Trade: you 3, player 3 has 3; Building: you 0, others 0; War: you 4, player 1 has 5",
  );
  for (const _ of [2, 3, 4]) game.play();
  expect(reportOf(game, 2)).toContain("for laurels of 8 glory, you are level in trade and 1 behind in war");
  expect(totals(game)).toEqual([5, 7, 3]);
  game.play();
  expect(totals(game)).toEqual([13, 15, 11]);
  expect(reportOf(game, 2)).toMatch(/the laurel for trade, and 8 glory\. They give war to .*, with 5 to your 4\./);
});

test("what was gained before a census, and its laurels, count for nothing at the next", () => {
  const game = gaining(aContest(), [1, "war", 30]);
  while (game.view(1).turn < 5) game.play();
  gaining(game, [2, "war", 1]);
  while (game.view(1).turn < 10) game.play();
  expect(totals(game)).toEqual([38, 12, 0]);
});

test("a last turn between censuses has laurels too, which count toward the victory", () => {
  const game = gaining(aContest({ lastTurn: 2 }), [1, "war", 9], [2, "trade", 2], [2, "discovery", 2]);
  game.play();
  expect(game.view(1).ranking.table.map(({ player, glory }) => [player, glory])).toEqual([
    [2, 20],
    [1, 17],
    [3, 0],
  ]);
});

test("a game that is won by wealth has none", () => {
  const game = gaining(aContest({ victory: "wealth" }), [1, "war", 5]);
  while (game.view(1).turn < 5) game.play();
  expect([totals(game), game.view(1).glory.laurels]).toEqual([[5, 0, 0], undefined]);
});
