import { type ChildProcess, spawn } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { basename, delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf, TurnsheetError } from "../base/errors.ts";
import { filesUnder } from "../base/files.ts";
import { oneLine, shorten } from "../base/text.ts";

/** The headless shell comes first, as it prints fastest. */
const ON_PATH = [
  "chromium-headless-shell",
  "chrome-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "microsoft-edge",
];
const ON_MAC = ["Google Chrome", "Chromium", "Microsoft Edge"].map(
  (app) => `/Applications/${app}.app/Contents/MacOS/${app}`,
);
const ON_WINDOWS = ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"];

const LONGEST_CHECK_MS = 2000;
const MOST_HEARD = 100_000;
const LONGEST_QUOTE = 400;

const ADVICE = "Install Chrome, Chromium or Edge, or set browser under [reports] in turnsheet.toml.";
/** Ubuntu denies a sandbox to a program without a profile, and has one for Chrome where its package puts it. */
const SANDBOX_ADVICE =
  "Install Chrome from Google's own package, or give this browser an AppArmor profile that allows user namespaces.";

/** Where the set-up of a checkout downloads one, on a machine that has none. */
export const browserCache = (): string => join(homedir(), ".cache", "turnsheet", "browser");

const downloaded = (): string[] =>
  filesUnder(browserCache()).filter((file) => /^chrome-headless-shell(\.exe)?$/.test(basename(file)));

export function installedBrowsers(): string[] {
  const { PATH = "", PROGRAMFILES, LOCALAPPDATA, "PROGRAMFILES(X86)": programFiles32 } = process.env;
  const candidates = [
    ...ON_PATH.flatMap((name) =>
      PATH.split(delimiter)
        .filter(Boolean)
        .map((folder) => join(folder, name)),
    ),
    ...ON_MAC,
    ...[PROGRAMFILES, programFiles32, LOCALAPPDATA].flatMap((folder) =>
      folder ? ON_WINDOWS.map((path) => join(folder, path)) : [],
    ),
  ];
  const found = [...candidates.filter((path) => existsSync(path)), ...downloaded()];
  // One file may be on PATH twice, as where /bin is a link to /usr/bin.
  const files = found.map((path) => realpathSync(path));
  return found.filter((_, at) => files.indexOf(files[at] ?? "") === at);
}

function noBrowser(cause: string): TurnsheetError {
  const advice = cause.includes("No usable sandbox") ? SANDBOX_ADVICE : ADVICE;
  return new TurnsheetError("no-browser", `A PDF needs a browser, and ${cause}. ${advice} Text and HTML need none.`);
}

export function browsersToTry(setting: string | undefined): [string, ...string[]] {
  if (setting && !existsSync(setting)) throw noBrowser(`there is none at ${setting}`);
  const [first, ...others] = setting ? [setting] : installedBrowsers();
  if (!first) throw noBrowser("none was found");
  return [first, ...others];
}

/** Gives `start` the browser that the settings name, or else each that is found, until one starts. */
export async function startBrowser<Started>(
  setting: string | undefined,
  start: (path: string) => Promise<Started>,
): Promise<Started> {
  const failures: string[] = [];
  for (const path of browsersToTry(setting)) {
    try {
      return await start(path);
    } catch (error) {
      failures.push(`${path} would not start (${messageOf(error)})`);
    }
  }
  throw noBrowser(failures.join("; "));
}

/** When a browser's process has ended: why, in its own words if it has any. Null if it ended well. */
export function complaintOf(browser: ChildProcess): Promise<string | null> {
  let said = "";
  browser.stderr?.on("data", (chunk: Buffer) => {
    if (said.length < MOST_HEARD) said += chunk.toString();
  });
  return new Promise((resolve) => {
    browser.on("error", (error) => resolve(error.message));
    browser.on("close", (status, signal) =>
      resolve(status === 0 ? null : (quote(said) ?? signal ?? `exit status ${status}`)),
    );
  });
}

/** Chromium logs trifles before the line that matters, and a stack trace after it. */
function quote(said: string): string | null {
  const fatal = said.match(/^.*(:FATAL:|No usable sandbox).*$/m)?.[0];
  const words = oneLine((fatal ?? said).replace(/^\[[\d:/.]+:[A-Z]+:.*?\] /gm, ""));
  return words ? `"${shorten(words, LONGEST_QUOTE)}"` : null;
}

/**
 * Why no PDF can be made, or null. It only asks a browser for its version, which shows up a stub or a missing
 * library, but not a missing sandbox.
 */
export const browserFault = (setting: string | undefined): Promise<string | null> =>
  startBrowser(setting, askVersion).then(() => null, messageOf);

async function askVersion(path: string): Promise<void> {
  // There, asking may open a window.
  if (process.platform === "win32" || process.platform === "darwin") return;
  const browser = spawn(path, ["--version"], { stdio: ["ignore", "ignore", "pipe"] });
  const complaint = await Promise.race([
    complaintOf(browser),
    // A stub fails at once, while a true browser may be slow to load.
    sleep(LONGEST_CHECK_MS, null, { ref: false }),
  ]);
  browser.kill("SIGKILL");
  browser.stderr.destroy();
  if (complaint) throw new Error(complaint);
}
