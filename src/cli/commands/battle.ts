import { once } from "node:events";
import type { Command } from "commander";
import type { Odds } from "../../office/trials.ts";
import { numberFrom, wantsJson } from "../action.ts";
import { eventLines } from "../log.ts";
import { type Line, printResult, safeJson, table } from "../output.ts";

interface Options {
  runs: number;
  seed?: string;
  intruder?: string;
  native?: string;
  log?: boolean;
}

const percent = (share: number): string => `${Math.round(100 * share)}%`;

function oddsLines({ runs, minutes, sides }: Odds): Line[] {
  const rows = sides.map(({ side, wins, fates }) => [
    side,
    ...[wins, fates.held, fates.escaped + fates.jumped, fates.adrift, fates.captured, fates.destroyed].map(percent),
  ]);
  const drawn = sides.reduce((left, { wins }) => left - wins, 1);
  return [
    `${runs} battles, of ${Math.round(minutes)} minutes on average. Drawn: ${percent(Math.max(0, drawn))}.`,
    ...table(["Side", "Wins", "Ships: stayed", "got away", "adrift", "captured", "destroyed"], rows),
  ];
}

/** A run at a time, since the logs of many runs are longer than a string can be. */
async function printRuns(seed: string, runs: Iterable<object>): Promise<void> {
  let before = `{"seed":${safeJson(seed)},"runs":[`;
  for (const run of runs) {
    if (!process.stdout.write(before + safeJson(run))) await once(process.stdout, "drain");
    before = ",";
  }
  process.stdout.write("]}\n");
}

export function battleCommands(program: Command): void {
  program
    .command("battle")
    .description("fight ship classes outside any game: one run tells the story, many give the odds")
    .argument("<intruder>", "classes, as in frigate,scout or 10xfrigate")
    .argument("<native>", "the same for the side that was there first")
    .option("--runs <n>", "how many battles", numberFrom(1, 100_000), 1)
    .option("--seed <text>", "the same seed gives the same battles (default: a new one)")
    .option("--intruder <tactics>", 'its standing orders, as in "RANGE LONG; RETREAT 10"')
    .option("--native <tactics>", "the same for the native")
    .option("--log", "print every event with its dice")
    .action(async (intruder: string, native: string, options: Options, command: Command) => {
      const { freshSeed, oddsOf, trials, trialText } = await import("../../office/trials.ts");
      const { runs, seed = freshSeed() } = options;
      const lineups = {
        intruder: { classes: intruder, tactics: options.intruder },
        native: { classes: native, tactics: options.native },
      };
      const all = trials(lineups, runs, seed);
      if (wantsJson(command)) return printRuns(seed, all);
      const print = (lines: Line[]): void => printResult({ json: {}, text: () => lines }, false);
      if (runs > 1 && !options.log) print(oddsLines(oddsOf(all)));
      else
        for (const trial of all)
          print([...(options.log ? trial.events.flatMap(eventLines) : []), ...trialText(trial).split("\n")]);
      print([`Seed: ${seed}`]);
    });
}
