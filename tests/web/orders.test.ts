import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { backUp } from "../../src/office/backups/backup.ts";
import { dropPlayer } from "../../src/office/players/players.ts";
import { Limits } from "../../src/web/limits.ts";
import {
  aCorewardOffice,
  aFolder,
  allStoredIn,
  anOffice,
  atTheDesk,
  NO_BROWSER,
  PASSWORDS,
  restoreTo,
  TIMED,
} from "../support/office.ts";
import { aSite } from "../support/site.ts";

const ORDERS = "/play/alpha/1/orders";
const post = (program, what, text) => program.ask("POST", `/api/games/alpha/${what}`, text);

test("orders from the site and by mail make one file, and get the same receipt", async () => {
  const [byMail, bySite] = [await aCorewardOffice(TIMED), await aCorewardOffice(TIMED)];
  const program = (await aSite(bySite)).program(1);
  for (const desk of [byMail, bySite]) {
    await desk.send(1, "SPECIAL / We listen. / END SPECIAL");
    desk.pass(60_000);
  }
  await byMail.send(1, "SHIP 1 / NAME Heron");
  await post(program, "orders", "SHIP 1\nNAME Heron");
  expect(await bySite.orders()).toEqual(await byMail.orders());
  expect(await bySite.orders()).toEqual(expect.arrayContaining(["We listen.", "SHIP 1"]));
  expect((await bySite.lastLetter()).text).toBe((await byMail.lastLetter()).text);
});

test("the API answers as the commands do, and a check stores nothing", async () => {
  const desk = await aCorewardOffice({ env: NO_BROWSER });
  const site = await aSite(desk);
  const program = site.program(1);
  expect((await post(program, "check", "SHIP 1\nNAME Heron\nFLY")).json).toMatchObject({
    turn: 1,
    problems: [{ line: 3 }],
  });
  expect(await desk.orders()).toEqual([]);
  await post(program, "orders", `ORDERS alpha 1 ${PASSWORDS[1]}\r\nSHIP 1\r\nNAME Heron\r\nEND\r\n`);
  const { status: _status, ...shown } = await desk.command("orders", "show", "alpha", "1");
  expect((await program.get("/api/games/alpha/orders")).json).toEqual(shown);
  await desk.play();
  expect((await program.get("/api/games/alpha/report")).json).toEqual(await desk.report());
  expect((await program.get("/api/games/alpha/report?turn=0")).json.turn).toBe(0);
  expect((await program.get("/api/games/alpha/report?turn=two")).status).toBe(400);
  expect((await site.program(1, "wrong").get("/api/games/alpha/report")).status).toBe(401);
  await desk.deliver();
  expect(allStoredIn(desk.home)).not.toContain(PASSWORDS[1]);
});

test("the API's description has each of its routes", async () => {
  const site = await aSite(await anOffice());
  const { openapi, paths } = (await site.visitor().get("/api/openapi.json")).json;
  expect(openapi).toMatch(/^3\.1/);
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods)
      .filter((one) => one !== "parameters")
      .map((method) => [method, path.replace("{game}", "alpha")]),
  );
  expect(routes).toHaveLength(4);
  for (const [method, path] of routes)
    expect((await site.program(1).ask(method, path, method === "post" ? "7" : undefined)).status).toBe(200);
});

test("orders that name another player are refused", async () => {
  const desk = await anOffice();
  const { status } = await post((await aSite(desk)).program(1), "orders", `ORDERS alpha 2 ${PASSWORDS[2]}\n7\nEND`);
  expect([status, await desk.orders(1), await desk.orders(2)]).toEqual([400, [], []]);
});

test("the desk overwrites no mail that came after it was loaded", async () => {
  const desk = await anOffice();
  const player = await (await aSite(desk)).player(1);
  const { mark } = (await player.get("/play/alpha/1/on-file")).json;
  await desk.send(1, "5");
  expect((await player.send(ORDERS, { text: "7", turn: 1, mark })).json.error.code).toBe("changed");
  expect(await desk.orders()).toEqual(["5"]);
});

test("what is acknowledged is in the turn, and what comes too late is refused aloud", async () => {
  const desk = await anOffice({ ...TIMED, game: { ...TIMED.game, review: "none" } });
  const player = await (await aSite(desk)).player(1);
  desk.setClock("2027-03-07T18:09:59Z");
  expect((await player.send(ORDERS, { text: "7", turn: 1 })).json.taken).toBe(true);
  desk.pass(2000);
  expect((await player.send(ORDERS, { text: "8", turn: 1 })).json.error.code).toBe("past-deadline");
  await desk.tick();
  expect((await desk.report()).total).toBe(7);
  expect((await player.send(ORDERS, { text: "9", turn: 1 })).json.error.code).toBe("late");
  expect(await desk.orders()).toEqual([]);
});

test("a restore keeps the orders that the site took while the moderator was being asked", async () => {
  const desk = await anOffice();
  const file = backUp(desk.office, join(aFolder(), "copy"));
  const program = (await aSite(desk)).program(1);
  await restoreTo(desk.home, file, () => post(program, "orders", "7"));
  expect(await (await atTheDesk(desk.home)).orders()).toEqual(["7"]);
});

test("a player changes their settings and their absence, and a bad value changes nothing", async () => {
  const desk = await anOffice(TIMED);
  const player = await (await aSite(desk)).player(1);
  const settings = { formats: "json", zone: "Asia/Tokyo", paper: "letter", publicName: "<b>Wren</b>" };
  expect((await player.post("/settings", settings)).text).toContain("&lt;b&gt;Wren");
  expect(await player.post("/settings", { ...settings, zone: "Mars/Olympus" })).toMatchObject({
    status: 400,
    text: expect.stringContaining('value="Mars/Olympus"'),
  });
  expect((await player.get("/home")).text).toContain("8 March 2027, 03:00");
  await player.post("/play/alpha/1/away", { turns: 1, standIn: "computer" });
  expect((await player.get("/settings")).text).toContain("You are away for turn 1");
  await desk.play();
  expect((await desk.report()).total).toBe(1);
});

test("a player's calendar has the coming deadlines, and its address opens nothing once they have left", async () => {
  const desk = await anOffice({ ...TIMED, game: { ...TIMED.game, public: false, lastTurn: 2 } });
  const site = await aSite(desk);
  const [path] = /\/calendar\/[^"]+/.exec((await (await site.player(1)).get("/home")).text);
  expect((await site.visitor().get(path)).text.match(/^DTSTART:\w+/gm)).toEqual([
    "DTSTART:20270307T180000Z",
    "DTSTART:20270314T180000Z",
  ]);
  expect((await site.visitor().get(path.replace("/1-", "/2-"))).status).toBe(404);
  await dropPlayer(desk.office, "alpha", 1, "Gone", { name: "Heir", email: "heir@example.org" });
  expect((await site.visitor().get(path)).status).toBe(404);
});

test("the desk refuses a line outside ORDERS and END, which would not count", async () => {
  const desk = await anOffice();
  const player = await (await aSite(desk)).player(1);
  const mail = `ORDERS alpha 1 ${PASSWORDS[1]}\n7\nEND\n`;
  expect((await player.send(ORDERS, { text: `${mail}8`, turn: 1 })).json.error.message).toMatch(
    /^Line 4 would not count/,
  );
  expect((await player.send(ORDERS, { text: `FINAL\n${mail}`, turn: 1 })).json.error.message).toMatch(/^Line 1 /);
  expect((await player.send(ORDERS, { text: "7\nEND\n8", turn: 1 })).json.error.message).toMatch(/^Line 3 /);
  expect(await desk.orders()).toEqual([]);
  expect((await player.send(ORDERS, { text: mail, turn: 1 })).json.taken).toBe(true);
});

test("after a restore, orders from the site and by mail stand as they did", async () => {
  const desk = await anOffice();
  const file = backUp(desk.office, join(aFolder(), "copy"));
  const site = await aSite(desk);
  await desk.send(1, "5");
  await post(site.program(1), "orders", "6");
  await post(site.program(2), "orders", "7");
  await desk.send(2, "8", { Date: new Date(Date.now() - 600_000).toUTCString() });
  expect([await desk.orders(1), await desk.orders(2)]).toEqual([["6"], ["7"]]);
  expect((await restoreTo(desk.home, file, async () => true)).losses).toEqual([]);
  const after = await atTheDesk(desk.home);
  expect([await after.orders(1), await after.orders(2)]).toEqual([["6"], ["7"]]);
});

test("one player's requests wait for each other, and not in another's way", async () => {
  const [limits, done] = [new Limits(), []];
  const work = (name) => async () => done.push(await setImmediate(name));
  const many = Array.from({ length: 15 }, () => limits.forPosition(1, work("hog")));
  await Promise.all([...many, limits.forPosition(2, work("other"))]);
  expect(done.indexOf("other")).toBeLessThan(2);
});

test("a desk that has been emptied withdraws the last order, with a receipt", async () => {
  const desk = await anOffice();
  await desk.send(1, "5 / SPECIAL / We dig. / END SPECIAL");
  const player = await (await aSite(desk)).player(1);
  const { mark } = (await player.get("/play/alpha/1/on-file")).json;
  expect((await player.send(ORDERS, { text: "TURN 1\nREPLACE ALL\n", turn: 1, mark })).json.taken).toBe(true);
  expect([await desk.orders(), await desk.queue(), (await desk.outbox("receipt")).length]).toEqual([[], [], 2]);
});

test("a withdrawal is not undone by a mail that was written before it, only by a later one", async () => {
  const desk = await anOffice(TIMED);
  await desk.send(1, "5");
  const player = await (await aSite(desk)).player(1);
  const { mark } = (await player.get("/play/alpha/1/on-file")).json;
  await player.send(ORDERS, { text: "TURN 1\nREPLACE ALL\n", turn: 1, mark });
  const before = { Date: new Date(desk.office.now() - 600_000).toUTCString() };
  await desk.send(1, "6", before);
  await desk.send(2, "7", before);
  expect([await desk.orders(1), await desk.orders(2)]).toEqual([[], ["7"]]);
  expect(await desk.queue()).toMatchObject([{ kind: "rejected", summary: expect.stringContaining("older than") }]);
  desk.pass(60_000);
  await desk.send(1, "8");
  expect(await desk.orders(1)).toEqual(["8"]);
});
