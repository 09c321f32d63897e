import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Settings } from "luxon";
import { describe, expect, onTestFinished, test } from "vitest";
import { HOUR } from "../../src/base/waiting.ts";
import { createGame } from "../../src/office/desk/games.ts";
import { deadlineAfter, parseWallTime } from "../../src/office/games/calendar.ts";
import { addPlayer } from "../../src/office/players/players.ts";
import { aCorewardOffice, aMail, anOffice, TIMED } from "../support/office.ts";

describe("after the clock steps back", () => {
  const mailed = (headers) => (desk, text) => desk.send(1, text, headers?.(desk));
  test.each([
    ["keyed", (desk, text) => desk.enter(1, text)],
    ["mailed", mailed()],
    ["mailed with that clock's Date", mailed((desk) => ({ Date: new Date(desk.office.now() - 5000).toUTCString() }))],
  ])("later orders that are %s count", async (_how, give) => {
    const desk = await aCorewardOffice({ at: TIMED.at });
    await give(desk, "SHIP 1 / NAME Old");
    desk.pass(-HOUR);
    await give(desk, "SHIP 1 / NAME New");
    await desk.enter(1, "SHIP 1 / NAME Older", "2027-02-27");
    await desk.play();
    expect((await desk.report()).ships[0].name).toBe("New");
  });
});

const mailOfParts = (part, times, headers) =>
  aMail(`${`--x / ${part} / `.repeat(times)}--x--`, { "Content-Type": "multipart/mixed; boundary=x", ...headers });

test.each([
  ["too many parts", "unreadable", (headers) => mailOfParts(" / Hello", 201, headers)],
  [
    "an attachment that cannot be read",
    "letter",
    (headers) =>
      mailOfParts(
        "Content-Type: application/x-orders / Content-Transfer-Encoding: base64 /  / AAECAwQFBgcIAAECAwQFBgcI",
        1,
        headers,
      ),
  ],
])("a mail with %s holds the turn while its sender has no orders", async (_what, kind, from) => {
  const desk = await anOffice({ ...TIMED, players: 3 });
  for (const player of [1, 2]) await desk.send(player, "SHIP 1 / HOLD");
  await desk.receive(from({ From: "player3@example.org" }));
  for (const From of ["player1@example.org", "x@example.org"]) await desk.receive(from({ From }));
  desk.setClock("2027-03-07T18:30Z");
  expect(await desk.tick()).toEqual(["held"]);
  await desk.resolve(kind, "dismiss");
  expect(await desk.tick()).toEqual(["drafted"]);
});

test("a player is told once that receipts have stopped, and their orders are still taken", async () => {
  const desk = await anOffice({ players: 1 });
  for (let set = 1; set <= 62; set++) await desk.send(1, `SHIP 1 / NAME "Ship ${set}"`);
  expect([(await desk.outbox("receipt")).length, (await desk.outbox("notice")).length]).toEqual([60, 1]);
  expect([(await desk.lastLetter()).subject, await desk.orders()]).toEqual([
    "No more receipts today",
    ["SHIP 1", "NAME Ship 62"],
  ]);
});

test("the mailbox is read before anybody is reminded", async () => {
  const desk = await anOffice(TIMED);
  desk.setClock("2027-03-07T12:00Z");
  expect(await desk.tick(() => Promise.reject(new Error("down")))).toEqual([]);
  await desk.tick(() => desk.send(1, "SHIP 1 / HOLD"));
  expect(await desk.outbox("notice")).toMatchObject([{ to: "player2@example.org" }]);
});

test.each([
  ["Where is my refund?", ["letter"]],
  ["Re: Où est mon rapport ?", ["letter"]],
  ["My orders for turn 1", []],
  ["Re: alpha turn 3 report: Who goes there?", []],
])("good orders with the subject %j put %j in the queue", async (Subject, kinds) => {
  const desk = await anOffice();
  await desk.send(1, "TURN 1 / SHIP 1 / HOLD", { Subject });
  expect((await desk.queue()).map(({ kind }) => kind)).toEqual(kinds);
});

test("scan fails if it reads no sheet", async () => {
  const desk = await anOffice();
  writeFileSync(join(desk.home, "x.png"), "Dear diary");
  expect(await desk.command("scan", join(desk.home, "x.png"))).toMatchObject({
    status: 1,
    sheets: [],
    problems: [{ page: 1 }],
  });
});

test("a postal player has one account for all their games, and a housemate another", async () => {
  const desk = await anOffice({ players: 0, started: false });
  await createGame(desk.office, "beta", {});
  const account = async (game, name, postal) => (await addPlayer(desk.office, game, { name, postal })).seat.personId;
  expect([
    await account("alpha", "Edith Marsh", "4 Quay Lane, Whitby"),
    await account("beta", "Edith  marsh", "4 Quay Lane\nWhitby"),
    await account("beta", "Tom Marsh", "4 Quay Lane, Whitby"),
  ]).toEqual([1, 1, 2]);
});

test.each(["2026-12-01", "2027-06-01"])("a time in the repeated hour is the first of the two, asked on %s", (today) => {
  const { now } = Settings;
  Settings.now = () => Date.parse(today);
  Settings.resetCaches();
  onTestFinished(() => {
    Settings.now = now;
    Settings.resetCaches();
  });
  const weekly = { first: "2027-10-31T01:30", every: 7 * 24 * 60, zone: "America/Chicago", holidays: [] };
  expect([
    parseWallTime("2027-11-07T01:30", "America/Chicago").at,
    deadlineAfter(new Date("2027-11-02"), weekly),
    parseWallTime("2027-04-04T02:30", "Australia/Sydney").at,
  ]).toEqual(["2027-11-07T06:30Z", "2027-11-07T06:30Z", "2027-04-03T15:30Z"].map((time) => new Date(time)));
});
