import { Marked } from "marked";
import { fontFacesFor, type House, markdownAsText, type Paper, shippedText } from "../../../../kit/built-in.ts";
import type { Sender } from "../../../../kit/cover.ts";
import type { GameFacts } from "../../../../kit/engine.ts";
import type { Moment } from "../../../../kit/steps.ts";
import { occasionOf, termsOf } from "../../occasion.ts";
import { type Renaming, renamingFor } from "../../rules/expedition/world/renaming.ts";
import type { Terms } from "../../rules/run.ts";
import { sentences } from "../../rules/words.ts";
import { scenarioIn } from "../../scenarios/house-rules.ts";
import { vaultTerms, winnerWords } from "../present/glory.ts";
import { presentReference } from "../present/reference.ts";
import { houseRulesText } from "./house-rules.ts";

export const CHAPTERS = [
  "first-turn",
  "playing",
  "empires",
  "glory",
  "economy",
  "deals",
  "battles",
  "expeditions",
  "orders",
  "tables",
];

/** The credit and a gloss, which have no point without his names. */
const ASIDES = /Jack Vance's |, under other names if your moderator prefers| \(the nighthound\)/g;

const renamed = (text: string, names: Renaming): string =>
  text
    .replace(ASIDES, "")
    .replace(new RegExp(`\\b(?:${Object.keys(names).join("|")})\\b`, "gi"), (his) => names[his.toLowerCase()] ?? his);

/** Less the measurements at its end, which are for those who work on the game. */
export function chapterText(name: string, names?: Renaming | null): string {
  const [text = ""] = shippedText(`docs/${name}.md`).replaceAll("\r\n", "\n").split("<!-- The rulebook ends here. -->");
  return names ? renamed(text, names) : text;
}

const slug = (text: string): string => text.toLowerCase().replace(/[^a-z0-9]+/g, "-");

function termsInWords(terms: Terms): string {
  const { start, lastTurn, winningWorlds } = terms;
  const ends = [
    vaultTerms(terms),
    winningWorlds !== null && `The first to hold ${winningWorlds} worlds wins.`,
    lastTurn !== null && `It ends after turn ${lastTurn}, when the ${winnerWords(terms)} wins.`,
  ];
  return `You begin with ${start === "homeworld" ? "a species of your own design, and its homeworld" : "one starship"}. ${sentences(...ends) || "The game is open-ended."}`;
}

/** Links between the pages become links within the book. */
function chapterHtml(name: string, text: string) {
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
  return { id: name, title: /^# (.+)/m.exec(text)?.[1] ?? name, html: markdown.parse(text, { async: false }) };
}

function ownChapters(at: Moment | null | undefined): string[] {
  const scenario = at && scenarioIn(at.terms);
  return at && scenario ? [houseRulesText(scenario, termsOf(at.terms))] : [];
}

/** For print with a size of paper, and else for a screen. */
export function rulebookHtml(
  office: Sender & { postal?: string },
  game: GameFacts | null,
  paper: Paper | null,
  house: House,
): string {
  const occasion = game && occasionOf(game.at);
  const chapters = [
    ...ownChapters(game?.at).map((text) => chapterHtml("house-rules", text)),
    ...CHAPTERS.map((name) => chapterHtml(name, chapterText(name, occasion && renamingFor(occasion)))),
  ];
  const facts = game ? [termsInWords(termsOf(game.at.terms)), game.pace, game.plan ?? "It is free."] : [];
  return house.html("rulebook/book", {
    title: "Coreward",
    office: { name: office.name, address: office.address, postal: office.postal ?? null },
    game: game?.name ?? null,
    facts,
    chapters,
    paper,
    logo: house.logoAddress,
    reference: presentReference({ design: game?.at.terms.start !== "starship" }),
    fonts: paper ? fontFacesFor(JSON.stringify([chapters, facts, office.name, office.postal])) : "",
    style: house.source("styles/rulebook.css"),
  });
}

export const rulesAsText = (at: Moment | null): string =>
  markdownAsText(
    [
      ...ownChapters(at),
      ...CHAPTERS.filter((page) => !["first-turn", "orders"].includes(page)).map((page) =>
        chapterText(page, at && renamingFor(occasionOf(at))),
      ),
    ].join("\n\n"),
  );
