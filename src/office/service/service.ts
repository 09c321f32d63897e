import { tryAll } from "../../base/batches.ts";
import { errorField, messageOf } from "../../base/errors.ts";
import type { Logger } from "../../base/logging.ts";
import { isoSeconds } from "../../base/time.ts";
import { MINUTE, rest } from "../../base/waiting.ts";
import { Mailbox } from "../../mail/imap.ts";
import { withLock } from "../../store/locks.ts";
import { backUpDaily } from "../backups/backup.ts";
import type { Office } from "../home/office.ts";
import { serverOf } from "../home/servers.ts";
import { collectInbox, inboxFiles, pollMail } from "../intake/inbox.ts";
import { type MailRead, takeInMail } from "../intake/intake.ts";
import { collectMailbox } from "../intake/mailbox.ts";
import type { OutboxLine } from "../outbox/list.ts";
import { dueMail, sendOutbox } from "../outbox/sender.ts";
import { postBulletins } from "../site/webhooks.ts";
import { offerPrizes } from "../turns/prizes.ts";
import type { Deed } from "../turns/release.ts";
import { carryOutReplies } from "../turns/replies.ts";
import { postDraftLetters } from "../turns/reply-codes.ts";
import { tellOfNewRules } from "../turns/rule-changes.ts";
import { settleDepartures } from "../turns/succession.ts";
import { keepSchedules } from "./clock.ts";
import { postDigest } from "./digest.ts";
import { notePass, notePulse } from "./pulse.ts";
import { restAfter, sparingly } from "./retries.ts";

/** Other processes fill the outbox and the inbox folder too, so those are looked at this often. */
const TICK_MS = 1000;
/** Also well inside the connection's time-out, which is how a link that died in sleep is noticed. */
const POLL_MS = { idling: MINUTE, withoutIdle: 10_000 };

const asService = (office: Office): Office => ({ ...office, actor: "the service" });

const logRead =
  (log: Logger) =>
  ({ id, from, outcome, detail }: MailRead): void =>
    log.info({ mail: id, from, outcome }, detail);

async function sendDue(office: Office, log: Logger, signal: AbortSignal): Promise<OutboxLine[]> {
  const onTried = ({ id, kind, to, status, error }: OutboxLine): void =>
    log[error ? "warn" : "info"]({ item: id, kind, to, status }, error ?? "sent");
  const { messages, warnings } = await sendOutbox(office, { patient: true, signal, onTried });
  for (const warning of warnings) log.warn(warning);
  return messages;
}

async function keepBackups(office: Office, log: Logger): Promise<void> {
  const lock = { name: "backup", activity: "making a backup", patienceMs: 600_000 };
  const file = await withLock(office.home, lock, async () => backUpDaily(office));
  if (!file) return;
  log.info({ file }, "backed up");
  notePulse(office, log, { lastBackup: isoSeconds(office.now()) });
}

/** What is due by the clock. A part that fails stops no other, and its failure is thrown at the end. */
async function keepTime(
  office: Office,
  log: Logger,
  readMail: () => Promise<unknown>,
  signal: AbortSignal,
): Promise<Deed[]> {
  const deeds: Deed[] = [];
  const keepGames = async (): Promise<void> => {
    deeds.push(...(await keepSchedules(office, readMail, signal)));
    for (const { did, detail, ...turn } of deeds)
      log[did === "held" ? "warn" : "info"](turn, detail ? `${did}: ${detail}` : did);
  };
  const parts: (() => Promise<unknown>)[] = [
    () => settleDepartures(office),
    () => carryOutReplies(office),
    () => offerPrizes(office),
    keepGames,
    () => postDraftLetters(office, []),
    () => postDigest(office),
  ];
  await tryAll(parts, async (part) => void (await part()));
  return deeds;
}

/** One pass. A part that fails holds up none of the others, and its failure is thrown at the end. */
export async function serveOnce(
  home: Office,
  log: Logger,
  signal: AbortSignal,
): Promise<{ read: MailRead[]; turns: Deed[]; sent: OutboxLine[] }> {
  const office = asService(home);
  let mailboxRead: Date | null = null;
  const [read, turns, sent]: [MailRead[], Deed[], OutboxLine[]] = [[], [], []];
  const onRead = (mail: MailRead): void => {
    read.push(mail);
    logRead(log)(mail);
  };
  const poll = sparingly(async () => {
    await pollMail(office, false, { signal, onRead });
    mailboxRead = office.now();
  });
  const parts: (() => Promise<unknown>)[] = [
    () => tellOfNewRules(office),
    poll,
    () => keepBackups(office, log),
    async () => turns.push(...(await keepTime(office, log, poll, signal))),
    async () => sent.push(...(await sendDue(office, log, signal))),
    // A chat's being down is no failure of the office's.
    () => postBulletins(office, signal).catch((error: unknown) => log.warn(messageOf(error))),
  ];
  try {
    await tryAll(parts, async (part) => void (signal.aborted || (await part())));
  } catch (error) {
    await notePass(office, log, messageOf(error), mailboxRead);
    throw error;
  }
  if (!signal.aborted) await notePass(office, log, null, mailboxRead);
  return { read, turns, sent };
}

/** Takes mail in, runs the turns that are due and sends the outbox until the signal aborts. No failure of a server ends it. */
export async function serve(home: Office, log: Logger, signal: AbortSignal): Promise<void> {
  const office = asService(home);
  /** By task: why it last failed, or null. One that is not here has yet to finish its first round. */
  const faults = new Map<string, string | null>();
  let mailboxRead: Date | null = null;
  let passedAt = 0;
  const watcher = { signal, onRead: logRead(log) };
  const poll = sparingly(() => pollMail(office, false, watcher));

  /** Repeats work, resting longer after each failure in a row. Work that runs for long calls `isWell` as it goes. */
  async function keepAt(task: string, work: (isWell: () => void) => Promise<unknown>): Promise<void> {
    let failures = 0;
    const isWell = (): void => {
      failures = 0;
      faults.set(task, null);
    };
    while (!signal.aborted) {
      let waitMs = TICK_MS;
      try {
        await work(isWell);
        isWell();
      } catch (error) {
        if (signal.aborted) return;
        faults.set(task, messageOf(error));
        waitMs = restAfter(error, failures++);
        log.error({ task, code: errorField(error, "code"), retryInSeconds: waitMs / 1000 }, messageOf(error));
      }
      await rest(waitMs, signal);
    }
  }

  /** Whatever falls due does so by a change in the office or by the clock, whose deadlines are whole minutes. */
  function ifAnythingIsNew(work: () => Promise<unknown>): () => Promise<void> {
    let seen = "";
    return async () => {
      const present = `${office.database.version()} ${Math.floor(Date.now() / MINUTE)}`;
      if (present !== seen) await work();
      seen = present;
    };
  }

  async function watchMailbox(isWell: () => void): Promise<void> {
    const server = serverOf(office, "imap");
    if (!server) return;
    const watch = async (mailbox: Mailbox): Promise<void> => {
      log.info({ host: server.host, idle: mailbox.canIdle }, "watching the mailbox");
      while (!signal.aborted) {
        await takeInMail(office, () => collectMailbox(office, mailbox), watcher);
        mailboxRead = office.now();
        isWell();
        await mailbox.waitForMail(mailbox.canIdle ? POLL_MS.idling : POLL_MS.withoutIdle);
      }
    };
    await Mailbox.use(server, watch, signal);
  }

  const readInbox = () => takeInMail(office, () => collectInbox(office, TICK_MS), watcher);
  const readLeftOvers = ifAnythingIsNew(async () => (await hasUnreadMail(office)) && readInbox());

  /** The tasks run side by side, so a pass is a minute in which all have come round. */
  async function keepPulse(): Promise<void> {
    const tasks = ["mailbox", "inbox", "backup", "clock", "outbox"];
    if (!tasks.every((task) => faults.has(task)) || Math.abs(Date.now() - passedAt) < MINUTE) return;
    passedAt = Date.now();
    const failure = tasks.map((task) => faults.get(task)).find(Boolean) ?? null;
    const inboxRead = faults.get("inbox") === null ? office.now() : null;
    await notePass(office, log, failure, office.settings.mail.imap ? mailboxRead : inboxRead);
    // A task that hangs then stops the passes.
    for (const task of ["inbox", "backup", "clock"]) if (faults.get(task) === null) faults.delete(task);
  }

  signal.addEventListener("abort", () => log.info("stopping"));
  log.info({ home: office.home }, "serving");
  await tellOfNewRules(office).catch((error: unknown) => log.error(messageOf(error)));
  await Promise.all([
    keepAt("mailbox", watchMailbox),
    keepAt("pulse", keepPulse),
    keepAt("inbox", () => (inboxFiles(office, TICK_MS).length > 0 ? readInbox() : readLeftOvers())),
    keepAt(
      "backup",
      ifAnythingIsNew(() => keepBackups(office, log)),
    ),
    keepAt(
      "clock",
      ifAnythingIsNew(() => keepTime(office, log, poll, signal)),
    ),
    keepAt(
      "webhooks",
      ifAnythingIsNew(() => postBulletins(office, signal)),
    ),
    keepAt(
      "outbox",
      ifAnythingIsNew(async () => (await dueMail(office, true)).length > 0 && sendDue(office, log, signal)),
    ),
  ]);
  log.info("stopped");
}

const hasUnreadMail = async ({ database }: Office): Promise<boolean> =>
  (await database.read((tx) => tx.mail.count({ where: { outcome: null } }))) > 0;
