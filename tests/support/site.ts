import { once } from "node:events";
import { request } from "node:http";
import { buffer } from "node:stream/consumers";
import { pino } from "pino";
import { onTestFinished } from "vitest";
import { openSite } from "../../src/web/server.ts";
import { PASSWORDS } from "./office.ts";

/** The office's site, on a port of loopback. `faults` are what it logs as its own. */
export async function aSite({ office }, web = {}) {
  Object.assign(office.settings.web, web);
  const faults = [];
  const { url, close } = await openSite(office, pino({ level: "error" }, { write: (line) => faults.push(line) }), 0);
  onTestFinished(close);
  const site = {
    url,
    faults,
    visitor: (headers = {}) => aVisitor(url, headers),
    async player(player, password = PASSWORDS[player], game = "alpha") {
      const visitor = site.visitor();
      const { status } = await visitor.post("/sign-in", { game, player, password });
      if (status !== 303) throw new Error(`Signing in answered ${status}.`);
      return visitor;
    },
    program: (player, password = PASSWORDS[player]) =>
      site.visitor({ Authorization: `Basic ${Buffer.from(`${player}:${password}`).toString("base64")}` }),
  };
  return site;
}

/** It keeps its cookie, follows no redirect, and unlike `fetch` can name any host. */
function aVisitor(url, always) {
  const visitor = {
    cookie: "",
    async ask(method, path, body, headers = {}) {
      const sent = request(url + path, {
        method,
        agent: false,
        headers: { Cookie: visitor.cookie, ...always, ...headers },
      });
      const [response] = await once(sent.end(body), "response");
      const bytes = await buffer(response);
      visitor.cookie = response.headers["set-cookie"]?.[0].split(";")[0] ?? visitor.cookie;
      const text = bytes.toString();
      const json = response.headers["content-type"]?.startsWith("application/json") ? JSON.parse(text) : undefined;
      return { status: response.statusCode, headers: response.headers, bytes, text, json };
    },
    get: (path, headers) => visitor.ask("GET", path, undefined, headers),
    post: (path, form = {}, headers = {}) =>
      visitor.ask("POST", path, `${new URLSearchParams(form)}`, {
        "Content-Type": "application/x-www-form-urlencoded",
        ...headers,
      }),
    /** As the desk does. */
    send: (path, json, headers = {}) =>
      visitor.ask("POST", path, JSON.stringify(json), { Accept: "application/json", ...headers }),
  };
  return visitor;
}

export const THROUGH_A_PROXY = { "X-Forwarded-For": "203.0.113.7", "X-Forwarded-Proto": "https" };
