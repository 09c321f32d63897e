// Builds dist/. A command starts about twice as soon from a few files as from the source's hundreds.
import { execSync } from "node:child_process";
import { hash } from "node:crypto";
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, relative } from "node:path";
import { build } from "esbuild";
import { bundleClients } from "./bundle-clients.mjs";

/** With all that they import, these make one part: most commands need most of it, and each part takes 2 ms to find. */
const ALWAYS = ["office/games/opening", "office/turns/run", "office/turns/release", "kit/index", "kit/built-in"].map(
  (name) => `src/${name}.ts`,
);

/** And these another, since few do. */
const ENGINES = ["coreward", "black-hole", "by-hand", "program"].map((engine) => `src/engines/${engine}/engine.ts`);

/** @param {string} late */
const partsFor = (late) => (late.startsWith(join("src", "engines")) ? [...ALWAYS, ...ENGINES] : ALWAYS);

/** The packages that those import, whose own files would be as many again. Black Hole names the kit as an outside engine would. */
const TAKEN_IN =
  /^(@prisma\/[^/]+|commander|fastest-levenshtein|luxon|p-limit|pure-rand|signal-exit|smol-toml|turnsheet|yocto-queue|zod)(\/|$)/;

/** @type {import("esbuild").BuildOptions & { metafile: true }} */
const FOR_NODE = { bundle: true, platform: "node", target: "node20", metafile: true };

// Emptied first, or the parts of an earlier build would linger.
rmSync("dist", { recursive: true, force: true });
const { metafile } = await build({
  ...FOR_NODE,
  entryPoints: {
    "cli/main": "src/cli/main.ts",
    "press/browser": "src/press/browser.ts",
    "kit/index": "src/kit/index.ts",
  },
  // Every file is as deep as base/package.ts, which finds the templates from where it is.
  chunkNames: "parts/[name]-[hash]",
  outdir: "dist",
  splitting: true,
  // Less to decode and parse. Names stay, for the traces of faults.
  minifyWhitespace: true,
  lineLimit: 200,
  format: "esm",
  // For the packages that are CommonJS.
  banner: {
    js: 'import { createRequire as ownRequire } from "node:module"; var require = ownRequire(import.meta.url);',
  },
  plugins: [
    {
      name: "load Prisma's compiler as bytes: as a module in base 64, it costs every command 15 MB",
      setup({ onResolve, onLoad }) {
        onResolve({ filter: /wasm-base64/ }, () => ({ path: "compiler", namespace: "prisma" }));
        onLoad({ filter: /./, namespace: "prisma" }, () => ({
          contents: `import { readFileSync } from "node:fs";
            export const wasm = readFileSync(new URL("../parts/prisma.wasm", import.meta.url));`,
        }));
      },
    },
    {
      name: "leave out the other packages",
      setup: ({ onResolve }) =>
        onResolve({ filter: /^[^./]/ }, ({ path, kind }) =>
          TAKEN_IN.test(path) || kind === "entry-point" ? null : { external: true },
        ),
    },
    {
      name: "make one part of what is always loaded, by having everything that is loaded late ask for all of it",
      setup({ onResolve, onLoad }) {
        onResolve({ filter: /^\..*\.tsx?$/ }, ({ kind, path, resolveDir }) =>
          kind === "dynamic-import" && !relative(".", resolveDir).startsWith(join("src", "kit"))
            ? { path: relative(".", join(resolveDir, path)), namespace: "late" }
            : null,
        );
        onLoad({ filter: /./, namespace: "late" }, ({ path }) => ({
          contents: `${partsFor(path)
            .map((file) => `import "./${file}";`)
            .join("")} export * from ${JSON.stringify(`./${path}`)};`,
          resolveDir: ".",
        }));
      },
    },
  ],
});
const { wasm } = createRequire(import.meta.url)("@prisma/client/runtime/query_compiler_fast_bg.sqlite.wasm-base64.js");
writeFileSync("dist/parts/prisma.wasm", wasm, "base64");
await build({
  ...FOR_NODE,
  entryPoints: ["src/cli/launch.ts"],
  outfile: "dist/cli/launch.cjs",
  format: "cjs",
  define: { "import.meta.url": "ownUrl" },
  banner: { js: '"use strict"; const ownUrl = require("node:url").pathToFileURL(__filename);' },
  plugins: [
    {
      name: "leave out what only a command's action loads",
      setup: ({ onResolve }) =>
        onResolve({ filter: /./ }, ({ kind }) => (kind === "dynamic-import" ? { external: true } : null)),
    },
  ],
});

const takenIn = [...Object.keys(metafile.inputs), ...(await bundleClients())].flatMap(
  (file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
);
const licences = [...new Set(takenIn)].sort().map((folder) => {
  const licence = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  if (!licence) throw new Error(`${folder} has no licence to go with its code`);
  return `${folder.replace(/.*node_modules\//, "")}\n\n${readFileSync(join(folder, licence), "utf8")}`;
});
writeFileSync("dist/LICENSES.txt", licences.join("\n\n"));

// Orders are kept as one build's engines read them, which another build's may not understand.
const sources = ["src/engines", "src/kit"].flatMap((folder) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".ts"))
    .sort()
    .map((name) => readFileSync(`${folder}/${name}`)),
);
writeFileSync("dist/engines.sha256", hash("sha256", Buffer.concat(sources)));
chmodSync("dist/cli/launch.cjs", 0o755);
execSync("npx --no -- tsc -p tsconfig.kit.json", { stdio: "inherit" });
