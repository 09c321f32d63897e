import { canonicalAddress, isAddress } from "../../../base/addresses.ts";
import { TurnsheetError } from "../../../base/errors.ts";
import { count } from "../../../base/text.ts";
import type { OrderCheck } from "../../../kit/orders/check.ts";
import { splitLines } from "../../../kit/orders/typography.ts";
import { engineOf } from "../../games/engines.ts";
import { grammarOf, type Seat, seatLabel, turnBeingRun } from "../../games/positions.ts";
import type { Desk } from "../../home/office.ts";
import { OrderFile } from "../../orders/order-file.ts";
import { submitOrders } from "../../orders/receipts.ts";
import { imageFiles } from "../../orders/scan-images.ts";
import { readApplication } from "../../players/application.ts";
import { doubtsIn } from "../../post/scanned-sheets.ts";
import { type ItemData, raise } from "../../queue/items.ts";
import { justClose, listed, reply, requireClean, UNTAKE } from "../actions.ts";
import { gameOf, type Item, type QueueKind, seatOf } from "../kind.ts";
import { mailSection, numbered, playerSections, problemsSection, understoodSection } from "../sections.ts";

type Scan = Item<ItemData["scan"]>;

const checkOf = async (desk: Desk, seat: Seat, { turn, orders }: Scan["data"]): Promise<OrderCheck> =>
  (await OrderFile.open(desk, seat, Math.max(turn, await turnBeingRun(desk, seat)))).check(orders);

async function take(desk: Desk, item: Scan, text: string[], byHand: boolean): Promise<string> {
  const seat = seatOf(item);
  const { receivedAt, mailId } = item.data;
  const [turn, at] = [Math.max(item.data.turn, await turnBeingRun(desk, seat)), new Date(receivedAt)];
  const check = await submitOrders(desk, seat, {
    text,
    turn,
    source: "scan",
    mailId,
    writtenAt: at,
    receivedAt: at,
    remarks: ["scanned"],
  });
  if (byHand) requireClean(check);
  if (!check.usable)
    throw new TurnsheetError(
      "bad-orders",
      `No mark on it is a usable order; correct or reject it. ${listed(check.problems)}`.trim(),
    );
  if (check.units.every(({ change }) => change === "unchanged"))
    return "It is recorded, but changes nothing: the same orders, or later ones, are on file.";
  return `Taken as the orders of ${seatLabel(seat)} for turn ${turn}.${check.problems.length > 0 ? ` ${count(check.problems.length, "problem is", "problems are")} in the queue.` : ""}`;
}

async function apply(desk: Desk, item: Scan, text: string[]): Promise<string> {
  const game = gameOf(item);
  const typed = text.map((line) => /^\s*e-?mail\s+(\S+)/i.exec(line)?.[1]).find(Boolean);
  const email = typed ? canonicalAddress(typed) : null;
  const { applicant, faults } = readApplication(desk, text, email, game);
  if (email && !isAddress(email)) faults.push(`"${email}" is not an e-mail address.`);
  if (!email && !applicant.postal) faults.push("It needs a POSTAL or an EMAIL line.");
  if (faults.length > 0) throw new TurnsheetError("bad-orders", `Nothing was changed. ${faults.join(" ")}`);
  await raise(desk, {
    kind: "sign-up",
    cause: `sign-up/${item.data.scan}`,
    gameId: game.id,
    data: { ...applicant, scan: item.data.scan },
  });
  return `${applicant.name} is in the queue, to be approved.`;
}

export const SCAN: QueueKind<"scan"> = {
  summary({ seat, game, data }) {
    const [{ turn, orders, mail }, doubts] = [data, doubtsIn(data)];
    const state =
      doubts.length > 0 ? count(doubts.length, "doubt") : orders.length > 0 ? "read without a doubt" : "no marks";
    return seat
      ? `${seatLabel(seat)}, turn ${turn}: a scanned sheet, ${state}${mail ? ", with a note" : ""}`
      : `A scanned sign-up form for ${game?.name}`;
  },

  async details(desk, { seat, data }) {
    const images = await imageFiles(desk, { scan: data.scan });
    const check = seat && (await checkOf(desk, seat, data));
    return [
      { title: "Doubts", lines: doubtsIn(data) },
      ...(data.mail && data.mailId ? [mailSection(data.mail, data.mailId)] : []),
      { title: "Clear marks", lines: data.orders.length > 0 ? numbered(data.orders) : ["None."] },
      problemsSection(check?.problems ?? []),
      {
        title: "Pictures",
        lines: images.map(({ name, file }) => `${name}: ${file}`),
        pictures: images.map(({ file }) => file),
      },
      ...(check ? [understoodSection("On file if you confirm", check)] : []),
      ...(await playerSections(desk, seat)),
    ];
  },

  orderText: async (desk, { seat, data }) => [
    ...(seat ? [] : ["NAME ", "POSTAL ", "POSTAL ", "; Add any of EMAIL, ALIAS, SPECIES and more POSTAL lines."]),
    // Its other pages may be on file, and what is typed in for their units must not take their place.
    ...(seat && data.missing.length > 0 ? (await checkOf(desk, seat, data)).orders : data.orders),
    ...(seat && grammarOf(desk, seat).isProse ? [] : doubtsIn(data).map((doubt) => `; ${doubt}`)),
    ...data.written.flatMap(
      (box) => (seat && engineOf(desk, seat.game).sheet.boxes.find(({ name }) => name === box)?.frame) || [],
    ),
  ],

  actions: {
    confirm: {
      key: "a",
      help: "Take the clear marks as their orders, and nothing else",
      when: ({ seat, data }) => seat !== null && data.orders.length > 0,
      undo: UNTAKE,
      async run(desk, item) {
        if (item.data.turn < (await turnBeingRun(desk, seatOf(item))))
          throw new TurnsheetError(
            "old-sheet",
            `Turn ${item.data.turn} is over. Carry the sheet over to the coming turn, or reject it.`,
          );
        return take(desk, item, item.data.orders, false);
      },
    },
    "carry-over": {
      key: "C",
      help: "Take the clear marks for the coming turn, since its own is over",
      when: ({ seat, data }) => (seat?.turn ?? -1) >= data.turn,
      undo: UNTAKE,
      run: (desk, item) => take(desk, item, item.data.orders, false),
    },
    correct: {
      key: "c",
      help: "Type in what is written or doubtful, and take that",
      needs: "orders",
      run: (desk, item, { text }) =>
        item.seat ? take(desk, item, splitLines(text), true) : apply(desk, item, splitLines(text)),
    },
    reject: justClose("x", "Take nothing from it", "Nothing was taken from it."),
    // A sheet is its player's, whoever mailed it.
    reply: reply(({ mail, sender }) => (sender ? { ...mail, from: sender } : null), true),
  },
};
