import type { Knowledge } from "../../../../kit/knowledge.ts";
import { type Area, columnOf, type Hex, hexOnMap, isIn, rowOf } from "../galaxy/hex.ts";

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
  #sheets = new Map<number, Ref<Sheet<Piece>>>();
  /** As it was last packed, until it is changed. */
  #packed: PackedLayer | undefined;
  #knowledge: Knowledge | undefined;

  constructor(kind: LayerKind<Piece>, packed: PackedLayer = [], knowledge?: Knowledge) {
    this.#kind = kind;
    this.#knowledge = knowledge;
    this.#packed = packed;
    for (let at = 0; at < packed.length; at += 2) this.#sheets.set(packed[at] as number, packed[at + 1] as string);
  }

  copy(): ChartLayer<Piece> {
    const layer = new ChartLayer(this.#kind, [], this.#knowledge);
    layer.#sheets = new Map(this.#sheets);
    layer.#packed = this.#packed;
    return layer;
  }

  refAt(hex: Hex): Ref<Piece> | undefined {
    return this.refIn(columnOf(hex), rowOf(hex));
  }

  refIn(column: number, row: number): Ref<Piece> | undefined {
    const sheet = this.#sheet(this.#sectorOf(column, row));
    const place = this.#placeOf(column, row);
    for (let at = 0; at < sheet.length; at += 2) if (sheet[at] === place) return sheet[at + 1] as Ref<Piece>;
    return undefined;
  }

  at(hex: Hex): Piece | undefined {
    return this.read(this.refAt(hex));
  }

  read(ref: Ref<Piece> | undefined): Piece | undefined {
    return typeof ref === "string" ? this.#recall<Piece>(ref) : ref;
  }

  marksOf(ref: Ref<Piece> | undefined): number {
    return typeof ref === "string" ? ref.charCodeAt(0) - 48 : ref ? this.#kind.marksOn(ref) : 0;
  }

  /** In order, unless they are of an area. */
  hexesWhere(test: (ref: Ref<Piece>) => boolean, area?: Area): Hex[] {
    const hexes: Hex[] = [];
    for (const sector of this.#sheets.keys()) {
      if (area && !this.#touches(sector, area)) continue;
      const sheet = this.#sheet(sector);
      for (let at = 0; at < sheet.length; at += 2) {
        if (!test(sheet[at + 1] as Ref<Piece>)) continue;
        const column = this.#columnAt(sector, sheet[at] as number);
        const row = this.#rowAt(sector, sheet[at] as number);
        if (!area || isIn(area, column, row)) hexes.push(hexOnMap(column, row));
      }
    }
    return area ? hexes : hexes.sort();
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

  /** `choose` is asked wherever the other has something else. A sheet that comes out as the other's is not copied. */
  merge(
    other: ChartLayer<Piece>,
    choose: (ours: Ref<Piece> | undefined, theirs: Ref<Piece>, column: number, row: number) => Ref<Piece>,
  ): void {
    this.#knowledge ??= other.#knowledge;
    for (const sector of other.#sheets.keys()) {
      if (this.#sheets.get(sector) === other.#sheets.get(sector)) continue;
      const ours = this.#sheet(sector);
      const theirs = other.#sheet(sector);
      const merged = mergedSheet(ours, theirs, (mine, given, place) =>
        choose(mine, given, this.#columnAt(sector, place), this.#rowAt(sector, place)),
      );
      if (merged !== ours) this.#replace(sector, merged);
    }
  }

  set(hex: Hex, ref: Ref<Piece> | null | undefined): void {
    const sector = this.#sectorOf(columnOf(hex), rowOf(hex));
    const place = this.#placeOf(columnOf(hex), rowOf(hex));
    const sheet = this.#sheet(sector);
    let at = 0;
    while (at < sheet.length && (sheet[at] as number) < place) at += 2;
    const replaced = sheet[at] === place ? 2 : 0;
    this.#replace(sector, ref ? sheet.toSpliced(at, replaced, place, ref) : sheet.toSpliced(at, replaced));
  }

  /** From then on it holds keys, so that packing it again costs little. */
  pack(knowledge: Knowledge): PackedLayer {
    if (this.#packed) return this.#packed;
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
    this.#packed = packed;
    return packed;
  }

  #replace(sector: number, sheet: Sheet<Piece>): void {
    this.#packed = undefined;
    if (sheet.length > 0) this.#sheets.set(sector, sheet);
    else this.#sheets.delete(sector);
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

  #sectorOf(column: number, row: number): number {
    const { side } = this.#kind;
    return Math.floor(column / side) * 1000 + Math.floor(row / side);
  }

  #placeOf(column: number, row: number): number {
    const { side } = this.#kind;
    return (column % side) * side + (row % side);
  }

  #columnAt(sector: number, place: number): number {
    const { side } = this.#kind;
    return Math.floor(sector / 1000) * side + Math.floor(place / side);
  }

  #rowAt(sector: number, place: number): number {
    const { side } = this.#kind;
    return (sector % 1000) * side + (place % side);
  }
}

const BLANK: Sheet<never> = [];

function mergedSheet<Piece>(
  ours: Sheet<Piece>,
  theirs: Sheet<Piece>,
  choose: (ours: Ref<Piece> | undefined, theirs: Ref<Piece>, place: number) => Ref<Piece>,
): Sheet<Piece> {
  let merged: Sheet<Piece>[number][] | undefined;
  let here = 0;
  let copied = 0;
  for (let there = 0; there < theirs.length; there += 2) {
    const place = theirs[there] as number;
    while (here < ours.length && (ours[here] as number) < place) here += 2;
    const given = theirs[there + 1] as Ref<Piece>;
    const mine = here < ours.length && ours[here] === place ? (ours[here + 1] as Ref<Piece>) : undefined;
    const chosen = mine === given ? given : choose(mine, given, place);
    if (chosen === mine) continue;
    merged ??= [];
    while (copied < here) merged.push(ours[copied++] as Ref<Piece>);
    merged.push(place, chosen);
    if (mine) copied += 2;
  }
  if (!merged) return ours;
  const whole = merged.concat(ours.slice(copied));
  return whole.length === theirs.length && whole.every((item, at) => item === theirs[at]) ? theirs : whole;
}
