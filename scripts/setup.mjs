// Makes a fresh clone ready to run: packages, the database client, the build and a browser.
// It is JavaScript because it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { hash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

/** @type {(command: string) => boolean} */
const succeeds = (command) => spawnSync(command, { shell: true, stdio: "inherit" }).status === 0;

/** @type {(message: string) => never} */
const stop = (message) => {
  console.error(`Set-up stopped: ${message}`);
  process.exit(1);
};

/**
 * Runs a command unless it has already been run on this version of a file.
 * @type {(file: string, stamp: string, command: string) => void}
 */
function runOnChange(file, stamp, command) {
  // Native modules are built for one version of Node.
  const version = `${process.versions.modules} ${hash("sha256", readFileSync(file))}`;
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === version) return;
  console.log(`Set-up: ${command}`);
  if (!succeeds(command)) stop(`"${command}" failed; its own message is above.`);
  writeFileSync(stamp, version);
}

async function ensureBrowser() {
  /** @type {typeof import("../src/press/browser.ts")} */
  const { browserCache, browserFault } = await import(new URL("../dist/press/browser.js", import.meta.url).href);
  if (process.env.TURNSHEET_BROWSER || !(await browserFault(undefined))) return;
  console.log("Set-up: installing a browser, for PDFs");
  const apt = "DEBIAN_FRONTEND=noninteractive apt-get -qq --no-install-recommends";
  const hasApt = process.getuid?.() === 0 && existsSync("/etc/debian_version");
  if (
    hasApt &&
    succeeds(`${apt} update && (${apt} install -y chromium-headless-shell || ${apt} install -y chromium)`) &&
    !(await browserFault(undefined))
  )
    return;
  if (!succeeds(`npx --no -- browsers install chrome-headless-shell@stable --path "${browserCache()}"`)) {
    stop("no browser could be installed. Install Chrome, Chromium or Edge, or name one in TURNSHEET_BROWSER.");
  }
  const fault = await browserFault(undefined);
  if (fault) stop(fault);
}

// npm itself calls this with --prepare: after installing here, before packing, and in a clone that it is installing from git.
const isPreparing = process.argv.includes("--prepare");
if (!isPreparing) runOnChange("package-lock.json", "node_modules/.installed", "npm ci --include=dev");
else if (!existsSync("node_modules/prisma")) {
  // A global install hands its settings down, and so has put the tools for building somewhere else.
  // npm 11 hands down --allow-scripts too, and then refuses it in a project.
  for (const name of Object.keys(process.env))
    if (/^npm_config_(global|prefix|location|install_links|allow_scripts)/i.test(name)) delete process.env[name];
  if (!succeeds("npm ci --include=dev --ignore-scripts --global=false"))
    stop("the tools for building could not be installed.");
}
runOnChange("prisma/schema.prisma", "src/store/generated/.stamp", "npx --no -- prisma generate");
if (!succeeds("node scripts/bundle.mjs")) stop("the source does not build.");
if (!isPreparing && !process.argv.includes("--no-browser")) await ensureBrowser();
