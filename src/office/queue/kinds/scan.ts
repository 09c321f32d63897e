import { TurnsheetError } from "../../../base/errors.ts";
import { isAddress } from "../../../base/settings.ts";
import { count } from "../../../base/text.ts";
import { splitLines } from "../../../game/index.ts";
import { readApplication } from "../../joining/application.ts";
import { seatLabel, turnBeingRun } from "../../lookup.ts";
import type { Desk } from "../../office.ts";
import { imageFiles } from "../../paper/images.ts";
import { submitOrders } from "../../receipts.ts";
import { OrderFile } from "../../submissions.ts";
import {
  listed,
  numbered,
  playerSections,
  problemsSection,
  reply,
  requireClean,
  UNTAKE,
  understoodSection,
} from "../common.ts";
import type { ItemData } from "../items.ts";
import { raise } from "../items.ts";
import type { Item } from "../kind.ts";
import { gameOf, queueKind, seatOf } from "../kind.ts";

type Scan = Item<ItemData["scan"]>;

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
  return `Taken as the orders of ${seatLabel(seat)} for turn ${turn}.${check.problems.length > 0 ? ` ${count(check.problems.length, "problem is", "problems are")} in the queue.` : ""}`;
}

async function apply(desk: Desk, item: Scan, text: string[]): Promise<string> {
  const game = gameOf(item);
  const email =
    text
      .map((line) => /^\s*e-?mail\s+(\S+)/i.exec(line)?.[1])
      .find(Boolean)
      ?.toLowerCase() ?? null;
  const { applicant, faults } = readApplication(text, email, game);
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

const SKELETONS: Record<string, string[]> = {
  "Special action": ["SPECIAL", "", "END SPECIAL"],
  Messages: ["MESSAGE ", "", "END MESSAGE"],
};

export const SCAN = queueKind("scan", {
  summary({ seat, game, data: { turn, orders, doubts } }) {
    const state =
      doubts.length > 0 ? count(doubts.length, "doubt") : orders.length > 0 ? "read without a doubt" : "no marks";
    return seat
      ? `${seatLabel(seat)}, turn ${turn}: a scanned sheet, ${state}`
      : `A scanned sign-up form for ${game?.name}`;
  },

  async details(desk, { seat, data }) {
    const images = await imageFiles(desk, { scan: data.scan });
    const check =
      seat &&
      (await OrderFile.open(desk, seat, Math.max(data.turn, await turnBeingRun(desk, seat)))).check(data.orders);
    return [
      { title: "Doubts", lines: data.doubts },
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

  orderText: (_desk, { seat, data }) => [
    ...(seat ? [] : ["NAME ", "POSTAL ", "POSTAL ", "; Add any of EMAIL, ALIAS, SPECIES and more POSTAL lines."]),
    ...data.orders,
    ...data.doubts.map((doubt) => `; ${doubt}`),
    ...data.written.flatMap((box) => SKELETONS[box] ?? []),
  ],

  actions: {
    confirm: {
      key: "a",
      help: "Take the clear marks as their orders, and nothing else",
      when: ({ seat }) => seat !== null,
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
    reject: { key: "x", help: "Take nothing from it", undo: {}, run: async () => "Nothing was taken from it." },
    reply: reply(() => null, true),
  },
});
