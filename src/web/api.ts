import { type Context, Hono } from "hono";
import { auth } from "hono/utils/basic-auth";
import { TurnsheetError, UsageError } from "../base/errors.ts";
import { textIn } from "../base/files.ts";
import type { DeskCheck } from "../kit/client-data.ts";
import { published } from "../kit/cover.ts";
import { wholeNumber } from "../kit/orders/line.ts";
import type { Seat } from "../office/games/positions.ts";
import { ownReport } from "../office/site/own-reports.ts";
import { seatWithPassword } from "../office/site/passes.ts";
import { HEALTH_PATH, siteMarkOf } from "../office/site/reaching.ts";
import { checkTyped, ordersOnFile, takeTyped } from "../office/site/site-orders.ts";
import { atMost, requireSecure } from "./guards.ts";
import { MOST_BYTES } from "./limits.ts";
import { describeApi } from "./openapi.ts";
import type { Serving } from "./pages.ts";
import type { Site } from "./visitors.ts";

/** As the `orders` commands print it. Their `images` are files on the moderator's machine. */
const asPrinted = ({ turn, orders, problems, budget }: DeskCheck & { turn: number }) => ({
  turn,
  orders,
  problems,
  budget,
  images: [],
});

function turnAsked({ req }: Context<Site>): number | undefined {
  const typed = req.query("turn");
  const turn = typed === undefined ? undefined : wholeNumber(typed);
  if (turn === null) throw new UsageError("turn must be a whole number.");
  return turn;
}

export function apiRoutes({ office, limits }: Serving): Hono<Site> {
  type Work = (seat: Seat, typed: { text: string; password: string }, context: Context<Site>) => Promise<object>;
  const own = (work: Work) => async (context: Context<Site>) => {
    requireSecure(context);
    const { username = "", password = "" } = auth(context.req.raw) ?? {};
    const open = () => seatWithPassword(office, context.req.param("game") ?? "", wholeNumber(username), password);
    const seat =
      password === "" ? null : await limits.guess(context.var.visitor.address, `${wholeNumber(username)}`, open);
    if (!seat) {
      context.header("WWW-Authenticate", 'Basic realm="Your number and password", charset="UTF-8"');
      throw new TurnsheetError("wrong-password", "That game, number and password do not go together.");
    }
    await limits.count("requests", seat.id);
    const text = textIn("The body", new Uint8Array(await context.req.arrayBuffer()));
    return context.json(await limits.forPosition(seat.id, () => work(seat, { text, password }, context)));
  };

  const orders = atMost(MOST_BYTES.orders);
  return new Hono<Site>()
    .get(HEALTH_PATH, (context) => context.json({ site: siteMarkOf(office), secure: context.var.visitor.isSecure }))
    .get("/api/openapi.json", (context) => context.body(describeApi(), 200, { "Content-Type": "application/json" }))
    .get(
      "/api/games/:game/report",
      own(async (seat, _typed, context) => published(await ownReport(office, seat, turnAsked(context)))),
    )
    .get(
      "/api/games/:game/orders",
      own(async (seat) => asPrinted(await ordersOnFile(office, seat))),
    )
    .post(
      "/api/games/:game/check",
      orders,
      own(async (seat, typed) => asPrinted(await checkTyped(office, seat, typed))),
    )
    .post(
      "/api/games/:game/orders",
      orders,
      own(async (seat, typed) => {
        await limits.count("orders", seat.id);
        const receipt = await takeTyped(office, seat, typed);
        return { ...asPrinted(receipt), taken: receipt.taken };
      }),
    );
}
