import { expect, onTestFinished, test } from "vitest";
import { ACCOUNT } from "../../scripts/servers/imap.ts";
import { startSmtp } from "../../scripts/servers/smtp.ts";
import { sendOutbox } from "../../src/office/outbox/sending.ts";
import { editPlayer } from "../../src/office/players.ts";
import { aMail, anOffice } from "../support/office.ts";

async function withServer(password = ACCOUNT.pass) {
  const smtp = await startSmtp();
  onTestFinished(() => smtp.stop());
  return {
    smtp,
    desk: await anOffice({ players: 3, started: false, smtp: smtp.url, env: { TURNSHEET_SMTP_PASSWORD: password } }),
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
  const desk = await anOffice({ players: 1, env: { TURNSHEET_BROWSER: "/no/such/browser" } });
  expect((await sendOutbox(desk.office)).warnings).toEqual([
    expect.stringMatching(/without their PDFs.*Install Chrome/),
  ]);
  const [, report] = await desk.written();
  expect(report.text).toContain("ORDERS alpha 1 your-password");
  expect(report.attachments).toMatchObject([{ mimeType: "image/png" }]);
  expect(report.html).toContain(`src="cid:${report.attachments[0].contentId.slice(1, -1)}"`);
  expect(report.headers).toContainEqual(expect.objectContaining({ key: "auto-submitted", value: "auto-generated" }));
});
