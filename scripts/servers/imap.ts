import { once } from "node:events";
import type { AddressInfo, Socket } from "node:net";
import hoodiecrow from "hoodiecrow-imap";
import { ImapFlow } from "imapflow";

export const ACCOUNT = { user: "moderator", pass: "mailbox-key" };

export interface ImapServer {
  port: number;
  url: string;
  /** Puts a mail in the inbox or another folder, as a mail server would. */
  deliver(raw: string | Buffer, arrivedAt?: Date, folder?: string): Promise<void>;
  stop(): Promise<void>;
}

export function imapServerAt(port: number, stop: () => Promise<void>): ImapServer {
  return {
    port,
    url: `imap://${ACCOUNT.user}@127.0.0.1:${port}`,
    async deliver(raw, arrivedAt = new Date(), folder = "INBOX") {
      const client = new ImapFlow({
        host: "127.0.0.1",
        port,
        secure: false,
        doSTARTTLS: false,
        auth: ACCOUNT,
        logger: false,
      });
      await client.connect();
      await client.append(folder, raw, [], arrivedAt);
      await client.logout();
    },
    stop,
  };
}

/** What a server does in place of its usual answer to a command, or before it. */
export type Quirk = (command: string) => { before?: string; instead?: string; hangUp?: boolean } | undefined;

/** An IMAP server on loopback that runs in this process, and so needs no root. */
export async function startImap(extensions = ["IDLE"], folders: string[] = [], quirk?: Quirk): Promise<ImapServer> {
  const imap = hoodiecrow({
    plugins: ["ID", "NAMESPACE", "LITERALPLUS", ...extensions],
    users: { [ACCOUNT.user]: { password: ACCOUNT.pass, xoauth2: { accessToken: ACCOUNT.pass } } },
    storage: { INBOX: {}, "": { separator: "/", folders: Object.fromEntries(folders.map((name) => [name, {}])) } },
  });
  const handlerFor = imap.getCommandHandler.bind(imap);
  imap.getCommandHandler = (command) => {
    const usual = handlerFor(command);
    return (
      usual &&
      ((connection, parsed, line, done) => {
        const { before, instead, hangUp } = quirk?.(line) ?? {};
        if (hangUp) return void connection.socket.destroy();
        if (before) connection.socket.write(`${before}\r\n`);
        if (!instead) return usual(connection, parsed, line, done);
        connection.socket.write(`${parsed.tag} ${instead}\r\n`, done);
      })
    );
  };
  const sockets = new Set<Socket>();
  // It writes a reply in many small pieces, each of which would wait for the last to be acknowledged.
  imap.server.on("connection", (socket) => sockets.add(socket.setNoDelay(true)));
  await once(imap.server.listen(0, "127.0.0.1"), "listening");
  return imapServerAt((imap.server.address() as AddressInfo).port, async () => {
    for (const socket of sockets) socket.destroy();
    await new Promise<void>((done) => imap.close(done));
  });
}
