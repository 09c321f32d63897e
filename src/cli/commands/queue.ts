import type { Command } from "commander";
import { TurnsheetError, UsageError } from "../../base/errors.ts";
import { readTextFile } from "../../base/files.ts";
import { inOffice, numberFrom, wantsJson } from "../action.ts";
import { itemLines } from "../item.ts";
import { table } from "../output.ts";

const queue = () => import("../../office/queue/queue.ts");
const NEEDS = { words: " --text TEXT", orders: " --file FILE", address: " --text ADDRESS" };

export function queueCommands(program: Command): void {
  const group = program
    .command("queue")
    .description("list what needs the moderator")
    .action(
      inOffice(async (office) => {
        const items = await (await queue()).listQueue(office);
        const listing = table(
          ["Item", "Kind", "Summary"],
          items.map(({ id, kind, summary }) => [id, kind, summary]),
        );
        return {
          json: { items },
          text: () =>
            items.length > 0
              ? [...listing, "", 'Next: "turnsheet review", or "turnsheet queue show ITEM".']
              : ["Nothing is waiting."],
        };
      }),
    );

  group
    .command("show")
    .description("show an item, and what can be done with it")
    .argument("<id>", "the item's number", numberFrom(1))
    .action(
      inOffice(async (office, id: number) => {
        const item = await (await queue()).showItem(office, id);
        const actions = item.choices.map(
          ({ name, help, needs }) => `  ${`${name}${needs ? NEEDS[needs] : ""}`.padEnd(24)}${help}`,
        );
        return {
          json: item,
          text: () => [
            { strong: `Item ${id}: ${item.summary}` },
            ...itemLines(item),
            "",
            { strong: `turnsheet queue resolve ${id} ...` },
            ...actions,
          ],
        };
      }),
    );

  group
    .command("resolve")
    .description("act on an item")
    .argument("<id>", "the item's number", numberFrom(1))
    .argument("<action>", 'one of those that "queue show" lists')
    .option("--text <text>", "a reply, an answer, corrected orders or an address")
    .option("--file <file>", "the same from a file; - for standard input")
    .option(
      "--reason <text>",
      "for the log of decisions; a player whose orders or special action you reject sees it too",
    )
    .action(
      inOffice(
        async (
          office,
          id: number,
          action: string,
          { text, file, reason }: { text?: string; file?: string; reason?: string },
        ) => {
          if (text !== undefined && file !== undefined) throw new UsageError("Give --text or --file, not both.");
          const done = await (await queue()).resolveItem(office, id, action, {
            text: file === undefined ? text : readTextFile(file),
            reason,
          });
          return {
            json: { id, action, ...done },
            text: () => [done.resolved ? done.message : `${done.message} The item is still in the queue.`],
          };
        },
      ),
    );

  program
    .command("review")
    .description("walk through the queue on a terminal")
    .action(
      inOffice(async (office, _options: object, command: Command) => {
        if (!process.stdin.isTTY || !process.stdout.isTTY || wantsJson(command)) {
          throw new TurnsheetError(
            "no-terminal",
            'Review needs a terminal. In a script, use "turnsheet queue" and "turnsheet queue resolve".',
          );
        }
        await (await import("../review.ts")).review(office);
        return { json: {}, text: () => [] };
      }),
    );
}
