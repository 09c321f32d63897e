import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { textOfReport } from "../../scripts/coreward.ts";
import { filesUnder } from "../../src/base/files.ts";
import { showAccount } from "../../src/office/accounts/accounts.ts";
import { changeGame } from "../../src/office/desk/games.ts";
import { listPlayers } from "../../src/office/players/player-list.ts";
import { addStandBy, dropPlayer, editPlayer } from "../../src/office/players/players.ts";
import { erasePerson } from "../../src/office/privacy/erasure.ts";
import { exportPerson } from "../../src/office/privacy/personal-data.ts";
import { verifyGame } from "../../src/office/turns/replay.ts";
import { aCorewardOffice, aMail, anOffice, PASSWORDS } from "../support/office.ts";

const NEWCOMER = { From: "new@example.org", Subject: "Hello" };

describe("a sign-up", () => {
  test("is confirmed by a reply, approved in the queue, and keeps its design; a second changes nothing", async () => {
    const desk = await aCorewardOffice({ game: { start: "homeworld", fees: "per-turn" } });
    const signUp = () =>
      desk.receive(
        aMail("Hi, / Sign up alpha / NAME Nadia Ortiz / ALIAS The Keth / DESIGN SAURIAN / END / Thanks", NEWCOMER),
      );
    expect((await signUp()).outcome).toBe("request");
    const { subject, text } = await desk.lastLetter();
    expect([await desk.queue(), text]).toEqual([[], expect.stringContaining("$10.00")]);
    await desk.receive(aMail("Yes", { ...NEWCOMER, Subject: `Re: ${subject}`, "Auto-Submitted": "auto-replied" }));
    expect(await desk.queue()).toEqual([]);
    await desk.receive(aMail("Yes", { ...NEWCOMER, Subject: `Re: ${subject}` }));
    expect((await signUp()).detail).toContain("duplicate");
    await desk.resolve("sign-up", "approve");
    expect(await desk.report(3)).toMatchObject({
      name: "The Keth",
      species: { name: "Saurian" },
      account: { balance: -1000 },
    });
  });

  test("with a design over its points is sent back, and for a closed game is a letter", async () => {
    const desk = await aCorewardOffice({ game: { start: "homeworld" } });
    await desk.receive(aMail("SIGNUP alpha / TALENT TELEPATHY", NEWCOMER));
    expect((await desk.lastLetter()).text).toContain("390 points");
    await changeGame(desk.office, "alpha", { signups: "closed" });
    expect((await desk.receive(aMail("SIGNUP alpha", NEWCOMER))).outcome).toBe("correspondence");
  });
});

async function twoAllies(game = {}) {
  const desk = await aCorewardOffice({ game: { start: "homeworld", ...game } });
  await editPlayer(desk.office, "alpha", 1, { secondPassword: "second-one" });
  await desk.edit(`move ship 1.2 to ${(await desk.report(2)).home}`);
  await desk.play();
  await desk.send(1, "DECLARE 2 ALLY / SPECIAL / My secret wish / END SPECIAL");
  await desk.send(2, "DECLARE 1 ALLY / MESSAGE 1 / For your eyes only / END MESSAGE");
  await desk.resolve("special-action", "answer", { text: "Granted" });
  await desk.play();
  return desk;
}

test("one who resigns gives way to a stand-by, who gets new passwords and past reports with nothing private", async () => {
  const desk = await twoAllies({ fees: "per-turn" });
  await addStandBy(desk.office, "alpha", { name: "Captain 3", email: "player3@example.org" });
  await desk.send(1, "MESSAGE 2 / Farewell / END MESSAGE");
  await desk.receive(aMail("ACCOUNT alpha 1 second-one / RESIGN / END"));
  const inherited = (await desk.lettersTo(3)).filter(({ kind }) => kind === "report");
  expect(inherited).toHaveLength(3);
  expect(inherited.map(({ text }) => text).join()).not.toMatch(/your eyes|secret wish|You owe/);
  expect([(await desk.send(1, "SHIP 1 / SURVEY")).outcome, await desk.orders(1)]).toEqual(["rejected", []]);
  await desk.play();
  expect(textOfReport(await desk.report(2))).toMatch(/has changed hands/);
  expect([await desk.balance(1), await desk.balance(3)]).toEqual([-1000, -250]);
});

test("a person's data can be exported, and erased from the office's files while the game plays on", async () => {
  const desk = await twoAllies({ fees: "per-turn" });
  await desk.receive(aMail("Is my secret wish safe?"));
  expect(await exportPerson(desk.office, "1")).toMatchObject({
    person: { name: "Captain 1" },
    ledger: { length: 1 },
    orders: { length: 1 },
    mailReceived: { length: 2 },
  });
  await desk.send(2, "SPECIAL / We mourn Captain 1. / END SPECIAL");
  await erasePerson(desk.office, "player1@example.org");
  await desk.resolve("special-action", "reject");
  const stored = filesUnder(desk.home)
    .filter((file) => !/mail-\d+\.eml$/.test(file))
    .map((file) => readFileSync(file, "latin1"))
    .join();
  expect(stored).not.toMatch(/player1@example.org|secret wish|quartz-heron/);
  await desk.play();
  expect((await desk.report(2)).contacts).toMatchObject([{ name: "Empire 1" }]);
  expect([(await showAccount(desk.office, "1")).balance, (await verifyGame(desk.office, "alpha")).result]).toEqual([
    -1000,
    "match",
  ]);
});

test("one who left without a word can still be exported and erased, and their successor keeps what they wrote", async () => {
  const desk = await aCorewardOffice();
  await dropPlayer(desk.office, "alpha", 1, undefined, {
    name: "Sam",
    email: "player3@example.org",
    password: PASSWORDS[1],
  });
  await desk.send(1, "SPECIAL / Sam digs. / END SPECIAL", { From: "player3@example.org" });
  await desk.resolve("special-action", "answer", { text: "Mud." });
  await desk.play();
  expect((await exportPerson(desk.office, "1")).positions).toMatchObject([
    { player: 1, leftAfterTurn: 0, specialActions: [] },
  ]);
  await erasePerson(desk.office, "1");
  expect((await listPlayers(desk.office, "alpha"))[0]).toMatchObject({ name: "Sam", alias: "Empire 1" });
  expect((await desk.report(1)).rulings).toMatchObject([{ request: "Sam digs.", answer: "Mud." }]);
});

test("a leaver's notice goes with them, and the computer is not dropped for itself", async () => {
  const desk = await anOffice();
  await desk.send(1, "NOTICE / Farewell / END NOTICE");
  expect(await desk.item("notice")).toBeDefined();
  await dropPlayer(desk.office, "alpha", 1);
  expect(await desk.queue()).toEqual([]);
  await expect(dropPlayer(desk.office, "alpha", 1)).rejects.toThrow("played by the computer already");
});
