import { createInterface } from "node:readline";
import type { OrderCheck } from "../kit/orders/check.ts";
import type { keyingAid } from "../office/orders/keyboard.ts";
import { render } from "./output.ts";
import type { UnsentText } from "./review/unsent.ts";

type Aid = Awaited<ReturnType<typeof keyingAid>>;

const say = (...lines: string[]): void => void process.stdout.write(`${render(lines)}\n`);

const isUnclosed = ({ problems }: OrderCheck): boolean => problems.some(({ code }) => code === "unclosed-block");

/** Checks each line as it is typed. Null if the moderator breaks off; what they had typed is then there next time. */
export async function keyOrders(aid: Aid, unsent: UnsentText): Promise<string | null> {
  const lines = unsent.read()?.split("\n") ?? [];
  say(
    `Orders of ${aid.label} for turn ${aid.turn}.`,
    "Tab completes. UNDO takes back a line, END enters them, and Ctrl-C leaves them for later.",
    ...lines,
  );
  let standing = await aid.check(lines);
  const endsInBadHeading = async (): Promise<boolean> => {
    const under = (await aid.check([...lines, "HOLD"])).problems.filter(({ code }) => code === "under-bad-unit");
    return under.length === 1 && under[0]?.line === lines.length + 1;
  };
  const prompt = createInterface({
    input: process.stdin,
    output: process.stdout,
    completer: (typed: string) => [
      isUnclosed(standing) ? [] : aid.complete(lines, typed).map((line) => typed + line.slice(typed.length)),
      typed,
    ],
  });
  prompt.on("SIGINT", () => prompt.close());
  const ask = (fix = ""): void => {
    prompt.setPrompt(isUnclosed(standing) ? "| " : "> ");
    prompt.prompt();
    prompt.write(fix);
  };
  ask();
  for await (const line of prompt) {
    const before = standing;
    const word = aid.isProse ? line.trim() : line.trim().toUpperCase();
    if (word === "END" && (aid.isProse || !isUnclosed(before))) {
      if (await endsInBadHeading()) lines.pop();
      prompt.close();
      return lines.join("\n");
    }
    let fix = "";
    if (word === "UNDO") say(`  Taken back: ${lines.pop() ?? "nothing"}`);
    else if (word !== "" || isUnclosed(before) || aid.isProse) {
      if (aid.isHeading(line) && (await endsInBadHeading())) lines.pop();
      lines.push(line);
      const after = await aid.check(lines);
      const isNew = ({ line: at, code }: (typeof after.problems)[number]): boolean =>
        !before.problems.some((old) => old.line === at && old.code === code);
      const problem = isUnclosed(after) ? undefined : after.problems.find(isNew);
      const meanings = (check: typeof after): string[] =>
        check.units.flatMap(({ orders }) => orders.map(({ meaning }) => meaning));
      // A line that is wrong only as things stand may be put right by a later one, such as a MOVE.
      const isMistyped =
        problem?.line === lines.length &&
        (problem.fix !== undefined ||
          /^(unknown|bad|missing|no-such|no-unit|under-bad|wrong-unit|unexpected)/.test(problem.code));
      // A bad heading stays until a good one follows, so that the orders under it cannot go to the unit before.
      if (isMistyped && !(await endsInBadHeading())) lines.pop();
      fix = isMistyped && !problem.fix?.includes("\n") ? (problem.fix ?? "") : "";
      const news = problem
        ? [`! ${problem.message}${isMistyped ? "" : " It is kept, in case a later line puts that right."}`]
        : meanings(after).filter((meaning) => !meanings(before).includes(meaning));
      if (news.length > 0) say(...news.map((text) => `  ${text}`));
    }
    unsent.write(lines.join("\n"));
    standing = await aid.check(lines);
    ask(fix);
  }
  return null;
}
