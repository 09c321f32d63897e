import { apart, tenth } from "../../../../kit/built-in.ts";
import { groupBy, type Point, pathThrough, sumOf } from "../../../../kit/index.ts";
import type { Fate, Place } from "../../rules/combat/events.ts";
import { given } from "../../rules/words.ts";
import { Clearing } from "../clearing.ts";
import { eventsOf } from "../present/words.ts";
import { type Projection, project, roundBelow } from "./geometry.ts";
import { nameBeside, numbersBeside, stopsOf } from "./labels.ts";
import { type Lead, leadsOf, PENS, penOf } from "./leads.ts";
import { type BattleRecord, blowsIn, type Move, miles } from "./record.ts";

export const WIDTH = 660;
const MARGIN = 36;
const HEIGHTS = { alone: 240, paired: 160, least: 70 };
/** Flights of missiles or fighters in one panel. More would hide the ships. */
const MOST_FLIGHTS = { missiles: 6, fighter: 2 };
/** A second panel must draw the fighting this much larger to be worth its room. */
const WORTH_A_PANEL = 1.5;

function ordnanceOf(moves: readonly Move[], { at, zoom }: Projection) {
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
    return distinct.filter((_, index) => index % Math.ceil(distinct.length / MOST_FLIGHTS[kind]) === 0);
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

type Framed = Pick<Lead, "ships" | "track">;

/** Each ship of a small battle is kept in the frame, and of a large one the body of each fleet. */
const framedIn = (record: BattleRecord, leads: readonly Lead[]): readonly Framed[] =>
  record.isLarge ? leads : [...record.ships.map((ship) => ({ ships: [ship], track: ship.track })), ...leads];

/** A ship that takes no part in a panel's fighting may run out of the frame. */
function projectionOf(leads: readonly Framed[], moves: readonly Move[], height: number): Projection {
  const tags = new Set(moves.flatMap(({ events }) => blowsIn(events)).flatMap(({ from, target }) => [from, target]));
  const engaged = leads.filter(({ ships }) => ships.some(({ tag }) => tags.has(tag)));
  const framed = (index: number): readonly Framed[] =>
    engaged.length < 2 || moves[index]?.number === 0 ? leads : engaged;
  const places = moves.flatMap((move, index) => framed(index).flatMap((lead) => placesIn(lead, [move])));
  return project(places, { x: MARGIN, y: MARGIN, width: WIDTH - 2 * MARGIN, height }, HEIGHTS.least);
}

/** A long approach or pursuit would shrink the fighting to a blot, so the battle may be cut in two where that helps most. */
function panelsOf({ moves }: BattleRecord, leads: readonly Framed[]): Move[][] {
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
  const panels = panelsOf(record, framedIn(record, leads));
  let top = 0;
  return panels.map((moves) => {
    const panel = drawPanel(record, leads, moves, panels.length > 1);
    top += panel.height;
    return { ...panel, top: top - panel.height };
  });
}

const SYMBOL = 19;
const LARGE_BATTLE_SYMBOLS = 0.75;

/** Where each ship was last seen. One that would lie on another is moved aside, with a line to its true place. */
function endsOf(record: BattleRecord, moves: readonly Move[], at: Projection["at"], clearing: Clearing) {
  const [first = 0, last = 0] = [moves[0]?.number, moves.at(-1)?.number];
  const size = record.isLarge ? LARGE_BATTLE_SYMBOLS : 1;
  const box = { width: SYMBOL * size, height: SYMBOL * size };
  return record.ships.flatMap((ship) => {
    const points = placesIn(ship, moves).map(at);
    const [from, goesOn] = [points.at(-1), ship.track.has(last + 1)];
    if (!from || (first > 0 && points.length === 1) || (record.isLarge && goesOn)) return [];
    if (!clearing.holds({ ...from, width: 0, height: 0 })) return [];
    const spot = clearing.take({ ...from, ...box }) ? from : clearing.beside(from, box, -Math.PI / 2, 40);
    if (!spot) return [];
    const symbol = endSymbol(goesOn ? null : ship.fate);
    const turn = symbol === "ship" ? headingOf(points) : 0;
    return { ...spot, from, ship, symbol, turn, size, pen: PENS[penOf(record, ship.side)] };
  });
}

function drawPanel(record: BattleRecord, leads: readonly Lead[], moves: readonly Move[], paired: boolean) {
  const projection = projectionOf(framedIn(record, leads), moves, paired ? HEIGHTS.paired : HEIGHTS.alone);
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
  const ends = endsOf(record, moves, at, clearing);
  const inFleets = leads.flatMap(({ ships }) => (ships.length > 1 ? ships : []));
  for (const lead of leads) clearing.reserveLine(pointsOf(lead));

  const tracks = stopsOf(leads, moves, at);
  const starts = given(tracks.map(([start]) => start));
  for (const { point } of starts) clearing.reserve({ ...point, width: 11, height: 11 });
  const named = record.isLarge ? [] : ends.filter(({ ship }) => inFleets.includes(ship));
  const names = [
    ...starts.flatMap(({ lead, point, angle }) => nameBeside(clearing, lead.name, point, angle)),
    ...named.flatMap(({ ship, x, y }) =>
      nameBeside(clearing, ship.called, { x, y }, y > height / 2 ? Math.PI / 2 : -Math.PI / 2).map((name) => ({
        ...name,
        minor: true,
      })),
    ),
  ];

  return {
    height,
    title,
    bar,
    ends,
    ...ordnanceOf(moves, projection),
    faint: [...new Set(inFleets.map((ship) => pathThrough(pointsOf(ship))))].filter(Boolean),
    lines: leads.map((lead) => ({
      pen: PENS[penOf(record, lead.side)],
      path: pathThrough(pointsOf(lead)),
      dots: pointsOf(lead),
    })),
    names,
    numbers: numbersBeside(clearing, record, tracks),
  };
}
