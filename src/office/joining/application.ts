import { messageOf } from "../../base/errors.ts";
import { printable } from "../../base/text.ts";
import { parseZone } from "../../base/time.ts";
import { checkOrders, orderReference, parseLine, viewBeforeStart } from "../../game/index.ts";
import type { MailLine } from "../../mail/quoting.ts";
import type { Game } from "../../store/database.ts";
import { ownLines } from "../intake/prose.ts";
import { termsOf } from "../lookup.ts";
import { cleanName } from "../people.ts";
import type { Applicant } from "../queue/items.ts";

export interface Application {
  game: string;
  /** The lines after the first. */
  text: string[];
}

const MOST_LINES = 60;

/** A line such as "SIGNUP alpha", as the subject or in the sender's own text, with what follows it. */
export function applicationIn(
  subject: string,
  lines: readonly MailLine[],
  games: ReadonlySet<string>,
): Application | null {
  const gameIn = (text: string): string | undefined => {
    const line = text.length < 200 ? parseLine(text) : null;
    const name =
      line &&
      /^(?:SIGNUP|SIGN -?up|JOIN) (?:for )?(?:game )?(\S+)$/i
        .exec(`${line.keyword} ${line.argument}`)?.[1]
        ?.toLowerCase();
    return name && games.has(name) ? name : undefined;
  };
  const own = ownLines(lines)
    .slice(0, MOST_LINES)
    .map(({ text }) => text);
  const at = own.findIndex(gameIn);
  const game = gameIn(own[at] ?? subject);
  const end = own.findIndex((text, index) => index > at && parseLine(text)?.keyword === "END");
  return game ? { game, text: own.slice(at + 1, end < 0 ? undefined : end) } : null;
}

/** What an applicant says of themselves. Greetings and other prose are passed over. */
export function readApplication(
  text: readonly string[],
  email: string | null,
  game: Game,
): { applicant: Applicant; design: string | null; faults: string[] } {
  const lines = text.map((raw) => ({ raw, line: parseLine(raw) }));
  const said = (...keywords: string[]): string[] =>
    lines.flatMap(({ line }) => (line && keywords.includes(line.keyword) ? line.argument : []));
  const faults: string[] = [];
  const checked = (value: string | undefined, read: (typed: string) => string): string | undefined => {
    try {
      return value === undefined ? undefined : read(value);
    } catch (error) {
      faults.push(messageOf(error));
      return undefined;
    }
  };
  const name = checked(said("NAME")[0] ?? email?.split("@")[0] ?? "", cleanName) ?? "";
  const standBy = lines.some(({ line }) => line && /^STAND ?-?BY$/i.test(`${line.keyword}${line.argument}`));
  const designWords = orderReference().flatMap(({ topic, syntax }) =>
    topic === "design" ? (syntax.split(" ")[0] ?? []) : [],
  );
  const design =
    game.start === "homeworld" && !standBy
      ? lines.flatMap(({ raw, line }) => (line && designWords.includes(line.keyword) ? raw : []))
      : [];
  const check = design.length > 0 ? checkOrders(design, viewBeforeStart(0, name, termsOf(game))) : null;
  faults.push(...(check?.problems.map(({ message }) => message) ?? []));
  const applicant = {
    name,
    email,
    standBy,
    alias: checked(said("ALIAS")[0], cleanName),
    zone: checked(said("ZONE")[0], parseZone),
    postal: printable(said("POSTAL").join("\n")) || undefined,
    design: check?.orders,
  };
  return { applicant, design: check?.design ?? null, faults };
}
