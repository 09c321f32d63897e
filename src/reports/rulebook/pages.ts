import { readFileSync } from "node:fs";
import { packagePath } from "../../base/package.ts";

export const CHAPTERS = ["first-turn", "playing", "empires", "battles", "expeditions", "orders", "tables"];

/** Less the measurements at its end, which are for those who work on the game. */
export const chapterText = (name: string): string =>
  readFileSync(packagePath(`docs/${name}.md`), "utf8")
    .replaceAll("\r\n", "\n")
    .split("<!-- The rulebook ends here. -->")[0] ?? "";
