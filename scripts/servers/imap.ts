import { once } from "node:events";
import type { AddressInfo, Socket } from "node:net";
import hoodiecrow from "hoodiecrow-imap";
import { ImapFlow } from "imapflow";

export const ACCOUNT = { user: "moderator", pass: "mailbox-key" };

export interface ImapServer {
  port: number;
  url: string;
  /** Puts a mail in the inbox, as a mail server would. */
  deliver(raw: string | Buffer, arrivedAt?: Date): Promise<void>;
  stop(): Promise<void>;
}

export function imapServerAt(port: number, stop: () => Promise<void>): ImapServer {
  return {
    port,
    url: `imap://${ACCOUNT.user}@127.0.0.1:${port}`,
    async deliver(raw, arrivedAt = new Date()) {
      const client = new ImapFlow({
        host: "127.0.0.1",
        port,
        secure: false,
        doSTARTTLS: false,
        auth: ACCOUNT,
        logger: false,
      });
      await client.connect();
      await client.append("INBOX", raw, [], arrivedAt);
      await client.logout();
    },
    stop,
  };
}

/** An IMAP server on loopback that runs in this process, and so needs no root. */
export async function startImap(extensions = ["IDLE"]): Promise<ImapServer> {
  const imap = hoodiecrow({
    plugins: ["ID", "NAMESPACE", "LITERALPLUS", ...extensions],
    users: { [ACCOUNT.user]: { password: ACCOUNT.pass, xoauth2: { accessToken: ACCOUNT.pass } } },
  });
  const sockets = new Set<Socket>();
  // It writes a reply in many small pieces, each of which would wait for the last to be acknowledged.
  imap.server.on("connection", (socket) => sockets.add(socket.setNoDelay(true)));
  await once(imap.server.listen(0, "127.0.0.1"), "listening");
  return imapServerAt((imap.server.address() as AddressInfo).port, async () => {
    for (const socket of sockets) socket.destroy();
    await new Promise<void>((done) => imap.close(done));
  });
}
