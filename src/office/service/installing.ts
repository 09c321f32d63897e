import { hash } from "node:crypto";
import { existsSync } from "node:fs";
import { homedir, userInfo } from "node:os";
import { basename, join, resolve } from "node:path";
import { z } from "zod";
import { decodeText } from "../../base/decoding.ts";
import { TurnsheetError } from "../../base/errors.ts";
import { readBytes, readOwnFile, writeWhole } from "../../base/files.ts";
import { SETTINGS_FILE } from "../../base/home.ts";
import { packagePath } from "../../base/package.ts";
import { SECRETS_FILE } from "../../base/settings.ts";
import type { Office } from "../home/office.ts";
import { neglectOf, pulseOf } from "./pulse.ts";
import type { System } from "./units.ts";
import { UNITS } from "./units.ts";

/** What was last installed, for `doctor` and for the next install. */
const RECORD_FILE = "service-unit.json";

const recordSchema = z.object({
  file: z.string(),
  digest: z.string(),
  command: z.array(z.string()),
  start: z.array(z.string()),
});

const OWN_SYSTEM: Partial<Record<NodeJS.Platform, System>> = { darwin: "launchd", win32: "windows" };

function installedIn(home: string): z.infer<typeof recordSchema> | null {
  const file = join(home, RECORD_FILE);
  try {
    return existsSync(file) ? recordSchema.parse(JSON.parse(readOwnFile(file))) : null;
  } catch {
    throw new TurnsheetError(
      "bad-settings",
      `${file} is damaged. Delete it, and give "turnsheet service install" again.`,
    );
  }
}

export interface Installing {
  /** The port of the players' site. */
  web?: number;
  system?: System;
  out?: string;
  /** Write over a file that is not as the office left it. */
  yes?: boolean;
}

/** It writes the file, and says how to start it. */
export function installService({ home }: Office, env: NodeJS.ProcessEnv, { system: asked, out, yes, web }: Installing) {
  const system = asked ?? OWN_SYSTEM[process.platform] ?? "systemd";
  const command = [
    process.execPath,
    packagePath("dist/cli/launch.cjs"),
    "--home",
    home,
    "serve",
    ...(web ? ["--web", `${web}`] : []),
  ];
  const name = `turnsheet-${basename(home)
    .toLowerCase()
    .replace(/[^a-z\d]+/g, "-")
    .slice(0, 20)}-${hash("sha256", home).slice(0, 6)}`;
  const user = { name: userInfo().username, home: env.HOME || homedir() };
  const unit = UNITS[system]({
    name,
    home,
    command,
    user: { ...user, configuration: env.XDG_CONFIG_HOME || join(user.home, ".config") },
  });
  const [file, digest] = [resolve(out ?? unit.file), hash("sha256", unit.content)];
  const present = existsSync(file) ? hash("sha256", readBytes(file)) : digest;
  if (present !== digest && !yes && present !== installedIn(home)?.digest)
    throw new TurnsheetError(
      "file-exists",
      `${file} has been changed, or is not Turnsheet's. To write over it, add --yes.`,
    );
  writeWhole(file, unit.content);
  writeWhole(join(home, RECORD_FILE), JSON.stringify({ file, digest, command, start: unit.start }));
  const warnings = Object.keys(env)
    .filter((variable) => /^TURNSHEET_(IMAP_PASSWORD|SMTP_PASSWORD|BROWSER)$/.test(variable) && env[variable])
    .map(
      (variable) =>
        `The service will not have your shell's ${variable}. Put it in ${variable.endsWith("BROWSER") ? SETTINGS_FILE : SECRETS_FILE}.`,
    );
  return { system, name, file, start: unit.start, stop: unit.stop, warnings };
}

export const isInstalled = ({ home }: Office): boolean => existsSync(join(home, RECORD_FILE));

/** What was found. It throws what is wrong. */
export async function checkService(office: Office): Promise<string> {
  const installed = installedIn(office.home);
  const fail = (cause: string): TurnsheetError => new TurnsheetError("check-failed", cause);
  const again = 'Give "turnsheet service install" again.';
  if (!installed) throw fail(again);
  const { file, command, start } = installed;
  const gone = [file, ...command.slice(0, 2)].find((path) => !existsSync(path));
  if (gone) throw fail(`${gone} is no longer there. ${again}`);
  if (!command.includes(office.home)) throw fail(`It was installed when the office was elsewhere. ${again}`);
  const text = decodeText(readBytes(file)) ?? "";
  if (!text.includes("launch.cjs") || !text.includes("serve"))
    throw fail(`${file} no longer starts the service. ${again}`);
  const [neglect, { lastPass }] = [await neglectOf(office), pulseOf(office)];
  const advice = `To start it: ${start.join("; ")}`;
  if (neglect) throw fail(`${neglect} ${advice}`);
  return `${file} is in place. ${lastPass ? `Its last pass was at ${lastPass}.` : `It has made no pass yet. ${advice}`}`;
}
