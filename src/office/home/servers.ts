import { existsSync } from "node:fs";
import { join } from "node:path";
import { TurnsheetError } from "../../base/errors.ts";
import { readOwnFile, writeWhole } from "../../base/files.ts";
import { providerAt } from "../../base/providers.ts";
import { TOKENS_FILE } from "../../base/settings.ts";
import { MINUTE } from "../../base/waiting.ts";
import { type OAuthClient, refreshTokens, signIn, signInAgain, type Tokens, tokensSchema } from "../../mail/oauth.ts";
import { type Protocol, parseServer, type Server } from "../../mail/servers.ts";
import { withLock } from "../../store/locks.ts";
import type { Office } from "./office.ts";

/** Two processes must not both spend a refresh token that is good for one use. */
const REFRESHING = { name: "tokens", activity: "renewing the sign-in", patienceMs: MINUTE };
const RENEW_AHEAD = 10 * MINUTE;

/** A server with what is needed to log in to it; null if the office has none of that kind. */
export function serverOf(office: Office, protocol: Protocol): Server | null {
  const { mail, secrets, oauth } = office.settings;
  const url = mail[protocol];
  if (!url) return null;
  const server = parseServer(protocol, url, secrets[`${protocol}_password`]);
  return oauth ? { ...server, tokenFor: (rejected) => accessToken(office, rejected) } : server;
}

function clientOf({ settings: { oauth, mail, secrets } }: Office): OAuthClient {
  const { client_id, authorize_url, token_url, scope } = { ...providerAt(mail.smtp)?.oauth, ...oauth };
  if (client_id && authorize_url && token_url && scope)
    return { client_id, authorize_url, token_url, scope, client_secret: secrets.oauth_client_secret };
  const needed = client_id
    ? "authorize_url, token_url and scope, since this provider is not one that Turnsheet knows"
    : "a client_id";
  throw new TurnsheetError("bad-settings", `To sign in by OAuth, [oauth] in turnsheet.toml needs ${needed}.`);
}

function storedTokens({ home }: Office): Tokens | null {
  const path = join(home, TOKENS_FILE);
  try {
    return existsSync(path) ? tokensSchema.parse(JSON.parse(readOwnFile(path))) : null;
  } catch {
    throw signInAgain(`${path} is damaged.`);
  }
}

function storeTokens({ home }: Office, tokens: Tokens): Tokens {
  writeWhole(join(home, TOKENS_FILE), JSON.stringify(tokens));
  return tokens;
}

function accessToken(office: Office, rejected?: string): Promise<string> {
  return withLock(office.home, REFRESHING, async () => {
    const client = clientOf(office);
    const tokens = storedTokens(office);
    if (!tokens) throw signInAgain("This office has not signed in to its mailbox yet.");
    const isGood = tokens.access !== rejected && tokens.expiresAt > Date.now() + RENEW_AHEAD;
    return (isGood ? tokens : storeTokens(office, await refreshTokens(client, tokens))).access;
  });
}

export async function signInToMailbox(office: Office, show: Parameters<typeof signIn>[2]): Promise<void> {
  const tokens = await signIn(clientOf(office), office.settings.address, show);
  await withLock(office.home, REFRESHING, async () => storeTokens(office, tokens));
}
