import { extentOfOrders, isUnitLine, looksLikeOrder, parseLine, plainLine } from "../../game/index.ts";
import type { MailLine } from "../../mail/quoting.ts";
import { MASK } from "../masking.ts";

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
  for (let at = 0; at < lines.length; at++) {
    const first = lines[at];
    const heading = first && headingOf(first.text, games);
    if (!heading) continue;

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
    const masked = `ORDERS ${heading.game} ${heading.player ?? "?"} ${MASK}`;
    blocks.push({ ...heading, at, text: [masked, ...body], quoted: first.quoted, ended });
    at = end - 1;
  }
  return blocks;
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
    const shouted = parsed !== null && line.includes(parsed.keyword);
    return (isUnitLine(parsed) && /^\d+$/.test(parsed?.argument ?? "")) || (shouted && looksLikeOrder(parsed));
  };
  const at = text.findIndex(isOrder);
  return at < 0 ? null : text.slice(at, extentOfOrders(text, at, (index) => own[index]?.divides ?? true).end);
}
