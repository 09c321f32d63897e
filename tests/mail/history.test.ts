import { expect, test } from "vitest";
import { showOutboxItem } from "../../src/office/outbox/list.ts";
import { aMail, anOffice } from "../support/office.ts";

const block = (order, password = "quartz-heron") => `ORDERS alpha 1 ${password} / SHIP 1 / ${order} / END`;

async function afterSurvey() {
  const desk = await anOffice({ players: 1, at: "2027-03-01T12:00Z" });
  await desk.receive(aMail(block("SURVEY")));
  return desk;
}

test.each([
  ["below it, under no line at all", `${block("LAND")} / ${block("SURVEY")}`],
  ["above it", `${block("SURVEY")} / Make that: / ${block("LAND")}`],
  ["under a line that nobody could know", `${block("LAND")} / ኣዳ ጽሒፋ። / ${block("SURVEY")}`],
])("orders that we hold are history beside a new block: %s", async (_where, body) => {
  const desk = await afterSurvey();
  await desk.receive(aMail(body));
  expect([await desk.orders(), await desk.queue()]).toEqual([["SHIP 1", "LAND"], []]);
});

test.each([
  ["alone", block("SURVEY")],
  ["above the orders that replaced them", `${block("SURVEY")} / You wrote / ${block("LAND")}`],
])("earlier orders sent %s are the player's wish", async (_how, body) => {
  const desk = await afterSurvey();
  await desk.receive(aMail(block("LAND")));
  await desk.receive(aMail(body));
  expect([await desk.orders(), await desk.queue()]).toEqual([["SHIP 1", "SURVEY"], []]);
});

test("a block that was refused for its password is not refused again below its correction", async () => {
  const desk = await afterSurvey();
  await desk.receive(aMail(block("LAND", "wrong")));
  await desk.receive(aMail(`${block("LAND")} / ${block("LAND", "wrong")}`));
  expect([await desk.orders(), (await desk.outbox("notice")).length]).toEqual([["SHIP 1", "LAND"], 1]);
});

test.each([
  "On Monday, 21 December 2026 at 18:00, Ada wrote:",
  "Le lun. 21 déc. 2026 à 18:00, Ada <ada@example.org> a / écrit :",
  "2026年12月21日(月) 18:00 エイダ：",
  "\u202bفي 21 ديسمبر 2026 في 18:00 كتب آدا:\u202c",
  '在 2026-12-21 18:00:00，"Ada" <ada@example.org> 写道：',
  "-------- Forwarded Message -------- / Subject: \talpha / Date: \tMon, 21 Dec 2026 / From: \tAda",
  "---- 原始邮件 ---- / 发件人： Ada / 主题： alpha",
  "-------- Ursprüngliche Nachricht --------Von: Ada Datum: 21.12.26",
])("orders that we never had are old under %j", async (line) => {
  const desk = await afterSurvey();
  await desk.receive(aMail(`${block("LAND")} /  / ${line} /  / ${block("HOLD")}`));
  expect([await desk.orders(), await desk.queue()]).toEqual([["SHIP 1", "LAND"], []]);
});

test("orders with no heading above a quotation of old ones are refused by name", async () => {
  const desk = await afterSurvey();
  const { detail } = await desk.receive(aMail(`SHIP 1 / LAND /  / > ${block("SURVEY").replaceAll(" / ", " / > ")}`));
  expect(detail).toContain("no ORDERS line");
});

test.each([
  ["Mon, 1 Jan 2001 00:00:00 +0000", "LAND"],
  ["Sun, 1 Mar 2026 12:05:00 +0000", "LAND"],
  ["Fri, 15 Jan 2027 12:00:00 +0000", "SURVEY"],
])("a correction dated %s leaves %s, and its answer speaks of the clock", async (date, order) => {
  const desk = await afterSurvey();
  await desk.receive(aMail(block("LAND"), { Date: date }));
  expect([await desk.orders(), (await desk.lettersTo(1)).at(-1).text]).toEqual([
    ["SHIP 1", order],
    expect.stringContaining("clock"),
  ]);
});

test("a player's own dated title does not make their orders old", async () => {
  const desk = await afterSurvey();
  await desk.receive(aMail(block("LAND")));
  await desk.receive(aMail(`Orders for 7 March 2027, 18:00: / ${block("SURVEY")}`));
  expect(await desk.orders()).toEqual(["SHIP 1", "SURVEY"]);
});

test("of a mail's two forms, the one that marks its quotation counts", async () => {
  const desk = await afterSurvey();
  const plain = `${block("LAND")} / > ${block("HOLD").replaceAll(" / ", " / > ")}`;
  const html = `${block("LAND")} / ${block("HOLD")}`.replaceAll(" / ", "<br>");
  const body = `--x /  / ${plain} / --x / Content-Type: text/html /  / ${html} / --x--`;
  await desk.receive(aMail(body, { "Content-Type": "multipart/alternative; boundary=x" }));
  expect([await desk.orders(), await desk.queue()]).toEqual([["SHIP 1", "LAND"], []]);
});

test("thanks above an unmarked copy of the receipt is a letter", async () => {
  const desk = await afterSurvey();
  const { text } = await showOutboxItem(desk.office, (await desk.outbox("receipt"))[0].id);
  expect((await desk.receive(aMail(`Thanks! /  / ${text}`))).outcome).toBe("correspondence");
});
