import { hash } from "node:crypto";
import { once } from "node:events";
import { appendFileSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { ACCOUNT, startImap } from "../../scripts/servers/imap.ts";
import { startSmtp } from "../../scripts/servers/smtp.ts";
import { loadSettings } from "../../src/base/settings.ts";
import { createOffice } from "../../src/office/founding.ts";
import { pollMail } from "../../src/office/intake/collecting.ts";
import { sendOutbox } from "../../src/office/outbox/sending.ts";
import { signInToMailbox } from "../../src/office/servers.ts";
import { aFolder, anOffice } from "../support/office.ts";

/** Checks PKCE, gives access tokens that expire at once, and takes each refresh token only once. */
async function aSignInService() {
  const service = { challenge: null, issued: 0, revoked: false };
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
    if (!proven || service.revoked) return response.writeHead(400).end(JSON.stringify({ error: "invalid_grant" }));
    response.end(
      JSON.stringify({ access_token: ACCOUNT.pass, refresh_token: `refresh-${++service.issued}`, expires_in: 1 }),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  return Object.assign(service, { url: `http://127.0.0.1:${server.address().port}` });
}

test("after one sign-in both servers are logged into by token, and each renewed token is kept", async () => {
  const [service, imap, smtp] = await Promise.all([aSignInService(), startImap(["SASL-IR", "XOAUTH2"]), startSmtp()]);
  onTestFinished(() => Promise.all([imap.stop(), smtp.stop()]));
  const desk = await anOffice({ players: 1, started: false, imap: imap.url, smtp: smtp.url });
  appendFileSync(
    join(desk.home, "turnsheet.toml"),
    `[oauth]\nclient_id = "app"\nscope = "mail"\nauthorize_url = "${service.url}/authorize"\ntoken_url = "${service.url}/token"\n`,
  );
  const office = { ...desk.office, settings: loadSettings(desk.home, {}) };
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
