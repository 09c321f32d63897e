import { randomBytes } from "node:crypto";
import { statSync } from "node:fs";
import { join } from "node:path";
import { messageOf, TurnsheetError } from "../../base/errors.ts";
import { count } from "../../base/text.ts";
import { rest } from "../../base/waiting.ts";
import { Mailbox } from "../../mail/imap.ts";
import { withPrinter } from "../../press/printer.ts";
import { isSound } from "../../store/copies.ts";
import { sharingOf } from "../../store/location.ts";
import { damagedDatabase } from "../../store/migrate.ts";
import { acceptedEngine } from "../games/engines.ts";
import { DATABASE_FILE, type Office, reading } from "../home/office.ts";
import { serverOf } from "../home/servers.ts";
import { countLetters, messageIdFor } from "../outbox/outbox.ts";
import { activePause } from "../outbox/pauses.ts";
import { postboxOf } from "../outbox/sender.ts";
import { checkService, isInstalled } from "../service/installing.ts";
import { checkSite } from "../site/reaching.ts";

export interface Check {
  name: string;
  status: "ok" | "failed" | "skipped";
  /** What was found, and for a failure how to put it right. */
  detail: string;
}

const fault = (message: string): TurnsheetError => new TurnsheetError("check-failed", message);

/** Tries everything that the office depends on. `waitMs` is how long a mail to itself may take to arrive. */
export async function examineOffice(office: Office, waitMs: number): Promise<Check[]> {
  const checks: Check[] = [];
  const check = async (name: string, skipBecause: string | null, work: () => Promise<string>): Promise<boolean> => {
    const result = skipBecause
      ? ({ status: "skipped", detail: skipBecause } as const)
      : await work().then(
          (detail) => ({ status: "ok", detail }) as const,
          (error: unknown) => ({ status: "failed", detail: messageOf(error) }) as const,
        );
    checks.push({ name, ...result });
    return result.status === "ok";
  };
  const { imap, smtp } = office.settings.mail;

  await check("database", null, () => checkDatabase(office));
  await check("browser", null, () => checkBrowser(office));
  const reads = await check("imap", imap ? null : "No server is set, so mail is read from inbox/.", () =>
    withMailbox(office, async (mailbox) => {
      const { read, unread } = await mailbox.folders();
      // Opens each one, as a folder that is named in the settings may not exist.
      for (const folder of read) await mailbox.open(folder);
      const paths = read.map(({ path }) => path).reverse();
      return `Logged in. Reading ${paths.join(", ")}${mailbox.canIdle ? ", with IDLE" : ", by polling"}.${unread.length > 0 ? ` Not read: ${unread.join(", ")}.` : ""}`;
    }),
  );
  const sends = await check("smtp", smtp ? null : "No server is set, so mail is written to outbox/.", async () => {
    const postbox = postboxOf(office);
    await postbox.verify().finally(() => postbox.close());
    return "Logged in.";
  });
  await check("round trip", reads && sends ? null : "It needs both servers.", () => checkRoundTrip(office, waitMs));
  await check("outbox", null, () => checkOutbox(office));
  const { url } = office.settings.web;
  if (url) await check("site", null, () => checkSite(office, url));
  if (isInstalled(office)) await check("service", null, () => checkService(office));
  const hosted = await reading(office, ({ tx }) =>
    tx.game.findMany({ where: { fingerprint: { not: null }, status: { not: "ended" } } }),
  );
  for (const game of hosted)
    await check(
      `engine of ${game.name}`,
      null,
      async () => `${acceptedEngine(office, game).title}, as it was accepted.`,
    );
  return checks;
}

async function checkDatabase(office: Office): Promise<string> {
  const file = join(office.home, DATABASE_FILE);
  if (!isSound(file)) throw damagedDatabase(file);
  const sharing = sharingOf(office.home);
  if (sharing)
    throw fault(
      `The office is ${sharing}, where its database can be corrupted. Move it to a disk of this machine, and copy only its backups there.`,
    );
  if (process.platform !== "win32" && statSync(office.home).mode & 0o077) {
    throw fault(`Other users can open the office, which holds passwords. Run: chmod 700 "${office.home}"`);
  }
  return "Sound.";
}

async function checkBrowser({ settings }: Office): Promise<string> {
  await withPrinter(settings.reports, (printer) => printer.print("<p>Turnsheet</p>"));
  return "It prints PDFs.";
}

async function withMailbox(office: Office, work: (mailbox: Mailbox) => Promise<string>): Promise<string> {
  const server = serverOf(office, "imap");
  if (!server) throw fault("Set mail.imap in turnsheet.toml.");
  return Mailbox.use(server, work);
}

async function checkRoundTrip(office: Office, waitMs: number): Promise<string> {
  const { name, address } = office.settings;
  // It is found by its subject, since some providers replace the Message-ID.
  const subject = `Turnsheet test ${randomBytes(6).toString("hex")}`;
  const messageId = messageIdFor(office, `doctor/${subject}`);
  const text = "Turnsheet sent this to itself as a test. You can delete it.\n";
  const postbox = postboxOf(office);
  const mail = { label: "doctor", messageId, from: { name, address }, to: address, date: new Date(), subject, text };
  const delivery = await postbox.send({ ...mail, automatic: "auto-generated" }).finally(() => postbox.close());
  if (delivery.result !== "sent")
    throw fault(
      `The server would not take a mail for ${address} (${delivery.reason}). Check address in turnsheet.toml.`,
    );

  return withMailbox(office, async (mailbox) => {
    const folders = (await mailbox.folders()).read.reverse();
    for (const giveUpAt = performance.now() + waitMs; ; await rest(1000)) {
      for (const folder of folders) {
        if (!(await mailbox.hasSubject(folder, subject))) continue;
        if (folder.role === "junk")
          throw fault(
            `A mail to ${address} arrived in ${folder.path}, so players' reports may too. Check the domain's SPF and DKIM records.`,
          );
        return `A mail to ${address} arrived.`;
      }
      if (performance.now() > giveUpAt) {
        throw fault(
          `A mail to ${address} had not arrived after ${waitMs / 1000} seconds. Check that this is the address of the IMAP mailbox, or give a longer --wait.`,
        );
      }
    }
  });
}

function checkOutbox(office: Office): Promise<string> {
  return reading(office, async (desk) => {
    const waiting = await countLetters(desk, { status: "waiting", channel: "email" });
    const pause = waiting > 0 ? await activePause(desk) : null;
    if (pause)
      throw fault(
        `${count(waiting, "mail is", "mails are")} stuck; "turnsheet mail send" tries again. ${pause.reason}`,
      );
    return `${count(waiting, "mail is", "mails are")} waiting.`;
  });
}
