import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { packagePath } from "../../src/base/package.ts";
import { aCorewardOffice, aFolder, aMail, aStoredOffice, atTheDesk, NO_BROWSER } from "../support/office.ts";

const MANUALS = /```toml\n(.*?)```/s.exec(readFileSync(packagePath("docs/scenarios.md"), "utf8"))[1];

function aFile(content) {
  const file = join(aFolder(), "mine.toml");
  writeFileSync(file, content);
  return file;
}

const playing = (scenario, options = {}) => aCorewardOffice({ env: NO_BROWSER, game: { scenario }, ...options });

test("the scenarios that ship are listed, and each starts as it says", async () => {
  const desk = await playing("race");
  const { scenarios } = await desk.command("scenario", "list");
  expect(scenarios.map(({ name }) => name)).toEqual(["campaign", "race", "teams", "lesson"]);
  expect((await desk.command("game", "set", "alpha")).scenario).toBe("The Race to the Core");
  expect(await desk.report()).toMatchObject({
    credits: 400,
    technology: { drives: 2 },
    terms: { lastTurn: 12, song: { toOpen: 3, wins: true } },
    glory: { verses: [expect.any(Number)] },
  });
  expect((await desk.command("game", "set", "alpha", "--scenario", "teams")).error.message).toContain("[victory]");
  expect((await (await playing("campaign")).report()).colonies).toHaveLength(1);
});

test("teams begin as allies, and win together", async () => {
  const desk = await playing("teams", { players: 3 });
  expect((await desk.report(1)).contacts).toMatchObject([{ player: 3, relation: "ally", offersAlliance: true }]);
  await desk.edit("give 8 factories to colony 3.1");
  await desk.play();
  const { players } = await desk.command("standings", "alpha");
  expect(players.map(({ player, rank }) => [player, rank])).toEqual([
    [3, 1],
    [1, 1],
    [2, 3],
  ]);
});

test("the lesson advises, poses its own dilemma, and ends after five turns", async () => {
  const desk = await playing("lesson", { players: 1 });
  const advice = async () => (await desk.report()).events.find(({ type }) => type === "advice").text;
  expect(await advice()).toMatch(/^Lesson 1 of 5/);
  await desk.play();
  expect((await desk.report()).dilemmas).toMatchObject([{ kind: "old-pilot" }]);
  await desk.send(1, "CHOOSE PAY");
  for (let turn = 2; turn <= 5; turn++) await desk.play();
  expect([(await desk.report()).over, await advice()]).toEqual([true, expect.stringContaining("GAMES")]);
});

test("a newcomer to the lesson is told that it is theirs alone, starts at once and has five turns", async () => {
  const game = { scenario: "lesson", pace: "rolling", fees: "subscription", successor: true };
  const desk = await playing("lesson", { game, players: 0, started: false });
  const write = async (text, headers) => {
    await desk.receive(aMail(text, headers));
    return (await desk.lettersTo(1)).at(-1);
  };
  await desk.receive(aMail("GAMES", { From: "player2@example.org" }));
  expect((await desk.lettersTo(2))[0].text).toMatch(/play it alone.*ends after turn 5.*\$25.00 for the whole game/);
  const { subject } = await write("SIGNUP alpha / NAME Ada / END");
  await write("Yes", { Subject: `Re: ${subject}` });
  await desk.resolve("sign-up", "approve");
  const [welcome, report] = (await desk.lettersTo(1)).slice(-2);
  expect(welcome.text).toMatch(/nobody else plays.*The game starts now/);
  expect(welcome.text).not.toMatch(/other captains|when the game starts|miss a turn/);
  expect(report.text).toContain("Lesson 1 of 5");
  expect(await desk.command("game", "set", "alpha-2", "--last-turn", "0")).toMatchObject({ lastTurn: 5 });
  await desk.receive(aMail("SIGNUP alpha / NAME Cy / END", { From: "player3@example.org" }));
  expect((await desk.lettersTo(3))[0].subject).toContain("alpha-2: reply to confirm");
});

test("a scenario's last turn comes before a fee plan's, and the moderator's before both", async () => {
  const planWith = async (terms) => {
    const game = { scenario: "race", fees: "tournament", ...terms };
    return (await (await playing("race", { game, players: 0, started: false })).command("game", "set", "alpha")).plan;
  };
  expect(await planWith({})).toContain("a tournament of 12 turns");
  expect(await planWith({ lastTurn: 8 })).toContain("a tournament of 8 turns");
});

test("the manual's file, as Windows saves it, sets the figures and the rulebook's, and its dilemma can be posed", async () => {
  const desk = await playing(aFile(Buffer.from(`\ufeff${MANUALS.replaceAll("\n", "\r\n")}`, "utf16le")));
  expect(await desk.report()).toMatchObject({
    credits: 500,
    knacks: { shipPrice: 50, output: -10 },
    colonies: [{ settlers: 300 }],
  });
  await desk.receive(aMail("RULES", { From: "player1@example.org" }));
  expect((await desk.lastLetter()).text).toMatch(/Lean Years.*500 credits.*20 hexes.*SCOUT\W+330/s);

  await desk.send(1, "SPECIAL / We inspect the granaries. / END SPECIAL");
  await desk.resolve("special-action", "answer", { text: "You do.", effects: ["pose empty-granary"] });
  await desk.play();
  expect((await desk.report()).dilemmas).toMatchObject([{ kind: "empty-granary" }]);
  await expect(desk.edit("pose empty-granery to player 1")).rejects.toThrow("Did you mean empty-granary?");
});

test.each([
  ['title = "A"\n[prices]\nships = 5', /prices.ships: Too small/],
  ['title = "A"\nprizes = 1', /Unrecognized key: "prizes"/],
  ["title = ", /Line 1: /],
  [MANUALS.replace("{governor}", "{captain}"), /empty-granary: \{captain\} cannot be used/],
  [MANUALS.replace('dilemma = "empty-granary"', 'dilemma = "other"'), /no dilemma "other"/],
])("a bad file is refused by its cause (%#)", async (text, cause) => {
  await expect(playing(aFile(text))).rejects.toThrow(cause);
});

test("new games are won by glory, and a game of 0.1.0 stays on wealth whatever else is set", async () => {
  expect((await (await playing()).report()).terms.victory).toBe("glory");
  const desk = await atTheDesk(aStoredOffice("0.1.0"), { env: NO_BROWSER });
  expect((await desk.command("game", "set", "alpha", "--win-worlds", "40")).victory).toBe("wealth");
});
