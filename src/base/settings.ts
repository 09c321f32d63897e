import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse, stringify, TomlError } from "smol-toml";
import * as z from "zod";
import { isAddress } from "./addresses.ts";
import { TurnsheetError } from "./errors.ts";
import { readOwnFile } from "./files.ts";
import { SETTINGS_FILE } from "./home.ts";

export const SECRETS_FILE = "secrets.toml";
export const TOKENS_FILE = "tokens.json";

export const PAPERS = ["a4", "letter"] as const;
export type Paper = (typeof PAPERS)[number];

const settingsSchema = z.strictObject({
  name: z.string().min(1).default("Turnsheet"),
  address: z.string().refine(isAddress, "must be an e-mail address"),
  /** Where the digest and warnings go. */
  moderator: z.string().refine(isAddress, "must be an e-mail address").optional(),
  currency: z
    .string()
    .toUpperCase()
    .refine((code) => Intl.supportedValuesOf("currency").includes(code), "must be a code such as USD or EUR")
    .default("USD"),
  logo: z.string().optional(),
  /** Where postal players send their orders. */
  postal: z.string().optional(),
  mail: z
    .strictObject({
      imap: z.string().optional(),
      smtp: z.string().optional(),
      per_minute: z.number().positive().optional(),
      per_day: z.int().positive().optional(),
    })
    .prefault({}),
  oauth: z
    .strictObject({
      client_id: z.string(),
      authorize_url: z.url().optional(),
      token_url: z.url().optional(),
      scope: z.string().optional(),
    })
    .optional(),
  reports: z
    .strictObject({
      paper: z.string().toLowerCase().pipe(z.enum(PAPERS)).default("a4"),
      browser: z.string().optional(),
      tagged_pdf: z.boolean().default(false),
    })
    .prefault({}),
});

const secretsSchema = z.strictObject({
  imap_password: z.string().optional(),
  smtp_password: z.string().optional(),
  oauth_client_secret: z.string().optional(),
});

type Secrets = z.infer<typeof secretsSchema>;
export type Settings = z.infer<typeof settingsSchema> & { secrets: Secrets };

export function loadSettings(home: string, env: NodeJS.ProcessEnv): Settings {
  const settings = readToml(join(home, SETTINGS_FILE), settingsSchema);
  const secretsPath = join(home, SECRETS_FILE);
  const stored = existsSync(secretsPath) ? readToml(secretsPath, secretsSchema) : {};
  return {
    ...settings,
    reports: { ...settings.reports, browser: env.TURNSHEET_BROWSER || settings.reports.browser },
    secrets: {
      ...stored,
      imap_password: env.TURNSHEET_IMAP_PASSWORD || stored.imap_password,
      smtp_password: env.TURNSHEET_SMTP_PASSWORD || stored.smtp_password,
    },
  };
}

function faultIn(issue: z.core.$ZodIssue): string {
  const where = issue.path.join(".");
  // A line added at the end of the file falls under its last heading.
  const stray = issue.code === "unrecognized_keys" && where && issue.keys.find((key) => key in settingsSchema.shape);
  if (stray) return `${stray} is under [${where}], and belongs at the top of the file`;
  return where ? `${where}: ${issue.message}` : issue.message;
}

function readToml<Value>(path: string, schema: z.ZodType<Value>): Value {
  try {
    const result = schema.safeParse(parse(readOwnFile(path)));
    if (result.success) return result.data;
    const faults = result.error.issues.map(faultIn);
    throw new TurnsheetError("bad-settings", `${path} needs correcting. ${faults.join("; ")}.`);
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    // The parser's own message quotes the line, which may hold a password.
    throw new TurnsheetError(
      "bad-settings",
      `Line ${error.line} of ${path} is not valid TOML. Write each setting as name = "value".`,
    );
  }
}

interface FirstSettings {
  name: string;
  address: string;
  paper: Paper;
  imap?: string;
  smtp?: string;
  clientId?: string;
  secrets: Secrets;
}

export function writeSettings(
  home: string,
  { name, address, paper, imap, smtp, clientId, secrets }: FirstSettings,
): void {
  const line = (key: string, value: string | undefined, example = ""): string =>
    value === undefined ? `# ${key} = "${example}"` : stringify({ [key]: value }).trim();
  const lines = [
    "# The sender of the office's mail, and the address that players send orders to.",
    line("name", name),
    line("address", address),
    "# Where postal players send their orders.",
    line("postal", undefined, "PO Box 1, Anytown"),
    "",
    "# Without servers, mail is read from inbox/ and written to outbox/.",
    `# Passwords go in ${SECRETS_FILE}, as imap_password and smtp_password.`,
    "[mail]",
    line("imap", imap, "imaps://user@imap.example.org"),
    line("smtp", smtp, "smtp://user@smtp.example.org:587"),
    "",
    ...(clientId ? ["[oauth]", line("client_id", clientId), ""] : []),
    "[reports]",
    line("paper", paper),
    line("browser", undefined, "/path/to/chrome"),
    "",
  ];
  if (Object.values(secrets).some(Boolean))
    writeFileSync(join(home, SECRETS_FILE), stringify(secrets), { mode: 0o600 });
  writeFileSync(join(home, SETTINGS_FILE), lines.join("\n"), { mode: 0o600 });
}
