import { expect, test } from "vitest";
import { budgetLines } from "../../../../../src/engines/coreward/reports/budget.ts";
import { presentDecisions } from "../../../../../src/engines/coreward/reports/present/decisions.ts";
import { presentEmpire } from "../../../../../src/engines/coreward/reports/present/empire.ts";
import { addColony } from "../../../../../src/engines/coreward/rules/empire/colonies.ts";
import { introduce } from "../../../../../src/engines/coreward/rules/empire/contacts.ts";
import { declare } from "../../../../../src/engines/coreward/rules/empire/diplomacy.ts";
import { pointsFor } from "../../../../../src/engines/coreward/rules/empire/technology.ts";
import { reveal } from "../../../../../src/engines/coreward/rules/moderation/alterations.ts";
import { aGame, broken, ofType } from "../../../../support/game.ts";

const empires = () => aGame({ terms: { start: "homeworld" } });
const met = (game) =>
  game.arrange((run) => {
    introduce(run, 1, 2, game.view(1).home);
    introduce(run, 2, 1, game.view(1).home);
  });
const meaningsIn = ({ units }) => units.flatMap(({ orders }) => orders.map(({ meaning }) => meaning)).join(" ");

/** Checks and plays player 1's orders. The receipt's last line must be what the turn leaves. */
function keptTo(game, text) {
  const check = game.check(1, text);
  game.play({ 1: check.orders });
  const next = budgetLines(check.budget).find((line) => line.includes("Next turn"));
  expect(Number(next.split(" ").at(-1).replace("−", "-"))).toBe(game.view(1).credits);
  return check;
}

test.each([
  ["COLONY 1 / BUILD 3 INDUSTRY", 118, 14],
  ["DESIGN SWARM", 106, 12],
])("after %s the worlds earn %i and upkeep takes %i, as forecast", (text, income, upkeep) => {
  const game = empires();
  expect(keptTo(game, text).budget).toMatchObject({ income, upkeep });
  expect(ofType(game.view(1), "colony-produced")).toMatchObject([{ credits: income }]);
  expect(ofType(game.view(1), "upkeep-paid")).toMatchObject([{ cost: upkeep }]);
});

test("new ships and warriors are kept from the turn when they are built, and sleepers stop earning", () => {
  const game = empires().withCredits(1, 2000);
  const { upkeep, colonies } = game.view(1);
  const { budget } = keptTo(game, "COLONY 1 / BUILD COLONY SHIP / BUILD 8 WARRIORS");
  expect(budget.upkeep).toBeGreaterThan(upkeep);
  expect(budget.income).toBeLessThan(colonies[0].output);
});

test("a ship that is scrapped is kept for her last turn, and her price is counted", () => {
  const { budget } = keptTo(empires(), "SHIP 2 / SCRAP");
  expect(budget).toMatchObject({ upkeep: 14, proceeds: [{ what: "Ship 2 is scrapped", credits: 55 }] });
});

test("the receipt foresees the creditors, and that the ship which they take will not be repaired", () => {
  const game = empires().withNewShip(1, "cruiser").withCredits(1, -900);
  game.withShip(1, { damage: [broken("helm")] }, 4);
  const check = keptTo(game, "SHIP 4 / REPAIR");
  expect(check.budget).toMatchObject({ spending: [], proceeds: [{ what: "Creditors take ship 4", credits: 600 }] });
  expect(meaningsIn(check)).toContain("will not be done: creditors will have taken the ship.");
});

test("a repair gets only what upkeep leaves", () => {
  const game = aGame().withNewShip(1, "cruiser").withCredits(1, 40);
  game.withShip(1, { damage: [broken("galley"), broken("lab")] });
  const check = keptTo(game, "SHIP 1 / REPAIR");
  expect(check.budget).toMatchObject({ upkeep: 24, spending: [{ what: "REPAIR", cost: 16 }] });
  expect(meaningsIn(check)).toContain("it will come to 16 credits.");
});

test("an ally's yard is shut to a player who ends the alliance in the same turn", () => {
  const game = met(empires()).arrange((run) => {
    declare(run, 1, 2, "ally");
    declare(run, 2, 1, "ally");
  });
  game.arrange((run) => reveal(run, run.world.get("empire", 1), run.galaxy.system(game.view(2).home)));
  game.withShip(1, { hex: game.view(2).home, damage: [broken("lab")] });
  const check = keptTo(game, "DECLARE 2 NEUTRAL / SHIP 1 / REPAIR");
  expect(meaningsIn(check)).toContain("the yard will be shut to you.");
});

test("no tug is paid for by a ship without a radio", () => {
  const game = empires();
  game.withShip(1, { hex: game.garden(), damage: [broken("j-drive"), broken("communications")] });
  expect(meaningsIn(keptTo(game, "SHIP 1 / MAYDAY"))).toContain("the radio does not work.");
});

test("an order refused as another spelling of an earlier one leaves its credits to the rest", () => {
  const text = "REPEAT GIVE 2 100 / REPEAT GIVE Captain 2 100 / COLONY 1 / BUILD 5 INDUSTRY";
  expect(keptTo(met(empires()), text).budget.spending).toContainEqual({ what: "BUILD INDUSTRY", cost: 200 });
});

test("research that gains two levels says so", () => {
  const game = empires().withCredits(1, 2000);
  game.arrange((run) => {
    run.world.put({ ...run.world.get("colony", 1, 1), settlers: 1600, industry: 80 });
    run.world.put({ ...run.world.get("empire", 1), research: { drives: pointsFor(1) - 1, hulls: 0, weapons: 0 } });
  });
  expect(meaningsIn(game.check(1, "COLONY 1 / RESEARCH DRIVES"))).toContain("level 2: thrust +1 and jump +1.");
});

test.each([20, 30])("a colony of %i sleepers earns what the report said that it would", (sleepers) => {
  const game = aGame();
  game.withShip(1, { hex: game.garden(), sleepers }).play({ 1: "SHIP 1 / SURVEY" });
  const { text } = presentDecisions(game.view(1)).find(({ order }) => order === "COLONISE");
  game.play({ 1: "SHIP 1 / COLONISE" });
  game.play();
  expect(text).toContain(`for ${ofType(game.view(1), "colony-produced")[0].credits} credits a turn`);
});

test("the report says what a blockade takes from the income", () => {
  const game = empires();
  game.arrange((run) =>
    run.world.put({
      ...addColony(run, 1, { name: "Far", hex: game.garden(), land: "good", settlers: 30 }),
      blockadedIn: 0,
    }),
  );
  expect(presentEmpire(game.view(1))).toContainEqual({
    label: "Each turn",
    value: "Earnings 124 (106 while the blockade lasts) | Upkeep 14",
  });
});

test("a budget that was stored without proceeds is still shown", () => {
  const stored = { credits: 300, spending: [], left: 300, income: 106, upkeep: 14, unaffordable: [] };
  expect(budgetLines(stored).at(-1)).toMatch(/Next turn.* 392$/);
});

test("orders are checked for a ship whose freight is from a star that her owner has never seen", () => {
  const game = empires();
  const freightFrom = "500500";
  game.arrange((run) => run.world.put({ ...run.world.get("ship", 1, 1), cargo: 40, freightFrom }));
  expect(game.view(1).systems.has(freightFrom)).toBe(false);
  expect(game.check(1, "COLONY 1 / BUILD INDUSTRY")).toMatchObject({ usable: true, problems: [] });
});
