import { type Context, Hono } from "hono";
import * as z from "zod";
import { errorField, TurnsheetError, UsageError } from "../base/errors.ts";
import type { Seat } from "../office/games/positions.ts";
import { deskPath, reportFileName } from "../office/games/reports.ts";
import { reading } from "../office/home/office.ts";
import { asScriptData } from "../office/outbox/desk-file.ts";
import { DESK_ENDING } from "../office/outbox/report-forms.ts";
import { makeRulebook } from "../office/outbox/rulebooks.ts";
import { gazetteOf } from "../office/site/gazettes.ts";
import { describeSeats } from "../office/site/own-games.ts";
import { deskOf, filesWith, glanceAt, ownReport, reportAs } from "../office/site/own-reports.ts";
import { checkTyped, currentlyOnFile, takeTyped, textOfUpload } from "../office/site/site-orders.ts";
import { atMost } from "./guards.ts";
import { MOST_BYTES } from "./limits.ts";
import { pageOf, respond, respondPacked, type Serving, sendDocument } from "./pages.ts";
import { HTML } from "./public-pages.ts";
import { notFound } from "./refusals.ts";
import { seatOf } from "./sessions.ts";
import type { Site } from "./visitors.ts";

const TYPES = {
  html: HTML,
  client: HTML,
  text: "text/plain; charset=utf-8",
  pdf: "application/pdf",
  json: "application/json",
};

const TYPED = z.object({ text: z.string(), turn: z.int().min(0), mark: z.string().optional() });

async function typedIn({ req }: Context<Site>): Promise<z.infer<typeof TYPED>> {
  const typed = TYPED.safeParse(await req.json().catch(() => null));
  if (!typed.success) throw new UsageError("That request could not be read.");
  return typed.data;
}

const numberIn = (context: Context<Site>, name: string): number => Number(context.req.param(name));

/** Everything under /play/GAME/PLAYER. */
export function deskRoutes(serving: Serving): Hono<Site> {
  const { office, limits } = serving;
  type Work = (seat: Seat, context: Context<Site>) => Promise<Response>;
  /** A body is read before its request takes a place in the lane, or a slow sender could keep it. */
  const own = (work: Work) => async (context: Context<Site>) => {
    const seat = await seatOf(context, serving);
    if (context.req.method === "POST") await context.req.arrayBuffer();
    return limits.forPosition(seat.id, () => work(seat, context));
  };
  const page = (template: string, title: string, fields: object): string =>
    pageOf(office, template, { title, reader: "player" }, fields);

  async function sendReport(seat: Seat, context: Context<Site>, format: keyof typeof TYPES): Promise<Response> {
    const report = await ownReport(office, seat, numberIn(context, "turn"));
    const saveAs = format === "client" ? reportFileName(report) + DESK_ENDING : undefined;
    return sendDocument(context, await reportAs(office, seat, report, format), TYPES[format], saveAs);
  }

  const orders = atMost(MOST_BYTES.orders);
  return new Hono<Site>()
    .basePath("/play/:game/:player")
    .get(
      "/",
      own(async (seat, context) => {
        if (seat.turn === null && !seat.game.takesDesigns) return context.redirect("/home");
        const { data, script } = await deskOf(office, seat);
        return respondPacked(context, office.house().html("site/desk", { ...data, data: asScriptData(data), script }));
      }),
    )
    .get(
      "/on-file",
      own(async (seat, context) => context.json(await currentlyOnFile(office, seat))),
    )
    .post(
      "/check",
      orders,
      own(async (seat, context) => context.json(await checkTyped(office, seat, await typedIn(context)))),
    )
    .post(
      "/orders",
      orders,
      own(async (seat, context) => {
        await limits.count("orders", seat.id);
        return context.json(await takeTyped(office, seat, await typedIn(context)));
      }),
    )
    .post(
      "/upload",
      atMost(MOST_BYTES.file),
      own(async (seat, context) => {
        await limits.count("files", seat.id);
        const bytes = new Uint8Array(await context.req.arrayBuffer());
        return context.json({ text: await textOfUpload(office, seat, context.req.query("name") ?? "file", bytes) });
      }),
    )
    .get(
      "/glances/:turn{\\d{1,6}}",
      own(async (seat, context) => context.json(await glanceAt(office, seat, numberIn(context, "turn")))),
    )
    .get(
      "/reports",
      own(async (seat, context) => {
        const [game] = await describeSeats(office, [seat]);
        return respond(context, page("reports", `Reports of ${seat.game.name}`, { game }));
      }),
    )
    .get(
      "/reports/:turn{\\d{1,6}}",
      own(async (seat, context) => {
        const report = await ownReport(office, seat, numberIn(context, "turn"));
        const [{ turn, files = [] }, path] = [report.document, deskPath(seat.game.name, seat.number)];
        const fields = {
          path,
          turn,
          isLatest: turn === seat.turn && !seat.over,
          files: files.map(({ name }) => ({ name, encoded: encodeURIComponent(name) })),
        };
        return respond(context, page("report", `${seat.game.name}, turn ${turn}`, fields));
      }),
    )
    .get("/reports/:turn{\\d{1,6}}/report.pdf", async (context) => {
      const seat = await seatOf(context, serving);
      await limits.count("PDFs", seat.id);
      return limits
        .inLane("printing", () => sendReport(seat, context, "pdf"))
        .catch((error: unknown) => {
          throw errorField(error, "code") === "no-browser"
            ? new TurnsheetError("no-pdf", "This office cannot make PDFs at present.")
            : error;
        });
    })
    .get(
      "/reports/:turn{\\d{1,6}}/desk.html",
      own((seat, context) => sendReport(seat, context, "client")),
    )
    .get(
      "/reports/:turn{\\d{1,6}}/report.html",
      own((seat, context) => sendReport(seat, context, "html")),
    )
    .get(
      "/reports/:turn{\\d{1,6}}/report.txt",
      own((seat, context) => sendReport(seat, context, "text")),
    )
    .get(
      "/reports/:turn{\\d{1,6}}/report.json",
      own((seat, context) => sendReport(seat, context, "json")),
    )
    .get(
      "/reports/:turn{\\d{1,6}}/files/:name",
      own(async (seat, context) => {
        const [report, name] = [await ownReport(office, seat, numberIn(context, "turn")), context.req.param("name")];
        const files = report.document.files?.filter((file) => file.name === name) ?? [];
        const [file] = await filesWith(office, seat, files);
        if (!file) throw notFound();
        return sendDocument(context, file.content, "application/octet-stream", file.name);
      }),
    )
    .get(
      "/gazette/:number{\\d{1,6}}",
      own(async (seat, context) => {
        const issue = await reading(office, (desk) =>
          gazetteOf(desk, seat.game, "player", numberIn(context, "number")),
        );
        if (!issue) throw notFound();
        return respond(context, page("gazette", `The ${issue.title} Gazette`, { issue }));
      }),
    )
    .get(
      "/rulebook",
      own(async (seat, context) => {
        const [game] = await describeSeats(office, [seat]);
        if (!game?.hasRulebook) throw notFound();
        return sendDocument(context, await makeRulebook(office, seat.game.name, null), HTML);
      }),
    );
}
