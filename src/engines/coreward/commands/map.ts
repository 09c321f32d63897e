import { type House, svgToPng, UsageError } from "../../../kit/built-in.ts";
import type { CommandContext } from "../../../kit/commands.ts";
import { capital } from "../../../kit/index.ts";
import type { State } from "../../../kit/steps.ts";
import { occasionOf, wholeWorldOf } from "../occasion.ts";
import { columnOf, type Hex, rowOf } from "../rules/galaxy/hex.ts";
import { type AtlasStar, atlasOf } from "../rules/moderation/inspection.ts";
import { type GameRecord, WARDENS } from "../rules/records.ts";
import { Run } from "../rules/run.ts";

const MOST_PIXELS = 6000;

export async function map({ words: [game = ""], options, ...tools }: CommandContext): Promise<void> {
  const out = String(options.out ?? `${game}-map.svg`);
  if (!/\.(svg|png)$/i.test(out)) throw new UsageError("The map's file must end in .svg or .png.");
  const svg = await tools.inGame(game, async ({ name, state, at, house }) =>
    drawAtlas(
      `${name}, after turn ${at.turn}`,
      atlasOf(new Run(wholeWorldOf(state as State<GameRecord>), occasionOf(at))),
      house,
    ),
  );
  const [width = 0, height = 0] = /width="([\d.]+)" height="([\d.]+)"/.exec(svg)?.slice(1).map(Number) ?? [];
  const pixels = Math.round(width * Math.min(2, MOST_PIXELS / Math.max(width, height)));
  const file = tools.writeFile(out, /\.svg$/i.test(out) ? svg : await svgToPng(svg, pixels));
  tools.print({ json: { file }, text: () => [`Wrote ${file}. It shows secrets: keep it from the players.`] });
}

const STEP = { x: 30, y: 34.64 };
/** With more stars than this, their names are left out. */
const MOST_NAMED = 3000;

const colourOf = (player: number): string =>
  player === WARDENS ? "#000" : `hsl(${Math.round(player * 137.5) % 360},65%,38%)`;

/** The moderator's map of everything: each galaxy and dimension, one under another. */
function drawAtlas(title: string, realms: readonly { name: string; stars: AtlasStar[] }[], house: House): string {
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
