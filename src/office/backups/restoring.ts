import { randomBytes } from "node:crypto";
import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { inBatches } from "../../base/batches.ts";
import { errorField, TurnsheetError } from "../../base/errors.ts";
import { withFile } from "../../base/files.ts";
import { isOffice, SETTINGS_FILE } from "../../base/home.ts";
import { isoSeconds } from "../../base/time.ts";
import { copyDatabase, faultInCopy, overwriteDatabase, takeEnclosures } from "../../store/copies.ts";
import { Database } from "../../store/database.ts";
import { withLock } from "../../store/locks.ts";
import { INTAKE, takeInMail } from "../intake/reading.ts";
import type { Office } from "../office.ts";
import { DATABASE_FILE, openOffice, reading, writing } from "../office.ts";
import { isRestored } from "../outbox/pacing.ts";
import { SENDING } from "../outbox/sending.ts";
import { enclosuresOf } from "./backing-up.ts";

export interface RestorePlan {
  /** The payments, rulings and releases that the office has and the backup has not. */
  losses: string[];
  /** Mails that came since, and will be read again. */
  mails: number;
  /** What is there now: an office, one whose database cannot be read, or nothing. */
  replaces: "office" | "damaged" | null;
}

export interface Restored extends RestorePlan {
  /** Where what was replaced is kept. */
  kept: string | null;
  /** Mails that wait in the outbox for the moderator's word. */
  waiting: number;
}

/** Checks the file, lets `approve` see what would be lost, and only then changes anything. */
export async function restore(
  home: string,
  path: string,
  env: NodeJS.ProcessEnv,
  approve: (plan: RestorePlan) => Promise<void>,
): Promise<Restored> {
  const fault = withFile("read", path, () => faultInCopy(path));
  if (fault) throw new TurnsheetError("bad-backup", `${path} cannot be restored: ${fault}. Nothing was changed.`);
  const scratch = mkdtempSync(join(tmpdir(), "turnsheet-restore-"));
  const [staged, live] = [join(scratch, DATABASE_FILE), join(home, DATABASE_FILE)];
  let current: Database | null = null;
  try {
    copyFileSync(path, staged);
    const enclosures = takeEnclosures(staged);
    if (!isOffice(home) && !enclosures.has(SETTINGS_FILE))
      throw new TurnsheetError(
        "bad-backup",
        `${path} has no settings in it. Make an office with "turnsheet init", and restore it there.`,
      );
    const backup = new Database(staged);
    current = existsSync(live) ? await readable(live) : null;
    const { losses, mails } = await compare(backup, current).finally(() => backup.close());
    const plan = {
      losses,
      mails,
      replaces: current ? ("office" as const) : existsSync(live) ? ("damaged" as const) : null,
    };
    await approve(plan);

    mkdirSync(home, { recursive: true });
    chmodSync(home, 0o700);
    const kept = await withLock(home, INTAKE, () => withLock(home, SENDING, () => replace(home, staged, current)));
    // The office's present settings are newer than the backup's, and stay.
    for (const [name, content] of [...enclosures].sort(([a]) => (a === SETTINGS_FILE ? 1 : -1))) {
      const file = resolve(home, name);
      if (existsSync(file) || !file.startsWith(resolve(home))) continue;
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, content, { mode: 0o600 });
    }
    for (const folder of ["inbox", "outbox"]) mkdirSync(join(home, folder), { recursive: true });
    const { waiting, redone } = await readAgain(home, env);
    return {
      ...plan,
      losses: losses.filter((loss) => !redone.some((done) => loss.endsWith(` ${done}`))),
      kept,
      waiting,
    };
  } finally {
    await current?.close();
    rmSync(scratch, { recursive: true, force: true });
  }
}

async function readable(file: string): Promise<Database | null> {
  try {
    if (/damaged|not a Turnsheet/.test(faultInCopy(file) ?? "")) return null;
    return new Database(file);
  } catch (error) {
    if (errorField(error, "code") === "damaged-database") return null;
    throw error;
  }
}

const marksOf = (database: Database) =>
  database.read(async (tx) => ({
    token: (await tx.identity.findFirstOrThrow()).token,
    decisions: await tx.decision.findMany({ orderBy: { id: "asc" }, omit: { undo: true } }),
    mails: await tx.mail.findMany({
      where: { size: { gt: 0 } },
      orderBy: { id: "asc" },
      select: { id: true, digest: true },
    }),
    erased: await tx.mail.findMany({ where: { size: 0 }, select: { digest: true } }),
  }));

async function compare(
  backup: Database,
  current: Database | null,
): Promise<Omit<RestorePlan, "replaces"> & { since: number[] }> {
  if (!current) return { losses: [], mails: 0, since: [] };
  const [old, now] = [await marksOf(backup), await marksOf(current)];
  const line = ({ at, action, subject }: (typeof old.decisions)[number]): string =>
    `${isoSeconds(at)} ${action}: ${subject}`;
  const known = new Set([...old.decisions.map(line), ...[...old.mails, ...old.erased].map(({ digest }) => digest)]);
  const since = old.token === now.token ? now.mails.filter(({ digest }) => !known.has(digest)).map(({ id }) => id) : [];
  const other =
    old.token !== now.token && now.decisions.length + now.mails.length > 0
      ? ["The backup is of another office, and takes the place of all of this one."]
      : [];
  return {
    losses: [...other, ...now.decisions.map(line).filter((text) => !known.has(text))],
    mails: since.length,
    since,
  };
}

/** Brings the staged copy up to date with what must not be forgotten, then puts it in place. */
async function replace(home: string, staged: string, current: Database | null): Promise<string | null> {
  const live = join(home, DATABASE_FILE);
  const backup = new Database(staged);
  try {
    if (current) await carryOver(current, backup, (await compare(backup, current)).since);
    // With a new secret, no new mail can have the Message-ID of one that was sent after the backup.
    await backup.write((tx) =>
      tx.identity.updateMany({ data: { restored: true, secret: randomBytes(16).toString("hex") } }),
    );
  } finally {
    await backup.close();
  }
  const kept = existsSync(live) ? join(home, "backups", `before-restore-${Date.now()}.db`) : null;
  if (kept && current) copyDatabase(live, kept, enclosuresOf(home));
  else if (kept) {
    mkdirSync(dirname(kept), { recursive: true, mode: 0o700 });
    for (const ending of ["", "-wal", "-shm"]) if (existsSync(live + ending)) renameSync(live + ending, kept + ending);
  }
  await overwriteDatabase(staged, live);
  return kept;
}

async function carryOver(current: Database, backup: Database, mailIds: readonly number[]): Promise<void> {
  for (const id of mailIds) {
    const { raw, size, digest, source, folder, arrivedAt, submissions } = await current.read((tx) =>
      tx.mail.findUniqueOrThrow({ where: { id }, include: { submissions: true } }),
    );
    const takenFor = submissions[0]?.turn;
    await backup.write((tx) =>
      tx.mail.create({ data: { raw, size, digest, source, folder, arrivedAt, takenFor }, select: { id: true } }),
    );
  }
  const waiting = await backup.read((tx) =>
    tx.outboxItem.findMany({ where: { status: "waiting" }, select: { messageId: true } }),
  );
  for (const batch of inBatches(
    waiting.map(({ messageId }) => messageId),
    500,
  )) {
    const gone = await current.read((tx) =>
      tx.outboxItem.findMany({ where: { messageId: { in: batch }, status: "sent" }, select: { messageId: true } }),
    );
    await backup.write((tx) =>
      tx.outboxItem.updateMany({
        where: { messageId: { in: gone.map(({ messageId }) => messageId) } },
        data: { status: "sent" },
      }),
    );
  }
}

/** `redone` is what the mail itself brought about again, such as the hand-over after a resignation. */
async function readAgain(home: string, env: NodeJS.ProcessEnv): Promise<{ waiting: number; redone: string[] }> {
  const office = await openOffice(home, env);
  try {
    const before = await reading(office, ({ tx }) => tx.decision.aggregate({ _max: { id: true } }));
    await takeInMail(office, async () => undefined);
    return await reading(office, async ({ tx }) => ({
      waiting: await tx.outboxItem.count({ where: { status: "waiting" } }),
      redone: (await tx.decision.findMany({ where: { id: { gt: before._max.id ?? 0 } } })).map(
        ({ action, subject }) => `${action}: ${subject}`,
      ),
    }));
  } finally {
    await office.database.close();
  }
}

/** Ends the wait after a restore. The answer is how many mails were withdrawn, or will go. */
export const resumeSending = (office: Office, withdraw: boolean): Promise<number> =>
  writing(office, async (desk) => {
    const { tx } = desk;
    if (!(await isRestored(desk)))
      throw new TurnsheetError("not-restored", "Nothing is waiting for that: this office has not just been restored.");
    await tx.identity.updateMany({ data: { restored: false } });
    const where = { status: "waiting" } as const;
    return withdraw
      ? (await tx.outboxItem.updateMany({ where, data: { status: "withdrawn" } })).count
      : tx.outboxItem.count({ where });
  });
