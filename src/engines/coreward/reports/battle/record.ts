import { figures } from "../../../../kit/built-in.ts";
import { capital } from "../../../../kit/index.ts";
import type { AfterAction, Combatant, Fate, Place, SideSeen, Tag } from "../../rules/combat/events.ts";
import type { EventOf, ObservedEvent } from "../../rules/events.ts";
import { given } from "../../rules/words.ts";
import { eventsOf } from "../present/words.ts";

/** With more ships than this, a battle is told by sides rather than by ships. */
const MOST_SHIPS_TOLD_SINGLY = 6;

export interface Participant extends Combatant {
  side: SideSeen;
  /** How the text names it: with its owner, if another ship has the same name. */
  called: string;
  /** Null if the reader did not see what became of it. */
  fate: Fate | null;
  /** Where it was seen, by move. */
  track: Map<number, Place>;
}

/** A movement segment, and the action segments that follow it. */
export interface Move {
  number: number;
  /** Ten-minute segments before it. */
  start: number;
  end: number;
  events: ObservedEvent[];
}

/** One battle as its reader saw it, sorted out for telling and drawing. */
export class BattleRecord {
  readonly ships: Participant[];
  readonly moves: Move[] = [];
  /** What followed the last shot. */
  readonly aftermath: ObservedEvent[] = [];
  readonly ownShips: AfterAction[];
  readonly #byTag: Map<Tag, Participant>;

  constructor(
    readonly began: EventOf<"battle-began">,
    readonly events: ObservedEvent[],
    readonly ending: EventOf<"battle-ended">,
    /** Null for one who sees everything and has no side, as in a trial. */
    readonly reader: number | null,
  ) {
    this.ownShips = eventsOf({ events }, "after-action");
    const fates = new Map([...ending.fates, ...this.ownShips].map(({ tag, fate }) => [tag, fate]));
    const names = began.sides.flatMap(({ ships }) => ships.map(({ name }) => name));
    this.ships = began.sides.flatMap((side) =>
      side.ships.map((ship) => {
        const shared = names.indexOf(ship.name) !== names.lastIndexOf(ship.name);
        const called = shared ? `${this.whose(side)} ${ship.name}` : ship.name;
        return { side, called, fate: fates.get(ship.tag) ?? null, track: new Map(), ...ship };
      }),
    );
    this.#byTag = new Map(this.ships.map((ship) => [ship.tag, ship]));
    for (const event of events) this.#file(event);
  }

  #file(event: ObservedEvent): void {
    const current = this.moves.at(-1);
    if (event.type === "battle-move") {
      if (current) current.end = event.segment;
      this.moves.push({ number: event.move, start: event.segment, end: this.ending.segments, events: [] });
    } else if (event.type === "boarding" || this.aftermath.length > 0) this.aftermath.push(event);
    else current?.events.push(event);
    if (event.type === "tracks") for (const { tag, at } of event.ships) this.ship(tag).track.set(event.move, at);
  }

  get isLarge(): boolean {
    return this.ships.length > MOST_SHIPS_TOLD_SINGLY;
  }

  /** The side that the diagram draws in black: the reader's, or else the intruder's. */
  get home(): SideSeen {
    const side = this.began.sides.find(({ player }) => player === this.reader) ?? this.began.sides[0];
    if (!side) throw new Error("A battle has no sides");
    return side;
  }

  get enemies(): Participant[] {
    return this.ships.filter(({ side }) => this.home.foes.includes(side.player));
  }

  ship(tag: Tag): Participant {
    const ship = this.#byTag.get(tag);
    if (!ship) throw new Error(`The battle has no ship ${tag}`);
    return ship;
  }

  shipsOf(side: SideSeen): Participant[] {
    return this.ships.filter((ship) => ship.side === side);
  }

  who({ player, name }: SideSeen): string {
    return player === this.reader ? "you" : name;
  }

  whose(side: SideSeen): string {
    return side.player === this.reader ? "your" : `${side.name}'s`;
  }

  title(side: SideSeen): string {
    return capital(this.who(side));
  }

  /** In thousands of miles: how far the middle ship of the home side was from her nearest enemy. */
  rangeAt(move: number): number | null {
    const enemies = placesAt(this.enemies, move);
    const fired = eventsOf({ events: this.moves.find(({ number }) => number === move)?.events ?? [] }, "volley")
      .filter(({ weapon }) => weapon !== "fighter")
      .filter(({ from, target }) => this.ship(from).side === this.home || this.ship(target).side === this.home)
      .map(({ range }) => range);
    const watchers = enemies.length > 0 ? placesAt(this.shipsOf(this.home), move) : [];
    const seen = watchers.map((at) => Math.min(...enemies.map((enemy) => gridRange(at, enemy))));
    const ranges = (fired.length > 0 ? fired : seen).sort((a, b) => a - b);
    return ranges[Math.floor((ranges.length - 1) / 2)] ?? null;
  }
}

/** Ranges are counted in hexes, which is a little more than the straight line. Places are rounded, so this is too. */
function gridRange([x1, y1]: Place, [x2, y2]: Place): number {
  const rows = Math.abs(y1 - y2) / (Math.sqrt(3) / 2);
  const range = Math.max(rows, Math.abs(x1 - x2) + rows / 2);
  return range > 60 ? 5 * Math.round(range / 5) : Math.round(range);
}

export function battlesIn(events: readonly ObservedEvent[], reader: number | null): BattleRecord[] {
  return eventsOf({ events }, "battle-began").flatMap((began) => {
    const start = events.indexOf(began);
    const next = events.findIndex(({ type }, index) => index > start && type === "battle-began");
    const later = events.slice(start, next < 0 ? undefined : next);
    const ending = eventsOf({ events: later }, "battle-ended").at(-1);
    return ending ? new BattleRecord(began, later.slice(0, later.indexOf(ending)), ending, reader) : [];
  });
}

export type Blow = EventOf<"hit" | "hit-seen">;

export const blowsIn = (events: readonly ObservedEvent[]): Blow[] =>
  events.filter((event) => event.type === "hit" || event.type === "hit-seen");

export const hitsScored = (ships: readonly Participant[], events: readonly ObservedEvent[]): number =>
  blowsIn(events).filter(({ from, weapon }) => weapon !== "magazine" && ships.some(({ tag }) => tag === from)).length;

export const hitsTaken = (ships: readonly Participant[], events: readonly ObservedEvent[]): number =>
  blowsIn(events).filter(({ target }) => ships.some(({ tag }) => tag === target)).length;

export const miles = (thousands: number): string =>
  thousands === 0 ? "point-blank range" : `${figures(thousands)},000 miles`;

export const clock = (segments: number): string => `${Math.floor(segments / 6)}:${segments % 6}0`;

/** Of those that were seen in a move. */
export const placesAt = (ships: readonly Pick<Participant, "track">[], move: number): Place[] =>
  given(ships.map(({ track }) => track.get(move)));
