import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import * as prompts from "@clack/prompts";
import { TurnsheetError } from "../base/errors.ts";
import { readTextFile } from "../base/files.ts";
import { count, printable } from "../base/text.ts";
import type { Office } from "../office/office.ts";
import type { ActionInfo } from "../office/queue/kind.ts";
import { listQueue, type QueueEntry, resolveItem, showItem } from "../office/queue/queue.ts";
import { edit } from "./editor.ts";
import { itemLines } from "./item.ts";
import { render } from "./output.ts";

/** Shows each waiting item in turn and asks what to do with it. */
export async function review(office: Office): Promise<void> {
  prompts.intro("Review");
  const seen = new Set<number>();
  for (;;) {
    // Listed afresh each time: one decision can settle or raise other items.
    const waiting = (await listQueue(office)).filter(({ id }) => !seen.has(id));
    const [next] = waiting;
    if (!next) break;
    seen.add(next.id);
    const item = await showItem(office, next.id);
    prompts.log.step(
      render([{ strong: `Item ${item.id} (${waiting.length} to go): ${item.summary}` }, ...itemLines(item)]),
    );
    if ((await decide(office, item)) === "quit") break;
  }
  const left = (await listQueue(office)).length;
  prompts.outro(
    `${left > 0 ? `${count(left, "item")} still waiting.` : "The queue is empty."} "turnsheet mail send" delivers what you wrote.`,
  );
}

async function decide(office: Office, item: QueueEntry): Promise<"next" | "quit"> {
  for (;;) {
    const choice = await prompts.select<ActionInfo | "next" | "quit">({
      message: "What shall be done?",
      options: [
        ...item.choices.map((action) => ({ value: action, label: `${action.name.padEnd(10)} ${action.help}` })),
        { value: "next", label: "skip       Leave it for later" },
        { value: "quit", label: "quit" },
      ],
    });
    if (prompts.isCancel(choice)) return "quit";
    if (typeof choice === "string") return choice;
    try {
      if (await act(office, item, choice)) return "next";
    } catch (error) {
      if (!(error instanceof TurnsheetError)) throw error;
      prompts.log.error(printable(error.message));
      if (error.code === "already-resolved") return "next";
    }
  }
}

/** True once the item has left the queue. */
async function act(office: Office, item: QueueEntry, action: ActionInfo): Promise<boolean> {
  // Kept until the action succeeds, so that text which was refused or interrupted is there next time.
  const path = join(office.home, `item-${item.id}-${action.name}.txt`);
  const inEditor = (fresh: string): string => edit(path, existsSync(path) ? readTextFile(path) : fresh);
  const given: { text?: string; reason?: string } = {};

  if (action.needs === "orders") given.text = inEditor(`${item.orderText.join("\n")}\n`);
  if (action.needs === "address") {
    const typed = await prompts.text({ message: "The right address?" });
    if (prompts.isCancel(typed)) return false;
    given.text = typed;
  }
  if (action.needs === "words" || action.name === "reject") {
    const typed = await prompts.text({
      message: action.needs ? "Your words (or just Enter, to open your editor)" : "Why? (or just Enter)",
    });
    if (prompts.isCancel(typed)) return false;
    if (action.needs) given.text = typed || inEditor("");
    else given.reason = typed || undefined;
  }
  if (action.needs && !given.text?.trim()) {
    prompts.log.warn("Nothing was written, so nothing was done.");
    rmSync(path, { force: true });
    return false;
  }

  const { message, resolved } = await resolveItem(office, item.id, action.name, given);
  rmSync(path, { force: true });
  prompts.log.success(printable(message));
  return resolved;
}
