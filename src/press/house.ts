import { existsSync, readFileSync } from "node:fs";
import type Handlebars from "handlebars";
import { errorField, messageOf, TurnsheetError } from "../base/errors.ts";
import { lazyLibrary, memoised, onFirstUse } from "../base/lazy.ts";
import { printable } from "../base/text.ts";
import { compilerIn } from "./compiling.ts";
import { SHAPE_HELPERS } from "./drawing.ts";
import { builtInFile, dataAddress, noHouseFiles, readHouseFiles } from "./house-files.ts";
import { asWritten, heading, wrap } from "./words.ts";

const LONGEST_UNBROKEN = 36;

const library = lazyLibrary<typeof Handlebars>("handlebars");

function escapedBut(text: string, sought: string, markup: string): Handlebars.SafeString {
  const { SafeString, escapeExpression } = library();
  return new SafeString(escapeExpression(text).replaceAll(sought, markup));
}

function withoutLastSpaces(text: string): string {
  let end = text.length;
  while (text[end - 1] === " ") end--;
  return text.slice(0, end);
}

const HELPERS = {
  ...SHAPE_HELPERS,
  wrap: (text: string, { hash }: Handlebars.HelperOptions) => wrap(String(text), hash.first, hash.rest),
  asWritten,
  heading,
  pad: (text: string | number, width: number) =>
    width < 0 ? String(text).padStart(-width) : String(text).padEnd(width),
  inline: (facts: { label: string; value: string }[]) =>
    facts.map(({ label, value }) => `${label}: ${value}`).join(" | "),
  join(...parts: unknown[]) {
    let joined = "";
    for (let at = 0; at < parts.length - 1; at++) joined += parts[at] ?? "";
    return joined;
  },
  // Or a long list of choices would be broken in the middle of a word.
  choices: (syntax: string) => (syntax.length > LONGEST_UNBROKEN ? escapedBut(syntax, "|", "|<wbr>") : syntax),
  /** The text ends with the address, if there is one. */
  linked(text: string, address: string | null) {
    const { SafeString, escapeExpression: safe } = library();
    const words = escapedBut(address ? text.slice(0, -address.length) : text, "\n", "<br>");
    if (!address) return words;
    const link = `<a href="${safe(address)}" style="overflow-wrap: anywhere">${safe(address)}</a>`;
    return new SafeString(words + link);
  },
  // Not CSS, which Outlook ignores for line breaks.
  breaks: (text: string) => escapedBut(text, "\n", "<br>"),
};

const builtInSource = memoised((path) => readFileSync(builtInFile(path), "utf8"));

/** Handlebars says where in several ways, and never in which file. */
function faultIn({ file, source }: Override, error: unknown): string {
  const said = error instanceof Error ? error.message : "";
  const missing = /^"(.+)" not defined/.exec(said)?.[1];
  const helper = /Missing helper: "(.+)"|partial (\S+) could not/.exec(said)?.slice(1).find(Boolean);
  const mention = helper ? source.split("\n").findIndex((line) => line.includes(helper)) + 1 : 0;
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
type Override = { file: string; source: string };

/** The letter is the only place where a player learns a password that we invent. */
function flawIn(page: string, { password }: { password?: unknown }): string | null {
  if (page.trim() === "") return "gives an empty page";
  return typeof password === "string" && !page.includes(password) ? "leaves out {{password}}" : null;
}

/** The house style: an office's templates over the built-in ones. A part that fails gives way, and its fault is kept. */
export class House {
  readonly #templates = new Map<string, Template>();
  readonly #faults = new Set<string>();
  readonly #handlebars = onFirstUse(() => {
    const made = library().create();
    made.registerHelper(HELPERS);
    return made;
  });
  readonly #compiler = onFirstUse(() => compilerIn(this.#handlebars(), Object.keys(HELPERS)));

  constructor(readonly files = noHouseFiles()) {}

  /** With the office's files as they now are. */
  refreshed(home: string, logo: string | undefined): House {
    const files = readHouseFiles(home, logo, this.files);
    const house = files === this.files ? this : new House(files);
    for (const fault of files.faults) house.#faults.add(fault);
    return house;
  }

  get logoAddress(): string | null {
    return this.files.logo && dataAddress(this.files.logo);
  }

  source(path: string): string {
    return this.files.overrides.get(path)?.source ?? builtInSource(path);
  }

  html(name: string, data: object): string {
    return this.#templateAt(`${name}.html.hbs`)(data);
  }

  text(name: string, data: object): string {
    const text = printable(this.#templateAt(`${name}.txt.hbs`)(data));
    // Sought by the line's end, since there are far more spaces than lines.
    const trimmed = text
      .split(/\n(?<= \n)/)
      .map(withoutLastSpaces)
      .join("\n");
    return `${trimmed.replace(/\n\n\n+/g, "\n\n").trim()}\n`;
  }

  /** Finds the faults that show before a template is used. */
  parse(): void {
    for (const [path, own] of this.files.overrides) {
      try {
        if (path.endsWith(".hbs")) this.#handlebars().parseWithoutProcessing(own.source);
      } catch (error) {
        this.#faults.add(faultIn(own, error));
      }
    }
  }

  takeFaults(): string[] {
    const taken = [...this.#faults];
    this.#faults.clear();
    return taken;
  }

  /** For a moderator who is there to put it right. */
  requireSound(): void {
    const [fault] = this.takeFaults();
    if (fault) throw new TurnsheetError("bad-template", fault);
  }

  #templateAt(path: string): Template {
    const own = this.files.overrides.get(path);
    const template =
      this.#templates.get(path) ?? (own ? this.#overriding(path, own) : this.#compile(path, builtInSource(path)));
    this.#templates.set(path, template);
    return template;
  }

  #compile(path: string, source: string): Template {
    const handlebars = this.#handlebars();
    const render = this.#compiler()(source, { isOurs: source === builtInSource(path), isText: path.includes(".txt.") });
    // A partial is named by its path, and compiled the first time that a template uses it.
    for (const [, partial = ""] of source.matchAll(/\{\{> ([\w./-]+)/g))
      if (existsSync(builtInFile(`${partial}.hbs`)))
        handlebars.registerPartial(partial, (data, options) => this.#templateAt(`${partial}.hbs`)(data, options));
    return render;
  }

  #overriding(path: string, own: Override): Template {
    const ours = this.#compile(path, builtInSource(path));
    let theirs: Template | undefined;
    return (data, options) => {
      try {
        theirs ??= this.#compile(path, own.source);
        const page = theirs(data, options);
        // Only a partial is given options, and to empty one is the way to leave a section out.
        const flaw = options ? null : flawIn(page, data);
        if (!flaw) return page;
        this.#faults.add(`${own.file} ${flaw}. Correct it, or remove the file.`);
      } catch (error) {
        this.#faults.add(faultIn(own, error));
      }
      return ours(data, options);
    };
  }
}
