export type Values = Record<string, string | number | null | undefined>;

/** As {id}, or {id:02} for at least two digits. */
const PLACEHOLDER = /\{([a-z_]+)(?::0?(\d))?\}/g;

export const namesIn = (text: string): string[] => [...text.matchAll(PLACEHOLDER)].map(([, name = ""]) => name);

/** In one pass, so that nothing in a value is taken for a placeholder. */
export const fill = (text: string, values: Values): string =>
  text.replace(PLACEHOLDER, (_, name: string, width = "0") => String(values[name] ?? "").padStart(Number(width), "0"));

export const literally = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/**
 * For a file's name in which * stands for anything and ? for one character. Its {id} is the first group, and is the
 * whole of a run of digits, so that report.{id}* does not give player 3 the file report.31.
 */
export function namePattern(name: string): RegExp {
  const parts = name.split(/(\{id(?::\d+)?\}|[*?])/).map((part) => {
    if (part.startsWith("{id")) return "(?<!\\d)0*(\\d+)(?!\\d)";
    return part === "*" ? "[^/]*?" : part === "?" ? "[^/]" : literally(part);
  });
  return new RegExp(`^${parts.join("")}$`);
}
