import { createInterface } from "node:readline";
import type { keyingAid } from "../office/orders.ts";
import { render } from "./output.ts";
import type { UnsentText } from "./review/unsent.ts";

type Aid = Awaited<ReturnType<typeof keyingAid>>;

const say = (...lines: string[]): void => void process.stdout.write(`${render(lines)}\n`);

const isUnclosed = ({ problems }: ReturnType<Aid["check"]>): boolean =>
  problems.some(({ code }) => code === "unclosed-block");

/** Checks each line as it is typed. Null if the moderator breaks off; what they had typed is then there next time. */
export async function keyOrders(aid: Aid, unsent: UnsentText): Promise<string | null> {
  const lines = unsent.read()?.split("\n") ?? [];
  say(
    `Orders of ${aid.label} for turn ${aid.turn}.`,
    "Tab completes. UNDO takes back a line, END enters them, and Ctrl-C leaves them for later.",
    ...lines,
  );
  const prompt = createInterface({
    input: process.stdin,
    output: process.stdout,
    completer: (typed: string) => [
      isUnclosed(aid.check(lines)) ? [] : aid.complete(lines, typed).map((line) => typed + line.slice(typed.length)),
      typed,
    ],
  });
  prompt.on("SIGINT", () => prompt.close());
  const ask = (fix = ""): void => {
    prompt.setPrompt(isUnclosed(aid.check(lines)) ? "| " : "> ");
    prompt.prompt();
    prompt.write(fix);
  };
  ask();
  for await (const line of prompt) {
    const before = aid.check(lines);
    const word = line.trim().toUpperCase();
    if (word === "END" && !isUnclosed(before)) {
      prompt.close();
      return lines.join("\n");
    }
    let fix = "";
    if (word === "UNDO") say(`  Taken back: ${lines.pop() ?? "nothing"}`);
    else if (word !== "" || isUnclosed(before)) {
      lines.push(line);
      const after = aid.check(lines);
      const problem = isUnclosed(after) ? undefined : after.problems.find(({ line: at }) => at === lines.length);
      const meanings = (check: typeof after): string[] =>
        check.units.flatMap(({ orders }) => orders.map(({ meaning }) => meaning));
      // A line that is wrong only as things stand may be put right by a later one, such as a MOVE.
      const isMistyped =
        problem !== undefined &&
        (problem.fix !== undefined ||
          /^(unknown|bad|missing|no-such|no-unit|wrong-unit|unexpected)/.test(problem.code));
      if (isMistyped) lines.pop();
      fix = isMistyped && !problem.fix?.includes("\n") ? (problem.fix ?? "") : "";
      const news = problem
        ? [`! ${problem.message}${isMistyped ? "" : " It is kept, in case a later line puts that right."}`]
        : meanings(after).filter((meaning) => !meanings(before).includes(meaning));
      if (news.length > 0) say(...news.map((text) => `  ${text}`));
    }
    unsent.write(lines.join("\n"));
    ask(fix);
  }
  return null;
}
