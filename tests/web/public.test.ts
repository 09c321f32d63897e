import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, join } from "node:path";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { backUp } from "../../src/office/backups/backup.ts";
import { changeGame, createGame } from "../../src/office/desk/games.ts";
import { publishGazette } from "../../src/office/gazette/issues.ts";
import { erasePerson } from "../../src/office/privacy/erasure.ts";
import { checkSite } from "../../src/office/site/reaching.ts";
import { postBulletins } from "../../src/office/site/webhooks.ts";
import { aCorewardOffice, aFolder, aMail, anOffice, NO_BROWSER, restoreTo, TIMED } from "../support/office.ts";
import { aSite } from "../support/site.ts";

/** With a gazette out, and a second player who has chosen to be named. */
async function aPlayedGame(game = {}) {
  const desk = await aCorewardOffice({
    ...TIMED,
    env: NO_BROWSER,
    game: { ...TIMED.game, fees: "per-turn", lastTurn: 5, ...game },
  });
  const site = await aSite(desk);
  await (await site.player(2)).post("/settings", { publicName: "<i>@everyone</i>" });
  await desk.send(1, "NOTICE / For our eyes only. / END NOTICE");
  await desk.resolve("notice", "approve");
  for (let turn = 1; turn <= 5; turn++) await desk.play();
  return { desk, site };
}

const filesIn = (folder) => readdirSync(folder, { recursive: true }).filter((name) => /\.(html|ics)$/.test(name));

test("the exported site is whole, and names only those who chose to be named", async () => {
  const [{ desk, site }, folder] = [await aPlayedGame({ public: true }), aFolder()];
  await createGame(desk.office, "secret", { signups: "closed" });
  await desk.command("site", "export", folder);
  const files = filesIn(folder);
  expect(files).toEqual(
    expect.arrayContaining([
      "index.html",
      ...["index", "rulebook", "sample", "gazette-1"].map((page) => `games/alpha/${page}.html`),
    ]),
  );
  const textOf = (file) => readFileSync(join(folder, file), "utf8");
  for (const file of files) {
    const served = await site.visitor().get(`/${file}`);
    expect(served.status).toBe(200);
    for (const text of [textOf(file), served.text])
      expect(text, file).not.toMatch(/Captain [12]\b|player\d@|our eyes only|<i>@|games\/secret/);
    for (const [, link] of textOf(file).matchAll(/(?:href|src)="(?!#|mailto:|data:)([^"#]+)/g))
      expect(existsSync(join(folder, dirname(file), link)), `${link} in ${file}`).toBe(true);
  }
  expect(textOf("games/alpha/index.html")).toContain("&lt;i&gt;@everyone");
  expect((await (await site.player(1)).get("/play/alpha/1/gazette/1")).text).toContain("our eyes only");

  writeFileSync(join(folder, "mine.html"), "The moderator's own.");
  await changeGame(desk.office, "alpha", { public: false });
  await desk.command("site", "export", folder);
  expect(filesIn(folder).sort()).toEqual(["index.html", "mine.html"]);
  expect((await site.visitor().get("/games/alpha/sample.html")).status).toBe(404);
});

test("an export writes over no page that it did not write", async () => {
  const [desk, folder] = [await anOffice(), aFolder()];
  writeFileSync(join(folder, "index.html"), "Mine.");
  expect((await desk.command("site", "export", folder)).error.code).toBe("not-ours");
  expect(readFileSync(join(folder, "index.html"), "utf8")).toBe("Mine.");
});

test("the form signs somebody up only when they reply to its letter, which a restore does not spoil", async () => {
  const desk = await anOffice({ started: false, game: { fees: "per-turn" } });
  const visitor = (await aSite(desk)).visitor();
  expect((await visitor.get("/")).text).toContain("$2.50 a turn");
  const form = { game: "alpha", name: "Wren Ash", email: "wren@example.org" };
  expect(await visitor.post("/sign-up", { ...form, email: "wren" })).toMatchObject({
    status: 400,
    text: expect.stringContaining('value="Wren Ash"'),
  });
  const backup = backUp(desk.office, join(aFolder(), "copy"));
  await visitor.post("/sign-up", form);
  const { to, subject, text } = await desk.lastLetter();
  await restoreTo(desk.home, backup, async () => true);
  expect([to, (await desk.players()).length]).toEqual(["wren@example.org", 2]);
  await desk.receive(aMail(text, { From: to, Subject: `Re: ${subject}` }));
  await desk.resolve("sign-up", "approve");
  expect((await desk.players()).at(-1).name).toBe("Wren Ash");
});

async function aChat(path) {
  const chat = { posts: [], status: 204 };
  const server = createServer(async (request, response) => {
    chat.posts.push(await json(request));
    response.writeHead(chat.status).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  return Object.assign(chat, { url: `http://127.0.0.1:${server.address().port}${path}` });
}

test.each([
  [
    "Discord",
    "/api/webhooks/1/key",
    { content: expect.stringContaining("\\<i\\>\\@everyone"), allowed_mentions: { parse: [] } },
  ],
  ["Slack", "/services/T/B/key", { text: expect.stringContaining("&lt;i&gt;@everyone"), mrkdwn: false }],
])("%s is told a public game's news once, with players' words as text", async (_, path, post) => {
  const chat = await aChat(path);
  const { desk } = await aPlayedGame({ public: false, webhook: chat.url });
  await postBulletins(desk.office);
  expect(chat.posts).toEqual([]);
  await changeGame(desk.office, "alpha", { public: true });
  chat.status = 503;
  await expect(postBulletins(desk.office)).rejects.toThrow("tried again");
  chat.status = 204;
  for (let pass = 0; pass < 2; pass++) await postBulletins(desk.office);
  expect(chat.posts).toEqual([post, post]);
  expect(JSON.stringify(chat.posts)).not.toMatch(/Captain [12]|our eyes only/);
});

test("a webhook that has been deleted reaches the queue, without its address", async () => {
  const chat = Object.assign(await aChat("/services/secret-key"), { status: 404 });
  const desk = await anOffice({ game: { public: true, webhook: chat.url } });
  await postBulletins(desk.office);
  expect(await desk.details("fault")).toMatch(/^(?!.*secret-key).*status 404/s);
});

test("doctor tells this office's site from another's, and from none", async () => {
  const [ours, theirs] = [await anOffice(), await anOffice()];
  const { url } = await aSite(ours);
  expect(await checkSite(ours.office, url)).toContain("reaches this office");
  await expect(checkSite(theirs.office, url)).rejects.toThrow("not as this office's site");
  const gone = createServer().listen(0, "127.0.0.1");
  await once(gone, "listening");
  const { port } = gone.address();
  await once(gone.close(), "close");
  await expect(checkSite(ours.office, `http://127.0.0.1:${port}`)).rejects.toThrow("cannot be reached");
});

test("a name in a column stays out of the public gazette when its bearer has been erased", async () => {
  const desk = await anOffice({ game: { public: true } });
  await desk.command("gazette", "column", "alpha", "--text", "Well played, Captain 2.");
  await publishGazette(desk.office, "alpha");
  await erasePerson(desk.office, "2");
  expect((await (await aSite(desk)).visitor().get("/games/alpha/gazette-1.html")).text).toContain(
    "Well played, Player 2.",
  );
});
