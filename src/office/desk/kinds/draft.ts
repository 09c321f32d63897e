import { count, shorten } from "../../../base/text.ts";
import { formatTime } from "../../../base/time.ts";
import { draftsOf, staleness } from "../../games/drafts.ts";
import { engineOf } from "../../games/engines.ts";
import { findSeat, type Seat, seatLabel } from "../../games/positions.ts";
import { settingsOf } from "../../games/settings.ts";
import { type Desk, type Office, writing } from "../../home/office.ts";
import { countedFor } from "../../orders/order-file.ts";
import { postReceipt } from "../../orders/receipts.ts";
import { unansweredIn } from "../../orders/special-actions.ts";
import { changeSubmission } from "../../orders/submissions.ts";
import type { ItemData } from "../../queue/items.ts";
import { absentFrom } from "../../turns/attendance.ts";
import { releaseTurn } from "../../turns/release.ts";
import { runDraft } from "../../turns/run.ts";
import { extend, extendDeadline } from "../../turns/timetable.ts";
import { discardTurn } from "../../turns/turn.ts";
import { DISMISS } from "../actions.ts";
import { gameOf, type Item, type QueueKind } from "../kind.ts";

type DraftItem = Item<ItemData["draft"]>;

const playersIn = (numbers: readonly number[]): string[] =>
  numbers.length > 0 ? [`${numbers.length === 1 ? "Player" : "Players"} ${numbers.join(", ")}`] : [];

async function release(office: Office, item: DraftItem, force: boolean, reason: string | undefined): Promise<string> {
  const { turn, final, corrected } = await releaseTurn(office, gameOf(item).name, {
    player: item.seat?.number,
    force,
    reason,
  });
  return `Turn ${turn} is released${final ? ", and the game has ended" : ""}. ${corrected ? `${count(corrected.length, "corrected report is", "corrected reports are")}` : "Its reports are"} in the outbox.`;
}

async function runAgain(office: Office, item: Item<unknown>): Promise<string> {
  return `Turn ${(await runDraft(office, gameOf(item).name, item.seat?.number)).turn} is drafted.`;
}

async function withdrawAll(desk: Desk, seat: Seat, { id, data: { turn } }: Item<ItemData["held"]>): Promise<void> {
  const note = "They made the game's program fail, so the turn is being run without them.";
  const sent = await countedFor(desk, seat.id, turn);
  for (const submission of sent) {
    const check = await changeSubmission(desk, seat, submission, { counted: false });
    if (submission === sent.at(-1))
      await postReceipt(desk, seat, {
        cause: `failed/${id}/${seat.id}`,
        turn,
        check: { ...check, problems: [] },
        remarks: ["withdrawn"],
        note,
      });
  }
}

export const DRAFT: QueueKind<"draft"> = {
  summary(item) {
    const { turn, players, missing, drops = [], differ } = item.data;
    const what = differ
      ? `rerun, ${count(differ.length, "report differs", "reports differ")}`
      : `${count(players, "report")} to release`;
    return `${item.seat ? seatLabel(item.seat) : gameOf(item).name} turn ${turn}: ${what}${missing.length > 0 ? `, ${missing.length} without orders` : ""}${drops.length > 0 ? `, ${drops.length} to be dropped` : ""}`;
  },

  async details(desk, item) {
    const game = gameOf(item);
    const [draft] = await draftsOf(desk, game, item.seat);
    const stale = draft && staleness(draft, game);
    const unanswered = draft ? await unansweredIn(desk, draft) : 0;
    const { turn, missing, away = [], highlights, differ } = item.data;
    return [
      {
        title: "Stale",
        lines: stale
          ? [`It ${item.seat ? "will be run again as it is released" : "must be run again"}: ${stale}.`]
          : [],
      },
      { title: "Unanswered", lines: unanswered > 0 ? [count(unanswered, "special action")] : [] },
      { title: "Results that differ", lines: differ ? (differ.length > 0 ? playersIn(differ) : ["None"]) : [] },
      { title: "No orders from", lines: playersIn(missing) },
      { title: "Away", lines: playersIn(away) },
      { title: "Worth a look", lines: highlights.length > 0 ? highlights : ["Nothing."] },
      {
        title: "To preview",
        lines: [
          `turnsheet report ${game.name} ${item.seat?.number ?? "PLAYER"} --draft`,
          ...(engineOf(desk, game).can.written ? [] : [`turnsheet turn log ${game.name} --turn ${turn}`]),
        ],
      },
    ];
  },

  actions: {
    release: {
      key: "a",
      grave: true,
      help: "Make it final and post the reports",
      runAlone: (office, item, { reason }) => release(office, item, false, reason),
    },
    force: {
      key: "F",
      grave: true,
      help: "Release it, and carry over unanswered special actions",
      runAlone: (office, item, { reason }) => release(office, item, true, reason),
    },
    extend: {
      key: "E",
      grave: true,
      help: "Release it, and put the coming deadline off to the next",
      when: ({ data, game }) => data.differ !== null && Boolean(game?.deadline),
      async runAlone(office, item, { reason }) {
        const released = await release(office, item, false, reason);
        await extend(office, gameOf(item).name, { reason: "The last turn was corrected." });
        return `${released} The players are told of the new deadline.`;
      },
    },
    run: { key: "g", help: "Run the turn again", runAlone: runAgain },
    discard: {
      key: "x",
      help: "Drop the draft; the orders stay on file",
      runAlone: async (office, item, { reason }) =>
        `The draft of turn ${await discardTurn(office, gameOf(item).name, { player: item.seat?.number, reason })} is discarded.`,
    },
  },
};

export const HELD: QueueKind<"held"> = {
  summary: (item) =>
    `${item.seat ? seatLabel(item.seat) : gameOf(item).name} turn ${item.data.turn} is held: ${shorten(item.data.why, 200)}`,
  async details(desk, item) {
    const { absent } = await absentFrom(desk, gameOf(item));
    return [
      { title: "Why", lines: [item.data.why] },
      { title: "No orders from", lines: playersIn(absent.map(({ number }) => number)) },
    ];
  },
  actions: {
    run: { key: "g", help: "Run the turn all the same", runAlone: runAgain },
    withdraw: {
      key: "w",
      grave: true,
      help: "Withdraw all the orders of the player to blame, tell them, and run the turn",
      when: ({ data }) => Boolean(data.blamed?.length),
      async runAlone(office, item) {
        for (const player of item.data.blamed ?? [])
          await writing(office, async (desk) =>
            withdrawAll(desk, await findSeat(desk, gameOf(item).name, player), item),
          );
        return `The orders are withdrawn, and their player is told. ${await runAgain(office, item)}`;
      },
    },
    extend: {
      key: "E",
      grave: true,
      help: "Put the deadline off to the next, and tell the players",
      when: ({ game }) => Boolean(game?.deadline),
      async run(desk, item, { reason }) {
        const { deadline } = await extendDeadline(desk, gameOf(item), { reason });
        return `The deadline is now ${formatTime(deadline ?? desk.now(), settingsOf(gameOf(item)).zone)}.`;
      },
    },
    dismiss: DISMISS,
  },
};
