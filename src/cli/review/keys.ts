const SEQUENCES: Record<string, string> = {
  "[A": "up",
  OA: "up",
  "[B": "down",
  OB: "down",
  "[5~": "page-up",
  "[6~": "page-down",
  "[H": "home",
  OH: "home",
  "[1~": "home",
  "[F": "end",
  OF: "end",
  "[4~": "end",
  "[3~": "backspace",
};

const CONTROLS: Record<string, string> = {
  "\r": "enter",
  "\n": "newline",
  "\t": "tab",
  "\x7f": "backspace",
  "\b": "backspace",
  "\x03": "ctrl-c",
  "\x05": "ctrl-e",
  "\x15": "ctrl-u",
  "\x17": "ctrl-w",
};

export const ESC = "\x1b";

const TOKEN = new RegExp(`${ESC}(?:\\[[\\d;]*[~A-Za-z]|O[A-Z])|.`, "gsu");

/** Splits what a terminal sends into characters and the names of keys. A line break in pasted text is not Enter. */
export class KeyReader {
  #pasting = false;

  read(chunk: string): { key: string; pasted: boolean }[] {
    return (chunk.match(TOKEN) ?? []).flatMap((token) => {
      const pasted = this.#pasting;
      if (token === `${ESC}[200~` || token === `${ESC}[201~`) this.#pasting = token === `${ESC}[200~`;
      if (token.startsWith(ESC)) {
        const key = token === ESC ? "escape" : SEQUENCES[token.slice(1)];
        return key && !pasted ? { key, pasted } : [];
      }
      if (pasted) return { key: /[\r\n]/.test(token) ? "newline" : token, pasted };
      return { key: CONTROLS[token] ?? token, pasted };
    });
  }
}
