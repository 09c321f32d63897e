import { isUtf8 } from "node:buffer";
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { decodeText } from "./decoding.ts";
import { errorField, isDiskFull, messageOf, TurnsheetError } from "./errors.ts";

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  EISDIR: "it is a folder",
  ENOTDIR: "part of the path is not a folder",
  EEXIST: "a file is in the way",
  EACCES: "permission is denied",
};

/** Runs a file operation, and turns its failure into a message that names the file. */
export function withFile<Result>(verb: string, path: string, operation: () => Result): Result {
  try {
    return operation();
  } catch (error) {
    const cause = isDiskFull(error)
      ? "the disk is full, or failing"
      : (CAUSES[errorField(error, "code") ?? ""] ?? messageOf(error));
    throw new TurnsheetError("file-error", `Cannot ${verb} ${path}: ${cause}.`, { cause: error });
  }
}

/** A path of "-" reads standard input. */
export const readBytes = (path: string): Buffer => withFile("read", path, () => readFileSync(path === "-" ? 0 : path));

export const readTextFile = (path: string): string => textIn(path, readBytes(path));

/** For a file that every command reads, which is as we wrote it, and need not wait a tenth of a second for the detector. */
export function readOwnFile(path: string): string {
  const bytes = readBytes(path);
  return isUtf8(bytes) ? new TextDecoder().decode(bytes) : textIn(path, bytes);
}

export function textIn(path: string, bytes: Uint8Array): string {
  const text = decodeText(bytes);
  if (text === null)
    throw new TurnsheetError("not-text", `${path} is not a text file. Save it as plain text and try again.`);
  return text;
}

export const filesUnder = (folder: string): string[] =>
  existsSync(folder)
    ? readdirSync(folder, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map(({ parentPath, name }) => join(parentPath, name))
    : [];

type Content = string | Uint8Array;

/** Makes the folder if need be. The answer is the full path. */
export function writeOut(
  path: string,
  content: Content,
  write: (file: string, content: Content) => void = writeFileSync,
): string {
  const file = resolve(path);
  withFile("write", file, () => {
    mkdirSync(dirname(file), { recursive: true });
    write(file, content);
  });
  return file;
}

/** The same for a file that holds passwords or people's details, which only its owner may read. */
export const writePrivate = (path: string, content: Content): string =>
  writeOut(path, content, (file) => {
    if (statSync(file, { throwIfNoEntry: false })?.isFile()) chmodSync(file, 0o600);
    writeFileSync(file, content, { mode: 0o600 });
  });

/** A name for a file while it is being written, which no file of the moderator's would have. */
export const UNFINISHED = ".turnsheet-part";

/** The same for one that must be whole or not there. */
export const writeWhole = (path: string, content: Content): string =>
  writeOut(path, content, (file) => {
    writeFileSync(file + UNFINISHED, content, { mode: 0o600, flush: true });
    renameSync(file + UNFINISHED, file);
  });
