import type { Problem } from "./problems.ts";

/** One text's orders, under a key for each unit. */
interface Sorted<Section> {
  sections: ReadonlyMap<string, Section>;
  replaceAll: boolean;
  problems: readonly Problem[];
}

/**
 * A text replaces the orders on file of each unit that it gives a good order to. A unit that it only names keeps its
 * orders, since the template names them all and a slip must cost only itself. `check` says which units it `heeded`.
 */
export function replaceOrders<
  Section extends { statements: readonly unknown[] },
  Checked extends { problems: readonly Problem[]; heeded: readonly string[] },
>(sent: Sorted<Section>, onFile: Sorted<Section>, check: (kept: Section[], replacing: Section[]) => Checked) {
  const checkReplacing = (replacing: ReadonlyMap<string, Section>): Checked => {
    const kept =
      sent.replaceAll && replacing.size > 0 ? [] : [...onFile.sections].filter(([key]) => !replacing.has(key));
    return check(
      kept.map(([, section]) => section),
      [...replacing.values()],
    );
  };
  const first = checkReplacing(sent.sections);
  const heeded = new Set(first.heeded);
  const ordered = new Map([...sent.sections].filter(([key]) => heeded.has(key)));
  const final = ordered.size === sent.sections.size || onFile.sections.size === 0 ? first : checkReplacing(ordered);
  const found = [...sent.problems, ...first.problems, ...final.problems];
  const problems = [...new Map(found.map((problem) => [`${problem.line} ${problem.message}`, problem])).values()];
  return {
    final,
    problems: problems.sort((a, b) => a.line - b.line),
    usable: ordered.size > 0,
    named: [...sent.sections].flatMap(([key, { statements }]) => (statements.length > 0 ? key : [])),
  };
}
