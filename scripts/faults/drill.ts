import assert from "node:assert/strict";
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PDFDocument } from "@cantoo/pdf-lib";
import Sqlite from "better-sqlite3";
import { writeOut } from "../../src/base/files.ts";
import { packagePath } from "../../src/base/package.ts";
import { createGame, startGame } from "../../src/office/desk/games.ts";
import { createOffice } from "../../src/office/home/new-office.ts";
import { DATABASE_FILE, type Office } from "../../src/office/home/office.ts";
import { pollMail } from "../../src/office/intake/inbox.ts";
import { sendOutbox } from "../../src/office/outbox/sender.ts";
import { addPlayers } from "../../src/office/players/players.ts";
import { printBatch } from "../../src/office/post/batches.ts";
import { releaseTurn } from "../../src/office/turns/release.ts";
import { verifyGame } from "../../src/office/turns/replay.ts";
import { runDraft } from "../../src/office/turns/run.ts";
import { closing } from "../../src/store/connections.ts";
import { faultInCopy } from "../../src/store/copies.ts";
import { migrate } from "../../src/store/migrate.ts";
import { asJson, type Row } from "../../src/store/records.ts";
import { migrationsIn } from "../../src/store/schema.ts";
import { BIN } from "../command.ts";
import { inOffice } from "../office.ts";
import { type Random, randomFrom } from "../random.ts";
import { ACCOUNT, type ImapServer, startImap } from "../servers/imap.ts";
import { type SmtpServer, startSmtp } from "../servers/smtp.ts";
import { type Ending, type Mishap, suffer } from "./mishaps.ts";

const BY_EMAIL = [1, 2, 3];
const PLAYERS = BY_EMAIL.length + 1;
const [ENTRY_FEE, TURN_FEE] = [700, 300];

export const STEPS = ["intake", "run", "release", "send", "print", "backup", "migration"] as const;
export type Step = (typeof STEPS)[number];

/** A paid game that is played through real mail servers, while things go wrong. It throws at the first broken promise. */
export class Drill {
  /** How many mishaps of each kind have struck in each step. */
  readonly struck = new Map<string, number>();
  readonly #scratch = mkdtempSync(join(tmpdir(), "turnsheet-drill-"));
  readonly #lengths = new Map<Step, number>();
  readonly #home: string;
  readonly #disk: string | undefined;
  readonly #random: Random;
  readonly #servers: { imap: ImapServer; smtp: SmtpServer };
  #turn = 1;

  private constructor(seed: string, servers: { imap: ImapServer; smtp: SmtpServer }, disk?: string) {
    [this.#random, this.#servers, this.#disk] = [randomFrom(seed), servers, disk];
    this.#home = mkdtempSync(join(disk ?? this.#scratch, "office-"));
  }

  static async open(seed: string, disk?: string): Promise<Drill> {
    const drill = new Drill(seed, { imap: await startImap(), smtp: await startSmtp() }, disk);
    const { imap, smtp } = drill.#servers;
    await createOffice(drill.#home, {
      address: "gm@example.org",
      imap: imap.url,
      smtp: smtp.url,
      password: ACCOUNT.pass,
    });
    await drill.#inOffice(async (office) => {
      await createGame(office, "alpha", { seed, fees: "per-unit", cap: "3", creditLimit: "10000" });
      const mailed = BY_EMAIL.map((player) => ({
        name: `Captain ${player}`,
        email: `player${player}@example.org`,
        password: `secret-${player}`,
        format: "text pdf",
      }));
      await addPlayers(office, "alpha", [...mailed, { name: "Edith Marsh", postal: "4 Quay Lane, Whitby" }]);
      await startGame(office, "alpha");
      await runDraft(office, "alpha");
      await releaseTurn(office, "alpha", {});
      // Each would have a rulebook, which takes long to print.
      await office.database.write((tx) => tx.outboxItem.deleteMany({ where: { kind: "welcome" } }));
    });
    return drill;
  }

  async close(): Promise<void> {
    await Promise.all([this.#servers.imap.stop(), this.#servers.smtp.stop()]);
    for (const folder of [this.#home, `${this.#home}-copy`, this.#scratch])
      rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }

  /** Each step suffers its mishaps, with the office checked after each, and is then done in peace. */
  async playTurn(mishapsIn: (step: Step) => Mishap["kind"][]): Promise<void> {
    this.#turn++;
    for (const player of BY_EMAIL) {
      const head = `From: player${player}@example.org\r\nMessage-ID: <${player}.${this.#turn}@example.org>\r\n`;
      await this.#servers.imap.deliver(
        `${head}\r\nORDERS alpha ${player} secret-${player}\r\nTURN ${this.#turn}\r\nSHIP 1\r\nNAME "Turn ${this.#turn}"\r\nEND\r\n`,
      );
    }
    for (const step of STEPS) {
      for (const kind of mishapsIn(step)) {
        const mishap = await this.#choose(kind, step);
        const ending = await this.#attempt(step, mishap);
        if (ending?.struck) this.struck.set(`${kind} ${step}`, (this.struck.get(`${kind} ${step}`) ?? 0) + 1);
        const context = `turn ${this.#turn}, ${step}, ${JSON.stringify(mishap)}: ${ending?.said}`;
        if (ending && (kind === "dead-browser" || !ending.struck)) assert.equal(ending.status, 0, context);
        if (kind === "full-disk" && ending?.struck)
          assert.match(ending.said, /disk is full|SQLITE_(FULL|IOERR)/, context);
        await this.#checkOffice().catch((cause: unknown) => assert.fail(`${context}\n${cause}`));
      }
      await this.#finish(step);
    }
    await this.#checkOffice();
    await this.#checkTurn();
  }

  async #choose(kind: Mishap["kind"], step: Step): Promise<Mishap> {
    const random = this.#random;
    // Well short of the second that these few reports take, or it might be done by then.
    if (kind === "dead-browser") return { kind, afterMs: random(0, 450) };
    if (kind === "full-disk") return { kind, kilobytesLeft: Math.round(random(0, 130)), disk: this.#disk };
    if (kind === "none") return { kind };
    const length = this.#lengths.get(step) ?? (await this.#rehearse(step));
    this.#lengths.set(step, length);
    return { kind, step: 1 + Math.floor(random(0, length)), delayMs: random() < 0.5 ? 0 : random(0.05, 5) };
  }

  /** How many statements and writes a step takes, on a copy. What it sends is not counted as received. */
  async #rehearse(step: Step): Promise<number> {
    const [copy, { received }] = [this.#copy(), this.#servers.smtp];
    const before = received.length;
    const { steps, status, said } = await suffer({ kind: "none" }, copy, this.#scratch, this.#commandFor(step, copy));
    assert.equal(status, 0, said);
    received.length = before;
    return steps;
  }

  #copy(): string {
    const copy = `${this.#home}-copy`;
    rmSync(copy, { recursive: true, force: true });
    cpSync(this.#home, copy, { recursive: true });
    return copy;
  }

  #commandFor(step: Step, home: string): string[] {
    if (step === "migration")
      return ["--import", "tsx", packagePath("scripts/faults/migrating.ts"), this.#laterMigrations()];
    const words = {
      intake: ["mail", "poll"],
      run: ["turn", "run", "alpha"],
      release: ["turn", "release", "alpha"],
      send: ["mail", "send"],
      print: ["print", "alpha", "--out", join(home, "post")],
      backup: ["backup", join(home, "copy.db")],
    };
    return [BIN, ...words[step], "--json"];
  }

  #laterMigrations(): string {
    const folder = join(this.#scratch, "migrations");
    cpSync(packagePath("prisma/migrations"), folder, { recursive: true });
    writeOut(
      join(folder, "9999_later", "migration.sql"),
      "CREATE TABLE Later AS SELECT * FROM Report; DELETE FROM Report;",
    );
    return folder;
  }

  /** Null if an earlier try got the turn released. */
  async #attempt(step: Step, mishap: Mishap): Promise<Ending | null> {
    if (step === "release" && (await this.#released()) === this.#turn) return null;
    const home = step === "migration" ? this.#copy() : this.#home;
    const ending = await suffer(mishap, home, this.#scratch, this.#commandFor(step, home));
    if (step !== "migration") return ending;
    const file = join(home, DATABASE_FILE);
    migrate(file, { migrations: migrationsIn(this.#laterMigrations()) });
    const moved = closing(new Sqlite(file), (database) => database.prepare("SELECT count(*) FROM Later").pluck().get());
    assert.equal(moved, PLAYERS * (this.#turn + 1), "A migration was half done, or done twice");
    const backups = readdirSync(join(home, "backups")).filter((name) => name.endsWith(".db"));
    assert.deepEqual([...new Set(backups.map((name) => faultInCopy(join(home, "backups", name))))], [null]);
    return ending;
  }

  #finish(step: Step): Promise<unknown> {
    return this.#inOffice(async (office) => {
      if (step === "intake") await pollMail(office);
      // A draft that a mishap has left is the one released, so that it is checked too.
      const drafted = { where: { revision: null, complete: true } };
      if (step === "run" && !(await office.database.read((tx) => tx.entry.findFirst(drafted))))
        await runDraft(office, "alpha");
      if (step === "release" && (await this.#released()) < this.#turn) await releaseTurn(office, "alpha", {});
      if (step === "send") await sendOutbox(office);
      if (step === "print") await printBatch(office, "alpha", { out: join(this.#home, "post") });
    });
  }

  #inOffice<Result>(work: (office: Office) => Promise<Result>): Promise<Result> {
    return inOffice(this.#home, work);
  }

  #released(): Promise<number> {
    return this.#inOffice(async ({ database }) => (await database.read((tx) => tx.game.findFirstOrThrow())).turn);
  }

  /** What must hold at every moment. */
  async #checkOffice(): Promise<void> {
    const [turn, home] = [await this.#released(), this.#home];
    const ask = (sql: string): unknown[] =>
      closing(new Sqlite(join(home, DATABASE_FILE)), (database) => database.prepare(sql).pluck().all());
    const each = (value: number): number[] => Array<number>(PLAYERS).fill(value);
    assert.deepEqual(ask("PRAGMA integrity_check"), ["ok"]);
    assert.deepEqual(ask("SELECT turn FROM Position"), each(turn), "A turn is half released");
    const empires = ask(`SELECT json FROM GameRecord WHERE key LIKE 'empire:%' AND owner BETWEEN 1 AND ${PLAYERS}`);
    assert.deepEqual(
      empires.map((stored) => JSON.parse(asJson(stored as Row["json"])).turn),
      each(turn),
      "The state is of another turn",
    );
    assert.deepEqual(
      ask("SELECT count(*) FROM OutboxItem WHERE kind = 'report' AND status IN ('waiting', 'sent') GROUP BY personId"),
      each(turn + 1),
      "A report is lost",
    );
    assert.deepEqual(
      ask("SELECT -sum(amount) FROM LedgerEntry GROUP BY personId"),
      each(ENTRY_FEE + TURN_FEE * (turn - 1)),
      "A fee is wrong",
    );
    assert.deepEqual(ask("SELECT kind FROM QueueItem WHERE resolvedAt IS NULL AND kind != 'draft'"), []);
    if (existsSync(join(home, "copy.db"))) assert.equal(faultInCopy(join(home, "copy.db")), null);
    for (const batch of ask("SELECT max(id) FROM PrintBatch").filter(Boolean))
      await PDFDocument.load(readFileSync(join(home, "post", `alpha-batch-${batch}.pdf`)));
  }

  /** What must hold once every step is done. A mail may come twice, but then with one Message-ID. */
  async #checkTurn(): Promise<void> {
    const turn = this.#turn;
    for (const player of BY_EMAIL) {
      const own = this.#servers.smtp.received.filter(({ recipient }) => recipient === `player${player}@example.org`);
      for (const subject of [`turn ${turn}: orders received`, `turn ${turn} report`])
        assert.equal(
          new Set(own.filter((mail) => mail.subject?.includes(subject)).map(({ messageId }) => messageId)).size,
          1,
          `Player ${player}, ${subject}`,
        );
      const report = own.findLast(({ subject }) => subject?.includes(`turn ${turn} report`));
      assert.match(report?.text ?? "", new RegExp(`NAME "Turn ${turn}"`), "An order is lost");
      assert.ok(
        report?.attachments.some(({ mimeType }) => mimeType === "application/pdf"),
        "A PDF is lost",
      );
    }
    await this.#inOffice(async (office) => {
      const { submissions, unprinted } = await office.database.read(async (tx) => ({
        submissions: await tx.submission.count({ where: { turn } }),
        unprinted: await tx.outboxItem.count({ where: { channel: "post", batchId: null } }),
      }));
      assert.deepEqual({ submissions, unprinted }, { submissions: BY_EMAIL.length, unprinted: 0 });
      assert.equal((await verifyGame(office, "alpha")).result, "match");
    });
  }
}
