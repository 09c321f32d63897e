import type { House } from "../../../../kit/built-in.ts";
import { capital, type Drawing, several } from "../../../../kit/index.ts";
import { isHidden, ROOM_NAMES, TOWARD } from "../../rules/expedition/ruins/layout.ts";
import { type RuinMap, type SeenWay, sectionNumber } from "../../rules/expedition/ruins/map.ts";
import { given } from "../../rules/words.ts";
import { ruinName } from "./underground.ts";

const WIDTH = 660;
const STEP = { x: 84, y: 58 };
const ROOM = { x: 27, y: 14 };
const STUB = 9;
const PADDING = 14;

const levelName = (level: number): string =>
  level === 0 ? "Entrance level" : capital(`${several(Math.abs(level), "level")} ${level > 0 ? "down" : "up"}`);

function wayLabel(map: RuinMap, { kind, to, riddle }: SeenWay): string {
  if (kind === "untried") return "?";
  if (riddle) return "R";
  return to === null ? "×" : `${sectionNumber(map, to)}`;
}

function drawLevel(map: RuinMap, level: number, partyIn: number | null) {
  const sections = map.sections.filter((section) => section.level === level);
  // Rows and columns with no room in them are left out.
  const lines = (axis: "x" | "y"): number[] => [...new Set(sections.map((one) => one[axis]))].sort((a, b) => a - b);
  const [across, down] = [lines("x"), lines("y")];
  const rooms = sections.map((section) => {
    const ways = map.ways.filter(({ from }) => from === section.id);
    const drawn = ways.flatMap((way) => {
      if (!way.side) return [];
      const [dx, dy] = TOWARD[way.side];
      const joined = sections.some(({ id }) => id === way.to);
      const reach = joined
        ? { x: STEP.x - ROOM.x, y: STEP.y - ROOM.y }
        : { x: ROOM.x + STUB / 2, y: ROOM.y + STUB / 2 };
      return {
        path: `M${dx * ROOM.x} ${dy * ROOM.y}L${dx * reach.x} ${dy * reach.y}`,
        hidden: isHidden(way),
        oneWay: joined && way.kind === "one-way-door",
        label: joined ? "" : wayLabel(map, way),
        // Off the middle, so that the labels of two rooms that face each other do not meet.
        x: dx * (ROOM.x + STUB + 1) + dy * 5,
        y: dy * (ROOM.y + STUB + 1) + 3.5 - dx * 3,
      };
    });
    const stairs = ways
      .filter(({ side }) => !side)
      .map((way) => (way.to === null ? "stair ?" : `to ${sectionNumber(map, way.to)}`));
    return {
      x: (across.indexOf(section.x) + 0.5) * STEP.x + PADDING / 2,
      y: (down.indexOf(section.y) + 0.5) * STEP.y + PADDING + 4,
      title: given([
        `${sectionNumber(map, section.id)}`,
        section.exit && section.feature !== "entrance" && "exit",
        ...stairs,
      ]).join(", "),
      name: ROOM_NAMES[section.feature],
      exit: section.exit,
      party: section.id === partyIn,
      danger: section.feature === "guardian" && !section.cleared,
      ways: drawn,
    };
  });
  return {
    name: levelName(level),
    width: across.length * STEP.x + PADDING,
    height: down.length * STEP.y + PADDING + 8,
    rooms,
  };
}

/** Only what the player's parties have seen, a panel to a level. */
export function drawRuin(map: RuinMap, world: string, partyIn: number | null, house: House): Drawing {
  const next = { x: 0, y: 20, bottom: 20, width: WIDTH };
  const levels = [...new Set(map.sections.map(({ level }) => level))]
    .sort((a, b) => a - b)
    .map((level) => {
      const panel = drawLevel(map, level, partyIn);
      if (next.x > 0 && next.x + panel.width > WIDTH) Object.assign(next, { x: 0, y: next.bottom + 6 });
      const placed = { ...panel, x: next.x + 1, y: next.y };
      next.x += panel.width + 6;
      next.bottom = Math.max(next.bottom, next.y + panel.height);
      next.width = Math.max(next.width, next.x);
      return placed;
    });
  const description = `The ${ruinName(map)} on ${world}, at ${map.cell}`;
  const size = { width: next.width, keyY: next.bottom + 14, height: next.bottom + 34 };
  return { svg: house.html("report/ruin", { description, levels, ...size }), description };
}

function wayInWords(map: RuinMap, { side, kind, to, riddle }: SeenWay): string {
  const end =
    kind === "untried" ? "untried" : riddle ? "riddle door" : to === null ? "dead end" : `to ${sectionNumber(map, to)}`;
  return `${side ?? "stair"} ${end}`;
}

/** A line for each room. */
export const ruinInWords = (map: RuinMap): string[] =>
  map.sections.map(({ id, feature, level, exit }) => {
    const ways = map.ways.filter(({ from }) => from === id).map((way) => wayInWords(map, way));
    return `${sectionNumber(map, id)}. ${ROOM_NAMES[feature]}, ${levelName(level).toLowerCase()}: ${[...(exit ? ["way out"] : []), ...ways].join(", ") || "no way on"}`;
  });
