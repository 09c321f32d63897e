import { expect, test } from "vitest";
import { aGame, codes } from "../../../../support/game.ts";

const fleet = () => aGame().withNewShip(1, "frigate").withNewShip(1, "colony-ship").withNewShip(1, "scout");
const game = fleet();
const [EXPLORER, FRIGATE, UNARMED, SCOUT] = [1, 2, 3, 4];

test.each([
  [UNARMED, "STANCE ATTACK", "has no weapons"],
  [UNARMED, "RANGE CLOSE", "has no weapons"],
  [UNARMED, "TARGET WEAKEST", "has no weapons"],
  [UNARMED, "RETREAT 5", "has no weapons"],
  [UNARMED, "PRIZES TAKE", "has no weapons"],
  [UNARMED, "MEND WEAPONS", "has no weapons"],
  [EXPLORER, "MISSILES SALVO", "no missile launchers"],
  [EXPLORER, "RANGE EXTREME", "has no missiles"],
  [FRIGATE, "MISSILES CLOSE / RANGE EXTREME", "launches none so far off"],
  [FRIGATE, "RANGE EXTREME / MISSILES NONE", "launches none so far off"],
  [SCOUT, "PROGRAMS ECM", "has no ECM program. It has PREDICT, EVADE and INTERCEPT"],
  [FRIGATE, "PROGRAMS ECM EVADE ECM", "twice"],
  [FRIGATE, "PROGRAMS JUMP", "about to jump"],
  [FRIGATE, "RETREAT 0", "STANCE EVADE"],
  [FRIGATE, "RETREAT 40", "breaks up at 40 hits"],
  [FRIGATE, "RETREAT soon", "whole number"],
  [FRIGATE, "TACTICS LIKE 2", "its own"],
  [FRIGATE, "RETREAT 2.5", "whole number"],
  [FRIGATE, "RETREAT NEVER / STANCE EVADE", "always runs"],
  [FRIGATE, "TARGET WEEKEST", "did you mean WEAKEST?"],
  [FRIGATE, "SURRENDER", "needs one of EARLY, HOPELESS or NEVER"],
  [FRIGATE, "TACTICS LIKE 9", "no ship 9"],
])("ship %i: %s is refused, with the reason", (ship, orders, reason) => {
  expect(game.check(1, `SHIP ${ship} / ${orders}`).problems).toMatchObject([
    { message: expect.stringContaining(reason) },
  ]);
});

test("tactics are read as people write them, and repeated in standard form", () => {
  const text =
    "ship 2 / range: long / Target the colony ship / programs evade, ecm and predict / mend helm then air / retreat after 8 hits";
  expect(game.check(1, text)).toMatchObject({
    problems: [],
    orders: ["SHIP 2", "RANGE LONG", "TARGET COLONY-SHIP", "PROGRAMS EVADE ECM PREDICT", "MEND HELM AIR", "RETREAT 8"],
  });
});

test("tactics stand from turn to turn, and can be copied where they make sense, or reset", () => {
  const game = fleet().withNewShip(1, "cruiser");
  const defaults = game.ship(1, 2).tactics;
  game.play({ 1: "SHIP 2 / RANGE LONG / MISSILES SPARING" });
  expect(game.check(1, "SHIP 1 / TACTICS LIKE 2").units[0].orders[0].meaning).toContain("except MISSILES SPARING");
  game.play({ 1: "SHIP 5 / RETREAT 9 / TACTICS LIKE 2" });
  expect(game.ship(1, 5).tactics).toEqual({ ...defaults, range: "long", missiles: "sparing", retreat: 9 });
  game.play({ 1: "SHIP 2 / TACTICS DEFAULT" });
  expect(game.ship(1, 2).tactics).toEqual(defaults);
});

test.each(["RANGE EXTREME / MISSILES SPARING", "MISSILES SPARING / RANGE EXTREME", "RANGE EXTREME / TACTICS DEFAULT"])(
  "%s is good for a ship that was holding its missiles, in whatever order it is written",
  (orders) => {
    const game = fleet();
    game.play({ 1: "SHIP 2 / MISSILES CLOSE" });
    expect(codes(game.check(1, `SHIP 2 / ${orders}`))).toEqual([]);
  },
);
