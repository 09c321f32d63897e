import { expect, test } from "vitest";
import { aMail, anOffice, NO_BROWSER, PASSWORDS, TIMED } from "../support/office.ts";

const [HOUR, DAY] = [3_600_000, 86_400_000];

async function aTimedOffice(game = {}, players = 2) {
  const desk = await anOffice({ ...TIMED, players, env: NO_BROWSER, game: { ...TIMED.game, review: "none", ...game } });
  return Object.assign(desk, {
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
  const [letter, report] = await desk.lettersTo(9);
  const password = /Password: (\S+)/.exec(
    await desk
      .deliver()
      .then(desk.written)
      .then((mails) => mails.find(({ subject }) => subject === letter.subject).text),
  )[1];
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
