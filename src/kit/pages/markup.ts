// For writing Markdown and SVG in which a player's words stay words.

export const escapedForXml = (text: string): string => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** For a name, or anything else that a player wrote, inside Markdown. */
export const literal = (text: string): string => text.replace(/[!-/:-@[-`{-~]/g, "\\$&");

/** Its cells are Markdown. */
export function markdownTable(headings: readonly string[], rows: readonly (readonly (string | number)[])[]): string {
  const cell = (value: string | number): string => String(value).replace(/\\?\|/g, "\\|").replaceAll("\n", " ");
  return [headings, headings.map(() => "---"), ...rows].map((row) => `| ${row.map(cell).join(" | ")} |`).join("\n");
}

/** What the `svg` tag makes. `String()` gives its source. */
export class Markup {
  readonly #source: string;

  constructor(source: string) {
    this.#source = source;
  }

  toString(): string {
    return this.#source;
  }
}

type Part = Markup | string | number | false | null | undefined | readonly Part[];

function sourceOf(part: Part): string {
  if (typeof part === "string") return escapedForXml(part);
  if (typeof part === "number") return String(Math.round(part * 100) / 100);
  return part instanceof Markup ? part.toString() : (part || []).map(sourceOf).join("");
}

/** A template tag. It escapes strings, joins lists, and leaves out false and null. */
export const svg = (fixed: TemplateStringsArray, ...parts: Part[]): Markup =>
  new Markup(fixed.map((text, index) => text + sourceOf(parts[index])).join(""));

/** A whole SVG document, in the one typeface that both mail and print have. */
export const svgPicture = (width: number, height: number, content: Part): string =>
  String(
    svg`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" font-family="'Source Sans', sans-serif">${content}</svg>`,
  );
