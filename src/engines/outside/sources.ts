import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import { messageOf, TurnsheetError } from "../../base/errors.ts";
import { withFile } from "../../base/files.ts";

const CODE = /\.[cm]?[jt]s$/;
/** What follows a quotation mark and may be a relative path, as far as its end or the part that is worked out. */
const NAMED_PATH = /["'`](\.\.?\/[^"'`$\n]+|[\w-][\w./-]*\.\w+(?=["'`]))/g;

function kindOf(path: string): "file" | "folder" | null {
  try {
    const found = statSync(path);
    return found.isDirectory() ? "folder" : found.isFile() ? "file" : null;
  } catch {
    return null;
  }
}

/** The module itself, or the one that a folder's package.json names. */
export function entryOf(path: string): string {
  const kind = kindOf(path);
  if (!kind) throw new TurnsheetError("missing-engine", `There is no engine at ${path}: no such file or folder.`);
  if (kind === "file") return realpathSync(path);
  const main = mainOf(join(path, "package.json"));
  const entry = (main ? [main, `${main}.js`] : ["index.js", "index.mjs"]).find(
    (name) => kindOf(join(path, name)) === "file",
  );
  if (entry) return realpathSync(join(path, entry));
  throw new TurnsheetError(
    "missing-engine",
    main
      ? `The engine ${path} has no ${main}, which its package.json names. If that is built, build it.`
      : `There is no engine in ${path}: it has no index.js, and no package.json with "main" or "exports".`,
  );
}

function mainOf(manifest: string): string | undefined {
  if (!kindOf(manifest)) return undefined;
  const text = withFile("read", manifest, () => readFileSync(manifest, "utf8"));
  try {
    const { exports, main } = JSON.parse(text);
    return targetOf(exports) ?? targetOf(main);
  } catch (error) {
    throw new TurnsheetError("bad-engine", `${manifest} cannot be read: ${messageOf(error)}`);
  }
}

function targetOf(exported: unknown): string | undefined {
  if (typeof exported === "string") return exported;
  return Object.entries(exported ?? {})
    .filter(([condition]) => [".", "node", "import", "default"].includes(condition))
    .map(([, inner]) => targetOf(inner))
    .find(Boolean);
}

/**
 * The files whose change means that the engine has changed: its entry, all that its code names by a relative path, and
 * a package's lists of what it depends on. Tests, notes or an office in the same folder are no part of it.
 */
export function sourcesOf(path: string): string[] {
  const sources = new Set([entryOf(path)]);
  // A set's iterator takes in what is added on the way.
  for (const file of sources) {
    const content = withFile("read", file, () => readFileSync(file));
    if (CODE.test(file))
      for (const [, name = ""] of String(content).matchAll(NAMED_PATH))
        for (const found of filesCalled(name, dirname(file))) sources.add(realpathSync(found));
  }
  const manifests = ["package.json", "package-lock.json"].map((name) => join(realpathSync(path), name)).filter(kindOf);
  return [...new Set([...sources, ...manifests])].sort();
}

/** A folder below the code, as in `./maps/${name}.json`, stands for all that is in it. */
function filesCalled(name: string, beside: string): string[] {
  const path = resolve(beside, name);
  if (kindOf(path) === "file") return [path];
  if (kindOf(path) !== "folder" || !path.startsWith(beside + sep)) return [];
  return readdirSync(path, { recursive: true, encoding: "utf8" })
    .filter((inner) => !inner.split(sep).some((part) => part.startsWith(".")))
    .map((inner) => join(path, inner))
    .filter((inner) => kindOf(inner) === "file");
}
