import { formatMoney } from "../base/money.ts";
import { count } from "../base/text.ts";
import { formatTime } from "../base/time.ts";
import type { Start } from "../game/index.ts";
import { GAME_TITLE, type OrderCheck, type UnitSummary } from "../game/index.ts";
import { budgetLines } from "./budget.ts";
import { PASSWORD_PLACEHOLDER, type Sender } from "./document.ts";
import type { GazetteIssue } from "./gazette.ts";
import { presentGazette } from "./gazette.ts";
import { markdownAsText } from "./markdown.ts";
import type { Notice } from "./notices.ts";
import { wordNotice } from "./notices.ts";
import { presentReference } from "./present/reference.ts";
import { firstOf } from "./present/words.ts";
import { type RefusalReason, type Remark, refusalText, remarkText } from "./remarks.ts";
import { CHAPTERS, chapterText } from "./rulebook/pages.ts";
import { renderText, wrap } from "./templates.ts";

interface ToPlayer {
  game: string;
  player: number;
  name: string;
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

/** Everything that the office writes, other than reports. Only the first two carry a password. */
export type Letter =
  | (ToPlayer & {
      kind: "welcome";
      password: string;
      second: string;
      started: boolean;
      start: Start;
      designed: boolean;
      /** They take over a position that has been played. */
      standBy: boolean;
      seal: string;
      pace: string;
      plan: string | null;
    })
  | (ToPlayer & { kind: "password"; password: string | null; second: string | null; asked: boolean })
  | (ToPlayer & {
      kind: "receipt";
      turn: number;
      check: OrderCheck;
      remarks: Remark[];
      note?: string;
      outlook?: Outlook;
      /** For a turn that is being run again, whose orders only the moderator can change. */
      rerun?: boolean;
    })
  | {
      kind: "refusal";
      name: string;
      reason: RefusalReason;
      limit: string | null;
      positions: { game: string; player: number; turn: number | null }[];
    }
  | (ToPlayer & { kind: "results"; results: string[] })
  | { kind: "moved"; name: string; email: string }
  | { kind: "notice"; name: string | null; notice: Notice }
  | ({ kind: "gazette" } & GazetteIssue)
  | { kind: "help" }
  | { kind: "rules" }
  | { kind: "stranger"; limit: string | null }
  | { kind: "reply"; subject: string; text: string };

export function renderLetter(
  letter: Letter,
  { name, address }: Sender,
  byPost = false,
): { subject: string; text: string } {
  const render = (subject: string, data: object = {}) => ({
    subject,
    text: renderText(`letters/${letter.kind}`, {
      ...letter,
      ...data,
      title: GAME_TITLE,
      byPost,
      placeholder: PASSWORD_PLACEHOLDER,
      office: { name, address },
    }),
  });
  switch (letter.kind) {
    case "welcome":
      return render(`Welcome to ${GAME_TITLE}: game ${letter.game}, player ${letter.player}`, {
        reference: presentReference({ design: letter.start === "homeworld" && !letter.designed }),
        explains: true,
        homeworld: letter.start === "homeworld",
      });
    case "password":
      return render(`${letter.game}: a new password for player ${letter.player}`);
    case "receipt":
      return render(
        `${letter.game} ${letter.turn === 0 ? "design" : `turn ${letter.turn}`}: ${verdictOn(letter)}`,
        presentReceipt(letter),
      );
    case "refusal": {
      const aboutOrders = !["wrong-request-password", "wrong-second-password"].includes(letter.reason);
      return render(aboutOrders ? "No orders were taken from your mail" : "Your request was not carried out", {
        why: [refusalText(letter.reason), letter.limit].join(" "),
        aboutOrders,
      });
    }
    case "notice": {
      const { subject, paragraphs } = wordNotice(letter.notice);
      return render(subject, {
        paragraphs: paragraphs.flatMap((part) =>
          !part ? [] : typeof part === "string" ? wrap(part) : part.join("\n"),
        ),
      });
    }
    case "gazette":
      return render(`${letter.game}: the gazette, number ${letter.number}`, presentGazette(letter));
    case "results":
      return render(`${letter.game}: about your request`);
    case "moved":
      return render("Your registered address has been changed");
    case "help":
      return render(`How to play ${GAME_TITLE} by mail`);
    case "rules":
      return render(`The rules of ${GAME_TITLE}`, {
        rules: markdownAsText(
          CHAPTERS.filter((page) => !["first-turn", "orders"].includes(page))
            .map(chapterText)
            .join("\n"),
        ),
        reference: presentReference({ design: true }),
        explains: true,
      });
    case "stranger":
      return render("No orders were taken from your mail");
    case "reply":
      return { subject: letter.subject, text: `${letter.text}\n` };
  }
}

type Receipt = Extract<Letter, { kind: "receipt" }>;

function verdictOn({ check, remarks }: Receipt): string {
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

function presentReceipt({ check, remarks, note, outlook, rerun = false }: Receipt) {
  return {
    rerun,
    nothingTaken: !check.usable && !remarks.includes("withdrawn") && !remarks.includes("checked"),
    listTitle: remarks.includes("checked") ? "What would be on file" : "Your orders on file",
    sentAhead: remarks.includes("later-turn"),
    remarks: remarks.map(remarkText),
    note: note ?? null,
    outlook: outlook ? outlookText(outlook, check.problems.length > 0) : null,
    problems: check.problems.slice(0, MOST_PROBLEMS_LISTED),
    moreProblems: Math.max(0, check.problems.length - MOST_PROBLEMS_LISTED),
    units: check.units.map((unit) => ({
      label: unit.label,
      change: CHANGES[unit.change],
      orders: unit.orders.map(({ text, meaning, body }) => ({ text, meaning, body: body.join("\n") })),
    })),
    over: check.problems.some(({ code }) => code === "game-over"),
    standing: check.standing,
    design: check.design,
    budget: check.budget && budgetLines(check.budget),
    idle: firstOf(
      check.idle.map((label) => label.replace(", ", " (") + (label.includes(", ") ? ")" : "")),
      MOST_IDLE_LISTED,
    ),
  };
}
