import { sumOf } from "../../base/batches.ts";
import { decodeText } from "../../base/decoding.ts";
import { type Grammar, headsUnit } from "../../kit/orders/grammar.ts";
import { PASSWORD_MASK, parseLine } from "../../kit/orders/line.ts";
import type { Enclosure } from "../../mail/contents.ts";
import { PastLimit } from "../../mail/limits.ts";
import type { Message } from "../../mail/message.ts";
import type { MailLine } from "../../mail/quoting.ts";
import { type FileContent, fileOf } from "../games/files.ts";
import { hideInFile } from "../games/password-masks.ts";
import { isPlaceholder } from "../games/passwords.ts";
import type { Grammars } from "../games/positions.ts";
import { type Block, findBlocks, grammarFor, MOST_BLOCKS, maskHeadings } from "../orders/blocks.ts";
import { headlessOrders, ownLines } from "./prose.ts";

// Where in a mail its orders are, before any password is tried.

export interface Found {
  lines: MailLine[];
  blocks: Block[];
  /** The attachment that they are in. */
  source?: Enclosure;
}

/** Neither our own template sent back without an order added, nor a request that is only quoted. */
function saysSomething({ verb, password, text, quoted }: Block, grammar: Grammar): boolean {
  if (verb !== "ORDERS") return !quoted;
  return !isPlaceholder(password) || grammar.gist(text).some((line) => !headsUnit(grammar, parseLine(line)));
}

const unitIn = (text: string, { unitWords }: Grammar) =>
  new RegExp(`(?:${["TURN", ...unitWords].join("|")}) ?\\d`, "i").exec(text);

/** Semicolons in place of line breaks make all the orders a comment. */
const isAllComment = ({ at, text }: Block, lines: readonly MailLine[], grammar: Grammar): boolean =>
  unitIn(/;.*/.exec(lines[at]?.text ?? "")?.[0] ?? "", grammar) !== null && grammar.count(text) === 0;

export const blocksIn = (lines: MailLine[], games: Grammars): Block[] =>
  findBlocks(lines, games).filter((block) => {
    const grammar = grammarFor(games, block.game);
    return saysSomething(block, grammar) && !isAllComment(block, lines, grammar);
  });

/**
 * A program may spoil one form of a part and not another. The best is that in which the most orders survive, then that
 * in which the most are known for quoted, then the first.
 */
function bestForm(forms: MailLine[][], games: Grammars): Found | undefined {
  const read = forms
    .map((lines) => ({ lines, blocks: blocksIn(lines, games) }))
    .filter(({ blocks }) => blocks.length > 0);
  if (read.length < 2) return read[0];
  const scores = read.map(({ blocks }) =>
    sumOf(blocks, ({ game, text, quoted }) => grammarFor(games, game).count(text) * (MOST_BLOCKS + 1) + Number(quoted)),
  );
  return read[scores.indexOf(Math.max(...scores))];
}

/** A game's client program saves orders as a file with no heading, so ours may stand alone in the mail's text. */
function withAttachedOrders(found: Found[], parts: Message["parts"], games: Grammars): Found[] {
  const [own, other] = found.flatMap(({ blocks }) => blocks).filter(({ quoted }) => !quoted);
  const grammar = grammarFor(games, own?.game);
  if (!own || other || !grammar.ownForm || grammar.count(own.text) > 0) return found;
  const attached = parts
    .filter(({ source }) => source && !found.some((each) => each.source === source))
    .map(({ lines }) => lines.map(({ text }) => text))
    .find((text) => grammar.count(text) > 0);
  const filled = attached && { ...own, ended: true, text: [...own.text.slice(0, 1), ...maskHeadings(attached, games)] };
  return found.map((each) => ({ ...each, blocks: each.blocks.map((block) => (block === own && filled) || block) }));
}

export function findOrders({ parts }: Message, games: Grammars): Found[] {
  const found = parts.flatMap(({ forms, source }) => {
    const best = bestForm(forms, games);
    return best ? { ...best, source } : [];
  });
  if (sumOf(found, ({ blocks }) => blocks.length) > MOST_BLOCKS)
    throw new PastLimit(`has more than ${MOST_BLOCKS} ORDERS lines`);
  return withAttachedOrders(found, parts, games);
}

/** Something like orders that is no block, with what is wrong. */
export interface Misshapen {
  reason: "no-heading" | "run-together";
  text: string[];
  /** How many of the sender's own lines stand above it. */
  linesAbove: number;
}

const HEADING_IN_LINE = /(ORDERS\s{1,9}([\w-]{1,40})\s{1,9}(\d{1,6})\s{1,9})(\S+(?:(?<=-)\n[> ]*\S+$)?)/gim;

/** A heading whose "password" goes on into the orders. */
export const isRunTogether = ({ game, password }: Block, games: Grammars): boolean =>
  unitIn(password, grammarFor(games, game)) !== null;

/** Hides what stands for a password after a heading, in the middle of a line too, or wrapped at its hyphen. */
export const maskInLine = (text: string, games: Grammars): string =>
  text.replace(HEADING_IN_LINE, (whole, heading: string, game: string) =>
    games.has(game.toLowerCase()) ? heading + PASSWORD_MASK : whole,
  );

/** A heading that shares its line with orders, or with markup. A question about orders is neither. */
function runTogether(lines: readonly MailLine[], games: Grammars): Misshapen | null {
  for (const [linesAbove, line] of ownLines(lines).entries()) {
    const text = line.text.slice(0, 20_000).trim();
    const [match] = text.matchAll(HEADING_IN_LINE);
    const [, heading = "", game = "", player, word = ""] = match ?? [];
    if (!match || !games.has(game.toLowerCase()) || isPlaceholder(word) || text.endsWith("?")) continue;
    const rest = text.slice(match.index + heading.length);
    const unit = unitIn(rest, grammarFor(games, game.toLowerCase()));
    const isTyped = unit && (match.index === 0 || unit[0] === unit[0].toUpperCase());
    if (!isTyped && !/<\/?\w+>/.test(text)) continue;
    const orders = unit ? [maskInLine(rest.slice(unit.index), games)] : [];
    return { reason: "run-together", text: [`ORDERS ${game} ${player} ${PASSWORD_MASK}`, ...orders], linesAbove };
  }
  return null;
}

/** Orders without a heading could be anybody's prose, so they are looked for only in a player's mail. */
export function misshapenIn({ parts }: Message, games: Grammars, theirs: readonly Grammar[]): Misshapen | null {
  for (const { lines } of parts) {
    const joined = runTogether(lines, games);
    if (joined) return joined;
    // A report pasted back whole lists orders that nobody is giving.
    const isReport = (): boolean => findBlocks(lines, games).some(({ quoted }) => !quoted);
    const text =
      theirs.length > 0 && !isReport() && theirs.map((grammar) => headlessOrders(lines, grammar)).find(Boolean);
    if (!text) continue;
    const above = ownLines(lines).findIndex((line) => line.text === text[0]);
    return { reason: "no-heading", text, linesAbove: above < 0 ? lines.length : above };
  }
  return null;
}

/** One that `isAltered` is not text, and had a password hidden in it. */
type Attachment = FileContent & { isAltered: boolean };

/** The mail's files as they were sent, but for passwords. One that is `spent` holds a block or a sheet's code, and is left out. */
export function filesBeside(files: readonly Enclosure[], spent: readonly unknown[], passwords: string[]): Attachment[] {
  const isSpent = ({ bytes, inside }: Enclosure): boolean => spent.includes(bytes) || inside.some(isSpent);
  const hasPassword = ({ bytes, inside }: Enclosure): boolean =>
    hideInFile(bytes, passwords) !== bytes || inside.some(hasPassword);
  return files.flatMap((file) => {
    if (file.isWrapper || isSpent(file)) return filesBeside(file.inside, spent, passwords);
    if (!file.inside.some(hasPassword)) {
      const bytes = hideInFile(file.bytes, passwords);
      return { ...fileOf(file.name, bytes), isAltered: bytes !== file.bytes && decodeText(file.bytes) === null };
    }
    // What is packed cannot be masked, so an archive gives way to its files, and a document to its text.
    const inside = file.inside.map((own) => (own.name ? own : { ...own, name: `${file.name}.html`, isWrapper: false }));
    return filesBeside(inside, spent, passwords).map((own) => ({ ...own, isAltered: true }));
  });
}
