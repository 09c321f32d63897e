import { errorField } from "../../base/errors.ts";
import { published } from "../../kit/cover.ts";
import type { Attachment, Outgoing } from "../../mail/sending.ts";
import { includesFormat } from "../../press/formats.ts";
import type { OnOmission } from "../../press/omissions.ts";
import { forgetRenderer } from "../../press/picture.ts";
import { Printer } from "../../press/printer.ts";
import type { OutboxItem } from "../../store/database.ts";
import { engineOf } from "../games/engines.ts";
import { contentsOf } from "../games/files.ts";
import { findGame, seatById } from "../games/positions.ts";
import { type PostedReport, reportFileName, reportLabel } from "../games/reports.ts";
import { type Office, reading } from "../home/office.ts";
import { personById } from "../people/people.ts";
import { deskFile } from "./desk-file.ts";
import { renderLetter } from "./letters/letter.ts";
import { Omissions } from "./omissions.ts";
import { KINDS, postedFormat } from "./outbox.ts";
import { reportToSend } from "./outdated.ts";
import { DESK_ENDING, formatsFor, reportInWords } from "./report-forms.ts";
import { type Rulebooks, rulebooksOf } from "./rulebooks.ts";
import { isTooLarge, zipped } from "./zipping.ts";

type Body = Pick<Outgoing, "subject" | "text" | "html" | "attachments">;

/** Turns outbox items into mail. A part that fails is left out, and the rest goes. */
export class Composer {
  readonly omissions: Omissions;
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
    this.omissions = new Omissions(office.house());
    this.#rulebooks = rulebooksOf(office, this.omissions.house, this.#printer);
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
    forgetRenderer();
    await this.#printer.close();
  }

  async #reportPdf(id: number): Promise<Attachment[]> {
    const wanted = await reading(this.#office, async (desk) => {
      const item = await desk.tx.outboxItem.findFirst({ where: { id, kind: "report" } });
      const content = item && postedFormat.unpack(item.letter).content;
      if (!item || content?.kind !== "report" || content.inherited) return null;
      const person = await personById(desk, item.personId);
      const { formats, paper } = person;
      const report = includesFormat(formats, "pdf") && (await reportToSend(desk, content, person));
      return report && includesFormat(formatsFor(report, { formats }), "pdf")
        ? { report, paper: paper ?? desk.settings.reports.paper }
        : null;
    });
    if (!wanted) return [];
    const { report, paper } = wanted;
    const style = this.omissions.from(reportLabel(report));
    return this.#pdf(reportFileName(report), style.omit, async () =>
      this.#printer.print((await report.engine.renderer()).print(report, style, paper, false)),
    );
  }

  /** `isSqueezed` is for one that a server has refused as it was. */
  async compose(item: OutboxItem, isSqueezed = false): Promise<Outgoing> {
    const { settings, now } = this.#office;
    const { content, inReplyTo, textOnly } = postedFormat.unpack(item.letter);
    return {
      label: `${String(item.id).padStart(6, "0")}-${item.kind}`,
      messageId: item.messageId,
      from: { name: settings.name, address: settings.address },
      to: item.recipient,
      date: now(),
      inReplyTo: inReplyTo ?? undefined,
      automatic: KINDS[content.kind][1],
      ...(content.kind === "report"
        ? await this.#report(item, content, isSqueezed)
        : await reading(this.#office, (desk) => renderLetter(desk, content, this.omissions.house))),
      ...(content.kind === "welcome" && { attachments: await this.#rulebook(item, content.game) }),
      ...(textOnly && { html: undefined, attachments: [] }),
    };
  }

  async #report({ id, personId }: OutboxItem, content: PostedReport, isSqueezed: boolean): Promise<Body> {
    const { report, person, files, seat } = await reading(this.#office, async (desk) => {
      const person = await personById(desk, personId);
      const report = await reportToSend(desk, content, person);
      const { files = [] } = report.document;
      const seat = await seatById(desk, content.positionId);
      return { report, person, seat, files: await contentsOf(desk, seat, files) };
    });
    const style = this.omissions.from(reportLabel(report));
    const file = (ending: string, contentType: string, content: string): Attachment => ({
      filename: `${reportFileName(report)}.${ending}`,
      contentType,
      content: Buffer.from(content),
    });
    // A stand-by's back numbers come many at once.
    const formats = content.inherited || isSqueezed ? "text" : formatsFor(report, person);
    const { isWhole, ...words } = await reportInWords(report, style);
    const mail = includesFormat(formats, "html")
      ? await report.engine
          .renderer()
          .then(({ html }) => html(report, style, true))
          .catch((error: unknown) => style.omit("The HTML", error) ?? null)
      : null;
    const pdf = isSqueezed ? [] : await (this.#ahead.get(id) ?? this.#reportPdf(id));
    this.#ahead.delete(id);
    const json =
      includesFormat(formats, "json") || !isWhole
        ? [file("json", "application/json", JSON.stringify(published(report)))]
        : [];
    const desk =
      includesFormat(formats, "client") &&
      !report.document.over &&
      (await deskFile(this.#office, report, seat, style).catch((error: unknown) => style.omit("The desk", error)));
    const client = desk
      ? [{ ...file("html", "text/html; charset=utf-8", desk), filename: reportFileName(report) + DESK_ENDING }]
      : [];
    // A mail program shows the HTML in place of the text, so an abridged report needs the whole beside it.
    const whole = mail?.abridged && pdf.length === 0 ? [file("txt", "text/plain; charset=utf-8", words.text)] : [];
    const loose = { text: words.text, files: files.map(({ name, content }) => ({ filename: name, content })) };
    const isZipped = isSqueezed || includesFormat(person.formats, "zip") || isTooLarge(loose);
    const { text, files: own } = isZipped ? await zipped(report, loose) : loose;
    return {
      ...words,
      text,
      html: mail?.html,
      attachments: [...(mail?.pictures ?? []), ...pdf, ...whole, ...json, ...client, ...own],
    };
  }

  /** In the form that the player has their reports in. */
  async #rulebook({ id, personId }: OutboxItem, game: string): Promise<Attachment[]> {
    const { paper, formats, rulebook } = await reading(this.#office, async (desk) => ({
      ...(await personById(desk, personId)),
      rulebook: engineOf(desk, await findGame(desk, game)).rulebook,
    }));
    if (!rulebook) return [];
    const { omit } = this.omissions.from(`the welcome letter numbered ${id} in the outbox`);
    const pdf = includesFormat(formats, "pdf")
      ? await this.#pdf("rulebook", omit, () => this.#rulebooks(game, paper ?? this.#office.settings.reports.paper))
      : [];
    if (pdf.length > 0) return pdf;
    const content = await this.#rulebooks(game, null).catch((error: unknown) => omit("The rulebook", error) ?? null);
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
