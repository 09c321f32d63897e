import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { packagePath } from "../../src/base/package.ts";
import { aFolder } from "../support/office.ts";

const SQLITE = "node_modules/better-sqlite3";

/** The built command, as npm leaves it when SQLite's install script may not run. */
function aCopyWithoutSqlite() {
  const root = realpathSync(aFolder());
  for (const path of ["dist", "package.json", `${SQLITE}/package.json`, `${SQLITE}/lib`])
    cpSync(packagePath(path), join(root, path), { recursive: true });
  const packages = readdirSync(packagePath("node_modules")).map((name) => `node_modules/${name}`);
  for (const path of ["prisma", "templates", ...packages.filter((path) => path !== SQLITE)])
    symlinkSync(packagePath(path), join(root, path));
  return root;
}

function failureOfInit(root: string) {
  const args = [join(root, "dist/cli/launch.cjs"), "--home", join(root, "office"), "--json"];
  const { status, stdout } = spawnSync(process.execPath, [...args, "init", "--address", "gm@example.org"], {
    encoding: "utf8",
  });
  expect(status).toBe(1);
  const { code, message } = JSON.parse(stdout).error;
  expect(code).toBe("no-sqlite");
  expect(message).toContain(`npm rebuild --prefix "${root}" better-sqlite3`);
  return message;
}

test("a missing SQLite binary is named, with the command that mends it", () => {
  expect(failureOfInit(aCopyWithoutSqlite())).toContain("SQLite's binary is missing");
});

test("so is one that this Node cannot load", () => {
  const root = aCopyWithoutSqlite();
  const binary = join(root, SQLITE, "build/Release/better_sqlite3.node");
  mkdirSync(dirname(binary), { recursive: true });
  writeFileSync(binary, "made for another machine");
  expect(failureOfInit(root)).toContain("built for another Node");
});
