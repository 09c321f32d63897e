import { once } from "node:events";
import { appendFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { backUp } from "../../src/office/backups/backup.ts";
import { resumeSending } from "../../src/office/backups/restore.ts";
import { listDecisions } from "../../src/office/desk/decisions.ts";
import { writing } from "../../src/office/home/office.ts";
import { showOutboxItem } from "../../src/office/outbox/list.ts";
import { erasePerson } from "../../src/office/privacy/erasure.ts";
import { checkService, installService } from "../../src/office/service/installing.ts";
import { neglectOf, pulseOf } from "../../src/office/service/pulse.ts";
import { serveOnce } from "../../src/office/service/service.ts";
import { UNITS } from "../../src/office/service/units.ts";
import { aFolder, aMail, anOffice, NO_BROWSER, restoreTo, TIMED } from "../support/office.ts";

const [ME, PARTNER] = ["me@example.org", "partner@example.org"];
const SILENT = { info() {}, warn() {}, error() {} };

const pass = (desk) => serveOnce(desk.office, SILENT, new AbortController().signal);

async function atTheDeadline(game = {}, orders = "1") {
  const desk = await anOffice({ ...TIMED, moderator: ME, env: NO_BROWSER, game: { ...TIMED.game, ...game } });
  desk.office.settings.moderator = [ME, PARTNER];
  await desk.send(1, orders);
  await desk.send(2, "2");
  desk.setClock("2027-03-07T18:30Z");
  await pass(desk);
  const last = async (to = ME) =>
    showOutboxItem(desk.office, (await desk.outbox()).findLast((item) => item.to === to).id);
  return Object.assign(desk, {
    last,
    answer: (letter, words, headers = {}) =>
      desk.receive(
        aMail(`${words}\n\n${letter.text}`, { From: letter.to, Subject: `Re: ${letter.subject}`, ...headers }),
      ),
    turn: async () => (await desk.report()).turn,
  });
}

test("only a moderator's own reply releases the draft, once, and the log says who", async () => {
  const desk = await atTheDeadline();
  const [mine, partners] = [await desk.last(), await desk.last(PARTNER)];
  expect(mine.subject).toMatch(/^alpha: turn 1 is ready to release \[TS-/);
  await desk.answer(mine, "RELEASE", { "Auto-Submitted": "auto-replied" });
  await desk.answer(mine, "RELEASE", { Subject: `Out of office: ${mine.subject}` });
  await desk.answer(mine, "RELEASE", { From: "player1@example.org" });
  await desk.answer(mine, "RELEASE", { "Authentication-Results": "mx.example.org; dmarc=fail" });
  for (const words of ["", "Do not release", "I am away.\nRELEASE"]) await desk.answer(mine, words);
  expect(await desk.turn()).toBe(0);

  await desk.answer(partners, "Release it, please.");
  expect((await desk.last(PARTNER)).text).toContain("Turn 1 is released: 2 reports by e-mail.");
  expect((await listDecisions(desk.office)).at(-1)).toMatchObject({ action: "release", by: PARTNER });
  await desk.run();
  await desk.answer(partners, "RELEASE");
  expect((await desk.last(PARTNER)).text).toContain("used already");
  await desk.answer(mine, "RELEASE");
  expect((await desk.last()).text).toContain("RELEASE was not done");
  expect(await desk.turn()).toBe(1);
});

test("a code is for its own draft, and a refusal brings a new one", async () => {
  const desk = await atTheDeadline({}, "SPECIAL / We dig. / END SPECIAL");
  const first = await desk.last();
  expect(first.text).toContain("1 special-action");
  await desk.run();
  await desk.answer(first, "FORCE");
  expect(await desk.turn()).toBe(0);
  desk.pass(600_000);
  await pass(desk);
  await desk.answer(await desk.last(), "RELEASE");
  expect((await desk.last()).text).toMatch(/1 special action is unanswered/);
  await desk.answer(await desk.last(), "FORCE");
  expect(await desk.turn()).toBe(1);
});

test("a reply accepts the clean orders that hold a turn, and another extends its deadline", async () => {
  const desk = await atTheDeadline({ review: "all" });
  const held = (await desk.outbox()).find(({ to }) => to === ME);
  await desk.answer(await showOutboxItem(desk.office, held.id), "ACCEPT");
  expect((await desk.last()).text).toContain("Accepted 2 clean submissions");
  await pass(desk);
  await desk.answer(await desk.last(), "extend by 2 days");
  expect((await desk.lettersTo(1)).at(-1).text).toContain("Tuesday 9 March 2027, 18:30");
  expect([await desk.queue(), (await desk.send(1, "3")).outcome]).toEqual([[], "orders"]);
});

test("a reply that meets a fault is given up, and stops neither the mail nor another reply", async () => {
  const desk = await atTheDeadline();
  const [mine, partners] = [await desk.last(), await desk.last(PARTNER)];
  const alter = (change) => writing(desk.office, ({ tx }) => change(tx));
  await alter((tx) => tx.run`CREATE TRIGGER broken BEFORE INSERT ON Decision BEGIN SELECT nothing_at_all(); END`);
  await desk.answer(mine, "RELEASE");
  expect((await desk.last()).text).toContain("could not be carried out");
  expect(await desk.details("fault")).toContain(`A reply from ${ME}`);
  await alter((tx) => tx.run`DROP TRIGGER broken`);
  await pass(desk);
  expect(await desk.turn()).toBe(0);
  await desk.answer(partners, "RELEASE");
  expect(await desk.turn()).toBe(1);
});

test.each([
  ["a draft", "turns", "RELEASE", "is ready to release"],
  ["a held turn", "all", "RUN", "is held"],
])("a restore voids the code for %s, and a fresh letter follows", async (_, review, reply, subject) => {
  const desk = await atTheDeadline({ review });
  const letters = async () => {
    const mine = (await desk.outbox()).filter(({ to, status }) => to === ME && status !== "withdrawn");
    const all = await Promise.all(mine.map(({ id }) => showOutboxItem(desk.office, id)));
    return all.filter((letter) => letter.subject.includes(subject));
  };
  const [old] = await letters();
  const [file, queue] = [backUp(desk.office, join(aFolder(), "copy")), await desk.queue()];
  await desk.answer(old, reply);
  await restoreTo(desk.home, file, async () => undefined);
  await pass(desk).catch(() => undefined);
  await resumeSending(desk.office, true);
  for (let passes = 0; passes < 2; passes++) await pass(desk);
  expect([await desk.turn(), (await desk.queue()).map(({ id }) => id)]).toEqual([0, queue.map(({ id }) => id)]);

  const [, fresh, ...more] = await letters();
  expect([fresh.subject === old.subject, more]).toEqual([false, []]);
  await desk.answer(fresh, reply);
  expect((await desk.last()).text).toMatch(/Turn 1 is (released|drafted)/);
});

test("the heartbeat and the check follow good passes only", async () => {
  let calls = 0;
  const monitor = createServer((_, response) => response.end(String(++calls))).listen(0, "127.0.0.1");
  onTestFinished(() => void monitor.close());
  await once(monitor, "listening");
  const desk = await anOffice({ ...TIMED, env: NO_BROWSER });
  desk.office.settings.heartbeat = `http://127.0.0.1:${monitor.address().port}/`;
  expect(await desk.command("status", "--check")).toMatchObject({ status: 1, error: { code: "no-pass" } });
  await pass(desk);
  const at = "2027-03-01T12:00:00Z";
  expect(pulseOf(desk.office)).toEqual({
    lastPass: at,
    lastGoodPass: at,
    mailboxRead: at,
    lastBackup: at,
    fault: null,
  });
  expect([await neglectOf(desk.office), calls]).toEqual([null, 1]);

  desk.pass(16 * 60_000);
  expect(await neglectOf(desk.office)).toContain(`no pass since ${at}`);
  rmSync(join(desk.home, "outbox"), { recursive: true });
  writeFileSync(join(desk.home, "outbox"), "");
  await desk.send(1, "1");
  await expect(pass(desk)).rejects.toThrow();
  expect([await neglectOf(desk.office), calls]).toEqual([expect.stringContaining("its passes fail"), 1]);
});

test("an office with no deadlines needs no service", async () => {
  expect(await (await anOffice()).command("status", "--check")).toMatchObject({ status: 0, ok: true });
});

test("the installed unit is checked, and one that was changed is not written over", async () => {
  const desk = await anOffice({ ...TIMED, env: NO_BROWSER });
  const [env, systemd] = [{ HOME: aFolder() }, { system: "systemd" }];
  const { file } = installService(desk.office, env, systemd);
  expect(readFileSync(file, "utf8")).toContain(`"--home" "${desk.home}" "serve"`);
  await expect(checkService(desk.office)).rejects.toThrow("systemctl --user enable --now");
  await pass(desk);
  expect(await checkService(desk.office)).toContain("is in place");
  appendFileSync(file, "# mine\n");
  expect(() => installService(desk.office, env, systemd)).toThrow("--yes");
  rmSync(file);
  await expect(checkService(desk.office)).rejects.toThrow("no longer there");
});

test("a path stays a path in each system's file", () => {
  const home = '/my "100%" $office & <co>';
  const unit = (system, encoding) =>
    UNITS[system]({
      name: "t",
      home,
      command: ["node", home],
      user: { name: "me", home: "/", configuration: "/" },
    }).content.toString(encoding);
  expect(unit("systemd")).toContain('"/my \\"100%%\\" $$office & <co>"');
  for (const xml of [unit("launchd"), unit("windows", "utf16le")]) expect(xml).toContain("$office &amp; &lt;co&gt;");
});

test.each(["RELEASE", "FORCE"])(
  "%s stops for late orders that its letter did not name, and the fresh code goes on",
  async (reply) => {
    const desk = await atTheDeadline();
    const first = await desk.last();
    desk.pass(3_600_000);
    await desk.send(2, "5");
    await desk.answer(first, reply);
    const second = await desk.last();
    expect(second.text).toMatch(/was not done.*player 2 \(Captain 2\): came after the deadline/s);
    expect(await desk.turn()).toBe(0);
    await desk.receive(aMail("ORDERS alpha 1 a-guess / 3 / END", { From: "stranger@example.org" }));
    await desk.answer(second, reply);
    expect(await desk.turn()).toBe(1);
  },
);

test("the letter about a held turn names the players and their problems", async () => {
  const desk = await atTheDeadline({}, "1 / nonsense");
  const { id } = (await desk.outbox()).find(({ to }) => to === ME);
  const { text } = await showOutboxItem(desk.office, id);
  expect(text).toMatch(/player 1 \(Captain 1\): \S/);
  expect(text).not.toMatch(/could\s+not\s+be\s+read|clean/);
  await erasePerson(desk.office, "1");
  expect((await showOutboxItem(desk.office, id)).text).toContain("player 1 (erased)");
});

test("the answer about a stale draft says that the service drafts it again", async () => {
  const desk = await atTheDeadline();
  const letter = await desk.last();
  await desk.enter(1, "4");
  await desk.answer(letter, "RELEASE");
  expect((await desk.last()).text.replace(/\s+/g, " ")).toContain("The service drafts it again");
});
