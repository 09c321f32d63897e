import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sumOf } from "../../src/base/batches.ts";
import type { Start } from "../../src/engines/coreward/rules/house.ts";
import { installedBrowsers } from "../../src/press/browser.ts";
import { withPrinter } from "../../src/press/printer.ts";
import { composeReport, printedReport } from "../coreward.ts";
import { inOffice } from "../office.ts";
import { startDovecot } from "../servers/dovecot.ts";
import { ACCOUNT } from "../servers/imap.ts";
import { costOf, type Figure, inSeconds, median, PAIRS, repeated, secondsFor, times } from "./measuring.ts";
import { AGE, agedOffice, inCopy, inDatabase, ordersMail, viewsIn } from "./offices.ts";
import { firstRelease, type Release, TODAY } from "./releases.ts";
import { ordersIn } from "./turns.ts";

async function secondsToReceipts(start: Start, release: Release): Promise<number> {
  const [aged, dovecot] = [await agedOffice({ players: 1000, start }, release), await startDovecot()];
  return inCopy(aged, async (home) => {
    const sent = ordersIn(home);
    inDatabase(home, (database) => database.exec(`DELETE FROM Submission WHERE turn > ${AGE}`));
    for (const { player, text } of sent) dovecot.drop(ordersMail(player, AGE + 1, text));
    const settings = join(home, "turnsheet.toml");
    writeFileSync(settings, readFileSync(settings, "utf8").replace("[mail]", `[mail]\nimap = "${dovecot.url}"`));
    const { seconds } = await costOf(home, "mail poll", { TURNSHEET_IMAP_PASSWORD: ACCOUNT.pass }, release);
    const receipts = inDatabase(home, (database) =>
      database.prepare("SELECT count(*) FROM OutboxItem WHERE kind = 'receipt'").pluck().get(),
    );
    if (receipts !== sent.length) throw new Error(`${sent.length} mails had ${receipts} receipts`);
    return seconds;
  }).finally(() => dovecot.stop());
}

export async function* intake(): AsyncGenerator<Figure> {
  for (const start of ["homeworld", "starship"] as const) {
    const tries = await repeated(PAIRS, async () => ({
      now: await secondsToReceipts(start, TODAY),
      old: await secondsToReceipts(start, firstRelease()),
    }));
    const [now, old] = [median(tries.map(({ now }) => now)), median(tries.map(({ old }) => old))];
    yield {
      work: `The orders of 1,000 \`${start}\` players, from Dovecot to receipts`,
      figure: `${inSeconds(now)}: ${times(now, old)}`,
      baseline: `0.1.0: ${inSeconds(old)}`,
      target: "0.5 times",
      holds: now <= old / 2,
    };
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
  const { alone, together, memory } = await inOffice(
    await agedOffice({ players: 1000, start: "starship" }),
    async (office) => {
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
    },
  );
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
