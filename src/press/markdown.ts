import { Lexer, type MarkedToken, type Token, type Tokens } from "marked";
import { table } from "../base/lines.ts";
import { heading, WIDTH, wrap } from "./words.ts";

const wordsOf = (tokens: readonly Token[]): string => (tokens as MarkedToken[]).map(inlineAsText).join("");

function inlineAsText(token: MarkedToken): string {
  if (token.type === "checkbox") return "";
  const words = "tokens" in token && token.tokens ? wordsOf(token.tokens) : "text" in token ? token.text : token.raw;
  // A link from one page of the manual to another leads nowhere in a mail.
  if (
    "href" in token &&
    !/^#|\.md(#|$)/.test(token.href) &&
    !/^(mailto:|http:\/\/)?$/.test(token.href.replace(words, ""))
  )
    return `${words} <${token.href}>`;
  return token.type === "br" ? "\n" : token.type === "del" ? `~~${words}~~` : words;
}

/** In columns if they fit, and otherwise a row a paragraph. */
function tableAsText({ header, rows }: Tokens.Table, width: number): string {
  const [labels = [], ...cells] = [header, ...rows].map((row) => row.map(({ tokens }) => wordsOf(tokens)));
  const grid = table(labels, cells).map((line) => (typeof line === "string" ? line : line.strong));
  if (grid.every(({ length }) => length <= width - 2)) return grid.join("\n").replace(/^/gm, "  ");
  const facts = (row: string[]) => row.flatMap((cell, at) => (cell ? `${labels[at]}: ${cell}` : [])).join("; ");
  const lines = labels.length > 2 ? cells.map(facts) : [labels, ...cells].map((row) => row.filter(Boolean).join(" - "));
  return lines.map((line) => wrap(line.replace(/^: /, ""), "  ", "      ", width)).join("\n");
}

function blockAsText(block: MarkedToken, width: number): string {
  switch (block.type) {
    case "code":
      // The bar keeps an example from being taken for orders if the mail is quoted.
      return block.text.replace(/^/gm, "  | ");
    case "heading":
      return heading(wordsOf(block.tokens));
    case "table":
      return tableAsText(block, width);
    case "blockquote":
      return blocksAsText(block.tokens, width - 2).replace(/^/gm, "> ");
    case "list":
      return block.items
        .map(({ tokens, task, checked }, index) => {
          const mark = `${block.ordered ? `${Number(block.start) + index}.` : "*"} ${task ? (checked ? "[x] " : "[ ] ") : ""}`;
          const text = blocksAsText(tokens, width - mark.length, "\n");
          return mark + text.replaceAll("\n", `\n${" ".repeat(mark.length)}`);
        })
        .join("\n");
    default:
      return wrap(inlineAsText(block).trim(), "", "", width);
  }
}

const blocksAsText = (blocks: readonly Token[], width: number, gap = "\n\n"): string =>
  (blocks as MarkedToken[])
    .map((block) => blockAsText(block, width))
    .filter(Boolean)
    .join(gap);

/** As the text of a mail. */
export const markdownAsText = (markdown: string): string => blocksAsText(Lexer.lex(markdown), WIDTH);
