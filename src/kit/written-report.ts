import { Renderer as Html, Marked, type Tokens } from "marked";
import { sumOf } from "../base/batches.ts";
import { fontFacesFor } from "../press/fonts.ts";
import type { House } from "../press/house.ts";
import { markdownAsText } from "../press/markdown.ts";
import { cssString, styleInliner } from "../press/pages.ts";
import { editionOf, presentCover, published, type Renderer, type Report } from "./cover.ts";
import type { Manuscript, TurnDocument } from "./steps.ts";

/** A moderator may paste a player's words, so markup in them stays text. A report fetches no pictures. */
const escaped = (text: string): string => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
/** About how many letters go across a page. */
const ACROSS = 76;

/** On paper a table breaks no word, so it gets smaller if its longest words would not fit side by side. */
function fitted(this: Html, table: Tokens.Table): string {
  const wordsIn = (at: number) => [table.header, ...table.rows].flatMap((row) => row[at]?.text.split(" ") ?? []);
  const width = sumOf([...table.header.keys()], (at) => 2 + Math.max(...wordsIn(at).map(({ length }) => length)));
  return `<div style="--fit: ${Math.min(1, ACROSS / width)}em">${Html.prototype.table.call(this, table)}</div>`;
}

const markdown = new Marked({
  breaks: true,
  renderer: {
    table: fitted,
    html: ({ text }) => escaped(text),
    image: ({ text, href }) => escaped(`[${text || href}]`),
  },
});

/** Reports that are pages of Markdown or plain text, set in the house style. */
export function rendererOfPages<Own extends TurnDocument>(
  pagesOf: (document: Own) => Manuscript["pages"],
): Renderer<Own> {
  const edition = (report: Report<Own>): string =>
    editionOf(published(report), report.document.turn === 0 && !report.document.over);
  const fieldsOf = (report: Report<Own>) => {
    const whole = published(report);
    return {
      ...whole,
      edition: edition(report),
      cover: presentCover(whole),
      nextTurn: whole.turn + 1,
      files: (whole.files ?? []).map(({ name }) => name).join(", "),
      template: whole.template.join("\n"),
    };
  };
  const page = (report: Report<Own>, house: House, more: object): string => {
    const pages = pagesOf(report.document).map(({ isMarkdown, text }) =>
      isMarkdown ? markdown.parse(text, { async: false }) : `<pre class="plain">${escaped(text)}</pre>`,
    );
    return house.html("written/report", { ...fieldsOf(report), pages, paper: null, ...more });
  };
  return {
    edition,
    subject: (report) => `${report.cover.game} ${edition(report)}`,
    text: (report, { house }) =>
      house.text("written/report", {
        ...fieldsOf(report),
        pages: pagesOf(report.document).map(({ isMarkdown, text }) => (isMarkdown ? markdownAsText(text) : text)),
      }),
    async html(report, { house }, inMail) {
      const { logo } = house.files;
      const pictures = logo && inMail ? [{ ...logo, cid: `logo.${report.cover.game}@turnsheet` }] : [];
      const fields = { logo: pictures[0] ? `cid:${pictures[0].cid}` : house.logoAddress, asks: !report.document.over };
      const html = (await styleInliner())(page(report, house, fields), house.source("styles/written.css"));
      return { html, pictures, abridged: false };
    },
    print: (report, { house }, paper, byPost) =>
      page(report, house, {
        paper,
        logo: house.logoAddress,
        asks: !report.document.over && !byPost,
        fonts: fontFacesFor(JSON.stringify(report)),
        style: house.source("styles/written.css"),
        footer: cssString(
          `Game ${report.cover.game} · Player ${report.document.player}, ${report.document.name} · ${edition(report)}`,
        ),
      }),
  };
}
