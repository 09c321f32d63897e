import { type Context, Hono } from "hono";
import { rest } from "../base/waiting.ts";
import { calendarWithKey } from "../office/site/calendars.ts";
import { publicGame } from "../office/site/public-games.ts";
import { signUp } from "../office/site/signing-up.ts";
import { atMost } from "./guards.ts";
import { MOST_BYTES } from "./limits.ts";
import { formOf, pageOf, respond, type Serving, sendDocument } from "./pages.ts";
import { CALENDAR, frontPage, gamePage, type PublicPage } from "./public-pages.ts";
import { FAULT, notFound, refusalFor } from "./refusals.ts";
import { ANSWER_AFTER_MS } from "./sign-in.ts";
import type { Site } from "./visitors.ts";

export function publicRoutes({ office, limits }: Serving): Hono<Site> {
  const asStranger = async <Result>(context: Context<Site>, work: () => Promise<Result>): Promise<Result> => {
    await limits.count("public pages", context.var.visitor.address);
    return limits.inLane("strangers", work);
  };
  /** A rulebook or a sample takes a second to make, and changes only with the game's settings or the house style. */
  const documents = new Map<string, { basis: string; page: PublicPage }>();
  async function pageFor(name: string, file: string): Promise<PublicPage | null> {
    const game = await publicGame(office, name);
    if (!game) return null;
    const [key, basis] = [
      `${name}/${file}`,
      `${game.options} ${game.settings} ${game.lastTurn} ${office.house().files.stamp}`,
    ];
    const known = documents.get(key);
    const page = known?.basis === basis ? known.page : await gamePage(office, name, file, "visitor");
    if (page?.isDocument) documents.set(key, { basis, page });
    return page;
  }
  async function sendGamePage(context: Context<Site>, name: string, file: string): Promise<Response> {
    const page = await asStranger(context, () => pageFor(name, file));
    if (!page) throw notFound();
    if (page.isDocument || typeof page.content !== "string") return sendDocument(context, page.content, page.type);
    return context.body(page.content, 200, { "Content-Type": page.type });
  }

  return new Hono<Site>()
    .on("GET", ["/", "/index.html"], async (context) =>
      respond(context, await asStranger(context, () => frontPage(office, "visitor"))),
    )
    .get("/games/:game/", (context) => sendGamePage(context, context.req.param("game"), "index.html"))
    .get("/games/:game/:file", (context) => sendGamePage(context, context.req.param("game"), context.req.param("file")))
    .get("/calendar/:key/deadlines.ics", async (context) => {
      const calendar = await asStranger(context, () => calendarWithKey(office, context.req.param("key")));
      if (calendar === null) throw notFound();
      return context.body(calendar, 200, { "Content-Type": CALENDAR });
    })
    .post("/sign-up", atMost(MOST_BYTES.form), async (context) => {
      const { one } = await formOf(context);
      const typed = {
        game: one("game"),
        name: one("name"),
        email: one("email"),
        alias: one("alias"),
        zone: one("zone"),
      };
      try {
        await limits.count("sign-ups", context.var.visitor.address);
        await Promise.all([asStranger(context, () => signUp(office, typed)), rest(ANSWER_AFTER_MS)]);
      } catch (error) {
        const refusal = refusalFor(error);
        if (refusal === FAULT) throw error;
        return respond(
          context,
          await asStranger(context, () => frontPage(office, "visitor", { fault: refusal.message, typed })),
          refusal.status,
        );
      }
      const text = `A letter is on its way to ${typed.email}. Reply to it within a week to confirm your sign-up. Until then nothing happens. If none comes within an hour, write to ${office.settings.address}.`;
      return respond(context, pageOf(office, "message", { title: "Look in your mail", reader: "visitor" }, { text }));
    });
}
