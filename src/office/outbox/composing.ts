import { errorField } from "../../base/errors.ts";
import type { Attachment, Outgoing } from "../../mail/sending.ts";
import { reportFileName, reportLabel } from "../../reports/document.ts";
import { includesFormat } from "../../reports/formats.ts";
import { adoptHouseStyle } from "../../reports/house.ts";
import { reportMail, reportPrintHtml } from "../../reports/html.ts";
import { renderLetter } from "../../reports/letters.ts";
import type { OnOmission } from "../../reports/omissions.ts";
import { Printer } from "../../reports/printer.ts";
import { reportInWords } from "../../reports/text.ts";
import type { OutboxItem } from "../../store/database.ts";
import { type Office, reading } from "../office.ts";
import { Rulebooks } from "../paper/rulebook.ts";
import type { PostedReport } from "../turns/reports.ts";
import { postedReport } from "../turns/reports.ts";
import { Omissions } from "./omissions.ts";
import { type Content, postedFormat } from "./posting.ts";

const AUTOMATIC: Record<Content["kind"], Outgoing["automatic"]> = {
  welcome: "auto-generated",
  report: "auto-generated",
  password: "auto-generated",
  receipt: "auto-replied",
  refusal: "auto-replied",
  stranger: "auto-replied",
  results: "auto-replied",
  help: "auto-replied",
  rules: "auto-replied",
  moved: "auto-generated",
  notice: "auto-generated",
  gazette: "auto-generated",
  reply: null,
};

type Body = Pick<Outgoing, "subject" | "text" | "html" | "attachments">;

/** Turns outbox items into mail. A part that fails is left out, and the rest goes. */
export class Composer {
  readonly omissions = new Omissions();
  /** Why reports are going without their PDFs, if there is no browser. */
  withoutPdf: string | null = null;
  readonly #office: Office;
  readonly #printer: Printer;
  readonly #rulebooks: Rulebooks;
  /** By outbox item. */
  readonly #ahead = new Map<number, Promise<Attachment[]>>();

  constructor(office: Office) {
    this.#office = office;
    this.#printer = new Printer(office.settings.reports);
    this.#rulebooks = new Rulebooks(office, this.#printer);
    adoptHouseStyle(office.home, office.settings.logo);
  }

  /** Starts the PDFs of mail that is soon to go, so that the browser works while other mail is composed and sent. */
  lookAhead(items: readonly { id: number }[]): void {
    for (const { id } of items.filter((item) => !this.#ahead.has(item.id))) {
      const printing = this.#reportPdf(id);
      // Its failure is met when the mail's own turn comes.
      printing.catch(() => undefined);
      this.#ahead.set(id, printing);
    }
  }

  async close(): Promise<void> {
    await Promise.allSettled(this.#ahead.values());
    await this.#printer.close();
  }

  async #reportPdf(id: number): Promise<Attachment[]> {
    const wanted = await reading(this.#office, async (desk) => {
      const item = await desk.tx.outboxItem.findFirst({ where: { id, kind: "report" } });
      const content = item && postedFormat.unpack(item.letter).content;
      if (!item || content?.kind !== "report" || content.inherited) return null;
      const { formats, paper } = await desk.tx.person.findUniqueOrThrow({ where: { id: item.personId ?? 0 } });
      return includesFormat(formats, "pdf")
        ? { report: await postedReport(desk, content), paper: paper ?? desk.settings.reports.paper }
        : null;
    });
    if (!wanted) return [];
    const omit = this.omissions.from(reportLabel(wanted.report));
    return this.#pdf(reportFileName(wanted.report), omit, () =>
      this.#printer.print(reportPrintHtml(wanted.report, wanted.paper, false, omit)),
    );
  }

  async compose(item: OutboxItem): Promise<Outgoing> {
    const { settings, now } = this.#office;
    const { content, inReplyTo, textOnly } = postedFormat.unpack(item.letter);
    return {
      label: `${String(item.id).padStart(6, "0")}-${item.kind}`,
      messageId: item.messageId,
      from: { name: settings.name, address: settings.address },
      to: item.recipient,
      date: now(),
      inReplyTo,
      automatic: AUTOMATIC[content.kind],
      ...(content.kind === "report" ? await this.#report(item, content) : renderLetter(content, settings)),
      ...(content.kind === "welcome" && { attachments: await this.#rulebook(item, content.game) }),
      ...(textOnly && { html: undefined, attachments: [] }),
    };
  }

  async #report({ id, personId }: OutboxItem, content: PostedReport): Promise<Body> {
    const { report, person } = await reading(this.#office, async (desk) => ({
      report: await postedReport(desk, content),
      person: await desk.tx.person.findUniqueOrThrow({ where: { id: personId ?? 0 } }),
    }));
    const omit = this.omissions.from(reportLabel(report));
    const file = (ending: string, contentType: string, content: string): Attachment => ({
      filename: `${reportFileName(report)}.${ending}`,
      contentType,
      content: Buffer.from(content),
    });
    // A stand-by's back numbers come many at once.
    const formats = content.inherited ? "text" : person.formats;
    const { isWhole, ...words } = reportInWords(report, omit);
    const mail = includesFormat(formats, "html")
      ? await reportMail(report, omit).catch((error: unknown) => omit("The HTML", error) ?? null)
      : null;
    const pdf = await (this.#ahead.get(id) ?? this.#reportPdf(id));
    this.#ahead.delete(id);
    const json =
      includesFormat(formats, "json") || !isWhole ? [file("json", "application/json", JSON.stringify(report))] : [];
    // A mail program shows the HTML in place of the text, so an abridged report needs the whole beside it.
    const whole = mail?.abridged && pdf.length === 0 ? [file("txt", "text/plain; charset=utf-8", words.text)] : [];
    return { ...words, html: mail?.html, attachments: [...(mail?.pictures ?? []), ...pdf, ...whole, ...json] };
  }

  /** In the form that the player has their reports in. */
  async #rulebook({ id, personId }: OutboxItem, game: string): Promise<Attachment[]> {
    const { paper, formats } = await reading(this.#office, ({ tx }) =>
      tx.person.findUniqueOrThrow({ where: { id: personId ?? 0 } }),
    );
    const omit = this.omissions.from(`the welcome letter numbered ${id} in the outbox`);
    const pdf = includesFormat(formats, "pdf")
      ? await this.#pdf("rulebook", omit, () => this.#rulebooks.of(game, paper ?? this.#office.settings.reports.paper))
      : [];
    if (pdf.length > 0) return pdf;
    const content = await this.#rulebooks.of(game, null).catch((error: unknown) => omit("The rulebook", error) ?? null);
    return content ? [{ filename: "rulebook.html", contentType: "text/html; charset=utf-8", content }] : [];
  }

  async #pdf(name: string, omit: OnOmission, print: () => Promise<Uint8Array>): Promise<Attachment[]> {
    if (this.withoutPdf) return [];
    try {
      return [{ filename: `${name}.pdf`, contentType: "application/pdf", content: await print() }];
    } catch (error) {
      if (errorField(error, "code") === "no-browser") this.withoutPdf = errorField(error, "message") ?? "";
      else omit("The PDF", error);
      return [];
    }
  }
}
