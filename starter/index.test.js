import assert from "node:assert/strict";
import { test } from "node:test";
import { playtest } from "turnsheet/kit";
import engine from "./index.js";

test("the divers on a wreck share its gold", async () => {
  const game = await playtest(engine, { players: ["Ann", "Bob"] });
  const share = Math.floor(game.view(1).wrecks[0].gold / 4);
  await game.turn({ 1: "DIVE Albatross", 2: "dive albatross 1" });
  assert.equal(game.view(1).gold, 6 + 3 * share);
  assert.equal(game.view(2).gold, 6 + share);
  assert.match(await game.report(2), /The Albatross had 4 divers/);
});

test("a receipt says what is wrong with a line, and keeps the rest", async () => {
  const game = await playtest(engine);
  const { orders, problems } = await game.check(1, "HIRE 2\nDIVE Cormorant");
  assert.deepEqual(orders, ["DIVE CORMORANT"]);
  assert.equal(problems[0].message, "That costs 8 gold, and you have 6.");
});

test("a rival's gold is secret until the end", async () => {
  const game = await playtest(engine);
  while (!game.isOver) {
    assert.equal(game.view(1).rivals[0].gold, null);
    await game.turn({ 1: game.computerOrders(1), 2: game.computerOrders(2) });
  }
  assert.equal(game.view(1).rivals[0].gold, game.view(2).gold);
});
