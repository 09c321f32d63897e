import type { Line } from "../base/lines.ts";
import type { QueueEntry } from "../office/desk/queue.ts";

const MOST_LINES = 200;

export const itemLines = ({ details }: QueueEntry): Line[] =>
  details.flatMap(({ title, lines }) => [
    "",
    { strong: title },
    ...lines.slice(0, MOST_LINES).map((line) => `  ${line}`.trimEnd()),
    ...(lines.length > MOST_LINES ? [`  ... and ${lines.length - MOST_LINES} more lines, which --json shows.`] : []),
  ]);
