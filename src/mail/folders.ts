import { closeSync, existsSync, mkdirSync, openSync, readdirSync, readSync, renameSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { withFile } from "../base/files.ts";
import { HEAD_BYTES, LARGEST_MAIL, type RawMail } from "./limits.ts";

const filesIn = (folder: string): string[] =>
  readdirSync(folder, { withFileTypes: true })
    .filter((entry) => !entry.isDirectory() && !entry.name.startsWith("."))
    .map(({ name }) => join(folder, name));

/** A file itself, or the mail in a folder or Maildir. By name, which in a Maildir is by time. */
export function mailFilesAt(path: string): string[] {
  return withFile("read", path, () => {
    if (!statSync(path).isDirectory()) return [path];
    const subfolders = readdirSync(path).filter(
      (name) => name.startsWith(".") && !/sent|draft|trash|deleted/i.test(name),
    );
    const maildir = ["", ...subfolders]
      .flatMap((box) => ["cur", "new"].map((name) => join(path, box, name)))
      .filter((folder) => existsSync(folder));
    const byName = new Intl.Collator("en", { numeric: true });
    return (maildir.length > 0 ? maildir : [path])
      .flatMap(filesIn)
      .sort((a, b) => byName.compare(basename(a), basename(b)));
  });
}

const CHUNK = 1024 * 1024;

/** A file's lines with their endings, a byte a character. One longer than a chunk comes in pieces. */
function* linesOf(path: string): Generator<string> {
  const file = withFile("read", path, () => openSync(path, "r"));
  try {
    const chunk = Buffer.allocUnsafe(CHUNK);
    let rest = "";
    for (let read = readSync(file, chunk); read > 0; read = readSync(file, chunk)) {
      const lines = (rest + chunk.toString("latin1", 0, read)).split(/(?<=\n)/);
      rest = lines.length > 1 && !lines.at(-1)?.endsWith("\n") ? (lines.pop() ?? "") : "";
      yield* lines;
    }
    if (rest !== "") yield rest;
  } finally {
    closeSync(file);
  }
}

/** Holds one mail, but of one past the limit only its start and its size. */
class Gatherer {
  size = 0;
  #text = "";

  add(line: string): void {
    this.size += line.length;
    if (this.size <= LARGEST_MAIL) this.#text += line;
  }

  mail(): RawMail {
    return {
      raw: Buffer.from(this.size > LARGEST_MAIL ? this.#text.slice(0, HEAD_BYTES) : this.#text, "latin1"),
      size: this.size,
    };
  }
}

/** RFC 4155. The date is what tells it from a sentence that a careless program left unescaped. */
const SEPARATOR = /^(\xef\xbb\xbf)?From \S* .{0,60}\d\d?:\d\d/;

/** The one mail in an .eml file, or each of those in an mbox, without holding more than one. */
export function* mailsIn(path: string): Generator<RawMail> {
  let isMbox: boolean | null = null;
  let current = new Gatherer();
  for (const line of linesOf(path)) {
    isMbox ??= /^(\xef\xbb\xbf)?From [^:]/.test(line);
    if (!isMbox) current.add(line);
    else if (SEPARATOR.test(line) || (current.size === 0 && line.startsWith("From "))) {
      if (current.size > 0) yield current.mail();
      current = new Gatherer();
    } else current.add(line.replace(/^>(>*From )/, "$1"));
  }
  yield current.mail();
}

/** Moves a file that has been stored into `read/` beside it. The number keeps files of one name apart. */
export function fileAway(path: string, number: number): void {
  const folder = join(dirname(path), "read");
  withFile("move", path, () => {
    mkdirSync(folder, { recursive: true });
    const usual = join(folder, `${number}-${basename(path)}`);
    // Numbers are used again after a restore.
    renameSync(path, existsSync(usual) ? join(folder, `${number}-${Date.now()}-${basename(path)}`) : usual);
  });
}
