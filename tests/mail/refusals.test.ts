import { readFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { describe, expect, onTestFinished, test } from "vitest";
import { startSmtp } from "../../scripts/servers/smtp.ts";
import { outboxPause } from "../../src/office/outbox/list.ts";
import { sendOutbox } from "../../src/office/outbox/sender.ts";
import { closing } from "../../src/store/connections.ts";
import { aBounce, aCorewardOffice, aMail, anOffice, NO_BROWSER } from "../support/office.ts";
import { SERVER_PASSWORDS } from "../support/service.ts";

async function withServer(options = {}, open = anOffice) {
  const smtp = await startSmtp(options);
  onTestFinished(() => smtp.stop());
  const desk = await open({
    players: 3,
    started: false,
    smtp: smtp.url,
    env: { ...SERVER_PASSWORDS, ...NO_BROWSER },
  });
  const refuse = (reply, players = [1, 2, 3]) => {
    for (const player of players)
      smtp.refusals.set(`player${player}@example.org`, reply.replace("ADDRESS", `<player${player}@example.org>`));
  };
  return Object.assign(desk, {
    smtp,
    refuse,
    statuses: async () => (await desk.outbox()).map(({ status }) => status),
    marked: async () => (await desk.players()).filter(({ emailFailure }) => emailFailure).map(({ player }) => player),
  });
}

const WAITING = ["waiting", "waiting", "waiting"];

describe("a refusal that is about the sender keeps the mail waiting, marks nobody, and fails with the reply", () => {
  test.each([
    "554 5.2.0 STOREDRV.Submission.Exception:SendAsDeniedException.MapiExceptionSendAsDenied",
    "554 5.2.252 SendAsDenied; gm@example.org not allowed to send as other@example.org",
    "550 5.9.9 Something new",
  ])("after DATA: %s", async (reply) => {
    let isRefusing = true;
    const desk = await withServer({ afterData: () => (isRefusing ? reply : undefined) }, aCorewardOffice);
    expect(await desk.command("mail", "send")).toMatchObject({
      status: 1,
      error: { message: expect.stringContaining(reply) },
    });
    expect([await desk.statuses(), await desk.marked(), await desk.queue()]).toEqual([WAITING, [], []]);
    expect((await outboxPause(desk.office)).reason).toContain(reply);
    isRefusing = false;
    await desk.deliver();
    expect([desk.smtp.received.length, await outboxPause(desk.office)]).toEqual([3, null]);
  });

  test.each([
    "554 5.7.1 ADDRESS: Relay access denied",
    "550 5.1.8 Access denied, bad outbound sender",
    "553 5.1.0 <gm@example.org>: Sender address rejected: User unknown",
    "550 ADDRESS refused by policy 17",
    "550 5.7.1 Your account is disabled",
    "553 5.7.1 From address does not exist",
    "550 Sending domain not found",
    "550 5.7.0 Account unavailable",
  ])("at RCPT: %s", async (reply) => {
    const desk = await withServer();
    desk.refuse(reply);
    await expect(desk.deliver()).rejects.toMatchObject({ code: "sender-refused" });
    expect([await desk.statuses(), await desk.marked()]).toEqual([WAITING, []]);
  });
});

test.each([
  ["550 5.1.1 No such user", [1, 2], [1, 2]],
  ["550 5.2.1 Mailbox disabled", [1], [1]],
  ["550 Unrouteable address", [1], [1]],
  ["554 5.7.1 Relay access denied", [1], []],
  ["550 Not wanted here", [1, 2], []],
])("%j for players %j stops no other mail, and marks %j", async (reply, players, marked) => {
  const desk = await withServer();
  desk.refuse(reply, players);
  await desk.deliver();
  expect([await desk.statuses(), await desk.marked()]).toEqual([
    [1, 2, 3].map((player) => (players.includes(player) ? "failed" : "sent")),
    marked,
  ]);
  desk.smtp.refusals.clear();
  expect(await desk.command("mail", "resend", "--failed")).toMatchObject({ status: 0, resent: players.length });
  await desk.deliver();
  expect([desk.smtp.received.length, await desk.marked(), await desk.queue()]).toEqual([3, [], []]);
});

test("a stranger cannot pause the outbox, by an address that is refused or by a bounce", async () => {
  const desk = await withServer();
  await desk.deliver();
  desk.smtp.refusals.set("x@example.net", "554 5.7.1 Relay access denied");
  for (const From of ["y@example.net", "x@example.net"]) await desk.receive(aMail("HELP", { From }));
  await desk.deliver();
  await desk.receive(aBounce(`Message-ID: ${desk.smtp.received.at(-1).messageId}`, "550 5.1.8 Sender blocked"));
  expect([await outboxPause(desk.office), await desk.queue()]).toEqual([null, []]);
});

test.each(["550 5.1.8 Access denied, bad outbound sender", "550 5.7.233 Your tenant has exceeded its daily limit"])(
  "bounces with %j mark nobody, and one action sends them all again, although the Message-ID was replaced",
  async (reply) => {
    const desk = await withServer();
    await desk.deliver();
    for (const [index, { headers }] of desk.smtp.received.entries()) {
      const quoted = headers.map(
        ({ key, value }) => `${key}: ${key === "message-id" ? "<theirs@provider.example>" : value}`,
      );
      await desk.receive(aBounce(quoted.join(" / "), `${reply} [server${index}.example 12:0${index}]`));
    }
    expect([await desk.marked(), (await desk.queue()).length, await outboxPause(desk.office)]).toEqual([
      [],
      1,
      expect.anything(),
    ]);
    await desk.resolve("undelivered", "resend");
    expect([await desk.statuses(), await desk.queue(), await outboxPause(desk.office)]).toEqual([WAITING, [], null]);
  },
);

test("a bounce whose words blame the sender is one player's own, until a second player's says the same", async () => {
  const desk = await withServer();
  await desk.deliver();
  const pausesAfter = async (index) => {
    await desk.receive(aBounce(`Message-ID: ${desk.smtp.received[index].messageId}`, "554 5.7.1 Relay access denied"));
    return (await outboxPause(desk.office)) !== null;
  };
  expect([await pausesAfter(0), (await desk.item("undelivered")).summary, await pausesAfter(1)]).toEqual([
    false,
    expect.stringContaining("player1@example.org"),
    true,
  ]);
});

test("a bounce of the sender's stops a pass that is under way", async () => {
  const desk = await withServer();
  desk.office.settings.mail.per_minute = 60;
  const onTried = () =>
    desk.receive(aBounce(`Message-ID: ${desk.smtp.received[0].messageId}`, "550 5.1.8 Bad outbound sender"));
  await sendOutbox(desk.office, { onTried });
  expect(await desk.statuses()).toEqual(["failed", "waiting", "waiting"]);
});

test("a large letter that bounces leaves no password in the file, and goes again as its text", async () => {
  const desk = await withServer({}, aCorewardOffice);
  await desk.deliver();
  const quoted = `Message-ID: ${desk.smtp.received[0].messageId} / ${"padding ".repeat(20_000)} / Password: left-behind`;
  await desk.receive(aBounce(`${quoted} / ${"padding ".repeat(20_000)}`, "552 5.3.4 Message too big"));
  closing(new Sqlite(join(desk.home, "turnsheet.db")), (database) => database.pragma("wal_checkpoint(TRUNCATE)"));
  expect(readFileSync(join(desk.home, "turnsheet.db")).includes("left-behind")).toBe(false);
  await desk.resolve("undelivered", "resend");
  await desk.deliver();
  expect(desk.smtp.received.map(({ attachments }) => attachments.length)).toEqual([1, 1, 1, 0]);
});

test("a new password that was refused at the old address works when it comes to the corrected one", async () => {
  const desk = await withServer();
  await desk.deliver();
  desk.refuse("550 5.1.1 No such user", [1]);
  await desk.receive(aMail("FORGOT alpha 1"));
  await desk.deliver();
  await desk.resolve("undelivered", "correct", { text: "new@example.org" });
  await desk.deliver();
  const [password] = /\w+-\w+-\w+-\w+/.exec(desk.smtp.received.at(-1).text);
  const asked = aMail(`REQUEST alpha 1 ${password} / HELP / END`, { From: "new@example.org" });
  expect((await desk.receive(asked)).outcome).toBe("request");
});

test("a mail that is too large for the server goes as its text, and the moderator is told", async () => {
  const desk = await withServer(
    {
      afterData: (raw) => (raw.length > 40_000 ? "552 5.3.4 Message too big" : undefined),
    },
    aCorewardOffice,
  );
  await desk.deliver();
  expect(desk.smtp.received.map(({ attachments }) => attachments)).toEqual([[], [], []]);
  expect(await desk.details("fault")).toContain("Message too big");
});

test.each([
  ["535 5.7.139 SmtpClientAuthentication is disabled for the Tenant", "login-failed"],
  ["454 4.7.0 Temporary authentication failure", "server-unavailable"],
])("a log-in that is answered %j is %s, in the server's words", async (reply, code) => {
  const desk = await withServer({ atLogIn: () => reply });
  await expect(desk.deliver()).rejects.toMatchObject({ code, message: expect.stringContaining(reply) });
});
