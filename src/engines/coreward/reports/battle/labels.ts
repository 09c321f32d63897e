import { apart, capital, type Point, shorten, tenth } from "../../../../kit/index.ts";
import type { Clearing, Projection } from "./geometry.ts";
import { type Lead, PENS, penOf } from "./leads.ts";
import { type BattleRecord, hitsTaken, type Move, placesAt } from "./record.ts";

const LETTER_WIDTH = 6.4;
const NUMBER = { width: 15, height: 15 };
const BURST = { width: 20, height: 20 };

/** Labels go on the side of a track that is away from the other ships. */
function outward(point: Point, others: readonly Point[]): number {
  const [nearest] = [...others].sort((a, b) => apart(a, point) - apart(b, point));
  return nearest && nearest.y < point.y ? Math.PI / 2 : -Math.PI / 2;
}

/** Names first, then the moves in which a ship was hit, then the other moves, as far as there is room. */
export function labelsOf(
  record: BattleRecord,
  moves: readonly Move[],
  leads: readonly Lead[],
  at: Projection["at"],
  clearing: Clearing,
) {
  const stops = leads.flatMap((lead) =>
    moves.flatMap(({ number, events }, index) => {
      const place = lead.track.get(number);
      if (!place) return [];
      const others = leads.filter(({ side }) => side !== lead.side);
      const point = at(place);
      const hits = index > 0 ? hitsTaken(lead.ships, events) : 0;
      const angle = outward(point, placesAt(others, number).map(at));
      const isLast = index === moves.length - 1 || !lead.track.has(number + 1);
      return { lead, move: number, point, hits, angle, isLast };
    }),
  );
  const names = leads.flatMap((lead) => {
    const start = stops.find((stop) => stop.lead === lead);
    const text = shorten(capital(lead.name), 30);
    const spot =
      start && clearing.beside(start.point, { width: text.length * LETTER_WIDTH, height: 14 }, start.angle, 60);
    return start && spot ? { ...spot, text, from: start.point } : [];
  });
  const labelled: { lead: Lead; point: Point }[] = [];
  const numbers = stops
    .filter(({ move }) => move > 0)
    .sort((a, b) => Number(b.isLast) - Number(a.isLast) || b.hits - a.hits)
    .flatMap(({ lead, move, point, hits, angle }) => {
      if (labelled.some((other) => other.lead === lead && apart(other.point, point) < 9)) return [];
      const size = hits > 0 ? { width: NUMBER.width + BURST.width, height: BURST.height } : NUMBER;
      const spot = clearing.beside(point, size, angle, hits > 0 ? 41 : 23);
      if (!spot) return [];
      labelled.push({ lead, point });
      const x = tenth(spot.x - (size.width - NUMBER.width) / 2);
      return { x, y: spot.y, from: point, move, hits, pen: PENS[penOf(record, lead.side)] };
    });
  return { names, numbers };
}
