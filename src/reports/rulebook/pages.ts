import { readFileSync } from "node:fs";
import { packagePath } from "../../base/package.ts";
import type { Renaming } from "../../game/index.ts";

export const CHAPTERS = ["first-turn", "playing", "empires", "battles", "expeditions", "orders", "tables"];

/** The credit and a gloss, which have no point without his names. */
const ASIDES = /Jack Vance's |, under other names if your moderator prefers| \(the nighthound\)/g;

const renamed = (text: string, names: Renaming): string =>
  text
    .replace(ASIDES, "")
    .replace(new RegExp(`\\b(?:${Object.keys(names).join("|")})\\b`, "gi"), (his) => names[his.toLowerCase()] ?? his);

/** Less the measurements at its end, which are for those who work on the game. */
export function chapterText(name: string, names?: Renaming | null): string {
  const [text = ""] = readFileSync(packagePath(`docs/${name}.md`), "utf8")
    .replaceAll("\r\n", "\n")
    .split("<!-- The rulebook ends here. -->");
  return names ? renamed(text, names) : text;
}
