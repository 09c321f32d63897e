import { describe, expect, test } from "vitest";
import { DAY } from "../../src/base/waiting.ts";
import { enterDealing, showAccount } from "../../src/office/accounts/accounts.ts";
import { startGame } from "../../src/office/desk/games.ts";
import { writeColumn } from "../../src/office/gazette/articles.ts";
import { addPlayer, addStandBy, dropPlayer } from "../../src/office/players/players.ts";
import { endGame } from "../../src/office/turns/game-end.ts";
import { verifyGame } from "../../src/office/turns/replay.ts";
import { aBounce, aMail, anOffice, NO_BROWSER, TIMED } from "../support/office.ts";

const anOfficeOf = (game, more = {}) =>
  anOffice({ players: 1, env: NO_BROWSER, ...more, game: { ...more.game, ...game } });
const holders = async (desk) => (await desk.players()).map(({ name }) => name);
const SAM = { name: "Sam", email: "player3@example.org" };

/** Player 1 orders turn 1, has its report, and is dropped by the release of turn 2. */
async function afterADrop({ standBy = false, fees = "per-unit", ...game } = {}) {
  const desk = await anOfficeOf({ dropAfter: 1, fees, ...game });
  if (standBy) await addStandBy(desk.office, "alpha", SAM);
  await desk.send(1, "SHIP 1 / HOLD");
  await desk.send(1, "TURN 3 / SHIP 1 / NAME Ahead");
  await desk.play();
  await desk.deliver();
  await desk.play();
  expect(await holders(desk)).toEqual([standBy ? "Sam" : "Computer 1"]);
  return desk;
}

const reportsFor = async (desk, player, turn) =>
  (await desk.lettersTo(player))
    .filter(({ subject }) => subject.includes(`turn ${turn} report`))
    .map(({ status }) => status);

describe("a rerun after a drop", () => {
  test("gives the position back to a player who now has orders, with their report, password and later orders", async () => {
    const desk = await afterADrop();
    await desk.rerun();
    await desk.enter(1, "SHIP 1 / NAME Found");
    expect((await desk.run()).highlights).toEqual([expect.stringContaining("will get the position back")]);
    await desk.release();
    expect([await holders(desk), await reportsFor(desk, 1, 2), await desk.balance()]).toEqual([
      ["Captain 1"],
      ["withdrawn", "waiting"],
      -1000,
    ]);
    expect((await desk.lettersTo(1)).find(({ subject }) => subject.includes("you have left")).status).toBe("withdrawn");
    expect(await desk.orders()).toEqual(["SHIP 1", "NAME Ahead"]);
    expect((await desk.send(1, "TURN 3 / SHIP 1 / HOLD")).outcome).toBe("orders");
    await desk.play();
    expect([await desk.balance(), (await verifyGame(desk.office, "alpha")).result]).toEqual([-1300, "match"]);
  });

  test("tells both if they had heard, takes a refund back, and puts the stand-by first in line again", async () => {
    const desk = await afterADrop({ standBy: true, fees: "season" });
    await desk.resolve("refund", "credit");
    await desk.deliver();
    await addStandBy(desk.office, "alpha", { name: "Later", email: "later@example.org" });
    await desk.rerun();
    await desk.enter(1, "SHIP 1 / NAME Found");
    await desk.play();
    expect([(await desk.lettersTo(1)).map(({ subject }) => subject), (await desk.lettersTo(3)).at(-1).subject]).toEqual(
      [
        expect.arrayContaining(["alpha: your position is yours again"]),
        "alpha: the position has gone back to its player",
      ],
    );
    expect(await desk.balance()).toBe(-1200);
    expect(await dropPlayer(desk.office, "alpha", 1)).toMatchObject({ to: "Sam", refund: 800 });
    expect([
      (await desk.item("refund")).summary,
      (await desk.lettersTo(3)).filter(({ kind }) => kind === "welcome").length,
    ]).toEqual([expect.stringContaining("$8.00"), 2]);
  });

  test("that still has no orders leaves the drop, and sends the report that was paid for", async () => {
    const desk = await afterADrop({ standBy: true });
    await desk.rerun();
    await desk.play();
    expect([await holders(desk), await reportsFor(desk, 1, 2), await reportsFor(desk, 3, 2)]).toEqual([
      ["Sam"],
      ["withdrawn", "waiting"],
      ["withdrawn", "waiting"],
    ]);
    expect((await desk.lettersTo(1)).at(-1).text).toContain("You owe $10.00");
    expect((await desk.lettersTo(3)).at(-1).text).not.toContain("You owe");
    expect((await verifyGame(desk.office, "alpha")).result).toBe("match");
  });
});

test("a stand-by is quoted nothing that the former player wrote, in a rerun or after it", async () => {
  const desk = await anOfficeOf({ engine: "coreward" });
  await addStandBy(desk.office, "alpha", SAM);
  await desk.send(1, "SPECIAL / My secret wish / END SPECIAL");
  await desk.run();
  await desk.release({ force: true });
  await dropPlayer(desk.office, "alpha", 1);
  await desk.rerun();
  await desk.enter(1, "SHIP 1 / HOLD");
  await desk.resolve("special-action", "reply", { text: "About your secret wish" });
  for (const _turn of [1, 2]) {
    await desk.run();
    await desk.release({ force: true });
  }
  expect((await desk.lettersTo(3)).map(({ text }) => text).join()).not.toContain("secret wish");
  expect((await desk.lettersTo(1)).filter(({ kind }) => kind === "receipt")).toHaveLength(2);
});

test("a rerun takes back the gazette of its release, and sends it once", async () => {
  const desk = await anOfficeOf({});
  await writeColumn(desk.office, "alpha", "Hello, all.");
  await desk.play();
  await desk.rerun();
  expect(await desk.outbox("gazette")).toEqual([]);
  await desk.play();
  await desk.deliver();
  await desk.rerun();
  await desk.play();
  expect(await desk.outbox("gazette")).toMatchObject([{ status: "sent" }]);
});

describe("a turn is not missed", () => {
  test("by a postal player whose report was never printed", async () => {
    const desk = await anOfficeOf({ dropAfter: 1 }, { players: 0, started: false });
    await addPlayer(desk.office, "alpha", { name: "Edith", postal: "4 Quay Lane, Whitby" });
    await startGame(desk.office, "alpha");
    for (const _turn of [1, 2]) await desk.play();
    expect(await holders(desk)).toEqual(["Edith"]);
  });

  test("by one whose report is held", async () => {
    const desk = await anOfficeOf({ dropAfter: 1, fees: "per-turn", creditLimit: "5" });
    await desk.send(1, "SHIP 1 / HOLD");
    for (const _turn of [1, 2]) {
      await desk.deliver();
      await desk.play();
    }
    expect(await holders(desk)).toEqual(["Captain 1"]);
  });

  test("or charged, if the report before it went only on the day of the run", async () => {
    const desk = await anOfficeOf({ fees: "per-unit", dropAfter: 1 }, { at: TIMED.at });
    await desk.send(1, "SHIP 1 / HOLD");
    await desk.play();
    desk.pass(7 * DAY);
    await desk.deliver();
    desk.pass(DAY / 2);
    await desk.play();
    expect([await holders(desk), await desk.balance()]).toEqual([["Captain 1"], -700]);
  });

  test("if the report before it bounces between the draft and the release", async () => {
    const desk = await anOfficeOf({ dropAfter: 1 });
    await desk.deliver();
    await desk.run();
    const { messageId } = (await desk.written()).find(({ subject }) => subject.includes("report"));
    await desk.receive(aBounce(`Message-ID: ${messageId}`));
    await desk.release();
    expect(await holders(desk)).toEqual(["Captain 1"]);
  });

  test("or charged, if the report before it is stuck in the outbox", async () => {
    const desk = await anOfficeOf({ fees: "per-unit" }, { at: TIMED.at });
    await desk.send(1, "SHIP 1 / HOLD");
    await desk.play();
    desk.pass(7 * DAY);
    await desk.play();
    expect(await desk.balance()).toBe(-700);
    await desk.deliver();
    desk.pass(7 * DAY);
    await desk.play();
    expect(await desk.balance()).toBe(-1000);
  });
});

describe("a drop is announced", () => {
  test("in the reminder and the draft, and then the computer plays", async () => {
    const desk = await anOfficeOf({ dropAfter: 2, mostMissing: 100 }, TIMED);
    const warned = [];
    for (const day of ["07", "14"]) {
      await desk.deliver();
      desk.setClock(`2027-03-${day}T12:00Z`);
      await desk.tick();
      const { text } = await desk.lastLetter();
      desk.setClock(`2027-03-${day}T19:00Z`);
      await desk.tick();
      warned.push([/you will be dropped/.test(text), /will drop player 1/.test(await desk.details("draft"))]);
      await desk.release();
    }
    expect(warned).toEqual([
      [false, false],
      [true, true],
    ]);
    expect([(await desk.players())[0].computer, (await desk.run()).missing]).toEqual(["counter", []]);
  });

  test("with the report before", async () => {
    const desk = await anOfficeOf({ dropAfter: 2 });
    await desk.deliver();
    await desk.play();
    expect((await desk.lastLetter()).subject).toBe("alpha: send orders for turn 2 to keep your position");
  });

  test("in a rolling game, and waits for the warning to go out and the mailbox to be read", async () => {
    const desk = await anOfficeOf({ dropAfter: 1, pace: "rolling", every: "2d" }, { at: TIMED.at });
    const after = async (days, readMail) => {
      desk.pass(days * DAY);
      await desk.tick(readMail);
      return (await holders(desk))[0];
    };
    expect([await after(10), await desk.outbox("notice")]).toEqual(["Captain 1", []]);
    await desk.deliver();
    expect([await after(3), await after(3)]).toEqual(["Captain 1", "Captain 1"]);
    expect((await desk.lastLetter()).subject).toContain("to keep your position");
    await desk.deliver();
    expect([await after(3, () => Promise.reject(new Error("down"))), await after(0)]).toEqual([
      "Captain 1",
      "Computer 1",
    ]);
  });
});

test("a resignation reaches the queue, and can be answered", async () => {
  const desk = await anOfficeOf({});
  await desk.receive(aMail("Too dear for me. / ACCOUNT alpha 1 second-of-1 / RESIGN / END"));
  expect((await desk.item("letter")).summary).toContain("Captain 1 has resigned as alpha player 1");
  await desk.resolve("letter", "reply", { text: "Sorry to lose you." });
  expect((await desk.lastLetter()).to).toBe("player1@example.org");
});

test("at a game's end a balance in credit is due back", async () => {
  const desk = await anOfficeOf({ fees: "per-turn" }, { players: 2 });
  await enterDealing(desk.office, "1", "payment", "50");
  expect(await endGame(desk.office, "alpha")).toMatchObject([{ player: 1, amount: 0, balance: 4000, payBack: 4000 }]);
  expect((await desk.item("refund")).summary).toContain("due $40.00");
  await desk.resolve("refund", "paid-back");
  expect((await showAccount(desk.office, "1")).balance).toBe(0);
});

test("a rerun says that its reason will be public, before it is done", async () => {
  const desk = await anOfficeOf({});
  await desk.play();
  expect((await desk.command("turn", "rerun", "alpha", "--reason", "x")).error.message).toContain(
    "reason will be public",
  );
});
