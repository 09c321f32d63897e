import { hash, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import * as z from "zod";
import { messageOf, TurnsheetError } from "../base/errors.ts";
import type { OAuthEndpoints } from "../base/providers.ts";
import { isLoopback } from "./servers.ts";

export interface OAuthClient extends OAuthEndpoints {
  client_id: string;
  client_secret: string | undefined;
}

export const tokensSchema = z.object({ access: z.string(), refresh: z.string(), expiresAt: z.number() });
export type Tokens = z.infer<typeof tokensSchema>;

const grantSchema = z.object({
  access_token: z.string(),
  refresh_token: z.string().optional(),
  expires_in: z.coerce.number().default(3600),
});
const refusalSchema = z.object({ error: z.string(), error_description: z.string().optional() });

export const signInAgain = (cause: string): TurnsheetError =>
  new TurnsheetError("login-failed", `${cause} Sign in with "turnsheet mail login".`);

const PASSING = ["temporarily_unavailable", "server_error", "slow_down"];

/** The grant may well be good. */
class SignInUnavailable extends TurnsheetError {
  readonly retryAfterMs: number;

  constructor({ host }: URL, cause: string, retryAfter: string | null = null) {
    super("server-unavailable", `The sign-in service at ${host} could not be used (${cause}). Try again later.`);
    // RFC 9110 section 10.2.3: seconds, or a date.
    this.retryAfterMs = 1000 * Number(retryAfter) || Date.parse(retryAfter ?? "") - Date.now() || 0;
  }
}

async function requestTokens(client: OAuthClient, grant: Record<string, string>): Promise<Tokens> {
  const { client_id, client_secret } = client;
  const url = new URL(client.token_url);
  if (url.protocol !== "https:" && !isLoopback(url.hostname))
    throw new TurnsheetError("bad-settings", "oauth.token_url must start with https://.");
  const body = new URLSearchParams({ ...grant, client_id, ...(client_secret && { client_secret }) });
  const response = await fetch(url, {
    method: "POST",
    body,
    redirect: "error",
    signal: AbortSignal.timeout(30_000),
  }).catch((error: unknown) => Promise.reject(new SignInUnavailable(url, messageOf(error))));
  const answer: unknown = await response.json().catch(() => null);
  const granted = grantSchema.safeParse(answer).data;
  const refusal = refusalSchema.safeParse(answer).data;
  const said = [refusal?.error, refusal?.error_description?.split(/\r?\n/)[0]].filter(Boolean).join(": ");
  const isPassing = !refusal || response.status === 429 || response.status >= 500 || PASSING.includes(refusal.error);
  if (!granted && isPassing)
    throw new SignInUnavailable(url, said || `status ${response.status}`, response.headers.get("retry-after"));
  if (!granted) throw signInAgain(`${url.host} refused the sign-in (${said}).`);
  // Microsoft gives a new refresh token each time, and Google only the first.
  const refresh = granted.refresh_token ?? grant.refresh_token;
  if (!refresh)
    throw signInAgain(`${url.host} gave no refresh token, so the sign-in would not last; check oauth.scope.`);
  return { access: granted.access_token, refresh, expiresAt: Date.now() + granted.expires_in * 1000 };
}

export const refreshTokens = (client: OAuthClient, { refresh }: Tokens): Promise<Tokens> =>
  requestTokens(client, { grant_type: "refresh_token", refresh_token: refresh });

const SIGN_IN_MINUTES = 10;

/**
 * The first sign-in, by RFC 8252 with PKCE. `show` is given the page to open, and a way to hand
 * over the address that the browser ends at, for when it runs on another machine.
 */
export async function signIn(
  client: OAuthClient,
  user: string,
  show: (page: string, arrive: (address: string) => boolean) => void,
): Promise<Tokens> {
  const [state, verifier] = [randomBytes(16).toString("base64url"), randomBytes(32).toString("base64url")];
  const listener = createServer();
  const arrive = (address: string): boolean => {
    const answer = URL.parse(address.trim(), "http://localhost")?.searchParams;
    return answer?.get("state") === state && listener.emit("answer", answer);
  };
  listener.on("request", ({ url = "" }, response) => {
    response.setHeader("Content-Type", "text/plain").setHeader("Connection", "close");
    response.end(
      arrive(url)
        ? "Turnsheet has the answer. You can close this page."
        : "This is not the sign-in that Turnsheet is waiting for.",
    );
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");

  try {
    const redirect_uri = `http://localhost:${(listener.address() as AddressInfo).port}`;
    const page = new URL(client.authorize_url);
    const challenge = { code_challenge: hash("sha256", verifier, "base64url"), code_challenge_method: "S256" };
    const query = {
      response_type: "code",
      client_id: client.client_id,
      scope: client.scope,
      login_hint: user,
      redirect_uri,
      state,
      ...challenge,
    };
    for (const [name, value] of Object.entries(query)) page.searchParams.set(name, value);

    const answered = once(listener, "answer", { signal: AbortSignal.timeout(SIGN_IN_MINUTES * 60_000) });
    show(page.href, arrive);
    const [answer]: URLSearchParams[] = await answered.catch(() =>
      Promise.reject(signInAgain(`Nobody signed in within ${SIGN_IN_MINUTES} minutes.`)),
    );
    const code = answer?.get("code");
    if (!code)
      throw signInAgain(`The sign-in was not granted (${answer?.get("error_description") ?? answer?.get("error")}).`);
    return await requestTokens(client, {
      grant_type: "authorization_code",
      code,
      redirect_uri,
      code_verifier: verifier,
    });
  } finally {
    listener.close();
    listener.closeAllConnections();
  }
}
