import { expect, test } from "vitest";
import { showHistory } from "../../src/office/desk/history.ts";
import { explain } from "../../src/office/desk/inspection.ts";
import { endGame } from "../../src/office/turns/game-end.ts";
import { anOffice, NO_BROWSER, TIMED } from "../support/office.ts";

/** Player 2's orders have come after the draft. */
async function withLateOrders(game = {}) {
  const desk = await anOffice({ ...TIMED, env: NO_BROWSER, game: { ...TIMED.game, ...game } });
  await desk.send(1, "1");
  desk.setClock("2027-03-07T20:00Z");
  await desk.run();
  await desk.send(2, "5");
  return desk;
}

test("the final report lists orders that were accepted after the draft", async () => {
  const desk = await withLateOrders();
  await desk.resolve("rejected", "accept");
  await desk.play();
  await endGame(desk.office, "alpha");
  expect((await desk.report()).disclosure.interventions).toContain(
    "2027-03-07: Orders of player 2 for turn 1 were accepted after the turn had been drafted",
  );
});

test("the receipt for accepted late orders offers no time that is past", async () => {
  const desk = await withLateOrders();
  await desk.resolve("rejected", "accept");
  expect((await desk.lettersTo(1)).at(-1).text).toContain("You can change them until");
  expect((await desk.lettersTo(2)).at(-1).text).not.toContain("You can change them until");
});

test("why and the history say what became of late orders", async () => {
  const desk = await withLateOrders();
  const uncounted = async (player) => (await explain(desk.office, "alpha", player, "", 1)).uncounted;
  expect(await uncounted(1)).toEqual([]);
  expect(await uncounted(2)).toEqual([expect.stringMatching(/20:00 UTC, were not counted: came after.*in the queue/)]);
  await desk.release();
  desk.setClock("2027-03-08T09:15Z");
  await desk.resolve("rejected", "carry-over");
  expect(await uncounted(2)).toEqual([expect.stringContaining("carried over to turn 2")]);
  const { entries } = await showHistory(desk.office, "2", 100);
  expect(entries.find(({ kind }) => kind === "orders").summary).toContain(
    "turn 2, by mail, carried over from turn 1 on 2027-03-08 09:15",
  );
});

test("nothing is carried over once the game has ended", async () => {
  const desk = await withLateOrders();
  await desk.release();
  await endGame(desk.office, "alpha");
  await desk.send(2, "TURN 1 / 6");
  await expect(desk.resolve("rejected", "carry-over")).rejects.toThrow("It has: reject, reply.");
});

test("the final report lists orders that were keyed in after a draft, even a discarded one, and no others", async () => {
  const desk = await anOffice({ ...TIMED, env: NO_BROWSER });
  await desk.enter(1, "1");
  await desk.run();
  await desk.enter(2, "5");
  await desk.play();
  await desk.run();
  await desk.command("turn", "discard", "alpha");
  await desk.command("game", "extend", "alpha", "1d");
  await desk.enter(1, "2");
  await desk.play();
  await endGame(desk.office, "alpha");
  expect((await desk.report()).disclosure.interventions.filter((line) => line.includes("Orders"))).toEqual([
    "2027-03-01: Orders of player 2 for turn 1 were keyed in after the turn had been drafted",
    "2027-03-01: Orders of player 1 for turn 2 were keyed in after the turn had been drafted",
  ]);
});
