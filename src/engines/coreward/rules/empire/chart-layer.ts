import type { Knowledge } from "../../../../kit/knowledge.ts";
import { type Area, columnOf, type Hex, hexNumbered, rowOf } from "../galaxy/hex.ts";

/** A thing, or its key once it is stored. */
export type Ref<Piece> = Piece | string;

/** One square sector: the place of each hex that has something, in order, and then that thing. It is never changed. */
type Sheet<Piece> = readonly (number | Ref<Piece>)[];

/** Each sector's number, and then its sheet's key. */
export type PackedLayer = (number | string)[];

export interface LayerKind<Piece> {
  /** Of a sector, in hexes. Stored charts depend on it. */
  side: number;
  /** Four bits that are kept in a thing's key, and so can be told without reading the thing. */
  marksOn(piece: Piece): number;
}

/** One kind of thing that is known of hexes. Whatever is stored is read only when it is asked for. */
export class ChartLayer<Piece extends object> {
  readonly #kind: LayerKind<Piece>;
  readonly #sheets = new Map<number, Ref<Sheet<Piece>>>();
  #knowledge: Knowledge | undefined;

  constructor(kind: LayerKind<Piece>, packed: PackedLayer = [], knowledge?: Knowledge) {
    this.#kind = kind;
    this.#knowledge = knowledge;
    for (let at = 0; at < packed.length; at += 2) this.#sheets.set(packed[at] as number, packed[at + 1] as string);
  }

  copy(): ChartLayer<Piece> {
    const layer = new ChartLayer(this.#kind, [], this.#knowledge);
    for (const [sector, sheet] of this.#sheets) layer.#sheets.set(sector, sheet);
    return layer;
  }

  refAt(hex: Hex): Ref<Piece> | undefined {
    return refIn(this.#sheet(this.#sectorOf(hex)), this.#placeOf(hex));
  }

  at(hex: Hex): Piece | undefined {
    const ref = this.refAt(hex);
    return typeof ref === "string" ? this.#recall<Piece>(ref) : ref;
  }

  marksOf(ref: Ref<Piece> | undefined): number {
    return typeof ref === "string" ? ref.charCodeAt(0) - 48 : ref ? this.#kind.marksOn(ref) : 0;
  }

  /** In order. With an area, only the sectors that touch it are looked at. */
  hexesWhere(test: (ref: Ref<Piece>) => boolean, area?: Area): Hex[] {
    const numbers: number[] = [];
    for (const sector of this.#sheets.keys()) {
      if (area && !this.#touches(sector, area)) continue;
      const sheet = this.#sheet(sector);
      for (let at = 0; at < sheet.length; at += 2)
        if (test(sheet[at + 1] as Ref<Piece>)) numbers.push(this.#numberAt(sector, sheet[at] as number));
    }
    return numbers.sort((a, b) => a - b).map(hexNumbered);
  }

  count(marks: number): number {
    let count = 0;
    for (const sector of this.#sheets.keys()) {
      const sheet = this.#sheet(sector);
      for (let at = 1; at < sheet.length; at += 2) if (this.marksOf(sheet[at] as Ref<Piece>) & marks) count++;
    }
    return count;
  }

  hexesMarked(marks: number, area?: Area): Hex[] {
    return this.hexesWhere((ref) => (this.marksOf(ref) & marks) === marks, area);
  }

  /** Those where the other has nothing, or something that lacks one of these marks that this one's has. */
  hexesBeyond(other: ChartLayer<Piece>, marks: number): Hex[] {
    const hexes: Hex[] = [];
    for (const [sector, stored] of this.#sheets) {
      if (stored === other.#sheets.get(sector)) continue;
      const [ours, theirs] = [this.#sheet(sector), other.#sheet(sector)];
      for (let at = 0, there = 0; at < ours.length; at += 2) {
        const place = ours[at] as number;
        while (there < theirs.length && (theirs[there] as number) < place) there += 2;
        const lacks = this.marksOf(ours[at + 1] as Ref<Piece>) & ~this.marksOf(theirs[there + 1] as Ref<Piece>);
        if (lacks & marks || theirs[there] !== place) hexes.push(hexNumbered(this.#numberAt(sector, place)));
      }
    }
    return hexes;
  }

  set(hex: Hex, ref: Ref<Piece> | null | undefined): void {
    const [sector, place] = [this.#sectorOf(hex), this.#placeOf(hex)];
    const sheet = this.#sheet(sector);
    let at = 0;
    while (at < sheet.length && (sheet[at] as number) < place) at += 2;
    const replaced = sheet[at] === place ? 2 : 0;
    if (ref) this.#sheets.set(sector, sheet.toSpliced(at, replaced, place, ref));
    else if (replaced && sheet.length === 2) this.#sheets.delete(sector);
    else if (replaced) this.#sheets.set(sector, sheet.toSpliced(at, replaced));
  }

  /** Refers to what the other has there, without reading it. */
  take(other: ChartLayer<Piece>, hex: Hex): void {
    this.#knowledge ??= other.#knowledge;
    this.set(hex, other.refAt(hex));
  }

  /** From then on it holds keys, so that packing it again costs little. */
  pack(knowledge: Knowledge): PackedLayer {
    const keep = (item: number | Ref<Piece>) =>
      typeof item === "object" ? knowledge.keep(item, String.fromCharCode(48 + this.#kind.marksOn(item))) : item;
    const packed: PackedLayer = [];
    for (const sector of [...this.#sheets.keys()].sort((a, b) => a - b)) {
      const held = this.#sheets.get(sector) ?? BLANK;
      const sheet = typeof held === "string" || held.every((item) => typeof item !== "object") ? held : held.map(keep);
      const key = typeof sheet === "string" ? sheet : knowledge.keep(sheet);
      // Allies' sheets are often alike, and then only one need stay in memory.
      this.#sheets.set(sector, key);
      packed.push(sector, key);
    }
    this.#knowledge = knowledge;
    return packed;
  }

  #sheet(sector: number): Sheet<Piece> {
    const sheet = this.#sheets.get(sector) ?? BLANK;
    if (typeof sheet !== "string") return sheet;
    const read = this.#recall<Sheet<Piece>>(sheet);
    this.#sheets.set(sector, read);
    return read;
  }

  #recall<Stored extends object>(key: string): Stored {
    if (!this.#knowledge) throw new Error(`A chart that was never stored refers to ${key}`);
    return this.#knowledge.recall(key);
  }

  #touches(sector: number, { left, right, top, bottom }: Area): boolean {
    const { side } = this.#kind;
    const [column, row] = [Math.floor(sector / 1000) * side, (sector % 1000) * side];
    return column <= right && column + side > left && row <= bottom && row + side > top;
  }

  #sectorOf(hex: Hex): number {
    const { side } = this.#kind;
    return Math.floor(columnOf(hex) / side) * 1000 + Math.floor(rowOf(hex) / side);
  }

  #placeOf(hex: Hex): number {
    const { side } = this.#kind;
    return (columnOf(hex) % side) * side + (rowOf(hex) % side);
  }

  #numberAt(sector: number, place: number): number {
    const { side } = this.#kind;
    return (
      (Math.floor(sector / 1000) * side + Math.floor(place / side)) * 1000 + (sector % 1000) * side + (place % side)
    );
  }
}

const BLANK: Sheet<never> = [];

function refIn<Piece>(sheet: Sheet<Piece>, place: number): Ref<Piece> | undefined {
  for (let at = 0; at < sheet.length; at += 2) if (sheet[at] === place) return sheet[at + 1] as Ref<Piece>;
  return undefined;
}
