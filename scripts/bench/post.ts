import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ImapFlow } from "imapflow";
import { sumOf } from "../../src/base/batches.ts";
import { installedBrowsers } from "../../src/press/browser.ts";
import { withPrinter } from "../../src/press/printer.ts";
import { composeReport, printedReport } from "../coreward.ts";
import { inOffice } from "../office.ts";
import { startDovecot } from "../servers/dovecot.ts";
import { ACCOUNT } from "../servers/imap.ts";
import { costOf, type Figure, inSeconds, median, secondsFor, times } from "./measuring.ts";
import { AGE, agedOffice, inCopy, ordersMail, viewsIn } from "./offices.ts";

async function fetchAll(port: number): Promise<void> {
  const client = new ImapFlow({ host: "127.0.0.1", port, secure: false, auth: ACCOUNT, logger: false });
  await client.connect();
  await client.mailboxOpen("INBOX");
  await client.fetchAll("1:*", { source: true });
  await client.logout();
}

export async function* intake(): AsyncGenerator<Figure> {
  const dovecot = await startDovecot();
  try {
    const { seconds, receipts } = await inCopy(await agedOffice(1000), async (home) => {
      const sent = await inOffice(home, ({ database }) =>
        database.write(async (tx) => (await Promise.all([tx.submission.findMany(), tx.submission.deleteMany()]))[0]),
      );
      for (const { positionId, text } of sent) dovecot.drop(ordersMail(positionId, AGE + 1, text));
      const settings = join(home, "turnsheet.toml");
      writeFileSync(settings, readFileSync(settings, "utf8").replace("[mail]", `[mail]\nimap = "${dovecot.url}"`));
      const { seconds } = await costOf(home, "mail poll", { TURNSHEET_IMAP_PASSWORD: ACCOUNT.pass });
      return {
        seconds,
        receipts: await inOffice(home, ({ database }) =>
          database.read((tx) => tx.outboxItem.count({ where: { kind: "receipt" } })),
        ),
      };
    });
    yield {
      work: `${receipts.toLocaleString("en")} order mails from Dovecot to receipts`,
      figure: inSeconds(seconds),
      baseline: `Fetching them: ${inSeconds(await secondsFor(() => fetchAll(Number(new URL(dovecot.url).port))))}`,
      target: "10 s",
      holds: seconds <= 10 && receipts >= 1000,
    };
  } finally {
    await dovecot.stop();
  }
}

/** Of this process and all that it has started. */
function megabytesInUse(): number {
  const rows = execFileSync("ps", ["-A", "-o", "pid=,ppid=,rss="], { encoding: "utf8" })
    .trim()
    .split("\n")
    .map((row) => row.trim().split(/\s+/).map(Number));
  const under = (root: number): number =>
    sumOf(rows, ([pid = 0, parent, kilobytes = 0]) =>
      pid === root ? kilobytes / 1024 : parent === root ? under(pid) : 0,
    );
  return under(process.pid);
}

/** A whole browser takes far longer to start than its headless shell, so each that is installed is measured against itself. */
export async function* pdfs(): AsyncGenerator<Figure> {
  for (const [isShell, name] of [
    [false, "Chromium"],
    [true, "Chromium's headless shell"],
  ] as const) {
    const browser = installedBrowsers().find((path) => path.includes("headless-shell") === isShell);
    if (browser) yield* pdfsBy(browser, name);
    else console.error(`${name} is not installed, and so is not measured.`);
  }
}

async function* pdfsBy(browser: string, name: string): AsyncGenerator<Figure> {
  const { alone, together, memory } = await inOffice(await agedOffice(1000), async (office) => {
    const settings = { ...office.settings.reports, browser };
    const [alone, memory]: [number[], number[]] = [[], []];
    let [seconds, printed] = [0, 0];
    await withPrinter(settings, async (printer) => {
      for await (const reports of viewsIn(office, AGE)) {
        const pages = reports.map(([, report]) => printedReport(composeReport(report), "a4"));
        seconds += await secondsFor(() => Promise.all(pages.map((html) => printer.print(html))));
        printed += pages.length;
        memory.push(megabytesInUse());
        for (const html of pages.slice(0, 5))
          alone.push(await secondsFor(() => withPrinter(settings, (fresh) => fresh.print(html))));
      }
    });
    return { alone: alone.length / sumOf(alone, Number), together: printed / seconds, memory };
  });
  yield {
    work: `PDFs of 1,000 reports by ${name}`,
    figure: `${together.toFixed(1)} a second: ${times(together, alone)}`,
    baseline: `A new browser for each: ${alone.toFixed(2)}`,
    target: "10 times",
    holds: together >= 10 * alone,
  };
  const [early, late] = [median(memory.slice(0, 3)), median(memory.slice(-3))];
  yield {
    work: "Their memory, over the last 300",
    figure: `${Math.round(late)} MB`,
    baseline: `Over the first 300: ${Math.round(early)} MB`,
    target: "Flat",
    holds: late <= 1.2 * early,
  };
}
