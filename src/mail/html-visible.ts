import { Parser } from "htmlparser2";
import { LIMITS, PastLimit } from "./limits.ts";

const HIDES = /line-through|(?<![\w-])(display\s*:\s*none|visibility\s*:\s*hidden)/i;
const STRUCK = new Set(["s", "strike", "del"]);
const NOT_TEXT = new Set(["title", "style", "script", "template"]);
/** Without their tags, what stands outside a document or in a second one is read like the rest. */
const UNWRAPPED = new Set(["html", "head", "body", "a", "img"]);

export const escapeText = (words: string): string => words.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

/** The classes that a style sheet hides or strikes out wherever they are. Rules under an @ are for some screens only. */
function hidingClasses(sheet: string): string[] {
  const [classes, open]: [string[], string[]] = [[], []];
  for (const [, text = "", brace] of sheet.matchAll(/([^{}]*)([{}]|$)/g)) {
    const selectors = brace === "{" ? void open.push(text) : open.pop();
    if (selectors && open.length === 0 && HIDES.test(text))
      for (const selector of selectors.split(","))
        classes.push(/^\w*\.([\w-]+)$/.exec(selector.replace("<!--", "").trim())?.[1] ?? "");
  }
  return classes.filter(Boolean);
}

/**
 * Bare tags around the text that a reader sees and that stands, and the words that are left out. The limits are kept
 * here, in a stream, since the converter builds a tree and recurses through it.
 */
export function visibleHtml(source: string): { html: string; unseen: string[] } {
  const [html, unseen, hiding]: [string[], string[], Set<string>] = [[], [], new Set()];
  const open: { name: string; text: "seen" | "unseen" | "none" }[] = [];
  let tags = 0;
  new Parser({
    onopentag(name, { style = "", class: classes = "", hidden }) {
      if (open.length >= LIMITS.htmlDepth) throw new PastLimit(`has HTML nested more than ${LIMITS.htmlDepth} deep`);
      if (++tags > LIMITS.lines) throw new PastLimit(`has more than ${LIMITS.lines.toLocaleString("en")} HTML tags`);
      const isUnseen =
        STRUCK.has(name) ||
        hidden !== undefined ||
        HIDES.test(style) ||
        classes.split(" ").some((one) => hiding.has(one));
      // Word writes the bullets of a list as text.
      const isNone = NOT_TEXT.has(name) || /mso-list:\s*ignore/i.test(style);
      open.push({ name, text: isNone ? "none" : isUnseen ? "unseen" : (open.at(-1)?.text ?? "seen") });
      if (!UNWRAPPED.has(name)) html.push(`<${name}${/white-space\s*:\s*pre/i.test(style) ? " pre" : ""}>`);
    },
    ontext(words) {
      const { name, text } = open.at(-1) ?? { name: "", text: "seen" };
      if (name === "style") for (const one of hidingClasses(words)) hiding.add(one);
      if (text === "seen") html.push(escapeText(words));
      else if (text === "unseen" && /[\p{L}\p{N}]/u.test(words)) unseen.push(words);
    },
    onclosetag(name) {
      open.pop();
      if (!UNWRAPPED.has(name) && name !== "br") html.push(`</${name}>`);
    },
  }).end(source);
  return { html: html.join(""), unseen };
}
