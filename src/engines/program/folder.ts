import { isUtf8 } from "node:buffer";
import { hash } from "node:crypto";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative, sep } from "node:path";
import { bytesOf, decodeText, filesUnder } from "../../kit/built-in.ts";
import { type CarriedFile, type Moment, PlayFailed, sumOf } from "../../kit/index.ts";
import { type Limits, runCommand } from "./command.ts";
import type { Description, Task } from "./description.ts";
import { fill, namePattern, type Values } from "./placeholders.ts";

/** A program's files, to be read. A link is no file. */
export class Files {
  readonly path: string;

  constructor(path: string) {
    this.path = path;
  }

  names(): string[] {
    return filesUnder(this.path)
      .map((file) => relative(this.path, file).replaceAll(sep, "/"))
      .sort();
  }

  matching(patterns: readonly string[], names = this.names()): string[] {
    const sought = patterns.map(namePattern);
    return names.filter((name) => sought.some((pattern) => pattern.test(name)));
  }

  read(name: string): CarriedFile {
    const bytes = readFileSync(join(this.path, name));
    return isUtf8(bytes) && !bytes.includes(0)
      ? { name, text: bytes.toString() }
      : { name, base64: bytes.toString("base64") };
  }

  /** Empty if there is no such file. */
  text(name: string): string {
    return statSync(join(this.path, name), { throwIfNoEntry: false })?.isFile() ? textOf(this.read(name)) : "";
  }

  search(sought: Description["finished"]): RegExpExecArray | null {
    return sought ? sought.pattern.exec(this.text(sought.file)) : null;
  }
}

export const textOf = (file: CarriedFile): string => ("text" in file ? file.text : (decodeText(bytesOf(file)) ?? ""));

const seedAfter = (last: string | number): number =>
  (hash("sha256", String(last), "buffer").readUInt32BE() % 2_000_000_000) + 1;

/** A new folder in which a program is run. */
export class Folder extends Files {
  readonly #description: Description;
  readonly #limits: Limits;
  readonly #values: Values;
  /** For the next command. */
  #seed: number;

  private constructor(description: Description, { seed, turn, terms }: Occasion, limits: Limits) {
    super(realpathSync(mkdtempSync(join(tmpdir(), "turnsheet-run-"))));
    this.#description = description;
    this.#limits = limits;
    this.#values = { ...terms, here: description.here, turn };
    this.#seed = seedAfter(`${seed} ${turn}`);
  }

  static async with<Result>(
    description: Description,
    at: Occasion,
    files: Iterable<CarriedFile>,
    work: (folder: Folder) => Promise<Result>,
    limits = description.limits,
  ): Promise<Result> {
    const folder = new Folder(description, at, limits);
    try {
      for (const file of files) folder.write(file.name, bytesOf(file));
      folder.#values.game_turn = Number(folder.search(description.turn_number)?.[1] ?? at.turn - 1) + 1;
      return await work(folder);
    } finally {
      rmSync(folder.path, { recursive: true, force: true });
    }
  }

  write(name: string, content: string | Uint8Array, flag = "w"): void {
    const file = join(this.path, name);
    if (name.includes("/")) mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content, { flag });
  }

  /** The answer is what its commands printed. */
  async perform(task: Task | undefined, own: Values = {}): Promise<string> {
    const { write = {}, append = {}, commands = [], input, input_file } = task ?? {};
    const filled = (text: string): string => fill(text, { ...this.#values, ...own, seed: this.#seed });
    for (const [name, text] of Object.entries(write)) this.write(filled(name), filled(text));
    for (const [name, text] of Object.entries(append)) this.write(filled(name), filled(text), "a");
    let printed = "";
    for (const command of commands) {
      printed += await runCommand(command.map(filled), {
        folder: this.path,
        environment: Object.fromEntries(
          Object.entries(this.#description.environment).map(([name, value]) => [name, filled(value)]),
        ),
        input: input_file ? this.text(filled(input_file)) : input && filled(input),
        limits: this.#limits,
        size: () => this.#size(),
      });
      this.#seed = seedAfter(this.#seed);
    }
    return printed;
  }

  /** What the next turn starts from. */
  kept(): CarriedFile[] {
    const { limits, renamed } = this.#description;
    if (this.#size() > limits.megabytes * 2 ** 20)
      throw new PlayFailed(`The program wrote more than ${limits.megabytes} MB of files.`);
    const names = this.names();
    const unwritten = Object.keys(renamed).find((name) => !names.includes(name));
    if (unwritten) throw new PlayFailed(`The program ended without writing ${unwritten}.`);
    return keptIn(this, this.#description);
  }

  #size(): number {
    try {
      return sumOf(filesUnder(this.path), (file) => statSync(file).size);
    } catch {
      // The program is at work on them.
      return 0;
    }
  }
}

export type Occasion = Pick<Moment, "seed" | "turn" | "terms">;

export function keptIn(files: Files, { keep, renamed }: Description): CarriedFile[] {
  const names = files.names();
  const sources = new Map(files.matching(keep, names).map((name) => [name, name]));
  for (const [from, to] of Object.entries(renamed)) if (names.includes(from)) sources.set(to, from);
  const missing = keep.find((name) => !/[*?{]/.test(name) && !sources.has(name));
  if (missing || sources.size === 0) throw new PlayFailed(`There is no ${missing ?? keep[0]} among the game's files.`);
  return [...sources.keys()].sort().map((name) => ({ ...files.read(sources.get(name) ?? name), name }));
}
