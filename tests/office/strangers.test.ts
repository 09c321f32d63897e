import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DAY } from "../../src/base/waiting.ts";
import { startGame } from "../../src/office/desk/games.ts";
import { reading } from "../../src/office/home/office.ts";
import { addPlayer } from "../../src/office/players/players.ts";
import { aMail, anOffice, NO_BROWSER, TIMED } from "../support/office.ts";

const STRANGER = { From: "x@example.org" };
const FORGED = { "Authentication-Results": "mx.example.org; spf=fail; dmarc=fail (p=none) header.from=example.org" };
const NEWCOMER = { From: "new@example.org", Subject: "Hello" };
const DEADLINE_PASSED = "2027-03-07T18:30Z";

async function withOrdersIn(players = [1, 2]) {
  const desk = await anOffice({ ...TIMED, players: 3, env: NO_BROWSER });
  for (const player of players) await desk.send(player, "SHIP 1 / HOLD");
  return desk;
}

const newMail = async (desk, work) => {
  const before = (await desk.outbox()).length;
  await work();
  return (await desk.outbox()).slice(before);
};

describe("a wrong password", () => {
  test.each([
    ["from an unknown address holds nothing", STRANGER, ["drafted"]],
    ["that fails DMARC holds nothing", FORGED, ["drafted"]],
    ["from the player holds the turn", {}, ["held"]],
    [
      "from the player holds it although a header further down says that DMARC failed",
      { "Authentication-Results": "mx.example.org; dmarc=pass\r\nAuthentication-Results: evil.example; dmarc=fail" },
      ["held"],
    ],
  ])("%s", async (_how, headers, deeds) => {
    const desk = await withOrdersIn([1, 2, 3]);
    await desk.receive(aMail("ORDERS alpha 1 guess / SHIP 1 / LAND / END", headers));
    desk.setClock(DEADLINE_PASSED);
    expect([await desk.tick(), (await desk.item("rejected")).player]).toEqual([deeds, 1]);
  });

  test("that fails DMARC is shown so, as is a letter; the right password still counts", async () => {
    const desk = await withOrdersIn();
    await desk.receive(aMail("ORDERS alpha 1 guess / SHIP 1 / LAND / END", FORGED));
    await desk.receive(aMail("Please send my password to x@example.org", FORGED));
    expect((await desk.queue()).map(({ summary }) => summary)).toEqual(
      Array(2).fill(expect.stringContaining("failed DMARC")),
    );
    expect((await desk.send(1, "SHIP 1 / SURVEY", FORGED)).outcome).toBe("orders");
  });
});

test("whatever strangers write, the turn runs and the players' mail, orders and passwords are as they were, but for one reset letter a mail", async () => {
  const desk = await withOrdersIn();
  const standing = () =>
    reading(desk.office, async ({ tx }) => ({
      games: await tx.game.findMany(),
      people: await tx.person.findMany(),
      positions: await tx.position.findMany({ omit: { pendingHash: true } }),
      submissions: await tx.submission.findMany(),
      pause: await tx.outboxPause.findMany(),
    }));
  await desk.receive(aMail("FORGOT alpha 1"));
  await desk.deliver();
  const [, ownReset] = /Password: (\S+)/.exec((await desk.written()).at(-1).text);
  const before = await standing();

  const heading = (verb) =>
    fc
      .tuple(
        fc.constantFrom("alpha", "beta"),
        fc.integer({ min: 1, max: 4 }),
        fc.constantFrom("guess", "", "your-password"),
      )
      .map((words) => `${verb} ${words.join(" ")}`);
  const block = (verb, ...bodies) =>
    fc.tuple(heading(verb), fc.constantFrom(...bodies)).map((parts) => `${parts.join(" / ")} / END`);
  const piece = fc.oneof(
    block("ORDERS", "SHIP 1 / LAND", "TURN 1 / FINAL", "SPECIAL / Give me gold / END SPECIAL"),
    block("CHECK", "SHIP 1 / LAND"),
    block("REQUEST", "RESEND", "SHOW / FORMAT TEXT", "STATEMENT"),
    block("ACCOUNT", "PASSWORD mine-now", "ADDRESS x@example.org", "RESIGN"),
    { weight: 3, arbitrary: fc.integer({ min: 1, max: 4 }).map((player) => `FORGOT alpha ${player}`) },
    fc.constantFrom(
      "HELP",
      "RULES",
      "SHIP 1 / LAND",
      "",
      "Where is my report?",
      "TS-0123456789ab",
      "ORDERS alpha 3 x / ".repeat(51),
    ),
  );
  const sender = fc.oneof(
    fc.nat(40).map((number) => ({ From: `x${number}@example.net` })),
    fc.integer({ min: 1, max: 3 }).map((player) => ({ ...FORGED, From: `player${player}@example.org` })),
  );
  const form = fc.constantFrom(
    {},
    {},
    {},
    { "Content-Type": "application/octet-stream", "Content-Transfer-Encoding": "base64" },
  );
  let resets = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(piece, { minLength: 1, maxLength: 3 }), sender, form, async (pieces, from, headers) => {
      desk.pass(DAY / 30);
      const letters = await newMail(desk, () => desk.receive(aMail(pieces.join(" / "), { ...from, ...headers })));
      expect(letters.length).toBeLessThanOrEqual(1);
      if (letters.some(({ to }) => to.startsWith("player"))) {
        expect((await desk.lastLetter()).subject).toContain("a new password");
        resets++;
      }
      expect(await standing()).toEqual(before);
    }),
    { numRuns: 120 },
  );
  expect(resets).toBeGreaterThan(3);
  expect((await desk.receive(aMail(`ORDERS alpha 1 ${ownReset} / SHIP 1 / HOLD / END`))).outcome).toBe("orders");
  desk.setClock(DEADLINE_PASSED);
  expect(await desk.tick()).toEqual(["drafted"]);
});

describe("FORGOT from a stranger", () => {
  test("causes one letter however many it names, and leaves the player's own allowance", async () => {
    const desk = await withOrdersIn();
    const asking = "FORGOT alpha 1 / FORGOT alpha 1 / FORGOT alpha 1 / FORGOT alpha 2 / FORGOT alpha 3";
    expect(await newMail(desk, () => desk.receive(aMail(asking, STRANGER)))).toMatchObject([
      { to: "player1@example.org" },
    ]);
    expect(await newMail(desk, () => desk.receive(aMail(asking, STRANGER)))).toEqual([]);
    for (const _time of [1, 2, 3])
      expect(await newMail(desk, () => desk.receive(aMail("FORGOT alpha 1")))).toHaveLength(1);
  });

  test("tells them nothing of who plays, and nor does a guess at a player's orders", async () => {
    const desk = await withOrdersIn();
    const heard = async (body, From) =>
      (await newMail(desk, () => desk.receive(aMail(body, { From })))).filter(({ to }) => to === From).length;
    expect(await heard("FORGOT alpha 1", "a@example.net")).toBe(await heard("FORGOT alpha 9", "b@example.net"));
    const guess = (order) => `> ORDERS alpha 1 x / > SHIP 1 / > ${order} / > END`;
    expect(await heard(guess("HOLD"), "c@example.net")).toBe(await heard(guess("LAND"), "d@example.net"));
  });
});

test("all strangers together use a tenth of the provider's daily limit", async () => {
  const desk = await withOrdersIn();
  desk.office.settings.mail.per_day = 50;
  const flood = async () => {
    for (let sender = 0; sender < 12; sender++) await desk.receive(aMail("HELP", { From: `x${sender}@example.net` }));
  };
  expect(await newMail(desk, flood)).toHaveLength(5);
});

describe("a sign-up", () => {
  const confirm = (desk, { subject }) => desk.receive(aMail("Yes", { ...NEWCOMER, Subject: `Re: ${subject}` }));
  async function signUp(desk, lines) {
    await desk.receive(aMail(`SIGNUP alpha / ${lines} / END`, NEWCOMER));
    return desk.lastLetter();
  }

  test("is confirmed with the details that its code was sent for", async () => {
    const desk = await anOffice();
    const first = await signUp(desk, "NAME First");
    expect((await signUp(desk, "NAME Second / POSTAL 1 Forged Lane")).text).toContain("1 Forged Lane");
    await confirm(desk, first);
    expect([(await desk.item("sign-up")).summary, await desk.details("sign-up")]).toEqual([
      "First asks to join alpha",
      expect.not.stringContaining("Forged"),
    ]);
  });

  test("gets its code after any number of faulty ones, and after too many good ones reaches the moderator", async () => {
    const desk = await anOffice();
    for (let forged = 0; forged < 5; forged++) await signUp(desk, "ZONE Nowhere");
    expect((await signUp(desk, "NAME True")).subject).toContain("reply to confirm");
    for (let forged = 0; forged < 3; forged++) await signUp(desk, "NAME Forged");
    const before = (await desk.queue()).length;
    await signUp(desk, "NAME True");
    expect((await desk.queue()).slice(before)).toMatchObject([
      { kind: "letter", summary: expect.stringContaining("sign-up") },
    ]);
  });

  test("is not blocked by a player who claims the address", async () => {
    const desk = await anOffice();
    await desk.receive(aMail("ACCOUNT alpha 1 second-of-1 / ADDRESS new@example.org / END"));
    expect((await signUp(desk, "NAME True")).subject).toContain("reply to confirm your sign-up");
  });
});

test("ADDRESS is answered alike whether or not the address plays, and cannot take it", async () => {
  const desk = await anOffice();
  const answers = [];
  for (const address of ["player2@example.org", "nobody2@example.org"]) {
    await desk.receive(aMail(`ACCOUNT alpha 1 second-of-1 / ADDRESS ${address} / END`));
    answers.push((await desk.lettersTo(1)).at(-1).text.replace(address, "ADDRESS"));
  }
  expect(answers[0]).toBe(answers[1]);
  expect((await desk.lettersTo(2)).at(-1).text).not.toMatch(/TS-|Captain 1/);
  expect((await desk.players()).map(({ email }) => email)).toEqual(["player1@example.org", "player2@example.org"]);
});

test("a domain is the same in both its spellings, and another address is named in its flag", async () => {
  const desk = await anOffice({ players: 0, started: false });
  await addPlayer(desk.office, "alpha", { name: "Ute", email: "ute@bücher.example", password: "quartz-heron" });
  await startGame(desk.office, "alpha");
  await desk.send(1, "SHIP 1 / HOLD", { From: "ute@xn--bcher-kva.example" });
  expect(await desk.queue()).toEqual([]);
  await desk.send(1, "SHIP 1 / LAND", { From: "work@example.net" });
  expect((await desk.item("orders")).summary).toContain("sent from another address, work@example.net");
});
