import { Readable } from "node:stream";
import iconv from "iconv-lite";
import { Tokenize } from "rtf-stream-parser";
import { checkDocument } from "../limits.ts";
import type { Reader } from "./reader.ts";

interface Token {
  type: number;
  word?: string;
  param?: number;
  data?: Buffer;
}

const SLICE = 2 ** 14;
const [GROUP_START, GROUP_END] = [0, 1];
const NOT_TEXT =
  /^(\*|fonttbl|colortbl|stylesheet|info|pict|object|header[lrf]?|footer[lrf]?|footnote|listtext|pntext|NeXTGraphic)$/;
const STRIKES = /^(striked?|v|deleted)$/;
const CHARACTERS = new Map(
  Object.entries({
    "\n": ["par", "line", "row", "page", "sect", "\n", "\r"],
    " ": ["tab", "cell", "~", "emspace", "enspace"],
    "-": ["_"],
    "–": ["endash"],
    "—": ["emdash"],
    "•": ["bullet"],
    "‘": ["lquote"],
    "’": ["rquote"],
    "“": ["ldblquote"],
    "”": ["rdblquote"],
    "\\": ["\\"],
    "{": ["{"],
    "}": ["}"],
  }).flatMap(([character, words]) => words.map((word) => [word, character])),
);
/** By a font's \fcharset. */
const CODE_PAGES: Record<number, number> = {
  0: 1252,
  128: 932,
  129: 949,
  134: 936,
  136: 950,
  161: 1253,
  162: 1254,
  177: 1255,
  178: 1256,
  186: 1257,
  204: 1251,
  238: 1250,
};

/** Follows the tokens of one file, and keeps the text that stands. */
class RichText {
  #state = { isText: true, isStruck: false, font: 0, standIns: 1 };
  readonly #outer: { isText: boolean; isStruck: boolean; font: number; standIns: number }[] = [];
  readonly #fonts = new Map<number, number | undefined>();
  #codePage = 1252;
  /** Bytes still to come that stand in for a \u character. */
  #toSkip = 0;
  /** Held back, since a character may be two escapes. */
  #bytes: Buffer[] = [];
  #text = "";
  #tokens = 0;

  hear({ type, word, param, data }: Token): void {
    checkDocument(++this.#tokens, this.#outer.length);
    const state = this.#state;
    if (data && (word === undefined || word === "'")) {
      if (state.isText && !state.isStruck) this.#bytes.push(data.subarray(this.#toSkip));
      this.#toSkip = Math.max(0, this.#toSkip - data.length);
      return;
    }
    this.flush();
    this.#toSkip = 0;
    if (type === GROUP_END) this.#state = this.#outer.pop() ?? state;
    else if (type !== GROUP_START) this.#obey(word ?? "", param);
    else this.#outer.push({ ...state });
  }

  flush(): string {
    const codePage = this.#fonts.get(this.#state.font) ?? this.#codePage;
    if (this.#bytes.length > 0) this.#text += iconv.decode(Buffer.concat(this.#bytes.splice(0)), `cp${codePage}`);
    return this.#text;
  }

  #obey(word: string, param = 1): void {
    const state = this.#state;
    if (NOT_TEXT.test(word)) state.isText = false;
    else if (STRIKES.test(word) || word === "plain") state.isStruck = word !== "plain" && param !== 0;
    else if (word === "ansicpg") this.#codePage = param;
    else if (word === "f") state.font = param;
    else if (word === "fcharset") this.#fonts.set(state.font, CODE_PAGES[param]);
    else if (word === "uc") state.standIns = param;
    else if (word === "u") this.#toSkip = state.standIns;
    const character = word === "u" ? String.fromCharCode(param) : (CHARACTERS.get(word) ?? "");
    if (state.isText && (!state.isStruck || character === "\n")) this.#text += character;
  }
}

export const read: Reader = async (bytes, room) => {
  room.take(bytes.length);
  const [text, tokens] = [new RichText(), new Tokenize()];
  // In slices, or the tokens of the whole file would wait in memory.
  const slices = Array.from({ length: Math.ceil(bytes.length / SLICE) }, (_, at) =>
    bytes.subarray(at * SLICE, (at + 1) * SLICE),
  );
  for await (const token of Readable.from(slices).pipe(tokens)) text.hear(token);
  return [{ type: "text/plain", bytes: Buffer.from(`\ufeff${text.flush()}`) }];
};
