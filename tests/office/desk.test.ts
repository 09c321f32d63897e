import { hash } from "node:crypto";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { textOfReport } from "../../scripts/coreward.ts";
import { writeOut } from "../../src/base/files.ts";
import { acceptClean, resolveItem, undoDecision } from "../../src/office/desk/decisions.ts";
import { changeGame, startGame } from "../../src/office/desk/games.ts";
import { explain, inspect } from "../../src/office/desk/inspection.ts";
import { putOff, showItem } from "../../src/office/desk/queue.ts";
import { proveStyle } from "../../src/office/desk/style.ts";
import { openOffice } from "../../src/office/games/opening.ts";
import { writeColumn } from "../../src/office/gazette/articles.ts";
import { publishGazette } from "../../src/office/gazette/issues.ts";
import { writing } from "../../src/office/home/office.ts";
import { takeOrderText } from "../../src/office/orders/keyboard.ts";
import { sendOutbox } from "../../src/office/outbox/sender.ts";
import { addPlayer, dropPlayer } from "../../src/office/players/players.ts";
import { addNote } from "../../src/office/turns/embellishments.ts";
import { verifyGame } from "../../src/office/turns/replay.ts";
import { rerunTurn } from "../../src/office/turns/rerun.ts";
import { svgToPng } from "../../src/press/picture.ts";
import { aGame } from "../support/game.ts";
import { aCorewardOffice, aMail, anOffice, ENGINES, NO_BROWSER } from "../support/office.ts";

const verdict = async ({ office }) => (await verifyGame(office, "alpha")).result;
const special = (desk, player = 1, text = "We dig.") => desk.send(player, `SPECIAL / ${text} / END SPECIAL`);
const results = ({ ships, colonies, systems, credits, events }) => ({ ships, colonies, systems, credits, events });

describe("an edit", () => {
  test("shows before and after, makes a draft stale, is in the next report, and replays", async () => {
    const desk = await aCorewardOffice();
    await desk.run();
    const { changes } = await desk.edit(["give 50 credits to player 1", "damage ship 1.1 jump drive destroyed"]);
    expect(changes).toMatchObject([
      { before: "100", after: "150" },
      { before: "none", after: "j-drive destroyed" },
    ]);
    await expect(desk.release()).rejects.toThrow(/stale/);
    await desk.play();
    expect(textOfReport(await desk.report())).toMatch(/ruling: You gained 50 credits.*the moderator \+50/s);
    expect(await verdict(desk)).toBe("match");
  });

  test.each([
    ["give 5 fuel to ship 1.1", /155 fuel; it has 150, and the most is 150/],
    ["take 61 sleepers from ship 1.1", /the least is 0/],
    ["move ship 1.1 to 999999", /no star at 999999/],
    ["take ship 1.1", /all that player 1 has/],
    ["give 5 credits to player 9", /no player 9/],
    ["give 5 credits", /say whom/],
    ["damage ship 1.1 senors", /Did you mean sensors/],
    ["repair ship 1.2", /no ship 2. Theirs: 1/],
    ["smite player 1", /begins with give/],
  ])("%s is refused with its reason, and takes the good effects with it", async (effect, reason) => {
    const desk = await aCorewardOffice();
    await expect(desk.edit(["give 1 credits to player 2", effect])).rejects.toThrow(reason);
    expect((await inspect(desk.office, "alpha", "player 2"))[0].lines[1]).toMatch(/^100 credits/);
  });

  test("can place a people, a ruin and a secret, which a revealed survey shows at once in a corrected report", async () => {
    const desk = await aCorewardOffice();
    const hex = aGame().garden();
    await desk.send(1, `SHIP 1 / MOVE ${hex} / PETITION`);
    await desk.edit(
      [
        `place people at ${hex} "Old Ones" 15`,
        `place ruin at ${hex}`,
        `place secret at ${hex} "A door." 20`,
        `reveal ${hex} to player 1`,
      ],
      { tell: true, reason: "A map was found" },
    );
    const report = await desk.report();
    expect(report.systems.find((system) => system.hex === hex)).toMatchObject({
      profile: { technology: 15 },
      ground: { anomaly: expect.any(String), ruin: expect.any(Object) },
    });
    expect(report.correction).toBe("A map was found");
    await desk.play();
    expect(textOfReport(await desk.report())).toMatch(/petition before the\s+Old\s+Ones/);
    expect(await verdict(desk)).toBe("match");
  });
});

test("a special action is shown beside the true state, and its rolls and effects are logged and carried out", async () => {
  const desk = await aCorewardOffice();
  await special(desk);
  const { id } = await desk.item("special-action");
  await desk.resolve("special-action", "roll", { text: "2d6" });
  await expect(desk.resolve("special-action", "effect", { text: "give 9 fuel to ship 1" })).rejects.toThrow(
    /the most is 150/,
  );
  await desk.resolve("special-action", "effect", { text: "give 25 credits" });
  expect((await showItem(desk.office, id)).details.map(({ title }) => title)).toEqual(
    expect.arrayContaining([
      "Your rolls",
      "Effects that go with your answer",
      expect.stringContaining((await desk.report()).home),
    ]),
  );
  await desk.run();
  await desk.resolve("special-action", "answer", { text: "You find a purse.", effects: ["give optics"] });
  await expect(desk.release()).rejects.toThrow(/stale/);
  await desk.play();
  expect(await desk.report()).toMatchObject({
    credits: 125,
    advances: ["optics"],
    rulings: [{ answer: "You find a purse." }],
  });
  await desk.play();
  expect([(await desk.report()).events.filter(({ type }) => type === "intervention"), await verdict(desk)]).toEqual([
    [],
    "match",
  ]);
});

describe("a decision", () => {
  test("can be undone while its mail is unsent, which the service leaves time for", async () => {
    const desk = await anOffice({ env: NO_BROWSER });
    await desk.send(1, "SHIP 1 / SURVEY / LNAD");
    await sendOutbox(desk.office);
    await desk.resolve("orders", "fix");
    expect((await sendOutbox(desk.office, { patient: true })).messages).toEqual([]);
    await undoDecision(desk.office);
    expect([await desk.orders(), (await desk.outbox()).filter(({ status }) => status === "waiting")]).toEqual([
      ["SHIP 1", "SURVEY"],
      [],
    ]);
    await desk.resolve("orders", "reject");
    await sendOutbox(desk.office);
    await expect(undoDecision(desk.office)).rejects.toThrow(/has gone out/);
  }, 60_000);

  test("to take refused orders can be undone, but none after the turn is released", async () => {
    const desk = await anOffice();
    await desk.receive(aMail("ORDERS alpha 1 wrong / SHIP 1 / SURVEY / END"));
    await desk.resolve("rejected", "accept");
    await undoDecision(desk.office);
    expect(await desk.orders()).toEqual([]);
    await desk.resolve("rejected", "accept");
    await desk.play();
    await expect(undoDecision(desk.office)).rejects.toThrow(/has been released/);
  });

  test("by two moderators at once has one effect, and the other is told", async () => {
    const desk = await anOffice();
    await special(desk);
    const { id } = await desk.item("special-action");
    const other = await openOffice(desk.home, {}, ENGINES);
    onTestFinished(() => other.database.close());
    await resolveItem(desk.office, id, "answer", { text: "Yes." });
    await expect(resolveItem(other, id, "answer", { text: "No." })).rejects.toThrow(/dealt with already \(answer\)/);
  });
});

describe("the review policy", () => {
  test("all holds every submission, until the clean ones are accepted at a stroke", async () => {
    const desk = await anOffice({ game: { review: "all" } });
    await desk.send(1, "SHIP 1 / SURVEY");
    await desk.send(2, "SHIP 1 / SURVEY / LNAD");
    await desk.run();
    await expect(desk.release()).rejects.toThrow(/2 submissions wait/);
    expect(await acceptClean(desk.office)).toBe(1);
    await putOff(desk.office, (await desk.item("orders")).id);
    expect((await desk.queue()).map(({ kind }) => kind)).toEqual(["draft", "orders"]);
  });

  test("none raises no faulty orders, and carries a special action over until it is answered", async () => {
    const desk = await anOffice({ game: { review: "none" } });
    await desk.send(1, "SHIP 1 / LNAD / SPECIAL / We dig. / END SPECIAL");
    await desk.play();
    expect((await desk.queue()).map(({ kind }) => kind)).toEqual(["special-action"]);
    await desk.resolve("special-action", "answer", { text: "Mud." });
    await desk.play();
    expect((await desk.report()).rulings).toMatchObject([{ turn: 1, answer: "Mud." }]);
  });
});

describe("a rerun", () => {
  async function aTurnPlayed(game = {}) {
    const desk = await aCorewardOffice({ players: 0, started: false, game });
    for (const player of [1, 2, 3]) await desk.join(player);
    for (let player = 4; player <= 8; player++)
      await addPlayer(desk.office, "alpha", { name: `Computer ${player}`, computer: "explorer" });
    await startGame(desk.office, "alpha");
    await desk.play();
    for (const player of [1, 2]) await desk.send(player, "SHIP 1 / SURVEY / LAND");
    await desk.play();
    return desk;
  }
  const everybody = (desk) =>
    Promise.all([1, 2, 3, 4, 5, 6, 7, 8].map(async (player) => results(await desk.report(player))));

  test("with the same orders gives the same results, and sends only what had not gone", async () => {
    const desk = await aTurnPlayed();
    const before = await everybody(desk);
    const [sent] = (await desk.outbox("report")).slice(-3);
    await writing(desk.office, ({ tx }) => tx.outboxItem.update({ where: { id: sent.id }, data: { status: "sent" } }));
    expect(await rerunTurn(desk.office, "alpha", "A doubt")).toMatchObject({ turn: 2, differ: [], withdrawn: 2 });
    expect((await desk.release()).reports.email).toBe(2);
    expect(await everybody(desk)).toEqual(before);
    expect([(await desk.report(2)).correction, await verdict(desk)]).toEqual([null, "match"]);
  });

  test("takes new orders from the moderator alone, changes only their player, and has the next turn's checked again", async () => {
    const desk = await aTurnPlayed({ fees: "per-unit", missed: "free" });
    const before = await everybody(desk);
    await desk.send(3, "TURN 3 / SHIP 1 / SURVEY");
    await rerunTurn(desk.office, "alpha", "Player 3's orders were mislaid");
    expect((await desk.send(1, "TURN 2 / SHIP 1 / HOLD")).outcome).toBe("rejected");
    await takeOrderText(desk.office, "alpha", 3, "SHIP 1\nSURVEY", true);
    expect((await desk.run()).differ).toEqual([3]);
    await desk.release();
    expect((await everybody(desk)).toSpliced(2, 1)).toEqual(before.toSpliced(2, 1));
    const [report, receipt] = (await desk.lettersTo(3)).slice(-2);
    expect(report).toMatchObject({
      subject: expect.stringContaining("(corrected)"),
      text: expect.stringContaining("orders were mislaid"),
    });
    expect(receipt.text).toContain("checked again");
    await desk.play();
    // Turn 2 is the one that the entry fee includes, for both; and only player 3 sent orders for turn 3.
    expect([await desk.balance(1), await desk.balance(3), await verdict(desk)]).toEqual([-700, -1000, "match"]);
  });

  test("after a hand-over and a change of price is the same turn at the same price, and tells the stand-by no secret", async () => {
    const desk = await aTurnPlayed({ fees: "per-unit" });
    await special(desk, 1, "My secret wish");
    await desk.run();
    await desk.release({ force: true });
    await desk.resolve("special-action", "answer", { text: "Granted." });
    await dropPlayer(desk.office, "alpha", 2, undefined, { name: "Successor", email: "player9@example.org" });
    await dropPlayer(desk.office, "alpha", 3);
    await changeGame(desk.office, "alpha", { turnFee: "9" });
    await writing(desk.office, ({ tx }) => tx.outboxItem.updateMany({ data: { status: "sent" } }));
    expect((await rerunTurn(desk.office, "alpha", "A doubt")).differ).toEqual([]);
    await desk.release();
    expect((await desk.lettersTo(1)).at(-1)).toMatchObject({
      status: "waiting",
      text: expect.stringContaining("Granted."),
    });
    expect([await desk.balance(1), await desk.balance(9), await verdict(desk)]).toEqual([-1300, 0, "match"]);
  });

  test("twice over charges once, keeps answers and newcomers, and says which edits went back", async () => {
    const desk = await aTurnPlayed({ fees: "per-unit" });
    await special(desk);
    await desk.resolve("special-action", "answer", { text: "Gold.", effects: ["give 1000 credits"] });
    await desk.play();
    const { credits } = await desk.report();
    await desk.edit("give 7 credits to player 1");
    await addPlayer(desk.office, "alpha", { name: "Late", computer: "trader" });
    expect((await rerunTurn(desk.office, "alpha", "Once")).undoneEdits).toEqual(["give 7 credits to player 1"]);
    await desk.release();
    await rerunTurn(desk.office, "alpha", "Twice");
    await desk.release();
    expect(await desk.report()).toMatchObject({ credits, rulings: [{ answer: "Gold." }] });
    expect(await desk.balance()).toBe(-700 - 2 * 300);
    await desk.play();
    expect([(await desk.report(9)).turn, await verdict(desk)]).toEqual([4, "match"]);
  });
});

describe("trust", () => {
  test("the final report reveals what the welcome letter sealed, and each intervention; no earlier one does", async () => {
    const desk = await aCorewardOffice({ game: { lastTurn: 2 } });
    await desk.edit("give 5 credits to player 2", { reason: "A lost mail" });
    await desk.play();
    expect((await desk.report()).disclosure).toBeNull();
    await desk.play();
    const { seed, salt, interventions } = (await desk.report()).disclosure;
    expect((await desk.lettersTo(1))[0].text).toContain(hash("sha256", `${seed} ${salt}`));
    expect(interventions).toEqual([expect.stringContaining("give 5 credits to player 2: A lost mail")]);
  });

  test("verifying finds a record that was tampered with, and says when the rules have changed", async () => {
    const desk = await aCorewardOffice();
    await desk.play();
    await writing(
      desk.office,
      ({ tx }) => tx.$executeRaw`UPDATE GameRecord SET json = json_set(json, '$.credits', 999) WHERE key = 'empire:1'`,
    );
    expect(await verdict(desk)).toBe("mismatch");
    await desk.play();
    expect((await verifyGame(desk.office, "alpha")).detail).toMatch(/run of turn 2/);
    await writing(desk.office, ({ tx }) => tx.entry.updateMany({ data: { rulesVersion: 0 } }));
    expect(await verifyGame(desk.office, "alpha")).toMatchObject({
      result: "rules-changed",
      verified: 2,
      detail: expect.stringMatching(/^Only a part .* 2 of its 3 entries.*turn 2.*not verified/),
    });
  });
});

test("why gives a ship's orders, events and dice, and show tells a battle from both sides", async () => {
  const desk = await aCorewardOffice();
  const hex = aGame().garden();
  await desk.edit([`move ship 1.1 to ${hex}`, `move ship 2.1 to ${hex}`], { tell: true });
  await desk.send(1, "SHIP 1 / STANCE ATTACK");
  await desk.play();
  const { orders, events } = await explain(desk.office, "alpha", 1, "ship 1");
  expect(orders).toEqual(["SHIP 1", "STANCE ATTACK"]);
  expect(events.some(({ type, rolls }) => type === "volley" && rolls.length > 0)).toBe(true);
  expect((await inspect(desk.office, "alpha", `battle ${hex}`))[0].lines.join(" ")).toMatch(
    /Captain 1.*Captain 2|Captain 2.*Captain 1/,
  );
  expect(await desk.map()).toContain(hex);
});

test("the gazette prints only approved notices, with the column and the leaders; a note goes in one report", async () => {
  const desk = await aCorewardOffice();
  await desk.send(1, "NOTICE / Charts for sale. / END NOTICE");
  await desk.send(2, "NOTICE / Something rude. / END NOTICE");
  await desk.resolve("notice", "approve");
  await writeColumn(desk.office, "alpha", "Welcome, all.");
  await addNote(desk.office, "alpha", 2, "Mind your manners.");
  await desk.play();
  const { text } = (await desk.lettersTo(2)).at(-1);
  expect(text).toMatch(/LEADERS.*Captain.*Welcome, all.*From Captain 1 \(player 1\): \| Charts for sale/);
  expect(text).not.toContain("rude");
  expect([(await desk.report(1)).notes, (await desk.report(2)).notes]).toMatchObject([
    [],
    [{ text: "Mind your manners." }],
  ]);
});

describe("house style", () => {
  const override = (desk, name, text) => writeOut(join(desk.home, "templates", name), text);

  test("overrides a template, and puts the logo in the mail", async () => {
    const desk = await aCorewardOffice({ players: 1 });
    override(desk, "letters/welcome.txt.hbs", "\ufeffHail, {{name}}! {{password}}\r\n");
    writeOut(
      join(desk.home, "logo.png"),
      await svgToPng('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 3"/>', 90),
    );
    desk.office.settings.logo = "logo.png";
    await sendOutbox(desk.office);
    const [welcome, report] = await desk.written();
    expect(welcome.text.trim()).toBe("Hail, Captain 1! quartz-heron");
    expect(report.attachments.map(({ filename }) => filename)).toContain("logo.png");
  }, 60_000);

  test.each([
    [
      "report/sections/units.html.hbs",
      "<p>\n{{#each ships}}\n{{nmae}}\n{{/each}}",
      /units.html.hbs, line 3: there is no field or helper "nmae"/,
    ],
    ["report/report.txt.hbs", "One\n{{#if draft}}\n{{/each}}", /report.txt.hbs, line \d: if doesn't match each/],
    ["report/report.txt.hbs", "One\nTwo {{name\n", /report.txt.hbs, line 2: a \{\{/],
    ["report/report.txt.hbs", "One\n{{> report/nothing.txt}}", /report.txt.hbs, line 2/],
    ["welcome.txt.hbs", "Hello", /Did you mean templates\/letters\/welcome.txt.hbs/],
    ["report/report.txt.hbs", "", /report.txt.hbs gives an empty page/],
    ["letters/welcome.txt.hbs", "Welcome!", /welcome.txt.hbs leaves out \{\{password/],
  ])("with a broken %s sends the built-in one, and names the file and line", async (name, text, message) => {
    const desk = await aCorewardOffice({ players: 1, env: NO_BROWSER });
    override(desk, name, text);
    await expect(proveStyle(desk.office)).rejects.toThrow(message);
    expect((await sendOutbox(desk.office)).warnings).toContainEqual(expect.stringMatching(message));
    const [welcome, report] = await desk.written();
    expect([welcome.text, report.text, report.html]).toEqual([
      expect.stringContaining("quartz-heron"),
      expect.stringContaining("ORDERS alpha 1 your-password"),
      expect.stringContaining("ORDERS alpha 1 your-password"),
    ]);
    expect(await desk.details("fault")).toMatch(message);
  });
});

test("a gazette with nothing new is not sent again, and a world can be looked up by its name", async () => {
  const desk = await aCorewardOffice();
  await publishGazette(desk.office, "alpha");
  await expect(publishGazette(desk.office, "alpha")).rejects.toThrow("Nothing has happened since number 1");
  const [byHex] = await inspect(desk.office, "alpha", (await desk.report()).home);
  expect(await inspect(desk.office, "alpha", `world ${byHex.title.split(" ")[0].toUpperCase()}`)).toContainEqual(byHex);
});
