import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeOut } from "../../src/base/files.ts";
import { enterDealing } from "../../src/office/accounts/accounts.ts";
import { backUp } from "../../src/office/backups/backup.ts";
import { addStandBy, editPlayer } from "../../src/office/players/players.ts";
import { scanFiles } from "../../src/office/post/scans.ts";
import { makeSheet } from "../../src/office/post/sheets.ts";
import { erasePerson } from "../../src/office/privacy/erasure.ts";
import { addNote } from "../../src/office/turns/embellishments.ts";
import { verifyGame } from "../../src/office/turns/replay.ts";
import {
  aBounce,
  aCorewardOffice,
  aFolder,
  allStoredIn,
  aMail,
  anOffice,
  NO_BROWSER,
  storedIn,
} from "../support/office.ts";

test("erasure deletes the office's copies, and none of the moderator's own files", async () => {
  const desk = await aCorewardOffice({ players: 1 });
  await scanFiles(desk.office, [{ name: "sheet.pdf", bytes: (await makeSheet(desk.office, "alpha", 1)).pdf }]);
  await desk.details("scan");
  await desk.deliver();
  const own = [
    "scans/pile.pdf",
    "scans/1-page-1-mine.png",
    "outbox/1-notes.txt",
    "outbox/000001-mine.eml",
    "unsent/item-1.txt",
  ];
  for (const name of own) writeOut(join(desk.home, name), "The moderator's own");
  const files = () =>
    ["scans", "outbox", "unsent"].flatMap((folder) =>
      readdirSync(join(desk.home, folder)).map((name) => `${folder}/${name}`),
    );
  expect(files().length).toBeGreaterThanOrEqual(own.length + 3);
  await erasePerson(desk.office, "1");
  expect(files().sort()).toEqual(own.sort());
});

test("a backup leaves a file alone that has the name of an unfinished one", async () => {
  const [desk, folder] = [await anOffice(), aFolder()];
  writeFileSync(join(folder, "b.part"), "The moderator's own");
  backUp(desk.office, join(folder, "b"));
  expect(existsSync(join(folder, "b.part"))).toBe(true);
});

test("a letter loses its passwords once it has gone; if it bounces, it goes again with new ones", async () => {
  const desk = await anOffice({ players: 1, env: NO_BROWSER });
  expect(allStoredIn(desk.home)).toContain("quartz-heron");
  await desk.deliver();
  const [welcome] = await desk.written();
  await desk.receive(aBounce(`Message-ID: ${welcome.messageId} /  / ${welcome.text}`));
  backUp(desk.office, join(desk.home, "copy"));
  expect(allStoredIn(desk.home) + allStoredIn(desk.home, "copy")).not.toMatch(/quartz-heron|second-of-1/);

  await desk.resolve("undelivered", "resend");
  await desk.deliver();
  const [, password, second] = /Password: (\S+)\s+Second password: (\S+)/.exec((await desk.written())[0].text);
  expect(password).not.toBe("quartz-heron");
  expect(allStoredIn(desk.home)).not.toContain(password);
  expect([
    (await desk.receive(aMail(`ORDERS alpha 1 ${password} / SHIP 1 / HOLD / END`))).outcome,
    (await desk.receive(aMail(`ACCOUNT alpha 1 ${second} / PASSWORD my-own / END`))).outcome,
  ]).toEqual(["orders", "request"]);
});

test.each([
  ["account", "data", "1", "--out"],
  ["account", "export", "--out"],
])("%s %s writes a file that only its owner can read", async (...words) => {
  const [desk, file] = [await aCorewardOffice(), join(aFolder(), "out")];
  writeFileSync(file, "", { mode: 0o644 });
  await desk.command(...words, file);
  expect(statSync(file).mode & 0o777).toBe(0o600);
});

test("erasure reaches former addresses, the name in past reports, and the moderator's words to them", async () => {
  const desk = await aCorewardOffice({ players: 1, env: NO_BROWSER, game: { fees: "per-turn" } });
  await desk.receive(aMail("A letter from my first address"));
  await editPlayer(desk.office, "alpha", 1, { email: "moved@example.org" });
  await desk.receive(
    aMail("ACCOUNT alpha 1 second-of-1 / ADDRESS again@example.org / END", { From: "moved@example.org" }),
  );
  const code = (await desk.outbox()).length;
  await desk.deliver();
  const asking = (await desk.written()).slice(code - 2).find(({ subject }) => subject.includes("TS-"));
  await desk.receive(aMail("Yes", { From: "again@example.org", Subject: `Re: ${asking?.subject}` }));
  await desk.send(1, "SPECIAL / I dig. / END SPECIAL", { From: "again@example.org" });
  await desk.resolve("special-action", "answer", { text: "A private answer" });
  await addNote(desk.office, "alpha", 1, "A private note");
  await enterDealing(desk.office, "1", "payment", "5", { reason: "A cheque" });
  await desk.play();
  await desk.deliver();
  await addStandBy(desk.office, "alpha", { name: "Sam", email: "player3@example.org" });
  await erasePerson(desk.office, "1");
  await desk.deliver();

  const {
    Entry: _journal,
    EntryBatch: _events,
    ReplacedRecord: _forRerun,
    LedgerEntry: ledger,
    ...rest
  } = storedIn(join(desk.home, "turnsheet.db"));
  const files = readdirSync(join(desk.home, "outbox")).map((name) =>
    readFileSync(join(desk.home, "outbox", name), "utf8"),
  );
  expect([...Object.values(rest), ...files].join()).not.toMatch(
    /Captain 1|(player1|moved|again)@|first address|A private|A cheque/,
  );
  expect([ledger, (await desk.lettersTo(3)).at(-1).text]).toEqual([
    expect.stringContaining("A cheque"),
    expect.stringContaining("Empire 1"),
  ]);
  expect((await verifyGame(desk.office, "alpha")).result).toBe("match");
});
