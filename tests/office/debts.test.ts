import { expect, test } from "vitest";
import { enterDealing } from "../../src/office/accounts/accounts.ts";
import { endGame } from "../../src/office/turns/game-end.ts";
import { aCorewardOffice, NO_BROWSER } from "../support/office.ts";

test.each([
  ["its last turn", { lastTurn: 1 }],
  ["the moderator", {}],
])("a game that is ended by %s puts each debtor in the queue, until they have paid", async (_, game) => {
  const desk = await aCorewardOffice({ env: NO_BROWSER, game: { fees: "per-turn", ...game } });
  const unpaid = async () => (await desk.queue()).filter(({ kind }) => kind === "unpaid").map(({ summary }) => summary);
  await enterDealing(desk.office, "1", "payment", "10");
  await desk.play();
  if (!game.lastTurn) await endGame(desk.office, "alpha");
  expect(await unpaid()).toEqual(["alpha player 2 (Captain 2) has not paid, and the game has ended"]);
  await enterDealing(desk.office, "2", "payment", "4");
  expect(await unpaid()).toHaveLength(1);
  await enterDealing(desk.office, "2", "payment", "6");
  expect(await unpaid()).toEqual([]);
});
