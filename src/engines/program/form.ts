import { MOST_LINES, PROSE, typedText } from "../../kit/built-in.ts";
import type { Grammar, Problem } from "../../kit/index.ts";
import type { Description } from "./description.ts";
import { fill, literally } from "./placeholders.ts";

// A game's own form of orders: how it is found in a mail, and what of it the program gets.

type Form = Description["orders"];

export interface Read {
  /** For the program, each with its number in the text. */
  lines: { line: number; text: string }[];
  problems: Problem[];
  notices: string[];
}

/** Spaces, quotation marks and the password itself may be missing, as they are when people type it. */
function headerPattern({ header = "", comment }: Form): RegExp {
  const parts = header.split(/("?\{password\}"?|\{id\}|\s+)/).map((part) => {
    if (part === "{id}") return "0*(?<id>\\d{1,6})(?!\\d)";
    if (part.includes("{password}")) return `["']?(?<password>.*?)["']?`;
    return /^\s+$/.test(part) ? "\\s*" : literally(part);
  });
  return new RegExp(`^${parts.join("")}\\s*${comment ? `(?:${literally(comment)}.*)?` : ""}$`, "i");
}

const OFFICE_HEADING = /^(ORDERS|CHECK) \S+ \S+ \[password\]$/;
/** In capitals and alone on its line, since any other may be the game's own word, or part of a message. */
const FOR_THE_OFFICE = /^\s*(TURN \d{1,6}|FINAL( ORDERS)?|REPLACE ALL)$/;
const isOfficeEnd = (line: string): boolean => /^\s*END( ORDERS)?$/.test(line);
const NOTICE = { opens: /^\s*NOTICE$/, closes: /^\s*END NOTICE$/ };

/** An empire of a thousand units has a template of this length. */
export const MOST_ORDER_LINES = MOST_LINES * 10;

/** The lines that are for the gazette are taken out of `lines`. */
function takeNotices(lines: Read["lines"]): string[] {
  const notices: string[] = [];
  for (;;) {
    const from = lines.findIndex(({ text }) => NOTICE.opens.test(text));
    const to = from < 0 ? from : lines.findIndex(({ text }, index) => index > from && NOTICE.closes.test(text));
    if (to < 0) return notices;
    const words = lines.splice(from, to - from + 1).slice(1, -1);
    notices.push(words.map(({ text }) => text).join("\n"));
  }
}

/** Words to the office may follow the form's last line. */
function pastOfficeWords(text: readonly string[], from: number, stopsAt: (index: number) => boolean): number {
  let [end, isInNotice] = [from, false];
  for (let index = from; index < text.length && !stopsAt(index); index++) {
    const line = typedText(text[index] ?? "");
    if (NOTICE.opens.test(line)) isInNotice = true;
    else if (isInNotice ? NOTICE.closes.test(line) : FOR_THE_OFFICE.test(line)) [end, isInNotice] = [index + 1, false];
    else if (!isInNotice && line !== "") break;
  }
  return end;
}

export class OrderForm {
  readonly grammar: Grammar;
  readonly #form: Form;
  readonly #header: RegExp | null;

  constructor(form: Form) {
    const { header } = form;
    this.#form = form;
    this.#header = form.header ? headerPattern(form) : null;
    const said = (text: readonly string[]): string[] =>
      this.read(text).lines.flatMap(({ text }) => this.bare(text) || []);
    const forOffice = (text: readonly string[]): string[] => text.filter(this.#wordsToOffice());
    this.grammar = {
      ...PROSE,
      unitWords: form.unit ? [form.unit.toUpperCase()] : [],
      isProse: false,
      ownForm: {
        heading:
          header === undefined
            ? undefined
            : { read: (line) => this.heading(line), write: (id, password) => fill(header, { id, password }) },
      },
      looksLikeOrder: (line) => Boolean(line && form.first?.test(`${line.keyword} ${line.argument}`)),
      extent: (text, from, stopsAt) => this.#extent(text, from, stopsAt),
      turnNamed: (text) => PROSE.turnNamed(forOffice(text)),
      isFinal: (text) => PROSE.isFinal(forOffice(text)),
      count: (text) => said(text).length,
      gist: (text) => said(text).map((line) => line.replace(/\s+/g, " ").toLowerCase()),
    };
  }

  /** Without its comment and its indent. */
  bare(line: string): string {
    const { comment } = this.#form;
    const at = comment ? line.indexOf(comment) : -1;
    return (at < 0 ? line : line.slice(0, at)).trim();
  }

  heading(line: string): { ownId: string; password: string } | null {
    const { id, password = "" } = (line.length < 300 && this.#header?.exec(typedText(line).trim())?.groups) || {};
    return id ? { ownId: id, password } : null;
  }

  /** A test for each line in turn. Within a section such a line may be part of a message, and is the game's. */
  #wordsToOffice(): (line: string) => boolean {
    const { first, last } = this.#form;
    let isInSection = false;
    return (line) => {
      isInSection = Boolean(isInSection ? !last?.test(line) : first?.test(line));
      return !isInSection && FOR_THE_OFFICE.test(line.trimEnd());
    };
  }

  #isFooter = (line: string): boolean =>
    line.length < 100 &&
    this.bare(typedText(line)).replace(/\.$/, "").toLowerCase() === this.#form.footer?.toLowerCase();

  #extent(text: readonly string[], from: number, stopsAt: (index: number) => boolean) {
    const { footer, last } = this.#form;
    if (!footer && !last) return PROSE.extent(text, from, stopsAt);
    let end = from;
    for (; end < text.length && !stopsAt(end); end++)
      if (this.#isFooter(text[end] ?? "")) return { end: pastOfficeWords(text, end + 1, stopsAt), ended: true };
    if (footer) return { end, ended: false };
    const closing = text.slice(from, end).findLastIndex((line) => last?.test(typedText(line)));
    const after = text.slice(from + closing + 1, end);
    // A section that is begun and not closed is the player's all the same.
    const isOpen = closing < 0 || after.some((line) => this.#form.first?.test(typedText(line)));
    if (isOpen) return { end, ended: false };
    return { end: pastOfficeWords(text, from + closing + 1, stopsAt), ended: true };
  }

  /** What it gives is the same when it is read again. */
  read(written: readonly string[], values: { game?: string; player?: number } = {}): Read {
    const { footer, first, last, refuse } = this.#form;
    const problems: Problem[] = [];
    const all = written.slice(0, MOST_ORDER_LINES).map((text, index) => ({ line: index + 1, text: typedText(text) }));
    const [notices, isHeaded] = [takeNotices(all), all.some(({ text }) => OFFICE_HEADING.test(text))];
    const closing = all.findIndex(({ text }) => (footer ? this.#isFooter(text) : !last && isOfficeEnd(text)));
    let lines = all.slice(0, closing < 0 ? undefined : closing);
    const isForOffice = this.#wordsToOffice();
    lines = lines.filter(({ line, text }) => {
      if (isForOffice(text) || OFFICE_HEADING.test(text) || this.heading(text)) return false;
      const because = refuse.find((rule) => rule.line.test(text))?.because;
      if (because) problems.push({ line, code: "refused", message: fill(because, values) });
      return !because;
    });
    const said = lines.filter(({ text }) => this.bare(text) !== "");
    const [final, before] = [said.at(-1), said.at(-2)];
    // Under our ORDERS line, people end with our END.
    const isOurs =
      final && isOfficeEnd(final.text) && (last ? before && last.test(before.text) : isHeaded && closing < 0);
    const [begins = said[0], ends = said.at(isOurs ? -2 : -1)] = [first && said.find(({ text }) => first.test(text))];
    if (first && said[0] && !first.test(begins?.text ?? "")) {
      const message =
        "None of this is in the form that the game reads. Write your orders into the template of your report.";
      return { lines: [], problems: [...problems, { line: said[0].line, code: "no-orders", message }], notices };
    }
    const from = first ? (begins?.line ?? 0) : (lines.find(({ text }) => text.trim())?.line ?? 0);
    // A greeting needs no remark, but a section whose first line is misspelt does.
    const lost = said.find(({ line, text }) => line < from && last?.test(text));
    if (lost) {
      const message = `All down to this line is above line ${from}, which is the first that opens a section as the game spells it.`;
      problems.push({ line: lost.line, code: "no-section", message });
    }
    return { lines: lines.filter(({ line }) => line >= from && line <= (ends?.line ?? 0)), problems, notices };
  }

  /** With LF, a final newline and no byte-order mark. */
  file(lines: readonly string[], values: { id: string | number; password: string }): string {
    const { header, footer } = this.#form;
    return `${[...(header ? [fill(header, values)] : []), ...lines, ...(footer ? [footer] : [])].join("\n")}\n`;
  }
}
