import { type House, tenth } from "../../../../kit/built-in.ts";
import { capital, type Drawing, pathThrough, shorten, sumOf } from "../../../../kit/index.ts";
import type { SideSeen } from "../../rules/combat/events.ts";
import { given } from "../../rules/words.ts";
import { PENS, penOf } from "./leads.ts";
import { type BattleRecord, hitsTaken } from "./record.ts";
import { drawTracks, WIDTH } from "./tracks.ts";

const STRIP = { left: 104, right: WIDTH - 6, plot: 56, row: 14 };
/** In thousands of miles, with the lines at which lasers lose their aim. */
const RANGE_SHOWN = 500;
const RANGE_LINES = [150, 300];
const NARROWEST_COLUMN = 17;
const MOST_ROWS = 8;
const KEY_ROW = 19;

/** The battle against time: the range in each move, and under it the hits that each side took. */
function drawStrip(record: BattleRecord) {
  const all = record.moves.filter(({ number }) => number > 0);
  const width = STRIP.right - STRIP.left;
  // Where the moves are too many for a column each, neighbours share one.
  const share = Math.ceil((all.length * NARROWEST_COLUMN) / width);
  const columns = all
    .filter((_, index) => index % share === 0)
    .map((_, index) => all.slice(index * share, (index + 1) * share));
  const xOf = (column: number): number => tenth(STRIP.left + (width * (column + 0.5)) / columns.length);
  const yOf = (range: number): number => tenth(STRIP.plot * (1 - Math.min(range, RANGE_SHOWN) / RANGE_SHOWN));
  const points = columns.flatMap(([move], column) => {
    const range = move ? record.rangeAt(move.number) : null;
    return range === null ? [] : { x: xOf(column), y: yOf(range), label: range, above: range < 0.75 * RANGE_SHOWN };
  });
  const hitsOn = (side: SideSeen) =>
    columns.map((moves) => sumOf(moves, ({ events }) => hitsTaken(record.shipsOf(side), events)));
  const rows = [
    { label: "Move", bold: true, figures: columns.map(([move]) => move?.number ?? 0) },
    ...record.began.sides
      .filter((side, place) => place < 2 || side === record.home || hitsOn(side).some(Boolean))
      .slice(0, MOST_ROWS)
      .map((side) => ({ label: shorten(`Hits on ${record.who(side)}`, 20), bold: false, figures: hitsOn(side) })),
  ];
  return {
    ...STRIP,
    width,
    height: STRIP.plot + STRIP.row * rows.length + 6,
    bands: RANGE_LINES.map((range) => ({ y: yOf(range), height: tenth(STRIP.plot - yOf(range)) })),
    path: pathThrough(points),
    points: points.map((point) => ({ ...point, labelY: tenth(point.y + (point.above ? -5 : 12)) })),
    rows: rows.map(({ label, bold, figures }, row) => ({
      label,
      bold,
      y: STRIP.plot + STRIP.row * (row + 1) - 1,
      cells: figures.map((figure, column) => ({ x: xOf(column), text: figure || "·" })),
    })),
  };
}

const END_SYMBOLS = ["adrift", "jumped", "captured", "destroyed"];

/** Only what the picture holds. */
function drawKey(record: BattleRecord, panels: ReturnType<typeof drawTracks>) {
  const has = (kind: "faint" | "missiles" | "fighters" | "sand"): boolean =>
    panels.some((panel) => panel[kind].length > 0);
  const pens = new Map(record.began.sides.map((side) => [penOf(record, side), side]));
  const shared = (pen: string): boolean => record.began.sides.filter((side) => penOf(record, side) === pen).length > 1;
  const entries = given([
    ...[...pens].map(([pen, side]) => [`key-${pen}`, shared(pen) ? "Others" : shorten(capital(record.who(side)), 24)]),
    ["key-move", "Move"],
    panels.some(({ numbers }) => numbers.some(({ hits }) => hits > 0)) && ["burst", "Worst hits taken"],
    has("faint") && ["key-ship-track", "Single ships"],
    has("missiles") && ["key-missiles", "Missiles"],
    has("fighters") && ["key-fighters", "Fighters"],
    has("sand") && ["key-sand", "Sand"],
    ...END_SYMBOLS.map(
      (symbol) => panels.some(({ ends }) => ends.some((end) => end.symbol === symbol)) && [symbol, capital(symbol)],
    ),
  ]);
  const next = { x: 14, y: 12 };
  return entries.map(([symbol, label = ""]) => {
    const width = 40 + 5.2 * label.length;
    if (next.x + width > WIDTH + 14) Object.assign(next, { x: 14, y: next.y + KEY_ROW });
    const entry = { symbol, label, x: tenth(next.x), y: next.y };
    next.x += width;
    return entry;
  });
}

/** Null for a battle that was over before anything moved. */
export function drawBattle(record: BattleRecord, id: string, house: House): Drawing | null {
  if (record.moves.length < 2) return null;
  const panels = drawTracks(record);
  const keyTop = sumOf(panels, ({ height }) => height);
  const key = drawKey(record, panels);
  const strip = drawStrip(record);
  const stripTop = keyTop + (key.at(-1)?.y ?? 0) + 18;
  const description = "The tracks of the ships and missiles, with the range and the hits in each move";
  const frame = { id, description, width: WIDTH, height: stripTop + strip.height, pens: PENS };
  const svg = house.html("report/battle", { ...frame, panels, keyTop, key, strip, stripTop });
  return { svg, description };
}
