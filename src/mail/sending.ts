import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { createTransport } from "nodemailer";
import { errorField, messageOf, TurnsheetError } from "../base/errors.ts";
import { withFile, writeWhole } from "../base/files.ts";
import { oneLine } from "../base/text.ts";
import { credentials, type Server, serverFailure, tlsOptions } from "./servers.ts";

export interface Attachment {
  filename: string;
  contentType: string;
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
export type Delivery = { result: "sent" } | { result: "refused" | "deferred"; reason: string; addressAtFault: boolean };

/** `send` throws when no mail at all can go out. */
export interface Postbox {
  send(mail: Outgoing): Promise<Delivery>;
  /** Logs in, and sends nothing. */
  verify(): Promise<unknown>;
  close(): void;
}

/** Gmail's "550 5.4.5" and its like are about the sender. RFC 3463 gives x.1.x and x.2.x to the recipient. */
function isSendersQuota(reply: string): boolean {
  const words = reply.replace(/\S+@\S+/g, "");
  if (/\b(5\.4\.5|4\.7\.28)\b|SubmissionQuota/.test(words)) return true;
  return (
    !/\b[45]\.[12]\.\d/.test(words) &&
    /sending (limit|quota|rate)|(daily|hourly).{0,30}(limit|quota)|too many (messages|mails)/i.test(words)
  );
}

const STILL_WAITING = "Unsent mail stays in the outbox.";

const NO_FETCHING = { disableFileAccess: true, disableUrlAccess: true };

function compose({ label: _label, automatic, attachments = [], subject, ...mail }: Outgoing) {
  return {
    ...mail,
    subject: oneLine(subject),
    references: mail.inReplyTo,
    headers: automatic ? { "Auto-Submitted": automatic, "X-Auto-Response-Suppress": "All" } : undefined,
    attachments: attachments.map((attachment) => ({ ...attachment, content: Buffer.from(attachment.content) })),
  };
}

export function smtpPostbox(server: Server): Postbox {
  const transport = createTransport({
    host: server.host,
    port: server.port,
    secure: server.secure,
    requireTLS: !server.loopback,
    tls: tlsOptions(server),
    auth: server.user ? { ...credentials(server), ...(server.accessToken && { type: "OAuth2" as const }) } : undefined,
    pool: true,
    maxConnections: 1,
    // The outbox does the retrying, and knows what it has tried.
    maxRequeues: 0,
    connectionTimeout: 20_000,
    socketTimeout: 120_000,
    ...NO_FETCHING,
  });
  return {
    async send(mail) {
      try {
        await transport.sendMail(compose(mail));
        return { result: "sent" };
      } catch (error) {
        const status = Number(errorField(error, "responseCode"));
        const reason = oneLine(errorField(error, "response") ?? messageOf(error));
        if (isSendersQuota(reason))
          throw new TurnsheetError(
            "quota",
            `The SMTP server will take no more mail for now (${reason}). ${STILL_WAITING}`,
          );
        // 421 is the server closing down, whatever the command.
        const aboutThisMail =
          ["RCPT TO", "DATA"].includes(errorField(error, "command") ?? "") && status !== 421 && status !== 530;
        if (!status || !aboutThisMail) throw serverFailure(server, error, STILL_WAITING);
        return {
          result: status >= 500 ? "refused" : "deferred",
          reason,
          addressAtFault: errorField(error, "command") === "RCPT TO",
        };
      }
    },
    verify: () =>
      transport.verify().catch((error: unknown) => Promise.reject(serverFailure(server, error, STILL_WAITING))),
    close: () => transport.close(),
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
