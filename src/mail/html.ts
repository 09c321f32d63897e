import { compile } from "html-to-text";

const ONE_LINE = { leadingLineBreaks: 1, trailingLineBreaks: 1 };

/** HTML as its reader saw it: a line for each paragraph or table row, and ">" before what is quoted. */
export const htmlToLines = compile({
  wordwrap: false,
  limits: { maxDepth: 200 },
  formatters: {
    cell(element, walk, builder) {
      walk(element.children, builder);
      builder.addInline(" ");
    },
  },
  selectors: [
    { selector: "a", options: { ignoreHref: true } },
    { selector: "img", format: "skip" },
    { selector: "td", format: "cell" },
    { selector: "th", format: "cell" },
    { selector: "blockquote", options: ONE_LINE },
    ...["p", "tr", "table", "ul", "ol", "li", "h1", "h2", "h3", "h4", "h5", "h6"].map((selector) => ({
      selector,
      format: "block",
      options: ONE_LINE,
    })),
  ],
});
