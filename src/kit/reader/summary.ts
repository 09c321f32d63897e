import type { OrderCheck, UnitSummary } from "../orders/check.ts";
import { GAZETTE } from "./catalogue.ts";
import { linesOf, type Reading } from "./reading.ts";

/** A reading as a receipt tells it, with how each unit's orders differ from what they `were`. */
export function summarise<View>(now: Reading<View>, were: Reading<View>): OrderCheck {
  const { good, lines, sections, problems, usable, named } = now;
  const units = sections.flatMap((section): UnitSummary[] => {
    const [after, before] = [now, were].map((reading) => linesOf(section, reading.good).join("\n"));
    if (!after && !before) return [];
    const change = !after ? "cancelled" : !before ? "new" : after === before ? "unchanged" : "replaced";
    const own = good.filter((order) => order.section === section);
    return [{ label: section.label, change, orders: own.map(({ text, meaning, body }) => ({ text, meaning, body })) }];
  });
  return {
    orders: lines,
    problems,
    usable,
    named,
    units,
    standing: [],
    idle: sections.filter((one) => one.word && !good.some(({ section }) => section === one)).map(({ label }) => label),
    budget: null,
    design: null,
    specialActions: [],
    notices: good.filter(({ section }) => section === GAZETTE).map(({ body }) => body.join("\n")),
  };
}
