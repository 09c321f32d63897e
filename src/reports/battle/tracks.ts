import { groupBy } from "../../base/batches.ts";
import { shorten } from "../../base/text.ts";
import type { Fate, Place, SideSeen } from "../../game/index.ts";
import { capital, eventsOf } from "../present/words.ts";
import {
  apart,
  Clearing,
  meanPlace,
  type Point,
  type Projection,
  pathThrough,
  project,
  roundBelow,
  tenth,
} from "./geometry.ts";
import { type BattleRecord, blowsIn, miles, type Participant } from "./record.ts";

export const WIDTH = 660;
const MARGIN = 38;
const MOST_HEIGHT = 250;
const LEAST_HEIGHT = 70;
const MOST_ORDNANCE = 60;
const LETTER_WIDTH = 6.4;
const NUMBER = { width: 15, height: 15 };
const BURST = { width: 20, height: 20 };

const pen = (ink: string, weight: number, dashes: string, fill: string) => ({
  ink,
  weight,
  dashes,
  fill,
  lettering: fill === "#fff" ? "#000" : "#fff",
});

/** Told apart without colour, for any printer. */
export const PENS = {
  own: pen("#000", 2.2, "none", "#000"),
  friend: pen("#000", 1.6, "6 3", "#555"),
  foe: pen("#999", 3, "none", "#fff"),
  "other-foe": pen("#999", 3, "6 3", "#fff"),
};

export function penOf(record: BattleRecord, side: SideSeen): keyof typeof PENS {
  const { home } = record;
  if (!home.foes.includes(side.player)) return side === home ? "own" : "friend";
  return record.began.sides.find(({ player }) => home.foes.includes(player)) === side ? "foe" : "other-foe";
}

/** What gets a bold, numbered line: a ship, or in a large battle the body of a fleet. */
interface Lead {
  name: string;
  side: SideSeen;
  ships: Participant[];
  track: Map<number, Place>;
}

/** A fleet's line follows those of its ships that are still in the fight, while any are. */
function fleetLead(record: BattleRecord, side: SideSeen): Lead {
  const ships = record.shipsOf(side);
  const track = new Map<number, Place>();
  const fallenOut = new Set<number>();
  for (const move of record.moves) {
    const placesOf = (some: Participant[]): Place[] =>
      some.map((ship) => ship.track.get(move.number)).filter((at) => at !== undefined);
    const [fighting, all] = [placesOf(ships.filter(({ tag }) => !fallenOut.has(tag))), placesOf(ships)];
    if (all.length > 0) track.set(move.number, middlemost(fighting.length > 0 ? fighting : all));
    for (const { ship, change } of eventsOf(move, "ship-changed")) {
      if (change === "rallied") fallenOut.delete(ship);
      else if (change === "breaking-off" || change === "adrift") fallenOut.add(ship);
    }
  }
  return {
    name: ships.length > 1 ? `${record.whose(side)} ${ships.length} ships` : (ships[0]?.called ?? ""),
    side,
    ships,
    track,
  };
}

/** The mean of a scattered fleet may lie where no ship was. */
function middlemost(places: readonly Place[]): Place {
  const [x, y] = meanPlace(places);
  const offMean = (place: Place): number => Math.hypot(place[0] - x, place[1] - y);
  return places.reduce((best, place) => (offMean(place) < offMean(best) ? place : best));
}

const leadsOf = (record: BattleRecord): Lead[] =>
  (record.isLarge
    ? record.began.sides.map((side) => fleetLead(record, side))
    : record.ships.map((ship) => ({ name: ship.called, side: ship.side, ships: [ship], track: ship.track }))
  ).filter(({ track }) => track.size > 0);

/** Labels go on the side of a track that is away from the other ships. */
function outward(point: Point, others: readonly Point[]): number {
  const [nearest] = [...others].sort((a, b) => apart(a, point) - apart(b, point));
  return nearest && nearest.y < point.y ? Math.PI / 2 : -Math.PI / 2;
}

function ordnanceOf(record: BattleRecord, { at, zoom }: Projection) {
  const seen = eventsOf(record, "tracks").flatMap(({ ordnance }) => ordnance);
  const flights = (kind: "missiles" | "fighter"): string[] => {
    const legs = groupBy(
      seen.filter((one) => one.kind === kind),
      ({ id }) => id,
    );
    const paths = [...legs.values()]
      .map((flown) => [...flown.slice(0, 1).map(({ from }) => at(from)), ...flown.map((leg) => at(leg.at))])
      .filter((points) => points.some((point, index) => index > 0 && points[0] && apart(point, points[0]) > 6))
      .map(pathThrough);
    const distinct = [...new Set(paths)];
    return distinct.filter((_, index) => index % Math.ceil(distinct.length / MOST_ORDNANCE) === 0);
  };
  const clouds = [
    ...groupBy(
      seen.filter(({ kind }) => kind === "sand"),
      ({ id }) => id,
    ).values(),
  ].flatMap((legs) => legs.slice(0, 1));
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

const END_SYMBOLS: Record<Fate, string> = {
  held: "ship",
  escaped: "ship",
  adrift: "adrift",
  jumped: "jumped",
  captured: "captured",
  destroyed: "destroyed",
};

/** The plan of a battle: where everything went, drawn to one scale. */
export function drawTracks(record: BattleRecord) {
  const leads = leadsOf(record);
  const places = record.moves.flatMap(({ number }) =>
    (record.isLarge ? leads : record.ships).map(({ track }) => track.get(number)).filter((at) => at !== undefined),
  );
  const frame = { x: MARGIN, y: MARGIN, width: WIDTH - 2 * MARGIN, height: MOST_HEIGHT };
  const projection = project(places, frame, LEAST_HEIGHT);
  const { at, zoom } = projection;
  const height = projection.height + 2 * MARGIN + 14;
  const pointsOf = ({ track }: Pick<Lead, "track">): Point[] => [...track.values()].map(at);

  const barMiles = roundBelow(150 / zoom);
  const bar = { y: height - 10, length: tenth(barMiles * zoom), label: miles(barMiles) };
  const clearing = new Clearing(WIDTH, height);
  clearing.reserve({ x: 125, y: bar.y, width: 250, height: 18 });
  for (const point of leads.flatMap(pointsOf)) clearing.reserve({ ...point, width: 6, height: 6 });

  const ends = record.ships.flatMap((ship) => {
    const points = pointsOf(ship);
    const [last, symbol] = [points.at(-1), END_SYMBOLS[ship.fate ?? "held"]];
    if (!last) return [];
    if (!record.isLarge) clearing.reserve({ ...last, width: 14, height: 14 });
    const turn = symbol === "ship" ? headingOf(points) : 0;
    return { ...last, symbol, turn, size: record.isLarge ? 0.65 : 1, pen: PENS[penOf(record, ship.side)] };
  });

  return {
    height,
    bar,
    ends,
    ...ordnanceOf(record, projection),
    faint: record.isLarge ? [...new Set(record.ships.map((ship) => pathThrough(pointsOf(ship))))] : [],
    lines: leads.map((lead) => ({
      pen: PENS[penOf(record, lead.side)],
      path: pathThrough(pointsOf(lead)),
      dots: pointsOf(lead),
    })),
    ...labelsOf(record, leads, at, clearing),
  };
}

/** Names first, then the moves in which a ship was hit, then the other moves, as far as there is room. */
function labelsOf(record: BattleRecord, leads: readonly Lead[], at: Projection["at"], clearing: Clearing) {
  const stops = leads.flatMap((lead) =>
    record.moves.flatMap(({ number, events }) => {
      const place = lead.track.get(number);
      if (!place) return [];
      const others = leads.filter(({ side }) => side !== lead.side).map(({ track }) => track.get(number));
      const point = at(place);
      const hits = blowsIn(events).filter(({ target }) => lead.ships.some(({ tag }) => tag === target)).length;
      const angle = outward(point, others.filter((other) => other !== undefined).map(at));
      return { lead, move: number, point, hits, angle, isLast: !lead.track.has(number + 1) };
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
      const spot = clearing.beside(point, size, angle, hits > 0 ? 32 : 14);
      if (!spot) return [];
      labelled.push({ lead, point });
      const x = tenth(spot.x - (size.width - NUMBER.width) / 2);
      return { x, y: spot.y, from: point, move, hits, pen: PENS[penOf(record, lead.side)] };
    });
  return { names, numbers };
}
