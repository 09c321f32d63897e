// Builds dist/. A command starts about a third sooner from a few files than from the source's hundreds.
import { chmodSync, rmSync } from "node:fs";
import { buildSync } from "esbuild";

// Emptied first, or the parts of an earlier build would linger.
rmSync("dist", { recursive: true, force: true });
buildSync({
  entryPoints: { "cli/main": "src/cli/main.ts", "reports/browser": "src/reports/browser.ts" },
  // Every file is as deep as base/package.ts, which finds the templates from where it is.
  chunkNames: "parts/[name]-[hash]",
  outdir: "dist",
  bundle: true,
  splitting: true,
  packages: "external",
  format: "esm",
  platform: "node",
  target: "node20",
});
chmodSync("dist/cli/main.js", 0o755);
