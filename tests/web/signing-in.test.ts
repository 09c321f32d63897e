import { expect, test } from "vitest";
import { HOUR } from "../../src/base/waiting.ts";
import { dropPlayer, editPlayer } from "../../src/office/players/players.ts";
import { allStoredIn, anOffice, NO_BROWSER, PASSWORDS, TIMED } from "../support/office.ts";
import { aSite, THROUGH_A_PROXY } from "../support/site.ts";

const ONE = { game: "alpha", player: 1, password: PASSWORDS[1] };
const isIn = async (visitor) => (await visitor.get("/play/alpha/1")).status === 200;

async function aLink(desk, site) {
  await site
    .visitor()
    .post("/link", { email: "Player1@Example.org" }, { "X-Forwarded-Host": "elsewhere.example", ...THROUGH_A_PROXY });
  const { to, text } = await desk.lastLetter();
  expect(to).toBe("player1@example.org");
  return /https:\/\/play\.example\.org(\/link\/\S+)/.exec(text)[1];
}

test("a mailed link outlasts a scanner's visits, and works once", async () => {
  const desk = await anOffice({ env: NO_BROWSER });
  const site = await aSite(desk, { url: "https://play.example.org" });
  const [link, scanner, player, late] = [await aLink(desk, site), site.visitor(), site.visitor(), site.visitor()];
  await desk.deliver();
  for (const method of ["GET", "HEAD", "GET"]) expect((await scanner.ask(method, link)).status).toBe(200);
  expect([(await player.post(link)).status, (await late.post(link)).status]).toEqual([303, 410]);
  expect([await isIn(scanner), await isIn(player), await isIn(late)]).toEqual([false, true, false]);
  expect(allStoredIn(desk.home)).not.toContain(player.cookie.split("=")[1]);
});

test("a link lapses in an hour, and a stranger can cause only three in one", async () => {
  const desk = await anOffice(TIMED);
  const site = await aSite(desk, { url: "https://play.example.org" });
  const link = await aLink(desk, site);
  await Promise.all([1, 2, 3, 4].map(() => site.visitor().post("/link", { email: "player1@example.org" })));
  expect((await desk.lettersTo(1)).filter(({ text }) => text.includes("/link/"))).toHaveLength(3);
  desk.pass(HOUR);
  expect((await site.visitor().post(link)).status).toBe(410);
});

test("a report links to the desk, and the link signs nobody in", async () => {
  const desk = await anOffice({ env: NO_BROWSER });
  const site = await aSite(desk, { url: "https://play.example.org" });
  const { text } = (await desk.lettersTo(1)).at(-1);
  const [, path] = /https:\/\/play\.example\.org(\S*\d)/.exec(text);
  expect(path).toBe("/play/alpha/1");
  expect((await site.visitor().get(path)).status).toBe(401);
});

test.each([
  ["the moderator sets a password", (desk) => editPlayer(desk.office, "alpha", 1, { password: "amber-stoat" })],
  ["the address changes", (desk) => editPlayer(desk.office, "alpha", 1, { email: "new@example.org" })],
  [
    "the position is handed over",
    (desk) => dropPlayer(desk.office, "alpha", 1, "Gone", { name: "Heir", email: "heir@example.org" }),
  ],
  ["the player is dropped", (desk) => dropPlayer(desk.office, "alpha", 1)],
  ["thirty days pass", (desk) => desk.pass(30 * 24 * HOUR)],
])("a session and a link end when %s", async (_, change) => {
  const desk = await anOffice(TIMED);
  const site = await aSite(desk, { url: "https://play.example.org" });
  const [player, link] = [await site.player(1), await aLink(desk, site)];
  expect(await isIn(player)).toBe(true);
  await change(desk);
  expect([await isIn(player), (await site.visitor().post(link)).status]).toEqual([false, 410]);
});

test("a new password takes the second one, and signs out every other browser", async () => {
  const site = await aSite(await anOffice());
  const [own, other] = [await site.player(1), await site.player(1)];
  const change = async (second) =>
    (await own.post("/play/alpha/1/password", { second, password: "amber-stoat" })).status;
  expect([await change(PASSWORDS[1]), await isIn(other)]).toEqual([401, true]);
  expect([await change("second-of-1"), await isIn(own), await isIn(other)]).toEqual([200, true, false]);
  expect(await isIn(await site.player(1, "amber-stoat"))).toBe(true);
});

test("a cookie is worth nothing after signing out", async () => {
  const site = await aSite(await anOffice());
  const [own, copy] = [await site.player(1), site.visitor()];
  copy.cookie = own.cookie;
  await own.post("/sign-out");
  expect(await isIn(copy)).toBe(false);
});

test("no password is taken over plain HTTP from elsewhere", async () => {
  const site = await aSite(await anOffice(), { url: "https://play.example.org" });
  for (const headers of [
    { ...THROUGH_A_PROXY, "X-Forwarded-Proto": "http" },
    { "X-Forwarded-For": "203.0.113.7" },
    { Host: "play.example.org" },
  ]) {
    expect((await site.visitor(headers).post("/sign-in", ONE)).status).toBe(403);
    expect((await site.visitor(headers).get("/sign-in")).text).not.toContain('type="password"');
    expect((await site.program(1).get("/api/games/alpha/report", headers)).status).toBe(403);
    expect((await site.visitor(headers).get("/")).status).toBe(200);
  }
  const { headers } = await site.visitor(THROUGH_A_PROXY).post("/sign-in", ONE);
  expect(headers["set-cookie"][0]).toMatch(/^__Host-.*HttpOnly; Secure; SameSite=Lax/);
  expect((await site.visitor({ Host: "elsewhere.example" }).get("/")).status).toBe(421);
});

test("a request from another site changes nothing", async () => {
  const desk = await anOffice();
  const player = await (await aSite(desk)).player(1);
  for (const headers of [
    { "Sec-Fetch-Site": "cross-site" },
    { "Sec-Fetch-Site": "same-site" },
    { Origin: "https://elsewhere.example" },
    { Origin: "null" },
  ])
    expect((await player.send("/play/alpha/1/orders", { text: "7", turn: 1 }, headers)).status).toBe(403);
  expect(await desk.orders()).toEqual([]);
});

test("wrong guesses slow their sender, and lock nobody out, even at the same address", async () => {
  const site = await aSite(await anOffice());
  const guesser = site.visitor(THROUGH_A_PROXY);
  const guesses = await Promise.all(
    Array.from({ length: 60 }, (_, n) => guesser.post("/sign-in", { ...ONE, password: `guess-${n}` })),
  );
  expect(guesses.filter(({ status }) => status === 401).length).toBeLessThan(25);
  expect(guesses.filter(({ status }) => status === 429).length).toBeGreaterThan(35);
  expect(await isIn(await site.player(1))).toBe(true);
  expect((await guesser.post("/sign-in", ONE)).status).toBe(303);
});

test("what is too large is refused from its heading, unread", async () => {
  const site = await aSite(await anOffice());
  for (const path of ["/sign-in", "/sign-up", "/api/games/alpha/orders", "/play/alpha/1/upload"])
    expect((await site.visitor().ask("POST", path, undefined, { "Content-Length": "50000000" })).status).toBe(413);
});

test("pages allow no script but the site's own, and a report none at all", async () => {
  const player = await (await aSite(await anOffice())).player(1);
  const policyOf = async (path) => (await player.get(path)).headers["content-security-policy"];
  for (const path of ["/", "/home", "/play/alpha/1", "/nothing"])
    expect(await policyOf(path)).toMatch(/^default-src 'none'; script-src 'self'; style-src 'self';/);
  expect(await policyOf("/play/alpha/1/reports/0/report.html")).toMatch(/^sandbox (?!.*script)/);
});
