import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { errorField, messageOf, TurnsheetError } from "../base/errors.ts";
import type { Logger } from "../base/logging.ts";
import type { Office } from "../office/home/office.ts";
import { siteFor } from "./app.ts";
import { Limits } from "./limits.ts";

const TIMES = { headersTimeout: 15_000, requestTimeout: 120_000, connectionsCheckingInterval: 5000 };
/** Well under the files that a process may have open, which the mail and the database need too. */
const MOST_CONNECTIONS = 600;
const LAST_REQUESTS_MS = 3000;

export interface OpenSite {
  url: string;
  close(): Promise<void>;
}

export async function openSite(office: Office, log: Logger, port: number): Promise<OpenSite> {
  const { listen, url: publicUrl } = office.settings.web;
  const app = siteFor({ office, log, limits: new Limits() });
  // Left to itself it would replace the fetch that the rest of the service uses.
  const server = createServer(TIMES, getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  server.maxConnections = MOST_CONNECTIONS;
  await once(server.listen(port, listen), "listening").catch((error: unknown) => {
    const why = errorField(error, "code") === "EADDRINUSE" ? "another program has that port" : messageOf(error);
    throw new TurnsheetError(
      "cannot-listen",
      `The site cannot listen on port ${port} of ${listen}: ${why}. Give another --web, or change web.listen.`,
    );
  });
  const url = `http://${listen.includes(":") ? `[${listen}]` : listen}:${(server.address() as AddressInfo).port}`;
  log.info({ url, publicUrl }, "the site is open");
  return {
    url,
    async close() {
      const cutOff = setTimeout(() => server.closeAllConnections(), LAST_REQUESTS_MS);
      await once(server.close(), "close");
      clearTimeout(cutOff);
    },
  };
}
