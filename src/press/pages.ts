import type { Logo } from "./house-files.ts";
export interface Picture extends Logo {
  cid: string;
}

/** Every character but a letter, digit or space is escaped, so a name can end neither the string nor the style element. */
export const cssString = (text: string): string =>
  `"${text.replace(/[^\p{L}\p{N} ]/gu, (character) => `\\${character.codePointAt(0)?.toString(16).padStart(6, "0")} `)}"`;

/** Many mail programs drop a style element. */
export async function styleInliner(): Promise<(html: string, css: string) => string> {
  const { default: juice } = await import("juice");
  // It would take a player's "{{" for a template's, and leave the markup after it alone.
  for (const kind of Object.keys(juice.codeBlocks)) delete juice.codeBlocks[kind];
  return juice.inlineContent;
}
