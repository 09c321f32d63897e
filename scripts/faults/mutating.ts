import type { Random } from "../random.ts";

export function anyOf<Item>(items: readonly Item[], random: Random): Item {
  const item = items[Math.floor(random(0, items.length))];
  if (item === undefined) throw new Error("There is nothing to choose from");
  return item;
}

const AWKWARD = [
  ...[..." \t\n\r\0\"',;:|=<>{}[]()\\*_-#.%&/@\u00a0\u0301\u200d\u202e\ufeff\ud800İß😀１"],
  ...[
    "0",
    "-1",
    "999999",
    "1e9",
    "000000",
    "500500",
    "NaN",
    "__proto__",
    "constructor",
    "toString",
    "ALL",
    "\r\n\r\n",
    "\n> ",
    "<div>",
    "<table><tr><td>",
    "=?utf-8?Q?",
    "=\r\n",
    "\n--",
    '""',
  ],
];

/** A few cuts, insertions and long repeats. The last are what find a search that takes quadratic time. */
export function mutated(text: string, words: readonly string[], random: Random): string {
  let result = text;
  for (let edits = random(1, 6); edits > 0; edits--) {
    const at = Math.floor(random(0, result.length + 1));
    const [before, span] = [result.slice(0, at), Math.floor(random(1, 4) ** 3)];
    const piece = anyOf(
      [
        anyOf(AWKWARD, random),
        anyOf(AWKWARD, random) + anyOf(AWKWARD, random),
        ` ${anyOf(words, random)}`,
        `\n${anyOf(words, random)} `,
        result.slice(at, at + span),
      ],
      random,
    );
    const edit = random();
    if (edit < 0.2) result = before + result.slice(at + span);
    else if (edit < 0.45) result = before + piece + result.slice(at).replace(/^\S*/, "");
    else
      result =
        before +
        piece.repeat(edit < 0.96 ? 1 : Math.floor(10 ** random(1, 5) / Math.max(1, piece.length / 4))) +
        result.slice(at);
  }
  return result;
}

/** Most of what a decoder can trip on is in a file's first and last bytes. */
export function corrupted(bytes: Uint8Array, random: Random): Uint8Array {
  const copy = Uint8Array.from(bytes);
  for (let edits = random(0, 4) ** 2; edits > 0; edits--) {
    const at = anyOf([random(0, 700), random(0, copy.length), copy.length - random(1, 700)], random);
    copy[Math.floor(at)] = anyOf([0, 255, 57, Math.floor(random(0, 256))], random);
  }
  return random() < 0.15 ? copy.subarray(0, random(0, copy.length)) : copy;
}
