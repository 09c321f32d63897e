import { count, type Problem } from "../../kit/index.ts";
import { MOST_ORDER_LINES, type OrderForm } from "./form.ts";
import type { ProgramReport } from "./records.ts";

export function whyRefused(
  form: OrderForm,
  text: readonly string[],
  { over, waits, ownId }: ProgramReport,
): Problem | null {
  if (over) return { line: 1, code: "game-over", message: "The game is over for you, and takes no more orders." };
  if (waits)
    return {
      line: 1,
      code: "not-entered",
      message: "You enter with the coming turn. Send orders once you have its report.",
    };
  const foreign = text.findIndex((line) => (form.heading(line)?.ownId ?? ownId) !== ownId);
  if (foreign >= 0)
    return {
      line: foreign + 1,
      code: "other-player",
      message: `These are headed with another number than yours, ${ownId}.`,
    };
  const message = `Orders can have at most ${count(MOST_ORDER_LINES, "line")}.`;
  return text.length > MOST_ORDER_LINES ? { line: MOST_ORDER_LINES, code: "too-long", message } : null;
}

/** Later orders take the place of all the earlier, as these games' players expect. */
export function ordersAfter(form: OrderForm, text: readonly string[], last: ProgramReport, onFile: readonly string[]) {
  const { lines, notices } = form.read(whyRefused(form, text, last) ? [] : text);
  const sent = [
    ...lines.map(({ text }) => text),
    ...notices.flatMap((words) => ["NOTICE", ...words.split("\n"), "END NOTICE"]),
  ];
  return lines.length > 0 ? sent : notices.length > 0 ? [...forProgram(form, onFile), ...sent] : [...onFile];
}

/** Orders on file are as the program gets them, but for any notices. */
export const forProgram = (form: OrderForm, onFile: readonly string[]): readonly string[] =>
  onFile.includes("END NOTICE") ? form.read(onFile).lines.map(({ text }) => text) : onFile;
