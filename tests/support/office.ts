import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import Sqlite from "better-sqlite3";
import PostalMime from "postal-mime";
import { onTestFinished } from "vitest";
import { loadEngine, loadEngines } from "../../src/engines/list.ts";
import { published } from "../../src/kit/cover.ts";
import { showAccount } from "../../src/office/accounts/accounts.ts";
import { restore } from "../../src/office/backups/restore.ts";
import { resolveItem } from "../../src/office/desk/decisions.ts";
import { createGame, startGame } from "../../src/office/desk/games.ts";
import { listQueue, showItem } from "../../src/office/desk/queue.ts";
import { openOffice } from "../../src/office/games/opening.ts";
import { createOffice } from "../../src/office/home/new-office.ts";
import { importMail } from "../../src/office/intake/inbox.ts";
import { showOrders, takeOrderText } from "../../src/office/orders/keyboard.ts";
import { listOutbox, showOutboxItem } from "../../src/office/outbox/list.ts";
import { sendOutbox } from "../../src/office/outbox/sender.ts";
import { listPlayers } from "../../src/office/players/player-list.ts";
import { addPlayer } from "../../src/office/players/players.ts";
import { keepSchedules } from "../../src/office/service/clock.ts";
import { findReport } from "../../src/office/turns/draft-reports.ts";
import { editGame } from "../../src/office/turns/edits.ts";
import { releaseTurn } from "../../src/office/turns/release.ts";
import { rerunTurn } from "../../src/office/turns/rerun.ts";
import { runDraft } from "../../src/office/turns/run.ts";
import { migrate } from "../../src/store/migrate.ts";
import { commandIn } from "./command.ts";
import { TALLY } from "./tally.ts";

export const ENGINES = [...(await loadEngines()), TALLY];

export const PASSWORDS = { 1: "quartz-heron", 2: "basalt-otter", 3: "copper-finch" };

/** Where PDFs are beside the point, and would only take time. */
export const NO_BROWSER = { TURNSHEET_BROWSER: "/no/browser" };

export function aFolder() {
  const folder = mkdtempSync(join(tmpdir(), "turnsheet-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A copy of the office that a release left. */
export function aStoredOffice(version) {
  const [home, stored] = [aFolder(), join("tests/fixtures/offices", version)];
  copyFileSync(join(stored, "turnsheet.toml"), join(home, "turnsheet.toml"));
  writeFileSync(join(home, "turnsheet.db"), gunzipSync(readFileSync(join(stored, "turnsheet.db.gz"))));
  return home;
}

let mails = 0;

export function aMail(body, headers = {}) {
  const all = {
    From: "player1@example.org",
    Subject: "Orders",
    "Message-ID": `<${++mails}@example.org>`,
    "Content-Type": "text/plain; charset=utf-8",
    ...headers,
  };
  const head = Object.entries(all).map(([name, value]) => `${name}: ${value}`);
  return `${head.join("\r\n")}\r\n\r\n${body.replaceAll(" / ", "\n").replaceAll("\n", "\r\n")}\r\n`;
}

export const ordersMail = (player, text, headers = {}) =>
  aMail(`ORDERS alpha ${player} ${PASSWORDS[player]} / ${text} / END`, {
    From: `player${player}@example.org`,
    ...headers,
  });

let emptyDatabase = null;

/** Migrating takes longer than many a test, so it is done once. */
function anOfficeFolder() {
  const home = aFolder();
  const file = join(home, "turnsheet.db");
  if (emptyDatabase) writeFileSync(file, emptyDatabase);
  else migrate(file, { create: true });
  emptyDatabase ??= readFileSync(file);
  return home;
}

/** For a test of Coreward's own orders or reports, or of a command, which does not know Tally. */
export const aCorewardOffice = (options = {}) =>
  anOffice({ ...options, game: { engine: "coreward", ...options.game } });

/** A real office in a temporary folder, with a game of Tally called alpha. */
export async function anOffice({ players = 2, started = true, env = {}, game = {}, at, ...settings } = {}) {
  const home = anOfficeFolder();
  await createOffice(home, { address: "gm@example.org", ...settings });
  const desk = await atTheDesk(home, { env, at });
  await createGame(desk.office, "alpha", { engine: "tally", seed: "test", ...game });
  for (let player = 1; player <= players; player++) await desk.join(player);
  if (started) await startGame(desk.office, "alpha");
  return desk;
}

/** What a moderator and the players can do with an office that has a game called alpha. */
export async function atTheDesk(home, { env = {}, at } = {}) {
  const office = await openOffice(home, env, ENGINES, loadEngine);
  onTestFinished(() => office.database.close());
  const clock = { now: at && new Date(at) };
  if (at) office.now = () => clock.now;

  const desk = {
    office,
    home,
    setClock(time) {
      clock.now = new Date(time);
    },
    pass(ms) {
      clock.now = new Date(clock.now.getTime() + ms);
    },
    /** One pass of the service's clock, with a mailbox that reads well unless told otherwise. */
    tick: async (readMail = async () => undefined) => (await keepSchedules(office, readMail)).map(({ did }) => did),
    edit: (effects, options = {}) => editGame(office, "alpha", [effects].flat(), { reason: "a test", ...options }),
    balance: async (player = 1) => (await showAccount(office, `player${player}@example.org`)).balance,
    async lettersTo(player) {
      const items = (await desk.outbox()).filter(({ to }) => to === `player${player}@example.org`);
      return (await Promise.all(items.map(({ id }) => showOutboxItem(office, id)))).map((letter) => ({
        ...letter,
        text: letter.text.replace(/\s+/g, " "),
      }));
    },
    join: (player) =>
      addPlayer(office, "alpha", {
        name: `Captain ${player}`,
        email: `player${player}@example.org`,
        password: PASSWORDS[player],
        secondPassword: `second-of-${player}`,
      }),
    async receive(raw) {
      const file = join(home, `mail-${++mails}.eml`);
      writeFileSync(file, raw);
      return (await importMail(office, [file]))[0];
    },
    send: (player, text, headers) => desk.receive(ordersMail(player, text, headers)),
    orders: async (player = 1, turn = undefined) => (await showOrders(office, "alpha", player, turn)).orders,
    queue: () => listQueue(office),
    item: async (kind) => (await desk.queue()).find((item) => item.kind === kind),
    details: async (kind) =>
      (await showItem(office, (await desk.item(kind)).id)).details
        .flatMap(({ title, lines }) => [title, ...lines])
        .join("\n"),
    enter: (player, text, received) =>
      takeOrderText(office, "alpha", player, text.replaceAll(" / ", "\n"), true, received),
    rerun: (reason = "Mislaid") => rerunTurn(office, "alpha", reason),
    players: () => listPlayers(office, "alpha"),
    async map() {
      await desk.command("map", "alpha", "--out", join(home, "map.svg"));
      return readFileSync(join(home, "map.svg"), "utf8");
    },
    deliver: () => sendOutbox(office),
    async command(...words) {
      const { status, json } = await commandIn(home, words, env);
      return { status, ...json };
    },
    resolve: async (kind, action, given = {}) => resolveItem(office, (await desk.item(kind)).id, action, given),
    outbox: async (kind) => (await listOutbox(office)).filter((item) => !kind || item.kind === kind),
    lastLetter: async () => showOutboxItem(office, (await desk.outbox()).at(-1).id),
    run: (player = undefined) => runDraft(office, "alpha", player),
    release: (options = {}) => releaseTurn(office, "alpha", options),
    async play() {
      await desk.run();
      await desk.release();
    },
    report: async (player = 1, which = {}) =>
      JSON.parse(JSON.stringify(published((await findReport(office, "alpha", player, which)).report))),
    written: () =>
      Promise.all(
        readdirSync(join(home, "outbox")).map((name) => PostalMime.parse(readFileSync(join(home, "outbox", name)))),
      ),
  };

  return desk;
}

export const TIMED = { at: "2027-03-01T12:00Z", game: { first: "2027-03-07T18:00", every: "1w", zone: "UTC" } };

/** A server's report that a mail of ours has failed. */
export const aBounce = (quoted, reply = "550 5.1.1 No such user", action = "failed") =>
  aMail(
    `--x /  / Sorry. / --x / Content-Type: message/delivery-status /  / Action: ${action} / Diagnostic-Code: smtp; ${reply} / --x / Content-Type: message/rfc822 /  / ${quoted} / --x--`,
    { From: "MAILER-DAEMON@example.org", "Content-Type": "multipart/report; report-type=delivery-status; boundary=x" },
  );

/** All that a database holds, with its compressed parts unpacked. */
export function storedIn(file) {
  const database = new Sqlite(file, { readonly: true });
  const textOf = (value) => {
    try {
      return brotliDecompressSync(value.subarray(1)).toString();
    } catch {
      return String(value);
    }
  };
  const tables = database.prepare("SELECT name FROM sqlite_master WHERE type = 'table'").pluck().all();
  const rows = tables.map((table) => [
    table,
    database.prepare(`SELECT * FROM "${table}"`).raw().all().flat().map(textOf).join("\n"),
  ]);
  database.close();
  return Object.fromEntries(rows);
}

export const allStoredIn = (home, file = "turnsheet.db") => Object.values(storedIn(join(home, file))).join("\n");

export const restoreTo = (home, file, approve) =>
  restore(home, file, () => openOffice(home, {}, ENGINES, loadEngine), approve);
