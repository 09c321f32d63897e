import { existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { TurnsheetError } from "../../base/errors.ts";
import { withFile } from "../../base/files.ts";
import { packagePath, shippedText } from "../../base/package.ts";
import { capital } from "../../press/words.ts";

const FILES = ["README.md", "index.js", "index.test.js", "jsconfig.json", "package.json"];

/** Writes the game in `starter/`, named after its folder unless that is one of the ids already `taken`. */
export function writeStarter(folder: string, taken: readonly string[]) {
  const isUsed =
    existsSync(folder) && withFile("read", folder, () => readdirSync(folder)).some((name) => name !== ".git");
  if (isUsed) throw new TurnsheetError("folder-not-empty", `${folder} is not empty. Name a new or an empty folder.`);
  const words = basename(resolve(folder))
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[a-z0-9]+/g) ?? ["game"];
  if (taken.includes(words.join("-"))) words.unshift("my");
  const [id, title] = [words.join("-"), words.map(capital).join(" ")];
  const named = (text: string): string => text.replace(/[Ss]alvage/g, (name) => (name === "salvage" ? id : title));
  withFile("write", folder, () => {
    mkdirSync(join(folder, "node_modules"), { recursive: true });
    for (const name of FILES) writeFileSync(join(folder, name), named(shippedText(`starter/${name}`)));
    // npm leaves a file of this name out of a package, so it cannot be among the others.
    writeFileSync(join(folder, ".gitignore"), "node_modules/\n");
    // The office needs no link, but the game's tests and an editor do.
    symlinkSync(packagePath(""), join(folder, "node_modules/turnsheet"), "junction");
  });
  return { id, title, folder: resolve(folder), files: FILES };
}
