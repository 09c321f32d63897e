import { seatLabel } from "../../games/positions.ts";
import { draftReport } from "../../turns/draft-reports.ts";
import { addEmbellishments, removeEmbellishments } from "../../turns/embellishments.ts";
import { DISMISS } from "../actions.ts";
import { type QueueKind, seatOf } from "../kind.ts";

export const DISCOVERY: QueueKind<"discovery"> = {
  summary: (item) => `${seatLabel(seatOf(item))}, turn ${item.data.turn}: ${item.data.about} (optional)`,
  async details(desk, item) {
    const report = await draftReport(desk, seatOf(item));
    return (await report.engine.inspect?.story(report)) ?? [];
  },
  actions: {
    embellish: {
      key: "a",
      undo: { restore: (desk, item) => removeEmbellishments(desk, { positionId: seatOf(item).id, ...item.data }) },
      help: "Add your own words on it to the report",
      needs: "words",
      async run(desk, item, { text }) {
        await addEmbellishments(desk, [{ positionId: seatOf(item).id, ...item.data, text }]);
        return "Your words will be in the player's report.";
      },
    },
    dismiss: DISMISS,
  },
};
