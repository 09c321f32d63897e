import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse, stringify, TomlError } from "smol-toml";
import * as z from "zod";
import { canonicalAddress, isAddress } from "./addresses.ts";
import { TurnsheetError } from "./errors.ts";
import { readOwnFile } from "./files.ts";
import { SETTINGS_FILE } from "./home.ts";

export const SECRETS_FILE = "secrets.toml";
export const TOKENS_FILE = "tokens.json";

export const PAYMENT_FIELDS = /\{(amount|cents|currency|reference)\}/g;

export const PAPERS = ["a4", "letter"] as const;
export type Paper = (typeof PAPERS)[number];

const address = z.string().refine(isAddress, "must be an e-mail address");
const webAddress = z
  .string()
  .refine((text) => /^https?:\/\/\S+$/i.test(text), "must begin with https:// and have no spaces");

const ipAddress = z.union([z.ipv4(), z.ipv6()], "must be an IP address, such as 127.0.0.1");

export const isCurrency = (code: string): boolean => Intl.supportedValuesOf("currency").includes(code.toUpperCase());

const settingsSchema = z.strictObject({
  name: z.string().min(1).default("Turnsheet"),
  address,
  /** Where drafts, the digest and warnings go. */
  moderator: z.union([address, z.array(address).min(1)], "must be an e-mail address, or a list of them").optional(),
  currency: z.string().toUpperCase().refine(isCurrency, "must be a code such as USD or EUR").default("USD"),
  logo: z.string().optional(),
  /** Where postal players send their orders. */
  postal: z.string().optional(),
  /** Called after each good pass of the service. */
  heartbeat: webAddress.optional(),
  payment: z
    .strictObject({
      instructions: z.string().optional(),
      link: webAddress
        .max(500)
        .refine(
          (link) => !/[{}]/.test(link.replace(PAYMENT_FIELDS, "")),
          "can have only {amount}, {cents}, {currency} and {reference} in braces",
        )
        .optional(),
    })
    .prefault({}),
  mail: z
    .strictObject({
      imap: z.string().optional(),
      smtp: z.string().optional(),
      per_minute: z.number().positive().optional(),
      per_day: z.int().positive().optional(),
    })
    .prefault({}),
  web: z
    .strictObject({
      listen: ipAddress.default("127.0.0.1"),
      /** The site's public address. */
      url: webAddress
        .refine(
          (text) => URL.canParse(text) && new URL(text).href === `${new URL(text).origin}/`,
          "must be a host alone, such as https://play.example.org",
        )
        .transform((text) => new URL(text).origin)
        .optional(),
      /** Of a proxy that is not on this machine. */
      proxy: ipAddress.optional(),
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

export const moderatorsOf = ({ moderator, address }: Settings): string[] =>
  [moderator ?? address].flat().map(canonicalAddress);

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
  moderator?: string;
  currency?: string;
  postal?: string;
  paper: Paper;
  imap?: string;
  smtp?: string;
  clientId?: string;
  secrets: Secrets;
}

export function writeSettings(
  home: string,
  { name, address, moderator, currency, postal, paper, imap, smtp, clientId, secrets }: FirstSettings,
): void {
  const line = (key: string, value: string | undefined, example = ""): string =>
    value === undefined ? `# ${key} = "${example}"` : stringify({ [key]: value }).trim();
  const lines = [
    "# The sender of the office's mail, and the address that players send orders to.",
    line("name", name),
    line("address", address),
    "# Where postal players send their orders.",
    line("postal", postal, "PO Box 1, Anytown"),
    "# Your own address, for drafts and warnings.",
    line("moderator", moderator, "you@example.org"),
    line("currency", currency, "USD"),
    "# A monitor's address, which the service calls after each good pass.",
    line("heartbeat", undefined, "https://monitor.example.org/ping/office"),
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
    '# The address of the players\' site, which "serve --web PORT" runs.',
    "# [web]",
    line("url", undefined, "https://play.example.org"),
    "",
    "# Players read these wherever they are asked for money.",
    "# [payment]",
    line("instructions", undefined, "Pay by PayPal, or by cheque to the address for orders."),
    line("link", undefined, "https://paypal.me/you/{amount}{currency}"),
    "",
  ];
  if (Object.values(secrets).some(Boolean))
    writeFileSync(join(home, SECRETS_FILE), stringify(secrets), { mode: 0o600 });
  writeFileSync(join(home, SETTINGS_FILE), lines.join("\n"), { mode: 0o600 });
}
