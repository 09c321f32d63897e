import { expect, onTestFinished, test } from "vitest";
import { ACCOUNT } from "../../scripts/servers/imap.ts";
import { startSmtp } from "../../scripts/servers/smtp.ts";
import { outboxPause } from "../../src/office/outbox/list.ts";
import { sendOutbox } from "../../src/office/outbox/sender.ts";
import { editPlayer } from "../../src/office/players/players.ts";
import { aCorewardOffice, aMail, anOffice } from "../support/office.ts";

async function withServer(password = ACCOUNT.pass) {
  const smtp = await startSmtp();
  onTestFinished(() => smtp.stop());
  return {
    smtp,
    desk: await anOffice({
      players: 3,
      started: false,
      smtp: smtp.url,
      env: { TURNSHEET_SMTP_PASSWORD: password, TURNSHEET_BROWSER: "/no/browser" },
    }),
  };
}

const statuses = async (desk) => (await desk.outbox()).map(({ status }) => status);

test("a refused address delays nobody else, and its mail can be sent again once it is corrected", async () => {
  const { smtp, desk } = await withServer();
  smtp.refusals
    .set("player1@example.org", "550 5.1.1 No such user")
    .set("player2@example.org", "452 4.2.2 Mailbox full");
  await sendOutbox(desk.office);
  expect(await statuses(desk)).toEqual(["failed", "waiting", "sent"]);

  smtp.refusals.clear();
  await editPlayer(desk.office, "alpha", 1, { email: "right@example.org" });
  await desk.resolve("undelivered", "resend");
  await sendOutbox(desk.office);
  expect(smtp.received.map(({ recipient }) => recipient)).toEqual([
    "player3@example.org",
    "right@example.org",
    "player2@example.org",
  ]);
});

test.each([
  ["is down", "server-unavailable", (smtp) => smtp.stop()],
  [
    "says the day's quota is used",
    "quota",
    (smtp) => smtp.refusals.set("player1@example.org", "550 5.4.5 Daily limit exceeded"),
  ],
  ["refuses the log-in", "login-failed", () => undefined],
])("when the server %s, everything keeps waiting", async (_what, code, spoil) => {
  const { smtp, desk } = await withServer(code === "login-failed" ? "wrong" : ACCOUNT.pass);
  await spoil(smtp);
  await expect(sendOutbox(desk.office)).rejects.toMatchObject({ code });
  expect(await statuses(desk)).toEqual(["waiting", "waiting", "waiting"]);
});

test("a mail that is sent twice has one Message-ID, and is not answered if it comes back", async () => {
  const { smtp, desk } = await withServer();
  await sendOutbox(desk.office);
  await desk.office.database.write((tx) => tx.outboxItem.updateMany({ data: { status: "waiting" } }));
  await sendOutbox(desk.office);
  const ids = smtp.received.map(({ messageId }) => messageId);
  expect([ids.length, new Set(ids).size]).toEqual([6, 3]);
  expect((await desk.receive(aMail("SHIP 1 / LAND", { "Message-ID": ids[0] }))).outcome).toBe("automatic");
});

test("without a browser a report still goes as text and HTML, with its map, and the moderator is told", async () => {
  const desk = await aCorewardOffice({ players: 1, env: { TURNSHEET_BROWSER: "/no/such/browser" } });
  expect((await sendOutbox(desk.office)).warnings).toEqual([
    expect.stringMatching(/without their PDFs.*Install Chrome/),
  ]);
  const [, report] = await desk.written();
  expect(report.text).toContain("ORDERS alpha 1 your-password");
  expect(report.attachments).toMatchObject([{ mimeType: "image/png" }]);
  expect(report.html).toContain(`src="cid:${report.attachments[0].contentId.slice(1, -1)}"`);
  expect(report.headers).toContainEqual(expect.objectContaining({ key: "auto-submitted", value: "auto-generated" }));
});

/** The same office with a clock that the test moves, and these limits. */
function withClock({ office }, limits = {}) {
  let time = Date.parse("2027-01-01T00:00:00Z");
  const clocked = {
    ...office,
    now: () => new Date(time),
    settings: { ...office.settings, mail: { ...office.settings.mail, ...limits } },
  };
  return {
    office: clocked,
    async triesAfter(minutes) {
      time += minutes * 60_000;
      return (await sendOutbox(clocked, { patient: true })).messages.map(({ status }) => status);
    },
  };
}

test("a temporary refusal is retried at growing intervals, and in the end fails", async () => {
  const { smtp, desk } = await withServer();
  const { triesAfter } = withClock(desk);
  smtp.refusals.set("player1@example.org", "451 4.7.1 Greylisted");
  expect(await triesAfter(0)).toEqual(["waiting", "sent", "sent"]);
  expect([await triesAfter(0.5), await triesAfter(0.5), await triesAfter(4), await triesAfter(1)]).toEqual([
    [],
    ["waiting"],
    [],
    ["waiting"],
  ]);
  expect((await desk.outbox())[0]).toMatchObject({ error: expect.stringContaining("Greylisted"), attempts: 3 });
  for (let tries = 0; tries < 14; tries++) await triesAfter(360);
  expect(await desk.queue()).toMatchObject([{ kind: "undelivered" }]);
});

test("a quota pauses the outbox for an hour, says why, and blames no address", async () => {
  const { smtp, desk } = await withServer();
  const { office, triesAfter } = withClock(desk);
  smtp.refusals.set("player1@example.org", "550 5.4.5 Daily user sending limit exceeded");
  await expect(triesAfter(0)).rejects.toMatchObject({ code: "quota" });
  smtp.refusals.clear();
  expect(await outboxPause(office)).toMatchObject({ reason: expect.stringContaining("5.4.5") });
  expect([await triesAfter(59), await triesAfter(2)]).toEqual([[], ["sent", "sent", "sent"]]);
  expect([await outboxPause(office), await desk.queue()]).toEqual([null, []]);
});

test("the daily limit holds across passes", async () => {
  const { smtp, desk } = await withServer();
  const { office, triesAfter } = withClock(desk, { per_day: 2 });
  await expect(triesAfter(0)).rejects.toMatchObject({ code: "daily-limit" });
  await expect(sendOutbox(office)).rejects.toMatchObject({ code: "daily-limit" });
  expect([smtp.received.length, await triesAfter(23 * 60), await triesAfter(61)]).toEqual([2, [], ["sent"]]);
});

test("at one mail a minute the second waits, and a signal ends the wait", async () => {
  const { smtp, desk } = await withServer();
  const stop = new AbortController();
  await sendOutbox(withClock(desk, { per_minute: 1 }).office, {
    signal: stop.signal,
    onTried: () => setTimeout(() => stop.abort(), 1000),
  });
  expect(smtp.received).toHaveLength(1);
});

test("a recipient's own quota is not taken for ours", async () => {
  const { smtp, desk } = await withServer();
  smtp.refusals
    .set("player1@example.org", "550 5.1.1 <dailyquota@example.org> unknown")
    .set("player2@example.org", "450 4.2.1 Too many messages for this user");
  await sendOutbox(desk.office);
  expect(await statuses(desk)).toEqual(["failed", "waiting", "sent"]);
});
