import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import PostalMime, { type Email } from "postal-mime";
import { SMTPServer } from "smtp-server";
import { ACCOUNT } from "./imap.ts";

export interface SmtpServer {
  url: string;
  received: (Email & { recipient: string })[];
  /** Addresses to turn away, each with its reply, such as "550 5.1.1 No such user". */
  refusals: Map<string, string>;
  stop(): Promise<void>;
}

/** An SMTP server on loopback that keeps what it is sent. */
export async function startSmtp(): Promise<SmtpServer> {
  const received: SmtpServer["received"] = [];
  const refusals = new Map<string, string>();
  const smtp = new SMTPServer({
    disabledCommands: ["STARTTLS"],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 100,
    onAuth: ({ username, password }, _session, done) =>
      username === ACCOUNT.user && password === ACCOUNT.pass
        ? done(null, { user: username })
        : done(new Error("Wrong password")),
    onRcptTo({ address }, _session, done) {
      const reply = refusals.get(address);
      done(reply ? Object.assign(new Error(reply.slice(4)), { responseCode: Number(reply.slice(0, 3)) }) : undefined);
    },
    onData(stream, { envelope }, done) {
      const recipient = envelope.rcptTo.map(({ address }) => address).join();
      buffer(stream)
        .then((raw) => PostalMime.parse(raw))
        .then((mail) => received.push({ ...mail, recipient }))
        .then(() => done(), done);
    },
  });
  await once(smtp.listen(0, "127.0.0.1"), "listening");
  const { port } = smtp.server.address() as AddressInfo;
  return {
    url: `smtp://${ACCOUNT.user}@127.0.0.1:${port}`,
    received,
    refusals,
    stop: () => new Promise((done) => smtp.close(() => done())),
  };
}
