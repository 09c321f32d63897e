// Prints the table of docs/performance.md. Name some of its parts to run only those.

import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { ageing, storage } from "./ageing.ts";
import { battles } from "./battles.ts";
import { commands, review } from "./commands.ts";
import { correspondence } from "./correspondence.ts";
import { dearMails } from "./dear-mails.ts";
import { hosting } from "./hosting.ts";
import { idle } from "./idle.ts";
import { type Figure, inSeconds, secondsFor } from "./measuring.ts";
import { intake, pdfs } from "./post.ts";
import { rolling } from "./rolling.ts";
import { site } from "./site.ts";
import { homeworlds, largeGame, starships } from "./turns.ts";
import { year } from "./year.ts";

const PARTS: Record<string, (largest: number) => AsyncGenerator<Figure>> = {
  homeworld: homeworlds,
  starship: starships,
  large: largeGame,
  storage,
  ageing,
  rolling,
  intake,
  attachments: dearMails,
  pdfs,
  commands,
  review,
  correspondence,
  battles,
  hosting,
  site,
  idle,
  year,
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { largest: { type: "string", default: "10000" } },
});
const stray = positionals.find((name) => !(name in PARTS));
if (stray) throw new Error(`There is no part "${stray}". They are: ${Object.keys(PARTS).join(", ")}.`);

const sample = JSON.stringify(
  Array.from({ length: 20_000 }, (_, index) => ({ index, name: `Star ${index}`, seen: [index % 7, null, true] })),
);
const yardstick = await secondsFor(() => Array.from({ length: 50 }, () => JSON.stringify(JSON.parse(sample)).length));
console.log(
  `Node ${process.version} on ${cpus().length} cores of ${cpus()[0]?.model}, where ${Math.round(sample.length / 20_000)} MB of JSON take ${inSeconds(yardstick)} to read and write.\n`,
);
console.log("| Work | Figure | Baseline | Target |\n|---|---|---|---|");
for (const [name, part] of Object.entries(PARTS)) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  for await (const { work, figure, baseline, target, holds } of part(Number(values.largest)))
    console.log(`| ${work} | ${figure} | ${baseline} | ${target}${holds ? "" : ": **missed**"} |`);
}
