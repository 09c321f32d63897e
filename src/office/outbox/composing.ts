import { hash } from "node:crypto";
import { TurnsheetError } from "../../base/errors.ts";
import type { Attachment, Outgoing } from "../../mail/sending.ts";
import { type Report, reportFileName } from "../../reports/document.ts";
import { reportMail, reportPrintHtml } from "../../reports/html.ts";
import { renderLetter } from "../../reports/letters.ts";
import type { Printer } from "../../reports/printer.ts";
import { reportSubject, reportText } from "../../reports/text.ts";
import type { OutboxItem } from "../../store/database.ts";
import { type Office, reading } from "../office.ts";
import { paperFor, reportIn } from "../turns/reports.ts";
import { type Content, postedFormat } from "./posting.ts";

const AUTOMATIC: Record<Content["kind"], Outgoing["automatic"]> = {
  welcome: "auto-generated",
  report: "auto-generated",
  password: "auto-generated",
  receipt: "auto-replied",
  refusal: "auto-replied",
  stranger: "auto-replied",
  reply: null,
};

/** The same on every try, so that a mail sent twice shows once. */
function messageIdOf({ identity, settings }: Office, { cause }: OutboxItem): string {
  const digest = hash("sha256", `${identity.token}/${cause}`, "hex").slice(0, 24);
  return `<${digest}.${identity.token}@${settings.address.split("@")[1]}>`;
}

/** Turns outbox items into mail. */
export class Composer {
  /** Why reports are going without their PDFs, if they are. */
  withoutPdf: string | null = null;
  readonly #office: Office;
  readonly #printer: Printer;

  constructor(office: Office, printer: Printer) {
    this.#office = office;
    this.#printer = printer;
  }

  async compose(item: OutboxItem): Promise<Outgoing> {
    const { settings, now } = this.#office;
    const { content, inReplyTo } = postedFormat.unpack(item.letter);
    return {
      label: `${String(item.id).padStart(6, "0")}-${item.kind}`,
      messageId: messageIdOf(this.#office, item),
      from: { name: settings.name, address: settings.address },
      to: item.recipient,
      date: now(),
      inReplyTo,
      automatic: AUTOMATIC[content.kind],
      ...(content.kind === "report"
        ? await this.#report(content.entryId, content.positionId)
        : renderLetter(content, settings)),
    };
  }

  async #report(
    entryId: number,
    positionId: number,
  ): Promise<Pick<Outgoing, "subject" | "text" | "html" | "attachments">> {
    const { report, paper } = await reading(this.#office, async (desk) => ({
      report: await reportIn(desk, entryId, positionId),
      paper: await paperFor(desk, positionId),
    }));
    const { html, pictures } = await reportMail(report);
    const pdf = await this.#pdf(report, reportPrintHtml(report, paper));
    return { subject: reportSubject(report), text: reportText(report), html, attachments: [...pictures, ...pdf] };
  }

  async #pdf(report: Report, html: string): Promise<Attachment[]> {
    if (this.withoutPdf) return [];
    try {
      return [
        {
          filename: `${reportFileName(report)}.pdf`,
          contentType: "application/pdf",
          content: await this.#printer.print(html),
        },
      ];
    } catch (error) {
      if (!(error instanceof TurnsheetError && error.code === "no-browser")) throw error;
      this.withoutPdf = error.message;
      return [];
    }
  }
}
