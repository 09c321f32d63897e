import { groupBy, inBatches } from "../../base/batches.ts";
import { errorField } from "../../base/errors.ts";
import { count } from "../../base/text.ts";
import { deadlineText } from "../../kit/cover.ts";
import { envelopeFor, fitAddress } from "../../paper/envelope.ts";
import { partsOf } from "../../paper/first-sheet.ts";
import { asEnclosure, Binder, coverHtml, type Packet, type PackingLine, packingListHtml } from "../../paper/packet.ts";
import type { OnOmission } from "../../press/omissions.ts";
import { PRINTS_AT_ONCE, type Printer } from "../../press/printer.ts";
import type { Game, Person } from "../../store/database.ts";
import { isCharged, priceOfComingTurn } from "../accounts/billing.ts";
import { balanceOf } from "../accounts/ledger.ts";
import type { Settlement } from "../accounts/postage.ts";
import { settlementOf, tariffOf } from "../accounts/postage.ts";
import { deadlineFor } from "../games/calendar.ts";
import { engineOf, titleOf } from "../games/engines.ts";
import { contentsOf } from "../games/files.ts";
import { comingTurn, seatById, seatsWhere } from "../games/positions.ts";
import { reportLabel } from "../games/reports.ts";
import { settingsOf } from "../games/settings.ts";
import { type Office, reading } from "../home/office.ts";
import { renderLetter } from "../outbox/letters/letter.ts";
import { Omissions } from "../outbox/omissions.ts";
import type { Content } from "../outbox/outbox.ts";
import { reportToSend } from "../outbox/outdated.ts";
import { reportInWords } from "../outbox/report-forms.ts";
import { type Rulebooks, rulebooksOf } from "../outbox/rulebooks.ts";
import { letterInPacket, paymentOf, reportInPacket, standingInWords } from "./packet-money.ts";
import { orderSheet } from "./sheets.ts";

export interface Piece {
  id: number;
  person: Person;
  content: Content;
}

interface Run {
  batchId: number;
  duplex: boolean;
  isReprint: boolean;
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
  settlement: Settlement | null,
): Promise<Packet & { player: number | null }> {
  const { settings } = office;
  const paper = person.paper ?? settings.reports.paper;
  const { seat, standing } = await reading(office, async (desk) => {
    const [[seat], balance] = [
      await seatsWhere(desk, { gameId: game.id, personId: person.id }),
      await balanceOf(desk, person.id),
    ];
    const nextTurn = (seat && !seat.over && (await priceOfComingTurn(desk, seat))) || 0;
    return {
      seat,
      standing: { account: person.id, balance: balance + (settlement?.amount ?? 0), nextTurn, settlement },
    };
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
      const report = reportInPacket(await reading(office, (desk) => reportToSend(desk, content, person)), standing);
      const [style, renderer] = [omissions.from(reportLabel(report)), await report.engine.renderer()];
      const printed = await orWithout("All but the text", style.omit, async () => {
        const html = renderer.print(report, style, paper, true);
        return { html, pdf: await printer.print(html) };
      });
      if (printed) packet.enclosures.push({ title: `your ${renderer.edition(report)}`, ...printed });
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

/** Saying what the postage comes to can change the sheets. If that never settles, the sum last printed is the one charged. */
const MOST_REPRINTS = 3;

/** A packet, with the balance that its own postage will leave. A reprint was settled the first time. */
async function settledPacket(
  office: Office,
  game: Game,
  person: Person,
  pieces: readonly Piece[],
  press: Press,
  { duplex, isReprint }: Run,
) {
  const print = async (settlement: Settlement | null) => {
    const packet = await packetFor(office, game, person, pieces, press, settlement);
    const cover = await press.printer.print(coverHtml(packet, office.settings.name, press.omissions.house));
    return { packet, person, settlement, parts: await partsOf(cover, packet, press.printer) };
  };
  // Postage is for reports, and a letter by itself goes free.
  const reports = isReprint ? [] : pieces.filter(({ content }) => content.kind === "report").map(({ id }) => id);
  const tariff = reports.length > 0 && (await reading(office, (desk) => tariffOf(desk, game, person, reports)));
  let printed = await print(null);
  for (let reprints = 0; tariff && reprints < MOST_REPRINTS; reprints++) {
    const { sheets } = await (await Binder.open(duplex)).add(printed.parts);
    const settlement = settlementOf(game, tariff, sheets);
    if (settlement?.sheets === printed.settlement?.sheets) break;
    printed = await print(settlement);
  }
  return printed;
}

export async function bind(
  office: Office,
  game: Game,
  pieces: readonly Piece[],
  run: Run,
  printer: Printer,
  progress: (done: number, total: number) => void,
) {
  const [{ settings }, { batchId, duplex }] = [office, run];
  const house = office.house();
  const [binder, omissions] = [await Binder.open(duplex), new Omissions(house)];
  const press = { printer, rulebooks: rulebooksOf(office, house, printer), omissions };
  const people = [...groupBy(pieces, ({ person }) => person.id)].sort(([a], [b]) => a - b).map(([, own]) => own);
  const packets: PackingLine[] = [];
  const settlements = new Map<number, Settlement>();
  const printPacket = async (own: Piece[]) =>
    own[0] ? [await settledPacket(office, game, own[0].person, own, press, run)] : [];
  async function* printed() {
    for (const few of inBatches(people, PRINTS_AT_ONCE)) yield* (await Promise.all(few.map(printPacket))).flat();
  }
  for await (const { packet, person, settlement, parts } of printed()) {
    const { player, name, postal, paper, letters, enclosures } = packet;
    const pages = await binder.add(parts);
    const contents = [
      ...(letters.length > 0 ? [count(letters.length, "letter")] : []),
      ...enclosures.map(({ title }) => title.replace(/^(your|the) /, "")),
    ].join("; ");
    const warning = fitAddress(name, postal, paper).fits
      ? null
      : "The address is too long to read well in the window: use a label.";
    if (settlement) settlements.set(person.id, settlement);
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
  return { book: await binder.save(), list, packets, settlements, warnings: omissions.warnings };
}
