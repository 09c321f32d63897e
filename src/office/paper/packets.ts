import { groupBy, inBatches } from "../../base/batches.ts";
import { count } from "../../base/text.ts";
import { envelopeFor, fitAddress } from "../../paper/envelope.ts";
import type { Packet, PackingLine } from "../../paper/packet.ts";
import { Binder, coverHtml, packingListHtml } from "../../paper/packet.ts";
import { reportPrintHtml } from "../../reports/html.ts";
import { renderLetter } from "../../reports/letters.ts";
import { balanceText, deadlineText } from "../../reports/present/cover.ts";
import { editionOf } from "../../reports/present/report.ts";
import { PRINTS_AT_ONCE, type Printer } from "../../reports/printer.ts";
import type { Game, Person } from "../../store/database.ts";
import { isCharged } from "../accounts/billing.ts";
import { balanceOf } from "../accounts/ledger.ts";
import { settingsOf } from "../game-settings.ts";
import { WITH_SEAT } from "../lookup.ts";
import type { Office } from "../office.ts";
import { reading } from "../office.ts";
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

async function packetFor(
  office: Office,
  game: Game,
  person: Person,
  pieces: readonly Piece[],
  printer: Printer,
  rulebooks: Rulebooks,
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
      packet.enclosures.push({
        title: `your ${editionOf(report)}`,
        pdf: await printer.print(reportPrintHtml(report, paper, true)),
      });
      wantsOrders ||= content.positionId === seat?.id && report.turn === seat.turn && !seat.over;
    }
  }
  if (pieces.some(({ content }) => content.kind === "welcome"))
    packet.enclosures.push({ title: "the rulebook", pdf: await rulebooks.of(game.name, paper), fresh: "first-page" });
  if (seat && wantsOrders) {
    const { html, turn } = await orderSheet(office, seat, paper);
    const deadline = deadlineFor(seat);
    packet.enclosures.push({
      title: `your order sheet for turn ${turn}`,
      pdf: await printer.print(html),
      fresh: "every-page",
    });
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
  const [binder, rulebooks] = [await Binder.open(duplex), new Rulebooks(office, printer)];
  const people = [...groupBy(pieces, ({ person }) => person.id)].sort(([a], [b]) => a - b).map(([, own]) => own);
  const packets: PackingLine[] = [];
  const printPacket = async ([first, ...rest]: Piece[]) => {
    if (!first) return [];
    const packet = await packetFor(office, game, first.person, [first, ...rest], printer, rulebooks);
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
  return { book: await binder.save(), list, packets };
}
