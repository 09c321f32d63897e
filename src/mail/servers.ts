import { errorField, messageOf, TurnsheetError } from "../base/errors.ts";
import { SECRETS_FILE } from "../base/settings.ts";
import { oneLine, shorten } from "../base/text.ts";

export type Protocol = "imap" | "smtp";

export interface Server {
  protocol: Protocol;
  host: string;
  port: number;
  /** TLS from the first byte, rather than by STARTTLS. */
  secure: boolean;
  /** Only here may the conversation go unencrypted. */
  loopback: boolean;
  user: string;
  password: string | undefined;
  /** Where the office signs in by OAuth: a token for a new connection, other than one that has just been rejected. */
  tokenFor?(rejected?: string): Promise<string>;
  folder: string;
}

const PORTS: Record<string, number> = { imap: 143, imaps: 993, smtp: 587, smtps: 465 };
const EXAMPLES = { imap: "imaps://user@imap.example.org", smtp: "smtp://user@smtp.example.org:587" };

export const isLoopback = (host: string): boolean => /^(localhost|\[?::1\]?|127(\.\d+){3})$/.test(host);

/** Where plain text would be allowed, STARTTLS with any certificate is no worse. */
export const tlsOptions = ({ secure, loopback }: Server): { rejectUnauthorized: boolean } => ({
  rejectUnauthorized: secure || !loopback,
});

export function parseServer(protocol: Protocol, text: string, password?: string): Server {
  const url = URL.parse(text);
  const scheme = url?.protocol.slice(0, -1) ?? "";
  if (!url?.hostname || ![protocol, `${protocol}s`].includes(scheme) || /%(?![0-9a-f]{2})/i.test(url.href)) {
    const name = protocol.toUpperCase();
    throw new TurnsheetError(
      "bad-server",
      `The ${name} server's address is not understood. Write it like ${EXAMPLES[protocol]}.`,
    );
  }
  const host = url.hostname.replace(/^\[|\]$/g, "").toLowerCase();
  return {
    protocol,
    host,
    port: Number(url.port) || (PORTS[scheme] ?? 0),
    secure: scheme !== protocol,
    loopback: isLoopback(host),
    user: decodeURIComponent(url.username),
    password: password ?? (decodeURIComponent(url.password) || undefined),
    folder: decodeURIComponent(url.pathname.slice(1)) || "INBOX",
  };
}

export function withoutPassword(text: string): string {
  const url = new URL(text);
  if (!url.password) return text;
  url.password = "";
  return url.href;
}

const SIGN_IN = 'Check that the account allows IMAP and SMTP, or sign in again with "turnsheet mail login".';

const passwordAdvice = ({ protocol }: Server): string =>
  `TURNSHEET_${protocol.toUpperCase()}_PASSWORD, or ${protocol}_password in ${SECRETS_FILE}`;

export type Credentials = { user: string; pass: string } | { user: string; accessToken: string };

async function credentials(server: Server, rejected?: string): Promise<Credentials> {
  if (server.tokenFor) return { user: server.user, accessToken: await server.tokenFor(rejected) };
  if (server.password !== undefined) return { user: server.user, pass: server.password };
  throw new TurnsheetError(
    "no-mail-password",
    `There is no password for ${server.user} at ${server.host}. Set ${passwordAdvice(server)}.`,
  );
}

/** Makes a connection. A token can lapse before its stated end, so one that is rejected is renewed, once. */
export async function logIn<Result>(server: Server, connect: (given: Credentials) => Promise<Result>): Promise<Result> {
  const first = await credentials(server);
  return connect(first).catch(async (error: unknown) => {
    if (!("accessToken" in first) || errorField(error, "code") !== "login-failed") throw error;
    return connect(await credentials(server, first.accessToken));
  });
}

/** RFC 4954 section 6 and RFC 5530 section 3: the server's own passing trouble. */
export const isPassing = (error: unknown): boolean =>
  /^4/.test(errorField(error, "responseCode") ?? "") ||
  errorField(error, "code") === "ETHROTTLE" ||
  ["UNAVAILABLE", "INUSE", "LIMIT"].includes(errorField(error, "serverResponseCode") ?? "");

/** The server's own words, where it said any. */
export const replyIn = (error: unknown): string =>
  shorten(
    oneLine(
      errorField(error, "responseText") ||
        errorField(error, "response") ||
        messageOf(error) ||
        `${errorField(error, "code")}`,
    ),
    400,
  );

/** `safe` tells the moderator what became of the work in hand. */
export function serverFailure(server: Server, error: unknown, safe: string): TurnsheetError {
  if (error instanceof TurnsheetError) return error;
  const name = `${server.protocol.toUpperCase()} server ${server.host}:${server.port}`;
  const cause = replyIn(error);
  if (isPassing(error))
    return new TurnsheetError("server-unavailable", `The ${name} is in trouble (${cause}). ${safe} Try again later.`);
  if (errorField(error, "authenticationFailed") === "true" || errorField(error, "code") === "EAUTH") {
    return new TurnsheetError(
      "login-failed",
      `The ${name} refused the log-in of ${server.user} (${cause}). ${server.tokenFor ? SIGN_IN : `Check ${passwordAdvice(server)}; most providers want an app password.`} ${safe}`,
    );
  }
  const advice = /certificate|altnames/i.test(cause)
    ? "Check the host name; to trust a private authority, name its certificate in NODE_EXTRA_CA_CERTS."
    : /tls|ssl|wrong version/i.test(cause)
      ? `Check the port: ${server.protocol}s:// is for TLS from the start, and ${server.protocol}:// for STARTTLS.`
      : "Check its address in turnsheet.toml and the network, and try again.";
  return new TurnsheetError("server-unavailable", `The ${name} could not be used (${cause}). ${safe} ${advice}`);
}
