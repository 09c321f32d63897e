import { messageOf } from "../../kit/built-in.ts";
import { type Checked, count, type OrderCheck, PlayFailed, type Problem, shorten } from "../../kit/index.ts";
import type { Description } from "./description.ts";
import { Folder } from "./folder.ts";
import type { OrderForm, Read } from "./form.ts";
import { ordersAfter, whyRefused } from "./merge.ts";
import { fill, namesIn } from "./placeholders.ts";
import type { ProgramReport } from "./records.ts";

/** All other mail waits for it. */
const LONGEST_CHECK = 20;

/** A checker names the line, or else repeats the orders with each complaint above its line. */
function problemsIn(output: string, sought: RegExp, given: Read["lines"], headerLines: number): Problem[] {
  const problems: Problem[] = [];
  const add = (message: string, about = given.at(-1), isQuoted = false): void => {
    const quote = about && isQuoted ? ` (${shorten(about.text.trim(), 60)})` : "";
    problems.push({ line: about?.line ?? 1, code: "program", message: shorten(message, 300) + quote, isKept: true });
  };
  let [next, waiting]: [number, string[]] = [0, []];
  for (const printed of output.split(/\r?\n/)) {
    const match = sought.exec(printed);
    const { line, message = printed } = match?.groups ?? {};
    if (match && line) add(message, given[Number(line) - 1 - headerLines]);
    else if (match) waiting.push(message);
    else if (printed.trim() !== "") {
      const ahead = given.slice(next, next + 50).findIndex(({ text }) => text.trim().startsWith(printed.trim()));
      if (ahead < 0) continue;
      for (const each of waiting) add(each, given[next + ahead], true);
      [next, waiting] = [next + ahead + 1, []];
    }
  }
  for (const each of waiting) add(each);
  return problems;
}

/** It is given no file of the game's, so that nothing secret can be in what it says. */
async function programsCheck(
  description: Description,
  form: OrderForm,
  { lines }: Read,
  { player, ownId, turn }: ProgramReport,
  { terms }: Checked,
): Promise<{ problems: Problem[]; verdict: string }> {
  const { check, orders, limits } = description;
  if (
    !check ||
    check.commands
      .flat()
      .flatMap(namesIn)
      .some((name) => terms[name] === null)
  )
    return { problems: [], verdict: "The game's program will read these when the turn is run." };
  const values = { id: ownId ?? player, player, password: "password" };
  const file = {
    name: fill(orders.file, values),
    text: form.file(
      lines.map(({ text }) => text),
      values,
    ),
  };
  const work = async (folder: Folder): Promise<string> => {
    const printed = await folder.perform(check, values);
    return check.output ? folder.text(check.output) : printed;
  };
  try {
    const seconds = Math.min(limits.seconds, LONGEST_CHECK);
    const output = await Folder.with(description, { seed: "", turn, terms }, [file], work, { ...limits, seconds });
    const problems = problemsIn(output, check.problem, lines, orders.header ? 1 : 0);
    return {
      problems,
      verdict: `The game's own check found ${problems.length > 0 ? count(problems.length, "fault") : "no fault"} in these.`,
    };
  } catch (error) {
    if (!(error instanceof PlayFailed)) throw error;
    const message = "The game's own check of these orders could not be made. They are on file all the same.";
    return {
      problems: [{ line: 1, code: "unchecked", message, isKept: true, detail: messageOf(error) }],
      verdict: "These are not checked.",
    };
  }
}

export async function checkOrders(
  description: Description,
  form: OrderForm,
  text: readonly string[],
  last: ProgramReport,
  onFile: readonly string[],
  earlier = onFile,
  game?: Checked,
): Promise<OrderCheck> {
  const refusal = text.length > 0 ? whyRefused(form, text, last) : null;
  const [sent, orders] = [
    form.read(refusal ? [] : text, { game: game?.name, player: last.player }),
    ordersAfter(form, text, last, onFile),
  ];
  const { problems = [], verdict = "They go to the game's program as they stand here." } =
    game && sent.lines.length > 0 ? await programsCheck(description, form, sent, last, game) : {};
  const { lines, notices } = form.read(orders);
  const body = lines.flatMap(({ text }) => (form.bare(text) ? text : []));
  const change = orders.join("\n") === earlier.join("\n") ? "unchanged" : earlier.length === 0 ? "new" : "replaced";
  return {
    orders,
    problems: [...(refusal ? [refusal] : []), ...sent.problems, ...problems].sort((a, b) => a.line - b.line),
    usable: sent.lines.length + sent.notices.length > 0,
    named: [],
    units:
      body.length > 0
        ? [{ label: "Orders", change, orders: [{ text: count(body.length, "line"), meaning: verdict, body }] }]
        : [],
    standing: [],
    idle: [],
    budget: null,
    design: null,
    specialActions: [],
    notices,
  };
}
