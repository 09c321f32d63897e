import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import PostalMime, { type Email } from "postal-mime";
import { SMTPServer } from "smtp-server";
import { ACCOUNT } from "./imap.ts";

export interface SmtpServer {
  port: number;
  url: string;
  received: (Email & { recipient: string })[];
  /** Addresses to turn away, each with its reply, such as "550 5.1.1 No such user". */
  refusals: Map<string, string>;
  stop(): Promise<void>;
}

export interface SmtpOptions {
  /** With `received`, to start again as the same server. */
  port?: number;
  received?: SmtpServer["received"];
  /** Makes STARTTLS a condition of logging in. */
  tls?: { key: string; cert: string };
  onMail?(raw: Buffer): Promise<void>;
  /** Each may give a reply that turns the client away. */
  atLogIn?(secret: string | undefined): string | undefined;
  afterData?(raw: Buffer): string | undefined;
}

const refusal = (reply: string): Error =>
  Object.assign(new Error(reply.slice(4)), { responseCode: Number(reply.slice(0, 3)) });

/** An SMTP server on loopback that keeps what it is sent. */
export async function startSmtp({
  port: wanted = 0,
  received = [],
  tls,
  onMail,
  atLogIn = (secret) => (secret === ACCOUNT.pass ? undefined : "535 Wrong password"),
  afterData,
}: SmtpOptions = {}): Promise<SmtpServer> {
  const refusals = new Map<string, string>();
  const smtp = new SMTPServer({
    ...(tls ?? { disabledCommands: ["STARTTLS"], allowInsecureAuth: true }),
    authMethods: ["PLAIN", "XOAUTH2"],
    disableReverseLookup: true,
    closeTimeout: 100,
    onAuth({ username, password, accessToken }, _session, done) {
      const reply = username === ACCOUNT.user ? atLogIn(accessToken ?? password ?? undefined) : "535 Unknown user";
      if (reply) done(refusal(reply));
      else done(null, { user: username });
    },
    onRcptTo({ address }, _session, done) {
      const reply = refusals.get(address);
      done(reply ? refusal(reply) : undefined);
    },
    onData(stream, { envelope }, done) {
      const recipient = envelope.rcptTo.map(({ address }) => address).join();
      buffer(stream)
        .then(async (raw) => {
          const reply = afterData?.(raw);
          if (reply) throw refusal(reply);
          received.push({ ...(await PostalMime.parse(raw)), recipient });
          await onMail?.(raw);
        })
        .then(() => done(), done);
    },
  });
  // A client that is cut off is no failure of the server.
  smtp.on("error", () => undefined);
  await once(smtp.listen(wanted, "127.0.0.1"), "listening");
  const { port } = smtp.server.address() as AddressInfo;
  return {
    port,
    url: `smtp://${ACCOUNT.user}@127.0.0.1:${port}`,
    received,
    refusals,
    stop: () => new Promise((done) => smtp.close(() => done())),
  };
}
