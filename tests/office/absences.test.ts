import { join } from "node:path";
import { expect, test } from "vitest";
import { enterDealing, showAccount } from "../../src/office/accounts/accounts.ts";
import { backUp } from "../../src/office/backups/backup.ts";
import { resumeSending } from "../../src/office/backups/restore.ts";
import { writing } from "../../src/office/home/office.ts";
import { takeInMail } from "../../src/office/intake/intake.ts";
import { searchMail, showMail } from "../../src/office/intake/mail-search.ts";
import { storeMail } from "../../src/office/intake/stored-mail.ts";
import { resendFailed } from "../../src/office/outbox/failures.ts";
import { addPlayer } from "../../src/office/players/players.ts";
import { extend } from "../../src/office/turns/timetable.ts";
import { aBounce, aFolder, aMail, anOffice, NO_BROWSER, PASSWORDS, restoreTo, TIMED } from "../support/office.ts";

const [HOUR, DAY] = [3_600_000, 86_400_000];

async function aTimedOffice(game = {}, players = 2) {
  const desk = await anOffice({ ...TIMED, players, env: NO_BROWSER, game: { ...TIMED.game, review: "none", ...game } });
  return Object.assign(desk, {
    /** Sends what waits, and reads it from the deputy's letter. */
    async deputysPassword() {
      await desk.deliver();
      return /Password: (\S+)/.exec((await desk.written()).find(({ subject }) => subject.includes("deputy")).text)[1];
    },
    /** A mail that came at that time, and is read only now. */
    async readLate(raw, time) {
      const origin = { source: "test", folder: "inbox", arrivedAt: new Date(time) };
      const store = () =>
        writing(desk.office, (at) => storeMail(at, { raw: Buffer.from(raw), size: raw.length }, origin));
      return (await takeInMail(desk.office, store))[0];
    },
    async ask(player, line) {
      await desk.receive(
        aMail(`REQUEST alpha ${player} ${PASSWORDS[player]} / ${line} / END`, { From: `player${player}@example.org` }),
      );
      return (await desk.lettersTo(player)).at(-1).text;
    },
    /** From one deadline to the next. */
    async week(turn, ...senders) {
      await desk.deliver();
      desk.setClock(Date.parse("2027-03-07T12:00Z") + (turn - 1) * 7 * DAY);
      for (const player of senders) await desk.send(player, "1");
      const deeds = await desk.tick();
      desk.pass(7 * HOUR);
      return [...deeds, ...(await desk.tick())];
    },
  });
}

const aRollingOffice = (game = {}) => aTimedOffice({ pace: "rolling", first: undefined, every: "1d", ...game });

const deputysOrders = (password, text) =>
  aMail(`ORDERS alpha 2 ${password} / ${text} / END`, { From: "player9@example.org" });

test("one who is away is not reminded, waited for or dropped until it is over, and is told the cost", async () => {
  const desk = await aTimedOffice({ fees: "per-unit", dropAfter: 1, mostMissing: 0, mostAway: "3" });
  expect(await desk.ask(2, "AWAY 4")).toContain("away for 3 turns in all, and you have 3 left");
  expect(await desk.ask(2, "away for 2 turns")).toMatch(/away for turns 1 to 2.*charged as usual: \$3.00 in all/);
  expect(await desk.week(1, 1)).toEqual(["drafted", "released"]);
  await desk.send(1, "1 / FINAL");
  expect(await desk.tick()).toEqual(["drafted", "released"]);
  expect(await desk.balance(2)).toBe(-1000);
  expect((await desk.players())[1]).toMatchObject({ name: "Captain 2", awayUntil: null });
  expect(await desk.ask(2, "AWAY 2")).toContain("you have 1 left");
  expect(await desk.week(3, 1)).toEqual(["reminded", "held"]);
});

test("the computer gives the orders of one who asks for that, unless they send their own", async () => {
  const desk = await aTimedOffice({ fees: "per-turn", missed: "free" });
  expect(await desk.ask(2, "AWAY 1")).toContain("costs nothing");
  expect(await desk.ask(2, "AWAY 3 FROM 2 COMPUTER")).toMatch(/turns 2 to 4.*the computer writes them/);
  await desk.play();
  await desk.play();
  await desk.send(2, "10");
  await desk.play();
  await desk.ask(2, "AWAY 0");
  await desk.play();
  expect((await desk.report(2)).total).toBe(11);
});

test("a deputy's password gives orders for their turns and does nothing else", async () => {
  const desk = await aTimedOffice({ fees: "per-turn" });
  await desk.ask(2, "AWAY 2 DEPUTY Player9@example.org <mailto:player9@example.org>");
  const [, report] = await desk.lettersTo(9);
  const password = await desk.deputysPassword();
  expect([report.subject, report.text.includes("You owe")]).toEqual([expect.stringContaining("set-up report"), false]);
  const asDeputy = async (verb, text) =>
    (await desk.receive(aMail(`${verb} alpha 2 ${password} / ${text} / END`, { From: "player9@example.org" }))).outcome;

  expect(await asDeputy("ORDERS", "7")).toBe("orders");
  expect(await desk.queue()).toEqual([]);
  for (const reader of [2, 9]) expect((await desk.lettersTo(reader)).at(-1).text).toContain("the deputy's password");
  expect([
    await asDeputy("REQUEST", "AWAY 9"),
    await asDeputy("ACCOUNT", "RESIGN"),
    await asDeputy("ORDERS", "TURN 3 / 8"),
  ]).toEqual(Array(3).fill("rejected"));
  await desk.play();
  expect(await asDeputy("ORDERS", "2")).toBe("orders");
  await desk.play();
  expect(await asDeputy("ORDERS", "100")).toBe("rejected");
  expect((await desk.report(2)).total).toBe(9);
  const reports = (await desk.outbox("report")).filter(({ to }) => to === "player9@example.org");
  expect(reports).toHaveLength(2);
});

test("a deputy gets a held report when it is paid for, and only the one that their orders are for", async () => {
  const desk = await aTimedOffice({ fees: "per-turn", creditLimit: "0" });
  await desk.ask(2, "AWAY 4 DEPUTY player9@example.org");
  const reports = async () => (await desk.lettersTo(9)).flatMap(({ subject }) => /set-up|turn \d/.exec(subject) ?? []);
  for (let turn = 1; turn <= 2; turn++) await desk.play();
  const before = await reports();
  await enterDealing(desk.office, "2", "payment", "50");
  expect(before).not.toContain("turn 2");
  expect(await reports()).toEqual([...before, "turn 2"]);
});

test("the moderator's entry is not capped, makes a draft stale, and warns of a deputy who is a rival", async () => {
  const desk = await aTimedOffice({ mostAway: "0" });
  await desk.run();
  expect(
    await desk.command("player", "away", "alpha", "2", "--turns", "2", "--deputy", "player1@example.org"),
  ).toMatchObject({ from: 1, to: 2 });
  await expect(desk.release()).rejects.toThrow("stale");
  expect(await desk.run()).toMatchObject({ missing: [1], away: [2] });
  expect(await desk.details("fault")).toContain("has made player 1 their deputy");
});

test("in a rolling game silence is not counted while a player is away", async () => {
  const desk = await anOffice({ at: TIMED.at, env: NO_BROWSER, game: { pace: "rolling", every: "1d", dropAfter: 1 } });
  await desk.receive(aMail(`REQUEST alpha 1 ${PASSWORDS[1]} / AWAY 5 / END`));
  const holders = [];
  for (let day = 1; day <= 8; day++) {
    await desk.deliver();
    desk.pass(DAY + HOUR);
    await desk.tick();
    holders.push((await desk.players()).filter(({ computer }) => !computer).length);
  }
  expect(holders).toEqual([2, 1, 1, 1, 1, 1, 0, 0]);
});

test("each player can have one deadline put off, and no deadline twice", async () => {
  const desk = await aTimedOffice({ extension: "2d" });
  expect(await desk.ask(1, "EXTEND")).toContain("Tuesday 9 March 2027, 18:00");
  expect((await desk.lettersTo(2)).at(-1).text).toMatch(/Tuesday 9 March.*A player has asked for more time/);
  expect(await desk.ask(2, "EXTEND")).toContain("You still have your extension");
  await desk.play();
  expect(await desk.ask(1, "EXTEND")).toContain("You had your one extension for turn 1");
  expect(await desk.ask(2, "EXTEND")).toContain("Tuesday 16 March");
});

test("the letter about late orders says what will become of them", async () => {
  const desk = await aTimedOffice({ review: "turns" });
  await desk.week(1, 1);
  await desk.send(2, "5");
  const { text } = (await desk.lettersTo(2)).at(-1);
  expect(text).toMatch(/wait for the moderator.*you will get a receipt\. Without one, they are never used/);
  expect(text).not.toContain("write again");
});

test("a deputy's password is hidden wherever it is written", async () => {
  const desk = await aTimedOffice();
  await desk.ask(2, "AWAY 2 DEPUTY player9@example.org");
  const password = await desk.deputysPassword();
  for (const [from, text] of [
    ["player9", `Is ${password} the right one?`],
    ["player2", `Sam says that ${password} fails`],
    ["elsewhere", `I was given ${password} / ORDERS alpha 2 / 5 / END`],
    ["player2", `Sam has ${password} / ORDERS alpha 2 ${PASSWORDS[2]} / 5 / END`],
  ]) {
    const { id } = await desk.receive(aMail(text, { From: `${from}@example.org`, Subject: `About ${password}` }));
    expect(JSON.stringify(await showMail(desk.office, id))).not.toContain(password);
  }
  expect((await searchMail(desk.office, password, 10)).messages).toEqual([]);
  expect(JSON.stringify(await desk.enter(2, `SPECIAL / Sam has ${password} / END SPECIAL`))).not.toContain(password);
});

test("in a rolling game a deputy's password, receipts and reports end with the absence", async () => {
  const desk = await aRollingOffice();
  await desk.ask(2, "AWAY 3 DEPUTY player9@example.org");
  expect((await desk.lettersTo(9))[0].text).toContain("until Thursday 4 March 2027, 12:00");
  const password = await desk.deputysPassword();
  desk.pass(3 * DAY + HOUR);
  expect((await desk.readLate(deputysOrders(password, "7"), "2027-03-04T11:00Z")).outcome).toBe("orders");
  const letters = await desk.lettersTo(9);
  expect(letters.at(-1).kind).toBe("receipt");

  await desk.send(2, "4");
  await desk.run(2);
  await desk.release();
  expect(await desk.lettersTo(9)).toHaveLength(letters.length);
  expect((await desk.receive(deputysOrders(password, "8"))).outcome).toBe("rejected");
  expect((await desk.players())[1].awayUntil).toBeNull();
});

test("in a rolling game the spans that pass use up the allowance, and a correction does not", async () => {
  const desk = await aRollingOffice({ mostAway: "3" });
  await desk.ask(2, "AWAY 3");
  desk.pass(HOUR);
  expect(await desk.ask(2, "AWAY 3")).toContain("You are away until");
  for (let renewal = 0; renewal < 5; renewal++) {
    desk.pass(10 * HOUR);
    await desk.ask(2, "AWAY 1");
  }
  expect(await desk.ask(2, "AWAY 2")).toContain("you have 1 left");
  desk.pass(9 * DAY);
  expect(await desk.ask(2, "AWAY 1")).toContain("you have 0 left");
});

test("an absence that is called off at once does not put off a drop for silence", async () => {
  const desk = await aRollingOffice({ dropAfter: 1 });
  await desk.deliver();
  desk.pass(20 * HOUR);
  await desk.ask(2, "AWAY 1 / AWAY 0");
  for (const hours of [5, 24]) {
    desk.pass(hours * HOUR);
    await desk.tick();
    await desk.deliver();
  }
  expect((await desk.players())[1].computer).not.toBeNull();
});

test("a player's AWAY leaves a draft alone, and begins with the next turn", async () => {
  const desk = await aTimedOffice();
  await desk.ask(1, "AWAY 3 COMPUTER");
  await desk.run();
  expect(await desk.ask(2, "AWAY 2 DEPUTY player9@example.org")).toMatch(/too late to change turn 1.*turns 2 to 3/);
  expect(await desk.ask(1, "AWAY 0")).toMatch(/too late to change turn 1.*expected from turn 2/);
  await desk.release();
  expect((await desk.players()).map(({ awayUntil }) => awayUntil)).toEqual([null, 3]);
  expect((await desk.lettersTo(9)).at(-1).subject).toContain("turn 1 report");

  await desk.rerun();
  await desk.run();
  expect(await desk.ask(1, "AWAY 1")).toContain("away for turn 2");
  await desk.release();
});

test("AWAY is judged by its arrival: a late one escapes no drop and gives no orders", async () => {
  const desk = await aTimedOffice({ dropAfter: 1 }, 3);
  await desk.deliver();
  desk.setClock("2027-03-08T12:00Z");
  await desk.readLate(aMail(`REQUEST alpha 1 ${PASSWORDS[1]} / AWAY 1 / END`), "2027-03-07T17:00Z");
  expect(await desk.ask(2, "AWAY 1")).toContain("away for turn 2");
  expect(await desk.ask(3, "AWAY 1 FROM 1 COMPUTER")).toMatch(/too late to change turn 1.*away for turn 2/);
  expect(await desk.run()).toMatchObject({ away: [1], missing: [2, 3], drops: [2, 3] });
});

test.each([
  ["2027-03-08T12:00Z", "Tuesday 9 March 2027, 18:00"],
  ["2027-03-10T12:00Z", "Friday 12 March 2027, 12:00"],
])("an EXTEND that came in time is granted when it is read at %s", async (now, deadline) => {
  const desk = await aTimedOffice({ extension: "2d" });
  desk.setClock(now);
  expect(await desk.ask(2, "EXTEND")).toContain("too late for turn 1");
  await desk.readLate(aMail(`REQUEST alpha 1 ${PASSWORDS[1]} / EXTEND / END`), "2027-03-07T17:00Z");
  expect((await desk.lettersTo(1)).at(-1).text).toContain(`The deadline is now ${deadline}`);
});

test("a deputy who joins gets their own name", async () => {
  const desk = await aTimedOffice();
  await desk.ask(2, "AWAY 1 DEPUTY player9@example.org");
  const { seat } = await addPlayer(desk.office, "alpha", { name: "Sam Smith", email: "player9@example.org" });
  expect(seat.person).toMatchObject({ id: 3, name: "Sam Smith" });
});

test("a restore keeps a deputy's account and password, and gives no account number out again", async () => {
  const desk = await aTimedOffice();
  const file = backUp(desk.office, join(aFolder(), "copy"));
  const numberFor = async (name) =>
    (await addPlayer(desk.office, "alpha", { name, email: `${name}@example.org` })).seat.personId;
  expect(await numberFor("cy")).toBe(3);
  await desk.ask(2, "AWAY 2 DEPUTY player9@example.org");
  expect(await numberFor("eve")).toBe(5);
  const password = await desk.deputysPassword();

  await restoreTo(desk.home, file, async () => undefined);
  await resumeSending(desk.office, true);
  expect((await desk.outbox()).find(({ to }) => to === "player9@example.org").status).toBe("waiting");
  expect((await desk.receive(deputysOrders(password, "7"))).outcome).toBe("orders");
  expect(await showAccount(desk.office, "player9@example.org")).toMatchObject({ account: 4 });
  expect(await numberFor("dee")).toBe(6);
});

test("a deputy with the right password is told the true cause, at their own address alone", async () => {
  const desk = await aTimedOffice();
  await desk.ask(2, "AWAY 1 DEPUTY player9@example.org");
  const password = await desk.deputysPassword();
  const answerTo = async (verb) => {
    const before = (await desk.outbox()).length;
    await desk.receive(aMail(`${verb} alpha 2 ${password} / 1 / END`, { From: "else@example.org" }));
    expect((await desk.outbox()).slice(before).map(({ to }) => to)).toEqual(["player9@example.org"]);
    return (await desk.lettersTo(9)).at(-1).text;
  };
  for (const verb of ["REQUEST", "ACCOUNT"]) expect(await answerTo(verb)).toContain("only for ORDERS and CHECK");
  expect((await desk.item("letter")).summary).toContain("who may only give orders");
  await desk.play();
  for (const verb of ["ORDERS", "CHECK"]) expect(await answerTo(verb)).toContain("stood in is over");
  expect((await desk.item("rejected")).summary).toContain("after the absence");
  expect(await desk.orders(2)).toEqual([]);
});

test("a deputy whose absence was called off is told so, after a restore too, and a guess learns nothing", async () => {
  const desk = await aTimedOffice();
  const file = backUp(desk.office, join(aFolder(), "copy"));
  await desk.ask(2, "AWAY 2 DEPUTY player9@example.org");
  const password = await desk.deputysPassword();
  await desk.ask(2, "AWAY 0");
  await desk.ask(2, "AWAY 1 DEPUTY player8@example.org");
  const answerTo = async (word) => {
    expect((await desk.receive(deputysOrders(word, "7"))).outcome).toBe("rejected");
    return (await desk.lettersTo(9)).at(-1).text;
  };
  expect(await answerTo(password)).toContain("your turn of duty has ended");
  expect(await answerTo("a-guess")).not.toMatch(/deputy|alpha/);
  await restoreTo(desk.home, file, async () => undefined);
  expect(await answerTo(password)).toContain("your turn of duty has ended");
  expect(await desk.orders(2)).toEqual([]);
});

test("a deputy's letters that bounced are sent again while the absence stands, and not after", async () => {
  const desk = await aTimedOffice();
  await desk.ask(2, "AWAY 2 DEPUTY player9@example.org");
  const first = await desk.deputysPassword();
  const theirs = (await desk.written()).filter(({ to }) => to[0].address === "player9@example.org");
  const bounce = async () => {
    for (const { messageId } of theirs) await desk.receive(aBounce(`Message-ID: ${messageId}`));
  };
  await bounce();
  expect(await resendFailed(desk.office)).toBe(2);
  await desk.deliver();
  const letters = (await desk.written()).filter(({ subject }) => subject.includes("deputy"));
  const second = /Password: (\S+)/.exec(letters.at(-1).text)[1];
  expect(second).not.toBe(first);
  for (const password of [first, second])
    expect((await desk.receive(deputysOrders(password, "7"))).outcome).toBe("orders");

  await desk.ask(2, "AWAY 0");
  await bounce();
  expect((await desk.outbox()).filter(({ status }) => status === "failed")).toHaveLength(2);
  expect(await resendFailed(desk.office)).toBe(0);
});

test("an AWAY that a restore reads again is for the turns that it was for", async () => {
  const desk = await aTimedOffice();
  const file = backUp(desk.office, join(aFolder(), "copy"));
  await desk.play();
  await desk.play();
  expect(await desk.ask(2, "AWAY 2 COMPUTER")).toContain("away for turns 3 to 4");
  for (const _ of [1, 2]) {
    await restoreTo(desk.home, file, async () => undefined);
    expect((await desk.lettersTo(2)).at(-1).text).toMatch(/^(?!.*too late).*away for turns 3 to 4/);
  }
});

test("a deputy hears of deadlines as the player would, while the coming turn is theirs", async () => {
  const desk = await aTimedOffice({ extension: "2d", mostMissing: 100 });
  const read = new Set();
  const news = async () => {
    await desk.deliver();
    const fresh = (await desk.written()).filter(
      ({ to, messageId }) => to[0].address === "player9@example.org" && !read.has(messageId),
    );
    for (const { messageId } of fresh) read.add(messageId);
    return fresh.map(({ text }) => text.replace(/\s+/g, " ")).join("\n");
  };
  await desk.ask(2, "AWAY 1 DEPUTY player9@example.org");
  await desk.ask(1, "EXTEND");
  const first = await news();
  expect(first).toContain("The deadline has been changed. Orders are due by Tuesday 9 March");
  expect(first).not.toContain("7 March");
  desk.setClock("2027-03-09T12:00Z");
  await desk.tick();
  expect(await news()).toContain("no orders from you for turn 1, as the deputy of player 2");

  await desk.send(2, "1");
  await news();
  await extend(desk.office, "alpha", { by: "1d" });
  await extend(desk.office, "alpha", { by: "1d" });
  desk.setClock("2027-03-11T12:00Z");
  await desk.tick();
  expect((await news()).match(/no orders|\d+ March/g)).toEqual(["11 March"]);
  await desk.play();
  await extend(desk.office, "alpha", { by: "1d" });
  expect(await news()).toBe("");
});
