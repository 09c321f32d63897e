import { expect, test } from "vitest";
import { enterDealing } from "../../src/office/accounts/accounts.ts";
import { endGame } from "../../src/office/turns/game-end.ts";
import { aCorewardOffice, anOffice, NO_BROWSER } from "../support/office.ts";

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

const heldLetters = async (desk) =>
  (await desk.lettersTo(1)).filter(({ subject }) => subject.endsWith("is held")).map(({ text }) => text);

test("a tournament charges a debtor what it charges everybody, and does not threaten their place", async () => {
  const desk = await anOffice({ game: { fees: "tournament", creditLimit: "3", lastTurn: 6 } });
  await enterDealing(desk.office, "2", "payment", "15");
  for (let turn = 1; turn <= 6; turn++) {
    if (turn !== 5) await desk.send(1, "1");
    await desk.play();
    if (turn === 4) expect((await desk.item("unpaid")).actions).not.toContain("drop");
  }
  expect([await desk.balance(1), await desk.balance(2)]).toEqual([-1500, 0]);
  const letters = await heldLetters(desk);
  expect(letters.join()).not.toMatch(/somebody else|No more turns will/);
  expect(letters.slice(-2)).toEqual([
    expect.stringContaining("charged as usual"),
    expect.stringContaining("The game is over"),
  ]);
  expect(await enterDealing(desk.office, "1", "payment", "15")).toMatchObject({ released: 5, balance: 0 });
});

test("no letter about a held report threatens the position once the game is over", async () => {
  const desk = await anOffice({
    players: 1,
    env: NO_BROWSER,
    game: { fees: "per-turn", creditLimit: "1", lastTurn: 3 },
  });
  for (let turn = 1; turn <= 3; turn++) await desk.play();
  expect((await heldLetters(desk))[1]).toContain("somebody else");
  await desk.deliver();
  const sent = (await desk.written()).filter(({ subject }) => subject.endsWith("is held"));
  expect(sent.map(({ text }) => /The game is over|somebody/.exec(text)[0])).toEqual(Array(3).fill("The game is over"));
});
