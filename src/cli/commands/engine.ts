import { once } from "node:events";
import type { Command } from "commander";
import { writeOut } from "../../base/files.ts";
import { table } from "../../base/lines.ts";
import { ENGINES, loadEngine, loadEngines, newEngine } from "../../engines/list.ts";
import type { EngineCommand } from "../../kit/commands.ts";
import { numberFrom, wantsJson, withOffice } from "../action.ts";
import { printResult, safeJson } from "../output.ts";
import { withOutsideOptions } from "./game-options.ts";

/** An item at a time, since all of them may be longer than a string can be. */
async function printJsonList(fields: object, name: string, items: Iterable<object>): Promise<void> {
  let before = safeJson({ ...fields, [name]: [] }).slice(0, -2);
  for (const item of items) {
    if (!process.stdout.write(before + safeJson(item))) await once(process.stdout, "drain");
    before = ",";
  }
  process.stdout.write("]}\n");
}

function addOwnCommand(program: Command, engine: string, own: EngineCommand): void {
  const command = program.command(own.name).description(own.help);
  for (const [name, help] of Object.entries(own.arguments ?? {})) command.argument(name, help);
  for (const { flags, help, range, default: usual } of own.options ?? [])
    if (range) command.option(flags, help, numberFrom(...range), usual);
    else command.option(flags, help);
  command.action(() =>
    own.run({
      words: command.args,
      options: command.opts(),
      wantsJson: wantsJson(command),
      print: (result) => printResult(result, wantsJson(command)),
      printJsonList,
      writeFile: writeOut,
      inGame: (name, work) =>
        withOffice(command, async (office) =>
          (await import("../../office/desk/inspection.ts")).inGame(office, name, async (inPlay, game) => {
            if (game.engine === engine) return work(inPlay);
            throw (await import("../../office/games/engines.ts")).unsupported(game, own.name);
          }),
        ),
    }),
  );
}

export function engineCommands(program: Command): void {
  const group = program.command("engine").description("list, write and check the engines that can run a game");

  group
    .command("list")
    .description("list them")
    .action(async (_options: object, command: Command) => {
      const engines = (await loadEngines()).map(({ id, title }) => ({ id, title }));
      printResult(
        {
          json: { engines },
          text: () =>
            table(
              ["Engine", "Title"],
              engines.map(({ id, title }) => [id, title]),
            ),
        },
        wantsJson(command),
      );
    });

  group
    .command("new")
    .description("write a small complete game with its tests, to make your own from")
    .argument("<dir>", "a new or empty folder, after which the game is named")
    .action(async (folder: string, _options: object, command: Command) => {
      const made = await newEngine(folder);
      const next = [
        `Wrote the game ${made.title} in ${made.folder}. Its rules are in index.js, and "npm test" there runs its tests.`,
        'Try it with "turnsheet engine check FOLDER", and host it with "turnsheet game new GAME --engine FOLDER".',
      ];
      printResult({ json: made, text: () => next }, wantsJson(command));
    });

  withOutsideOptions(group.command("check"))
    .description("play trial games in an office of their own, to see that an engine keeps the contract")
    .argument("<engine>")
    .action(async (id: string, options: object, command: Command) => {
      const checks = await (await import("../../office/desk/conformance.ts")).checkEngine(
        await loadEngines(),
        id,
        options,
        loadEngine,
      );
      const ok = checks.every(({ status }) => status !== "failed");
      const error = !ok && { error: { code: "check-failed", message: `The engine ${id} does not keep the contract.` } };
      const rows = checks.map(({ name, status, detail }) => [name, status, detail]);
      printResult(
        { json: { ok, checks, ...error }, text: () => table(["Check", "Result", ""], rows) },
        wantsJson(command),
      );
      if (!ok) process.exitCode = 1;
    });

  for (const { id, commands } of ENGINES) for (const own of commands) addOwnCommand(program, id, own);
}
