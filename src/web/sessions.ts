import type { Context } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import { TurnsheetError } from "../base/errors.ts";
import type { Seat } from "../office/games/positions.ts";
import { SESSION_LASTS, seatsOfSession } from "../office/site/passes.ts";
import { requireSecure } from "./guards.ts";
import type { Serving } from "./pages.ts";
import type { Site } from "./visitors.ts";

const COOKIE = "turnsheet";

/** Over HTTPS it is a cookie that no other host of the domain can set. */
const prefixFor = ({ var: { visitor } }: Context<Site>) => (visitor.isHttps ? "host" : undefined);

export const tokenIn = (context: Context<Site>): string | undefined =>
  context.var.session ?? getCookie(context, COOKIE, prefixFor(context));

export function keepSession(context: Context<Site>, token: string): void {
  context.set("session", token);
  setCookie(context, COOKIE, token, {
    prefix: prefixFor(context),
    httpOnly: true,
    sameSite: "Lax",
    path: "/",
    maxAge: SESSION_LASTS / 1000,
  });
}

export const dropSession = (context: Context<Site>): unknown =>
  deleteCookie(context, COOKIE, { prefix: prefixFor(context), path: "/" });

const signedOut = (): TurnsheetError => new TurnsheetError("signed-out", "You are not signed in.");

/** The positions that the visitor has opened, which are all one person's. */
export async function seatsOf(context: Context<Site>, { office, limits }: Serving): Promise<[Seat, ...Seat[]]> {
  requireSecure(context);
  const token = tokenIn(context);
  if (!token) throw signedOut();
  const [first, ...others] = await limits.inLane("sessions", () => seatsOfSession(office, token));
  if (!first) {
    await limits.count("public pages", context.var.visitor.address);
    throw signedOut();
  }
  await limits.count("requests", first.id);
  return [first, ...others];
}

/** The one that the address names. Another's is as one that does not exist: the visitor is asked to sign in to it. */
export async function seatOf(context: Context<Site>, serving: Serving): Promise<Seat> {
  const { game, player } = context.req.param();
  const seat = (await seatsOf(context, serving)).find((one) => one.game.name === game && `${one.number}` === player);
  if (!seat) throw signedOut();
  return seat;
}
