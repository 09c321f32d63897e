import { presentDiaries } from "../../../reports/present/diaries.ts";
import { presentNews } from "../../../reports/present/news.ts";
import { seatLabel } from "../../lookup.ts";
import { draftReport } from "../../turns/reports.ts";
import { DISMISS } from "../common.ts";
import { queueKind, seatOf } from "../kind.ts";

export const DISCOVERY = queueKind("discovery", {
  summary: (item) => `${seatLabel(seatOf(item))}, turn ${item.data.turn}: ${item.data.about} (optional)`,
  async details(desk, item) {
    const report = await draftReport(desk, seatOf(item));
    const diaries = presentDiaries(report).map(({ title, entries }) => ({
      title,
      lines: entries.map(({ day, text }) => `${day}: ${text}`),
    }));
    return [{ title: "The player's news", lines: presentNews(report).news }, ...diaries];
  },
  actions: {
    embellish: {
      key: "a",
      undo: {
        restore: ({ tx }, item) =>
          tx.embellishment.deleteMany({ where: { positionId: seatOf(item).id, ...item.data } }),
      },
      help: "Add your own words on it to the report",
      needs: "words",
      async run({ tx }, item, { text }) {
        await tx.embellishment.create({ data: { positionId: seatOf(item).id, ...item.data, text } });
        return "Your words will be in the player's report.";
      },
    },
    dismiss: DISMISS,
  },
});
