import { expect, test } from "vitest";
import { composeReport, textOfReport } from "../../../../../scripts/coreward.ts";
import { addColony } from "../../../../../src/engines/coreward/rules/empire/colonies.ts";
import { aGame, ofType } from "../../../../support/game.ts";

const reportOf = (game) => textOfReport(composeReport(game.view(1))).replace(/\s+/g, " ");

function aSettledGame(options) {
  const game = aGame({ players: 1, ...options });
  const town = { name: "Haven", hex: game.garden(), land: "good", settlers: 200, industry: 6, warriors: 2 };
  return game.arrange((run) => addColony(run, 1, town));
}

function aThreat(seed) {
  const game = aSettledGame({ seed });
  while (!game.view(1).glory.raid) game.play();
  return game;
}

const SEEDS = [..."abcdefgh"];

test("corsairs give two turns' warning, and sack a world that is left as it is", () => {
  const game = aThreat("test");
  const { turn, glory } = game.view(1);
  expect([turn >= 6, glory.raid.turn - turn]).toEqual([true, 2]);
  expect(reportOf(game)).toMatch(/will fall on Haven at the end of turn \d+, .* 3%, or \d+% with a full levy/);
  expect(ofType(game.play(), "colony-sacked")).toEqual([]);
  expect(ofType(game.play(), "colony-sacked")).toMatchObject([{ lost: { factories: 2, warriors: 1 } }]);
  expect(game.view(1).colonies).toMatchObject([{ industry: 4, warriors: 1 }]);
  expect([game.view(1).glory.raid, reportOf(game).includes("HAVEN IS SACKED")]).toEqual([undefined, true]);
});

test("a full levy is a gamble, and ships in orbit make it nearly sure", () => {
  const wins = (ships) =>
    SEEDS.filter((seed) => {
      const game = aThreat(seed).withCredits(1, 1000);
      for (const shipClass of ships) game.withNewShip(1, shipClass, game.garden());
      const [, last] = [1, 2].map(() => game.play({ 1: "COLONY 1 / BUILD MAX WARRIORS" }));
      return ofType(last, "corsairs-beaten").length === 1 && game.view(1).glory.roads.war === 8;
    }).length;
  expect(wins([])).toBeOneOf([1, 2, 3, 4, 5, 6, 7]);
  expect(wins(["frigate"])).toBeGreaterThanOrEqual(7);
});

test("a scenario can do without them", () => {
  const game = aSettledGame({ house: { corsairs: false } });
  expect(Array.from({ length: 25 }, () => game.play() && game.view(1).glory.raid).filter(Boolean)).toEqual([]);
});
