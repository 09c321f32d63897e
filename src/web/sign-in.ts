import { type Context, Hono } from "hono";
import { TurnsheetError } from "../base/errors.ts";
import { rest } from "../base/waiting.ts";
import { wholeNumber } from "../kit/orders/line.ts";
import { deskPath } from "../office/games/reports.ts";
import { endSession, mailLink, openSession, seatWithPassword, useLink } from "../office/site/passes.ts";
import { atMost, requireSecure } from "./guards.ts";
import { MOST_BYTES } from "./limits.ts";
import { formOf, pageOf, respond, type Serving } from "./pages.ts";
import { dropSession, keepSession, tokenIn } from "./sessions.ts";
import type { Site } from "./visitors.ts";

/** So that the time an answer takes does not say whether an address is known. */
export const ANSWER_AFTER_MS = 300;

/** A host that the visitor names is never put in a mail, or they could have a player's link sent to it. */
function addressOf({ env, var: { visitor } }: Context<Site>, { office }: Serving): string | null {
  return (
    office.settings.web.url ??
    (visitor.isSecure && !visitor.isHttps ? `http://localhost:${env.incoming.socket.localPort}` : null)
  );
}

export function signInPage(
  context: Context<Site>,
  serving: Serving,
  typed: { game?: string; player?: string },
  fault: string | null = null,
): string {
  const fields = {
    game: typed.game ?? "",
    player: typed.player ?? "",
    fault,
    mailsLinks: addressOf(context, serving) !== null,
  };
  return pageOf(serving.office, "sign-in", { title: "Sign in", reader: "visitor" }, fields);
}

export function signInRoutes(serving: Serving): Hono<Site> {
  const { office, limits } = serving;
  const message = (title: string, text: string): string =>
    pageOf(office, "message", { title, reader: "visitor" }, { text });
  const small = atMost(MOST_BYTES.form);
  return (
    new Hono<Site>()
      .get("/sign-in", (context) => {
        requireSecure(context);
        return respond(context, signInPage(context, serving, context.req.query()));
      })
      .post("/sign-in", small, async (context) => {
        requireSecure(context);
        const { one } = await formOf(context);
        const [game, player] = [one("game"), one("player").trim()];
        const seat = await limits.guess(context.var.visitor.address, `${wholeNumber(player)}`, () =>
          seatWithPassword(office, game, wholeNumber(player), one("password")),
        );
        if (!seat) {
          const fault =
            "That game, number and password do not go together. They are those of the first line of your orders.";
          return respond(context, signInPage(context, serving, { game, player }, fault), 401);
        }
        await limits.count("requests", seat.id);
        keepSession(context, await limits.forPosition(seat.id, () => openSession(office, seat, tokenIn(context))));
        return context.redirect(seat.over || seat.turn === null ? "/home" : deskPath(seat.game.name, seat.number), 303);
      })
      .post("/link", small, async (context) => {
        requireSecure(context);
        const [address, { one }] = [addressOf(context, serving), await formOf(context)];
        if (!address) throw new TurnsheetError("usage", "This office mails no links. Sign in with your password.");
        await limits.count("links", context.var.visitor.address);
        const mailing = limits.inLane("strangers", () =>
          mailLink(office, one("email"), (token) => `${address}/link/${token}`),
        );
        await Promise.all([mailing, rest(ANSWER_AFTER_MS)]);
        return respond(
          context,
          message(
            "Look in your mail",
            "If that is a player's address, a link is on its way there. It works once, within an hour.",
          ),
        );
      })
      // A mail scanner fetches the link, but presses no button.
      .get("/link/:token", (context) => {
        requireSecure(context);
        return respond(context, pageOf(office, "link", { title: "Sign in", reader: "visitor" }));
      })
      .post("/link/:token", small, async (context) => {
        requireSecure(context);
        await limits.count("public pages", context.var.visitor.address);
        const token = await limits.inLane("sessions", () =>
          useLink(office, context.req.param("token"), tokenIn(context)),
        );
        if (!token)
          return respond(
            context,
            signInPage(context, serving, {}, "That link has been used, or is too old. Ask for another."),
            410,
          );
        keepSession(context, token);
        return context.redirect("/home", 303);
      })
      .post("/sign-out", small, async (context) => {
        await limits.count("public pages", context.var.visitor.address);
        const token = tokenIn(context);
        if (token) await limits.inLane("sessions", () => endSession(office, token));
        dropSession(context);
        // The next to use this browser must not find their unsent orders.
        context.header("Clear-Site-Data", '"storage"');
        return context.redirect("/", 303);
      })
  );
}
