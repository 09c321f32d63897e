import { PROSE, parseLine, typedText } from "../../kit/built-in.ts";
import { type Designer, type OrderCheck, type Problem, sumOf } from "../../kit/index.ts";
import type { Description } from "./description.ts";
import type { ProgramReport } from "./records.ts";

// What a newcomer may choose, as lines of a word and a value, before the program enters them.

type Design = NonNullable<Description["design"]>;

function readDesign(text: readonly string[], { fields, total }: Design) {
  const values = Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, field.default]));
  const [problems, lines]: [Problem[], string[]] = [[], []];
  for (const [index, written] of text.entries()) {
    const { keyword = "", argument = "" } = parseLine(typedText(written)) ?? {};
    const field = Object.entries(fields).find(([name]) => name === keyword.toLowerCase())?.[1];
    if (field && /^[\p{L}\p{N} .'-]+$/u.test(argument) && field.pattern.test(argument)) {
      values[keyword.toLowerCase()] = argument;
      lines.push(`${keyword} ${argument}`);
    } else if (field)
      problems.push({ line: index + 1, code: "bad-argument", message: `${keyword} takes ${field.help}.` });
    else if (PROSE.count([written]) > 0) {
      const message = `Before the start you can send only ${Object.keys(fields).join(", ").toUpperCase()}.`;
      problems.push({ line: index + 1, code: "unknown-order", message });
    }
  }
  const sum = sumOf(total?.of ?? [], (name) => Number(values[name]));
  if (!total || sum <= total.most) return { values, lines, problems };
  const message = `${total.of.join(", ").toUpperCase()} come to ${sum}, and may come to ${total.most} at most.`;
  return { values, lines: [], problems: [...problems, { line: 1, code: "too-many-points", message }] };
}

export const designAfter = (design: Design, text: readonly string[], onFile: readonly string[]): string[] => {
  const { lines } = readDesign(text, design);
  return lines.length > 0 ? lines : [...onFile];
};

export function checkDesign(design: Design, text: readonly string[], onFile: readonly string[]): OrderCheck {
  const [{ lines, problems }, orders] = [readDesign(text, design), designAfter(design, text, onFile)];
  const chosen = Object.entries(readDesign(orders, design).values).map(
    ([name, value]) => `${name.toUpperCase()} ${value}`,
  );
  const listed = orders.map((text) => ({ text, meaning: "Chosen.", body: [] }));
  return {
    ...{ named: [], standing: [], idle: [], budget: null, specialActions: [], notices: [] },
    orders,
    problems,
    usable: lines.length > 0,
    units: listed.length > 0 ? [{ label: "Design", change: "new", orders: listed }] : [],
    design: orders.length > 0 ? `You start with: ${chosen.join(", ")}.` : null,
  };
}

export const valuesOf = (design: Design | undefined, orders: readonly string[] = []): Record<string, string> =>
  design ? readDesign(orders, design).values : {};

export const isBlank = ({ turn }: ProgramReport): boolean => turn < 0;

export const designerOf = (design: Design): Designer<ProgramReport> => ({
  isOpen: () => true,
  blank: (player, name) => ({ player, name, turn: -1, over: false, files: [], shown: {} }),
  read: (orders) => valuesOf(design, orders),
  keywords: Object.keys(design.fields).map((name) => name.toUpperCase()),
  choices: () => [],
});

/** For the welcome letter. */
export const designHelp = ({ fields, total }: Design): string[] => [
  ...Object.entries(fields).map(([name, field]) => `${name.toUpperCase()} ${field.default}    ; ${field.help}`),
  ...(total ? [`; ${total.of.join(", ").toUpperCase()} may come to ${total.most} at most`] : []),
];
