import { expect, test } from "vitest";
import { addColony } from "../../../../../src/engines/coreward/rules/empire/colonies.ts";
import { aGame } from "../../../../support/game.ts";

test("a colony's own name is taken for its star", () => {
  const game = aGame();
  game.arrange((run) => addColony(run, 1, { name: "New Hearth", hex: game.garden(), land: "good", settlers: 30 }));
  expect(game.check(1, "SHIP 1 / MOVE new hearth").orders).toEqual(["SHIP 1", `MOVE ${game.garden()}`]);
});

test("an order that is written before a jump, and fails after it, is told why", () => {
  const game = aGame();
  const why = (text) => game.check(1, text).problems[0].message;
  expect(why(`SHIP 1 / COLONISE / MOVE ${game.garden()}`)).toContain("COLONISE comes after the jump on line 3");
  expect(why(`SHIP 1 / MOVE ${game.garden()} / COLONISE`)).not.toContain("comes after the jump");
});

test.each(["MOVE", "ROUTE"])("a %s says that it ends a standing attack", (order) => {
  const game = aGame().withShip(1, { standing: ["INVADE"] });
  const [{ meaning }] = game.check(1, `SHIP 1 / ${order} ${game.garden()}`).units[0].orders;
  expect(meaning).toContain("This ends its standing INVADE");
});
