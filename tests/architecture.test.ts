import { readdirSync, readFileSync } from "node:fs";
import { sep } from "node:path";
import { expect, test } from "vitest";

const FILES = ["src", "tests", "scripts"].flatMap((folder) =>
  readdirSync(folder, { recursive: true }).map((file) => `/${folder}/${file.replaceAll(sep, "/")}`),
);

test.each(["architecture", "coreward-code"])("docs/%s.md names only source files that exist", (page) => {
  const named = [...readFileSync(`docs/${page}.md`, "utf8").matchAll(/`([\w./-]+\.tsx?)`/g)].map(([, path]) => path);
  expect(named).not.toEqual([]);
  expect(named.filter((path) => !FILES.some((file) => file.endsWith(`/${path}`)))).toEqual([]);
});
