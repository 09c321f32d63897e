import { compile, type DomNode } from "html-to-text";
import { Parser } from "htmlparser2";
import { LIMITS, PastLimit } from "./limits.ts";

const ONE_LINE = { leadingLineBreaks: 1, trailingLineBreaks: 1 };
const BLOCKS = ["p", "div", "tr", "table", "ul", "ol", "li", "h1", "h2", "h3", "h4", "h5", "h6"];

const tagsIn = (node: DomNode | undefined): DomNode[] => node?.children.filter(({ type }) => type === "tag") ?? [];
/** Word wraps the text of each cell in a paragraph, which must not break the row. */
const fillsOneOfSeveralCells = ({ parent }: DomNode): boolean =>
  tagsIn(parent).length === 1 && tagsIn(parent?.parent).length > 1;

const convert = compile({
  wordwrap: false,
  limits: { maxInputLength: Number.POSITIVE_INFINITY },
  formatters: {
    cell(element, walk, builder) {
      walk(element.children, builder);
      builder.addInline(" ");
    },
    cellParagraph(element, walk, builder) {
      const inline = fillsOneOfSeveralCells(element);
      if (!inline) builder.openBlock(ONE_LINE);
      walk(element.children, builder);
      if (!inline) builder.closeBlock(ONE_LINE);
    },
  },
  selectors: [
    { selector: "a", options: { ignoreHref: true } },
    { selector: "blockquote", options: ONE_LINE },
    ...["img", "title"].map((selector) => ({ selector, format: "skip" })),
    ...["td", "th"].map((selector) => ({ selector, format: "cell" })),
    ...["td > p", "td > div"].map((selector) => ({ selector, format: "cellParagraph" })),
    ...BLOCKS.map((selector) => ({ selector, format: "block", options: ONE_LINE })),
  ],
});

/** HTML as its reader saw it: a line for each paragraph or table row, and ">" before what is quoted. */
export function htmlToLines(html: string): string {
  let depth = 0;
  let tags = 0;
  // Counted in a stream first, since the converter builds a tree and recurses through it.
  new Parser({
    onopentagname() {
      if (++depth > LIMITS.htmlDepth) throw new PastLimit(`has HTML nested more than ${LIMITS.htmlDepth} deep`);
      if (++tags > LIMITS.lines) throw new PastLimit(`has more than ${LIMITS.lines.toLocaleString("en")} HTML tags`);
    },
    onclosetag: () => depth--,
  }).end(html);
  return convert(html);
}
