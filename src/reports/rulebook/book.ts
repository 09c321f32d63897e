import { Marked } from "marked";
import type { Paper } from "../../base/settings.ts";
import type { Renaming, Terms } from "../../game/index.ts";
import { GAME_TITLE } from "../../game/index.ts";
import type { Sender } from "../document.ts";
import { fontFacesFor } from "../fonts.ts";
import { logoAddress } from "../house.ts";
import { presentReference } from "../present/reference.ts";
import { renderHtml, templateFile } from "../templates.ts";
import { CHAPTERS, chapterText } from "./pages.ts";

/** A game's own settings, in words. */
export interface GameFacts {
  name: string;
  terms: Terms;
  pace: string;
  plan: string | null;
  names: Renaming | null;
}

const slug = (text: string): string => text.toLowerCase().replace(/[^a-z0-9]+/g, "-");

function termsInWords({ start, lastTurn, winningWorlds }: Terms): string {
  const ends = [
    winningWorlds !== null && `The first to hold ${winningWorlds} worlds wins.`,
    lastTurn !== null && `It ends after turn ${lastTurn}, when the richest wins.`,
  ];
  return `You begin with ${start === "homeworld" ? "a species of your own design, and its homeworld" : "one starship"}. ${ends.filter(Boolean).join(" ") || "The game is open-ended."}`;
}

/** Links between the pages become links within the book. */
function chapterHtml(name: string, names?: Renaming | null) {
  const markdown = new Marked({
    renderer: {
      heading({ tokens, depth, text }) {
        return `<h${depth} id="${depth === 1 ? name : `${name}-${slug(text)}`}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
      },
    },
    walkTokens(token) {
      if (token.type === "link")
        token.href = token.href.replace(
          /^(?:([\w-]+)\.md)?(?:#(.+))?$/,
          (_link: string, page = name, part?: string) => `#${page}${part ? `-${part}` : ""}`,
        );
    },
  });
  const text = chapterText(name, names);
  return { id: name, title: /^# (.+)/m.exec(text)?.[1] ?? name, html: markdown.parse(text, { async: false }) };
}

/** For print with a size of paper, and else for a screen. */
export function rulebookHtml(
  office: Sender & { postal?: string },
  game: GameFacts | null,
  paper: Paper | null,
): string {
  const chapters = CHAPTERS.map((name) => chapterHtml(name, game?.names));
  const facts = game ? [termsInWords(game.terms), game.pace, game.plan ?? "It is free."] : [];
  return renderHtml("rulebook/book", {
    title: GAME_TITLE,
    office: { name: office.name, address: office.address, postal: office.postal ?? null },
    game: game?.name ?? null,
    facts,
    chapters,
    paper,
    logo: logoAddress(),
    reference: presentReference({ design: game?.terms.start !== "starship" }),
    fonts: paper ? fontFacesFor(JSON.stringify([chapters, facts, office.name, office.postal])) : "",
    style: templateFile("styles/rulebook.css"),
  });
}
