import { expect, test } from "vitest";
import { listDecisions, resolveItem } from "../../src/office/desk/decisions.ts";
import { dueMail } from "../../src/office/outbox/sender.ts";
import { aCorewardOffice, aMail, anOffice } from "../support/office.ts";

async function withTypo() {
  const desk = await anOffice();
  await desk.send(1, "SHIP 1 / HOLD");
  await desk.send(1, "SHIP 1 / SRUVEY / LAND");
  return desk;
}

test.each([
  ["accept", {}, ["SHIP 1", "LAND"], "with 1 problem"],
  ["fix", {}, ["SHIP 1", "SURVEY", "LAND"], "has corrected"],
  ["correct", { text: "ship 1\r\nsurvey" }, ["SHIP 1", "SURVEY"], "has corrected"],
  ["reject", { reason: "You asked me to." }, ["SHIP 1", "HOLD"], "You asked me to."],
])("%s settles orders with a problem", async (action, given, orders, told) => {
  const desk = await withTypo();
  await desk.resolve("orders", action, given);
  expect(await desk.orders()).toEqual(orders);
  expect(JSON.stringify(await desk.lastLetter())).toContain(told);
  expect(await desk.queue()).toEqual([]);
  expect((await listDecisions(desk.office, "alpha")).at(-1)).toMatchObject({ action, reason: given.reason ?? null });
});

test("a faulty correction changes nothing, and an item cannot be settled twice", async () => {
  const desk = await withTypo();
  const { id } = await desk.item("orders");
  await expect(desk.resolve("orders", "correct", { text: "SHIP 1\nSURVEY\nMOEV 1" })).rejects.toMatchObject({
    code: "bad-orders",
  });
  expect(await desk.orders()).toEqual(["SHIP 1", "LAND"]);
  await resolveItem(desk.office, id, "accept", {});
  await expect(resolveItem(desk.office, id, "reject", {})).rejects.toMatchObject({ code: "already-resolved" });
});

test("the SHIP line of a player's only ship is put in once, without the moderator", async () => {
  const desk = await aCorewardOffice();
  await desk.send(1, "SPECIAL / We sing. / END SPECIAL / SURVEY / LAND");
  expect(await desk.item("orders")).toBeUndefined();
  expect((await desk.orders()).slice(0, 4)).toEqual(["SHIP 1", "SURVEY", "LAND", "SPECIAL"]);
});

test("fixes that uncover another problem change nothing, and the item stays", async () => {
  const desk = await aCorewardOffice();
  await desk.send(1, "SHIP 1 / MOEV 999999 / SURVEY");
  await expect(desk.resolve("orders", "fix")).rejects.toThrow(/Nothing was changed.*999999/);
  expect([await desk.orders(), (await desk.queue()).length]).toEqual([["SHIP 1", "SURVEY"], 1]);
});

test("fixes are made beside a problem that the moderator has seen", async () => {
  const desk = await aCorewardOffice();
  await desk.send(1, "SHIP 1 / FLY AWAY / SRUVEY / LAND");
  await desk.resolve("orders", "fix");
  expect([await desk.orders(), await desk.queue()]).toEqual([["SHIP 1", "SURVEY", "LAND"], []]);
});

test("a receipt that is kept back for an undo goes before its turn's report", async () => {
  const desk = await withTypo();
  const due = async () => (await dueMail(desk.office, true)).map(({ kind }) => kind);
  const before = await due();
  await desk.resolve("orders", "fix");
  expect(await due()).toEqual(before);
  await desk.play();
  expect((await due()).slice(before.length)).toEqual(["receipt", "report", "report"]);
});

test("a player who puts their own mistake right takes it off the queue", async () => {
  const desk = await withTypo();
  await desk.send(1, "SHIP 1 / SURVEY / LAND");
  expect(await desk.queue()).toEqual([]);
});

test("rejected orders are accepted as of their arrival, under any that came later", async () => {
  const desk = await aCorewardOffice();
  await desk.receive(aMail("ORDERS alpha 1 your-password / SHIP 1 / LAND / SPECIAL / We sing. / END SPECIAL / END"));
  await desk.send(1, "SHIP 1 / SURVEY");
  await desk.resolve("rejected", "accept");
  expect(await desk.orders()).toEqual(["SHIP 1", "SURVEY", "SPECIAL", "We sing.", "END SPECIAL"]);
});

test("a reply goes to the writer, under their subject", async () => {
  const desk = await anOffice();
  await desk.receive(aMail("May I join?", { From: "new@example.net", Subject: "Joining" }));
  await expect(desk.resolve("letter", "reply")).rejects.toMatchObject({ code: "usage" });
  await desk.resolve("letter", "reply", { text: "Gladly." });
  expect(await desk.lastLetter()).toMatchObject({ to: "new@example.net", subject: "Re: Joining", text: "Gladly.\n" });
});

const SPECIAL = "SPECIAL / We knock. / END SPECIAL";

test("an answer given after the run is in that player's report, once, without another run", async () => {
  const desk = await anOffice();
  await desk.send(1, SPECIAL);
  await desk.run();
  await expect(desk.release()).rejects.toMatchObject({ code: "unanswered-special-actions" });
  await desk.resolve("special-action", "answer", { text: "It opens." });
  const rulings = [{ turn: 1, request: "We knock.", answer: "It opens." }];
  expect((await desk.report(1, { draft: true })).rulings).toEqual(rulings);
  await desk.resolve("draft", "release");
  expect([(await desk.report(1)).rulings, (await desk.report(2)).rulings]).toEqual([rulings, []]);
  await desk.play();
  expect((await desk.report(1)).rulings).toEqual([]);
});

test("a forced release carries a special action over", async () => {
  const desk = await anOffice();
  await desk.send(1, SPECIAL);
  await desk.run();
  await desk.release({ force: true });
  expect((await desk.report()).rulings).toMatchObject([{ answer: null }]);
  await desk.resolve("special-action", "answer", { text: "At last it opens." });
  await desk.play();
  expect((await desk.report()).rulings).toMatchObject([{ turn: 1, answer: "At last it opens." }]);
});

test("a special action that is sent again keeps its place, and one that is replaced loses it", async () => {
  const desk = await anOffice();
  await desk.send(1, SPECIAL);
  const before = await desk.queue();
  await desk.send(1, `SHIP 1 / LAND / ${SPECIAL}`);
  expect(await desk.queue()).toEqual(before);
  await desk.send(1, "SPECIAL / We ring. / END SPECIAL");
  expect(await desk.queue()).toMatchObject([{ summary: expect.stringContaining("We ring.") }]);
});
