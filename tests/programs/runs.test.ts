import { appendFileSync, copyFileSync, cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, onTestFinished, test, vi } from "vitest";
import { loadEngine } from "../../src/engines/list.ts";
import { exportGame } from "../../src/office/desk/game-export.ts";
import { changeGame, createGame, startGame } from "../../src/office/desk/games.ts";
import { listPlayers } from "../../src/office/players/player-list.ts";
import { addPlayer, addStandBy, dropPlayer, editPlayer } from "../../src/office/players/players.ts";
import { erasePerson } from "../../src/office/privacy/erasure.ts";
import { verifyGame } from "../../src/office/turns/replay.ts";
import { aFolder, PASSWORDS, TIMED } from "../support/office.ts";
import { ATLANTIS, aProgramOffice, FAR_HORIZONS } from "../support/programs.ts";

/** A copy of a description, changed. */
function described(change, from = "programs/atlantis.toml") {
  const file = join(aFolder(), "own.toml");
  writeFileSync(file, change(readFileSync(from, "utf8")));
  return file;
}

function aThirdGame() {
  const folder = aFolder();
  cpSync("tests/programs/third-game", folder, { recursive: true });
  return join(folder, "guess.toml");
}

test("a crash changes nothing, is not tried again unasked, and names whose orders cause it", async () => {
  const desk = await aProgramOffice(ATLANTIS, { ...TIMED, players: 3 });
  for (const player of [1, 2, 3]) await desk.enter(player, player === 2 ? "crash" : 'name unit "Safe"');
  desk.setClock("2027-03-07T19:00Z");
  expect([await desk.tick(), await desk.tick()]).toEqual([["held"], []]);
  expect(await desk.details("held")).toMatch(/orders of player 2 .*the unit table is corrupt/s);
  expect((await desk.report(1)).turn).toBe(0);

  await desk.resolve("held", "withdraw");
  expect((await desk.lettersTo(2)).at(-1).text).toContain("made the game's program fail");
  await desk.release();
  expect(await desk.text(3)).toContain("Safe");
});

test.for([
  ["flood", /player 1 .*printed more than 20 MB/],
  ["hang", /player 1 .*ran for more than 3 s/],
])("a program that would %s is stopped", async ([order, why]) => {
  const engine = described((text) => `limits = { seconds = 3 }\n${text}`);
  const desk = await aProgramOffice({ ...ATLANTIS, engine }, { players: 1 });
  await desk.enter(1, order);
  await expect(desk.run()).rejects.toThrow(why);
  expect(await desk.details("held")).toMatch(why);
});

test("the program sees none of the office's secrets, and no name can be a line of its files", async () => {
  vi.stubEnv("TURNSHEET_SMTP_PASSWORD", "hunter2");
  onTestFinished(() => vi.unstubAllEnvs());
  const desk = await aProgramOffice(ATLANTIS, { players: 1 });
  await addPlayer(desk.office, "alpha", { name: "Eve", alias: 'E" $(x) {password}\u2028Order: quit' });
  await desk.enter(1, "environment");
  await desk.play();
  expect(await desk.text(1)).toContain("PATH");
  expect(await desk.text(1)).not.toMatch(/hunter2|TURNSHEET/);
  expect(await desk.report(2)).toMatchObject({ over: false, ownId: "4" });
  expect(await desk.text(2)).toContain("Report For: E x password Order quit (4)");
});

test("the newspaper is the gazette, the eliminated are out, and a stand-by plays on", async () => {
  const desk = await aProgramOffice(ATLANTIS, { players: 3 });
  await addStandBy(desk.office, "alpha", { name: "Stan", email: "player4@example.org" });
  await dropPlayer(desk.office, "alpha", 3);
  await desk.enter(1, "say Dragons seen in the north. / NOTICE / Allies wanted / END NOTICE");
  await desk.enter(2, "die");
  await desk.enter(3, `name unit "I'm sorry, your faction has been eliminated." / attack`);
  await desk.play();
  expect((await desk.players()).map(({ over }) => over)).toEqual([false, true, false]);
  const letters = (await desk.lettersTo(4)).map(({ text }) => text);
  expect(letters.find((text) => text.includes("Welcome"))).toContain('#atlantis 5 "your-password"');
  expect(letters.find((text) => text.includes("Gazette"))).toContain("Dragons seen in the north.");
  expect(await desk.item("notice")).toBeDefined();
});

test("a faction that sends orders is not removed for silence, and a newcomer misses nothing before their first report", async () => {
  const desk = await aProgramOffice(ATLANTIS, { players: 1, game: { dropAfter: 1 } });
  await desk.join(2);
  await desk.deliver();
  expect(await desk.mail(2, `ORDERS alpha 2 ${PASSWORDS[2]}\nwork\n#end`)).toMatchObject({ outcome: "rejected" });
  await desk.enter(1, "work");
  await desk.play();
  expect((await desk.players())[1]).toMatchObject({ computer: null, ownId: "4" });
  expect((await desk.lettersTo(2)).filter(({ text }) => /without your orders|last chance/i.test(text))).toEqual([]);
  const world = aFolder();
  await desk.enter(1, "work");
  await desk.enter(2, "work");
  await desk.play();
  await exportGame(desk.office, "alpha", world);
  expect(readFileSync(join(world, "players.in"), "utf8").match(/LastOrders: 3/g)).toHaveLength(2);
});

test("a newcomer whom the program will not take holds nobody up", async () => {
  const desk = await aProgramOffice({ ...FAR_HORIZONS, option: ["species=1"] }, { players: 1 });
  await desk.join(2);
  expect((await desk.run()).highlights.join()).toMatch(/Player 2 could not be entered.*The galaxy is full/);
});

test("a running game is adopted with its players, and its folder is left alone", async () => {
  const world = aFolder();
  const players =
    "TurnNumber: 7\nFaction: 1\nName: Guards\nFaction: 5\nName: Reeds (5)\nEmail: Player1@example.org\nPassword: reed42\nFirstTurn: 1\nFaction: 9\nName: Moles (9)\nEmail: NoAddress\nPassword: none\n";
  writeFileSync(join(world, "players.out"), players);
  writeFileSync(join(world, "game.out"), JSON.stringify({ next: 10, names: {}, luck: 5 }));
  const desk = await aProgramOffice({ ...ATLANTIS, world, fees: "per-turn", entryFee: "5" }, { players: 0 });
  expect(await desk.players()).toMatchObject([
    { name: "Reeds", ownId: "5", email: "player1@example.org" },
    { name: "Moles", email: null },
  ]);
  expect(await desk.balance(1)).toBe(0);
  expect(await desk.mail(1, '#atlantis 5 "reed42"\nname unit "Kept"\n#end')).toMatchObject({ outcome: "orders" });
  await desk.play();
  expect(await desk.text(1)).toMatch(/Month 8\n\* Kept/);
  expect(JSON.stringify(await desk.report(1))).not.toContain("reed42");
  expect(readdirSync(world)).toEqual(["game.out", "players.out"]);
  writeFileSync(join(world, "game.in"), "precious");
  await expect(exportGame(desk.office, "alpha", world)).rejects.toThrow("has another game.in");

  await createGame(desk.office, "gamma", { engine: "tally" });
  await addPlayer(desk.office, "gamma", { name: "Mole", email: "player2@example.org" });
  await editPlayer(desk.office, "alpha", 2, { email: "player2@example.org" });
  expect((await desk.lettersTo(2)).slice(1).map(({ text }) => text)).toEqual([
    expect.stringContaining('#atlantis 9 "your-password"'),
    expect.stringContaining("Month 8"),
  ]);
  await expect(createGame(desk.office, "beta", { ...ATLANTIS, world: aFolder() })).rejects.toThrow(
    /holds no game of Atlantis/,
  );
});

test("a changed or missing program stops its own game until it is accepted", async () => {
  const program = join(aFolder(), "factions.cjs");
  copyFileSync(ATLANTIS.program, program);
  const desk = await aProgramOffice({ ...ATLANTIS, program }, { players: 1 });
  writeFileSync(program, readFileSync(program, "utf8").replace("Month", "Moon"));
  await expect(desk.run()).rejects.toThrow(/have changed.*game set alpha --program/);
  renameSync(program, `${program}.new.cjs`);
  await expect(desk.run()).rejects.toThrow(/There is no file .*factions.cjs/);
  await desk.enter(1, "work");
  expect((await desk.lastLetter()).text).toMatch(/check of these orders could not be made/);
  expect((await desk.lastLetter()).text).not.toContain("factions.cjs");
  await changeGame(desk.office, "alpha", { program: `${program}.new.cjs` });
  await desk.play();
  expect(await desk.text(1)).toContain("Moon");
  expect(await verifyGame(desk.office, "alpha")).toMatchObject({ result: "rules-changed" });
});

test("while a description is missing its game's orders are kept, and the other games go on", async () => {
  const engine = aThirdGame();
  const desk = await aProgramOffice({ engine }, { ...TIMED, players: 1 });
  await createGame(desk.office, "beta", { ...TIMED.game, engine: "tally", mostMissing: 100 });
  await addPlayer(desk.office, "beta", { name: "B" });
  await startGame(desk.office, "beta");
  renameSync(engine, `${engine}.away`);
  expect(await desk.send(1, "42")).toMatchObject({ outcome: "orders" });
  desk.setClock("2027-03-07T19:00Z");
  expect(await desk.tick()).toEqual(["held", "drafted"]);
  expect(await desk.details("held")).toContain("guess.toml");
  renameSync(`${engine}.away`, engine);
  expect(await desk.tick()).toEqual(["drafted"]);
  await desk.release();
  expect(await desk.text(1)).toBe('1 Captain 1 guessed "42\\n".\n');
  appendFileSync(engine, "# Changed\n");
  await desk.tick();
  await expect(desk.run()).rejects.toThrow(/have changed/);
  expect(await listPlayers(desk.office, "beta")).toHaveLength(1);
});

test("a player gets only the files on their list, zipped if they ask or the mail would be too large", async () => {
  const desk = await aProgramOffice({ engine: aThirdGame() }, { players: 3 });
  await desk.mail(2, `REQUEST alpha 2 ${PASSWORDS[2]}\nFORMAT ZIP\nEND`);
  await desk.send(3, "large");
  await desk.play();
  await desk.deliver();
  const reports = (await desk.written()).filter(({ subject }) => subject.includes("turn 1 report"));
  const [plain, asked, large] = reports.map(({ attachments }) => attachments);
  expect(plain.map(({ filename }) => filename)).toEqual(["result-1.txt", "picture-1.bin"]);
  expect(new Uint8Array(plain[1].content)).toEqual(Uint8Array.of(0, 255, 1));
  expect(Object.keys(unzipSync(new Uint8Array(asked[0].content)))).toEqual(["result-2.txt", "picture-2.bin"]);
  expect(large).toMatchObject([{ filename: "alpha-player-3-turn-1.zip" }]);
  expect(unzipSync(new Uint8Array(large[0].content))["picture-3.bin"].length).toBe(8 * 2 ** 20);
});

test.for([
  [(text) => text.replace('"{program} run"', '"{program} run {name}"'), /run: \{name\} is a player's own word/],
  [(text) => text.replace('"report.{id}"', '"report.*"'), /needs \{id\} in it/],
  [(text) => text.replace("keep = [", 'keep = ["../x", '), /keep.0: Give a name inside/],
  [(text) => text.replace("title", "titel"), /title|titel/],
  [(text) => `${text}\n[oops`, /Line \d+/],
])("a faulty description is refused with its cause (%#)", async ([change, why]) => {
  await expect(loadEngine(described(change))).rejects.toThrow(why);
});

test("a program that is only sometimes repeatable is verified if any try matches", async () => {
  const engine = aThirdGame();
  const count = join(aFolder(), "runs");
  const lapse = `require("node:fs").appendFileSync(${JSON.stringify(count)}, "x");
    if (read(${JSON.stringify(count)}).length === 2) writeFileSync("result-1.txt", "By chance.");`;
  appendFileSync(engine.replace(".toml", ".cjs"), lapse);
  writeFileSync(engine, `replay_tries = 2\n${readFileSync(engine, "utf8")}`);
  const desk = await aProgramOffice({ engine }, { players: 1 });
  expect(await verifyGame(desk.office, "alpha")).toMatchObject({ result: "match" });
  expect(readFileSync(count, "utf8")).toBe("xxx");
});

test("orders in a game's own form are read while its description is faulty, and nobody's erasure waits for it", async () => {
  const engine = described((text) => text);
  const desk = await aProgramOffice({ ...ATLANTIS, engine }, { players: 2 });
  appendFileSync(engine, "[oops");
  expect(await desk.mail(1, `#atlantis 3 "${PASSWORDS[1]}"\nwork\n#end`)).toMatchObject({ outcome: "orders" });
  await expect(desk.run()).rejects.toThrow(/have changed/);
  await dropPlayer(desk.office, "alpha", 2);
  await erasePerson(desk.office, "player2@example.org");
  expect((await desk.players())[1].alias).toBe("Player 2");
});
