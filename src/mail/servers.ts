import { errorField, messageOf, TurnsheetError } from "../base/errors.ts";
import { SECRETS_FILE } from "../base/settings.ts";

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
  /** Used in place of a password, where the office signs in by OAuth. */
  accessToken?: string;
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

export function credentials(server: Server): { user: string; pass: string } | { user: string; accessToken: string } {
  if (server.accessToken) return { user: server.user, accessToken: server.accessToken };
  if (server.password !== undefined) return { user: server.user, pass: server.password };
  throw new TurnsheetError(
    "no-mail-password",
    `There is no password for ${server.user} at ${server.host}. Set ${passwordAdvice(server)}.`,
  );
}

/** `safe` tells the moderator what became of the work in hand. */
export function serverFailure(server: Server, error: unknown, safe: string): TurnsheetError {
  if (error instanceof TurnsheetError) return error;
  const name = `${server.protocol.toUpperCase()} server ${server.host}:${server.port}`;
  if (errorField(error, "authenticationFailed") === "true" || errorField(error, "code") === "EAUTH") {
    return new TurnsheetError(
      "login-failed",
      `The ${name} refused the log-in of ${server.user}. ${server.accessToken ? SIGN_IN : `Check ${passwordAdvice(server)}; most providers want an app password.`} ${safe}`,
    );
  }
  const cause = errorField(error, "responseText") || messageOf(error) || errorField(error, "code");
  const advice = /certificate|altnames/i.test(cause ?? "")
    ? "Check the host name; to trust a private authority, name its certificate in NODE_EXTRA_CA_CERTS."
    : /tls|ssl|wrong version/i.test(cause ?? "")
      ? `Check the port: ${server.protocol}s:// is for TLS from the start, and ${server.protocol}:// for STARTTLS.`
      : "Check its address in turnsheet.toml and the network, and try again.";
  return new TurnsheetError("server-unavailable", `The ${name} could not be used (${cause}). ${safe} ${advice}`);
}
