import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { editAccount } from "../../src/office/desk/person-details.ts";
import { addPlayer } from "../../src/office/players/players.ts";
import { erasePerson } from "../../src/office/privacy/erasure.ts";
import { enterAbsence } from "../../src/office/turns/away.ts";
import { allStoredIn, aMail, anOffice, aStoredOffice, atTheDesk, NO_BROWSER, PASSWORDS } from "../support/office.ts";

const found = async (desk, ...words) => (await desk.command("mail", "search", ...words)).messages.map(({ id }) => id);

test("a person's history has their mail, our letters, orders, money, rulings and notes, and nobody else's", async () => {
  const desk = await anOffice({ env: { TURNSHEET_MODERATOR: "Sam" } });
  await desk.send(1, "5 / SPECIAL / We dig. / END SPECIAL");
  await desk.send(2, "77");
  await desk.resolve("special-action", "answer", { text: "A purse." });
  await desk.receive(aMail(`My report was late! My password is ${PASSWORDS[1]}`, { Subject: "A complaint" }));
  await desk.command("account", "pay", "1", "7.50", "--ref", "cheque-1");
  await desk.command("account", "write", "1", "--text", "Sorry about that.");
  await desk.command("account", "note", "1", "--text", "Touchy.");
  const { entries } = await desk.command("account", "history", "player1@example.org");
  const lines = entries.map(({ kind, summary }) => `${kind}: ${summary}`);
  expect(lines).toEqual([
    "letter: (waiting) alpha: Welcome letter",
    "letter: (waiting) alpha: the report for turn 0",
    "mail: Orders (orders)",
    "orders: alpha turn 1, by mail: 5 / SPECIAL / We dig. / END SPECIAL",
    "letter: (waiting) alpha turn 1: orders received",
    expect.stringMatching(/^ruling: answer, by Sam: A purse\. .*We dig/),
    "mail: A complaint: My report was late! My password is [password]",
    "payment: $7.50, Payment [cheque-1]",
    "letter: (waiting) A word from the moderator: Sorry about that.",
    "note: Touchy. (Sam)",
  ]);
  expect(await desk.command("account", "history", "1", "--limit", "2")).toMatchObject({
    more: true,
    entries: entries.slice(-2),
  });
  expect(await desk.command("account", "write", "1", "--by", "post", "--text", "x")).toMatchObject({
    error: { code: "no-address" },
  });
});

test("search finds words and phrases, takes no syntax, holds no password, and forgets the erased", async () => {
  const desk = await anOffice();
  await desk.receive(aMail("My chèque for Zanzibar was lost.", { Subject: "Money" }));
  await desk.receive(aMail('Lost: "two" cheques AND a hat', { From: "player2@example.org" }));
  await desk.send(1, "5");
  expect(await found(desk, "cheque", "LOST")).toEqual([2, 1]);
  expect(await found(desk, '"was lost" money')).toEqual([1]);
  expect(await found(desk, 'two" AND hat*')).toEqual([2]);
  expect(await found(desk, "subject:x OR NEAR(")).toEqual([]);
  expect(await found(desk, "player2@example.org")).toEqual([2]);
  expect(await found(desk, PASSWORDS[1])).toEqual([]);
  expect(await desk.command("mail", "search", "*")).toMatchObject({ status: 2 });
  expect((await desk.command("mail", "show", "3")).text).toContain("ORDERS alpha 1 [password]");

  expect(allStoredIn(desk.home)).toMatch(/anzibar/);
  await erasePerson(desk.office, "1");
  expect(await found(desk, "cheque")).toEqual([2]);
  expect(readFileSync(join(desk.home, "turnsheet.db"), "latin1")).not.toMatch(/anzibar/i);
});

test("the mail of an office of 0.1.0 is searched too", async () => {
  const desk = await atTheDesk(aStoredOffice("0.1.0"));
  const [id] = await found(desk, "orders");
  expect((await desk.command("mail", "show", String(id))).text).toMatch(/ORDERS \S+ \d+ \[password\]/);
});

test("mail from a person's other address is theirs, and is answered at the registered one", async () => {
  const desk = await anOffice();
  expect(await desk.command("account", "edit", "1", "--add-email", "player2@example.org")).toMatchObject({
    error: { code: "address-taken" },
  });
  await desk.command("account", "edit", "1", "--add-email", "Work@example.org");
  await desk.send(1, "5", { From: "work@example.org" });
  expect([await desk.queue(), (await desk.lastLetter()).to]).toEqual([[], "player1@example.org"]);
  await expect(addPlayer(desk.office, "alpha", { name: "Twin", email: "work@example.org" })).rejects.toThrow(
    "player 1 in alpha already",
  );
  expect(await desk.command("account", "edit", "work@example.org", "--email", "work@example.org")).toMatchObject({
    addresses: ["work@example.org"],
  });
});

test("merged accounts have one balance, file and address book, and a letter shows both games", async () => {
  const desk = await anOffice({ env: NO_BROWSER, game: { fees: "per-turn", creditLimit: "0" } });
  await desk.play();
  await desk.command("game", "new", "beta", "--engine", "by-hand");
  await desk.command("player", "add", "beta", "--name", "Ann", "--email", "ann@example.org");
  await desk.command("account", "pay", "3", "12");
  expect(await desk.command("account", "merge", "3", "1")).toMatchObject({ status: 2 });
  expect(await desk.command("account", "merge", "3", "1", "--yes")).toMatchObject({
    account: 1,
    balance: 200,
    released: 1,
    warnings: [],
    addresses: ["player1@example.org", "ann@example.org"],
  });
  expect((await desk.command("account", "list")).accounts.map(({ account }) => account)).toEqual([1, 2]);
  expect((await desk.command("account", "pay", "3", "1")).balance).toBe(300);
  expect((await desk.outbox()).filter(({ to }) => to === "ann@example.org")).toEqual([]);

  await desk.receive(aMail("A question.", { From: "ann@example.org", Subject: "Hello" }));
  expect((await desk.item("letter")).summary).toBe("Captain 1 (alpha player 1, beta player 1): Hello");
  expect(await desk.details("letter")).toMatch(/alpha player 1.*beta player 1/s);
  expect((await desk.command("account", "merge", "1", "2", "--yes")).warnings).toEqual([
    expect.stringContaining("Both are in alpha"),
  ]);
  expect((await desk.command("account", "show", "3")).balance).toBe(-700);
  await erasePerson(desk.office, "2");
  expect(allStoredIn(desk.home)).not.toMatch(/ann@example|player1@example|\bAnn\b/);
});

test("positions that look like one person's are named, and a sign-up can be answered", async () => {
  const desk = await anOffice({ players: 3 });
  await desk.send(3, "5", { From: "player2+b@example.org" });
  await addPlayer(desk.office, "alpha", { name: "Twin", email: "Player1+two@example.org" });
  expect((await desk.command("player", "list", "alpha")).warnings).toEqual([
    "Players 1 and 4 of alpha may be one person: they use one mailbox, player1@example.org.",
    "Players 2 and 3 of alpha may be one person: they use one mailbox, player2@example.org.",
  ]);

  const From = "player1+three@example.org";
  await desk.receive(aMail("SIGNUP alpha / NAME Triplet", { From }));
  await desk.receive(aMail("Yes", { From, Subject: (await desk.lastLetter()).subject }));
  expect(await desk.details("sign-up")).toContain("This may be player 1 again");
  expect(await desk.resolve("sign-up", "reply", { text: "Are you Captain 1?" })).toMatchObject({ resolved: false });
  expect(await desk.lastLetter()).toMatchObject({ to: From, text: "Are you Captain 1?\n" });
});

const decisionsOn = async (desk, who) =>
  (await desk.command("account", "history", who)).entries
    .filter(({ kind }) => kind === "decision")
    .map(({ summary }) => summary);

test("a file has the decisions about its person and who made them, through a merge, until they are erased", async () => {
  const desk = await anOffice({ env: { ...NO_BROWSER, TURNSHEET_MODERATOR: "Sam" } });
  const From = "newt@example.org";
  await desk.receive(aMail("SIGNUP alpha / NAME Newt", { From }));
  await desk.receive(aMail("Yes", { From, Subject: (await desk.lastLetter()).subject }));
  await desk.resolve("sign-up", "stand-by");
  await desk.command("account", "waive", "3", "--reason", "Hard times");
  await desk.command("account", "edit", "3", "--postal", "1 Road", "--reason", "Evicted");
  await desk.command("account", "merge", "3", "1", "--yes");
  await desk.command("account", "waive", "2");
  expect(await decisionsOn(desk, "1")).toEqual([
    expect.stringMatching(/^stand-by, by Sam .*Newt asks to join/),
    "waive, by Sam: Hard times (Account 3)",
    "edit, by Sam: Evicted (Account 3, postal)",
    "merge, by Sam (Account 1, with account 3)",
  ]);
  await erasePerson(desk.office, "1");
  expect(allStoredIn(desk.home)).not.toMatch(/Hard times|Evicted|Newt/);
});

async function importRows(desk, ...rows) {
  const file = join(desk.home, "bank.csv");
  writeFileSync(file, ["Date,Name,Description,Amount,Currency,Transaction ID", ...rows].join("\n"));
  await desk.command("account", "import", file);
}

test("erasure leaves no payer's words, and keeps a payment that still waits", async () => {
  const desk = await anOffice({ env: NO_BROWSER });
  await desk.command("account", "pay", "1", "5", "--date", "2020-03-15");
  await importRows(
    desk,
    "2020-03-15,ROBERT ZEBEDEE,for the quokka,12.00,USD,A1",
    "2020-03-16,R ZEBEDEE,quokka again,9.00,EUR,A2",
  );
  await desk.resolve("payment", "assign", { text: "1" });
  await desk.command("account", "pay", "1", "9.80", "--ref", "A2");
  await importRows(desk, "2020-03-17,ZEBEDEE,quokka player1@example.org,5.00,USD,A3");
  await desk.resolve("payment", "reply", { text: "Is this the quokka money?" });
  await erasePerson(desk.office, "1");
  expect(allStoredIn(desk.home)).not.toMatch(/zebedee|quokka|player1@/i);
  expect((await desk.item("payment")).summary).toBe(
    "$5.00 from (erased) on 2020-03-17: it may be what you entered for account 1 on 2020-03-15",
  );
  await desk.resolve("payment", "record");
  expect((await desk.command("account", "show", "1")).balance).toBe(3180);
});

test("erasure takes a player's name out of what their deputy was sent", async () => {
  const desk = await anOffice({ env: NO_BROWSER });
  await editAccount(desk.office, "1", { name: "Ada Quillfeather" });
  await enterAbsence(desk.office, "alpha", 1, { turns: 2, deputy: "player2@example.org" });
  await desk.send(1, "5");
  expect((await desk.lettersTo(2)).map(({ text }) => text).join()).toContain("Quillfeather");
  await erasePerson(desk.office, "1");
  expect(allStoredIn(desk.home)).not.toContain("Quillfeather");
  expect((await desk.lettersTo(2))[0].subject).toContain("Welcome");
});

test("the decisions of 0.1.0 are given their persons", async () => {
  const { office } = await atTheDesk(aStoredOffice("0.1.0"));
  const decisions = await office.database.read(
    (tx) =>
      tx.rows`SELECT d.personId FROM Decision d LEFT JOIN QueueItem i ON i.id = itemId WHERE i.positionId OR subject LIKE 'Account %'`,
  );
  expect(decisions.length).toBeGreaterThan(0);
  expect(decisions).not.toContainEqual({ personId: null });
});
