import type { Grammar } from "../../kit/orders/grammar.ts";
import { PASSWORD_MASK, parseLine } from "../../kit/orders/line.ts";
import { PROSE } from "../../kit/orders/prose.ts";
import { plainLine } from "../../kit/orders/typography.ts";
import { PastLimit } from "../../mail/limits.ts";
import type { MailLine } from "../../mail/quoting.ts";
import type { Grammars } from "../games/positions.ts";

/** What a block is for. Only ORDERS submits anything. */
const VERBS = ["ORDERS", "CHECK", "REQUEST", "ACCOUNT", "FORGOT"] as const;

interface Heading {
  verb: (typeof VERBS)[number];
  game: string;
  player: number | null;
  password: string;
  /** Of a game's own heading, which names neither. `game` is then only the first with that form, and `player` null. */
  ownId?: string;
}

export interface Block extends Heading {
  /** The index of its ORDERS line, and of the first line after it all. */
  at: number;
  end: number;
  /** From the ORDERS line, which here has no password, to END. */
  text: string[];
  quoted: boolean;
  ended: boolean;
  /** Its own heading fits positions in two games. */
  isAmbiguous?: boolean;
}

/** Each costs a search and a hash, and is a guess at a password. */
export const MOST_BLOCKS = 50;

const HEADING = /^([\p{L}\p{N}_-]+)[ ,]*(?:(?:player ?)?#?(\d{1,6})(?![^ ,])[ ,]*)?(.*)$/isu;

/** "At the top" may be taken for above the ORDERS line. */
const STRAY = /^\s*REPLACE ALL\s*$/;

/** Spares nearly every line of a long mail from being parsed. */
const MAY_BE_HEADING = /^\P{L}*(?:[a-z][.)] )?\P{L}*[ocrafｏｃｒａｆ].*\S/iu;

function headingOf(text: string, games: Grammars): Heading | null {
  const line = text.length < 300 && MAY_BE_HEADING.test(text) ? parseLine(text) : null;
  const verb = VERBS.find((word) => word === line?.keyword || word === `${line?.keyword}S`);
  const [, name, player, password = ""] = (line && verb && HEADING.exec(line.argument.replace(/\p{Pd}/gu, "-"))) || [];
  const game = name?.toLowerCase();
  if (!verb || !game) return null;
  // The other words begin ordinary sentences too, so they need both a game and a player.
  const isHeading = verb === "ORDERS" ? player || games.has(game) : player && games.has(game);
  return isHeading ? { verb, game, player: player ? Number(player) : null, password } : null;
}

/** One game for each form, since an office may run many with the same. */
const ownFormsIn = (games: Grammars): [string, Grammar][] =>
  [...games].filter(
    ([, grammar], index, all) => grammar.ownForm?.heading && all.findIndex(([, other]) => other === grammar) === index,
  );

function ownHeadingOf(text: string, forms: readonly [string, Grammar][]): Heading | null {
  for (const [game, { ownForm }] of forms) {
    const read = ownForm?.heading?.read(text);
    if (read) return { verb: "ORDERS", game, player: null, ...read };
  }
  return null;
}

/** A name that is mistyped is taken for that of a game whose orders have a shape, if there is one. */
export const grammarFor = (games: Grammars, name = ""): Grammar =>
  games.get(name) ?? [...games.values()].find(({ isProse, ownForm }) => !isProse && !ownForm) ?? PROSE;

/** Every block from ORDERS to END. It finds them, rather than stripping what is around them, which loses orders. */
export function findBlocks(lines: readonly MailLine[], games: Grammars): Block[] {
  const text = lines.map((line) => line.text);
  const [blocks, forms]: [Block[], [string, Grammar][]] = [[], ownFormsIn(games)];
  let headings = 0;
  for (let at = 0; at < lines.length; at++) {
    const first = lines[at];
    const heading = first && (headingOf(first.text, games) ?? ownHeadingOf(first.text, forms));
    if (!heading) continue;
    if (++headings > MOST_BLOCKS) throw new PastLimit(`has more than ${MOST_BLOCKS} ORDERS lines`);

    // A narrow window wraps a password at its hyphen.
    const tail = /\p{Pd}$/u.test(heading.password) ? /^\s*(\S+)\s*$/.exec(text[at + 1] ?? "")?.[1] : undefined;
    const from = at + (tail ? 2 : 1);
    const [password = "", turnLine] = `${heading.password}${tail ?? ""}`.split(/ (TURN \d+)$/);

    const ofGame = grammarFor(games, heading.game);
    // Our other blocks end with our END, whatever ends a game's own form.
    const grammar = ofGame.ownForm && !["ORDERS", "CHECK"].includes(heading.verb) ? PROSE : ofGame;
    // A game's own heading may stand under ours, but not under a sentence such as "Orders alpha 4 below".
    const isAbove = !heading.ownId && (heading.verb === "CHECK" || parseLine(first.text)?.shouted);
    const own = isAbove ? grammar.ownForm?.heading : undefined;
    const under = own ? text.findIndex((line, index) => index >= from && own.read(line)) : -1;
    const stopsAt = (index: number, heedsDividers = true): boolean => {
      const line = lines[index];
      if (!line || (line.divides && heedsDividers) || headingOf(line.text, games)) return true;
      if (index !== under && ownHeadingOf(line.text, forms)) return true;
      // Players fill in a quoted template, so quoted and new lines mix; but quoted prose ends a new block.
      return heedsDividers && line.marked && !first.marked && !belongsInBlock(line.text, grammar);
    };
    // A player's prose may have lines that look like a signature, a header or a quotation.
    const strict = grammar.extent(text, from, stopsAt);
    const mayHaveProse = grammar.isProse || (grammar.ownForm && !strict.ended);
    const whole = mayHaveProse ? grammar.extent(text, from, (index) => stopsAt(index, false)) : null;
    const { end, ended } = heading.verb === "FORGOT" ? { end: from, ended: true } : whole?.ended ? whole : strict;
    const asWritten = ({ text, marked }: MailLine): string =>
      whole?.ended && grammar.isProse && marked && !first.marked ? `> ${text}` : text;
    const above = lines.slice(Math.max(blocks.at(-1)?.end ?? 0, at - 4), at);
    const strays = above.flatMap(({ text, quoted }) => (quoted === first.quoted && STRAY.test(text) ? text : []));
    const body = [...strays, ...(turnLine ? [turnLine] : []), ...lines.slice(from, end).map(asWritten)];
    // A sentence such as "Orders turn 3 attached" has the shape of a heading, but no game and no orders.
    const isProse =
      !heading.ownId &&
      !(heading.player && (games.has(heading.game) || (grammar.isProse && ended))) &&
      !body.some((line) => grammar.looksLikeOrder(parseLine(line)));
    if (isProse) continue;
    blocks.push({
      at,
      end,
      ...heading,
      password,
      text: [masked(heading), ...maskHeadings(body, games)],
      quoted: first.quoted,
      ended,
    });
    at = end - 1;
  }
  return blocks;
}

export const masked = ({ verb, game, player }: Heading): string => `${verb} ${game} ${player ?? "?"} ${PASSWORD_MASK}`;

/** An ORDERS line that was pasted into a message must not be passed on with its password. */
export const maskHeadings = (text: readonly string[], games: Grammars): string[] =>
  maskOwnHeadings(text, games).map((line) => {
    const heading = headingOf(line, games);
    return heading?.player && games.has(heading.game) ? masked(heading) : line;
  });

/** A wrong password too, which is usually nearly right. */
export function maskOwnHeadings(text: readonly string[], games: Grammars): string[] {
  const forms = ownFormsIn(games);
  return text.map((line) => {
    const { game = "", ownId } = ownHeadingOf(line, forms) ?? {};
    return (ownId && games.get(game)?.ownForm?.heading?.write(ownId, PASSWORD_MASK)) ?? line;
  });
}

function belongsInBlock(text: string, grammar: Grammar): boolean {
  const line = parseLine(text);
  return !line || grammar.looksLikeOrder(line) || /^(END|TURN \d+)$/i.test(plainLine(text));
}
