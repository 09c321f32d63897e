import { sumOf } from "../../base/batches.ts";
import { countOrders, gistOf, PASSWORD_MASK } from "../../game/index.ts";
import { PastLimit } from "../../mail/limits.ts";
import type { Message } from "../../mail/message.ts";
import type { MailLine } from "../../mail/quoting.ts";
import { isPlaceholder } from "../passwords.ts";
import { type Block, findBlocks, MOST_BLOCKS } from "./blocks.ts";
import { headlessOrders, ownLines } from "./prose.ts";

// Where in a mail its orders are, before any password is tried.

export interface Found {
  lines: MailLine[];
  blocks: Block[];
}

/** Neither our own template sent back without an order added, nor a request that is only quoted. */
function saysSomething({ verb, password, text, quoted }: Block): boolean {
  if (verb !== "ORDERS") return !quoted;
  return !isPlaceholder(password) || gistOf(text).some((line) => !/^(SHIP|FLEET|COLONY) \d+$/.test(line));
}

export const blocksIn = (lines: MailLine[], games: ReadonlySet<string>): Block[] =>
  findBlocks(lines, games).filter(saysSomething);

/** The form of a part in which the most orders survive; of equals, the first. A program may spoil one form and not another. */
function bestForm(forms: MailLine[][], games: ReadonlySet<string>): Found | undefined {
  const read = forms
    .map((lines) => ({ lines, blocks: blocksIn(lines, games) }))
    .filter(({ blocks }) => blocks.length > 0);
  if (read.length < 2) return read[0];
  const scores = read.map(({ blocks }) => sumOf(blocks, ({ text }) => countOrders(text)));
  return read[scores.indexOf(Math.max(...scores))];
}

export function findOrders({ parts }: Message, games: ReadonlySet<string>): Found[] {
  const found = parts.flatMap(({ forms }) => bestForm(forms, games) ?? []);
  if (sumOf(found, ({ blocks }) => blocks.length) > MOST_BLOCKS)
    throw new PastLimit(`has more than ${MOST_BLOCKS} ORDERS lines`);
  return found;
}

/** Something like orders that is no block, with what is wrong. */
export interface Misshapen {
  reason: "no-heading" | "run-together";
  text: string[];
  /** So it is no quotation under an absence note. */
  opensMail: boolean;
}

const UNIT_IN_LINE = /\s(?:TURN|SHIP|FLEET|COLONY) ?\d+\b/i;

/** A heading whose "password" goes on into the orders. */
export const isRunTogether = ({ password }: Block): boolean => UNIT_IN_LINE.test(password);

function runTogether(lines: readonly MailLine[], games: ReadonlySet<string>): string[] | null {
  for (const { text } of ownLines(lines)) {
    const [, game = "", player, rest = ""] =
      /\bORDERS\s+([\w-]+)\s+(\d+)\s+\S+(\s.*)/i.exec(text.slice(0, 20_000)) ?? [];
    const orders = rest.slice(rest.search(UNIT_IN_LINE)).trim();
    if (games.has(game.toLowerCase()) && UNIT_IN_LINE.test(rest))
      return [`ORDERS ${game} ${player} ${PASSWORD_MASK}`, orders];
  }
  return null;
}

/** Orders without a heading could be anybody's prose, so they are looked for only in a player's mail. */
export function misshapenIn({ parts }: Message, games: ReadonlySet<string>, isPlayers: boolean): Misshapen | null {
  for (const { lines } of parts) {
    const joined = runTogether(lines, games);
    if (joined) return { reason: "run-together", text: joined, opensMail: true };
    // A report pasted back whole lists orders that nobody is giving.
    const isReport = (): boolean => findBlocks(lines, games).some(({ quoted }) => !quoted);
    const headless = isPlayers && !isReport() && headlessOrders(lines);
    if (headless) return { reason: "no-heading", text: headless, opensMail: ownLines(lines)[0]?.text === headless[0] };
  }
  return null;
}
