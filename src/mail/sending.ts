import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { createTransport } from "nodemailer";
import { errorField, TurnsheetError } from "../base/errors.ts";
import { withFile, writeWhole } from "../base/files.ts";
import { oneLine } from "../base/text.ts";
import { OWN_HEADER } from "./own-mail.ts";
import { type Blame, blameFor } from "./refusals.ts";
import { type Credentials, logIn, replyIn, type Server, serverFailure, tlsOptions } from "./servers.ts";

export interface Attachment {
  filename: string;
  /** By default, what its name suggests. */
  contentType?: string;
  content: Uint8Array;
  /** Set for a picture that the HTML shows. */
  cid?: string;
}

export interface Outgoing {
  /** A file name for it, where there is no server. */
  label: string;
  messageId: string;
  from: { name: string; address: string };
  to: string;
  date: Date;
  subject: string;
  text: string;
  html?: string;
  attachments?: Attachment[];
  inReplyTo?: string;
  /** RFC 3834. Null for a mail that the moderator wrote. */
  automatic: "auto-replied" | "auto-generated" | null;
}

/** "refused" is final for this mail, and "deferred" is not. */
export interface Refusal {
  result: "refused" | "deferred";
  reason: string;
  blame: Blame;
}

export type Delivery = { result: "sent" } | Refusal;

/** `send` throws when no mail at all can go out. */
export interface Postbox {
  send(mail: Outgoing): Promise<Delivery>;
  /** Logs in, and sends nothing. */
  verify(): Promise<unknown>;
  close(): void;
}

const STILL_WAITING = "Unsent mail stays in the outbox.";

const NO_FETCHING = { disableFileAccess: true, disableUrlAccess: true };

function compose({ label: _label, automatic, attachments = [], subject, ...mail }: Outgoing) {
  return {
    ...mail,
    subject: oneLine(subject),
    references: mail.inReplyTo,
    headers: {
      [OWN_HEADER]: mail.messageId,
      ...(automatic && { "Auto-Submitted": automatic, "X-Auto-Response-Suppress": "All" }),
    },
    attachments: attachments.map((attachment) => ({ ...attachment, content: Buffer.from(attachment.content) })),
  };
}

/** The sender's fault, for which no mail can go until it is put right. */
export const senderRefused = (reply: string): TurnsheetError =>
  new TurnsheetError(
    "sender-refused",
    `The provider refuses this office's mail (${reply}). ${STILL_WAITING} Check that the account may send as the address in turnsheet.toml, and is not blocked.`,
  );

/** Providers end a connection after some such number. */
const MAILS_PER_CONNECTION = 100;

const transportTo = (server: Server, auth?: Credentials) =>
  createTransport({
    host: server.host,
    port: server.port,
    secure: server.secure,
    requireTLS: !server.loopback,
    tls: tlsOptions(server),
    auth: auth && "accessToken" in auth ? { ...auth, type: "OAuth2" } : auth,
    pool: true,
    maxConnections: 1,
    maxMessages: Number.POSITIVE_INFINITY,
    // The outbox does the retrying, and knows what it has tried.
    maxRequeues: 0,
    connectionTimeout: 20_000,
    socketTimeout: 120_000,
    ...NO_FETCHING,
  });

type Transport = ReturnType<typeof transportTo>;

function refusalIn(server: Server, error: unknown): Refusal {
  const [status, command] = [Number(errorField(error, "responseCode")), errorField(error, "command")];
  const [reason, blame] = [replyIn(error), blameFor(replyIn(error))];
  if (blame === "quota")
    throw new TurnsheetError("quota", `The SMTP server will take no more mail for now (${reason}). ${STILL_WAITING}`);
  if (blame === "mail") return { result: "refused", reason, blame };
  if (status >= 500 && command === "MAIL FROM") throw senderRefused(reason);
  // 421 is the server closing down, whatever the command.
  if (!status || status === 421 || status === 530 || !["RCPT TO", "DATA"].includes(command ?? ""))
    throw serverFailure(server, error, STILL_WAITING);
  return { result: status >= 500 ? "refused" : "deferred", reason, blame };
}

export function smtpPostbox(server: Server): Postbox {
  let open: { transport: Transport; uses: number } | null = null;

  /** The pool logs in again by itself after a drop, with a token that may have lapsed since. */
  async function connected<Result>(work: (transport: Transport) => Promise<Result>): Promise<Result> {
    const afresh = (auth?: Credentials): Promise<Result> => {
      open?.transport.close();
      open = { transport: transportTo(server, auth), uses: 1 };
      return work(open.transport);
    };
    const connect = (): Promise<Result> => (server.user ? logIn(server, afresh) : afresh());
    if (!open || open.uses++ >= MAILS_PER_CONNECTION) return connect();
    return work(open.transport).catch((error: unknown) =>
      server.tokenFor && errorField(error, "code") === "login-failed" ? connect() : Promise.reject(error),
    );
  }

  return {
    send: (mail) =>
      connected((transport) =>
        transport.sendMail(compose(mail)).then(
          (): Delivery => ({ result: "sent" }),
          (error: unknown) => refusalIn(server, error),
        ),
      ),
    verify: () =>
      connected((transport) =>
        transport.verify().catch((error: unknown) => Promise.reject(serverFailure(server, error, STILL_WAITING))),
      ),
    close: () => open?.transport.close(),
  };
}

/** Writes each mail as an .eml file, so that an office works offline. */
export function folderPostbox(folder: string): Postbox {
  const transport = createTransport({ streamTransport: true, buffer: true, newline: "windows", ...NO_FETCHING });
  return {
    async send(mail) {
      const { message } = await transport.sendMail(compose(mail));
      if (!Buffer.isBuffer(message)) throw new Error("The mail was not composed as a buffer");
      writeWhole(join(folder, `${mail.label}.eml`), message);
      return { result: "sent" };
    },
    verify: async () => withFile("make", folder, () => mkdirSync(folder, { recursive: true })),
    close: () => transport.close(),
  };
}
