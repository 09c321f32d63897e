import { describe, expect, test } from "vitest";
import { parseMoney } from "../../src/base/money.ts";
import { enterDealing, ledgerCsv, showAccount } from "../../src/office/accounts/accounts.ts";
import { showItem } from "../../src/office/desk/queue.ts";
import { writing } from "../../src/office/home/office.ts";
import { addPlayer, dropPlayer, editPlayer } from "../../src/office/players/players.ts";
import { endGame } from "../../src/office/turns/game-end.ts";
import { aMail, anOffice, PASSWORDS } from "../support/office.ts";

async function balancesOver(turns, game) {
  const desk = await anOffice({ players: 1, game: { creditLimit: "1000", ...game } });
  const balances = [await desk.balance()];
  for (let turn = 0; turn < turns; turn++) {
    await desk.play();
    balances.push(await desk.balance());
  }
  return { desk, owed: balances.map((balance) => Math.abs(balance)) };
}

describe("the printed plan", () => {
  test("per-unit is $7.00 for the set-up and a turn, then $3.00 for each ship or colony, up to any cap", async () => {
    expect((await balancesOver(3, { fees: "per-unit" })).owed).toEqual([700, 700, 1000, 1300]);
    expect(
      (await balancesOver(2, { fees: "per-unit", engine: "coreward", start: "homeworld", entryFee: "5" })).owed,
    ).toEqual([500, 500, 1700]);
    expect(
      (await balancesOver(2, { fees: "per-unit", engine: "coreward", start: "homeworld", cap: "$10" })).owed,
    ).toEqual([700, 700, 1700]);
  });

  test("per-turn is $10.00 for the set-up and three turns, then $2.50, which the receipt says first", async () => {
    const { desk, owed } = await balancesOver(5, { fees: "per-turn" });
    expect(owed).toEqual([1000, 1000, 1000, 1000, 1250, 1500]);
    await desk.send(1, "SHIP 1 / SURVEY");
    const [report, receipt] = (await desk.lettersTo(1)).filter(({ kind }) => kind !== "gazette").slice(-2);
    expect(report.text).toContain(
      "This report cost $2.50. You owe $15.00. Your next turn costs $2.50, which makes $17.50 to pay.",
    );
    expect(receipt.text).toContain("This turn costs $2.50.");
  });

  test("subscription is $25.00 for twelve turns, and the same again", async () => {
    expect((await balancesOver(14, { fees: "subscription" })).owed).toEqual([...Array(13).fill(2500), 5000, 5000]);
  });

  test("season is $12.00 for a game of six turns, with $2.00 back for each not played", async () => {
    const whole = await balancesOver(6, { fees: "season" });
    expect([whole.owed.at(-1), (await whole.desk.report()).over, await whole.desk.item("refund")]).toEqual([
      1200,
      true,
      undefined,
    ]);
    const { desk } = await balancesOver(2, { fees: "season" });
    expect(await dropPlayer(desk.office, "alpha", 1)).toMatchObject({ refund: 800, balance: -1200 });
    await desk.resolve("refund", "credit");
    await desk.play();
    expect(await desk.balance()).toBe(-400);
    expect(await endGame((await balancesOver(5, { fees: "season" })).desk.office, "alpha")).toMatchObject([
      { amount: 200 },
    ]);
  });

  test("free charges nothing, and missed turns can be free too", async () => {
    expect((await balancesOver(1, {})).owed).toEqual([0, 0]);
    expect((await balancesOver(3, { fees: "per-unit", missed: "free" })).owed).toEqual([700, 700, 700, 700]);
  });
});

test("past the limit the turn runs and the report is held on every channel; after two, charging stops; payment sends them", async () => {
  const desk = await anOffice({ players: 1, game: { fees: "per-unit", creditLimit: "8", postage: "0.50" } });
  await editPlayer(desk.office, "alpha", 1, { postal: "1 High Street", delivery: "both" });
  for (let turn = 0; turn < 4; turn++) await desk.play();
  const held = async () => (await desk.outbox("report")).filter(({ status }) => status === "held").length;
  expect([await desk.balance(), await held(), (await desk.item("unpaid")).player]).toEqual([-700 - 50 - 2 * 350, 6, 1]);
  await desk.receive(aMail(`REQUEST alpha 1 ${PASSWORDS[1]} / RESEND / END`));
  expect((await desk.lastLetter()).text).toContain("held until");
  expect((await enterDealing(desk.office, "1", "payment", "6,49")).released).toBe(0);
  expect((await enterDealing(desk.office, "PLAYER1@example.org", "payment", "$0.01")).released).toBe(6);
  expect(await desk.item("unpaid")).toBeUndefined();
  expect((await desk.report()).account.balance).toBe(-800);
});

test("no money is offered or recorded as paid back to one who is in debt", async () => {
  const desk = await anOffice({ players: 1, game: { fees: "season" } });
  await desk.play();
  expect(await endGame(desk.office, "alpha")).toMatchObject([{ amount: 1000, balance: -1200 }]);
  expect(JSON.stringify(await showItem(desk.office, (await desk.item("refund")).id))).toContain("no money to pay back");
  await expect(enterDealing(desk.office, "1", "refund", "10")).rejects.toThrow("a balance of only -$12.00");
});

test.each([
  ["7,50", 750],
  ["$7.50", 750],
  ["7.5", 750],
  ["7", 700],
  [".5", 50],
  ["1,250.00", 125_000],
  ["1.250,00 €", 125_000],
  ["EUR 19.99", 1999],
  ["1 250", 125_000],
])("%s is %i cents", (typed, cents) => {
  expect(parseMoney(typed)).toBe(cents);
});

test.each(["1,250", "7.505", "-5", "$-5", "seven", "", "1e3", "7..5", "1,2,3"])("%j is no amount", (typed) => {
  expect(() => parseMoney(typed)).toThrow(`"${typed}"`);
});

test("the ledger cannot be changed, and its export runs no formula", async () => {
  const desk = await anOffice({ players: 0, started: false, game: { fees: "season" } });
  await addPlayer(desk.office, "alpha", { name: '=HYPERLINK("x"), Jr', email: "-a@example.org" });
  expect((await ledgerCsv(desk.office)).split("\r\n")[1]).toMatch(
    /,"'=HYPERLINK\(""x""\), Jr",'-a@example.org,entry,-12.00,USD,/,
  );
  await expect(writing(desk.office, ({ tx }) => tx.$executeRaw`DELETE FROM LedgerEntry`)).rejects.toThrow();
  expect((await showAccount(desk.office, "1")).entries).toHaveLength(1);
});
