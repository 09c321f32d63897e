import { existsSync, readFileSync } from "node:fs";
import type Handlebars from "handlebars";
import { errorField, messageOf } from "../base/errors.ts";
import { lazyLibrary, onFirstUse } from "../base/lazy.ts";
import { printable } from "../base/text.ts";
import { SHAPE_HELPERS } from "./drawing.ts";
import { builtInFile, currentHouse, noteStyleFault } from "./house.ts";

const WIDTH = 72;
const LONGEST_UNBROKEN = 36;

/** Breaks lines at spaces. `first` starts the first line, and `rest` all the others. */
export function wrap(text: string, first = "", rest = " ".repeat(first.length), width = WIDTH): string {
  // Most lines fit as they are.
  if (first.length + text.length <= width && !/\n|^ | {2}/.test(text)) return (first + text).trimEnd();
  const lines: string[] = [];
  for (const paragraph of text.split("\n")) {
    let line = "";
    const flush = (): void => void lines.push(((lines.length === 0 ? first : rest) + line).trimEnd());
    for (const word of paragraph.split(" ").filter(Boolean)) {
      if (line !== "" && (lines.length === 0 ? first : rest).length + line.length + word.length >= width) {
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

const library = lazyLibrary<typeof Handlebars>("handlebars");

function escapedBut(text: string, sought: string, markup: string): Handlebars.SafeString {
  const { SafeString, escapeExpression } = library();
  return new SafeString(escapeExpression(text).replaceAll(sought, markup));
}

const HELPERS = {
  ...SHAPE_HELPERS,
  wrap: (text: string, { hash }: Handlebars.HelperOptions) => wrap(text, hash.first, hash.rest),
  heading,
  pad: (text: string | number, width: number) =>
    width < 0 ? String(text).padStart(-width) : String(text).padEnd(width),
  inline: (facts: { label: string; value: string }[]) =>
    facts.map(({ label, value }) => `${label}: ${value}`).join(" | "),
  join: (...parts: unknown[]) => parts.slice(0, -1).join(""),
  // Or a long list of choices would be broken in the middle of a word.
  choices: (syntax: string) => (syntax.length > LONGEST_UNBROKEN ? escapedBut(syntax, "|", "|<wbr>") : syntax),
  // Not CSS, which Outlook ignores for line breaks.
  breaks: (text: string) => escapedBut(text, "\n", "<br>"),
};

const handlebars = onFirstUse(() => {
  const made = library().create();
  made.registerHelper(HELPERS);
  return made;
});

const builtIn = new Map<string, string>();

function builtInSource(path: string): string {
  const source = builtIn.get(path) ?? readFileSync(builtInFile(path), "utf8");
  builtIn.set(path, source);
  return source;
}

/** The office's own version, if it has one. */
export const templateFile = (path: string): string => currentHouse().overrides.get(path)?.source ?? builtInSource(path);

/** Handlebars says where in several ways, and never in which file. */
function faultIn(path: string, file: string, error: unknown): string {
  const said = error instanceof Error ? error.message : "";
  const missing = /^"(.+)" not defined/.exec(said)?.[1];
  const helper = /Missing helper: "(.+)"|partial (\S+) could not/.exec(said)?.slice(1).find(Boolean);
  const mention = helper
    ? templateFile(path)
        .split("\n")
        .findIndex((line) => line.includes(helper)) + 1
    : 0;
  const line = errorField(error, "lineNumber") ?? /on line (\d+)/.exec(said)?.[1] ?? (mention || null);
  const cause = missing
    ? said.includes(" in undefined")
      ? `what comes before ".${missing}" is not a field here`
      : `there is no field or helper "${missing}" here`
    : /^(Parse|Lexical) error/.test(said)
      ? "a {{ or a block is not closed, or is misspelt"
      : messageOf(error).replace(/ - \d+:\d+$/, "");
  return `${file}${line ? `, line ${line}` : ""}: ${cause}. Correct it, or remove the file.`;
}

type Template = Handlebars.TemplateDelegate;

function compile(path: string, source: string): Template {
  const render = handlebars().compile(handlebars().parseWithoutProcessing(source), {
    strict: true,
    preventIndent: true,
    noEscape: path.includes(".txt."),
  });
  // A partial is named by its path, and compiled the first time that a template uses it.
  for (const [, partial = ""] of source.matchAll(/\{\{> ([\w./-]+)/g))
    if (existsSync(builtInFile(`${partial}.hbs`)))
      handlebars().registerPartial(partial, (data, options) => templateAt(`${partial}.hbs`)(data, options));
  return render;
}

/** The letter is the only place where a player learns a password that we invent. */
function flawIn(page: string, { password }: { password?: unknown }): string | null {
  if (page.trim() === "") return "gives an empty page";
  return typeof password === "string" && !page.includes(password) ? "leaves out {{password}}" : null;
}

function overriding(path: string, { file, source }: { file: string; source: string }): Template {
  const ours = compile(path, builtInSource(path));
  let theirs: Template | undefined;
  return (data, options) => {
    try {
      theirs ??= compile(path, source);
      const page = theirs(data, options);
      // Only a partial is given options, and to empty one is the way to leave a section out.
      const flaw = options ? null : flawIn(page, data);
      if (!flaw) return page;
      noteStyleFault(`${file} ${flaw}. Correct it, or remove the file.`);
    } catch (error) {
      noteStyleFault(faultIn(path, file, error));
    }
    return ours(data, options);
  };
}

let compiled = { stamp: "", templates: new Map<string, Template>() };

function templateAt(path: string): Template {
  const { stamp, overrides } = currentHouse();
  if (compiled.stamp !== stamp) compiled = { stamp, templates: new Map() };
  const own = overrides.get(path);
  const template = compiled.templates.get(path) ?? (own ? overriding(path, own) : compile(path, builtInSource(path)));
  compiled.templates.set(path, template);
  return template;
}

/** Finds the faults that show before a template is used. */
export function parseHouseTemplates(): void {
  for (const [path, { file, source }] of currentHouse().overrides) {
    try {
      if (path.endsWith(".hbs")) handlebars().parseWithoutProcessing(source);
    } catch (error) {
      noteStyleFault(faultIn(path, file, error));
    }
  }
}

export const renderHtml = (name: string, data: object): string => templateAt(`${name}.html.hbs`)(data);

export const renderText = (name: string, data: object): string =>
  `${printable(templateAt(`${name}.txt.hbs`)(data))
    .replace(/ +\n/g, "\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim()}\n`;
