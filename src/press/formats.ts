import { UsageError } from "../base/errors.ts";

export type ReportFormat = "text" | "html" | "pdf" | "json" | "client";
/** The last is no form of the report: it packs the files that go with it. */
const FORMATS = ["text", "html", "pdf", "json", "client", "zip"] as const;

export const DEFAULT_FORMATS = "text html pdf";

/** A player's choice, in its stored spelling. Every mail has the text, for programs that show nothing else. */
export function parseFormats(written: string): string {
  const words: string[] =
    written
      .toLowerCase()
      .replace(/\b(and|only)\b/g, "")
      .match(/[a-z]+/g) ?? [];
  if (words.length === 0 || words.some((word) => !FORMATS.some((format) => format === word))) {
    throw new UsageError("Choose one or more of TEXT, HTML, PDF, JSON, CLIENT and ZIP.");
  }
  return FORMATS.filter((format) => format === "text" || words.includes(format)).join(" ");
}

export const includesFormat = (formats: string, format: (typeof FORMATS)[number]): boolean =>
  formats.split(" ").includes(format);
