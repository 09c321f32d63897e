import { readFileSync } from "node:fs";
import Handlebars from "handlebars";
import { packagePath } from "../base/package.ts";
import { printable } from "../base/text.ts";

const WIDTH = 72;

/** Breaks lines at spaces. `first` starts the first line, and `rest` all the others. */
export function wrap(text: string, first = "", rest = " ".repeat(first.length)): string {
  const lines: string[] = [];
  for (const paragraph of text.split("\n")) {
    let line = "";
    const flush = (): void => void lines.push(((lines.length === 0 ? first : rest) + line).trimEnd());
    for (const word of paragraph.split(" ").filter(Boolean)) {
      if (line !== "" && (lines.length === 0 ? first : rest).length + line.length + word.length >= WIDTH) {
        flush();
        line = "";
      }
      line += line === "" ? word : ` ${word}`;
    }
    flush();
  }
  return lines.join("\n");
}

export const heading = (text: string): string => `${text.toUpperCase()}\n${"-".repeat(Math.min(WIDTH, text.length))}`;

const handlebars = Handlebars.create();
handlebars.registerHelper({
  wrap: (text: string, { hash }: Handlebars.HelperOptions) => wrap(text, hash.first, hash.rest),
  heading,
  pad: (text: string | number, width: number) =>
    width < 0 ? String(text).padStart(-width) : String(text).padEnd(width),
  inline: (facts: { label: string; value: string }[]) =>
    facts.map(({ label, value }) => `${label}: ${value}`).join(" | "),
  join: (...parts: unknown[]) => parts.slice(0, -1).join(""),
  // Not CSS, which Outlook ignores for line breaks.
  breaks: (text: string) => new Handlebars.SafeString(Handlebars.escapeExpression(text).replaceAll("\n", "<br>")),
});

export const templateFile = (path: string): string => readFileSync(packagePath(`templates/${path}`), "utf8");

const compiled = new Map<string, Handlebars.TemplateDelegate>();

function templateAt(path: string): Handlebars.TemplateDelegate {
  const known = compiled.get(path);
  if (known) return known;
  const source = templateFile(path);
  // A partial is named by its path, and compiled the first time that a template uses it.
  for (const [, partial = ""] of source.matchAll(/\{\{> ([\w./-]+)/g))
    handlebars.registerPartial(partial, templateAt(`${partial}.hbs`));
  const template = handlebars.compile(source, { strict: true, preventIndent: true, noEscape: path.includes(".txt.") });
  compiled.set(path, template);
  return template;
}

export const renderHtml = (name: string, data: object): string => templateAt(`${name}.html.hbs`)(data);

export const renderText = (name: string, data: object): string =>
  `${printable(templateAt(`${name}.txt.hbs`)(data))
    .replace(/ +$/gm, "")
    .replace(/\n{3,}/g, "\n\n")
    .trim()}\n`;
