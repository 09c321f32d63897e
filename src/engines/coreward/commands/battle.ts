import type { CommandContext } from "../../../kit/commands.ts";
import { eventLines } from "../../../kit/event-log.ts";
import { House, type Line, table } from "../../../kit/index.ts";
import { trialText } from "../reports/battle/trial.ts";
import { type Odds, oddsOf, trials } from "./trials.ts";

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

export async function battle({
  words: [intruder = "", native = ""],
  options,
  wantsJson,
  ...output
}: CommandContext): Promise<void> {
  const [runs, seed] = [Number(options.runs), String(options.seed ?? crypto.randomUUID().slice(0, 8))];
  const lineups = {
    intruder: { classes: intruder, tactics: String(options.intruder ?? "") },
    native: { classes: native, tactics: String(options.native ?? "") },
  };
  const all = trials(lineups, runs, seed);
  if (wantsJson) return output.printJsonList({ seed }, "runs", all);
  const [house, print] = [new House(), (lines: Line[]): void => output.print({ json: {}, text: () => lines })];
  if (runs > 1 && !options.log) print(oddsLines(oddsOf(all)));
  else
    for (const trial of all)
      print([...(options.log ? trial.events.flatMap(eventLines) : []), ...trialText(trial, house).split("\n")]);
  print([`Seed: ${seed}`]);
}
