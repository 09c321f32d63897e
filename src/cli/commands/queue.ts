import { count } from "../../base/text.ts";
import type { Filter } from "../../office/desk/queue.ts";
import { collect, numberFrom, requireTerminal, type Worded, wordsIn } from "../action.ts";
import type { Command } from "../command.ts";
import { itemLines } from "../item.ts";
import { said, tableOr } from "../output.ts";

const queue = () => import("../../office/desk/queue.ts");
const NEEDS = {
  words: " --text TEXT",
  report: " --file FILE",
  orders: " --file FILE",
  address: " --text ADDRESS",
  effect: " --text EFFECT",
  number: " --text NUMBER",
  account: " --text PERSON",
  dice: " --text 2d6",
};

const deciding = () => import("../../office/desk/decisions.ts");

const withFilter = (command: Command): Command =>
  command
    .option("--game <game>", "only this game's")
    .option("--kind <kind>", "only this kind, such as special-action")
    .option("--search <words>", "only those whose summary has these");

export function queueCommands(program: Command): void {
  const group = withFilter(
    program.subcommand("queue", "list what needs the moderator, the most urgent first"),
  ).inOffice(async (office, filter: Filter) => {
    const items = await (await queue()).listQueue(office, filter);
    const rows = items.map(({ id, kind, summary, putOff }) => [id, kind, putOff ? `${summary} (put off)` : summary]);
    return said(
      { items },
      tableOr("Nothing is waiting.", ["Item", "Kind", "Summary"], rows),
      items.length > 0 && ["", 'Next: "turnsheet review", or "turnsheet queue show ITEM".'],
    );
  });

  group
    .subcommand("show", "show an item, and what can be done with it")
    .argument("<id>", "the item's number", numberFrom(1))
    .inOffice(async (office, id: number) => {
      const item = await (await queue()).showItem(office, id);
      const actions = item.choices.map(
        ({ name, help, needs }) => `  ${`${name}${needs ? NEEDS[needs] : ""}`.padEnd(24)}${help}`,
      );
      return said(
        item,
        { strong: `Item ${id}: ${item.summary}` },
        itemLines(item),
        "",
        { strong: `turnsheet queue resolve ${id} ...` },
        actions,
      );
    });

  group
    .subcommand("resolve", "act on an item")
    .words("a reply, an answer, corrected orders, an address, an account, an effect or a roll")
    .argument("<id>", "the item's number", numberFrom(1))
    .argument("<action>", 'one of those that "queue show" lists')
    .option("--effect <effect>", 'with the answer to a special action; see "turnsheet effects"', collect)
    .reason("for the log of decisions; a player whom you refuse sees it too")
    .inOffice(async (office, id: number, action: string, given: Worded & { reason?: string; effect?: string[] }) => {
      const done = await (await deciding()).resolveItem(office, id, action, {
        text: wordsIn(given),
        reason: given.reason,
        effects: given.effect,
      });
      return said(
        { id, action, ...done },
        done.resolved ? done.message : `${done.message} The item is still in the queue.`,
      );
    });

  group
    .subcommand("put-off", "send an item to the end of the queue")
    .argument("<id>", "the item's number", numberFrom(1))
    .inOffice(async (office, id: number) => {
      await (await queue()).putOff(office, id);
      return said({ id }, `Item ${id} is put off.`);
    });

  group
    .subcommand("undo", "take back the last decision, while its mail is unsent")
    .argument("[id]", "the last on this item", numberFrom(1))
    .inOffice(async (office, id?: number) => {
      const undone = await (await deciding()).undoDecision(office, id);
      return said(undone, undone.message);
    });

  group.subcommand("accept-clean", "accept all the orders that have no problem or flag").inOffice(async (office) => {
    const accepted = await (await deciding()).acceptClean(office, group.opts<Filter>());
    return said({ accepted }, `Accepted ${count(accepted, "clean submission")}.`);
  });

  program
    .subcommand("review", "work through the queue on a full screen")
    .inOffice(async (office, _options: object, command: Command) => {
      requireTerminal(command, "Review", '"turnsheet queue" and "turnsheet queue resolve"');
      // React checks this as it loads, and is several times slower without it.
      process.env.NODE_ENV = "production";
      const left = await (await import("../review/review.tsx")).review(office);
      return said({}, left > 0 ? `${count(left, "item")} still waiting.` : "The queue is empty.");
    });
}
