import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { startDovecot } from "../../scripts/servers/dovecot.ts";
import { ACCOUNT } from "../../scripts/servers/imap.ts";
import { startSmtp } from "../../scripts/servers/smtp.ts";
import { keyedDice } from "../../src/kit/dice.ts";
import { startGame } from "../../src/office/desk/games.ts";
import { pollMail } from "../../src/office/intake/inbox.ts";
import { addPlayer } from "../../src/office/players/players.ts";
import { aCorewardOffice, aFolder, aMail, ordersMail } from "../support/office.ts";
import { eventually, SERVER_PASSWORDS, startService } from "../support/service.ts";

function aCertificate() {
  const folder = aFolder();
  const [keyFile, certFile] = [join(folder, "key.pem"), join(folder, "cert.pem")];
  const request =
    "req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=localhost -addext subjectAltName=IP:127.0.0.1".split(" ");
  execFileSync("openssl", [...request, "-keyout", keyFile, "-out", certFile], { stdio: "ignore" });
  return { keyFile, certFile, key: readFileSync(keyFile, "utf8"), cert: readFileSync(certFile, "utf8") };
}

/** Passes traffic on to a loopback port, but while `faulty` cuts each connection after so many bytes, wherever that falls. */
async function aBadLine(port, bytesBeforeCut) {
  const line = { faulty: true, cuts: 0 };
  const proxy = createServer({ noDelay: true }, (client) => {
    const server = connect({ port, host: "127.0.0.1", noDelay: true });
    const hangUp = () => [client, server].map((socket) => socket.destroy());
    let left = bytesBeforeCut();
    for (const [from, to] of [
      [client, server],
      [server, client],
    ]) {
      from.on("error", hangUp).on("close", () => to.end());
      from.on("data", (bytes) => {
        left -= bytes.length;
        if (left > 0 || !line.faulty) return void to.write(bytes);
        line.cuts++;
        // Half the time the last bytes arrive, so that a server takes a mail and its answer is lost.
        to.write(line.cuts % 2 === 0 ? bytes : bytes.subarray(0, bytes.length / 2), hangUp);
      });
    }
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => proxy.close());
  return Object.assign(line, { port: proxy.address().port });
}

const [PLAYERS, EACH, ROUNDS] = [50, 10, 10];

test.each(["plain", "tls"])(
  "500 mails are each taken once and answered, through cuts, restarts and kills (%s)",
  { timeout: 600_000 },
  async (mode) => {
    const tls = mode === "tls" ? aCertificate() : undefined;
    const dice = keyedDice("faults", 0, mode, 0);
    const between = (least, most) => dice.total("fault", 1, most - least, least);
    const dovecot = await startDovecot({ tls });
    let smtp = await startSmtp({ tls });
    onTestFinished(() => Promise.all([dovecot.stop(), smtp.stop()]));
    const [imapLine, smtpLine] = [
      await aBadLine(dovecot.port, () => between(5000, 40_000)),
      await aBadLine(smtp.port, () => between(2000, 12_000)),
    ];
    const desk = await aCorewardOffice({
      players: 0,
      started: false,
      imap: `${tls ? "imaps" : "imap"}://${ACCOUNT.user}@127.0.0.1:${imapLine.port}`,
      smtp: `smtp://${ACCOUNT.user}@127.0.0.1:${smtpLine.port}`,
    });
    for (let player = 1; player <= PLAYERS; player++)
      await addPlayer(desk.office, "alpha", {
        name: `P${player}`,
        email: `p${player}@example.org`,
        password: `key-of-${player}`,
      });
    await startGame(desk.office, "alpha");
    await desk.office.database.write((tx) => tx.outboxItem.deleteMany());

    const mails = Array.from({ length: PLAYERS * EACH }, (_, index) => {
      const player = (index % PLAYERS) + 1;
      const headers = { From: `p${player}@example.org`, "Message-ID": `<${index}@faults.example.org>` };
      return aMail(`ORDERS alpha ${player} key-of-${player} / SHIP 1 / NAME "Mail ${index}" / END`, headers);
    });
    const env = { NODE_EXTRA_CA_CERTS: tls?.certFile ?? "" };
    for (let round = 0; round < ROUNDS; round++) {
      const service = startService(desk.home, env);
      for (const mail of mails.splice(0, (PLAYERS * EACH) / ROUNDS)) dovecot.drop(mail);
      await eventually(() => expect(service.log).toContain("serving"));
      await sleep(between(100, 1200));
      if (round % 3 === 1) await dovecot.restart();
      if (round % 3 === 2) {
        await smtp.stop();
        smtp = await startSmtp({ tls, port: smtp.port, received: smtp.received });
      }
      await sleep(between(500, 2000));
      await service.stop("SIGKILL");
    }
    expect(Math.min(imapLine.cuts, smtpLine.cuts)).toBeGreaterThan(0);

    imapLine.faulty = smtpLine.faulty = false;
    const service = startService(desk.home, env);
    await eventually(
      async () => expect((await desk.outbox()).filter(({ status }) => status === "sent")).toHaveLength(PLAYERS * EACH),
      240_000,
    );
    expect(await service.stop("SIGTERM")).toBe(0);

    const stored = await desk.office.database.read((tx) => tx.mail.findMany());
    const untaken = stored.filter(({ outcome }) => outcome !== "orders").map(({ raw }) => `${Buffer.from(raw)}`);
    expect({ untaken, queue: await desk.queue() }).toEqual({ untaken: [], queue: [] });
    expect(stored).toHaveLength(PLAYERS * EACH);
    expect(await desk.office.database.read((tx) => tx.submission.count())).toBe(PLAYERS * EACH);
    const distinct = (key) => new Set(smtp.received.map(key)).size;
    expect(distinct(({ inReplyTo }) => inReplyTo)).toBe(PLAYERS * EACH);
    expect(distinct(({ inReplyTo, messageId }) => `${inReplyTo} ${messageId}`)).toBe(PLAYERS * EACH);
    expect(await desk.orders(PLAYERS)).toEqual(["SHIP 1", `NAME "Mail ${PLAYERS * EACH - 1}"`]);
    console.info(
      `${mode}: ${imapLine.cuts} IMAP cuts, ${smtpLine.cuts} SMTP cuts, ${smtp.received.length - PLAYERS * EACH} receipts sent twice`,
    );
  },
);

async function anOfficeAt(dovecot, url = dovecot.url) {
  onTestFinished(() => dovecot.stop());
  const desk = await aCorewardOffice({ imap: url, env: SERVER_PASSWORDS });
  return { desk, poll: async () => (await pollMail(desk.office)).messages.map(({ outcome }) => outcome) };
}

test("Junk and Archive are read, a mail in two folders is read once, and a new UIDVALIDITY repeats nothing", async () => {
  const dovecot = await startDovecot();
  const { desk, poll } = await anOfficeAt(dovecot);
  const validities = () =>
    desk.office.database.read((tx) => tx.mailboxCursor.findFirst({ where: { mailbox: { endsWith: "INBOX" } } }));
  const orders = ordersMail(1, "SHIP 1 / LAND");
  dovecot.drop(ordersMail(2, "SHIP 1 / SURVEY"), ".Spam");
  dovecot.drop(aMail("Cheap watches", { From: "spam@example.net" }), ".Spam");
  dovecot.drop(orders);
  expect((await poll()).sort()).toEqual(["automatic", "orders", "orders"]);
  dovecot.drop(orders, ".Kept");
  expect(await poll()).toEqual([]);

  const before = await validities();
  await dovecot.restart({ renumber: true });
  dovecot.drop(ordersMail(1, "SHIP 1 / HOLD"));
  expect(await poll()).toEqual(["orders"]);
  expect((await validities()).uidValidity).not.toBe(before.uidValidity);
  expect([(await desk.outbox("receipt")).length, await desk.queue()]).toEqual([3, []]);
});

test("a mail past the size limit is refused by name without being fetched, and the next is read", async () => {
  const dovecot = await startDovecot();
  const { desk, poll } = await anOfficeAt(dovecot);
  dovecot.drop(ordersMail(1, "SHIP 1 / LAND") + `${"x".repeat(998)}\r\n`.repeat(27_000));
  dovecot.drop(ordersMail(2, "SHIP 1 / LAND"));
  expect(await poll()).toEqual(["rejected", "orders"]);
  expect((await desk.office.database.read((tx) => tx.mail.findFirst())).raw.length).toBeLessThan(1000);
  expect(await desk.outbox("notice")).toMatchObject([{ to: "player1@example.org" }]);
});

test("a certificate that is not trusted is refused", async () => {
  const dovecot = await startDovecot({ tls: aCertificate() });
  const { poll } = await anOfficeAt(dovecot, dovecot.url.replace("imap:", "imaps:"));
  await expect(poll()).rejects.toThrow(/certificate.*NODE_EXTRA_CA_CERTS/);
});
