import { expect, test } from "vitest";
import { composeReport, textOfReport } from "../../../../../scripts/coreward.ts";
import { exportOf, GOODS, priceAt, wantOf } from "../../../../../src/engines/coreward/rules/economy/goods.ts";
import { sellAt } from "../../../../../src/engines/coreward/rules/economy/markets.ts";
import { CLASS_NAMES, classOf } from "../../../../../src/engines/coreward/rules/empire/classes.ts";
import { addColony } from "../../../../../src/engines/coreward/rules/empire/colonies.ts";
import { launchShip } from "../../../../../src/engines/coreward/rules/empire/ships.ts";
import { pointsFor } from "../../../../../src/engines/coreward/rules/empire/technology.ts";
import { flawIn } from "../../../../../src/engines/coreward/rules/orders/kinds/classes.ts";
import {
  blueprintOf,
  figuresFrom,
  PART_NAMES,
  priceOfParts,
} from "../../../../../src/engines/coreward/rules/shipwright/blueprint.ts";
import { keyedDice } from "../../../../../src/kit/dice.ts";
import { aBattlefield, aGame, codes, ofType } from "../../../../support/game.ts";

const anEmpire = (credits = 5000) => aGame({ players: 1, terms: { start: "homeworld" } }).withCredits(1, credits);
const learned = (game, level) =>
  game.arrange((run) =>
    run.amendEmpire(1, { research: { drives: pointsFor(level), hulls: pointsFor(level), weapons: pointsFor(level) } }),
  );

test("a market pays most for what it wants, less in a glut, and recovers", () => {
  const game = anEmpire();
  const { home } = game.view(1);
  const prices = [];
  const sell = (tons) =>
    game.arrange((run) => prices.push(sellAt(run, 1, home, wantOf(home, run.galaxy.system(home).profile), tons)));
  sell(200);
  sell(0);
  game.play();
  sell(0);
  expect(prices).toEqual([160, 120, 140]);
  const { profile } = game.view(1).systems.at(home);
  expect(GOODS.map((good) => priceAt(home, profile, good)).sort()).toEqual([110, 110, 110, 160, 70]);
});

test("a contract is paid when its tons have come in time, and otherwise lapses", () => {
  const game = anEmpire().withNewShip(1, "merchantman");
  const [{ home }, garden] = [game.view(1), game.garden()];
  game.arrange((run) => addColony(run, 1, { name: "Garden", hex: garden, land: "good", settlers: 200 }));
  const good = exportOf(game.view(1).systems.at(home).profile);
  const contract = { good, tons: 100, hex: garden, source: home, lastTurn: 1, reward: 77 };
  game.arrange((run) =>
    run.world.put({ kind: "contracts", key: "contracts:1", contracts: [contract, { ...contract, tons: 999 }] }),
  );
  const outcome = game.play({ 1: `SHIP 4 / TRADE ${home} ${garden}` });
  expect([ofType(outcome, "contract-met"), ofType(outcome, "contract-lapsed").length]).toMatchObject([
    [{ credits: 77 }],
    1,
  ]);
  expect(textOfReport(composeReport(game.view(1)))).toMatch(/Markets: .* ships \w+, pays/);
});

test("a specialty changes a world by what its receipt says", () => {
  const game = anEmpire();
  const { meaning } = game.check(1, "COLONY 1 / specialize foundries").units[0].orders[0];
  expect(meaning).toContain("output will change by +12");
  const plain = anEmpire();
  plain.play();
  game.play({ 1: "COLONY 1 / SPECIALISE FOUNDRIES" });
  expect(game.view(1).colonies[0].output - plain.view(1).colonies[0].output).toBe(12);
  expect(game.view(1).credits).toBe(plain.view(1).credits - 120);
});

test("research forks: one of each pair, and four in all", () => {
  expect(codes(anEmpire().check(1, "ADOPT GUNNERY"))).toEqual(["1 cannot-adopt"]);
  const game = learned(anEmpire(), 3);
  const orders = "ADOPT GUNNERY / ADOPT COMMANDOS / ADOPT ARKS / ADOPT DOMES / ADOPT CARRIERS / ADOPT PREFABS";
  expect(codes(game.check(1, orders))).toEqual(["2 cannot-adopt", "6 cannot-adopt"]);
  game.play({ 1: orders });
  expect(game.view(1).knacks).toMatchObject({ aim: 1, prowess: 0, room: 20, trade: 15, factoryPrice: 0 });
});

test("a great work takes six turns, and then its standing order ends", () => {
  const game = anEmpire();
  game.play({ 1: "REPEAT FUND EXCHANGE 9999" });
  for (let turn = 2; turn < 6; turn++) game.play();
  expect(game.view(1)).toMatchObject({ funded: { exchange: 500 }, knacks: { trade: 0 } });
  game.play();
  expect(game.view(1)).toMatchObject({
    funded: {},
    standing: [],
    knacks: { trade: 10 },
    glory: { roads: { trade: 15 } },
  });
  expect(codes(game.check(1, "FUND EXCHANGE"))).toEqual(["1 already-so"]);
});

test("each standard class is a design that fits its hull, and is no cheaper built to order", () => {
  for (const name of CLASS_NAMES) {
    const plan = blueprintOf(classOf(name));
    const { turrets, bays, screens, craft, hull, troops, sleepers } = classOf(name);
    expect([name, flawIn(plan, name), priceOfParts(plan) >= classOf(name).price]).toEqual([name, null, true]);
    expect(figuresFrom(plan)).toMatchObject({ turrets, bays, screens, craft, hull, troops, sleepers });
  }
});

test("a class is designed, priced and built in one turn, and the ship keeps its design when the name is reused", () => {
  const game = anEmpire();
  const orders = "CLASS lancer: frigate, thrust 5, 2 beam lasers, 2 missiles / COLONY 1 / BUILD 2 lancers";
  const { units, problems, budget } = game.check(1, orders);
  expect([problems, units[1].orders[0].meaning]).toEqual([
    [],
    expect.stringMatching(/^Design the Lancer class. Each costs 580 credits, and has hull 40/),
  ]);
  expect(budget.spending).toEqual([{ what: "BUILD LANCER", cost: 1160 }]);
  game.play({ 1: orders });
  game.play({ 1: "CLASS Lancer scout" });
  expect(game.ship(1, 5)).toMatchObject({ thrust: 5, missiles: 24 });
  expect(textOfReport(composeReport(game.view(1)))).toContain("400-ton Lancer");
});

test.each([
  ["CLASS Brick 100 tons, 2 beam", "need 2 hardpoints"],
  ["CLASS Dart 100 tons, jump 3, thrust 6, 2 holds", "take 172 tons of its 100"],
  ["CLASS Odd 250 tons", "whole hundreds"],
  ["CLASS Scouts 100 tons", "BUILD knows Scouts already"],
  ["CLASS X1 100 tons", "3 to 16 letters"],
  ["CLASS Slip 200 tons, 1 beem", "did you mean BEAM"],
])("%s is refused", (line, why) => expect(anEmpire().check(1, line).problems[0].message).toContain(why));

test("any design that is accepted can fight, and be reported", () => {
  const dice = keyedDice("designs", 0, "test", 0);
  const checker = anEmpire();
  const design = () => {
    const parts = PART_NAMES.filter(() => dice.total("has", 1) > 4).map((name) => `1 ${name}`);
    const ratings = `${100 * dice.total("tons", 1, 12)} tons, jump ${dice.total("jump", 1, 4, -1)}, thrust ${dice.total("thrust", 1)}, computer ${dice.total("computer", 1, 7)}`;
    const [line] = checker.check(1, `CLASS Test ${[ratings, "1 beam", ...parts].join(", ")}`).orders;
    return line ? `Test (${line.slice("CLASS Test ".length).toLowerCase()})` : design();
  };
  for (let round = 0; round < 25; round++) {
    const game = aBattlefield([[], []], { seed: `${round}` });
    game.arrange((run) => {
      for (const player of [1, 1, 2, 2]) launchShip(run, player, design(), game.hex);
    });
    expect(ofType(game.play({ 1: "DECLARE 2 ENEMY", 2: "DECLARE 1 ENEMY" }), "battle-ended")).toHaveLength(2);
    expect(textOfReport(composeReport(game.view(1)))).not.toMatch(/undefined|NaN|Test \(\d/);
  }
});
