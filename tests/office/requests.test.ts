import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { showItem } from "../../src/office/desk/queue.ts";
import { importMail } from "../../src/office/intake/inbox.ts";
import { sendOutbox } from "../../src/office/outbox/sender.ts";
import { editPlayer } from "../../src/office/players/players.ts";
import { aCorewardOffice, aFolder, aMail, anOffice } from "../support/office.ts";

async function aDesk(open = anOffice) {
  const desk = await open({ players: 2, env: { TURNSHEET_BROWSER: "/no/browser" } });
  await editPlayer(desk.office, "alpha", 1, { secondPassword: "second-key" });
  await desk.office.database.write((tx) => tx.outboxItem.deleteMany());
  return Object.assign(desk, {
    ask: async (body, headers) => (await desk.receive(aMail(body, headers))).outcome,
    opens: async (password) => (await desk.ask(`ORDERS alpha 1 ${password} / SHIP 1 / LAND / END`)) === "orders",
    async answers() {
      await sendOutbox(desk.office);
      return desk.written();
    },
  });
}

test("HELP and RULES are answered; a stranger gets only the short help, once; a question reaches the moderator", async () => {
  const desk = await aDesk(aCorewardOffice);
  expect([await desk.ask("help"), await desk.ask("", { Subject: "Rulebook" })]).toEqual(["request", "request"]);
  for (const _ of [1, 2]) await desk.ask("RULES", { From: "stranger@example.net" });
  expect((await desk.answers()).map(({ text }) => [text.includes("FORGOT"), text.includes("BATTLES")])).toEqual([
    [true, false],
    [true, true],
    [true, false],
  ]);
  expect(await desk.queue()).toEqual([]);
  await desk.ask("My ship is stuck.", { Subject: "Help" });
  expect(await desk.queue()).toMatchObject([{ kind: "letter" }]);
});

test("CHECK answers as a receipt would and submits nothing, but not to a wrong password", async () => {
  const desk = await aDesk(aCorewardOffice);
  expect(await desk.ask("CHECK alpha 1 quartz-heron / SHIP 1 / SRUVEY / LAND / END")).toBe("request");
  expect((await desk.lastLetter()).text).toMatch(
    /nothing was submitted[\s\S]*Line 3: SRUVEY: did you mean SURVEY\?[\s\S]*LAND/,
  );
  expect([await desk.orders(), await desk.queue()]).toEqual([[], []]);
  expect(await desk.ask("CHECK alpha 1 wrong / SHIP 1 / LAND / END")).toBe("rejected");
  expect((await desk.lastLetter()).text).not.toContain("LAND");
});

test("a request from anywhere is answered at the registered address, in the formats chosen", async () => {
  const desk = await aDesk();
  await desk.send(1, "SHIP 1 / LAND");
  await desk.ask("Request alpha 1 quartz-heron / show / format json / resend 0 / resend 7 / RESNED / END", {
    From: "elsewhere@example.net",
  });
  const answers = await desk.answers();
  const [, shown, report, results] = answers;
  expect(new Set(answers.map(({ to }) => to[0].address))).toEqual(new Set(["player1@example.org"]));
  expect(shown.text).toContain("LAND");
  expect([report.html, report.attachments.map(({ filename }) => filename)]).toEqual([
    undefined,
    ["alpha-player-1-turn-0.json"],
  ]);
  expect(results.text).toMatch(/TEXT JSON[\s\S]*no such report[\s\S]*Did you mean RESEND/);
});

test("a forgotten password is replaced only when the new one is used", async () => {
  const desk = await aDesk();
  await desk.ask("FORGOT alpha 1", { From: "anybody@example.net" });
  const [letter] = await desk.answers();
  const [, password] = /Password: (\S+)/.exec(letter.text);
  expect(letter.to[0].address).toBe("player1@example.org");
  expect([
    await desk.opens("quartz-heron"),
    await desk.opens(password),
    await desk.opens("quartz-heron"),
    await desk.opens(password),
  ]).toEqual([true, true, false, true]);
});

test("only the second password changes the first or the address, and the old address is told", async () => {
  const desk = await aDesk();
  const change = (key) =>
    desk.ask(`ACCOUNT alpha 1 ${key} / PASSWORD Fresh Start / ADDRESS New@example.org <mailto:New@example.org> / END`);
  expect([await desk.opens("second-key"), await change("quartz-heron")]).toEqual([false, "rejected"]);
  const shown = await Promise.all((await desk.queue()).map(({ id }) => showItem(desk.office, id)));
  expect(JSON.stringify(shown)).not.toMatch(/second-key|quartz|Fresh/);
  await desk.answers();

  expect(await change("second-key")).toBe("request");
  const [asking] = (await desk.answers()).slice(-2);
  expect([asking.to[0].address, (await desk.players())[0].email]).toEqual(["new@example.org", "player1@example.org"]);
  await desk.ask("Yes", { From: "new@example.org", Subject: `Re: ${asking.subject}` });
  const [told, confirmed] = (await desk.answers()).slice(-2);
  expect([told.to[0].address, confirmed.to[0].address]).toEqual(["player1@example.org", "new@example.org"]);
  expect((await desk.players())[0].email).toBe("new@example.org");
  expect((await desk.answers()).map(({ text }) => text).join()).not.toMatch(/second-key|fresh start/i);
  expect([await desk.opens("quartz-heron"), await desk.opens("fresh start")]).toEqual([false, true]);
});

test("in one batch of mail, each is tried against the passwords as the mails before it left them", async () => {
  const desk = await aDesk();
  const folder = aFolder();
  const bodies = [
    "ORDERS alpha 1 quartz-heron / SHIP 1 / LAND / END",
    "ACCOUNT alpha 1 second-key / PASSWORD fresh-start / END",
    "ORDERS alpha 1 quartz-heron / SHIP 1 / REFUEL / END",
    "ORDERS alpha 1 fresh-start / SHIP 1 / SURVEY / END",
  ];
  for (const [index, body] of bodies.entries()) writeFileSync(join(folder, `${index}.eml`), aMail(body));
  const read = await importMail(desk.office, [folder]);
  expect(read.map(({ outcome }) => outcome)).toEqual(["orders", "request", "rejected", "orders"]);
});

test.each(["fresh-start", "quartz-heron"])("orders beside a change of password may be headed with %s", async (word) => {
  const desk = await aDesk();
  const withChange = (second, to) =>
    desk.ask(
      `ACCOUNT alpha 1 ${second} / PASSWORD ${to} / END / ORDERS alpha 1 ${to === "mine" ? to : word} / 7 / END`,
    );
  expect([await withChange("a-guess", "mine"), await desk.orders()]).toEqual(["rejected", []]);
  await desk.office.database.write((tx) => tx.outboxItem.deleteMany());
  expect([await withChange("second-key", "fresh-start"), await desk.orders()]).toEqual(["orders", ["7"]]);
  const letters = await desk.lettersTo(1);
  expect(letters).toMatchObject([{ kind: "receipt" }, { text: expect.stringContaining("for orders is changed") }]);
  expect(JSON.stringify(letters)).not.toContain("fresh-start");
  expect([await desk.opens("quartz-heron"), await desk.opens("fresh-start")]).toEqual([false, true]);
});

test("the receipt for orders with a PASSWORD line among them says where it goes", async () => {
  const desk = await aDesk();
  await desk.send(1, "PASSWORD fresh-start / 7");
  expect((await desk.lettersTo(1)).at(-1).text).toContain("It goes in an ACCOUNT block");
  expect(await desk.opens("quartz-heron")).toBe(true);
});

test("a quoted request is not carried out again", async () => {
  const desk = await aDesk();
  expect(await desk.ask("Thanks / > ACCOUNT alpha 1 second-key / > PASSWORD stale-word / > END")).toBe(
    "correspondence",
  );
  expect(JSON.stringify(await showItem(desk.office, (await desk.item("letter")).id))).not.toMatch(
    /second-key|stale-word/,
  );
  expect(await desk.opens("quartz-heron")).toBe(true);
});
