import { Parser } from "htmlparser2";
import { escapeText } from "../html-visible.ts";
import { checkDocument } from "../limits.ts";

// Word's names begin with "w:". The others are OpenDocument's.

const TAGS = new Map(
  Object.entries({
    p: ["w:p", "text:p", "text:h"],
    table: ["w:tbl", "table:table"],
    tr: ["w:tr", "table:table-row"],
    td: ["w:tc", "table:table-cell"],
  }).flatMap(([tag, names]) => names.map((name) => [name, tag])),
);
const MARKS = new Map(
  Object.entries({
    "<br>": ["w:br", "w:cr", "text:line-break"],
    " ": ["w:tab", "text:tab", "text:s"],
    "-": ["w:noBreakHyphen"],
  }).flatMap(([mark, names]) => names.map((name) => [name, mark])),
);
/** Tracked deletions, comments, notes, and the second copy of a text box. */
const UNREAD = /^(w:(del|moveFrom|pPr)|mc:Fallback|text:(tracked-changes|note)|office:annotation)$/;
const STRIKES_A_RUN = /^w:(d?strike|vanish)$/;

/** The text of a .docx or .odt that stands, in its paragraphs and tables. */
export function documentAsHtml(xml: string): string {
  const [html, struckStyles]: [string[], Set<string | undefined>] = [[], new Set()];
  const open: { name: string; isUnread: boolean; style?: string }[] = [];
  let tags = 0;
  new Parser(
    {
      onopentag(name, attributes) {
        checkDocument(++tags, open.length);
        const [run, parent] = [open.at(-2), open.at(-1)];
        const value = attributes["w:val"] ?? "";
        const strikes = STRIKES_A_RUN.test(name) && !/^(0|false|off)$/.test(value);
        if (run?.name === "w:r") run.isUnread ||= strikes || (name === "w:rStyle" && struckStyles.has(value));
        if (run?.name === "w:style" && strikes) struckStyles.add(run.style ?? "?");
        if ((attributes["style:text-line-through-style"] ?? "none") !== "none" || attributes["text:display"] === "none")
          struckStyles.add(parent?.style ?? "?");
        const isUnread =
          Boolean(parent?.isUnread) || UNREAD.test(name) || struckStyles.has(attributes["text:style-name"]);
        open.push({ name, isUnread, style: attributes["style:name"] ?? attributes["w:styleId"] });
        if (!parent?.isUnread) html.push(TAGS.has(name) ? `<${TAGS.get(name)}>` : (MARKS.get(name) ?? ""));
      },
      ontext(words) {
        const { name = "", isUnread } = open.at(-1) ?? {};
        if (!isUnread && /^(w:t$|text:)/.test(name)) html.push(escapeText(words));
      },
      onclosetag(name) {
        open.pop();
        if (TAGS.has(name) && !open.at(-1)?.isUnread) html.push(`</${TAGS.get(name)}>`);
      },
    },
    { xmlMode: true },
  ).end(xml);
  return html.join("");
}
