import { shippedText } from "../../../../kit/index.ts";
import type { Renaming } from "../../rules/expedition/world/renaming.ts";

export const CHAPTERS = ["first-turn", "playing", "empires", "battles", "expeditions", "orders", "tables"];

/** The credit and a gloss, which have no point without his names. */
const ASIDES = /Jack Vance's |, under other names if your moderator prefers| \(the nighthound\)/g;

const renamed = (text: string, names: Renaming): string =>
  text
    .replace(ASIDES, "")
    .replace(new RegExp(`\\b(?:${Object.keys(names).join("|")})\\b`, "gi"), (his) => names[his.toLowerCase()] ?? his);

/** Less the measurements at its end, which are for those who work on the game. */
export function chapterText(name: string, names?: Renaming | null): string {
  const [text = ""] = shippedText(`docs/${name}.md`).replaceAll("\r\n", "\n").split("<!-- The rulebook ends here. -->");
  return names ? renamed(text, names) : text;
}
