import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { rendered } from "../../scripts/scans/distorting.ts";
import { createGame, startGame } from "../../src/office/desk/games.ts";
import { QueueWatcher } from "../../src/office/desk/queue.ts";
import { showStandings } from "../../src/office/desk/standings.ts";
import { referenceOf } from "../../src/office/people/references.ts";
import { addPlayer } from "../../src/office/players/players.ts";
import { serveOnce } from "../../src/office/service/service.ts";
import { releaseTurn } from "../../src/office/turns/release.ts";
import { runDraft } from "../../src/office/turns/run.ts";
import { findCodes } from "../../src/paper/scanning/codes.ts";
import { aCorewardOffice, aMail, anOffice, NO_BROWSER, PASSWORDS, TIMED } from "../support/office.ts";
import { readPdf } from "../support/pdf.ts";
import { TALLY } from "../support/tally.ts";

const prizes = async (desk) =>
  (await desk.queue()).filter(({ kind }) => kind === "prize").map(({ summary }) => summary);

const aTournament = (game) => anOffice({ players: 3, env: NO_BROWSER, game: { fees: "tournament", ...game } });

test("a tournament is ten turns at $2.50 that nobody leaves or joins", async () => {
  const desk = await aTournament({ engine: "by-hand" });
  await desk.receive(aMail("ACCOUNT alpha 3 second-of-3 / RESIGN / END", { From: "player3@example.org" }));
  expect((await desk.lastLetter()).text).toMatch(/Nobody drops out/);
  await expect(desk.join(4)).rejects.toThrow("is a tournament, and has started");
  expect(await desk.command("game", "set", "alpha", "--drop-after", "2")).toMatchObject({ status: 2 });
  expect((await desk.command("game", "set", "alpha")).plan).toContain(
    "tournament of 10 turns at $2.50 a turn, with no entry fee",
  );
});

test("the prize waits for the scores where the engine has none, and is credited or paid out once", async () => {
  const { office, ...desk } = await aTournament({ engine: "tally", prize: "25.01" });
  for (let turn = 1; turn <= 10; turn++) await desk.play();
  expect([await desk.balance(3), await desk.details("fault")]).toEqual([
    -2500,
    expect.stringContaining("waits for the scores"),
  ]);
  await showStandings(office, "alpha", ["1=5"]);
  expect([await prizes(desk), await desk.details("fault")]).toEqual([
    [],
    expect.stringContaining("waits for the scores"),
  ]);
  const { players } = await showStandings(office, "alpha", ["2=9", "3=9"]);
  expect(players.map(({ player, rank }) => [player, rank])).toEqual([
    [2, 1],
    [3, 1],
    [1, 3],
  ]);
  expect((await desk.queue()).filter(({ kind }) => kind === "prize").map(({ summary }) => summary)).toEqual([
    "alpha player 2 (Captain 2) has won $12.51, in a tie of 2",
    "alpha player 3 (Captain 3) has won $12.50, in a tie of 2",
  ]);
  await desk.resolve("prize", "credit");
  await desk.resolve("prize", "pay-out");
  expect([await desk.balance(2), await desk.balance(3)]).toEqual([-1249, -2500]);
  expect((await desk.lastLetter()).text.replace(/\s+/g, " ")).toContain("your share of the prize is $12.50");

  await desk.rerun();
  await desk.release();
  expect(await prizes(desk)).toEqual([]);
  await showStandings(office, "alpha", ["3=10"]);
  expect(await prizes(desk)).toEqual([
    "alpha player 3 (Captain 3) has won $12.51",
    "alpha player 2 (Captain 2) has had $12.51 more of the prize than is now theirs",
  ]);
  await desk.resolve("prize", "dismiss");
  await expect(desk.resolve("prize", "credit")).rejects.toThrow("has no action");
  await desk.resolve("prize", "take-back");
  expect([await desk.balance(2), (await desk.lastLetter()).subject]).toEqual([
    -2500,
    expect.stringContaining("the standings have changed"),
  ]);
  await showStandings(office, "alpha", ["3=9"]);
  expect(await prizes(desk)).toEqual(["alpha player 2 (Captain 2) has won $12.51, in a tie of 2"]);
});

test("an engine whose standings throw is a fault once, stops no other game, and has its prize offered when mended", async () => {
  const { office, ...desk } = await anOffice({ ...TIMED, env: NO_BROWSER });
  const engine = { ...TALLY, id: "broken", standings: () => JSON.parse("no") };
  office.engines.push(engine);
  await createGame(office, "beta", { engine: "broken", prize: "5", lastTurn: 1 });
  await addPlayer(office, "beta", { name: "Bo", email: "bo@example.org" });
  await startGame(office, "beta");
  await runDraft(office, "beta");
  await releaseTurn(office, "beta", {});
  for (const player of [1, 2]) await desk.send(player, "5");
  desk.setClock("2027-03-07T19:00Z");
  const pass = () => serveOnce(office, { info() {}, warn() {}, error() {} }, new AbortController().signal);
  expect((await pass()).turns).toContainEqual(expect.objectContaining({ game: "alpha", did: "drafted" }));
  await pass();
  const faults = async () => (await desk.queue()).filter(({ summary }) => summary.includes("its standings"));
  expect(await faults()).toHaveLength(1);

  engine.standings = () => [{ player: 1, rank: 1, score: 3 }];
  await pass();
  expect([await faults(), await prizes(desk)]).toEqual([[], ["beta player 1 (Bo) has won $5.00"]]);
});

test("Coreward's standings name the winner, who rises in the ratings under the name that they choose", async () => {
  const desk = await aCorewardOffice({ players: 3, game: { fees: "tournament", lastTurn: 1 } });
  await desk.edit(["give 500 credits to player 2", "give 90 credits to player 1"]);
  expect((await desk.command("ratings")).people).toEqual([]);
  await desk.receive(
    aMail(`REQUEST alpha 2 ${PASSWORDS[2]} / RATED AS The Fox / END`, { From: "player2@example.org" }),
  );
  await desk.play();
  expect((await desk.command("standings", "alpha")).players).toMatchObject(
    [2, 1, 3].map((player, index) => ({ player, rank: index + 1 })),
  );
  expect(await prizes(desk)).toEqual(["alpha player 2 (Captain 2) has won $25.00"]);
  const { people } = await desk.command("ratings");
  expect(people).toMatchObject(["The Fox", "Captain 1", "Captain 3"].map((name) => ({ name, games: 1 })));
  expect([people[0].rating > 1000, people[2].rating < 1000]).toEqual([true, true]);
  expect(await desk.command("standings", "alpha", "--score", "1=9")).toMatchObject({ status: 2 });
  await desk.rerun();
  expect([await prizes(desk), (await desk.command("ratings")).people]).toEqual([[], []]);
});

test("those who tie for first are rated alike, and above the next", async () => {
  const desk = await anOffice({ players: 3, game: { engine: "by-hand", lastTurn: 1 } });
  await desk.join(4);
  await desk.run();
  await desk.release({ force: true });
  await desk.command("standings", "alpha", ...["1=9", "2=9", "3=5", "4=1"].flatMap((score) => ["--score", score]));
  const [first, second, third] = (await desk.command("ratings", "--engine", "by-hand")).people.map(
    ({ rating }) => rating,
  );
  expect([first - second, second > third]).toEqual([0, true]);
});

test("a game starts when it is full and opens its successor, which takes a sign-up that was waiting", async () => {
  const game = { ...TIMED.game, engine: "by-hand", fill: 2, successor: true, fees: "per-turn" };
  const desk = await anOffice({
    at: "2027-03-07T17:00Z",
    players: 1,
    started: false,
    env: { ...NO_BROWSER, TURNSHEET_NOW: "2027-03-07T17:00Z" },
    game,
  });
  await desk.command("game", "new", "private", "--signups", "closed");
  const From = "new@example.org";
  await desk.receive(aMail("", { From, Subject: "Games" }));
  const listing = (await desk.lastLetter()).text.replace(/\s+/g, " ");
  expect(listing).toMatch(
    /wants 1 more\. The first deadline is Sunday 14 March.*Deadlines are 1 week apart.*\$10\.00.*SIGNUP alpha/,
  );
  expect(listing).not.toMatch(/private|Captain/i);
  await desk.receive(aMail("SIGNUP alpha / NAME Newt", { From }));
  await desk.receive(aMail("Yes", { From, Subject: (await desk.lastLetter()).subject }));

  const watcher = new QueueWatcher(desk.office);
  expect(await watcher.list()).toMatchObject([{ summary: "Newt asks to join alpha" }]);
  expect(await desk.command("player", "add", "alpha", "--name", "Bo", "--email", "bo@example.org")).toMatchObject({
    started: true,
    successor: "alpha-2",
  });
  expect((await desk.report()).deadline.at).toBe("2027-03-14T18:00:00.000Z");
  expect((await watcher.list()).map(({ summary }) => summary)).toContain(
    "Newt asks to join alpha, which is full: approving puts them in alpha-2",
  );
  expect((await desk.resolve("sign-up", "approve")).message).toBe("Newt is player 1 of alpha-2, since alpha is full.");
  await desk.receive(aMail("SIGNUP alpha / NAME Late", { From: "late@example.org" }));
  expect((await desk.lastLetter()).text).toMatch(/SIGNUP\s+alpha-2/);
});

test("the flyer has the open games and their forms, and a packet its code for paying and postage by its sheets", async () => {
  const postage = { postage: "1.00 2:1.50 40:9", postageAbroad: "2.00 2:3.25" };
  const desk = await anOffice({
    players: 0,
    started: false,
    postal: "PO Box 7",
    game: { engine: "by-hand", fees: "per-turn", ...postage },
  });
  const { file } = await desk.command("game", "flyer", "--out", join(desk.home, "flyer.pdf"));
  const { pages } = await readPdf(readFileSync(file));
  expect(pages).toEqual([
    expect.stringMatching(/game alpha.*\$10\.00.*\$1\.50 from 2 sheets.*SIGNUP alpha.*PO Box 7/),
    expect.stringContaining("sign up"),
  ]);

  appendFileSync(
    join(desk.home, "turnsheet.toml"),
    '[payment]\nlink = "https://pay.example.org/{cents}/{reference}"\n',
  );
  for (const where of ["home", "abroad"])
    await desk.command("player", "add", "alpha", "--name", where, "--postal", `1 ${where} Road`, "--post-to", where);
  await desk.command("game", "start", "alpha");
  const { files } = await desk.command("print", "alpha", "--out", desk.home);
  await desk.command("print", "alpha", "--out", join(desk.home, "again"), "--batch", "1");
  expect((await desk.command("account", "list")).accounts.map(({ balance }) => balance)).toEqual([-1150, -1325]);
  const [cover] = await rendered(readFileSync(files[0]));
  expect((await findCodes(cover)).map(({ text }) => text)).toEqual([`https://pay.example.org/1250/${referenceOf(1)}`]);
});
