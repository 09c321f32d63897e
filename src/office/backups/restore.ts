import { randomBytes } from "node:crypto";
import { chmodSync, copyFileSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve, sep } from "node:path";
import { errorField, TurnsheetError } from "../../base/errors.ts";
import { filesUnder, withFile, writeWhole } from "../../base/files.ts";
import { isOffice, SETTINGS_FILE } from "../../base/home.ts";
import { loadSettings, SECRETS_FILE } from "../../base/settings.ts";
import { mailsIn } from "../../mail/folders.ts";
import {
  copyDatabase,
  type Enclosures,
  faultInCopy,
  isSound,
  overwriteDatabase,
  takeEnclosures,
} from "../../store/copies.ts";
import { type Absence, Database, isStorageFailure } from "../../store/database.ts";
import { withLock } from "../../store/locks.ts";
import { ERASED } from "../home/decisions.ts";
import { DATABASE_FILE, type Office, reading, writing } from "../home/office.ts";
import { INTAKE, takeInMail } from "../intake/intake.ts";
import { digestOf, storeMail } from "../intake/stored-mail.ts";
import { withdrawLetters } from "../outbox/deliveries.ts";
import { countLetters, lastPosted } from "../outbox/outbox.ts";
import { isRestored } from "../outbox/pauses.ts";
import { SENDING } from "../outbox/sender.ts";
import { erasePerson, vacatePositions } from "../privacy/erasure.ts";
import { voidCodes } from "../turns/reply-codes.ts";
import { enclosuresOf } from "./backup.ts";
import {
  absencesWithDeputies,
  carryDeputyPasswords,
  carryOver,
  erasedIn,
  erasedSince,
  mailsSince,
} from "./carried-over.ts";
import { lineOf, type Mark, marksOf, sentOrders, without } from "./losses.ts";
import type { SiteOrders } from "./site-orders.ts";
import { fileAgain, siteOrdersSince } from "./site-orders.ts";

export interface RestorePlan {
  /** All that the office has and the backup has not. */
  losses: string[];
  /** Mails that came since, and will be read again. */
  mails: number;
  /** What is there now: an office, one whose database cannot be read, or nothing. */
  replaces: "office" | "damaged" | null;
  warnings: string[];
}

export interface Restored extends RestorePlan {
  /** Where what was replaced is kept. */
  kept: string | null;
  /** Mails that wait in the outbox for the moderator's word. */
  waiting: number;
}

const WARNINGS = {
  elsewhere:
    "If the office that this backup came from still exists, stop its service first, and for good. Two offices on one mailbox would both answer every mail, run every turn and charge for it.",
  damaged:
    "The present database cannot be read, so what was done since the backup cannot be listed. Stop the service if it is running, and start it again afterwards.",
  settings: "The present settings cannot be read. They are set aside in backups/, and the backup's take their place.",
};

/** The present database, with how it differs from the backup. */
interface Present {
  database: Database;
  isSameOffice: boolean;
  lost: Mark[];
  mails: number;
  /** Accounts that have been erased, which a restore must not bring back. */
  erased: number[];
  /** Their deputies have been sent passwords, which must go on working. */
  absences: Absence[];
}

/** As they stood at the last moment, since the site takes orders while the moderator is asked. */
interface OrdersTaken {
  /** Reading the mail again, and filing those of the site, should bring these back. */
  marks: Mark[];
  fromSite: SiteOrders[];
}

const tokenOf = async (database: Database): Promise<string> =>
  (await database.read((tx) => tx.identity.findFirstOrThrow())).token;

/** Null for one that cannot be read, for whatever reason of its own. */
async function present(file: string, backup: Database, saved: readonly Mark[]): Promise<Present | null> {
  let database: Database | undefined;
  try {
    if (!existsSync(file) || statSync(file).size === 0 || !isSound(file)) return null;
    database = new Database(file);
    const isSameOffice = (await tokenOf(database)) === (await tokenOf(backup));
    // Erasure rewrites what was logged before the backup, which is no loss.
    const lost = without(await marksOf(database), saved).filter(({ text }) => !text.includes(ERASED));
    if (!isSameOffice && lost.length > 0)
      lost.unshift({ text: "The backup is of another office, and takes the place of all of this one." });
    if (!isSameOffice) return { database, isSameOffice, lost, mails: 0, erased: [], absences: [] };
    const [erased, mails] = [await erasedSince(database, backup), (await mailsSince(database, backup)).length];
    const absences = await absencesWithDeputies(database);
    // An erasure is done again with its hand-overs, or its account is not in the backup. Only a repeated one is lost.
    const erasedBefore = await erasedIn(backup);
    const isKept = ({ erases, unseats }: Mark): boolean =>
      erases ? !erasedBefore.includes(erases) : erased.some((account) => account === unseats);
    const notKept = lost.filter((mark) => !isKept(mark));
    return { database, isSameOffice, lost: notKept, mails, erased, absences };
  } catch (error) {
    await database?.close();
    if (isStorageFailure(error) && errorField(error, "code") !== "damaged-database") throw error;
    return null;
  }
}

function hasBrokenSettings(home: string): boolean {
  try {
    return isOffice(home) && !loadSettings(home, {});
  } catch {
    return true;
  }
}

/** Checks the file, lets `approve` see what would be lost, and only then changes anything. */
export async function restore(
  home: string,
  path: string,
  open: () => Promise<Office>,
  approve: (plan: RestorePlan) => Promise<void>,
): Promise<Restored> {
  const fault = withFile("read", path, () => faultInCopy(path));
  if (fault) throw new TurnsheetError("bad-backup", `${path} cannot be restored: ${fault}. Nothing was changed.`);
  const scratch = mkdtempSync(join(tmpdir(), "turnsheet-restore-"));
  const [staged, live] = [join(scratch, DATABASE_FILE), join(home, DATABASE_FILE)];
  let current: Present | null = null;
  try {
    copyFileSync(path, staged);
    const enclosures = takeEnclosures(staged);
    const needsSettings = hasBrokenSettings(home);
    if ((needsSettings || !isOffice(home)) && !enclosures.has(SETTINGS_FILE))
      throw new TurnsheetError(
        "bad-backup",
        `${path} has no settings in it. Make an office with "turnsheet init", and restore it there.`,
      );
    const backup = new Database(staged);
    const saved = await marksOf(backup);
    current = await present(live, backup, saved).finally(() => backup.close());
    const replaces = current ? "office" : existsSync(live) || isOffice(home) ? "damaged" : null;
    const warnings = [
      ...(replaces === "damaged" ? [WARNINGS.damaged] : current?.isSameOffice ? [] : [WARNINGS.elsewhere]),
      ...(needsSettings ? [WARNINGS.settings] : []),
    ];
    const plan = { losses: current?.lost.map(lineOf) ?? [], mails: current?.mails ?? 0, replaces, warnings } as const;
    await approve(plan);

    mkdirSync(home, { recursive: true });
    chmodSync(home, 0o700);
    const { kept, taken } = await withLock(home, INTAKE, () =>
      withLock(home, SENDING, () => replace(home, staged, current)),
    );
    putBackFiles(home, enclosures, needsSettings);
    const { marks, orders, filed, waiting } = await readAgain(open, replaces === "damaged", current, taken.fromSite);
    // The mail itself brings some things about again, such as the hand-over after a resignation.
    const lost = without(current?.lost ?? [], without(marks, saved), ({ text }) => text);
    lost.push(...without(taken.marks, orders));
    return { ...plan, losses: lost.map(lineOf), mails: plan.mails + filed, kept, waiting };
  } finally {
    await current?.database.close();
    rmSync(scratch, { recursive: true, force: true });
  }
}

function setAside(home: string, name: string, asName: string): void {
  mkdirSync(join(home, "backups"), { recursive: true, mode: 0o700 });
  if (existsSync(join(home, name))) renameSync(join(home, name), join(home, "backups", asName));
}

/** Brings the staged copy up to date with what must not be forgotten, then puts it in place. */
async function replace(home: string, staged: string, current: Present | null) {
  const live = join(home, DATABASE_FILE);
  const backup = new Database(staged);
  try {
    if (current?.isSameOffice) await carryOver(current.database, backup);
    // With a new secret, no new mail can have the Message-ID of one that was sent after the backup.
    await backup.write(async (tx) => {
      const unsentUpTo = current?.isSameOffice ? await lastPosted({ tx }) : 0;
      const secret = randomBytes(16).toString("hex");
      await tx.identity.updateMany({ data: { restored: true, secret, unsentUpTo } });
      await voidCodes({ tx });
    });
  } finally {
    await backup.close();
  }
  const name = `before-restore-${Date.now()}.db`;
  const kept = existsSync(live) ? join(home, "backups", name) : null;
  if (kept && current) copyDatabase(live, kept, enclosuresOf(home));
  else for (const ending of ["", "-wal", "-shm"]) setAside(home, DATABASE_FILE + ending, name + ending);
  const taken = current?.isSameOffice ? await ordersTaken(current.database, staged) : { marks: [], fromSite: [] };
  await overwriteDatabase(staged, live);
  return { kept, taken };
}

async function ordersTaken(current: Database, staged: string): Promise<OrdersTaken> {
  const backup = new Database(staged);
  try {
    return { marks: await sentOrders(current), fromSite: await siteOrdersSince(current, backup) };
  } finally {
    await backup.close();
  }
}

/** The office's present settings are newer than the backup's, and stay if they can be read. */
function putBackFiles(home: string, enclosures: Enclosures, needsSettings: boolean): void {
  if (needsSettings)
    for (const name of [SETTINGS_FILE, SECRETS_FILE]) setAside(home, name, `before-restore-${Date.now()}-${name}`);
  // The settings last, since they are what makes a folder an office.
  for (const [name, content] of [...enclosures].sort(
    ([a], [b]) => Number(a === SETTINGS_FILE) - Number(b === SETTINGS_FILE),
  )) {
    const file = resolve(home, name);
    if (!existsSync(file) && file.startsWith(resolve(home) + sep)) writeWhole(file, content);
  }
  for (const folder of ["inbox", "outbox"]) mkdirSync(join(home, folder), { recursive: true });
}

/** With the database gone, the mail that came through inbox/ since the backup is only in the files. Says how many. */
async function storeFiledMail(office: Office): Promise<number> {
  let stored = 0;
  const files = filesUnder(join(office.home, "inbox", "read")).map((file) => ({ file, filedAt: statSync(file).ctime }));
  for (const { file, filedAt } of files.sort(
    (a, b) => Number.parseInt(basename(a.file), 10) - Number.parseInt(basename(b.file), 10),
  ))
    for (const mail of mailsIn(file))
      await writing(office, async (desk) => {
        if (await desk.tx.mail.count({ where: { digest: digestOf(mail) } })) return;
        const arrivedAt = new Date(Math.min(filedAt.getTime(), desk.now().getTime()));
        await storeMail(desk, mail, { source: basename(file), folder: "inbox", arrivedAt });
        stored++;
      });
  return stored;
}

async function readAgain(
  open: () => Promise<Office>,
  fromFiles: boolean,
  current: Present | null,
  fromSite: SiteOrders[],
) {
  const { erased = [], absences = [] } = current ?? {};
  const office = await open();
  try {
    const filed = fromFiles ? await storeFiledMail(office) : 0;
    // First, since the mail may have the orders of those who took their places.
    for (const account of erased) await vacatePositions(office, String(account));
    // Before the mail, which they may have overtaken; and after it, for the positions that it hands over.
    const unfiled = await fileAgain(office, fromSite);
    await takeInMail(office, async () => undefined);
    await fileAgain(office, unfiled);
    await carryDeputyPasswords(absences, office.database);
    for (const account of erased) await erasePerson(office, String(account));
    const waiting = await reading(office, (desk) => countLetters(desk, { status: "waiting" }));
    return { marks: await marksOf(office.database), orders: await sentOrders(office.database), filed, waiting };
  } finally {
    await office.database.close();
  }
}

/** Ends the wait after a restore. The answer is how many mails were withdrawn, or will go. Post that has not been printed still waits. */
export const resumeSending = (office: Office, withdraw: boolean): Promise<number> =>
  writing(office, async (desk) => {
    const { tx } = desk;
    if (!(await isRestored(desk)))
      throw new TurnsheetError("not-restored", "Nothing is waiting for that: this office has not just been restored.");
    await tx.identity.updateMany({ data: { restored: false } });
    if (!withdraw) return countLetters(desk, { status: "waiting" });
    const { unsentUpTo } = await tx.identity.findFirstOrThrow();
    return withdrawLetters(desk, {
      status: "waiting",
      channel: "email",
      // Nobody has had these: what never went, and the passwords of a hand-over that was made afresh.
      NOT: [
        { kind: { in: ["report", "welcome"] }, id: { lte: unsentUpTo } },
        { kind: "welcome", topic: "hand-over" },
        // A deputy may have had none of theirs, and has no other way to get a password or a report.
        { topic: "deputy" },
      ],
    });
  });
