import type { Knowledge } from "../../../../kit/knowledge.ts";
import { renumbered } from "../expedition/ruins/map.ts";
import { type Area, type Hex, hexOnMap } from "../galaxy/hex.ts";
import { ChartLayer, type LayerKind, type PackedLayer } from "./chart-layer.ts";
import type { KnownColony, KnownSystem, KnownWorld } from "./knowledge.ts";

/** What only the player's own people have found out or heard. */
type Notes = Pick<KnownSystem, "ground" | "rumour" | "natives">;

/** What can be told of a world without reading it. The last two are all that finding a way needs. */
export const [VISITED, SURVEYED, GAS_GIANT, FUEL_PORT] = [1, 2, 4, 8];
const CAPTIVES = 1;

export const FUEL_PORTS = "ABC";

const WORLDS: LayerKind<KnownWorld> = {
  side: 8,
  marksOn: ({ gasGiant, profile, surface }) =>
    (profile ? VISITED : 0) |
    (surface ? SURVEYED : 0) |
    (gasGiant ? GAS_GIANT : 0) |
    (profile && FUEL_PORTS.includes(profile.starport) ? FUEL_PORT : 0),
};
const COLONIES: LayerKind<never> = { side: 12, marksOn: () => 0 };
const NOTES: LayerKind<Notes> = { side: 16, marksOn: ({ ground }) => (ground?.captives.length ? CAPTIVES : 0) };

const NO_NOTES: Notes = { ground: null, rumour: null, natives: null };

/** A colony is no longer than a key would be, and so stands in its sheet: "12+", or from orbit "12-3,8 Kelmar". */
const asText = ({ owner, friendly, name, defences }: KnownColony): string =>
  `${owner}${friendly ? "+" : "-"}${defences ? `${defences.warriors},${defences.militia}` : ""}${name === null ? "" : ` ${name}`}`;

/** Three times as quick as `parseInt`, and a chart has thousands. */
function ownerIn(text: string): number {
  let owner = 0;
  for (let at = 0; text.charCodeAt(at) >= 48; at++) owner = owner * 10 + text.charCodeAt(at) - 48;
  return owner;
}

function colonyIn(text: string | undefined): KnownColony | null {
  if (text === undefined) return null;
  const owner = ownerIn(text);
  const sign = String(owner).length;
  const space = text.indexOf(" ");
  const figures = text.slice(sign + 1, space < 0 ? undefined : space);
  const comma = figures.indexOf(",");
  return {
    owner,
    friendly: text[sign] === "+",
    name: space < 0 ? null : text.slice(space + 1),
    defences:
      comma < 0 ? null : { warriors: Number(figures.slice(0, comma)), militia: Number(figures.slice(comma + 1)) },
  };
}

export type PackedChart = Record<"worlds" | "colonies" | "notes", PackedLayer> & { size: number };

/**
 * What a player knows of the stars, as last seen. The worlds are a layer by themselves, since they look the same to
 * all who have come as near, and so are stored once for all of them. As JSON it is the list of the stars.
 */
export class StarChart {
  #worlds: ChartLayer<KnownWorld>;
  #colonies: ChartLayer<never>;
  #notes: ChartLayer<Notes>;
  readonly #whole = new Map<Hex, KnownSystem>();
  #size: number;
  #isForPlayer = false;

  constructor(packed?: PackedChart, knowledge?: Knowledge) {
    this.#worlds = new ChartLayer(WORLDS, packed?.worlds, knowledge);
    this.#colonies = new ChartLayer(COLONIES, packed?.colonies, knowledge);
    this.#notes = new ChartLayer(NOTES, packed?.notes, knowledge);
    this.#size = packed?.size ?? 0;
  }

  static of(systems: Iterable<KnownSystem>): StarChart {
    const chart = new StarChart();
    for (const { hex, name, star, gasGiant, profile, surface, ...rest } of systems) {
      chart.add({ hex, name, star, gasGiant, profile, surface });
      chart.amend(hex, rest);
    }
    return chart;
  }

  pack(knowledge: Knowledge): PackedChart {
    return {
      size: this.#size,
      worlds: this.#worlds.pack(knowledge),
      colonies: this.#colonies.pack(knowledge),
      notes: this.#notes.pack(knowledge),
    };
  }

  toJSON(): KnownSystem[] {
    return this.all();
  }

  copy(): StarChart {
    const chart = new StarChart();
    [chart.#worlds, chart.#colonies, chart.#notes] = [this.#worlds.copy(), this.#colonies.copy(), this.#notes.copy()];
    [chart.#size, chart.#isForPlayer] = [this.#size, this.#isForPlayer];
    return chart;
  }

  /** A copy in which ruins are numbered as they were found, since their true numbers would hint at the rest. */
  forPlayer(): StarChart {
    const chart = this.copy();
    chart.#isForPlayer = true;
    return chart;
  }

  get isForPlayer(): boolean {
    return this.#isForPlayer;
  }

  get size(): number {
    return this.#size;
  }

  has(hex: Hex): boolean {
    return this.#worlds.refAt(hex) !== undefined;
  }

  hasAt(column: number, row: number): boolean {
    return this.#worlds.refIn(column, row) !== undefined;
  }

  is(mark: number, hex: Hex): boolean {
    return (this.#worlds.marksOf(this.#worlds.refAt(hex)) & mark) !== 0;
  }

  isAt(mark: number, column: number, row: number): boolean {
    return (this.#worlds.marksOf(this.#worlds.refIn(column, row)) & mark) !== 0;
  }

  worldAt(hex: Hex): KnownWorld | undefined {
    return this.#worlds.at(hex);
  }

  colonyAt(hex: Hex): KnownColony | null {
    return colonyIn(this.#colonies.refAt(hex));
  }

  rumourAt(hex: Hex): KnownSystem["rumour"] {
    return this.#notes.at(hex)?.rumour ?? null;
  }

  /** The same object each time, until the star is amended. */
  at(hex: Hex): KnownSystem | undefined {
    const known = this.#whole.get(hex);
    if (known) return known;
    const world = this.#worlds.at(hex);
    if (!world) return undefined;
    const { name, star, gasGiant, profile, surface } = world;
    const { ground: noted, rumour, natives } = this.#notes.at(hex) ?? NO_NOTES;
    const ground = this.#isForPlayer && noted?.ruin ? { ...noted, ruin: renumbered(noted.ruin) } : noted;
    const system = { hex, name, star, gasGiant, profile, surface, ground, rumour, natives, colony: this.colonyAt(hex) };
    this.#whole.set(hex, system);
    return system;
  }

  /** Of all the stars, or of those that have been visited or surveyed. Like the lists below, it is in their order. */
  hexes(step = 0): Hex[] {
    return this.#worlds.hexesMarked(step);
  }

  /** In no order. */
  hexesIn(area: Area, step: number): Hex[] {
    return this.#worlds.hexesMarked(step, area);
  }

  count(step: number): number {
    return this.#worlds.count(step);
  }

  all(step = 0): KnownSystem[] {
    return this.#systemsAt(this.hexes(step));
  }

  rulerAt(hex: Hex): number | null {
    const text = this.#colonies.refAt(hex);
    return text === undefined ? null : ownerIn(text);
  }

  hexesRuledBy(owner: number): Hex[] {
    return this.#colonies.hexesWhere((text) => ownerIn(text) === owner);
  }

  withNotes(): KnownSystem[] {
    return this.#systemsAt(this.#notes.hexesMarked(0));
  }

  withCaptives(): KnownSystem[] {
    return this.#systemsAt(this.#notes.hexesMarked(CAPTIVES));
  }

  /**
   * Takes each star that this chart lacks, or has not visited or surveyed where the other has. `retold` says what to note
   * of a colony on one that it has not visited. Null if there was none to take.
   */
  learnFrom(
    other: StarChart,
    retold: (colony: KnownColony) => KnownColony | null,
  ): { stars: number; surveys: number } | null {
    const worlds = this.#worlds;
    const learnt = { stars: 0, surveys: 0 };
    let isNews = false;
    worlds.merge(other.#worlds, (ours, theirs, column, row) => {
      const had = worlds.marksOf(ours);
      const given = worlds.marksOf(theirs);
      if (ours && !(given & ~had & (VISITED | SURVEYED))) return ours;
      isNews = true;
      if (!ours) learnt.stars++;
      if (given & SURVEYED) learnt.surveys++;
      const visited = had & VISITED && worlds.read(ours);
      if (visited) return { ...visited, surface: worlds.read(theirs)?.surface ?? null };
      const told = colonyIn(other.#colonies.refIn(column, row));
      const colony = told && !this.#colonies.refIn(column, row) && retold(told);
      if (colony) this.#colonies.set(hexOnMap(column, row), asText(colony));
      return theirs;
    });
    this.#size += learnt.stars;
    this.#whole.clear();
    return isNews ? learnt : null;
  }

  add(world: KnownWorld): void {
    if (!this.has(world.hex)) this.#size++;
    this.#whole.delete(world.hex);
    this.#worlds.set(world.hex, world);
  }

  amend(hex: Hex, learnt: Partial<KnownSystem>): void {
    if (!this.has(hex)) throw new Error(`${hex} is not on the chart`);
    this.#whole.delete(hex);
    if (learnt.colony !== undefined) this.#colonies.set(hex, learnt.colony && asText(learnt.colony));
    const world = ("profile" in learnt || "surface" in learnt) && this.#worlds.at(hex);
    if (world) {
      const { profile = world.profile, surface = world.surface } = learnt;
      if (profile !== world.profile || surface !== world.surface) this.add({ ...world, profile, surface });
    }
    if ("ground" in learnt || "rumour" in learnt || "natives" in learnt) {
      const old = this.#notes.at(hex) ?? NO_NOTES;
      const { ground = old.ground, rumour = old.rumour, natives = old.natives } = learnt;
      this.#notes.set(hex, (ground ?? rumour ?? natives) && { ground, rumour, natives });
    }
  }

  #systemsAt(hexes: readonly Hex[]): KnownSystem[] {
    return hexes.map((hex) => this.at(hex)).filter((system) => system !== undefined);
  }
}
