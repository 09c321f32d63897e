import { randomBytes } from "node:crypto";
import { chmodSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { isAddress } from "../../base/addresses.ts";
import { messageOf, TurnsheetError, UsageError } from "../../base/errors.ts";
import { withFile } from "../../base/files.ts";
import { isOffice } from "../../base/home.ts";
import { PROVIDERS, type ProviderName, serversOf } from "../../base/providers.ts";
import { isCurrency, type Paper, writeSettings } from "../../base/settings.ts";
import { printable } from "../../base/text.ts";
import { type Protocol, parseServer, withoutPassword } from "../../mail/servers.ts";
import { Database } from "../../store/database.ts";
import { DATABASE_FILE } from "./office.ts";

export interface NewOffice {
  name?: string;
  address?: string;
  moderator?: string;
  currency?: string;
  postal?: string;
  paper?: Paper;
  imap?: string;
  smtp?: string;
  provider?: ProviderName;
  /** For both servers. */
  password?: string;
  clientId?: string;
  clientSecret?: string;
}

export async function createOffice(
  home: string,
  given: NewOffice,
): Promise<{ address: string; imap?: string; smtp?: string }> {
  const options = withPreset(given);
  if (isOffice(home))
    throw new TurnsheetError("office-exists", `${home} is an office already. Change its settings in turnsheet.toml.`);
  const imap = options.imap === undefined ? undefined : parseServer("imap", options.imap);
  const smtp = options.smtp === undefined ? undefined : parseServer("smtp", options.smtp);
  const address =
    options.address ?? [imap?.user, smtp?.user].find((user) => user && isAddress(user)) ?? "moderator@localhost";
  const { moderator, currency, postal } = options;
  const wrong = [address, moderator].find((given) => given !== undefined && !isAddress(given));
  if (wrong !== undefined)
    throw new UsageError(`"${wrong}" is not an e-mail address. Give one like moderator@example.org.`);
  if (currency !== undefined && !isCurrency(currency))
    throw new UsageError(`"${currency}" is not a currency. Give its code, such as USD or EUR.`);

  withFile("make", home, () => {
    for (const folder of ["inbox", "outbox"]) mkdirSync(join(home, folder), { recursive: true });
    // Stored mail holds the players' passwords.
    chmodSync(home, 0o700);
  });
  const database = new Database(join(home, DATABASE_FILE), { create: true });
  const identity = {
    id: 1,
    token: randomBytes(8).toString("hex"),
    secret: randomBytes(16).toString("hex"),
    sheetKey: randomBytes(16).toString("hex"),
    createdAt: new Date(),
  };
  await database.write((tx) => tx.identity.upsert({ where: { id: 1 }, create: identity, update: {} }));
  await database.close();
  // Last, since this file is what makes a folder an office.
  writeSettings(home, {
    name: options.name || "Turnsheet",
    address,
    moderator,
    currency: currency?.toUpperCase(),
    postal: printable(postal ?? "").trim() || undefined,
    paper: options.paper ?? "a4",
    imap: options.imap && withoutPassword(options.imap),
    smtp: options.smtp && withoutPassword(options.smtp),
    clientId: options.clientId,
    secrets: {
      imap_password: imap?.password ?? options.password,
      smtp_password: smtp?.password ?? options.password,
      oauth_client_secret: options.clientSecret,
    },
  });
  return { address, imap: imap?.host, smtp: smtp?.host };
}

export function faultInServer(protocol: Protocol, url: string): string | undefined {
  try {
    parseServer(protocol, url);
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

function withPreset(given: NewOffice): NewOffice {
  if (!given.provider) return given;
  const provider = PROVIDERS[given.provider];
  if (!given.address) throw new UsageError("--provider needs --address, the mailbox's own.");
  if (!provider.appPassword && !given.clientId)
    throw new UsageError(`${provider.label} allows only OAuth2, so it needs --client-id. See docs/mail.md.`);
  return { ...serversOf(provider, given.address), ...given };
}
