import type { DeskData } from "../client-data.ts";
import { keywordOf, shapeOf } from "./syntax.ts";

// Buttons change the order text by whole lines, and leave all else in it as the player wrote it.

interface Statement {
  /** Empty for the player's own, wherever they stand. */
  heading: string;
  kind: "heading" | "order";
  /** Its first line, without any comment. */
  line: string;
  start: number;
  end: number;
}

const OPENING = /^\s*(TURN \d+|REPLACE ALL|FINAL)\s*$|your-password/i;

const bare = (line: string): string =>
  line
    .replace(/\s*;.*/, "")
    .replace(/\s+/g, " ")
    .trim();
export const isSame = (a: string, b: string): boolean => bare(a).toUpperCase() === bare(b).toUpperCase();

export class OrderText {
  readonly #heading: RegExp;
  readonly #general: Set<string>;
  readonly #blocks: Set<string>;

  constructor({ forms, unitWords }: Pick<DeskData, "forms" | "unitWords">) {
    const isOfUnits = new Set(forms.flatMap(({ syntax, under }) => (under.length > 0 ? keywordOf(syntax) : [])));
    this.#heading = new RegExp(`^((?:${unitWords.join("|") || "$^"}) \\d+|ALL (?:SHIPS|COLONIES)):?$`, "i");
    this.#general = new Set(forms.map(({ syntax }) => keywordOf(syntax)).filter((keyword) => !isOfUnits.has(keyword)));
    this.#blocks = new Set(forms.map(shapeOf).flatMap(({ keyword, isText }) => (isText ? keyword : [])));
  }

  #read(lines: readonly string[]): Statement[] {
    const statements: Statement[] = [];
    let under = "";
    for (let start = 0; start < lines.length; start++) {
      const line = bare(lines[start] ?? "");
      if (line === "" || OPENING.test(line)) continue;
      const [named, keyword] = [this.#heading.exec(line)?.[1]?.toUpperCase(), keywordOf(line)];
      under = named ?? under;
      const closing = this.#blocks.has(keyword)
        ? lines.findIndex((one, at) => at > start && isSame(one, `END ${keyword}`))
        : -1;
      const end = Math.max(start, closing) + 1;
      statements.push({
        heading: this.#general.has(keyword) ? "" : under,
        kind: named ? "heading" : "order",
        line,
        start,
        end,
      });
      start = end - 1;
    }
    return statements;
  }

  /** The first line of each order, by its heading. */
  ordersIn(text: string): Map<string, string[]> {
    const orders = new Map<string, string[]>();
    for (const { heading, kind, line } of this.#read(text.split("\n")))
      if (kind === "order") orders.set(heading, [...(orders.get(heading) ?? []), line]);
    return orders;
  }

  /** A heading goes with the last of its orders. */
  without(text: string, heading: string, isMeant: (line: string) => boolean): string {
    const lines = text.split("\n");
    const own = this.#read(lines).filter((one) => one.heading === heading);
    const gone = own.filter(({ kind, line }) => kind === "order" && isMeant(line));
    const isEmptied = gone.length > 0 && own.every((one) => one.kind === "heading" || gone.includes(one));
    return lines
      .filter((_, at) => !(isEmptied ? own : gone).some(({ start, end }) => start <= at && at < end))
      .join("\n");
  }

  /** After the others under that heading. The player's own go above the first heading. */
  with(text: string, heading: string, added: readonly string[]): string {
    const lines = text.replace(/\n+$/, "").split("\n");
    const statements = this.#read(lines);
    const at =
      heading === ""
        ? statements.find(({ kind }) => kind === "heading")?.start
        : statements.findLast((one) => one.heading === heading)?.end;
    const whole =
      at === undefined ? [...lines, ...(heading ? [heading] : []), ...added] : lines.toSpliced(at, 0, ...added);
    return `${whole.join("\n")}\n`;
  }
}

const isFinalLine = (line: string): boolean => isSame(line, "FINAL");

export const isFinal = (text: string): boolean => text.split("\n").some(isFinalLine);

export function withFinal(text: string, isWanted: boolean): string {
  const lines = text.split("\n").filter((line) => !isFinalLine(line));
  const at = lines.findIndex((line) => !OPENING.test(line));
  return (isWanted ? lines.toSpliced(at < 0 ? lines.length : at, 0, "FINAL") : lines).join("\n");
}

/** It then takes the place only of the orders of the units that it names, as a mail does. */
export const asAddition = (text: string): string => text.replace(/^\s*REPLACE ALL\s*$/gim, "");

/** The orders of a whole mail, without its password, or else undefined. */
export const ordersInMail = (text: string): string | undefined =>
  /^[ \t]*ORDERS[ \t]+\S+[ \t]+\d.*\n((?:.*\n)*?)[ \t]*END[ \t]*$/im.exec(text.replace(/\r\n?/g, "\n"))?.[1];
