import { compile, type DomNode } from "html-to-text";
import { visibleHtml } from "./html-visible.ts";

const ONE_LINE = { leadingLineBreaks: 1, trailingLineBreaks: 1 };
const BLOCKS = ["p", "div", "tr", "table", "ul", "ol", "li", "h1", "h2", "h3", "h4", "h5", "h6"];

const tagCounts = new WeakMap<DomNode, number>();

/** Remembered, since every paragraph of a cell asks. */
function tagsIn(node: DomNode | undefined): number {
  if (!node) return 0;
  const count = tagCounts.get(node) ?? node.children.filter(({ type }) => type === "tag").length;
  tagCounts.set(node, count);
  return count;
}

/** Word wraps the text of each cell in a paragraph, which must not break the row. */
const fillsOneOfSeveralCells = ({ parent }: DomNode): boolean => tagsIn(parent) === 1 && tagsIn(parent?.parent) > 1;

const isInQuote = ({ parent }: DomNode): boolean =>
  Boolean(parent && (parent.name === "blockquote" || isInQuote(parent)));

/** As line separators, which the converter does not fold into spaces. */
function keepLineBreaks(node: DomNode): void {
  if (node.type === "text") node.data = node.data?.replace(/\r?\n/g, "\u2028");
  for (const child of node.children ?? []) keepLineBreaks(child);
}

const convert = compile({
  wordwrap: false,
  // Its default includes the zero-width space, and so would split words at one.
  whitespaceCharacters: " \t\r\n\f",
  limits: { maxInputLength: Number.POSITIVE_INFINITY },
  formatters: {
    // One mark whatever the depth, or a small mail could grow several hundredfold.
    quote(element, walk, builder) {
      builder.openBlock(ONE_LINE);
      walk(element.children, builder);
      builder.closeBlock({
        ...ONE_LINE,
        blockTransform: isInQuote(element) ? undefined : (text) => text.replace(/^/gm, "> "),
      });
    },
    preformatted(element, walk, builder) {
      keepLineBreaks(element);
      if (element.name !== "span") builder.openBlock(ONE_LINE);
      walk(element.children, builder);
      if (element.name !== "span") builder.closeBlock(ONE_LINE);
    },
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
    { selector: "blockquote", format: "quote" },
    ...["div", "p", "span"].map((tag) => ({ selector: `${tag}[pre]`, format: "preformatted" })),
    ...["td", "th"].map((selector) => ({ selector, format: "cell" })),
    ...["td > p", "td > div"].map((selector) => ({ selector, format: "cellParagraph" })),
    ...BLOCKS.map((selector) => ({ selector, format: "block", options: ONE_LINE })),
  ],
});

/** HTML as its reader saw it: a line for each paragraph or table row, and ">" before what is quoted. */
export function readHtml(source: string): { text: string; unseen: string[] } {
  const { html, unseen } = visibleHtml(source);
  return { text: convert(html), unseen };
}
