import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { DILEMMAS } from "../../src/engines/coreward/content/deck.ts";
import { exportOrders, takeReports } from "../../src/office/desk/folders.ts";
import { startGame } from "../../src/office/desk/games.ts";
import { aBrowser, WIDTHS } from "../support/browser.ts";
import { aCorewardOffice, aFolder, aMail, anOffice, NO_BROWSER, PASSWORDS, TIMED } from "../support/office.ts";
import { aSite } from "../support/site.ts";

const MARKUP = '<img src=x onerror="alert(1)"></script>';

/** Player 1 has a world, ships, a battle behind them and a dilemma before them. */
async function anEmpire() {
  const desk = await aCorewardOffice({
    ...TIMED,
    env: NO_BROWSER,
    started: false,
    game: { ...TIMED.game, start: "homeworld" },
  });
  await startGame(desk.office, "alpha");
  const [{ hex }] = (await desk.report()).ships;
  await desk.edit([`give scout at ${hex} to player 2`, `give cruiser at ${hex} to player 1`]);
  await desk.send(1, "ALL SHIPS / STANCE ATTACK");
  await desk.play();
  while ((await desk.report()).dilemmas.length === 0) await desk.play();
  return desk;
}

describe.each(WIDTHS)("at %i pixels", (width) => {
  test("a turn of Coreward is played from the map, the table, the cards and the forms", async () => {
    const desk = await anEmpire();
    const [site, player, { turn, ships, dilemmas }] = [await aSite(desk), await aBrowser(width), await desk.report()];
    await player.signIn(site);
    await player.findsNoFault();

    await player.type("Find a star", `${ships[0].name}\n`);
    await player.press(/^To \w+ \d{6}/);
    await player.findsNoFault();
    await player.press("Worlds");
    await player.type("Factories to build", "1");
    await player.sees(/Left after these orders.*Build 1 factory/);
    await player.findsNoFault();
    await player.press("Choices");
    await player.press(dilemmas[0].choices[0].text);
    await player.findsNoFault();
    await player.press("Design");
    await player.press("Add to my orders");
    await player.findsNoFault();
    await player.press("Forms");
    await player.type("Any other order", "NOTICE");
    await player.type("Your words", MARKUP);
    await player.press("Add NOTICE");
    await player.findsNoFault();
    await player.press("Battles");
    await player.type("The battles of turn", "1");
    await player.press("Time in the battle", "End");
    await player.sees(/held the field|lost the field/);
    await player.findsNoFault();

    const text = await player.orderText();
    await player.page.setOfflineMode(true);
    await player.press(/^Send$/);
    await player.sees("could not be reached");
    await player.findsNoFault();
    await player.page.setOfflineMode(false);
    await player.follow("Your games");
    await player.page.waitForSelector("[data-unsent]", { visible: true });
    await player.follow("Give orders");
    await player.sees("Unsent");
    expect([await player.orderText(), await desk.orders()]).toEqual([text, []]);
    await player.press("Final", "Space");
    await player.press(/^Send$/);
    await player.sees(`Your orders for turn ${turn + 1} are on file.`);
    expect(await desk.orders()).toEqual(
      expect.arrayContaining([dilemmas[0].choices[0].order, "BUILD INDUSTRY", MARKUP]),
    );
    expect((await (await site.player(1)).get("/play/alpha/1/on-file")).json.isFinal).toBe(true);

    await desk.resolve("notice", "approve");
    await desk.play();
    const after = await desk.report();
    expect([after.ships[0].hex, after.classes.length]).toEqual([/(?:MOVE|ROUTE) (\d{6})/.exec(text)[1], 1]);
    await player.page.reload();
    await player.sees("None sent");
    await player.press(/^Now, after turn/, "Home");
    await player.sees("After turn 0");
    for (const page of ["Your games", "Reports and gazette", "Turn 1", "Account", "Settings", "Sign out"]) {
      await player.follow(page);
      await player.findsNoFault();
    }
  });

  test("a turn of a game run by hand is played with words and a file, and a mail that crosses them is kept", async () => {
    const desk = await anOffice({ env: NO_BROWSER, game: { engine: "by-hand" } });
    const [site, player, folder] = [await aSite(desk), await aBrowser(width), aFolder()];
    const picture = Buffer.from([0, 1, 2, 255, 13, 10, 0]);
    writeFileSync(join(folder, "plan.bin"), picture);
    await player.signIn(site);
    await player.type("Turn 1", "We march at dawn.");
    const [chooser] = await Promise.all([player.page.waitForFileChooser(), player.press("Add a file", "Space")]);
    await chooser.accept([join(folder, "plan.bin")]);
    await expect.poll(player.orderText).toContain("plan.bin");
    await desk.send(1, "Burn the boats.");
    await player.press(/^Send$/);
    await player.sees("have come since you began");
    await player.findsNoFault();
    await player.press("Add mine to them");
    await player.sees("are on file.");
    const [{ files }] = await exportOrders(desk.office, "alpha", aFolder());
    expect(files.map((file) => readFileSync(file))).toEqual(expect.arrayContaining([picture]));
    expect(await desk.orders()).toEqual(expect.arrayContaining(["Burn the boats.", "We march at dawn."]));

    const reports = aFolder();
    for (const name of ["1.txt", "2.txt"]) writeFileSync(join(reports, name), `The pass is yours. ${MARKUP}`);
    writeFileSync(join(reports, "1-map.bin"), picture);
    await takeReports(desk.office, "alpha", reports);
    await desk.play();
    await player.page.reload();
    await player.findsNoFault();
    const report = await (await player.page.waitForSelector("iframe")).contentFrame();
    expect(await report.content()).toContain("The pass is yours. &lt;img");
    expect((await (await site.player(1)).get("/play/alpha/1/reports/1/files/1-map.bin")).bytes).toEqual(picture);
  });

  test("the mailed file plays a turn with no connection, and ends in a mail", async () => {
    const desk = await aCorewardOffice({ env: NO_BROWSER });
    await desk.send(1, "SHIP 1 / SURVEY");
    await desk.receive(aMail(`REQUEST alpha 1 ${PASSWORDS[1]} / FORMAT CLIENT / END`));
    await desk.play();
    await desk.deliver();
    const mails = (await desk.written()).filter(({ to }) => to[0].address === "player1@example.org");
    const { content } = mails
      .flatMap(({ attachments }) => attachments)
      .find(({ filename }) => /turn-1.*\.html$/.test(filename));
    const [file, player] = [join(aFolder(), "desk.html"), await aBrowser(width)];
    writeFileSync(file, Buffer.from(content));
    await player.page.setOfflineMode(true);
    await player.page.goto(pathToFileURL(file).href);
    await player.tap(".pane .ship");
    await player.press(/^To \w+ \d{6}/);
    await player.type("Turn 2", "land\nSURVY");
    await player.sees("1 problem");
    await player.findsNoFault();
    await player.page.reload();
    await player.sees("Unsent");
    if (width < 600) await player.press("More");
    await player.press(/^Write SURVEY/);
    await player.type("Your password", PASSWORDS[1]);
    await player.reach("Open a mail");
    const link = new URL(await player.page.evaluate(() => document.activeElement.href));
    expect(link.pathname).toBe("gm@example.org");
    await desk.receive(aMail(link.searchParams.get("body").replaceAll("\r", "")));
    expect(await desk.orders()).toEqual(["SHIP 1", expect.stringMatching(/^MOVE \d{6}$/), "LAND", "SURVEY"]);
  });
});

test("a tap on Black Hole's map lands a vehicle there", async () => {
  const desk = await anOffice({ env: NO_BROWSER, game: { engine: "black-hole" } });
  const player = await aBrowser(360);
  await player.signIn(await aSite(desk));
  await player.press("Vehicle", "ArrowDown");
  const at = await player.page.$eval("path.reach", (path) => {
    const { x, y } = path.getPointAtLength(0).matrixTransform(path.getScreenCTM());
    return [
      [x - 2, y],
      [x + 2, y],
      [x, y - 2],
      [x, y + 2],
    ].find((near) => path.isPointInFill(new DOMPoint(...near).matrixTransform(path.getScreenCTM().inverse())));
  });
  await player.page.mouse.click(...at);
  await player.findsNoFault();
  await player.press(/^Send$/);
  await player.sees("are on file.");
  expect(await desk.orders()).toEqual([expect.stringMatching(/^LAND /)]);
});

test("the file has the player's own view, and nothing of what a choice leads to", async () => {
  const desk = await anEmpire();
  const file = await (await (await aSite(desk)).player(1)).get(
    `/play/alpha/1/reports/${(await desk.report()).turn}/desk.html`,
  );
  const { document } = JSON.parse(/id="desk-data"[^>]*>(.*?)<\/script>/s.exec(file.text)[1]);
  expect(await desk.report()).toMatchObject(document);
  const told = JSON.stringify(document);
  const outcomes = DILEMMAS.flatMap(({ choices }) =>
    choices.flatMap(({ result, failure }) => [result?.text, failure?.text]),
  )
    .flatMap((text) => text?.match(/[\w ]{30}/)?.[0] ?? [])
    .filter((words) => !told.includes(words));
  expect(outcomes.length).toBeGreaterThan(200);
  expect(outcomes.filter((words) => file.text.includes(words))).toEqual([]);
  expect(file.text).not.toContain(PASSWORDS[1]);
});
