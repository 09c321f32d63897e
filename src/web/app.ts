import { type Context, Hono } from "hono";
import { compress } from "hono/compress";
import { errorField, messageOf } from "../base/errors.ts";
import { accountRoutes } from "./account-routes.ts";
import { apiRoutes } from "./api.ts";
import { assetRoutes } from "./assets.ts";
import { deskRoutes } from "./desk-routes.ts";
import { guard } from "./guards.ts";
import { pageOf, respond, type Serving } from "./pages.ts";
import { publicRoutes } from "./public-routes.ts";
import { FAULT, notFound, refusalFor } from "./refusals.ts";
import { signInPage, signInRoutes } from "./sign-in.ts";
import type { Site } from "./visitors.ts";

const TITLES: Record<number, string> = {
  402: "Held",
  404: "Not found",
  429: "Too many at once",
  500: "A fault of ours",
  503: "Not just now",
};

function answerFailure(error: unknown, context: Context<Site>, serving: Serving): Response {
  const refusal = refusalFor(error);
  const [{ status, code, message }, { req }] = [refusal, context];
  // The route's pattern, since its address may have a link's token in it.
  if (refusal === FAULT)
    serving.log.error({ task: "site", route: req.routePath, code: errorField(error, "code") }, messageOf(error));
  if (status === 429 || status === 503) context.header("Retry-After", "5");
  if (req.path.startsWith("/api/") || req.header("accept") === "application/json")
    return context.json({ error: { code, message } }, status);
  if (code === "signed-out") {
    const [, game, player] = /^\/play\/([^/]+)\/(\d+)/.exec(req.path) ?? [];
    return respond(context, signInPage(context, serving, { game, player }), status);
  }
  // Those that a flood gets must cost next to nothing.
  if (status === 429 || status === 421 || code === "crowded") return context.text(message, status);
  return respond(
    context,
    pageOf(
      serving.office,
      "message",
      { title: TITLES[status] ?? "That was not done", reader: "visitor" },
      { text: message },
    ),
    status,
  );
}

export function siteFor(serving: Serving): Hono<Site> {
  const app = new Hono<Site>().use(guard(serving.office.settings.web), compress());
  for (const routes of [assetRoutes, publicRoutes, signInRoutes, accountRoutes, deskRoutes, apiRoutes])
    app.route("/", routes(serving));
  app.notFound(async (context) => {
    await serving.limits.count("public pages", context.var.visitor.address);
    throw notFound();
  });
  return app.onError((error, context) => answerFailure(error, context, serving));
}
