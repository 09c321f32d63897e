import type { OrderForm } from "../client-data.ts";

// Makes a form of an order's declared syntax, such as "BUILD [number|MAX] INDUSTRY|WARRIORS|class".

export interface Field {
  /** What the syntax calls it. */
  label: string;
  /** Its fixed words. Where it has no `nouns` it must be one of them. */
  words: string[];
  nouns: string[];
  isOptional: boolean;
  /** Written before its value, as WITH is. */
  lead: string;
  isQuoted: boolean;
}

export interface Shape {
  keyword: string;
  /** A string stands as it is. */
  parts: (string | Field)[];
  /** Lines of free text follow, down to END and the keyword. */
  isText: boolean;
}

const isFixed = (word: string): boolean => word === word.toUpperCase();

export const keywordOf = (line: string): string => /^\s*(?:REPEAT\s+)?(\p{L}+)/iu.exec(line)?.[1]?.toUpperCase() ?? "";

export function shapeOf({ syntax }: Pick<OrderForm, "syntax">): Shape {
  const head = syntax.replace(/ \.\.\. END \w+$/, "");
  // "part, part ..." is one field, in which any number are written.
  const [keyword = "", ...pieces] = head.replace(/(\w+), \1 \.\.\./, "$1s").match(/\[[^\]]*\]|\S+/g) ?? [];
  const parts = pieces.map((piece): string | Field => {
    const [, lead = "", written = ""] = /^\[?(?:([A-Z]+) (?!\.))?(.*?)\]?$/.exec(piece) ?? [];
    const options = written.replace(/ ?\.\.\.|"/g, "").split("|");
    const [words, nouns, isOptional] = [
      options.filter(isFixed),
      options.filter((one) => !isFixed(one)),
      piece.startsWith("["),
    ];
    if (words.length === 1 && nouns.length === 0 && !isOptional) return piece;
    const label =
      nouns.length === 0
        ? "which"
        : `${[...nouns, ...words].join(" or ")}${written.includes("...") ? ", and any more" : ""}`;
    return { label, words, nouns, isOptional, lead, isQuoted: piece.includes('"') };
  });
  return { keyword, parts, isText: head !== syntax };
}

/** `values` are in step with the shape's parts. */
export function linesFrom({ keyword, parts, isText }: Shape, values: readonly string[], text: string): string[] {
  const words = parts.flatMap((part, index) => {
    if (typeof part === "string") return part;
    const value = values[index]?.trim() ?? "";
    return value === "" ? [] : [part.lead, part.isQuoted ? `"${value}"` : value].filter(Boolean);
  });
  const line = [keyword, ...words].join(" ");
  return isText ? [line, ...text.split("\n"), `END ${keyword}`] : [line];
}
