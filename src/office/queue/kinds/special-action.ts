import { oneLine, shorten } from "../../../base/text.ts";
import { positionSummary } from "../../../reports/position.ts";
import { seatLabel } from "../../lookup.ts";
import { releasedReport } from "../../turns/reports.ts";
import { reply } from "../common.ts";
import type { ItemData } from "../items.ts";
import { type Action, queueKind, seatOf } from "../kind.ts";

const answerWith =
  (answerOf: (text: string, reason?: string) => string): Action<ItemData["special-action"]>["run"] =>
  async ({ tx }, { data }, { text, reason }) => {
    await tx.specialAction.update({ where: { id: data.specialActionId }, data: { answer: answerOf(text, reason) } });
    return "The answer will be in the player's next report.";
  };

export const SPECIAL_ACTION = queueKind("special-action", {
  summary: (item) => `${seatLabel(seatOf(item))}, turn ${item.data.turn}: ${shorten(oneLine(item.data.request), 60)}`,
  details: async (desk, item) => [
    { title: "The request", lines: item.data.request.split("\n") },
    { title: "The position at its last report", lines: positionSummary(await releasedReport(desk, seatOf(item))) },
  ],
  actions: {
    answer: { help: "Say what comes of it, in the report", needs: "words", run: answerWith((text) => text) },
    reject: {
      help: "Say in the report that nothing comes of it",
      run: answerWith((_text, reason) => `Nothing came of this. ${reason ?? ""}`.trim()),
    },
    reply: reply(() => null, true),
  },
});
