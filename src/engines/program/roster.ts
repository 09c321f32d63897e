import type { CarriedFile } from "../../kit/index.ts";
import type { Description } from "./description.ts";
import { textOf } from "./folder.ts";
import { namePattern } from "./placeholders.ts";

export type Roster = Map<string, Record<string, string>>;

/** Who is in the game by the program's own files, by its numbers for them and in their order. */
export function rosterIn(files: readonly CarriedFile[], { roster }: Description): Roster {
  const found: Roster = new Map();
  const [ownFile, listing] = [
    roster?.files ? namePattern(roster.files) : null,
    files.find(({ name }) => name === roster?.file),
  ];
  for (const { name } of files) {
    const id = ownFile?.exec(name)?.[1];
    if (id) found.set(id, {});
  }
  const text = listing ? textOf(listing).replaceAll("\r", "") : "";
  const entries = roster?.entry ? [...text.matchAll(new RegExp(roster.entry, "gim"))] : [];
  for (const [index, entry] of entries.entries()) {
    const [id, lines] = [String(Number(entry[1])), text.slice(entry.index, entries[index + 1]?.index)];
    const fields = Object.entries(roster?.fields ?? {}).flatMap(([name, pattern]) => {
      const value = pattern.exec(lines)?.[1];
      return value === undefined ? [] : [[name, value.trim()]];
    });
    if (!ownFile || found.has(id)) found.set(id, { ...found.get(id), ...Object.fromEntries(fields) });
  }
  return new Map([...found].filter(([id]) => !roster?.skip.includes(id)).sort(([a], [b]) => Number(a) - Number(b)));
}
