import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { turnsheet } from "../../scripts/command.ts";
import { packagePath, shippedText } from "../../src/base/package.ts";
import { writeStarter } from "../../src/engines/outside/starter.ts";
import { sourcesOf } from "../../src/engines/outside.ts";
import { aFolder } from "../support/office.ts";

const run = promisify(execFile);
const STARTER = shippedText("starter/index.js");

function aFolderOf(files) {
  const folder = realpathSync(aFolder());
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

/** Node must do the importing, since the test runner has its own way. `said` gives an engine's title, or the error. */
async function inNode(script) {
  const start = `import { writeFileSync } from "node:fs";
    import { loadModule } from "./src/engines/outside.ts";
    const said = (path) => loadModule(path).then(({ title }) => title, ({ code, message }) => code + ": " + message);`;
  // With our own tsconfig.json, tsx would find the kit by itself.
  const options = { cwd: packagePath(""), env: { ...process.env, TSX_TSCONFIG_PATH: "starter/jsconfig.json" } };
  const { stdout } = await run(
    process.execPath,
    ["--import=tsx", "--input-type=module", "-e", start + script],
    options,
  );
  return stdout.trimEnd().split("\n");
}

test("the game that engine new writes passes its own tests, and the published types", async () => {
  const folder = join(aFolder(), "Épée & Co");
  const { stdout } = await turnsheet(aFolder(), ["engine", "new", folder, "--json"]);
  expect(JSON.parse(stdout)).toMatchObject({ id: "epee-co", title: "Epee Co" });
  expect((await run(process.execPath, ["--test", "--test-reporter=tap"], { cwd: folder })).stdout).toContain(
    "# pass 3",
  );

  const types = () => run(packagePath("node_modules/.bin/tsc"), ["-p", join(folder, "jsconfig.json")]);
  await types();
  writeFileSync(join(folder, "index.js"), STARTER.replace("details.wreck ===", "details.ship ==="));
  await expect(types()).rejects.toMatchObject({ stdout: expect.stringContaining("'ship' does not exist") });
});

test("engine new overwrites nothing, and takes no built-in engine's id", () => {
  const folder = aFolderOf({ "index.js": "mine" });
  expect(() => writeStarter(folder, [])).toThrow("is not empty");
  expect(() => writeStarter(join(folder, "index.js"), [])).toThrow(`Cannot read ${folder}`);
  expect(readFileSync(join(folder, "index.js"), "utf8")).toBe("mine");
  expect(writeStarter(join(folder, "coreward"), ["coreward"]).id).toBe("my-coreward");
});

test("a module or package loads with nothing installed, and a bad one is told by its cause", async () => {
  const cases = [
    [{ "index.mjs": STARTER }, /^Salvage$/],
    [{ "package.json": '{"exports":{".":{"import":"./lib/a.mjs"}}}', "lib/a.mjs": STARTER }, /^Salvage$/],
    [{ "index.mjs": STARTER.replace("export default", "export const GAME =") }, /^Salvage$/],
    [{}, /^missing-engine: .* has no index.js/],
    [{ "package.json": '{"main":"dist/a.js"}' }, /^missing-engine: .* has no dist\/a.js/],
    [{ "package.json": "{" }, /^bad-engine: .*package.json cannot be read/],
    [{ "index.mjs": 'import "./b.mjs";', "b.mjs": "\nconst = 1;" }, /^bad-engine: .*b.mjs, line 2: Unexpected token/],
    [{ "index.mjs": '\n\nthrow new Error("No map");' }, /index.mjs, line 3: No map$/],
    [{ "index.mjs": 'import { die } from "turnsheet/kit";' }, /does not provide an export named 'die'/],
    [{ "index.mjs": 'import "./gone.mjs";' }, /Cannot find module .*gone.mjs/],
    [{ "package.json": '{"type":"commonjs"}', "index.js": 'require("turnsheet/kit");' }, /It must be an ES module/],
    [{ "index.mjs": "export const a = 1;" }, /is not an engine: it must have "export default/],
    [{ "index.mjs": STARTER.replace("defineGame(game)", "game") }, /must be made by defineGame/],
    [{ "index.mjs": STARTER.replace('"salvage"', '"../x"') }, /its "id" must be small letters/],
    [{ "index.mjs": STARTER.replace("  start:", "  begin:") }, /The game salvage has no "start"/],
  ];
  const paths = [...cases.map(([files]) => aFolderOf(files)), "/no/such/engine"];
  expect(await inNode(`for (const path of ${JSON.stringify(paths)}) console.log(await said(path));`)).toEqual(
    [...cases.map(([, said]) => said), /^missing-engine: .*no such file/].map((said) => expect.stringMatching(said)),
  );
});

test("a process that has loaded an engine sees it change, break and mend", async () => {
  const folder = aFolderOf({ "index.mjs": `import title from "./title.mjs";${STARTER.replace('"Salvage"', "title")}` });
  const editions = ['export default "One";', "export", 'export default "Two";'];
  const said = await inNode(`for (const text of ${JSON.stringify(editions)}) {
    writeFileSync(${JSON.stringify(join(folder, "title.mjs"))}, text);
    console.log(await said(${JSON.stringify(folder)}));
  }`);
  expect(said).toEqual(["One", expect.stringContaining("bad-engine"), "Two"]);
});

test("an engine's sources are what its code names, and not all that lies beside it", () => {
  const own = {
    "index.js": 'import "./rules/turn.js"; new URL("rules.md", import.meta.url); new URL("./", import.meta.url);',
    "maps/north.json": "{}",
    "package.json": "{}",
    "rules.md": "",
    "rules/turn.js": 'import "../index.js"; read("../maps/north.json"); read("./tables/" + name);',
    "rules/tables/combat.csv": "",
  };
  const folder = aFolderOf({ ...own, "index.test.js": "", "office/turnsheet.db": "", "rules/tables/.DS_Store": "" });
  const namesIn = (path) => sourcesOf(path).map((file) => relative(folder, file));
  expect(namesIn(folder)).toEqual(Object.keys(own).sort());
  expect(namesIn(join(folder, "index.js"))).toEqual(namesIn(folder).filter((name) => name !== "package.json"));
  rmSync(folder, { recursive: true });
  expect(() => sourcesOf(folder)).toThrow("There is no engine at");
});
