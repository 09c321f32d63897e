import type { Mime } from "./mime.ts";

export type Author = "person" | "automatic" | "bounce";

/**
 * How much the signs of a machine say. "answer": it answers a mail. "passing": a rule, a list or a subject, which a
 * person's mail may have too. "name": nothing but the name in its address.
 */
export type Sign = "answer" | "passing" | "name";

const AUTOMATIC_SUBJECT =
  /^(auto(matic|mated)?[ -]?(reply|response|antwort)|auto:|out of (the )?office|automatische antwort|abwesenheit|réponse automatique|respuesta automática|risposta automatica|automatisch antwoord|resposta automática|автоответ|自動(応答|返信))/i;
const BOUNCE_SUBJECT = /undeliver|delivery (status|fail|has failed)|returned mail|failure notice|mail delivery/i;

/** What the headers say of who wrote a mail. RFC 3464 is for bounces, RFC 3834 for the rest, and RFC 9078 for reactions. */
export function authorOf(mime: Mime, from: string, subject: string): { author: Author; sign: Sign | null } {
  const header = (name: string): string => mime.header(name)[0] ?? "";
  const sender = from.toLowerCase().split("@")[0] ?? "";
  const isReport = /^multipart\/report/i.test(header("content-type"));
  const noReturnPath = /^<\s*>$/.test(header("return-path"));
  const isServers = !isReport && /^(mailer-daemon|postmaster)$/.test(sender);
  const precedence = (header("precedence") || header("x-precedence")).toLowerCase();

  // Read receipts and abuse reports are reports too, but not of a failure.
  const isFailure =
    (isReport && !/disposition-notification|feedback-report/i.test(header("content-type"))) ||
    header("x-failed-recipients") !== "" ||
    ((noReturnPath || isServers) && BOUNCE_SUBJECT.test(subject));
  const answers =
    isFailure ||
    isReport ||
    /^auto-replied/i.test(header("auto-submitted")) ||
    precedence === "auto_reply" ||
    mime.names.some((name) => /^x-auto-?(reply|respon(d|se$))/.test(name)) ||
    mime.leaves.some(({ type, disposition }) => /email-reaction/.test(type) || disposition === "reaction");
  const isPassed =
    sender === "" ||
    noReturnPath ||
    !/^(no\b|$)/i.test(header("auto-submitted")) ||
    ["bulk", "junk"].includes(precedence) ||
    mime.names.some((name) => /^x-auto-?generated/.test(name)) ||
    AUTOMATIC_SUBJECT.test(subject);
  const isNamed = isServers || /(^|[-_.])(no|do[-_.]?not)[-_.]?reply/.test(sender);
  const sign = answers ? "answer" : isPassed ? "passing" : isNamed ? "name" : null;
  return { author: isFailure || isServers ? "bounce" : sign ? "automatic" : "person", sign };
}
