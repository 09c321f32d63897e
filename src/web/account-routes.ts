import { type Context, Hono } from "hono";
import { TurnsheetError, UsageError } from "../base/errors.ts";
import { wholeNumber } from "../kit/orders/line.ts";
import type { Seat } from "../office/games/positions.ts";
import { describeSeats } from "../office/site/own-games.ts";
import {
  changeAbsence,
  changePassword,
  changePreferences,
  preferencesOf,
  type TypedPreferences,
} from "../office/site/own-settings.ts";
import { statementFor } from "../office/site/own-statement.ts";
import { openSession } from "../office/site/passes.ts";
import { atMost } from "./guards.ts";
import { MOST_BYTES } from "./limits.ts";
import { formOf, pageOf, respond, type Serving } from "./pages.ts";
import { refusalFor } from "./refusals.ts";
import { keepSession, seatOf, seatsOf, tokenIn } from "./sessions.ts";
import type { Site } from "./visitors.ts";

type Form = Awaited<ReturnType<typeof formOf>>;

const preferencesIn = ({ one, all }: Form): TypedPreferences => ({
  formats: all("formats"),
  zone: one("zone"),
  paper: one("paper"),
  publicName: one("publicName"),
});

function leaveIn({ one }: Form) {
  const [turns, from] = [wholeNumber(one("turns").trim()), one("from").trim()];
  if (turns === null || (from !== "" && wholeNumber(from) === null))
    throw new UsageError("Give the turns as whole numbers.");
  const deputy = one("standIn") === "deputy" ? one("deputy").trim() : undefined;
  if (deputy === "") throw new UsageError("Give your deputy's e-mail address.");
  return { turns, from: from === "" ? undefined : Number(from), computer: one("standIn") === "computer", deputy };
}

export function accountRoutes(serving: Serving): Hono<Site> {
  const { office, limits } = serving;
  const page = (template: string, title: string, fields: object): string =>
    pageOf(office, template, { title, reader: "player" }, fields);

  async function settingsPage(
    seats: [Seat, ...Seat[]],
    { typed, ...outcome }: { done?: string; fault?: string; typed?: TypedPreferences } = {},
  ): Promise<string> {
    const games = (await limits.forPosition(seats[0].id, () => describeSeats(office, seats))).filter(
      ({ over }) => !over,
    );
    const zones = Intl.supportedValuesOf("timeZone");
    return page("settings", "Settings", {
      ...preferencesOf(office, seats[0], typed),
      games,
      zones,
      done: null,
      fault: null,
      ...outcome,
    });
  }

  /** `change` answers with what it has done. */
  async function changing(context: Context<Site>, seat: Seat, change: (form: Form) => Promise<string>) {
    await limits.count("changes of settings", seat.id);
    const form = await formOf(context);
    try {
      const done = await limits.forPosition(seat.id, () => change(form));
      return respond(context, await settingsPage(await seatsOf(context, serving), { done }));
    } catch (error) {
      if (!(error instanceof TurnsheetError) || !["usage", "wrong-password"].includes(error.code)) throw error;
      return respond(
        context,
        await settingsPage(await seatsOf(context, serving), {
          fault: error.message,
          typed: context.req.path === "/settings" ? preferencesIn(form) : undefined,
        }),
        refusalFor(error).status,
      );
    }
  }

  const small = atMost(MOST_BYTES.form);
  return new Hono<Site>()
    .get("/home", async (context) => {
      const seats = await seatsOf(context, serving);
      return respond(
        context,
        page("home", "Your games", {
          games: await limits.forPosition(seats[0].id, () => describeSeats(office, seats)),
        }),
      );
    })
    .get("/account", async (context) => {
      const seats = await seatsOf(context, serving);
      return respond(
        context,
        page("account", "Your account", await limits.forPosition(seats[0].id, () => statementFor(office, seats))),
      );
    })
    .get("/settings", async (context) => respond(context, await settingsPage(await seatsOf(context, serving))))
    .post("/settings", small, async (context) => {
      const [seat] = await seatsOf(context, serving);
      return changing(context, seat, async (form) => {
        await changePreferences(office, seat, preferencesIn(form));
        return "Your settings are saved.";
      });
    })
    .post("/play/:game/:player/away", small, async (context) => {
      const seat = await seatOf(context, serving);
      return changing(context, seat, (form) => changeAbsence(office, seat, leaveIn(form)));
    })
    .post("/play/:game/:player/password", small, async (context) => {
      const seat = await seatOf(context, serving);
      return changing(context, seat, async ({ one }) => {
        const changed = await changePassword(office, seat, one("second"), one("password"));
        keepSession(context, await openSession(office, changed, tokenIn(context)));
        return "Your password is changed, for mail too, and every other browser is signed out.";
      });
    });
}
