import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { textOfReport } from "../../scripts/coreward.ts";
import { showItem } from "../../src/office/desk/queue.ts";
import { importMail, pollMail } from "../../src/office/intake/inbox.ts";
import { storedMail } from "../../src/office/intake/stored-mail.ts";
import { takeOrderText } from "../../src/office/orders/keyboard.ts";
import { editPlayer } from "../../src/office/players/players.ts";
import { aCorewardOffice, aMail, anOffice, ordersMail } from "../support/office.ts";

const quoted = (text) => text.replace(/^/gm, "> ");

test.each([
  ["ORDERS alpha 1 granite-stork / SHIP 1 / LAND / END", "password on the ORDERS line is not"],
  ["ORDERS alpha 2 quartz-heron / SHIP 1 / LAND / END", "password on the ORDERS line is not"],
  ["ORDERS alhpa 1 quartz-heron / SHIP 1 / LAND / END", "game that is not run here"],
  ["ORDERS alpha quartz-heron / SHIP 1 / LAND / END", "needs your player number"],
  ["ORDERS alpha 1 / SHIP 1 / LAND / END", "has no password"],
  ["Here you are: / SHIP 1 / LAND", "do not start with an ORDERS line"],
  ["ORDERS alpha 1 quartz-heron / TURN 0 / SHIP 1 / LAND / END", "turn that is over"],
  ["ORDERS alpha 1 quartz-heron / SHIP 7 / LAND / END", "You have no ship 7"],
])("%s is rejected with its reason, and changes nothing", async (body, reason) => {
  const desk = await aCorewardOffice();
  await desk.send(1, "SHIP 1 / SURVEY");
  expect((await desk.receive(aMail(body))).outcome).toBe("rejected");
  const letter = await desk.lastLetter();
  expect(letter.to).toBe("player1@example.org");
  expect(letter.text.replace(/\s+/g, " ")).toContain(reason);
  expect([await desk.orders(1), await desk.orders(2)]).toEqual([["SHIP 1", "SURVEY"], []]);
  expect(JSON.stringify([letter, await showItem(desk.office, (await desk.item("rejected")).id)])).not.toMatch(
    /quartz|granite/,
  );
});

test("an empty mail is answered, and a damaged file is kept for the moderator without stopping the next", async () => {
  const desk = await anOffice();
  const damaged = Buffer.from([0, 159, 146, 150, 0, 1, 2, 255]);
  const inbox = join(desk.home, "inbox");
  for (const [index, raw] of [aMail(""), damaged, "", ordersMail(1, "SHIP 1 / LAND")].entries())
    writeFileSync(join(inbox, `${index}.eml`), raw);

  const { messages } = await pollMail(desk.office);
  expect(messages.map(({ outcome }) => outcome)).toEqual(["correspondence", "rejected", "rejected", "orders"]);
  expect(messages[1].detail).toContain("damaged or not a mail");
  expect(Buffer.from(await storedMail(desk.office, messages[1].id))).toEqual(damaged);
  expect((await desk.queue()).map(({ kind }) => kind)).toEqual(["unreadable", "unreadable", "letter"]);
  expect(await desk.outbox("notice")).toHaveLength(1);
  expect(readdirSync(inbox)).toEqual(["read"]);
});

test("mail that was stored before a crash is read by the next poll", async () => {
  const desk = await anOffice();
  await desk.office.database.write((tx) =>
    tx.mail.create({
      data: {
        raw: Buffer.from(ordersMail(1, "SHIP 1 / LAND")),
        size: 1,
        digest: "x",
        source: "imap",
        arrivedAt: new Date(),
      },
    }),
  );
  expect((await pollMail(desk.office)).messages).toMatchObject([{ outcome: "orders" }]);
});

test("a mailbox that is down is named, and the inbox folder is read all the same", async () => {
  const desk = await anOffice({ imap: "imap://gm:secret@127.0.0.1:1" });
  writeFileSync(join(desk.home, "inbox", "orders.eml"), ordersMail(1, "SHIP 1 / LAND"));
  await expect(pollMail(desk.office)).rejects.toMatchObject({
    code: "server-unavailable",
    message: expect.stringContaining("127.0.0.1:1"),
  });
  expect(await desk.orders()).toEqual(["SHIP 1", "LAND"]);
});

test("a copy by another route is a duplicate, but a reused Message-ID with new orders is not", async () => {
  const desk = await anOffice();
  const id = { "Message-ID": "<same@example.org>" };
  await desk.send(1, "SHIP 1 / LAND", id);
  expect((await desk.send(1, "SHIP 1 / LAND", { ...id, Received: "by another relay" })).outcome).toBe("duplicate");
  expect((await desk.send(1, "SHIP 1 / SURVEY", id)).outcome).toBe("orders");
  expect(await desk.outbox("receipt")).toHaveLength(2);
});

test("the right password from another address is taken and flagged, and only the registered address hears", async () => {
  const desk = await anOffice();
  await desk.send(1, "SHIP 1 / LAND", { From: "work@example.net", "Reply-To": "thief@example.net" });
  expect(await desk.orders()).toEqual(["SHIP 1", "LAND"]);
  expect((await desk.outbox()).filter(({ to }) => to.endsWith(".net"))).toEqual([]);
  expect((await desk.item("orders")).summary).toContain("another address");
});

test("a stranger's guesses get one short answer a day, and lock nobody out", async () => {
  const desk = await anOffice();
  for (const guess of ["one", "two", "three"])
    await desk.receive(aMail(`ORDERS alpha 1 ${guess} / SHIP 1 / LAND / END`, { From: "stranger@example.net" }));
  expect((await desk.outbox("notice")).map(({ to }) => to)).toEqual(["stranger@example.net"]);
  expect((await desk.lastLetter()).text).not.toMatch(/alpha|Captain/);
  expect((await desk.send(1, "SHIP 1 / LAND")).outcome).toBe("orders");
});

test("a Date in the future does not block later corrections", async () => {
  const desk = await anOffice();
  await desk.send(1, "SHIP 1 / LAND", { Date: "Fri, 1 Jan 2100 00:00:00 +0000" });
  await desk.send(1, "SHIP 1 / SURVEY", { Date: new Date(Date.now() + 1000).toUTCString() });
  expect(await desk.orders()).toEqual(["SHIP 1", "SURVEY"]);
});

test("our own letters, sent back whole or quoted, are never read as orders", async () => {
  const desk = await aCorewardOffice();
  await desk.send(1, "SHIP 1 / SURVEY / LAND");
  const receipt = (await desk.lastLetter()).text;
  const report = textOfReport(await desk.report());
  for (const text of [report, quoted(report), quoted(receipt)])
    expect((await desk.receive(aMail(`Thanks!\n${text}`))).outcome).toBe("correspondence");
  expect(await desk.orders()).toEqual(["SHIP 1", "SURVEY", "LAND"]);
});

test("orders written between the lines of a quoted template count", async () => {
  const desk = await aCorewardOffice();
  await desk.receive(aMail("> ORDERS alpha 1 quartz-heron / > TURN 1 / > SHIP 1 / SURVEY / > ; Petrel / > END"));
  expect(await desk.orders()).toEqual(["SHIP 1", "SURVEY"]);
});

describe("passwords", () => {
  test("are read in any case, spacing and kind of dash", async () => {
    const desk = await anOffice();
    expect((await desk.receive(aMail("orders ALPHA 1 Quartz – Heron. / ship 1 / land / end"))).outcome).toBe("orders");
  });

  test("are masked in free text, in letters and in subjects", async () => {
    const desk = await anOffice();
    await desk.send(1, "SPECIAL / Tell them Quartz-Heron sent us. / END SPECIAL");
    expect((await desk.orders())[1]).toBe("Tell them [password] sent us.");
    await desk.receive(aMail("Is quartz-heron still the one to use?", { Subject: "quartz-heron" }));
    expect(JSON.stringify(await showItem(desk.office, (await desk.item("letter")).id))).not.toContain("quartz");
  });

  test("can be reset, and unsent mail follows a new address", async () => {
    const desk = await anOffice();
    await editPlayer(desk.office, "alpha", 1, { password: "new-word", email: "New@example.org" });
    expect((await desk.outbox()).filter(({ to }) => to === "new@example.org").map(({ kind }) => kind)).toEqual([
      "welcome",
      "report",
      "notice",
    ]);
    expect((await desk.send(1, "SHIP 1 / LAND")).outcome).toBe("rejected");
    expect((await desk.receive(aMail("ORDERS alpha 1 new-word / SHIP 1 / LAND / END"))).outcome).toBe("orders");
  });
});

describe("a file of orders", () => {
  test("is checked without being stored, with lines counted from the top of the file", async () => {
    const desk = await anOffice();
    const text = "Dear moderator,\n\nORDERS alpha 1 quartz-heron\nSHIP 1\nSRUVEY\nLAND\nEND\nYours, Ada";
    const expected = { turn: 1, orders: ["SHIP 1", "LAND"], problems: [{ line: 5 }] };
    expect(await takeOrderText(desk.office, "alpha", 1, text, false)).toMatchObject(expected);
    expect(await desk.orders()).toEqual([]);
    expect(await takeOrderText(desk.office, "alpha", 1, text, true)).toMatchObject(expected);
    expect(await desk.orders()).toEqual(expected.orders);
  });

  test("that is empty says so", async () => {
    const { office } = await anOffice();
    expect((await takeOrderText(office, "alpha", 1, "\n", true)).problems).toMatchObject([{ code: "empty-file" }]);
  });

  test("is not approved with a wrong password, nor taken for another player", async () => {
    const { office } = await anOffice();
    const checked = await takeOrderText(office, "alpha", 1, "ORDERS alpha 1 wrong\nSHIP 1\nLAND", false);
    expect(checked).toMatchObject({ orders: [], problems: [{ line: 1, code: "wrong-password" }] });
    await expect(
      takeOrderText(office, "alpha", 2, "ORDERS alpha 1 quartz-heron\nSHIP 1\nLAND", true),
    ).rejects.toMatchObject({ code: "wrong-player" });
  });
});

test("mails that share a transaction are taken in order, and one that fails in it costs no other", async () => {
  const desk = await anOffice({ players: 3 });
  const tally = desk.office.engines.findIndex(({ id }) => id === "tally");
  const { check } = desk.office.engines[tally];
  // The fault shows only once an earlier mail of the same batch is on file.
  const failing = (text, last, onFile, ...rest) => {
    if (text.includes("13") && onFile.length > 0) throw new Error("Unlucky");
    return check(text, last, onFile, ...rest);
  };
  desk.office.engines[tally] = { ...desk.office.engines[tally], check: failing };
  const sent = [
    [1, "1"],
    [2, "2"],
    [2, "13"],
    [3, "3"],
    [1, "4"],
  ];
  const files = sent.map(([player, text], index) => {
    writeFileSync(join(desk.home, `${index}.eml`), ordersMail(player, text));
    return join(desk.home, `${index}.eml`);
  });
  const read = await importMail(desk.office, files);
  expect(read.map(({ outcome }) => outcome)).toEqual(["orders", "orders", "rejected", "orders", "orders"]);
  expect([(await desk.orders(1)).at(-1), await desk.orders(2), await desk.orders(3)]).toEqual(["4", ["2"], ["3"]]);
  expect(await desk.outbox("receipt")).toHaveLength(4);
});

test("more mail than one batch holds is all read, and in order", async () => {
  const desk = await anOffice({ players: 2 });
  const files = Array.from({ length: 70 }, (_, index) => {
    writeFileSync(join(desk.home, `${index}.eml`), ordersMail(1, `${index}`));
    return join(desk.home, `${index}.eml`);
  });
  const read = await importMail(desk.office, files);
  expect(read.map(({ outcome }) => outcome)).toEqual(files.map(() => "orders"));
  expect(read.map(({ id }) => id)).toEqual(files.map((_, index) => index + 1));
  expect((await desk.orders(1)).at(-1)).toBe("69");
});
