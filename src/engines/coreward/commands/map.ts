import type { CommandContext } from "../../../kit/commands.ts";
import { svgToPng, UsageError } from "../../../kit/index.ts";
import type { State } from "../../../kit/steps.ts";
import { occasionOf, wholeWorldOf } from "../occasion.ts";
import { drawAtlas } from "../reports/map/atlas.ts";
import { atlasOf } from "../rules/moderation/inspection.ts";
import type { GameRecord } from "../rules/records.ts";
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
