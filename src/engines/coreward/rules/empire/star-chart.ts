import type { Knowledge } from "../../../../kit/knowledge.ts";
import { renumbered } from "../expedition/ruins/map.ts";
import { columnOf, type Hex, hexAt, rowOf } from "../galaxy/hex.ts";
import type { KnownSystem } from "./knowledge.ts";

/** What can be told of a star without reading it. */
export const MARKS = { visited: 1, surveyed: 2, settled: 4, private: 8, captives: 16 } as const;
const NOTES = MARKS.settled | MARKS.private;

const marksOn = ({ profile, surface, colony, ground, rumour, natives }: KnownSystem): number =>
  (profile ? MARKS.visited : 0) |
  (surface ? MARKS.surveyed : 0) |
  (colony ? MARKS.settled : 0) |
  (ground || rumour || natives ? MARKS.private : 0) |
  (ground?.captives.length ? MARKS.captives : 0);

/** A key's first letter is the marks of its star, or of all the stars of its sheet. */
const labelOf = (marks: number): string => String.fromCharCode(48 + marks);
const marksIn = (key: string): number => key.charCodeAt(0) - 48;

/** Of a square sector, in hexes. Stored charts depend on it. */
const SIDE = 6;

/** A star, or its key once it is stored; 0 where none is charted. */
type Slot = KnownSystem | string | 0;
/** One sector's slots, column by column. It is never changed. */
type Sheet = readonly Slot[];
const BLANK: Sheet = Array.from({ length: SIDE * SIDE }, () => 0);

/** As a star with notes is stored, so that what the world itself is like is stored once for everybody. */
type Noted = Pick<KnownSystem, "ground" | "rumour" | "natives" | "colony"> & { star: string };

/** Each sector's number, and then its sheet's key. */
export type PackedChart = { sheets: (number | string)[] };

const marksAt = (slot: Slot): number => (typeof slot === "string" ? marksIn(slot) : slot ? marksOn(slot) : 0);
const sectorOf = (hex: Hex): number => Math.floor(columnOf(hex) / SIDE) * 1000 + Math.floor(rowOf(hex) / SIDE);
const slotOf = (hex: Hex): number => (columnOf(hex) % SIDE) * SIDE + (rowOf(hex) % SIDE);
const hexIn = (sector: number, slot: number): Hex =>
  hexAt(Math.floor(sector / 1000) * SIDE + Math.floor(slot / SIDE), (sector % 1000) * SIDE + (slot % SIDE)) ?? "";

/**
 * What a player knows of the stars, as last seen. A stored one is the keys of its sheets, which hold the keys of their
 * stars, and each is read only when it is asked for. As JSON it is the list of the stars.
 */
export class StarChart {
  #sheets = new Map<number, Sheet | string>();
  #knowledge: Knowledge | undefined;
  #isForPlayer = false;

  static of(systems: Iterable<KnownSystem> = []): StarChart {
    const chart = new StarChart();
    for (const system of systems) chart.set(system);
    return chart;
  }

  static expand({ sheets }: PackedChart, knowledge: Knowledge): StarChart {
    const chart = new StarChart();
    chart.#knowledge = knowledge;
    for (let at = 0; at < sheets.length; at += 2) chart.#sheets.set(sheets[at] as number, sheets[at + 1] as string);
    return chart;
  }

  copy(): StarChart {
    const chart = new StarChart();
    [chart.#sheets, chart.#knowledge, chart.#isForPlayer] = [new Map(this.#sheets), this.#knowledge, this.#isForPlayer];
    return chart;
  }

  /** A copy in which ruins are numbered as they were found, since their true numbers would hint at the rest. */
  forPlayer(): StarChart {
    const chart = this.copy();
    chart.#isForPlayer = true;
    return chart;
  }

  has(hex: Hex): boolean {
    return Boolean(this.#slotAt(hex));
  }

  marksAt(hex: Hex): number {
    return marksAt(this.#slotAt(hex));
  }

  at(hex: Hex): KnownSystem | undefined {
    const slot = this.#slotAt(hex);
    return slot ? this.#starIn(slot) : undefined;
  }

  /** Those with a mark, or else all. */
  count(mark = 0): number {
    let count = 0;
    for (const sector of this.#sheets.keys())
      for (const slot of this.#sheet(sector)) if (slot && (marksAt(slot) & mark) === mark) count++;
    return count;
  }

  /** The same, in the order of their hexes. */
  all(mark = 0): KnownSystem[] {
    const stars: KnownSystem[] = [];
    for (const [sector, sheet] of this.#sheets) {
      if (typeof sheet === "string" && (marksIn(sheet) & mark) !== mark) continue;
      for (const slot of this.#sheet(sector))
        if (slot && (marksAt(slot) & mark) === mark) stars.push(this.#starIn(slot));
    }
    return stars.sort((a, b) => (a.hex < b.hex ? -1 : 1));
  }

  toJSON(): KnownSystem[] {
    return this.all();
  }

  set(system: KnownSystem): void {
    this.#fill(system.hex, system);
  }

  /** The hexes of the stars that the other lacks, or has not visited or surveyed where this one has. */
  beyond(other: StarChart): Hex[] {
    const hexes: Hex[] = [];
    for (const [sector, sheet] of this.#sheets) {
      if (sheet === other.#sheets.get(sector)) continue;
      const [ours, theirs] = [this.#sheet(sector), other.#sheet(sector)];
      for (let index = 0; index < ours.length; index++) {
        const [our = 0, their = 0] = [ours[index], theirs[index]];
        if (our !== their && our && (!their || marksAt(our) & ~marksAt(their) & (MARKS.visited | MARKS.surveyed)))
          hexes.push(hexIn(sector, index));
      }
    }
    return hexes;
  }

  /** Refers to the other's star as it stands. False, with nothing done, if either has more there than the bare star. */
  adopt(other: StarChart, hex: Hex): boolean {
    const slot = other.#slotAt(hex);
    if (this.marksAt(hex) !== 0 || marksAt(slot) & NOTES) return false;
    this.#knowledge ??= other.#knowledge;
    this.#fill(hex, slot);
    return true;
  }

  /** From then on it holds keys, so that packing it again costs nothing. */
  pack(knowledge: Knowledge): PackedChart {
    const sheets: PackedChart["sheets"] = [];
    for (const [sector, sheet] of [...this.#sheets].sort(([a], [b]) => a - b)) {
      const key = typeof sheet === "string" ? sheet : keepSheet(sheet, knowledge);
      this.#sheets.set(sector, key);
      sheets.push(sector, key);
    }
    this.#knowledge = knowledge;
    return { sheets };
  }

  #fill(hex: Hex, slot: Slot): void {
    const sector = sectorOf(hex);
    this.#sheets.set(sector, this.#sheet(sector).with(slotOf(hex), slot));
  }

  #slotAt(hex: Hex): Slot {
    return this.#sheet(sectorOf(hex))[slotOf(hex)] ?? 0;
  }

  #sheet(sector: number): Sheet {
    const sheet = this.#sheets.get(sector) ?? BLANK;
    return typeof sheet === "string" ? this.#recall<Sheet>(sheet) : sheet;
  }

  #starIn(slot: KnownSystem | string): KnownSystem {
    const system = typeof slot === "string" ? this.#recallStar(slot) : slot;
    const { ground } = system;
    return this.#isForPlayer && ground?.ruin
      ? { ...system, ground: { ...ground, ruin: renumbered(ground.ruin) } }
      : system;
  }

  #recallStar(key: string): KnownSystem {
    if (!(marksIn(key) & NOTES)) return this.#recall(key);
    const { star, ground, rumour, natives, colony } = this.#recall<Noted>(key);
    const { hex, name, star: type, gasGiant, profile, surface } = this.#recall<KnownSystem>(star);
    return { hex, name, star: type, gasGiant, profile, surface, ground, rumour, natives, colony };
  }

  #recall<Piece extends object>(key: string): Piece {
    if (!this.#knowledge) throw new Error(`A chart that was never stored refers to ${key}`);
    return this.#knowledge.recall(key);
  }
}

function keepSheet(sheet: Sheet, knowledge: Knowledge): string {
  const keys = sheet.map((slot) => (typeof slot === "object" ? keepStar(slot, knowledge) : slot));
  return knowledge.keep(keys, labelOf(keys.reduce((marks: number, key) => marks | marksAt(key), 0)));
}

function keepStar(system: KnownSystem, knowledge: Knowledge): string {
  const marks = marksOn(system);
  if (!(marks & NOTES)) return knowledge.keep(system, labelOf(marks));
  const { ground, rumour, natives, colony } = system;
  const star = keepStar({ ...system, ground: null, rumour: null, natives: null, colony: null }, knowledge);
  return knowledge.keep({ star, ground, rumour, natives, colony } satisfies Noted, labelOf(marks));
}
