import { groupBy, inBatches } from "../../base/batches.ts";
import { errorField } from "../../base/errors.ts";
import { count } from "../../base/text.ts";
import { deadlineText } from "../../kit/cover.ts";
import { envelopeFor, fitAddress } from "../../paper/envelope.ts";
import { asEnclosure, Binder, coverHtml, type Packet, type PackingLine, packingListHtml } from "../../paper/packet.ts";
import type { OnOmission } from "../../press/omissions.ts";
import { PRINTS_AT_ONCE, type Printer } from "../../press/printer.ts";
import type { Game, Person } from "../../store/database.ts";
import { isCharged, priceOfComingTurn } from "../accounts/billing.ts";
import { balanceOf } from "../accounts/ledger.ts";
import { deadlineFor } from "../games/calendar.ts";
import { engineOf, titleOf } from "../games/engines.ts";
import { contentsOf } from "../games/files.ts";
import { comingTurn, seatById, seatsWhere } from "../games/positions.ts";
import { postedReport, reportLabel } from "../games/reports.ts";
import { settingsOf } from "../games/settings.ts";
import { type Office, reading } from "../home/office.ts";
import { renderLetter } from "../outbox/letters/letter.ts";
import { Omissions } from "../outbox/omissions.ts";
import type { Content } from "../outbox/outbox.ts";
import { reportInWords } from "../outbox/report-forms.ts";
import { type Rulebooks, rulebooksOf } from "../outbox/rulebooks.ts";
import { letterInPacket, paymentOf, reportInPacket, standingInWords } from "./packet-money.ts";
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
  const { seat, standing } = await reading(office, async (desk) => {
    const [[seat], balance] = [
      await seatsWhere(desk, { gameId: game.id, personId: person.id }),
      await balanceOf(desk, person.id),
    ];
    const nextTurn = (seat && !seat.over && (await priceOfComingTurn(desk, seat))) || 0;
    return { seat, standing: { account: person.id, balance, nextTurn } };
  });
  const packet: Packet = {
    title: titleOf(office, game),
    name: person.name,
    postal: person.postal ?? "",
    paper,
    label: `Game ${game.name}${seat ? `, player ${seat.number}` : ""}`,
    advice: [],
    payment: null,
    letters: [],
    enclosures: [],
  };
  let wantsOrders = false;
  for (const { content } of pieces) {
    if (content.kind !== "report")
      packet.letters.push({
        ...(await reading(office, async (desk) =>
          renderLetter(desk, await letterInPacket(desk, content, standing), omissions.house, true),
        )),
        overleaf: content.kind === "welcome" || content.kind === "password",
      });
    else {
      const report = reportInPacket(await reading(office, (desk) => postedReport(desk, content)), standing);
      const [style, renderer] = [omissions.from(reportLabel(report)), await report.engine.renderer()];
      const pdf = await orWithout("All but the text", style.omit, async () =>
        printer.print(renderer.print(report, style, paper, true)),
      );
      if (pdf) packet.enclosures.push({ title: `your ${renderer.edition(report)}`, pdf });
      else packet.letters.push({ ...(await reportInWords(report, style)), overleaf: true });
      // The files that an engine makes are for a computer, and the report has what they say.
      const own = await reading(office, async (desk) =>
        contentsOf(
          desk,
          await seatById(desk, content.positionId),
          report.document.files?.filter((file) => "digest" in file) ?? [],
        ),
      );
      for (const { name, content: file } of own) {
        const enclosed = await orWithout(`The file ${name}`, style.omit, () => asEnclosure(file, paper));
        if (enclosed) packet.enclosures.push({ title: name, pdf: enclosed });
      }
      wantsOrders ||=
        content.positionId === seat?.id && report.document.turn === seat.turn && !seat.over && !seat.waits;
    }
  }
  const { omit } = omissions.from(`the packet for account ${person.id}`);
  const rulebook =
    engineOf(office, game).rulebook &&
    pieces.some(({ content }) => content.kind === "welcome") &&
    (await orWithout("The rulebook", omit, () => rulebooks(game.name, paper)));
  if (rulebook) packet.enclosures.push({ title: "the rulebook", pdf: rulebook, fresh: "first-page" });
  if (seat && wantsOrders) {
    const pdf = await orWithout("The order sheet", omit, async () =>
      printer.print((await orderSheet(office, seat, paper, omissions.house)).html),
    );
    if (pdf)
      packet.enclosures.push({ title: `your order sheet for turn ${comingTurn(seat)}`, pdf, fresh: "every-page" });
    const deadline = deadlineFor(seat);
    packet.advice.push(
      ...(deadline ? [deadlineText(deadline)] : []),
      ...(settings.postal ? [`Post your orders to:\n${settings.postal}`] : []),
    );
  }
  if (isCharged(settingsOf(game).fees) || standing.balance !== 0) packet.advice.push(standingInWords(office, standing));
  return { ...packet, payment: paymentOf(office, standing), player: seat?.number ?? null };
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
  const house = office.house();
  const [binder, omissions] = [await Binder.open(duplex), new Omissions(house)];
  const press = { printer, rulebooks: rulebooksOf(office, house, printer), omissions };
  const people = [...groupBy(pieces, ({ person }) => person.id)].sort(([a], [b]) => a - b).map(([, own]) => own);
  const packets: PackingLine[] = [];
  /** Postage is for reports, and a letter by itself goes free. */
  const charged: { person: Person; sheets: number }[] = [];
  const printPacket = async ([first, ...rest]: Piece[]) => {
    if (!first) return [];
    const packet = await packetFor(office, game, first.person, [first, ...rest], press);
    const hasReport = [first, ...rest].some(({ content }) => content.kind === "report");
    return [
      { packet, person: first.person, hasReport, cover: await printer.print(coverHtml(packet, settings.name, house)) },
    ];
  };
  async function* printed() {
    for (const few of inBatches(people, PRINTS_AT_ONCE)) yield* (await Promise.all(few.map(printPacket))).flat();
  }
  for await (const { packet, person, hasReport, cover } of printed()) {
    const { player, name, postal, paper, letters, enclosures } = packet;
    const pages = await binder.add([{ pdf: cover }, ...enclosures]);
    const contents = [
      ...(letters.length > 0 ? [count(letters.length, "letter")] : []),
      ...enclosures.map(({ title }) => title.replace(/^(your|the) /, "")),
    ].join("; ");
    const warning = fitAddress(name, postal, paper).fits
      ? null
      : "The address is too long to read well in the window: use a label.";
    if (hasReport) charged.push({ person, sheets: pages.sheets });
    packets.push({
      player,
      name,
      postal,
      contents,
      warning,
      abroad: person.abroad,
      envelope: envelopeFor(paper, pages.sheets),
      ...pages,
    });
    progress(packets.length, people.length);
  }
  const sides = duplex ? "Print on both sides, turning on the long edge." : "Print on one side only.";
  const list = await printer.print(
    packingListHtml(
      {
        title: `${game.name}: packing list for batch ${batchId}`,
        paper: settings.reports.paper,
        sides,
        lines: packets,
      },
      house,
    ),
  );
  await omissions.tell(office);
  return { book: await binder.save(), list, packets, charged, warnings: omissions.warnings };
}
