import { apart, tenth } from "../../../../kit/built-in.ts";
import { capital, groupBy, type Point, pathThrough, shorten, sumOf } from "../../../../kit/index.ts";
import type { Fate, Place } from "../../rules/combat/events.ts";
import { given } from "../../rules/words.ts";
import { eventsOf } from "../present/words.ts";
import { Clearing, type Projection, project, roundBelow } from "./geometry.ts";
import { type Lead, leadsOf, PENS, penOf } from "./leads.ts";
import { type BattleRecord, blowsIn, hitsTaken, type Move, miles, placesAt } from "./record.ts";

export const WIDTH = 660;
const MARGIN = 36;
const HEIGHTS = { alone: 240, paired: 160, least: 70 };
/** Flights of missiles or fighters in one panel. More would hide the ships. */
const MOST_FLIGHTS = { small: 24, large: 10 };
/** A second panel must draw the fighting this much larger to be worth its room. */
const WORTH_A_PANEL = 1.5;

function ordnanceOf(moves: readonly Move[], most: number, { at, zoom }: Projection) {
  const seen = moves
    .slice(1)
    .flatMap((move) => eventsOf(move, "tracks"))
    .flatMap(({ ordnance }) => ordnance);
  const byId = [...groupBy(seen, ({ id }) => id).values()];
  const legsOf = (kind: string) => byId.filter(([first]) => first.kind === kind);
  const flights = (kind: "missiles" | "fighter"): string[] => {
    const paths = legsOf(kind)
      .map((flown) => [at(flown[0].from), ...flown.map((leg) => at(leg.at))])
      .filter((points) => points.some((point, index) => index > 0 && points[0] && apart(point, points[0]) > 6))
      .map(pathThrough);
    const distinct = [...new Set(paths)];
    return distinct.filter((_, index) => index % Math.ceil(distinct.length / most) === 0);
  };
  const clouds = legsOf("sand").map(([first]) => first);
  const radius = tenth(Math.min(13, Math.max(7, 12 * zoom)));
  return {
    missiles: flights("missiles"),
    fighters: flights("fighter"),
    sand: [...new Map(clouds.map(({ from }) => [`${from}`, { ...at(from), radius }])).values()],
  };
}

const headingOf = (points: readonly Point[]): number => {
  const last = points.at(-1);
  const before = points.findLast((point) => last && apart(point, last) > 0.5);
  return last && before ? Math.round((Math.atan2(last.y - before.y, last.x - before.x) * 180) / Math.PI) : 0;
};

const endSymbol = (fate: Fate | null): string => (!fate || fate === "held" || fate === "escaped" ? "ship" : fate);

const placesIn = ({ track }: Pick<Lead, "track">, moves: readonly Move[]): Place[] =>
  given(moves.map(({ number }) => track.get(number)));

/** A ship that takes no part in a panel's fighting may run out of the frame. */
function projectionOf(leads: readonly Lead[], moves: readonly Move[], height: number): Projection {
  const tags = new Set(moves.flatMap(({ events }) => blowsIn(events)).flatMap(({ from, target }) => [from, target]));
  const engaged = leads.filter(({ ships }) => ships.some(({ tag }) => tags.has(tag)));
  const framed = (index: number): readonly Lead[] =>
    engaged.length < 2 || moves[index]?.number === 0 ? leads : engaged;
  const places = moves.flatMap((move, index) => framed(index).flatMap((lead) => placesIn(lead, [move])));
  return project(places, { x: MARGIN, y: MARGIN, width: WIDTH - 2 * MARGIN, height }, HEIGHTS.least);
}

/** A long approach or pursuit would shrink the fighting to a blot, so the battle may be cut in two where that helps most. */
function panelsOf({ moves }: BattleRecord, leads: readonly Lead[]): Move[][] {
  const weigh = (some: readonly Move[]): number => sumOf(some.slice(1), ({ events }) => 1 + blowsIn(events).length);
  const legibility = (panels: Move[][], height: number): number =>
    sumOf(panels, (panel) => weigh(panel) * Math.log(projectionOf(leads, panel, height).zoom)) / weigh(moves);
  const whole = { panels: [moves], score: legibility([moves], HEIGHTS.alone) + Math.log(WORTH_A_PANEL) };
  return moves
    .slice(2, -2)
    .map((_, index) => [moves.slice(0, index + 3), moves.slice(index + 2)])
    .map((panels) => ({ panels, score: legibility(panels, HEIGHTS.paired) }))
    .reduce((best, cut) => (cut.score > best.score ? cut : best), whole).panels;
}

/** The plan of a battle: where everything went, in one or two panels that have a scale each. */
export function drawTracks(record: BattleRecord) {
  const leads = leadsOf(record);
  const panels = panelsOf(record, leads);
  let top = 0;
  return panels.map((moves) => {
    const panel = drawPanel(record, leads, moves, panels.length > 1);
    top += panel.height;
    return { ...panel, top: top - panel.height };
  });
}

function drawPanel(record: BattleRecord, leads: readonly Lead[], moves: readonly Move[], paired: boolean) {
  const projection = projectionOf(leads, moves, paired ? HEIGHTS.paired : HEIGHTS.alone);
  const { at, zoom } = projection;
  const height = projection.height + 2 * MARGIN + 10;
  const pointsOf = (thing: Pick<Lead, "track">): Point[] => placesIn(thing, moves).map(at);
  const [first = 0, last = 0] = [moves[0]?.number, moves.at(-1)?.number];

  const barMiles = roundBelow(150 / zoom);
  const bar = { y: height - 10, length: tenth(barMiles * zoom), label: miles(barMiles) };
  const title = paired ? `${first === 0 ? "From the start" : `From move ${first}`} to move ${last}` : "";
  const clearing = new Clearing({ width: WIDTH, height });
  clearing.reserve({ x: 125, y: bar.y, width: 250, height: 18 });
  clearing.reserve({ x: WIDTH - 75, y: bar.y, width: 150, height: 18 });
  for (const lead of leads) clearing.reserveLine(pointsOf(lead));

  const ends = record.ships.flatMap((ship) => {
    const points = pointsOf(ship);
    const end = points.at(-1);
    if (!end || (first > 0 && points.length === 1)) return [];
    if (!record.isLarge) clearing.reserve({ ...end, width: 14, height: 14 });
    const symbol = endSymbol(ship.track.has(last + 1) ? null : ship.fate);
    if (record.isLarge && ship.track.has(last + 1)) return [];
    const turn = symbol === "ship" ? headingOf(points) : 0;
    return { ...end, symbol, turn, size: record.isLarge ? 0.7 : 1, pen: PENS[penOf(record, ship.side)] };
  });

  return {
    height,
    title,
    bar,
    ends,
    ...ordnanceOf(moves, record.isLarge ? MOST_FLIGHTS.large : MOST_FLIGHTS.small, projection),
    faint: record.isLarge ? [...new Set(record.ships.map((ship) => pathThrough(pointsOf(ship))))].filter(Boolean) : [],
    lines: leads.map((lead) => ({
      pen: PENS[penOf(record, lead.side)],
      path: pathThrough(pointsOf(lead)),
      dots: pointsOf(lead),
    })),
    ...labelsOf(record, moves, leads, at, clearing),
  };
}

const LETTER_WIDTH = 6.4;
const NUMBER = { width: 15, height: 15 };
const BURST = { width: 20, height: 20 };

/** Labels go on the side of a track that is away from the other ships. */
function outward(point: Point, others: readonly Point[]): number {
  const [nearest] = [...others].sort((a, b) => apart(a, point) - apart(b, point));
  return nearest && nearest.y < point.y ? Math.PI / 2 : -Math.PI / 2;
}

/** Names first, then the moves in which a ship was hit, then the other moves, as far as there is room. */
function labelsOf(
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
