import { spawnSync } from "node:child_process";
import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { errorField, messageOf, TurnsheetError } from "../base/errors.ts";
import type { Engine } from "../kit/engine.ts";
import { engineAmong } from "./outside/exports.ts";
import { lendKit } from "./outside/hooks.ts";
import { entryOf, sourcesOf } from "./outside/sources.ts";

export { sourcesOf };

/** The engine of a JavaScript module or a package's folder, as its files are now. */
export async function loadModule(path: string): Promise<Engine> {
  const [address, sources] = [pathToFileURL(entryOf(path)), sourcesOf(path)];
  // Node loads an address once, and a running service must see a mended engine.
  address.search = `?edition=${hash("sha256", Buffer.concat(sources.map((file) => readFileSync(file)))).slice(0, 16)}`;
  lendKit();
  const exported: Record<string, unknown> = await import(address.href).catch((error: unknown) => {
    throw new TurnsheetError("bad-engine", `The engine ${path} cannot be loaded. ${causeOf(error, sources)}`, {
      cause: error,
    });
  });
  return engineAmong(exported, path);
}

function causeOf(error: unknown, sources: readonly string[]): string {
  const code = errorField(error, "code");
  if (code === "ERR_UNKNOWN_FILE_EXTENSION")
    return /"\.[cm]?ts"/.test(messageOf(error))
      ? "This version of Node does not run TypeScript. Compile it to JavaScript, or use Node 22.18 or later."
      : `${messageOf(error)}. An engine is a JavaScript module, a package's folder or a .toml file.`;
  if (code === "MODULE_NOT_FOUND" && String(error).includes("turnsheet/kit"))
    return 'It must be an ES module: write import, not require, for "turnsheet/kit".';
  const stack = errorField(error, "stack") ?? "";
  const place = placeIn(stack, sources) ?? (error instanceof SyntaxError ? placeOfBadSyntax(sources) : undefined);
  const [message] = (error instanceof Error ? error.message : String(error)).split("\n");
  return [place, message].filter(Boolean).join(": ");
}

/** The first line of the engine's own that a stack trace names. */
function placeIn(trace: string, sources: readonly string[]): string | undefined {
  for (const [, address = "", line] of trace.matchAll(/(file:\S+?)(?:\?edition=\w+)?:(\d+)/g))
    if (sources.includes(fileURLToPath(address))) return `${fileURLToPath(address)}, line ${line}`;
  return undefined;
}

/** An import's error does not say where the syntax is wrong, but Node's own check does. */
function placeOfBadSyntax(sources: readonly string[]): string | undefined {
  for (const file of sources.filter((one) => /\.m?js$/.test(one))) {
    const { stderr } = spawnSync(process.execPath, ["--check", "--input-type=module"], { input: readFileSync(file) });
    const line = /^\[stdin\]:(\d+)/m.exec(String(stderr))?.[1];
    if (line) return `${file}, line ${line}`;
  }
  return undefined;
}
