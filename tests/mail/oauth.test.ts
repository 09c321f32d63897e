import { hash } from "node:crypto";
import { once } from "node:events";
import { appendFileSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { ACCOUNT, startImap } from "../../scripts/servers/imap.ts";
import { startSmtp } from "../../scripts/servers/smtp.ts";
import { loadSettings } from "../../src/base/settings.ts";
import { createOffice } from "../../src/office/home/new-office.ts";
import { signInToMailbox } from "../../src/office/home/servers.ts";
import { pollMail } from "../../src/office/intake/inbox.ts";
import { announce } from "../../src/office/outbox/notifications.ts";
import { sendOutbox } from "../../src/office/outbox/sender.ts";
import { restAfter } from "../../src/office/service/retries.ts";
import { aFolder, anOffice, NO_BROWSER } from "../support/office.ts";

/** Checks PKCE, gives access tokens that expire at once, and takes each refresh token only once. */
async function aSignInService() {
  const service = {
    challenge: null,
    issued: 0,
    revoked: false,
    grant: () => ({ access_token: ACCOUNT.pass, expires_in: 1 }),
  };
  const server = createServer(async (request, response) => {
    const url = new URL(request.url, "http://127.0.0.1");
    if (url.pathname === "/authorize") {
      service.challenge = url.searchParams.get("code_challenge");
      const back = url.searchParams.get("redirect_uri").replace("localhost", "127.0.0.1");
      return response
        .writeHead(302, { Location: `${back}/?code=granted&state=${url.searchParams.get("state")}` })
        .end();
    }
    const form = new URLSearchParams(await text(request));
    const proven = form.has("code")
      ? hash("sha256", form.get("code_verifier"), "base64url") === service.challenge
      : form.get("refresh_token") === `refresh-${service.issued}`;
    if (service.trouble)
      return response.writeHead(service.trouble.status, { "Retry-After": "120" }).end(JSON.stringify(service.trouble));
    if (!proven || service.revoked) return response.writeHead(400).end(JSON.stringify({ error: "invalid_grant" }));
    response.end(JSON.stringify({ refresh_token: `refresh-${++service.issued}`, ...service.grant() }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  return Object.assign(service, { url: `http://127.0.0.1:${server.address().port}` });
}

async function withOAuth(smtpOptions) {
  const [service, imap, smtp] = await Promise.all([
    aSignInService(),
    startImap(["SASL-IR", "XOAUTH2"]),
    startSmtp(smtpOptions),
  ]);
  onTestFinished(() => Promise.all([imap.stop(), smtp.stop()]));
  const desk = await anOffice({ players: 1, started: false, imap: imap.url, smtp: smtp.url });
  appendFileSync(
    join(desk.home, "turnsheet.toml"),
    `[oauth]\nclient_id = "app"\nscope = "mail"\nauthorize_url = "${service.url}/authorize"\ntoken_url = "${service.url}/token"\n`,
  );
  const office = { ...desk.office, settings: loadSettings(desk.home, NO_BROWSER) };
  const holdToken = (access, expiresAt) =>
    writeFileSync(
      join(desk.home, "tokens.json"),
      JSON.stringify({ access, refresh: `refresh-${service.issued}`, expiresAt }),
    );
  return { service, smtp, desk, office, holdToken };
}

const IN_AN_HOUR = Date.now() + 3_600_000;

test.each([
  ["IMAP", pollMail],
  ["SMTP", sendOutbox],
])("a token that %s rejects before its stated end is renewed, once", async (_protocol, use) => {
  const { service, office, holdToken } = await withOAuth();
  service.grant = () => ({ access_token: "also-bad", expires_in: 3600 });
  holdToken("lapsed", IN_AN_HOUR);
  await expect(use(office)).rejects.toMatchObject({ code: "login-failed" });
  expect(service.issued).toBe(1);
  service.grant = () => ({ access_token: ACCOUNT.pass, expires_in: 3600 });
  await use(office);
  expect(service.issued).toBe(2);
});

test("a long send goes on when its token lapses", async () => {
  const used = new Set();
  const { service, smtp, office, holdToken } = await withOAuth({
    atLogIn: (token) => (used.has(token) ? "535 5.7.8 Token expired" : void used.add(token)),
  });
  service.grant = () => ({ access_token: `access-${service.issued}`, expires_in: 3600 });
  holdToken("first", IN_AN_HOUR);
  for (let mail = 0; mail < 105; mail++) await announce(office, "alpha", "News", "Hello");
  await sendOutbox(office);
  expect(smtp.received).toHaveLength(106);
});

test.each([
  { status: 429, error: "too_many_requests" },
  { status: 400, error: "temporarily_unavailable" },
])("a token service that answers $error is waited for, and the sign-in is not blamed", async (trouble) => {
  const { service, office, holdToken } = await withOAuth();
  service.trouble = trouble;
  holdToken("old", 0);
  const error = await pollMail(office).catch((failure) => failure);
  expect([error.code, error.message, restAfter(error, 0)]).toEqual([
    "server-unavailable",
    expect.stringContaining(trouble.error),
    120_000,
  ]);
});

test("after one sign-in both servers are logged into by token, and each renewed token is kept", async () => {
  const { service, smtp, desk, office } = await withOAuth();
  await expect(pollMail(office)).rejects.toThrow(/not signed in.*mail login/);

  await signInToMailbox(office, (page, arrive) => {
    expect(arrive("http://localhost/?code=forged&state=guess")).toBe(false);
    fetch(page).catch(() => undefined);
  });
  await Promise.all([pollMail(office), sendOutbox(office)]);
  expect(smtp.received).toHaveLength(1);
  const tokens = join(desk.home, "tokens.json");
  expect([JSON.parse(readFileSync(tokens, "utf8")).refresh, statSync(tokens).mode & 0o777]).toEqual([
    "refresh-3",
    0o600,
  ]);

  service.revoked = true;
  await expect(pollMail(office)).rejects.toMatchObject({
    code: "login-failed",
    message: expect.stringContaining("invalid_grant"),
  });
});

test("a preset fills in the provider's servers, and Microsoft's insists on OAuth", async () => {
  const home = aFolder();
  await expect(createOffice(home, { provider: "microsoft", address: "gm@example.org" })).rejects.toThrow(/--client-id/);
  await createOffice(home, { provider: "gmail", address: "gm@example.org", password: "app-password" });
  expect(loadSettings(home, {})).toMatchObject({
    mail: { imap: "imaps://gm%40example.org@imap.gmail.com" },
    secrets: { smtp_password: "app-password" },
  });
});
