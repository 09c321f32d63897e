import { capital, type House } from "../../../../kit/index.ts";
import { columnOf, type Hex, rowOf } from "../../rules/galaxy/hex.ts";
import type { AtlasStar } from "../../rules/moderation/inspection.ts";
import { WARDENS } from "../../rules/records.ts";

const STEP = { x: 30, y: 34.64 };
/** With more stars than this, their names are left out. */
const MOST_NAMED = 3000;

const colourOf = (player: number): string =>
  player === WARDENS ? "#000" : `hsl(${Math.round(player * 137.5) % 360},65%,38%)`;

/** The moderator's map of everything: each galaxy and dimension, one under another. */
export function drawAtlas(
  title: string,
  realms: readonly { name: string; stars: AtlasStar[] }[],
  house: House,
): string {
  let top = 56;
  let width = 640;
  const drawn = realms.map(({ name, stars }) => {
    const least = (figure: (hex: Hex) => number): number =>
      stars.reduce((low, { hex }) => Math.min(low, figure(hex)), 999);
    const [left, first] = [least(columnOf), least(rowOf)];
    const y = top;
    const placed = stars.map(({ hex, name: star, port, ruler, visitors }) => ({
      x: 36 + (columnOf(hex) - left) * STEP.x,
      y: Math.round(y + 34 + (rowOf(hex) - first + (columnOf(hex) % 2 === 0 ? 0.5 : 0)) * STEP.y),
      hex,
      name: stars.length <= MOST_NAMED ? star : "",
      haven: port === "A",
      ruler: ruler === null ? null : { number: ruler === WARDENS ? "W" : ruler, colour: colourOf(ruler) },
      visitors: visitors.map((player) => ({ number: player === WARDENS ? "W" : player, colour: colourOf(player) })),
    }));
    for (const star of placed) [width, top] = [Math.max(width, star.x + 44), Math.max(top, star.y + 50)];
    return { name: capital(name), y, stars: placed };
  });
  return house.html("report/atlas", { title, width, height: top, realms: drawn });
}
