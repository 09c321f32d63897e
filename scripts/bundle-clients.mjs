// Builds dist/client/: the players' desk for each engine, and the script of the site's plain pages.
import { readFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import { build } from "esbuild";

const ENTRIES = {
  page: "src/kit/client/page.ts",
  plain: "src/kit/client/plain.ts",
  coreward: "src/engines/coreward/client/main.tsx",
  "black-hole": "src/engines/black-hole/client/main.tsx",
};

const FOR_BROWSERS = /^(preact|@noble\/hashes|pure-rand|fastest-levenshtein)(\/|$)/;
/** They would tell a player what each choice leads to, and what opens each door. */
const SECRET = /content\/(dilemmas\/|deck\.ts)|ruins\/riddles\.ts/;
/** The checker rehearses a turn, but never these parts of one, so only their names are kept. */
const NEVER_REHEARSED =
  /\/(riddles|computer-player|moderation\/effects|combat\/battles|trek\/day|dilemmas\/(posing|settling|script)|(glory|deals)\/reckoning|exchange\/sales|glory\/beacons|economy\/contracts)\.ts$/;

const namesOf = (/** @type {string} */ file) =>
  [...readFileSync(file, "utf8").matchAll(/^export (?:function|const) (\w+)/gm)]
    .map(([, name]) => `export function ${name}() { throw new Error("The desk has no ${name}."); }`)
    .join("\n");

/** The answer is the files that went into them. */
export async function bundleClients() {
  const { metafile } = await build({
    entryPoints: ENTRIES,
    outdir: "dist/client",
    bundle: true,
    minify: true,
    format: "iife",
    target: ["chrome110", "firefox115", "safari16"],
    tsconfig: "tsconfig.client.json",
    metafile: true,
    // It is only in modules that are left out.
    logOverride: { "empty-import-meta": "silent" },
    plugins: [
      {
        name: "leave out whatever the kit exports for an office, of which a desk uses nothing",
        setup({ onResolve, onLoad }) {
          onLoad({ filter: /./, namespace: "names" }, ({ path }) => ({ contents: namesOf(path) }));
          const own = (/** @type {string} */ path) => ({ path: resolve(path), sideEffects: false });
          onResolve({ filter: /./ }, ({ path, kind, resolveDir, importer }) => {
            if (kind === "entry-point" || importer.includes("node_modules") || FOR_BROWSERS.test(path)) return null;
            if (kind === "dynamic-import") return { external: true };
            if (path === "node:crypto" && importer.endsWith("dice.ts")) return own("src/kit/client/crypto.ts");
            if (NEVER_REHEARSED.test(path))
              return { path: relative(".", resolve(resolveDir, path)), namespace: "names" };
            if (path === "turnsheet/kit") return own("src/kit/index.ts");
            return path.startsWith(".") ? own(resolve(resolveDir, path)) : { external: true, sideEffects: false };
          });
        },
      },
    ],
  });
  return Object.entries(metafile.outputs).flatMap(([file, { imports, inputs }]) => {
    const sources = Object.keys(inputs).filter((input) => !input.startsWith("names:"));
    const stray = [...imports.map(({ path }) => path), ...sources.filter((input) => SECRET.test(input))];
    if (stray.length > 0) throw new Error(`${file} must not have ${[...new Set(stray)].join(", ")}`);
    return sources;
  });
}
