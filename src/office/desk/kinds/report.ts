import { join } from "node:path";
import { UsageError } from "../../../base/errors.ts";
import { writeOut } from "../../../base/files.ts";
import { count } from "../../../base/text.ts";
import { NOTHING_ADDED } from "../../../kit/cover.ts";
import { wholeNumber } from "../../../kit/orders/line.ts";
import { fileNamedBy } from "../../../kit/orders/prose.ts";
import { markStale } from "../../games/drafts.ts";
import { contentsOf } from "../../games/files.ts";
import { paceOf } from "../../games/pace.ts";
import { editPosition, seatLabel } from "../../games/positions.ts";
import { releasedReport } from "../../games/reports.ts";
import { settingsOf } from "../../games/settings.ts";
import { type Desk, type Office, writing } from "../../home/office.ts";
import { OrderFile } from "../../orders/order-file.ts";
import { reportInWords } from "../../outbox/report-forms.ts";
import { addPositionNote } from "../../players/notes.ts";
import { closeItems, type ItemData } from "../../queue/items.ts";
import { itemsWaiting } from "../../turns/attendance.ts";
import { manuscriptFor, noteOrdersSeen, storeManuscript } from "../../turns/manuscripts.ts";
import { runDraft } from "../../turns/run.ts";
import { WRITE_TO_PLAYER } from "../actions.ts";
import { type Item, type QueueKind, seatOf } from "../kind.ts";

type Asked = Item<ItemData["report"]>;

/** Once the last is written, the draft is made again with them all in it. */
async function settle(
  office: Office,
  item: Asked,
  done: string,
  change: (desk: Desk) => Promise<void>,
): Promise<string> {
  const [seat, { turn }] = [seatOf(item), item.data];
  const owner = paceOf(seat.game).turnOwner(seat) ?? null;
  const left = await writing(office, async (desk) => {
    await noteOrdersSeen(desk, seat, turn);
    await change(desk);
    await closeItems(desk, { id: item.id }, "written");
    return itemsWaiting(desk, "report", { gameId: seat.gameId, positionId: owner, turn });
  });
  if (left > 0) return `${done} ${count(left, "report is", "reports are")} still to write.`;
  await runDraft(office, seat.game.name, owner === null ? undefined : seat.number);
  return `${done} That was the last, and the draft is ready.`;
}

export const REPORT: QueueKind<"report"> = {
  summary: (item) =>
    `${seatLabel(seatOf(item))}, turn ${item.data.turn}: ${item.data.isWritten ? "the orders have changed since you wrote the report" : "a report to write"}`,

  async details(desk, item) {
    const [seat, { turn }] = [seatOf(item), item.data];
    const { orders } = await OrderFile.open(desk, seat, turn);
    const files = await contentsOf(
      desk,
      seat,
      orders.flatMap((line) => fileNamedBy(line) ?? []),
    );
    const paths = files.map(({ name, digest, content }) =>
      writeOut(join(desk.home, "files", `${digest}-${name}`), content),
    );
    const last = await releasedReport(desk, seat, turn - 1);
    const { text } = await reportInWords(
      { ...last, cover: { ...last.cover, ...NOTHING_ADDED, template: [] } },
      { house: desk.house(), omit: () => undefined },
    );
    const written = (await manuscriptFor(desk, seat, turn))?.pages ?? [];
    return [
      { title: "Their orders", lines: orders.length > 0 ? orders.filter((line) => !fileNamedBy(line)) : ["None."] },
      { title: "Their files", lines: paths, pictures: paths.filter((path) => /\.(png|jpe?g)$/i.test(path)) },
      { title: "Your notes", lines: seat.notes?.split("\n") ?? [] },
      {
        title: "Units",
        lines:
          settingsOf(seat.game).fees.plan === "per-unit" ? [`${seat.units}, which the next turn is priced by`] : [],
      },
      { title: "The report that you wrote", lines: written.flatMap((page) => page.text.split("\n")) },
      { title: "Their last report", lines: text.trimEnd().split("\n") },
    ];
  },

  actions: {
    write: {
      key: "a",
      help: "Write the report, in Markdown",
      needs: "words",
      runAlone: (office, item, { text }) =>
        settle(office, item, "Written.", async (desk) => {
          const { files = [] } = (await manuscriptFor(desk, seatOf(item), item.data.turn)) ?? {};
          await storeManuscript(desk, seatOf(item), item.data.turn, { pages: [{ isMarkdown: true, text }], files });
        }),
    },
    keep: {
      key: "x",
      help: "Let the report stand as you wrote it",
      when: ({ data }) => data.isWritten,
      runAlone: (office, item) => settle(office, item, "It stands.", async () => undefined),
    },
    note: {
      key: "n",
      help: "Add to your private notes on the position",
      needs: "words",
      keepsOpen: true,
      run: async (desk, item, { text }) => (await addPositionNote(desk, seatOf(item), text)) && "Noted.",
    },
    units: {
      key: "U",
      help: "Enter the units that the position now has",
      needs: "number",
      keepsOpen: true,
      when: ({ game }) => game !== null && settingsOf(game).fees.plan === "per-unit",
      async run(desk, item, { text }) {
        const [{ id, gameId }, units] = [seatOf(item), wholeNumber(text.trim())];
        if (units === null) throw new UsageError("Give a whole number, 0 or more.");
        await editPosition(desk, id, { units });
        await markStale(desk, gameId);
        return `It has ${count(units, "unit")}.`;
      },
    },
    reply: WRITE_TO_PLAYER,
  },
};
