import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { MAILS_AN_HOUR } from "../../src/office/intake/outcomes.ts";
import { showOutboxItem } from "../../src/office/outbox/list.ts";
import { sendOutbox } from "../../src/office/outbox/sender.ts";
import { listPlayers } from "../../src/office/players/player-list.ts";
import { addPlayer } from "../../src/office/players/players.ts";
import { aCorewardOffice, aMail, anOffice, NO_BROWSER, ordersMail } from "../support/office.ts";

test.each([
  [{ "Auto-Submitted": "auto-generated" }, "automatic"],
  [{ "Auto-Submitted": "auto-replied" }, "automatic"],
  [{ "Auto-Submitted": "no" }, "orders"],
  [{ "Return-Path": "<>" }, "automatic"],
  [{ Precedence: "bulk" }, "automatic"],
  [{ "X-Autoreply": "yes" }, "automatic"],
  [{ "X-Auto-Response-Suppress": "All" }, "orders"],
  [{ From: "no-reply@example.org" }, "automatic"],
  [{ From: "" }, "automatic"],
  [{ Subject: "Auto Reply: orders" }, "automatic"],
  [{ "Content-Disposition": "reaction" }, "automatic"],
  [{ "Content-Type": "multipart/report; report-type=disposition-notification; boundary=x" }, "automatic"],
  [{ From: "postmaster@example.org" }, "bounce"],
  [{ "X-Failed-Recipients": "a@example.org" }, "bounce"],
])("under %j new orders are taken, and the same again are %s", async (headers, outcome) => {
  const desk = await anOffice({ players: 1 });
  const send = async () => (await desk.send(1, "SHIP 1 / LAND", headers)).outcome;
  expect([await send(), await send()]).toEqual(["orders", outcome]);
  expect((await desk.outbox("receipt")).length).toBe(outcome === "orders" ? 2 : 1);
});

const AWAY = { "Auto-Submitted": "auto-replied" };
const PASSED_ON = { "Auto-Submitted": "auto-generated" };

test.each([AWAY, PASSED_ON])(
  "an absence note under %j that quotes any of our letters is not answered",
  async (headers) => {
    const desk = await aCorewardOffice({ players: 1 });
    await desk.send(1, "SHIP 1 / LAND");
    await desk.receive(aMail("ORDERS alpha 1 wrong / SHIP 1 / HOLD / END"));
    await desk.receive(aMail("FORGOT alpha 1"));
    const [letters, items] = [await desk.outbox(), await desk.queue()];
    for (const { id } of letters) {
      const { text } = await showOutboxItem(desk.office, id);
      for (const quoted of [text, text.replace(/^/gm, "> "), text.replace(/\s+/g, " ")])
        expect((await desk.receive(aMail(`I am away. /  / ${quoted}`, headers))).outcome).toBe("automatic");
    }
    expect([await desk.outbox(), await desk.queue()]).toEqual([letters, items]);
  },
);

test("new orders under the words of an automatic reply wait for the moderator, who can take them", async () => {
  const desk = await anOffice({ players: 1 });
  const note = () => aMail("I am away. / ORDERS alpha 1 quartz-heron / SHIP 1 / LAND / END", AWAY);
  for (const mail of [note(), note()]) expect((await desk.receive(mail)).outcome).toBe("automatic");
  expect([(await desk.outbox()).length, (await desk.queue()).length]).toEqual([2, 1]);
  await desk.resolve("rejected", "accept");
  expect(await desk.orders()).toEqual(["SHIP 1", "LAND"]);
});

test.each([
  ["a wrong password", "ORDERS alpha 1 wrong / SHIP 1 / LAND / END", /password on the ORDERS line/],
  ["no heading", "SHIP 1 / LAND", /do not start with an ORDERS line/],
  ["no heading below a greeting", "Hello, / Here they are. / SHIP 1 / LAND", /do not start with an ORDERS line/],
  ["no password below a greeting", "Hello, / ORDERS alpha 1 / SHIP 1 / LAND / END", /has no password/],
  ["a wrong password far down", "A / B / C / D / ORDERS alpha 1 wrong / SHIP 1 / LAND", /password on the ORDERS line/],
])("a player whose orders are passed on by a rule is told of %s", async (_fault, body, cause) => {
  const desk = await anOffice({ players: 1 });
  expect((await desk.receive(aMail(body, PASSED_ON))).outcome).toBe("rejected");
  expect((await desk.lettersTo(1)).at(-1).text).toMatch(cause);
});

test("a player is told of an attachment that cannot be read, under any subject", async () => {
  const desk = await anOffice({ players: 1 });
  const headers = { Subject: "Out of office", "Content-Type": "application/msword; name=o.doc" };
  await desk.receive(aMail("\0\0\0\0\0\0\0\0", headers));
  expect((await desk.lettersTo(1)).at(-1).text).toContain("o.doc (It is not a kind of file");
});

test("orders with a wrong password in an automatic reply reach the queue, unanswered", async () => {
  const desk = await anOffice({ players: 1 });
  await desk.receive(aMail("Hello / ORDERS alpha 1 wrong / SHIP 1 / LAND / END", AWAY));
  expect([(await desk.outbox()).length, await desk.queue()]).toMatchObject([2, [{ kind: "letter" }]]);
});

test("a relay that leaves no return path does not hold orders below a greeting", async () => {
  const desk = await anOffice({ players: 1 });
  await desk.receive(aMail("Hello / ORDERS alpha 1 quartz-heron / SHIP 1 / LAND / END", { "Return-Path": "<>" }));
  expect(await desk.orders()).toEqual(["SHIP 1", "LAND"]);
});

test("last turn's orders can be given again through a relay", async () => {
  const desk = await anOffice({ players: 1 });
  await desk.send(1, "SHIP 1 / SURVEY", PASSED_ON);
  await desk.play();
  expect((await desk.send(1, "SHIP 1 / SURVEY", AWAY)).outcome).toBe("automatic");
  await desk.send(1, "SHIP 1 / SURVEY", PASSED_ON);
  expect(await desk.orders()).toEqual(["SHIP 1", "SURVEY"]);
});

const aReport = (action, messageId) =>
  aMail(
    `--x /  / Sorry. / --x / Content-Type: message/delivery-status /  / Final-Recipient: rfc822; player1@example.org / Action: ${action} / Status: 5.1.1 / --x / Content-Type: text/rfc822-headers /  / Message-ID: ${messageId} / --x--`,
    { From: "MAILER-DAEMON@example.org", "Content-Type": "multipart/report; report-type=delivery-status; boundary=x" },
  );

test("only a failure of a mail that we sent marks the address; the moderator corrects it and sends again", async () => {
  const desk = await anOffice({ players: 1, started: false });
  await sendOutbox(desk.office);
  const [{ messageId }] = await desk.written();
  await desk.receive(aReport("delayed", messageId));
  await desk.receive(aReport("failed", "<forged@example.org>"));
  expect(await desk.queue()).toEqual([]);

  await desk.receive(aReport("failed", messageId));
  expect(await listPlayers(desk.office, "alpha")).toMatchObject([{ emailFailure: "5.1.1" }]);
  expect(await desk.outbox()).toMatchObject([{ status: "failed" }]);
  await desk.resolve("undelivered", "correct", { text: "right@example.org" });
  expect((await sendOutbox(desk.office)).messages).toMatchObject([
    { kind: "welcome", to: "right@example.org", status: "sent" },
  ]);
  expect(await listPlayers(desk.office, "alpha")).toMatchObject([{ email: "right@example.org", emailFailure: null }]);
});

async function sentBy({ office, home }) {
  await sendOutbox(office);
  return readdirSync(join(home, "outbox")).map((name) => {
    const raw = readFileSync(join(home, "outbox", name), "utf8");
    rmSync(join(home, "outbox", name));
    return raw;
  });
}

/** Carries mail to and fro until there is none, and says how many rounds that took. */
async function roundsUntilSilent(exchange) {
  for (let round = 1; round <= 100; round++) if ((await exchange()) === 0) return round;
  return Number.POSITIVE_INFINITY;
}

test.each([
  ["as they are", (raw) => raw],
  [
    "with their marks stripped by a relay",
    (raw) => raw.replace(/^(Auto-Submitted|X-Auto-Response-Suppress):.*\r\n/gm, ""),
  ],
])("two offices that get each other's mails %s fall silent", async (_how, relay) => {
  const offices = [
    await anOffice({ players: 0, started: false, address: "a@example.org", env: NO_BROWSER }),
    await anOffice({ players: 0, started: false, address: "b@example.org", env: NO_BROWSER }),
  ];
  for (const [index, desk] of offices.entries()) {
    const other = offices[1 - index].office.settings.address;
    await addPlayer(desk.office, "alpha", { name: "The other office", email: other });
    await desk.receive(aMail("ORDERS alpha 1 wrong / SHIP 1 / LAND", { From: other }));
    await desk.receive(aMail("HELP", { From: other }));
  }
  const rounds = await roundsUntilSilent(async () => {
    const posts = [await sentBy(offices[0]), await sentBy(offices[1])];
    for (const [index, post] of posts.entries()) for (const raw of post) await offices[1 - index].receive(relay(raw));
    return posts.flat().length;
  });
  expect(rounds).toBeLessThanOrEqual(12);
});

test.each([
  ["a note", "Thank you for your mail."],
  ["nothing", ""],
  ["the word HELP", "HELP"],
  ["a wrong password", "ORDERS alpha 1 wrong / SHIP 1 / LAND / END"],
  ["good orders", "ORDERS alpha 1 quartz-heron / SHIP 1 / LAND / END"],
])("an unmarked auto-responder that answers everything with %s is not answered for ever", async (_what, body) => {
  const desk = await anOffice({ players: 1, env: NO_BROWSER });
  await desk.office.database.write((tx) => tx.outboxItem.deleteMany({ where: { kind: "report" } }));
  const rounds = await roundsUntilSilent(async () => {
    const post = await sentBy(desk);
    for (const _ of post) await desk.receive(aMail(body, { Subject: "Re: your mail" }));
    return post.length;
  });
  expect(rounds).toBeLessThan(100);
});

test("a flood in a player's name is refused once by name, and does not lock the player out", async () => {
  const desk = await anOffice({ players: 1, env: { TURNSHEET_NOW: "2027-01-01T12:00:00Z" } });
  const forged = {
    sender: "player1@example.org",
    outcome: "rejected",
    source: "x",
    digest: "x",
    size: 1,
    raw: Buffer.from("x"),
    arrivedAt: desk.office.now(),
  };
  await desk.office.database.write((tx) => tx.mail.createMany({ data: Array(MAILS_AN_HOUR).fill(forged) }));
  for (const guess of ["one", "two"])
    expect((await desk.receive(aMail(`ORDERS alpha 1 ${guess} / SHIP 1 / LAND`))).detail).toContain(
      "100 mails an hour",
    );
  expect([(await desk.outbox("notice")).length, (await desk.queue()).length]).toEqual([1, 1]);
  expect((await desk.receive(ordersMail(1, "SHIP 1 / LAND"))).outcome).toBe("orders");
});
