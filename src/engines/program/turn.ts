import { messageOf } from "../../kit/built-in.ts";
import { type CarriedFile, count, type Moment, PlayFailed } from "../../kit/index.ts";
import type { Limits } from "./command.ts";
import type { Description, Task } from "./description.ts";
import { Folder } from "./folder.ts";
import type { OrderForm } from "./form.ts";
import { forProgram } from "./merge.ts";
import { fill } from "./placeholders.ts";
import { type Player, type ProgramReport, privatePassword, valuesFor } from "./records.ts";
import { noteFor, Results } from "./reports.ts";
import { type Roster, rosterIn } from "./roster.ts";

/** One run of the program, with all that it is given. */
export interface Run {
  description: Description;
  form: OrderForm;
  at: Moment;
  task: Task;
  files: readonly CarriedFile[];
  /** All that there have ever been. */
  players: readonly Player[];
  entrants: readonly Player[];
  orders: ReadonlyMap<number, readonly string[]>;
}

export interface Outcome {
  files: CarriedFile[];
  /** Those who took part, as they now are. */
  played: { player: Player; report: ProgramReport }[];
  articles: string[];
  isFinished: boolean;
  warnings: string[];
}

export class JoinFailed extends PlayFailed {}

/** The program's new numbers go by the field `player` of its roster, or else in the order of joining. */
function numbered({ description, entrants }: Run, before: Roster, after: Roster): Player[] {
  const fresh = [...after].filter(([id]) => !before.has(id));
  return entrants.map((entrant, index) => {
    if (!description.roster) return { ...entrant, id: String(entrant.player) };
    const own = description.roster.fields.player
      ? fresh.find(([, { player }]) => player === String(entrant.player))
      : fresh.length === entrants.length && fresh[index];
    if (!own) throw new JoinFailed(`The program did not enter player ${entrant.player}.`, [entrant.player]);
    return { ...entrant, id: own[0] };
  });
}

async function prepare(folder: Folder, run: Run, playing: readonly Player[], roster: Roster): Promise<void> {
  const { description, form, at, players, entrants, orders } = run;
  for (const own of playing) {
    const values = { ...roster.get(own.id ?? ""), ...valuesFor(own, players, at.seed, description) };
    await folder.perform(description.each_player, values);
    for (const task of own.due) await folder.perform(description[task], values);
    const lines = forProgram(form, orders.get(own.player) ?? []);
    if (lines.length === 0) continue;
    const header = { id: own.id ?? own.player, password: privatePassword(at.seed, own.player) };
    folder.write(fill(description.orders.file, header), form.file(lines, header));
    await folder.perform(description.each_with_orders, values);
  }
  for (const own of entrants)
    await folder.perform(description.join, valuesFor(own, players, at.seed, description)).catch((error: unknown) => {
      if (!(error instanceof PlayFailed)) throw error;
      throw new JoinFailed(`Player ${own.player} could not be entered. ${messageOf(error)}`, [own.player]);
    });
}

export function runProgram(run: Run, limits?: Limits): Promise<Outcome> {
  const { description, at, players } = run;
  const before = rosterIn(run.files, description);
  const playing = players.filter(({ id, over }) => id !== null && !over);
  const passwords = new Set(players.map(({ player }) => privatePassword(at.seed, player)));
  const work = async (folder: Folder): Promise<Outcome> => {
    await prepare(folder, run, playing, before);
    await folder.perform(run.task);
    const [files, results] = [folder.kept(), new Results(folder, description, passwords)];
    const after = rosterIn(files, description);
    const unreported: number[] = [];
    const played = [...playing, ...numbered(run, before, after)].map((own) => {
      const report = results.reportOf(own, at.turn);
      const isGone = description.roster !== undefined && !after.has(own.id ?? "");
      const over = Boolean(isGone || report?.over || (description.drop && own.due.includes("drop")));
      if (!report && !over) unreported.push(own.player);
      const player = { ...own, over, due: [] };
      const note = over
        ? "Your position is no longer in the game."
        : "The game's program wrote no report for you this turn.";
      return { player, report: report ? { ...report, over } : noteFor(player, at.turn, note) };
    });
    if (unreported.length > 0 && played.every(({ report }) => report.note))
      throw new PlayFailed(`The program ended without writing a report, as ${description.reports.text}.`);
    const strays = [...after.keys()].filter((id) => !before.has(id) && !played.some(({ player }) => player.id === id));
    const warnings = [
      ...unreported.map((player) => `The program wrote no report for player ${player}.`),
      ...(strays.length > 0
        ? [`The program made ${count(strays.length, "position")} that nobody holds: ${strays.join(", ")}.`]
        : []),
    ];
    return {
      files,
      played,
      articles: results.articles(),
      isFinished: folder.search(description.finished) !== null,
      warnings,
    };
  };
  return Folder.with(description, at, run.files, work, limits);
}
