import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { textOfReport } from "../../scripts/coreward.ts";
import { isoSeconds } from "../../src/base/time.ts";
import { DAY, HOUR } from "../../src/base/waiting.ts";
import { resolveItem } from "../../src/office/desk/decisions.ts";
import { listQueue } from "../../src/office/desk/queue.ts";
import { pollMail } from "../../src/office/intake/inbox.ts";
import { keepSchedules } from "../../src/office/service/clock.ts";
import { postDigest } from "../../src/office/service/digest.ts";
import { sparingly } from "../../src/office/service/retries.ts";
import { verifyGame } from "../../src/office/turns/replay.ts";
import { describeRerun, rerunTurn } from "../../src/office/turns/rerun.ts";
import { addHoliday, extend, listDeadlines, setPaused } from "../../src/office/turns/timetable.ts";
import { aGame, ofType } from "../support/game.ts";
import { aMail, anOffice, ordersMail, PASSWORDS } from "../support/office.ts";

const WEEKLY = { first: "2027-03-07T18:00", every: "1w", zone: "America/Chicago" };
const DEADLINE = "2027-03-08T00:00:00Z";
const AFTER_GRACE = "2027-03-08T00:10:00Z";
const scheduled = (game = {}, more = {}) =>
  anOffice({ at: "2027-03-01T12:00:00Z", game: { ...WEEKLY, ...game }, ...more });
const deadlines = async ({ office }, count = 1) =>
  (await listDeadlines(office, "alpha", count)).deadlines.map(isoSeconds);
const allSend = async (desk, text = "SHIP 1 / SURVEY") => {
  for (const player of [1, 2]) await desk.send(player, text);
};

describe("a schedule", () => {
  test("keeps to the wall clock through daylight saving, and a skipped hour moves one deadline only", async () => {
    expect(await deadlines(await scheduled(), 2)).toEqual([DEADLINE, "2027-03-14T23:00:00Z"]);
    expect(await deadlines(await scheduled({ first: "2027-03-07T02:30" }), 3)).toEqual([
      "2027-03-07T08:30:00Z",
      "2027-03-14T08:30:00Z",
      "2027-03-21T07:30:00Z",
    ]);
  });

  test.each([
    [{ zone: "America/Chicgo" }, /Did you mean America\/Chicago/],
    [{ zone: "CST" }, /not a time zone/],
    [{ first: "2027-02-01T18:00" }, /in the past/],
    [{ first: "2027-03-14T02:30" }, /clocks go forward/],
    [{ first: "2027-02-30T18:00" }, /not a date/],
    [{ every: "weekly" }, /not a length of time/],
  ])("with %j is refused", async (fault, message) => {
    await expect(scheduled(fault)).rejects.toThrow(message);
  });

  test("is given in each player's own zone, and announced when it is extended or broken by a holiday", async () => {
    const desk = await scheduled({ engine: "coreward" });
    await desk.receive(aMail(`REQUEST alpha 1 ${PASSWORDS[1]} / ZONE europe/paris / END`));
    await extend(desk.office, "alpha", { by: "2d", reason: "A cold." });
    expect((await desk.lettersTo(1)).at(-1).text).toMatch(/Wednesday 10 March 2027, 01:00 \(Europe\/Paris\).*A cold/);
    await addHoliday(desk.office, "alpha", "2027-03-12", "2027-03-22");
    expect(await deadlines(desk, 2)).toEqual(["2027-03-10T00:00:00Z", "2027-03-28T23:00:00Z"]);
    await desk.play();
    expect(textOfReport(await desk.report(2))).toContain("due by Sunday 28 March 2027, 18:00 (America/Chicago)");
  });
});

describe("the service", () => {
  test("reminds once, waits out the grace, reads the mail first, and leaves the draft to the moderator", async () => {
    const desk = await scheduled();
    await desk.send(1, "SHIP 1 / SURVEY");
    desk.setClock("2027-03-07T00:00:00Z");
    expect([await desk.tick(), await desk.tick()]).toEqual([["reminded"], []]);
    expect((await desk.outbox("notice")).map(({ to }) => to)).toEqual(["player2@example.org"]);
    desk.setClock("2027-03-08T00:09:00Z");
    expect(await desk.tick()).toEqual([]);
    desk.setClock(AFTER_GRACE);
    expect([await desk.tick(() => desk.send(2, "SHIP 1 / SURVEY")), await desk.tick()]).toEqual([["drafted"], []]);
    expect((await desk.item("draft")).summary).not.toContain("without orders");
    desk.pass(HOUR);
    expect((await desk.send(2, "SHIP 1 / LAND")).detail).toContain("after the deadline");
  });

  test("runs early when all have said FINAL, and a FINAL alone leaves the orders as they were", async () => {
    const desk = await scheduled({ review: "flagged" });
    await desk.send(1, "SHIP 1 / SURVEY / FINAL");
    await desk.send(2, "SHIP 1 / SURVEY");
    expect(await desk.tick()).toEqual([]);
    await desk.send(2, "FINAL");
    expect(await desk.orders(2)).toEqual(["SHIP 1", "SURVEY"]);
    expect([await desk.tick(), await desk.tick(), await deadlines(desk)]).toEqual([
      ["drafted", "released"],
      [],
      ["2027-03-14T23:00:00Z"],
    ]);
  });

  test.each([
    ["the mailbox cannot be read", allSend, () => Promise.reject(new Error("no route")), /could not be read: no route/],
    ["too many are missing", async () => undefined, undefined, /2 of 2 players sent no orders/],
    ["orders wait in the queue", (desk) => allSend(desk, "SHIP 1 / SURVEY / LNAD"), undefined, /2 sets of orders/],
  ])("holds the turn when %s, and tells the moderator once", async (_why, arrange, readMail, message) => {
    const desk = await scheduled();
    await arrange(desk);
    desk.setClock(AFTER_GRACE);
    expect([await desk.tick(readMail), await desk.tick(readMail)]).toEqual([["held"], []]);
    expect(await desk.lastLetter()).toMatchObject({
      to: "gm@example.org",
      subject: expect.stringMatching(/^alpha: turn 1 is held/),
    });
    expect((await desk.item("held")).summary).toMatch(message);
    for (const item of await listQueue(desk.office, { kind: "orders" }))
      await resolveItem(desk.office, item.id, "accept", {});
    await allSend(desk, "TURN 1 / SHIP 1 / HOLD");
    expect([await desk.tick(), await desk.item("held")]).toEqual([["drafted"], undefined]);
  });

  test("does not release the moderator's own draft while the mailbox cannot be read", async () => {
    const desk = await scheduled({ review: "none" });
    await allSend(desk);
    await desk.run();
    desk.setClock(AFTER_GRACE);
    expect(await desk.tick(() => Promise.reject(new Error("no route")))).toEqual(["held"]);
    expect([await desk.tick(), await desk.queue()]).toEqual([["released"], []]);
  });

  test("runs no turn once it is stopped with mail unread, and nor can the moderator release one", async () => {
    const desk = await scheduled({ review: "none", mostMissing: 100 });
    // Two mails of orders would be read together.
    writeFileSync(join(desk.home, "inbox", "1.eml"), aMail("HELP"));
    writeFileSync(join(desk.home, "inbox", "2.eml"), ordersMail(2, "SHIP 1 / SURVEY"));
    desk.setClock(AFTER_GRACE);
    const stopping = new AbortController();
    const { signal } = stopping;
    const readOne = () => pollMail(desk.office, false, { signal, onRead: () => stopping.abort() });
    expect([await keepSchedules(desk.office, readOne, signal), await desk.queue()]).toEqual([[], []]);
    await expect(desk.play()).rejects.toThrow("1 mail that came before this draft has not been read");
  });

  test("does not count a turn as missed by one who says only FINAL after it was drafted", async () => {
    const desk = await scheduled();
    await desk.run();
    await desk.send(1, "FINAL");
    await expect(desk.release()).rejects.toThrow("stale");
    expect((await desk.run()).missing).toEqual([2]);
  });

  test("does not ask a failing mail server again at every tick", async () => {
    let tries = 0;
    const poll = sparingly(() => Promise.reject(new Error(`try ${++tries}`)));
    for (const _tick of [1, 2, 3]) await expect(poll()).rejects.toThrow("try 1");
  });

  test("under the flagged policy holds a draft until its special action is answered", async () => {
    const desk = await scheduled({ engine: "coreward", review: "flagged" });
    await allSend(desk);
    await desk.send(1, "SPECIAL / We dig. / END SPECIAL");
    desk.setClock(AFTER_GRACE);
    expect(await desk.tick()).toEqual(["drafted"]);
    await desk.resolve("special-action", "answer", { text: "Gold.", effects: ["give 5 credits"] });
    expect(await desk.tick()).toEqual(["drafted", "released"]);
  });

  test("runs nothing in a pause, and after it gives the players time", async () => {
    const desk = await scheduled();
    await allSend(desk);
    await setPaused(desk.office, "alpha", true);
    desk.setClock("2027-03-21T12:00:00Z");
    expect(await desk.tick()).toEqual([]);
    await setPaused(desk.office, "alpha", false);
    expect([await desk.tick(), await deadlines(desk)]).toEqual([[], ["2027-03-28T23:00:00Z"]]);
  });

  test("sends one digest a day, and only when something waits", async () => {
    const desk = await scheduled();
    const digests = [await postDigest(desk.office)];
    await desk.receive(aMail("A question?"));
    for (const hours of [2, 12, 13]) {
      desk.pass(hours * HOUR);
      digests.push(await postDigest(desk.office));
    }
    expect(digests).toEqual([false, true, false, true]);
  });
});

describe("a rolling game", () => {
  const rolling = (game = {}) =>
    anOffice({ at: "2027-03-01T12:00:00Z", game: { pace: "rolling", review: "none", ...game } });
  const turns = (desk) => Promise.all([1, 2].map(async (player) => (await desk.report(player)).turn));

  test("runs one player's turn after the wait that the receipt gives, and the next no sooner than its limit", async () => {
    const desk = await rolling();
    await desk.send(1, "SHIP 1 / SURVEY");
    expect((await desk.lettersTo(1)).at(-1).text).toContain("will be run from Monday 1 March 2027, 14:00 (UTC)");
    await desk.send(1, "TURN 2 / SHIP 1 / LAND");
    desk.pass(2 * HOUR - 1);
    expect(await desk.tick()).toEqual([]);
    desk.pass(1);
    await desk.tick();
    desk.pass(3 * DAY - 1);
    await desk.tick();
    expect(await turns(desk)).toEqual([1, 0]);
    desk.pass(1);
    await desk.tick();
    expect(await turns(desk)).toEqual([2, 0]);
  });

  test("keeps faulty orders for the player, and an identical resend buys no turn", async () => {
    const desk = await rolling();
    await desk.send(1, "SHIP 1 / SURVEY / LNAD");
    desk.pass(DAY);
    expect(await desk.tick()).toEqual([]);
    await desk.send(1, "SHIP 1 / SURVEY / LAND");
    desk.pass(DAY);
    await desk.tick();
    expect((await desk.send(1, "SHIP 1 / SURVEY / LAND")).outcome).toBe("rejected");
    desk.pass(30 * DAY);
    expect([await desk.tick(), await turns(desk)]).toEqual([[], [1, 0]]);
  });

  test("alerts one who is attacked, runs their stale draft again, and reruns only the latest", async () => {
    const desk = await rolling({ engine: "coreward", review: "turns" });
    const hex = aGame().garden();
    await desk.edit([`move ship 1.1 to ${hex}`, `move ship 2.1 to ${hex}`], { tell: true });
    await desk.send(1, "SHIP 1 / STANCE ATTACK");
    await desk.send(2, 'SHIP 1 / NAME "Lamb"');
    desk.pass(DAY);
    expect(await desk.tick()).toEqual(["drafted", "drafted"]);
    await desk.release({ player: 1 });
    expect((await desk.lettersTo(2)).at(-1).text).toContain(`a battle at ${hex}`);
    await desk.release({ player: 2 });
    expect(ofType(await desk.report(2), "battle-began").length).toBeGreaterThan(0);
    await expect(describeRerun(desk.office, "alpha", 1)).rejects.toThrow(/Only the latest/);
    expect(await rerunTurn(desk.office, "alpha", "A doubt")).toMatchObject({ player: 2, differ: [] });
    await desk.release();
    expect((await verifyGame(desk.office, "alpha")).result).toBe("match");
  });
});

test("after an outage the schedule goes on from today, and an extension counts from now", async () => {
  const desk = await anOffice({
    at: "2027-03-01T00:00Z",
    game: { first: "2027-03-07T18:00", every: "1w", zone: "UTC" },
  });
  desk.setClock("2027-04-20T09:00Z");
  expect((await listDeadlines(desk.office, "alpha", 2)).deadlines).toEqual([
    new Date("2027-03-07T18:00Z"),
    new Date("2027-04-25T18:00Z"),
  ]);
  expect((await extend(desk.office, "alpha", { by: "2d" })).deadline).toEqual(new Date("2027-04-22T09:00Z"));
});
