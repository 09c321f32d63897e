import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { startImap } from "../../scripts/servers/imap.ts";
import { startSmtp } from "../../scripts/servers/smtp.ts";
import { examineOffice } from "../../src/office/desk/doctor.ts";
import { pollMail } from "../../src/office/intake/inbox.ts";
import { erasePerson } from "../../src/office/privacy/erasure.ts";
import { allStoredIn, aMail, anOffice, NO_BROWSER, ordersMail, storedIn, TIMED } from "../support/office.ts";
import { eventually, SERVER_PASSWORDS } from "../support/service.ts";

/** `onSent` does with the office's mail what a provider does. */
async function withMailbox({ folders, quirk, onSent, ...options } = {}) {
  const imap = await startImap(["IDLE"], folders, quirk);
  const smtp = await startSmtp({ onMail: async (raw) => onSent?.(imap, raw.toString()) });
  onTestFinished(() => Promise.all([imap.stop(), smtp.stop()]));
  const desk = await anOffice({
    players: 3,
    imap: imap.url,
    smtp: smtp.url,
    env: { ...SERVER_PASSWORDS, ...NO_BROWSER },
    ...options,
  });
  return Object.assign(desk, {
    imap,
    poll: async () => (await pollMail(desk.office)).messages.map(({ outcome }) => outcome),
  });
}

const asksFor = (uid, what) => (command) => {
  const [, uids, items] = /UID FETCH (\S+) (.*)/.exec(command) ?? [];
  return Boolean(uids) && (uids.split(",").includes(`${uid}`) || uids.includes(":")) && what.test(items);
};
const NO = { instead: "NO Some messages could not be FETCHed (Failure)" };

describe("a mail that the server will not hand over", () => {
  async function withBadMail(isBad, answer, game = {}, orders = "SHIP 1 / HOLD") {
    const server = { isMended: false };
    const desk = await withMailbox({
      ...TIMED,
      game: { ...TIMED.game, ...game },
      quirk: (command) => (!server.isMended && isBad(command) ? answer : undefined),
    });
    for (const player of [1, 2, 3]) await desk.imap.deliver(ordersMail(player, orders), new Date(Date.now() + 1000));
    return Object.assign(desk, { server });
  }

  test.each([
    ["its text", /BODY.PEEK\[\]/, "player2@example.org"],
    ["anything about it", /./, "UID 2 in INBOX"],
  ])("with %s refused stops no other, is in the queue once, and is read when it comes", async (_what, items, named) => {
    const desk = await withBadMail(asksFor(2, items), NO);
    expect([await desk.poll(), await desk.poll()]).toEqual([["orders", "orders"], []]);
    expect(await desk.queue()).toMatchObject([{ kind: "unreadable", summary: expect.stringContaining(named) }]);
    expect(await desk.details("unreadable")).toContain("could not be FETCHed");
    desk.server.isMended = true;
    expect([await desk.poll(), await desk.queue(), await desk.poll()]).toEqual([["orders"], [], []]);
  });

  test("holds the turn until it is dismissed", async () => {
    const desk = await withBadMail(asksFor(2, /BODY/), NO);
    await desk.poll();
    desk.setClock("2099-01-01");
    await desk.office.database.write((tx) => tx.game.updateMany({ data: { deadline: new Date("2098-01-01") } }));
    expect(await desk.tick(desk.poll)).toEqual(["held"]);
    await desk.resolve("unreadable", "dismiss");
    expect(await desk.tick(desk.poll)).toEqual(["drafted"]);
  });

  test("and hangs up over is passed by after three tries", async () => {
    const desk = await withBadMail(asksFor(2, /BODY/), { hangUp: true });
    for (let poll = 0; poll < 4; poll++) await desk.poll().catch(() => undefined);
    expect([await desk.poll(), await desk.orders(3)]).toEqual([expect.any(Array), ["SHIP 1", "HOLD"]]);
    expect(await desk.queue()).toMatchObject([{ kind: "unreadable" }]);
  });

  /** Player 2's first mail, by default a HOLD for ship 1, is fetched only after a later mail of theirs has been taken. */
  async function fetchedAfter(later, { meanwhile, first, start = "starship" } = {}) {
    const desk = await withBadMail(
      (command) => /UID FETCH (1,)?2\b.*BODY/.test(command),
      { hangUp: true },
      { engine: "coreward", start },
      first,
    );
    await meanwhile?.(desk);
    await desk.imap.deliver(ordersMail(2, later), new Date(Date.now() + 3000));
    for (let poll = 0; poll < 5; poll++) await desk.poll().catch(() => undefined);
    desk.server.isMended = true;
    await eventually(async () => expect(await desk.poll()).toHaveLength(1));
    return desk;
  }

  test("is not slipped under the orders of a later turn", async () => {
    const desk = await fetchedAfter("SHIP 1 / SURVEY", { meanwhile: (office) => office.play() });
    expect(await desk.orders(2)).toEqual(["SHIP 1", "SURVEY"]);
    expect(await desk.item("rejected")).toMatchObject({ summary: expect.stringContaining("older than") });
  });

  test.each([
    ["SHIP 1 / SURVEY", ["SHIP 1", "SURVEY"]],
    ["CHOOSE 1 LOGS", ["SHIP 1", "HOLD", "CHOOSE 1 LOGS"]],
  ])("takes its place when it comes, under its writer's later %s", async (later, orders) => {
    const desk = await fetchedAfter(later);
    expect([await desk.orders(2), await desk.queue()]).toEqual([orders, []]);
    expect((await desk.outbox("receipt")).filter(({ to }) => to === "player2@example.org")).toHaveLength(2);
    expect((await desk.lettersTo(2)).at(-1).text).toContain("but were read after them");
  });

  test("brings no problem to later orders that have had a clean receipt", async () => {
    const desk = await fetchedAfter("COLONY 1 / BUILD COLONY SHIP", { first: "FUND MONUMENT", start: "homeworld" });
    expect(await desk.orders(2)).toEqual(["COLONY 1", "BUILD COLONY-SHIP"]);
    expect(await desk.item("rejected")).toMatchObject({ summary: expect.stringContaining("older than") });
  });
});

test("news of a changed flag among the answers makes no mail", async () => {
  const desk = await withMailbox({
    quirk: (command) => (/UID FETCH/.test(command) ? { before: "* 1 FETCH (UID 1 FLAGS (\\Seen))" } : undefined),
  });
  await desk.imap.deliver(ordersMail(1, "SHIP 1 / HOLD"));
  expect([await desk.poll(), await desk.queue()]).toEqual([["orders"], []]);
});

test("orders are read in every folder but Sent, Drafts and Trash; one that will not open holds nothing up", async () => {
  const folders = ["Games", "Locked", "Sent", "Drafts", "Trash"];
  const desk = await withMailbox({
    folders,
    quirk: (command) => (/EXAMINE "?Locked/.test(command) ? { instead: "NO Not yours" } : undefined),
  });
  for (const folder of folders) await desk.imap.deliver(ordersMail(1, `SHIP 1 / NAME ${folder}`), new Date(), folder);
  expect([await desk.poll(), await desk.orders()]).toEqual([["orders"], ["SHIP 1", "NAME Games"]]);
  expect(await desk.details("fault")).toContain("Locked");
});

test("mail that is older than the office is passed over whenever it turns up, unless all is asked for", async () => {
  const desk = await withMailbox();
  await desk.poll();
  await desk.imap.deliver(aMail("HELP"), new Date("2020-01-01"));
  expect(await pollMail(desk.office)).toEqual({ messages: [], passedOver: 1 });
  expect((await pollMail(desk.office, true)).messages).toHaveLength(1);
});

test("mail from Junk says so in the queue; a stranger's is there only if it names a game", async () => {
  const desk = await withMailbox({ folders: ["Junk"] });
  const mails = [
    aMail("ORDERS alpha 1 guess / SHIP 1 / HOLD / END"),
    aMail("Is there room in alpha?", { From: "new@example.net" }),
    aMail("Cheap watches", { From: "spam@example.net" }),
  ];
  for (const mail of mails) await desk.imap.deliver(mail, new Date(), "Junk");
  await desk.poll();
  expect((await desk.queue()).map(({ summary }) => summary)).toEqual(
    Array(2).fill(expect.stringContaining("arrived in Junk")),
  );
});

const withNewId = (raw) => raw.replace(/^Message-ID:\s+\S+/im, "Message-ID: <theirs@provider.example>");

test.each([
  ["as it was sent", (raw) => raw],
  ["under the provider's Message-ID", withNewId],
])("of the office's own mail, filed %s, nothing is kept but that it is ours", async (_how, filed) => {
  const desk = await withMailbox({
    folders: ["Archive"],
    onSent: (imap, raw) => imap.deliver(filed(raw), new Date(), "Archive"),
  });
  await desk.deliver();
  expect(await desk.poll()).toEqual(Array(6).fill("automatic"));
  await erasePerson(desk.office, "1");
  expect(allStoredIn(desk.home)).not.toMatch(/quartz-heron|basalt-otter|player1@/);
  expect(storedIn(join(desk.home, "turnsheet.db")).Mail.length).toBeLessThan(3000);
});

test("doctor finds its mail under another Message-ID, names the folders that are not read, and objects to a synced folder", async () => {
  const desk = await withMailbox({ folders: ["Games", "Trash"], onSent: (imap, raw) => imap.deliver(withNewId(raw)) });
  mkdirSync(join(desk.home, ".stfolder"));
  const checks = Object.fromEntries(
    (await examineOffice(desk.office, 1000)).map(({ name, ...check }) => [name, check]),
  );
  expect(checks).toMatchObject({
    "round trip": { status: "ok" },
    imap: { detail: expect.stringMatching(/Reading INBOX, Games.*Not read: Trash/) },
    database: { status: "failed", detail: expect.stringContaining("synced folder") },
  });
});

test.each([
  ["NO [UNAVAILABLE] Try again in a minute", "server-unavailable"],
  ["NO [AUTHENTICATIONFAILED] IMAP is off for this account", "login-failed"],
])("a log-in that is answered %j is %s, in the server's words", async (instead, code) => {
  const desk = await withMailbox({ quirk: (command) => (/^\S+ LOGIN/.test(command) ? { instead } : undefined) });
  await expect(desk.poll()).rejects.toMatchObject({ code, message: expect.stringContaining(instead.split("] ")[1]) });
});
