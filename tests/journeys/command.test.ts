import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { turnsheet } from "../../scripts/command.ts";
import { aCorewardOffice, aFolder, aMail, ordersMail } from "../support/office.ts";

const json = async (home, ...args) => JSON.parse((await turnsheet(home, [...args, "--json"])).stdout);

test("a failure is one message and the right status, in words or as JSON", async () => {
  const { home } = await aCorewardOffice();
  const calls = [
    ["turn run alhpa", 1, "unknown-game", "Did you mean alpha?"],
    ["report alpha 9", 1, "unknown-player", "no player 9"],
    ["turn release alpha", 1, "no-draft", "turn run alpha"],
    ["mail import nowhere.eml", 1, "file-error", "no such file"],
    ["review", 1, "no-terminal", "queue resolve"],
    ["init", 1, "office-exists", "already"],
    ["report alpha one", 2, "usage", "whole number"],
    ["trun", 2, "usage", "Did you mean turn?"],
    ["player add alpha --name Bo --email not-an-address", 2, "usage", "not an e-mail address"],
  ];
  for (const [call, status, code, words] of calls) {
    const result = await turnsheet(home, [...call.split(" "), "--json"]);
    expect([result.status, JSON.parse(result.stdout)], call).toEqual([
      status,
      { error: { code, message: expect.stringContaining(words) } },
    ]);
  }
  expect(await turnsheet(aFolder(), ["queue"])).toEqual({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/^turnsheet: There is no office .*init.*\n$/),
  });
});

test("init keeps the folder private, and a server's password out of the settings", async () => {
  const home = join(aFolder(), "new");
  await turnsheet(home, ["init", "--imap", "imaps://gm%40example.org:hunter2@127.0.0.1:1"]);
  expect(statSync(home).mode & 0o777).toBe(0o700);
  expect(readFileSync(join(home, "turnsheet.toml"), "utf8")).toMatch(/address = "gm@example.org"/);
  expect(readFileSync(join(home, "turnsheet.toml"), "utf8")).not.toContain("hunter2");
  expect(readFileSync(join(home, "secrets.toml"), "utf8")).toContain('imap_password = "hunter2"');
});

test("simulate plays a game that the log explains, and sends nothing", async () => {
  const { home } = await aCorewardOffice({ players: 0, started: false });
  expect(await json(home, "simulate", "sim", "--players", "6", "--turns", "8", "--seed", "7")).toEqual({ turn: 8 });
  const hits = (await json(home, "turn", "log", "sim")).events.filter(({ type }) => type === "hit");
  expect(hits.length).toBeGreaterThan(0);
  for (const hit of hits)
    expect(hit).toMatchObject({ struck: expect.any(String), rolls: { 0: { table: "distribution" } } });
  expect((await turnsheet(home, ["turn", "log", "sim", "--turn", "1"])).stdout).toMatch(/table: \d.* -> /);
  expect(await json(home, "orders", "show", "sim", "6")).toMatchObject({
    turn: 9,
    orders: { 0: expect.stringMatching(/^(SHIP|CHOOSE) \d/) },
    problems: [],
  });
  expect(await json(home, "mail", "outbox")).toEqual({ messages: [] });
  expect(await json(home, "queue")).toEqual({ items: [] });
});

test("escape sequences in a mail never reach the terminal", async () => {
  const desk = await aCorewardOffice();
  await desk.receive(aMail("Hello \x1b[2J\x1b]0;owned\x07 \u202ethere", { Subject: "=?utf-8?Q?=1B[31mred?=" }));
  const { id } = await desk.item("letter");
  const shown =
    (await turnsheet(desk.home, ["queue"])).stdout + (await turnsheet(desk.home, ["queue", "show", `${id}`])).stdout;
  expect(shown).toContain("Hello [2J]0;owned there");
  expect(shown.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
});

test("processes that work on one office at once do everything exactly once", async () => {
  const desk = await aCorewardOffice({ players: 3 });
  const together = (...args) =>
    Promise.all([1, 2, 3].map(() => turnsheet(desk.home, args, { TURNSHEET_BROWSER: "/no/browser" })));
  const statuses = (results) => results.map(({ status }) => status).sort();
  for (const player of [1, 2, 3])
    writeFileSync(join(desk.home, "inbox", `${player}.eml`), ordersMail(player, "SHIP 1 / SURVEY"));

  expect(statuses(await together("mail", "poll"))).toEqual([0, 0, 0]);
  expect(statuses(await together("turn", "run", "alpha"))).toEqual([0, 0, 0]);
  expect(statuses(await together("turn", "release", "alpha"))).toEqual([0, 1, 1]);
  const sent = (await together("mail", "send", "--json")).flatMap(({ stdout }) => JSON.parse(stdout).messages);
  expect(sent.map(({ kind }) => kind).sort()).toEqual([
    ...Array(3).fill("receipt"),
    ...Array(6).fill("report"),
    ...Array(3).fill("welcome"),
  ]);
});
