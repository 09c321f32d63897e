import type { Renderer as Html, Tokens } from "marked";
import { sumOf } from "../../base/batches.ts";
import { onFirstUse } from "../../base/lazy.ts";
import { markdownAsText, marked } from "../../press/markdown.ts";
import { drawnOrNone, type OnOmission } from "../../press/omissions.ts";
import { wrap } from "../../press/words.ts";
import type { Manuscript } from "../steps.ts";
import { escapedForXml } from "./markup.ts";
import type { Figure, Page } from "./page.ts";

/** A moderator may paste a player's words, so markup in them stays text. A report fetches no pictures. */
const escaped = (text: string): string => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
/** About how many letters go across a page. */
const ACROSS = 76;

/** On paper a table breaks no word, so it gets smaller if its longest words would not fit side by side. */
function fitted(this: Html, table: Tokens.Table): string {
  const wordsIn = (at: number) => [table.header, ...table.rows].flatMap((row) => row[at]?.text.split(" ") ?? []);
  const width = sumOf([...table.header.keys()], (at) => 2 + Math.max(...wordsIn(at).map(({ length }) => length)));
  return `<div style="--fit: ${Math.min(1, ACROSS / width)}em">${marked().Renderer.prototype.table.call(this, table)}</div>`;
}

const markdown = onFirstUse(
  () =>
    new (marked().Marked)({
      breaks: true,
      renderer: {
        table: fitted,
        html: ({ text }) => escaped(text),
        image: ({ text, href }) => escaped(`[${text || href}]`),
      },
    }),
);

type Drawn = Figure | Manuscript["pages"][number];

/** With each figure drawn, or else left out. */
export const drawPages = (pages: readonly Page[], omit: OnOmission): Drawn[] =>
  pages.flatMap((page): Drawn[] => {
    if (typeof page === "function") return drawnOrNone("A picture", () => [page()], omit);
    return [typeof page === "string" ? { isMarkdown: true, text: page } : page];
  });

export function pageAsText(page: Drawn): string {
  if ("svg" in page) return page.text ?? wrap(`[${page.description}]`);
  return page.isMarkdown ? markdownAsText(page.text) : page.text;
}

/** A figure is its own SVG, unless it is given the address of a copy. */
export function pageAsHtml(page: Drawn, source?: string): string {
  if (!("svg" in page))
    return page.isMarkdown
      ? markdown().parse(page.text, { async: false })
      : `<pre class="plain">${escaped(page.text)}</pre>`;
  const description = escapedForXml(page.description);
  return source
    ? `<img src="${source}" alt="${description}" width="640" style="width: 100%; height: auto">`
    : `<div role="img" aria-label="${description}" style="margin: 0.5em 0; break-inside: avoid">${page.svg}</div>`;
}
