import type { Email } from "postal-mime";
import { latin1 } from "./mime.ts";

export type Author = "person" | "automatic" | "bounce";

const AUTOMATIC_SUBJECT =
  /^(auto(matic|mated)?[ -]?(reply|response|antwort)|auto:|out of (the )?office|automatische antwort|abwesenheit|réponse automatique|respuesta automática|risposta automatica|automatisch antwoord|resposta automática|автоответ|自動(応答|返信))/i;
const BOUNCE_SUBJECT = /undeliver|delivery (status|fail|has failed)|returned mail|failure notice|mail delivery/i;
const AUTOMATIC_HEADER = /^x-auto-?(reply|respon(d|se$)|generated)/;
const REACTION = /email-reaction/;

export const headerOf = ({ headers }: Email, name: string): string | undefined =>
  headers.find(({ key }) => key === name)?.value.trim();

/** Asked before orders are looked for, since a bounce or an absence note often quotes them. */
export function authorOf(email: Email, raw: Uint8Array): Author {
  const header = (name: string): string => headerOf(email, name) ?? "";
  const sender = (email.from?.address || email.from?.name || "").toLowerCase().split("@")[0] ?? "";
  const subject = email.subject?.trim() ?? "";
  const isReport = /^multipart\/report/i.test(header("content-type"));
  const noReturnPath = /^<\s*>$/.test(header("return-path"));

  // RFC 3464. Read receipts and abuse reports are reports too, but not of a failure.
  const isBounce =
    (isReport && !/disposition-notification|feedback-report/i.test(header("content-type"))) ||
    (!isReport && /^(mailer-daemon|postmaster)$/.test(sender)) ||
    header("x-failed-recipients") !== "" ||
    (noReturnPath && BOUNCE_SUBJECT.test(subject));
  if (isBounce) return "bounce";

  // RFC 3834, and RFC 9078 for reactions.
  const isAutomatic =
    isReport ||
    noReturnPath ||
    sender === "" ||
    !/^(no\b|$)/i.test(header("auto-submitted")) ||
    /^(bulk|junk|auto_reply)$/i.test(header("precedence") || header("x-precedence")) ||
    email.headers.some(({ key }) => AUTOMATIC_HEADER.test(key)) ||
    /(^|[-_.])(no|do[-_.]?not)[-_.]?reply/.test(sender) ||
    AUTOMATIC_SUBJECT.test(subject) ||
    email.attachments.some(({ mimeType }) => REACTION.test(mimeType)) ||
    /^content-disposition: *reaction/im.test(latin1(raw.subarray(0, 20_000)));
  return isAutomatic ? "automatic" : "person";
}
