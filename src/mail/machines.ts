export type Author = "person" | "automatic" | "bounce";

export interface Envelope {
  from: string | null;
  subject: string;
  header(name: string): string | undefined;
}

const AUTOMATIC_SUBJECT =
  /^(auto(matic|mated)?[ -]?(reply|response)|out of (the )?office|automatische antwort|réponse automatique)/i;
const AUTOMATIC_HEADERS = ["x-autoreply", "x-autorespond", "x-autoresponder", "x-autoreply-from"];

/** Asked before orders are looked for, since a bounce or an absence note often quotes them. */
export function authorOf({ from, subject, header }: Envelope): Author {
  const type = header("content-type") ?? "";
  const sender = from?.split("@")[0] ?? "";
  const isReport = /^multipart\/report/i.test(type);
  // RFC 3464. Read receipts and abuse reports are reports too, but not of a failure.
  const bounced = isReport && !/disposition-notification|feedback-report/i.test(type);
  if (bounced || /^(mailer-daemon|postmaster)$/.test(sender) || header("x-failed-recipients")) return "bounce";

  // RFC 3834.
  const automatic =
    isReport ||
    !/^no\b/i.test(header("auto-submitted") ?? "no") ||
    /^<\s*>$/.test(header("return-path") ?? "") ||
    /^(bulk|junk|auto_reply)$/i.test(header("precedence") ?? "") ||
    AUTOMATIC_HEADERS.some((name) => header(name) !== undefined) ||
    /^(no|do[-_.]?not)[-_.]?reply/.test(sender) ||
    AUTOMATIC_SUBJECT.test(subject);
  return automatic ? "automatic" : "person";
}
