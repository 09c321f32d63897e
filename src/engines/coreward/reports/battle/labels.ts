import { apart, tenth } from "../../../../kit/built-in.ts";
import { capital, type Point, shorten, sumOf } from "../../../../kit/index.ts";
import { type Clearing, leaderTo } from "../clearing.ts";
import type { Projection } from "./geometry.ts";
import { type Lead, PENS, penOf } from "./leads.ts";
import { type BattleRecord, hitsTaken, type Move } from "./record.ts";

const LETTER_WIDTH = 6.8;
/** Each with some white round it. */
const NUMBER = { width: 20, height: 19 };
const BURST = { width: 20, height: 25 };
/** Along one track. The strip below the plot has every move. */
const NUMBERS_APART = 34;
const MOST_BURSTS = 2;

export interface Stop {
  lead: Lead;
  move: number;
  point: Point;
  hits: number;
  /** The side of the track that is away from the other fleets. */
  angle: number;
}

/** Where each lead was after each move of a panel. */
export function stopsOf(leads: readonly Lead[], moves: readonly Move[], at: Projection["at"]): Stop[][] {
  const tracks = leads.map((lead) =>
    moves.flatMap(({ number, events }, index) => {
      const place = lead.track.get(number);
      return place ? { lead, move: number, point: at(place), hits: index > 0 ? hitsTaken(lead.ships, events) : 0 } : [];
    }),
  );
  const level = (stops: { point: Point }[]): number => sumOf(stops, ({ point }) => point.y) / stops.length;
  const middle = level(tracks.flat());
  return tracks.map((stops) =>
    stops.map((stop) => ({ ...stop, angle: level(stops) > middle ? Math.PI / 2 : -Math.PI / 2 })),
  );
}

export function nameBeside(clearing: Clearing, name: string, from: Point, angle: number) {
  const text = shorten(capital(name), 30);
  const size = { width: text.length * LETTER_WIDTH + 4, height: 16 };
  const spot = clearing.beside(from, size, angle, 80, 7);
  return spot ? [{ ...spot, text, from, leader: leaderTo({ ...spot, ...size }, from, 12) }] : [];
}

/** The moves in which a lead was hit hardest, then its last, then others as far as there is room. */
export function numbersBeside(clearing: Clearing, record: BattleRecord, tracks: readonly Stop[][]) {
  const ranked = tracks.flatMap((stops) => {
    const hardest = stops.filter(({ hits }) => hits > 0).sort((a, b) => b.hits - a.hits);
    return stops.map((stop) =>
      hardest.slice(0, MOST_BURSTS).includes(stop)
        ? { ...stop, rank: 1 + stop.hits }
        : { ...stop, hits: 0, rank: Number(stop === stops.at(-1)) },
    );
  });
  const labelled: Stop[] = [];
  return ranked
    .filter(({ move }) => move > 0)
    .sort((a, b) => b.rank - a.rank)
    .flatMap((stop) => {
      const { lead, move, point, hits, angle, rank } = stop;
      if (labelled.some((other) => other.lead === lead && apart(other.point, point) < NUMBERS_APART)) return [];
      const size = hits > 0 ? { width: NUMBER.width + BURST.width, height: BURST.height } : NUMBER;
      const spot = clearing.beside(point, size, angle, rank > 0 ? 39 : 11);
      if (!spot) return [];
      labelled.push(stop);
      const x = tenth(spot.x - (size.width - NUMBER.width) / 2);
      return { x, y: spot.y, from: point, move, hits, pen: PENS[penOf(record, lead.side)] };
    });
}
