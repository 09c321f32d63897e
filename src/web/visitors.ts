import { BlockList, isIP } from "node:net";
import type { HttpBindings } from "@hono/node-server";
import type { Context } from "hono";
import type { Settings } from "../base/settings.ts";

/** What can be told of whoever sent a request, before they have signed in. */
export interface Visitor {
  address: string;
  /** Nobody between could have read it: it came by HTTPS, or from this machine. */
  isSecure: boolean;
  isHttps: boolean;
  /** The name that it asked for is one of ours, and not another's that points here. */
  isForUs: boolean;
}

export type Site = {
  Bindings: HttpBindings;
  Variables: { visitor: Visitor /** Where this request has begun one. */; session?: string };
};

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet("127.0.0.0", 8);
LOOPBACK.addAddress("::1", "ipv6");

const plain = (address: string): string => address.replace(/^::ffff:(?=\d+\.)/i, "").replace(/^\[|\]$/g, "");

export function isLoopback(host: string): boolean {
  const address = plain(host);
  return (
    address === "localhost" || (isIP(address) > 0 && LOOPBACK.check(address, isIP(address) === 6 ? "ipv6" : "ipv4"))
  );
}

/** One household has a whole /64. */
const networkOf = (address: string): string =>
  isIP(address) === 6
    ? (new URL(`http://[${address.split("%")[0]}]`).hostname.split("::")[0] ?? "").split(":").slice(0, 4).join(":")
    : address;

const PROXY_HEADERS = ["x-forwarded-for", "x-forwarded-proto", "x-forwarded-host", "forwarded", "x-real-ip"];

/** Only a proxy that we trust is believed, and only in what it added last. */
export function visitorOf({ req, env }: Context<Site>, { url, proxy }: Settings["web"]): Visitor {
  const peer = plain(env.incoming.socket.remoteAddress ?? "");
  const isTrusted = isLoopback(peer) || peer === proxy;
  const added = (header: string): string | undefined =>
    isTrusted ? req.header(header)?.split(",").at(-1)?.trim() : undefined;
  const isRelayed = PROXY_HEADERS.some((header) => req.header(header) !== undefined);
  const host = plain(new URL(req.url).hostname);
  const isHttps = added("x-forwarded-proto") === "https";
  return {
    address: networkOf(plain(added("x-forwarded-for") ?? peer)),
    isHttps,
    isSecure: isHttps || (isLoopback(peer) && isLoopback(host) && !isRelayed),
    isForUs:
      isRelayed || host === "localhost" || isIP(host) > 0 || (url !== undefined && host === new URL(url).hostname),
  };
}
