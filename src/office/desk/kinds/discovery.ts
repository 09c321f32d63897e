import { seatLabel } from "../../games/positions.ts";
import { draftReport } from "../../turns/moderators-words.ts";
import { DISMISS } from "../common.ts";
import { queueKind, seatOf } from "../kind.ts";

export const DISCOVERY = queueKind("discovery", {
  summary: (item) => `${seatLabel(seatOf(item))}, turn ${item.data.turn}: ${item.data.about} (optional)`,
  async details(desk, item) {
    const report = await draftReport(desk, seatOf(item));
    return (await report.engine.inspect?.story(report)) ?? [];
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
