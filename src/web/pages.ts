import { promisify } from "node:util";
import { brotliCompress, constants } from "node:zlib";
import type { Context } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { Logger } from "../base/logging.ts";
import type { Office } from "../office/home/office.ts";
import { DOCUMENTS } from "./guards.ts";
import type { Limits } from "./limits.ts";
import type { Site } from "./visitors.ts";

/** What every route works with. */
export interface Serving {
  office: Office;
  limits: Limits;
  log: Logger;
}

export interface Frame {
  title: string;
  /** The way from this page to the front one. */
  root?: string;
  /** Whom it is for: somebody who is signed in, a visitor, or a reader of the exported files. */
  reader: "player" | "visitor" | "file";
}

/** One of templates/site/, in the frame that they all have. */
export function pageOf(
  { house, settings }: Office,
  template: string,
  { title, root = "/", reader }: Frame,
  fields: object = {},
): string {
  const [style, office] = [house(), { name: settings.name, address: settings.address }];
  const shared = {
    title,
    root,
    office,
    isPlayer: reader === "player",
    isLive: reader !== "file",
    siteUrl: settings.web.url ?? null,
  };
  return style.html("site/frame", {
    ...shared,
    logo: style.logoAddress,
    body: style.html(`site/${template}`, { ...shared, ...fields }),
  });
}

export const respond = (context: Context<Site>, html: string, status: ContentfulStatusCode = 200): Response =>
  context.html(html, status);

/** Whatever an engine, a player or the moderator wrote. With a name it is saved, and not shown. */
export function sendDocument(
  context: Context<Site>,
  content: string | Uint8Array,
  type: string,
  savedAs?: string,
): Response {
  // A browser's own viewer of PDFs will not run in a sandbox.
  if (type !== "application/pdf") context.header("Content-Security-Policy", DOCUMENTS);
  if (savedAs)
    context.header(
      "Content-Disposition",
      `attachment; filename*=UTF-8''${encodeURIComponent(savedAs).replace(/['()*]/g, "_")}`,
    );
  return context.body(typeof content === "string" ? content : new Uint8Array(content), 200, { "Content-Type": type });
}

/** Every field as text, and one that is missing as empty. */
export async function formOf(context: Context<Site>) {
  const fields = new URLSearchParams(await context.req.text());
  return {
    one: (name: string): string => fields.get(name) ?? "",
    all: (name: string): string[] => fields.getAll(name),
  };
}

/** For the one page that is large. The middleware has only gzip, which leaves it a sixth larger. */
export async function respondPacked(context: Context<Site>, html: string): Promise<Response> {
  if (!context.req.header("accept-encoding")?.includes("br")) return respond(context, html);
  const packed = await promisify(brotliCompress)(html, { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } });
  return context.body(new Uint8Array(packed), 200, {
    "Content-Type": "text/html; charset=utf-8",
    "Content-Encoding": "br",
  });
}
