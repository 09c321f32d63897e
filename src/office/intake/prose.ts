import { type Grammar, headsUnit } from "../../kit/orders/grammar.ts";
import { parseLine } from "../../kit/orders/line.ts";
import type { Message } from "../../mail/message.ts";
import { type MailLine, markQuotes } from "../../mail/quoting.ts";
import type { Grammars } from "../games/positions.ts";
import type { Block } from "../orders/blocks.ts";

// What can be made of the parts of a mail that are in no block.

const LONGEST_ORDER = 300;
const MOST_LINES_SEARCHED = 2000;

/** The sender's own lines, down to their signature. */
export function ownLines(lines: readonly MailLine[]): { text: string; index: number }[] {
  const head = lines.slice(0, MOST_LINES_SEARCHED);
  const signature = head.findIndex(({ divides }) => divides);
  return head
    .slice(0, signature < 0 ? undefined : signature)
    .flatMap(({ text, quoted }, index) => (quoted || text.trim() === "" ? [] : { text, index }));
}

/** All of a mail's body that is not quoted. */
export const newText = ({ parts: [body] }: Message): string[] =>
  body && !body.source ? body.lines.flatMap(({ text, quoted, divides }) => (quoted || divides ? [] : text)) : [];

/** A question or a postscript. Greetings, signatures and legal footers are neither. */
const NOTE = /\p{L} ?[?？]+!*(\s|$)|^\s*P\.? ?S\b/iu;

/** The subject of a reply is our own, which begins with the name of a game. */
export function isNoteInSubject(subject: string, games: Grammars): boolean {
  const answered = /^(?:\p{L}{1,4} ?[:：] ?)+([\w-]+)(?::| turn \d+| set-up)/u.exec(subject)?.[1];
  return NOTE.test(subject) && !games.has(answered ?? "");
}

/** What is outside the blocks is read afresh, since words inside one may look like a signature or an earlier mail. */
export function hasNoteForModerator(lines: readonly MailLine[], blocks: readonly Block[]): boolean {
  const outside = lines
    .filter((_, index) => !blocks.some(({ at, end }) => index >= at && index < end))
    .slice(0, MOST_LINES_SEARCHED)
    .map(({ text, marked }) => (marked ? `> ${text}` : text));
  const isUnheeded = (text: string): boolean =>
    /^\s*(REPLACE ALL|FINAL)\s*$/.test(text) && !blocks.some((block) => block.text.includes(text));
  const own = ownLines(markQuotes(outside.join("\n"), lines[0]?.quoted && !lines[0].marked));
  return own.some(({ text }) => NOTE.test(text) || isUnheeded(text));
}

/** In lines. Each of our letters has more than this above anything like an order. */
export const LONGEST_GREETING = 2;

/** No sentence could be taken for it. */
export function isPlainOrder(line: string, grammar: Grammar): boolean {
  const parsed = line.length < LONGEST_ORDER ? parseLine(line) : null;
  return (
    parsed !== null &&
    ((headsUnit(grammar, parsed) && /^\d+$/.test(parsed.argument)) ||
      (parsed.shouted && grammar.looksLikeOrder(parsed)))
  );
}

/** Newly written orders that lack their ORDERS line, from the first of them on. */
export function headlessOrders(lines: readonly MailLine[], grammar: Grammar): string[] | null {
  const own = lines.filter(({ quoted }) => !quoted);
  const text = own.map((line) => line.text);
  const at = text.slice(0, MOST_LINES_SEARCHED).findIndex((line) => isPlainOrder(line, grammar));
  return at < 0 ? null : text.slice(at, grammar.extent(text, at, (index) => own[index]?.divides ?? true).end);
}

export type Asking = "help" | "rules" | "games";
const TOPICS = new Map<string, Asking>([
  ["HELP", "help"],
  ["RULES", "rules"],
  ["RULEBOOK", "rules"],
  ["GAMES", "games"],
]);

/** HELP, RULES or GAMES, alone as the subject or on one of the first lines. These need no password. */
export function askingIn(subject: string, lines: readonly MailLine[]): { topic: Asking; saysMore: boolean } | null {
  const topicOf = (text: string): Asking | undefined => {
    const line = text.length < LONGEST_ORDER ? parseLine(text) : null;
    return line?.argument === "" ? TOPICS.get(line.keyword) : undefined;
  };
  const own = ownLines(lines).map(({ text }) => text);
  const topic = [...own.slice(0, 3), subject].map(topicOf).find(Boolean);
  return topic ? { topic, saysMore: own.some((text) => !topicOf(text)) } : null;
}

export interface Application {
  game: string;
  /** The lines after the first. */
  text: string[];
}

export const MOST_LINES = 60;

/** A line such as "SIGNUP alpha", as the subject or in the sender's own text, with what follows it. */
export function applicationIn(subject: string, lines: readonly MailLine[], games: Grammars): Application | null {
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
