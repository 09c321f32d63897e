import { heading, wrap } from "./templates.ts";

const cellsOf = (row: string): string[] =>
  row
    .split("|")
    .slice(1, -1)
    .map((cell) => cell.trim());

/** A row a paragraph, since a table of sentences does not fit a mail's width. */
function tableAsText([top = "", _rule, ...rows]: string[]): string {
  const labels = cellsOf(top);
  return rows
    .map(cellsOf)
    .map(([first = "", ...rest]) => {
      const facts = rest.flatMap((cell, index) =>
        cell === "" ? [] : rest.length > 1 ? `${labels[index + 1]}: ${cell}` : cell,
      );
      return wrap([first, facts.join("; ")].filter(Boolean).join(" - "), "  ", "      ");
    })
    .join("\n");
}

/** Just the Markdown that the players' rules use, as the text of a mail. */
export function markdownAsText(markdown: string): string {
  const blocks = markdown
    .replaceAll("\r\n", "\n")
    .trim()
    .split(/\n{2,}/);
  return blocks
    .map((block) => {
      // The bar keeps an example from being taken for orders if the mail is quoted.
      if (block.startsWith("```"))
        return block
          .split("\n")
          .slice(1, -1)
          .map((line) => `  | ${line}`)
          .join("\n");
      const lines = block
        .replaceAll("`", "")
        .replace(/\[([^\]]+)\]\([^)]+\)/g, "$1")
        .split("\n");
      if (block.startsWith("#")) return heading(block.replace(/^#+ /, ""));
      if (block.startsWith("|")) return tableAsText(lines);
      return lines.map((line) => (line.startsWith("- ") ? wrap(line.slice(2), "* ") : wrap(line))).join("\n");
    })
    .join("\n\n");
}
