import type { Context, MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { TurnsheetError } from "../base/errors.ts";
import type { Settings } from "../base/settings.ts";
import { figures } from "../base/text.ts";
import { type Site, visitorOf } from "./visitors.ts";

const OWN_PAGES =
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; connect-src 'self'; frame-src 'self'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'";

/** For a report or a rulebook, which has its styles inside it. It runs nothing, and is of no origin. */
export const DOCUMENTS =
  "sandbox allow-popups allow-popups-to-escape-sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; form-action 'none'; frame-ancestors 'self'; base-uri 'none'";

const HEADERS = {
  "Content-Security-Policy": OWN_PAGES,
  "Cache-Control": "no-store",
  "X-Content-Type-Options": "nosniff",
  // With none at all, browsers would not say which origin a form came from.
  "Referrer-Policy": "same-origin",
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Resource-Policy": "same-origin",
};

/** A browser always says where a request that changes something comes from. A program says nothing, and has no cookies to abuse. */
function isForged({ req }: Context<Site>, url: string | undefined): boolean {
  if (req.method === "GET" || req.method === "HEAD") return false;
  const [site, origin] = [req.header("sec-fetch-site"), req.header("origin")];
  if (site) return site !== "same-origin" && site !== "none";
  return (
    origin !== undefined && origin !== url && (!URL.canParse(origin) || new URL(origin).host !== new URL(req.url).host)
  );
}

export const guard =
  (web: Settings["web"]): MiddlewareHandler<Site> =>
  async (context, next) => {
    const visitor = visitorOf(context, web);
    context.set("visitor", visitor);
    for (const [name, value] of Object.entries(HEADERS)) context.header(name, value);
    if (visitor.isHttps) context.header("Strict-Transport-Security", "max-age=31536000");
    if (!visitor.isForUs) throw new TurnsheetError("wrong-host", "This site is not served under that name.");
    if (isForged(context, web.url))
      throw new TurnsheetError("forged", "That request came from another site, so nothing was done.");
    await next();
  };

/** Before any password, link or session is looked at. */
export function requireSecure(context: Context<Site>): void {
  if (!context.var.visitor.isSecure)
    throw new TurnsheetError(
      "insecure",
      "This connection is not encrypted, so nobody can sign in over it. Use the site's https:// address.",
    );
}

export const atMost = (maxSize: number): MiddlewareHandler =>
  bodyLimit({
    maxSize,
    onError(context) {
      // The rest of it is never read.
      context.header("Connection", "close");
      throw new TurnsheetError("too-large", `That is more than the ${figures(maxSize / 1000)} kB that can be taken.`);
    },
  });
