import { join } from "node:path";
import { UsageError } from "../../../base/errors.ts";
import { writeOut } from "../../../base/files.ts";
import { count } from "../../../base/text.ts";
import { NOTHING_ADDED } from "../../../kit/cover.ts";
import { wholeNumber } from "../../../kit/orders/line.ts";
import { filesIn, withoutFiles } from "../../../kit/orders/prose.ts";
import { contentsOf } from "../../games/files.ts";
import { paceOf } from "../../games/pace.ts";
import { editPosition, type Seat, seatLabel } from "../../games/positions.ts";
import { releasedReport } from "../../games/reports.ts";
import { settingsOf } from "../../games/settings.ts";
import { type Desk, type Office, writing } from "../../home/office.ts";
import { OrderFile } from "../../orders/order-file.ts";
import { reportInWords } from "../../outbox/report-forms.ts";
import { addPositionNote } from "../../players/notes.ts";
import { closeItems, type ItemData } from "../../queue/items.ts";
import { manuscriptsFor, noteOrdersSeen, storeManuscripts } from "../../turns/manuscripts.ts";
import { runDraft } from "../../turns/run.ts";
import { WRITE_TO_PLAYER } from "../actions.ts";
import { type Item, type QueueKind, seatOf } from "../kind.ts";

type Asked = Item<ItemData["report"]>;

/** The draft is made again at once, so that a preview is never behind. */
async function redraft(
  office: Office,
  item: Asked,
  done: string,
  change: (desk: Desk, seat: Seat) => Promise<unknown>,
) {
  const seat = seatOf(item);
  await writing(office, (desk) => change(desk, seat));
  const { unwritten } = await runDraft(
    office,
    seat.game.name,
    paceOf(seat.game).turnOwner(seat) ? seat.number : undefined,
  );
  return `${done} ${unwritten.length > 0 ? `${count(unwritten.length, "report is", "reports are")} still to write.` : "The draft has every report."}`;
}

export const REPORT: QueueKind<"report"> = {
  summary: (item) =>
    `${seatLabel(seatOf(item))}, turn ${item.data.turn}: ${item.data.isWritten ? "the orders have changed since you wrote the report" : "a report to write"}`,

  async details(desk, item) {
    const [seat, { turn }] = [seatOf(item), item.data];
    const { orders } = await OrderFile.open(desk, seat, turn);
    const files = await contentsOf(desk, seat, filesIn(orders));
    const paths = files.map(({ name, digest, content }) =>
      writeOut(join(desk.home, "files", `${digest}-${name}`), content),
    );
    const last = await releasedReport(desk, seat, turn - 1);
    const { text } = await reportInWords(
      { ...last, cover: { ...last.cover, ...NOTHING_ADDED, template: [] } },
      { house: desk.house(), omit: () => undefined },
    );
    const written = (await manuscriptsFor(desk, seat, turn)).manuscript?.pages ?? [];
    return [
      { title: "Their orders", lines: orders.length > 0 ? withoutFiles(orders) : ["None."] },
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

  /** A page of plain text keeps its lines and spaces. */
  orderText: async (desk, item) =>
    ((await manuscriptsFor(desk, seatOf(item), item.data.turn)).manuscript?.pages ?? []).flatMap(
      ({ isMarkdown, text }) => (isMarkdown ? [text, ""] : ["````", text, "````", ""]),
    ),

  actions: {
    write: {
      key: "a",
      help: "Write the report, in Markdown",
      needs: "report",
      runAlone: (office, item, { text }) =>
        redraft(office, item, "Written.", async (desk, seat) => {
          const { files = [] } = (await manuscriptsFor(desk, seat, item.data.turn)).manuscript ?? {};
          await storeManuscripts(desk, seat, item.data.turn, {
            manuscript: { pages: [{ isMarkdown: true, text: text.replace(/^\n+/, "") }], files },
          });
          await noteOrdersSeen(desk, seat, item.data.turn, item.data.orders);
          await closeItems(desk, { id: item.id }, "write");
        }),
    },
    keep: {
      key: "x",
      help: "Let the report stand as you wrote it",
      when: ({ data }) => data.isWritten,
      runAlone: (office, item) =>
        redraft(office, item, "It stands.", (desk, seat) =>
          noteOrdersSeen(desk, seat, item.data.turn, item.data.orders),
        ),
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
      runAlone(office, item, { text }) {
        const units = wholeNumber(text.trim());
        if (units === null) throw new UsageError("Give a whole number, 0 or more.");
        return redraft(office, item, `It has ${count(units, "unit")}.`, (desk, { id }) =>
          editPosition(desk, id, { units }),
        );
      },
    },
    reply: WRITE_TO_PLAYER,
  },
};

export const WRITTEN: QueueKind<"written"> = {
  ...REPORT,
  summary: (item) => `${seatLabel(seatOf(item))}, turn ${item.data.turn}: a report that you can still change`,
};
