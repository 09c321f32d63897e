import { TurnsheetError } from "../../../base/errors.ts";
import { count } from "../../../base/text.ts";
import type { OrderCheck } from "../../../kit/orders/check.ts";
import { type Problem, withFixes } from "../../../kit/orders/problems.ts";
import { splitLines } from "../../../kit/orders/typography.ts";
import type { Submission } from "../../../store/database.ts";
import { seatLabel } from "../../games/positions.ts";
import type { Desk } from "../../home/office.ts";
import { linesOf, OrderFile } from "../../orders/order-file.ts";
import { postReceipt } from "../../orders/receipts.ts";
import { changeSubmission } from "../../orders/submissions.ts";
import type { ItemData } from "../../queue/items.ts";
import { areClean } from "../../queue/items.ts";
import { flagSummary, type Remark } from "../../queue/remarks.ts";
import { justClose, listed, requireClean, WRITE_TO_PLAYER } from "../actions.ts";
import { type Item, type Memo, type QueueKind, seatOf } from "../kind.ts";
import { numbered, playerSections, problemsSection, understoodSection } from "../sections.ts";

type OrdersItem = Item<ItemData["orders"]>;

const submissionOf = ({ tx }: Desk, { aboutId: id }: OrdersItem): Promise<Submission> =>
  tx.submission.findUniqueOrThrow({ where: { id } });

const change = (desk: Desk, item: OrdersItem, data: Parameters<typeof changeSubmission>[3]): Promise<OrderCheck> =>
  changeSubmission(desk, seatOf(item), { id: item.aboutId, turn: item.data.turn }, data);

/** A fix may shift lines, so their numbers are left out. */
const gistOf = ({ message }: Problem): string => message.replace(/\bline \d+/g, "line");

/** The item is about to close, so the moderator would never see a problem that only the fixes bring to light. */
function requireNothingNew({ problems }: OrderCheck, seen: readonly Problem[]): void {
  const known = new Set(seen.map(gistOf));
  const fresh = problems.find((problem) => !known.has(gistOf(problem)));
  if (fresh)
    throw new TurnsheetError("bad-orders", `Nothing was changed: correct them by hand. Once fixed, ${fresh.message}`);
}

const sendReceipt = (desk: Desk, item: OrdersItem, check: OrderCheck, remark: Remark, note?: string) =>
  postReceipt(desk, seatOf(item), { cause: `item/${item.id}`, turn: item.data.turn, check, remarks: [remark], note });

async function correct(
  desk: Desk,
  item: OrdersItem,
  text: string[],
  vet: (check: OrderCheck) => void,
): Promise<string> {
  const check = await change(desk, item, { corrected: text.join("\n") });
  vet(check);
  await sendReceipt(desk, item, check, "corrected");
  return check.problems.length === 0
    ? "Corrected."
    : `Corrected in part; ${count(check.problems.length, "line is", "lines are")} left out. ${listed(check.problems)}`;
}

const AS_IT_WAS = {
  remember: async (desk: Desk, item: OrdersItem) => (await submissionOf(desk, item)).corrected,
  restore: (desk: Desk, item: OrdersItem, memo: Memo) =>
    change(desk, item, { counted: true, corrected: typeof memo === "string" ? memo : null }),
};

export const ORDERS: QueueKind<"orders"> = {
  summary(item) {
    const { turn, problems, flags, from } = item.data;
    const inWords = (flag: Remark): string =>
      `${flagSummary(flag)}${flag === "other-address" && from ? `, ${from}` : ""}`;
    const faults = [...(problems.length > 0 ? [count(problems.length, "problem")] : []), ...flags.map(inWords)];
    return `${seatLabel(seatOf(item))}, turn ${turn}: ${faults.join("; ") || "clean"}`;
  },

  isClean: ({ data }) => areClean(data),
  async details(desk, item) {
    const submission = await submissionOf(desk, item);
    const file = await OrderFile.open(desk, seatOf(item), item.data.turn);
    const mail = await desk.tx.mail.findUnique({ where: { id: submission.mailId ?? 0 }, select: { author: true } });
    return [
      problemsSection(item.data.problems),
      {
        title: submission.mailId
          ? `As sent, in mail ${submission.mailId} from ${mail?.author ?? "nobody"}`
          : "As entered",
        lines: numbered(linesOf(submission)),
      },
      understoodSection("On file now, as understood", file.standing()),
      ...(await playerSections(desk, item.seat)),
    ];
  },

  orderText: async (desk, item) => linesOf(await submissionOf(desk, item)),

  actions: {
    accept: justClose("a", "Let the good lines stand", "Accepted: the good lines stand."),
    fix: {
      key: "f",
      undo: AS_IT_WAS,
      help: "Make the likely fixes",
      when: ({ data }) => data.problems.some(({ fix }) => fix !== undefined),
      run: async (desk, item) =>
        correct(desk, item, withFixes(linesOf(await submissionOf(desk, item)), item.data.problems), (check) =>
          requireNothingNew(check, item.data.problems),
        ),
    },
    correct: {
      key: "c",
      undo: AS_IT_WAS,
      help: "Put your own version in their place",
      needs: "orders",
      run: (desk, item, { text }) => correct(desk, item, splitLines(text), requireClean),
    },
    reject: {
      key: "x",
      undo: AS_IT_WAS,
      help: "Withdraw these orders; earlier ones count again",
      async run(desk, item, { reason }) {
        const check = await change(desk, item, { counted: false });
        await sendReceipt(desk, item, check, "withdrawn", reason);
        return "Rejected.";
      },
    },
    reply: WRITE_TO_PLAYER,
  },
};
