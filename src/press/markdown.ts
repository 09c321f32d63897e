import { Lexer, type MarkedToken, type Token, type Tokens } from "marked";
import { heading, wrap } from "./words.ts";

const wordsOf = (tokens: readonly Token[]): string =>
  tokens
    .map((token) => ("tokens" in token && token.tokens ? wordsOf(token.tokens) : "text" in token ? token.text : ""))
    .join("");

/** A row a paragraph, since a table of sentences does not fit a mail's width. */
function tableAsText({ header, rows }: Tokens.Table): string {
  const labels = header.map(({ tokens }) => wordsOf(tokens));
  return rows
    .map((row) => row.map(({ tokens }) => wordsOf(tokens)))
    .map(([first = "", ...rest]) => {
      const facts = rest.flatMap((cell, index) =>
        cell === "" ? [] : rest.length > 1 ? `${labels[index + 1]}: ${cell}` : cell,
      );
      return wrap([first, facts.join("; ")].filter(Boolean).join(" - "), "  ", "      ");
    })
    .join("\n");
}

function blockAsText(block: MarkedToken): string {
  switch (block.type) {
    case "code":
      // The bar keeps an example from being taken for orders if the mail is quoted.
      return block.text.replace(/^/gm, "  | ");
    case "heading":
      return heading(wordsOf(block.tokens));
    case "table":
      return tableAsText(block);
    case "list":
      return block.items.map(({ tokens }) => wrap(wordsOf(tokens), "* ")).join("\n");
    default:
      return wrap(wordsOf([block]));
  }
}

/** The players' rules, as the text of a mail. */
export const markdownAsText = (markdown: string): string =>
  (Lexer.lex(markdown) as MarkedToken[]).map(blockAsText).filter(Boolean).join("\n\n");
