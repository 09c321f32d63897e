import { formatMoney } from "../../../base/money.ts";
import { count } from "../../../base/text.ts";
import { formatTime } from "../../../base/time.ts";
import type { Engine } from "../../../kit/engine.ts";
import type { OrderCheck, UnitSummary } from "../../../kit/orders/check.ts";
import { firstOf } from "../../../press/words.ts";
import { type Remark, remarkText } from "../../queue/remarks.ts";

export interface Receipt {
  turn: number;
  check: OrderCheck;
  remarks: Remark[];
  /** The moderator's own words. */
  note?: string;
  outlook?: Outlook;
  /** For a turn that is being run again, whose orders only the moderator can change. */
  rerun?: boolean;
}

export function verdictOn({ check, remarks }: Receipt): string {
  if (remarks.includes("withdrawn")) return "orders withdrawn";
  if (remarks.includes("shown")) return "your orders on file";
  if (remarks.includes("checked")) return `checked only, with ${count(check.problems.length, "problem")}`;
  if (!check.usable) return "no orders were taken";
  return check.problems.length > 0
    ? `orders received, with ${count(check.problems.length, "problem")}`
    : "orders received";
}

const MOST_PROBLEMS_LISTED = 50;
const MOST_IDLE_LISTED = 12;
const CHANGES: Record<UnitSummary["change"], string> = {
  new: "new",
  added: "with what you sent before",
  replaced: "replaces your earlier orders",
  cancelled: "your earlier orders are cancelled",
  unchanged: "as before",
};

function outlookText({ deadline, runsAt, zone, final, price, currency }: Outlook, hasProblems: boolean): string {
  const when =
    runsAt &&
    `${hasProblems ? "Because of the problems, your turn waits until you send those orders again or the moderator has looked at them. After that it can be run from" : "Your turn will be run from"} ${formatTime(runsAt, zone)}.`;
  const cost =
    price !== null &&
    (price > 0 ? `This turn costs ${formatMoney(price, currency)}.` : "This turn is paid for already.");
  return [
    final && "You have marked these orders final.",
    deadline &&
      `You can change them until ${formatTime(deadline, zone)}${final ? ", unless everybody's are final sooner" : ""}.`,
    when,
    cost,
  ]
    .filter(Boolean)
    .join(" ");
}

export function presentReceipt({ check, remarks, note, outlook, rerun = false }: Receipt, engine: Engine) {
  return {
    hasNoUnits: engine.grammar.unitWords.length === 0 || engine.grammar.ownForm !== undefined,
    allKept: check.problems.every(({ isKept }) => isKept),
    someKept: check.problems.some(({ isKept }) => isKept),
    rerun,
    nothingTaken: !check.usable && !remarks.includes("withdrawn") && !remarks.includes("checked"),
    listTitle: remarks.includes("checked") ? "What would be on file" : "Your orders on file",
    sentAhead: remarks.includes("later-turn"),
    remarks: remarks.map(remarkText),
    note: note ?? null,
    outlook: outlook ? outlookText(outlook, check.problems.length > 0) : null,
    problems: check.problems.slice(0, MOST_PROBLEMS_LISTED),
    moreProblems: Math.max(0, check.problems.length - MOST_PROBLEMS_LISTED),
    warnings: check.warnings ?? [],
    units: check.units.map((unit) => ({
      label: unit.label,
      change: CHANGES[unit.change],
      orders: unit.orders.map(({ text, meaning, body }) => ({ text, meaning, body: body.join("\n") })),
    })),
    over: check.problems.some(({ code }) => code === "game-over"),
    standing: check.standing,
    design: check.design,
    budget: (check.budget && engine.forecast?.(check.budget)) ?? null,
    idle: firstOf(
      check.idle.map((label) => label.replace(", ", " (") + (label.includes(", ") ? ")" : "")),
      MOST_IDLE_LISTED,
    ),
  };
}

/** When a turn will be run, and what it will cost. */
export interface Outlook {
  deadline: string | null;
  runsAt: string | null;
  zone: string;
  final: boolean;
  /** Null in a free game. */
  price: number | null;
  currency: string;
}
