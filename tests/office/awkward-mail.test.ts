import { expect, test } from "vitest";
import { distance } from "../../src/engines/coreward/rules/galaxy/hex.ts";
import { takeOrderText } from "../../src/office/orders/keyboard.ts";
import { editPlayer } from "../../src/office/players/players.ts";
import { aCorewardOffice, aMail } from "../support/office.ts";

const BLOCK = "ORDERS alpha 1 quartz-heron / SHIP 1 / LAND";

test.each([
  ["under a sentence shaped like a heading", `Orders alpha 1 below, thanks / ${BLOCK} / END`],
  [
    "quoted under somebody else's text",
    `> ORDERS alpha 1 planted / > SHIP 1 / > HOLD / > END / > ${BLOCK.replaceAll(" / ", " / > ")} / > END`,
  ],
  [
    "without END, above Outlook's copy of the report",
    `${BLOCK} /  / -----Original Message----- / From: Turnsheet / Sent: Friday /  / SHIPS / REFUEL`,
  ],
])("orders %s are taken cleanly", async (_where, body) => {
  const desk = await aCorewardOffice();
  await desk.receive(aMail(body));
  expect([await desk.orders(), await desk.queue(), await desk.outbox("notice")]).toEqual([["SHIP 1", "LAND"], [], []]);
});

test("a postscript beside the orders reaches the moderator", async () => {
  const desk = await aCorewardOffice();
  expect((await desk.receive(aMail(`${BLOCK} / END / PS I am away next week.`))).outcome).toBe("orders");
  expect(await desk.queue()).toMatchObject([{ kind: "letter" }]);
});

test("quoting orders that were overtaken does not bring them back", async () => {
  const desk = await aCorewardOffice();
  await desk.send(1, "SHIP 1 / SURVEY");
  await desk.send(1, "SHIP 1 / LAND", { Date: new Date(Date.now() - 86_400_000).toUTCString() });
  expect((await desk.receive(aMail(`Ignore this one. / > ${BLOCK.replaceAll(" / ", " / > ")} / > END`))).outcome).toBe(
    "correspondence",
  );
  expect(await desk.orders()).toEqual(["SHIP 1", "SURVEY"]);
});

test("orders under another player's number can be accepted only for their sender", async () => {
  const desk = await aCorewardOffice();
  await desk.receive(aMail("ORDERS alpha 2 quartz-heron / SHIP 1 / LAND / END"));
  await desk.resolve("rejected", "accept");
  expect([await desk.orders(1), await desk.orders(2)]).toEqual([["SHIP 1", "LAND"], []]);
});

test("rejected orders whose turn is over must be carried over by name, and the receipt says what they replace", async () => {
  const desk = await aCorewardOffice();
  await desk.send(1, "TURN 2 / SHIP 1 / SURVEY");
  await desk.receive(aMail("ORDERS alpha 1 your-password / SHIP 1 / LAND / END"));
  await desk.play();
  await desk.send(1, "SPECIAL / We wait. / END SPECIAL");
  expect((await desk.item("rejected")).actions).not.toContain("accept");
  await desk.resolve("rejected", "carry-over");
  expect((await desk.lastLetter()).text).toMatch(/replaces your earlier orders\)\n {2}LAND/);
});

test("orders sent ahead for a ship that is yet to be built are kept", async () => {
  const desk = await aCorewardOffice();
  expect((await desk.send(1, "TURN 3 / SHIP 2 / SURVEY")).outcome).toBe("orders");
});

test("a mail of countless headings is refused by name", async () => {
  const desk = await aCorewardOffice();
  expect(await desk.receive(aMail("ORDERS a 1 x\nMESSAGE x\n".repeat(20_000)))).toMatchObject({
    outcome: "rejected",
    detail: expect.stringContaining("more than 50"),
  });
});

test("a short password is masked only as a whole word, and a name that holds it is refused", async () => {
  const desk = await aCorewardOffice();
  await editPlayer(desk.office, "alpha", 1, { password: "dragon" });
  await desk.receive(
    aMail('ORDERS alpha 1 dragon / SHIP 1 / NAME "Red Dragon" / SPECIAL / We drag on. / END SPECIAL / END'),
  );
  expect(await desk.orders()).toEqual(["SPECIAL", "We drag on.", "END SPECIAL"]);
  expect((await desk.lastLetter()).text).toContain("holds your password");
  await expect(editPlayer(desk.office, "alpha", 1, { password: "Survey" })).rejects.toMatchObject({ code: "usage" });
});

test("keyed free text passes on no password, in any spelling or from any position", async () => {
  const desk = await aCorewardOffice();
  const text = "SPECIAL\nquartz-heron, or Quartz_Heron, or quartz heron\nEND SPECIAL";
  expect((await takeOrderText(desk.office, "alpha", 1, text, true)).orders[1]).toBe(
    "[password], or [password], or [password]",
  );
  await desk.send(1, "SPECIAL / ORDERS alpha 2 basalt-otter / END SPECIAL");
  expect((await desk.orders())[1]).toBe("ORDERS alpha 2 [password]");
});

test("quoting a mail with two blocks does not bring back the one that was displaced", async () => {
  const desk = await aCorewardOffice();
  const both = `${BLOCK} / END / ORDERS alpha 1 quartz-heron / SHIP 1 / SURVEY / END`;
  await desk.receive(aMail(both));
  expect((await desk.receive(aMail(`Thanks / > ${both.replaceAll(" / ", " / > ")}`))).outcome).toBe("correspondence");
  expect(await desk.orders()).toEqual(["SHIP 1", "SURVEY"]);
});

test("the second password is masked beside good orders", async () => {
  const desk = await aCorewardOffice();
  await editPlayer(desk.office, "alpha", 1, { secondPassword: "second-key" });
  await desk.send(1, "SPECIAL / Mine is second-key. / END SPECIAL");
  expect((await desk.orders())[1]).toBe("Mine is [password].");
});

test("a mail that has killed the reader three times goes to the queue", async () => {
  const desk = await aCorewardOffice();
  const data = {
    raw: Buffer.from(aMail(BLOCK)),
    size: 60_000,
    attempts: 3,
    digest: "x",
    source: "imap",
    arrivedAt: new Date(),
  };
  await desk.office.database.write((tx) => tx.mail.create({ data }));
  expect((await desk.receive(aMail("Hello"))).detail).toContain("never finished");
  expect((await desk.queue()).map(({ kind }) => kind)).toEqual(["unreadable", "letter"]);
});

test("a message passes no password on to the player who reads it", async () => {
  const desk = await aCorewardOffice();
  // Each player jumps toward the other, and so comes within sensor range.
  for (const [player, other] of [
    [1, 2],
    [2, 1],
  ]) {
    const [{ ships }, { home }] = [await desk.report(player), await desk.report(other)];
    await desk.send(
      player,
      `SHIP 1 / MOVE ${ships[0].reachable.sort((a, b) => distance(a, home) - distance(b, home))[0]}`,
    );
  }
  await desk.play();
  await desk.send(
    1,
    "TURN 2 / MESSAGE 2 / My orders were: / ORDERS alpha 1 quartz-heron / (QUARTZ HERON, that is) / END MESSAGE",
  );
  await desk.play();
  expect((await desk.report(2)).events).toContainEqual(
    expect.objectContaining({ text: "My orders were:\nORDERS alpha 1 [password]\n([password], that is)" }),
  );
});
