import { TurnsheetError } from "../../base/errors.ts";
import { extentOfOrders, isUnitLine, looksLikeOrder, PASSWORD_MASK, parseLine, plainLine } from "../../game/index.ts";
import type { MailLine } from "../../mail/quoting.ts";

interface Heading {
  game: string;
  player: number | null;
  password: string;
}

export interface Block extends Heading {
  /** The index of its ORDERS line. */
  at: number;
  /** From the ORDERS line, which here has no password, to END. */
  text: string[];
  quoted: boolean;
  ended: boolean;
}

/** Each costs a search and a hash, and is a guess at a password. */
export const MOST_BLOCKS = 50;

const HEADING = /^([\p{L}\p{N}_-]+)[ ,]*(?:(?:player ?)?#?(\d{1,6})(?![^ ,])[ ,]*)?(.*)$/isu;

function headingOf(text: string, games: ReadonlySet<string>): Heading | null {
  const line = text.length < 300 ? parseLine(text) : null;
  const [, name, player, password = ""] = (line && /^ORDERS?$/.test(line.keyword) && HEADING.exec(line.argument)) || [];
  const game = name?.toLowerCase();
  if (!game || !(player || games.has(game))) return null;
  return { game, player: player ? Number(player) : null, password };
}

/** Every block from ORDERS to END. It finds them, rather than stripping what is around them, which loses orders. */
export function findBlocks(lines: readonly MailLine[], games: ReadonlySet<string>): Block[] {
  const text = lines.map((line) => line.text);
  const blocks: Block[] = [];
  let headings = 0;
  for (let at = 0; at < lines.length; at++) {
    const first = lines[at];
    const heading = first && headingOf(first.text, games);
    if (!heading) continue;
    if (++headings > MOST_BLOCKS)
      throw new TurnsheetError("too-many-blocks", `It has more than ${MOST_BLOCKS} ORDERS lines.`);

    const stopsAt = (index: number): boolean => {
      const line = lines[index];
      if (!line || line.divides || headingOf(line.text, games)) return true;
      // Players fill in a quoted template, so quoted and new lines mix; but quoted prose ends a new block.
      return line.marked && !first.marked && !belongsInBlock(line.text);
    };
    const { end, ended } = extentOfOrders(text, at + 1, stopsAt);
    const body = text.slice(at + 1, end);
    // A sentence such as "Orders turn 3 attached" has the shape of a heading, but no game and no orders.
    const isProse =
      !(games.has(heading.game) && heading.player) && !body.some((line) => looksLikeOrder(parseLine(line)));
    if (isProse) continue;
    blocks.push({ ...heading, at, text: [masked(heading), ...maskHeadings(body, games)], quoted: first.quoted, ended });
    at = end - 1;
  }
  return blocks;
}

const masked = ({ game, player }: Heading): string => `ORDERS ${game} ${player ?? "?"} ${PASSWORD_MASK}`;

/** An ORDERS line that was pasted into a message must not be passed on with its password. */
export const maskHeadings = (text: readonly string[], games: ReadonlySet<string>): string[] =>
  text.map((line) => {
    const heading = headingOf(line, games);
    return heading?.player && games.has(heading.game) ? masked(heading) : line;
  });

/** A question or a postscript outside the orders. Greetings, signatures and legal footers are neither. */
export function hasNoteForModerator(lines: readonly MailLine[], blocks: readonly Block[]): boolean {
  const signature = lines.findIndex(({ divides }) => divides);
  return lines
    .slice(0, signature < 0 ? undefined : signature)
    .some(
      ({ text, quoted }, index) =>
        !quoted &&
        /\p{L}\?(\s|$)|^\s*P\.? ?S\b/iu.test(text) &&
        !blocks.some((block) => index >= block.at && index < block.at + block.text.length),
    );
}

function belongsInBlock(text: string): boolean {
  const line = parseLine(text);
  return !line || looksLikeOrder(line) || /^(END|TURN \d+)$/i.test(plainLine(text));
}

/** Newly written orders that lack their ORDERS line, from the first of them on. */
export function headlessOrders(lines: readonly MailLine[]): string[] | null {
  const own = lines.filter(({ quoted }) => !quoted);
  const text = own.map((line) => line.text);
  const isOrder = (line: string): boolean => {
    const parsed = line.length < 300 ? parseLine(line) : null;
    return (
      (isUnitLine(parsed) && /^\d+$/.test(parsed?.argument ?? "")) ||
      (parsed?.shouted === true && looksLikeOrder(parsed))
    );
  };
  const at = text.findIndex(isOrder);
  return at < 0 ? null : text.slice(at, extentOfOrders(text, at, (index) => own[index]?.divides ?? true).end);
}
