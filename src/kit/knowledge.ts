import { hash } from "node:crypto";

/** Its label, then base 64 of a hash. Among a million pieces, the odds are 30,000 to one against any two sharing a key. */
const KEY_LENGTH = 10;

/** For a kind of piece whose own JSON would be long. */
export interface StoredForm<Piece> {
  shorten(piece: Piece): unknown[];
  restore(stored: unknown[]): Piece;
}

/**
 * What a game says again and again, from turn to turn or from player to player. Each piece is stored once, under a hash
 * of its JSON, and is never changed: so a record or a report can refer to it for ever.
 */
export class Knowledge {
  readonly #read: (key: string) => string | undefined;
  readonly #pieces = new Map<string, object>();
  readonly #keys = new Map<object, string>();
  readonly #unsaved = new Map<string, string>();

  /** `read` gives the JSON of a stored piece. */
  constructor(read: (key: string) => string | undefined = () => undefined) {
    this.#read = read;
  }

  /** The answer is its key, which begins with the label: a letter at most. Nobody may change the piece afterwards. */
  keep<Piece extends object>(piece: Piece, label = "", form?: StoredForm<Piece>): string {
    const known = this.#keys.get(piece);
    if (known) return known;
    const json = JSON.stringify(form ? form.shorten(piece) : piece);
    const key = (label + hash("sha256", json, "base64url")).slice(0, KEY_LENGTH);
    if (this.#pieces.has(key)) return key;
    this.#unsaved.set(key, json);
    this.#note(key, piece);
    return key;
  }

  /** Everybody gets the same object, and nobody may change it. */
  recall<Piece extends object>(key: string, form?: StoredForm<Piece>): Piece {
    const known = this.#pieces.get(key);
    if (known) return known as Piece;
    const json = this.#read(key);
    if (json === undefined) throw new Error(`The game's knowledge has no piece ${key}`);
    return this.#note(key, form ? form.restore(JSON.parse(json)) : JSON.parse(json));
  }

  /** What has been kept since it was last taken, if there are at least so many pieces. Some may be stored already. */
  takeUnsaved(least = 0): [key: string, json: string][] {
    if (this.#unsaved.size < least) return [];
    const unsaved = [...this.#unsaved];
    this.#unsaved.clear();
    return unsaved;
  }

  #note<Piece extends object>(key: string, piece: Piece): Piece {
    this.#pieces.set(key, piece);
    this.#keys.set(piece, key);
    return piece;
  }
}

/** Between a value as its engine uses it, and as it is stored. */
export interface Packer<Value> {
  pack(value: Value, knowledge: Knowledge): object;
  /** It is also given the plain JSON of a value that was never packed. */
  expand(packed: object, knowledge: Knowledge): Value;
}

export const asItIs = <Value extends object>(): Packer<Value> => ({
  pack: (value) => value,
  expand: (packed) => packed as Value,
});
