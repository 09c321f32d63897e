import { groupBy, inBatches } from "../../base/batches.ts";
import { errorField } from "../../base/errors.ts";
import { count } from "../../base/text.ts";
import { envelopeFor, fitAddress } from "../../paper/envelope.ts";
import type { Packet, PackingLine } from "../../paper/packet.ts";
import { Binder, coverHtml, packingListHtml } from "../../paper/packet.ts";
import { reportLabel } from "../../reports/document.ts";
import { adoptHouseStyle } from "../../reports/house.ts";
import { reportPrintHtml } from "../../reports/html.ts";
import { renderLetter } from "../../reports/letters.ts";
import type { OnOmission } from "../../reports/omissions.ts";
import { balanceText, deadlineText } from "../../reports/present/cover.ts";
import { editionOf } from "../../reports/present/report.ts";
import { PRINTS_AT_ONCE, type Printer } from "../../reports/printer.ts";
import { reportInWords } from "../../reports/text.ts";
import type { Game, Person } from "../../store/database.ts";
import { isCharged } from "../accounts/billing.ts";
import { balanceOf } from "../accounts/ledger.ts";
import { settingsOf } from "../game-settings.ts";
import { comingTurn, WITH_SEAT } from "../lookup.ts";
import type { Office } from "../office.ts";
import { reading } from "../office.ts";
import { Omissions } from "../outbox/omissions.ts";
import type { Content } from "../outbox/posting.ts";
import { deadlineFor } from "../turns/posting.ts";
import { postedReport } from "../turns/reports.ts";
import { Rulebooks } from "./rulebook.ts";
import { orderSheet } from "./sheets.ts";

export interface Piece {
  id: number;
  person: Person;
  content: Content;
}

interface Press {
  printer: Printer;
  rulebooks: Rulebooks;
  omissions: Omissions;
}

/** Without a browser nothing at all can be printed. */
const orWithout = <Part>(part: string, omit: OnOmission, make: () => Promise<Part>): Promise<Part | undefined> =>
  make().catch((error: unknown) =>
    errorField(error, "code") === "no-browser" ? Promise.reject(error) : omit(part, error),
  );

async function packetFor(
  office: Office,
  game: Game,
  person: Person,
  pieces: readonly Piece[],
  { printer, rulebooks, omissions }: Press,
): Promise<Packet & { player: number | null }> {
  const { settings } = office;
  const paper = person.paper ?? settings.reports.paper;
  const { seat, balance } = await reading(office, async (desk) => ({
    seat: await desk.tx.position.findFirst({ where: { gameId: game.id, personId: person.id }, include: WITH_SEAT }),
    balance: await balanceOf(desk, person.id),
  }));
  const packet: Packet = {
    name: person.name,
    postal: person.postal ?? "",
    paper,
    label: `Game ${game.name}${seat ? `, player ${seat.number}` : ""}`,
    advice: [],
    letters: [],
    enclosures: [],
  };
  let wantsOrders = false;
  for (const { content } of pieces) {
    if (content.kind !== "report")
      packet.letters.push({
        ...renderLetter(content, settings, true),
        overleaf: content.kind === "welcome" || content.kind === "password",
      });
    else {
      const report = await reading(office, (desk) => postedReport(desk, content));
      const omit = omissions.from(reportLabel(report));
      const pdf = await orWithout("All but the text", omit, async () =>
        printer.print(reportPrintHtml(report, paper, true, omit)),
      );
      if (pdf) packet.enclosures.push({ title: `your ${editionOf(report)}`, pdf });
      else packet.letters.push({ ...reportInWords(report, omit), overleaf: true });
      wantsOrders ||= content.positionId === seat?.id && report.turn === seat.turn && !seat.over;
    }
  }
  const omit = omissions.from(`the packet for account ${person.id}`);
  const rulebook =
    pieces.some(({ content }) => content.kind === "welcome") &&
    (await orWithout("The rulebook", omit, () => rulebooks.of(game.name, paper)));
  if (rulebook) packet.enclosures.push({ title: "the rulebook", pdf: rulebook, fresh: "first-page" });
  if (seat && wantsOrders) {
    const pdf = await orWithout("The order sheet", omit, async () =>
      printer.print((await orderSheet(office, seat, paper)).html),
    );
    if (pdf)
      packet.enclosures.push({ title: `your order sheet for turn ${comingTurn(seat)}`, pdf, fresh: "every-page" });
    const deadline = deadlineFor(seat);
    packet.advice.push(
      ...(deadline ? [deadlineText(deadline)] : []),
      ...(settings.postal ? [`Post your orders to:\n${settings.postal}`] : []),
    );
  }
  if (isCharged(settingsOf(game).fees) || balance !== 0)
    packet.advice.push(`${balanceText(balance, settings.currency)}, on account ${person.id}.`);
  return { ...packet, player: seat?.number ?? null };
}

export async function bind(
  office: Office,
  game: Game,
  batchId: number,
  pieces: readonly Piece[],
  duplex: boolean,
  printer: Printer,
  progress: (done: number, total: number) => void,
) {
  const { settings } = office;
  adoptHouseStyle(office.home, settings.logo);
  const [binder, omissions] = [await Binder.open(duplex), new Omissions()];
  const press = { printer, rulebooks: new Rulebooks(office, printer), omissions };
  const people = [...groupBy(pieces, ({ person }) => person.id)].sort(([a], [b]) => a - b).map(([, own]) => own);
  const packets: PackingLine[] = [];
  const printPacket = async ([first, ...rest]: Piece[]) => {
    if (!first) return [];
    const packet = await packetFor(office, game, first.person, [first, ...rest], press);
    return [{ packet, cover: await printer.print(coverHtml(packet, settings.name)) }];
  };
  async function* printed() {
    for (const few of inBatches(people, PRINTS_AT_ONCE)) yield* (await Promise.all(few.map(printPacket))).flat();
  }
  for await (const { packet, cover } of printed()) {
    const { player, name, postal, paper, letters, enclosures } = packet;
    const pages = await binder.add([{ pdf: cover }, ...enclosures]);
    const contents = [
      ...(letters.length > 0 ? [count(letters.length, "letter")] : []),
      ...enclosures.map(({ title }) => title.replace(/^(your|the) /, "")),
    ].join("; ");
    const warning = fitAddress(name, postal, paper).fits
      ? null
      : "The address is too long to read well in the window: use a label.";
    packets.push({ player, name, postal, contents, warning, envelope: envelopeFor(paper, pages.sheets), ...pages });
    progress(packets.length, people.length);
  }
  const sides = duplex ? "Print on both sides, turning on the long edge." : "Print on one side only.";
  const list = await printer.print(
    packingListHtml({
      title: `${game.name}: packing list for batch ${batchId}`,
      paper: settings.reports.paper,
      sides,
      lines: packets,
    }),
  );
  await omissions.tell(office);
  return { book: await binder.save(), list, packets, warnings: omissions.warnings };
}
