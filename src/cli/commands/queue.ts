import type { Command } from "commander";
import { TurnsheetError } from "../../base/errors.ts";
import { table } from "../../base/lines.ts";
import { count } from "../../base/text.ts";
import type { Filter } from "../../office/desk/queue.ts";
import { collect, hasTerminal, inOffice, numberFrom, type Worded, withWords, wordsIn } from "../action.ts";
import { itemLines } from "../item.ts";

const queue = () => import("../../office/desk/queue.ts");
const NEEDS = {
  words: " --text TEXT",
  orders: " --file FILE",
  address: " --text ADDRESS",
  effect: " --text EFFECT",
  number: "--text NUMBER",
  dice: " --text 2d6",
};

const deciding = () => import("../../office/desk/resolutions.ts");

const withFilter = (command: Command): Command =>
  command
    .option("--game <game>", "only this game's")
    .option("--kind <kind>", "only this kind, such as special-action")
    .option("--search <words>", "only those whose summary has these");

export function queueCommands(program: Command): void {
  const group = withFilter(program.command("queue"))
    .description("list what needs the moderator, the most urgent first")
    .action(
      inOffice(async (office, filter: Filter) => {
        const items = await (await queue()).listQueue(office, filter);
        const listing = table(
          ["Item", "Kind", "Summary"],
          items.map(({ id, kind, summary, putOff }) => [id, kind, putOff ? `${summary} (put off)` : summary]),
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

  withWords(group.command("resolve"), "a reply, an answer, corrected orders, an address, an effect or a roll")
    .description("act on an item")
    .argument("<id>", "the item's number", numberFrom(1))
    .argument("<action>", 'one of those that "queue show" lists')
    .option("--effect <effect>", 'with the answer to a special action; see "turnsheet effects"', collect)
    .option("--reason <text>", "for the log of decisions; a player whom you refuse sees it too")
    .action(
      inOffice(async (office, id: number, action: string, given: Worded & { reason?: string; effect?: string[] }) => {
        const done = await (await deciding()).resolveItem(office, id, action, {
          text: wordsIn(given),
          reason: given.reason,
          effects: given.effect,
        });
        return {
          json: { id, action, ...done },
          text: () => [done.resolved ? done.message : `${done.message} The item is still in the queue.`],
        };
      }),
    );

  group
    .command("put-off")
    .description("send an item to the end of the queue")
    .argument("<id>", "the item's number", numberFrom(1))
    .action(
      inOffice(async (office, id: number) => {
        await (await queue()).putOff(office, id);
        return { json: { id }, text: () => [`Item ${id} is put off.`] };
      }),
    );

  group
    .command("undo")
    .description("take back the last decision, while its mail is unsent")
    .argument("[id]", "the last on this item", numberFrom(1))
    .action(
      inOffice(async (office, id?: number) => {
        const undone = await (await deciding()).undoDecision(office, id);
        return { json: undone, text: () => [undone.message] };
      }),
    );

  group
    .command("accept-clean")
    .description("accept all the orders that have no problem or flag")
    .action(
      inOffice(async (office) => {
        const accepted = await (await deciding()).acceptClean(office, group.opts<Filter>());
        return { json: { accepted }, text: () => [`Accepted ${count(accepted, "clean submission")}.`] };
      }),
    );

  program
    .command("review")
    .description("work through the queue on a full screen")
    .action(
      inOffice(async (office, _options: object, command: Command) => {
        if (!hasTerminal(command))
          throw new TurnsheetError(
            "no-terminal",
            'Review needs a terminal. In a script, use "turnsheet queue" and "turnsheet queue resolve".',
          );
        // React checks this as it loads, and is several times slower without it.
        process.env.NODE_ENV = "production";
        const left = await (await import("../review/review.tsx")).review(office);
        return { json: {}, text: () => [left > 0 ? `${count(left, "item")} still waiting.` : "The queue is empty."] };
      }),
    );
}
