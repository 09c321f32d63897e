import { hash } from "node:crypto";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";
import { Hono } from "hono";
import { onFirstUse } from "../base/lazy.ts";
import { webFonts } from "../kit/built-in.ts";
import type { Office } from "../office/home/office.ts";
import { deskScript, PLAIN_SCRIPT, scriptOf } from "../office/outbox/desk-file.ts";
import type { Serving } from "./pages.ts";
import { notFound } from "./refusals.ts";
import type { Site } from "./visitors.ts";

export interface Asset {
  type: string;
  content(): string | Uint8Array;
}

const fonts = onFirstUse(webFonts);

/** By their names under assets/: all that the public pages need. */
export const pageAssets = ({ house }: Office): Map<string, Asset> =>
  new Map<string, Asset>([
    [
      "site.css",
      {
        type: "text/css; charset=utf-8",
        content: () => [...fonts().map(({ css }) => css), house().source("styles/site.css")].join("\n"),
      },
    ],
    ...fonts().map(({ file, content }): [string, Asset] => [file, { type: "font/woff2", content }]),
  ]);

function assetCalled(office: Office, name: string): Asset | undefined {
  const script = ["page", PLAIN_SCRIPT, ...office.engines.map(scriptOf)].find((one) => name === `${one}.js`);
  return script
    ? { type: "text/javascript; charset=utf-8", content: () => deskScript(script) }
    : pageAssets(office).get(name);
}

const PACKERS = { br: promisify(brotliCompress), gzip: promisify(gzip) };

interface Made {
  content: string | Uint8Array;
  tag: string;
  packed: Partial<Record<keyof typeof PACKERS, Promise<Uint8Array>>>;
}

/** Each is compressed once, so that asking for it again and again costs next to nothing. */
export function assetRoutes({ office }: Serving): Hono<Site> {
  const made = new Map<string, Made>();
  return new Hono<Site>().get("/assets/:name", async (context) => {
    const name = context.req.param("name");
    const asset = assetCalled(office, name);
    if (!asset) throw notFound();
    const [content, known] = [asset.content(), made.get(name)];
    const entry =
      known?.content === content ? known : { content, tag: `W/"${hash("sha256", content, "base64url")}"`, packed: {} };
    made.set(name, entry);
    context.header("Cache-Control", "no-cache");
    const headers = { "Content-Type": asset.type, ETag: entry.tag, Vary: "Accept-Encoding" };
    if (context.req.header("if-none-match")?.includes(entry.tag)) return context.body(null, 304, headers);
    if (typeof content !== "string") return context.body(new Uint8Array(content), 200, headers);
    const encoding = (["br", "gzip"] as const).find((one) => context.req.header("accept-encoding")?.includes(one));
    if (!encoding) return context.body(content, 200, headers);
    entry.packed[encoding] ??= PACKERS[encoding](content);
    return context.body(new Uint8Array(await entry.packed[encoding]), 200, {
      ...headers,
      "Content-Encoding": encoding,
    });
  });
}
