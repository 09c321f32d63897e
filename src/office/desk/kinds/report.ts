import { join } from "node:path";
import { UsageError } from "../../../base/errors.ts";
import { writeOut } from "../../../base/files.ts";
import { count } from "../../../base/text.ts";
import { NOTHING_ADDED } from "../../../kit/cover.ts";
import { wholeNumber } from "../../../kit/orders/line.ts";
import { filesIn, withoutFiles } from "../../../kit/orders/prose.ts";
import { splitLines } from "../../../kit/orders/typography.ts";
import type { Manuscript } from "../../../kit/steps.ts";
import { contentsOf } from "../../games/files.ts";
import { paceOf } from "../../games/pace.ts";
import { editPosition, seatLabel } from "../../games/positions.ts";
import { releasedReport } from "../../games/reports.ts";
import { settingsOf } from "../../games/settings.ts";
import { type Desk, type Office, writing } from "../../home/office.ts";
import { OrderFile } from "../../orders/order-file.ts";
import { reportInWords } from "../../outbox/report-forms.ts";
import { notesOnSeat } from "../../people/notes.ts";
import { addPositionNote } from "../../players/notes.ts";
import { closeItems, type ItemData } from "../../queue/items.ts";
import { manuscriptsFor, noteOrdersSeen, storeManuscripts } from "../../turns/manuscripts.ts";
import { runDraft } from "../../turns/run.ts";
import { WRITE_TO_PLAYER } from "../actions.ts";
import { type Item, type QueueKind, seatOf } from "../kind.ts";

type Asked = Item<ItemData["report"]>;

/** The draft is made again at once, so that a preview is never behind. */
async function redraft(office: Office, item: Asked, done: string, change: (desk: Desk) => Promise<unknown>) {
  const { game, id, number } = seatOf(item);
  await writing(office, change);
  const left = (await runDraft(office, game.name, paceOf(game).turnOwner({ id }) ? number : undefined)).unwritten
    .length;
  return `${done} ${left > 0 ? `${count(left, "report is", "reports are")} still to write.` : "The draft has every report."}`;
}

const writtenIn = async (desk: Desk, item: Asked): Promise<Manuscript> =>
  (await manuscriptsFor(desk, seatOf(item), item.data.turn)).manuscript ?? { pages: [], files: [] };

/** A page of plain text keeps its lines and spaces. */
const asMarkdown = async (desk: Desk, item: Asked): Promise<string[]> =>
  (await writtenIn(desk, item)).pages.flatMap(({ isMarkdown, text }) =>
    splitLines(isMarkdown ? `${text}\n` : `~~~~\n${text}\n~~~~`),
  );

/** With no text, the report stays as it is. */
async function answer(desk: Desk, item: Asked, text?: string): Promise<void> {
  const [seat, { turn, orders }, { files }] = [seatOf(item), item.data, await writtenIn(desk, item)];
  if (text) await storeManuscripts(desk, seat, turn, { manuscript: { pages: [{ isMarkdown: true, text }], files } });
  await noteOrdersSeen(desk, seat, turn, orders);
  await closeItems(desk, { id: item.id }, text ? "write" : "keep");
}

const countsUnits = ({ game }: Asked): boolean => game !== null && settingsOf(game).fees.plan === "per-unit";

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
    return [
      { title: "Their orders", lines: orders.length > 0 ? withoutFiles(orders) : ["None."] },
      { title: "Their files", lines: paths, pictures: paths.filter((path) => /\.(png|jpe?g)$/i.test(path)) },
      { title: "Your notes", lines: await notesOnSeat(desk, seat) },
      { title: "Units", lines: countsUnits(item) ? [`${seat.units}, which the next turn is priced by`] : [] },
      { title: "The report that you wrote", lines: await asMarkdown(desk, item) },
      { title: "Their last report", lines: text.trimEnd().split("\n") },
    ];
  },

  orderText: asMarkdown,

  actions: {
    write: {
      key: "a",
      help: "Write the report, in Markdown",
      needs: "report",
      runAlone: (office, item, { text }) => redraft(office, item, "Written.", (desk) => answer(desk, item, text)),
    },
    keep: {
      key: "x",
      help: "Let the report stand as you wrote it",
      when: ({ data }) => data.isWritten,
      runAlone: (office, item) => redraft(office, item, "It stands.", (desk) => answer(desk, item)),
    },
    note: {
      key: "n",
      help: "Add to your private notes on the position",
      needs: "words",
      keepsOpen: true,
      run: (desk, item, { text }) => addPositionNote(desk, seatOf(item), text).then(() => "Noted."),
    },
    units: {
      key: "U",
      help: "Enter the units that the position now has",
      needs: "number",
      keepsOpen: true,
      when: countsUnits,
      runAlone(office, item, { text }) {
        const [{ id }, units] = [seatOf(item), wholeNumber(text.trim())];
        if (units === null) throw new UsageError("Give a whole number, 0 or more.");
        return redraft(office, item, `It has ${count(units, "unit")}.`, (desk) => editPosition(desk, id, { units }));
      },
    },
    reply: WRITE_TO_PLAYER,
  },
};

export const WRITTEN: QueueKind<"written"> = {
  ...REPORT,
  summary: (item) => `${seatLabel(seatOf(item))}, turn ${item.data.turn}: a report that you can still change`,
};
