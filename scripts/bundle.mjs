// Builds dist/. A command starts about a third sooner from a few files than from the source's hundreds.
import { execSync } from "node:child_process";
import { hash } from "node:crypto";
import { chmodSync, copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, relative } from "node:path";
import { build } from "esbuild";

/** @type {import("esbuild").BuildOptions} */
const FOR_NODE = { bundle: true, packages: "external", platform: "node", target: "node20" };

const TAKEN_IN =
  /^(zod|luxon|smol-toml|commander|pure-rand|p-limit|yocto-queue|marked|signal-exit|fastest-levenshtein|@prisma\/[^/]+)(\/|$)/;
const ALWAYS = [
  "src/office/games/opening.ts",
  "src/engines/coreward/engine.ts",
  "src/engines/black-hole/engine.ts",
  "src/engines/by-hand/engine.ts",
  "src/engines/program/engine.ts",
];

// Emptied first, or the parts of an earlier build would linger.
rmSync("dist", { recursive: true, force: true });
await build({
  ...FOR_NODE,
  entryPoints: {
    "cli/main": "src/cli/main.ts",
    "press/browser": "src/press/browser.ts",
    "kit/index": "src/kit/index.ts",
  },
  // Every file is as deep as base/package.ts, which finds the templates from where it is.
  banner: {
    js: 'import { createRequire as makeRequire } from "node:module"; var require = makeRequire(import.meta.url);',
  },
  chunkNames: "parts/[name]-[hash]",
  outdir: "dist",
  splitting: true,
  packages: "bundle",
  format: "esm",
  plugins: [
    {
      name: "leave out the packages that few commands need",
      setup: ({ onResolve }) =>
        onResolve({ filter: /^[^./]/ }, ({ path }) => (TAKEN_IN.test(path) ? null : { external: true })),
    },
    {
      name: "make one part of what every command needs, by having every later part ask for all of it",
      setup({ onResolve, onLoad }) {
        onResolve({ filter: /^\..*\.tsx?$/ }, ({ kind, path, resolveDir }) =>
          kind === "dynamic-import" ? { path: relative(".", join(resolveDir, path)), namespace: "later" } : null,
        );
        onLoad({ filter: /./, namespace: "later" }, ({ path }) => ({
          contents: `${ALWAYS.map((file) => `import "./${file}";`).join("")} export * from "./${path}";`,
          resolveDir: ".",
        }));
      },
    },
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
  ],
});
copyFileSync("node_modules/zod/LICENSE", "dist/parts/zod.LICENSE");
const { wasm } = createRequire(import.meta.url)("@prisma/client/runtime/query_compiler_fast_bg.sqlite.wasm-base64.js");
writeFileSync("dist/parts/prisma.wasm", wasm, "base64");
copyFileSync("node_modules/@prisma/client/LICENSE", "dist/parts/prisma.LICENSE");
await build({
  ...FOR_NODE,
  entryPoints: ["src/cli/launch.ts"],
  outfile: "dist/cli/launch.cjs",
  format: "cjs",
  packages: "bundle",
  footer: { js: `/* Commander is part of this file.\n${readFileSync("node_modules/commander/LICENSE", "utf8")}*/` },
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
