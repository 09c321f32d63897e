import { bytesOf, PASSWORD_PLACEHOLDER, printable, splitLines } from "../../kit/built-in.ts";
import { type CarriedFile, groupBy, type Manuscript } from "../../kit/index.ts";
import type { Description } from "./description.ts";
import { type Files, textOf } from "./folder.ts";
import type { OrderForm } from "./form.ts";
import { namePattern } from "./placeholders.ts";
import type { Player, ProgramReport } from "./records.ts";

export const noteFor = ({ player, name, id, over }: Player, turn: number, note: string): ProgramReport => ({
  player,
  name,
  turn,
  over,
  ...(id === null ? { waits: !over } : { ownId: id }),
  files: [],
  shown: {},
  note,
});

/** The files that a run has written for its players, and for all. */
export class Results {
  readonly #files: Files;
  readonly #reports: Description["reports"];
  readonly #passwords: ReadonlySet<string>;
  readonly #names: string[];
  /** For each name on the list, by the program's number for a player. */
  readonly #listed: Map<string, Map<string | undefined, string[]>>;

  constructor(files: Files, { reports }: Description, passwords: ReadonlySet<string>) {
    const names = files.names();
    const byPlayer = (pattern: RegExp) => groupBy(names, (name) => pattern.exec(name)?.[1]);
    const listed = [reports.text, ...(reports.template ? [reports.template] : []), ...reports.files];
    this.#listed = new Map(listed.map((name) => [name, byPlayer(namePattern(name))]));
    [this.#files, this.#reports, this.#passwords, this.#names] = [files, reports, passwords, names];
  }

  /** Anybody's, since a program may well show one player another's header. */
  withoutPasswords(text: string, mask = PASSWORD_PLACEHOLDER): string {
    return text.replace(/p[0-9a-f]{19}/gi, (word) => (this.#passwords.has(word.toLowerCase()) ? mask : word));
  }

  #read(name: string): CarriedFile {
    const file = this.#files.read(name);
    if ("text" in file) return { name, text: this.withoutPasswords(file.text) };
    // Of the same length, or a binary file would be spoilt.
    const masked = this.withoutPasswords(bytesOf(file).toString("latin1"), PASSWORD_PLACEHOLDER.padEnd(20));
    return { name, base64: Buffer.from(masked, "latin1").toString("base64") };
  }

  /** Null if the program has written them none. */
  reportOf({ player, name, id }: Player, turn: number): ProgramReport | null {
    const own = (listed = ""): string[] => this.#listed.get(listed)?.get(id ?? "") ?? [];
    const [text, template] = [own(this.#reports.text).at(-1), own(this.#reports.template).at(-1)];
    if (id === null || !text) return null;
    const files = [...new Set([...this.#listed.keys()].flatMap(own))].map((each) => this.#read(each));
    const over = files.some((file) => file.name === text && this.#reports.out?.test(textOf(file)));
    return { player, name, turn, over, ownId: id, files, shown: { text, ...(template && { template }) } };
  }

  articles(): string[] {
    const { newspaper } = this.#reports;
    const names = this.#files.matching(newspaper ? [newspaper] : [], this.#names);
    return names.map((name) => printable(textOf(this.#read(name))).replace(/^\s*\n|\s+$/g, "")).filter(Boolean);
  }
}

function shownIn({ files }: ProgramReport, name: string | undefined): string {
  const file = files.find((each) => each.name === name);
  return file ? textOf(file).replaceAll("\r\n", "\n") : "";
}

/** The last place that fits, since another player's message above it can say anything. */
const templateStart = ({ template_from }: Description["reports"], text: string): number | undefined =>
  template_from && [...text.matchAll(new RegExp(template_from, "gim"))].at(-1)?.index;

export function pagesOf({ reports }: Description, report: ProgramReport): Manuscript["pages"] {
  const text = shownIn(report, report.shown.text);
  const end = reports.template ? undefined : templateStart(reports, text);
  return [
    { isMarkdown: false, text: printable(text.slice(0, end)).trimEnd() },
    { isMarkdown: true, text: report.note ?? "" },
  ].filter((page) => page.text !== "");
}

/** The program's own, where it writes one. A form with a header is whole, and any other goes under our ORDERS line. */
export function templateOf({ reports, orders }: Description, form: OrderForm, report: ProgramReport): string[] {
  const whole = shownIn(report, reports.template ? report.shown.template : reports.template_from && report.shown.text);
  const from = reports.template_from ? (templateStart(reports, whole) ?? whole.length) : 0;
  const lines = splitLines(printable(whole.slice(from)).trim());
  if (orders.header) {
    const blank = form.file([""], { id: report.ownId ?? report.player, password: PASSWORD_PLACEHOLDER });
    const heading = lines.findIndex((line) => form.heading(line));
    return heading < 0 ? splitLines(blank.trim()) : lines.slice(heading);
  }
  const first = lines.findIndex((line) => orders.first?.test(line));
  const own = lines.slice(Math.max(0, first));
  return [`TURN ${report.turn + 1}`, ...own, ...(first < 0 && !/^END$/i.test(own.at(-1) ?? "") ? ["END"] : [])];
}
