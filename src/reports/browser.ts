import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { basename, delimiter, join } from "node:path";
import { TurnsheetError } from "../base/errors.ts";
import { filesUnder } from "../base/files.ts";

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
  return [...candidates.filter((path) => existsSync(path)), ...downloaded()];
}

export const installedBrowser = (): string | undefined => installedBrowsers()[0];

export function noBrowser(cause: string): TurnsheetError {
  const advice =
    "Install Chrome, Chromium or Edge, or set browser under [reports] in turnsheet.toml. Text and HTML need none.";
  return new TurnsheetError("no-browser", `A PDF needs a browser, and ${cause}. ${advice}`);
}

export function findBrowser(setting: string | undefined): string {
  if (setting && !existsSync(setting)) throw noBrowser(`there is none at ${setting}`);
  const path = setting || installedBrowser();
  if (!path) throw noBrowser("none was found");
  return path;
}
