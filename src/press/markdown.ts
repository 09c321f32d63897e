import type * as Marked from "marked";
import type { MarkedToken, Token, Tokens } from "marked";
import { lazyLibrary } from "../base/lazy.ts";
import { table } from "../base/lines.ts";
import { heading, WIDTH, wrap } from "./words.ts";

export const marked = lazyLibrary<typeof Marked>("marked");

const wordsOf = (tokens: readonly Token[]): string => (tokens as MarkedToken[]).map(inlineAsText).join("");

function inlineAsText(token: MarkedToken): string {
  if (token.type === "checkbox") return "";
  const words = "tokens" in token && token.tokens ? wordsOf(token.tokens) : "text" in token ? token.text : token.raw;
  // A link from one page of the manual to another leads nowhere in a mail.
  const href = "href" in token && !/^#|\.md(#|$)/.test(token.href) ? token.href : "";
  if (!/^(mailto:|http:\/\/)?$/.test(href.replace(words, ""))) return `${words} <${href}>`;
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

function listAsText({ items, ordered, start }: Tokens.List, width: number): string[] {
  return items.map(({ tokens, task, checked }, index) => {
    const mark = `${ordered ? `${Number(start) + index}.` : "*"} ${task ? (checked ? "[x] " : "[ ] ") : ""}`;
    return mark + blocksAsText(tokens, width - mark.length, "\n").replaceAll("\n", `\n${" ".repeat(mark.length)}`);
  });
}

function blockAsText(block: MarkedToken, width: number): string {
  // The bar keeps an example from being taken for orders if the mail is quoted.
  if (block.type === "code") return block.text.replace(/^/gm, "  | ");
  if (block.type === "heading") return heading(wordsOf(block.tokens));
  if (block.type === "table") return tableAsText(block, width);
  if (block.type === "blockquote") return blocksAsText(block.tokens, width - 2).replace(/^/gm, "> ");
  if (block.type === "list") return listAsText(block, width).join("\n");
  return wrap(inlineAsText(block).trim(), "", "", width);
}

const blocksAsText = (blocks: readonly Token[], width: number, gap = "\n\n"): string =>
  (blocks as MarkedToken[]).flatMap((block) => blockAsText(block, width) || []).join(gap);

/** As the text of a mail. */
export const markdownAsText = (markdown: string): string => blocksAsText(marked().Lexer.lex(markdown), WIDTH);
