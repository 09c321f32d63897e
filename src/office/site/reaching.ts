import { hash } from "node:crypto";
import { errorField, messageOf, TurnsheetError } from "../../base/errors.ts";
import type { Office } from "../home/office.ts";

export const HEALTH_PATH = "/api/health";

/** Tells this office's site from any other's, and nothing else about it. */
export const siteMarkOf = ({ identity }: Office): string => hash("sha256", `site ${identity.token}`).slice(0, 16);

/** For `doctor`: asks the public address for this office's site, as a player's browser would. */
export async function checkSite(office: Office, url: string): Promise<string> {
  const fault = (message: string): TurnsheetError => new TurnsheetError("check-failed", message);
  const response = await fetch(url + HEALTH_PATH, { redirect: "manual", signal: AbortSignal.timeout(10_000) }).catch(
    (error: unknown) => {
      const cause = error instanceof Error && error.cause ? error.cause : error;
      throw fault(
        `${url} cannot be reached: ${messageOf(cause)}. Start "turnsheet serve --web PORT", and the proxy or tunnel in front of it.`,
      );
    },
  );
  const health: unknown = await response.json().catch(() => null);
  if (errorField(health, "site") !== siteMarkOf(office))
    throw fault(
      `${url} answers with status ${response.status}, but not as this office's site. Check web.url, and where its proxy points.`,
    );
  if (errorField(health, "secure") !== "true")
    throw fault(
      `${url} is reached without HTTPS, so it takes no passwords. Its proxy must use HTTPS and set X-Forwarded-Proto; one on another machine must be named in web.proxy.`,
    );
  return `${url} reaches this office${url.startsWith("https:") ? ", over HTTPS" : ", but only from this machine"}.`;
}
