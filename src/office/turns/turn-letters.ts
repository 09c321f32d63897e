import { count } from "../../base/text.ts";
import { firstOf } from "../../press/words.ts";
import type { Game, QueueItem } from "../../store/database.ts";
import { seatById, seatLabel } from "../games/positions.ts";
import type { Desk } from "../home/office.ts";
import type { ReplyOffer } from "../outbox/letters/moderator.ts";
import type { Notice } from "../outbox/letters/notices.ts";
import { dataOf, type ItemData, OPTIONAL } from "../queue/items.ts";
import type { WaitingOrders } from "./attendance.ts";
import { absentFrom, cleanOrdersIn, ordersWaiting } from "./attendance.ts";

// What the moderator is told of a turn that waits for them.

const MOST_HIGHLIGHTS = 30;

/** Each moderator's copy has an offer of its own. */
export type TurnLetter = (offer: ReplyOffer) => Notice;

const MOST_FAULTS = 3;

const shortened = (lines: readonly string[]): string[] => [
  ...lines.slice(0, MOST_HIGHLIGHTS),
  ...(lines.length > MOST_HIGHLIGHTS ? [`And ${lines.length - MOST_HIGHLIGHTS} more, in "turnsheet review".`] : []),
];

function waitingLine({ seat, faults }: WaitingOrders): string {
  const named = faults.slice(0, MOST_FAULTS).map((fault) => fault.replace(/\.$/, ""));
  const more = faults.length > MOST_FAULTS ? `; and ${faults.length - MOST_FAULTS} more` : "";
  return `${seatLabel(seat)}: ${named.join("; ") || "clean, and not yet accepted"}${more}.`;
}

async function standingOfOrders(desk: Desk, game: Game): Promise<string[]> {
  const { orders } = await ordersWaiting(desk, game);
  const absent = (await absentFrom(desk, game)).absent
    .filter(({ id }) => !orders.some(({ seat }) => seat.id === id))
    .map(({ number }) => `player ${number}`);
  const faultyFirst = orders.toSorted((a, b) => Math.sign(b.faults.length) - Math.sign(a.faults.length));
  return [
    ...shortened(faultyFirst.map(waitingLine)),
    ...(absent.length > 0 ? [`No orders came from ${firstOf(absent, 20)}.`] : []),
  ];
}

export async function heldLetter(desk: Desk, game: Game, { turn, why }: ItemData["held"]): Promise<TurnLetter> {
  const waiting = game.deadline && turn === game.turn + 1 ? await standingOfOrders(desk, game) : [];
  return (offer) => ({ about: "turn-held", game: game.name, turn, why, waiting, offer });
}

export async function draftLetter(desk: Desk, item: QueueItem, game: Game): Promise<TurnLetter> {
  const { turn, players, missing, away = [], highlights } = dataOf("draft", item.data);
  const owner = item.positionId ? await seatById(desk, item.positionId) : null;
  const waiting = await desk.tx.queueItem.groupBy({
    by: "kind",
    where: { gameId: game.id, resolvedAt: null, kind: { notIn: [...OPTIONAL, "draft"] } },
    _count: true,
  });
  const listed = (numbers: number[]): string => firstOf(numbers.map(String), 20);
  const clean = (await cleanOrdersIn(desk, game.id)).length;
  const summary = [
    `Turn ${turn} of ${owner ? seatLabel(owner) : game.name} has been worked out, and ${count(players, "report waits", "reports wait")} for your word.`,
    missing.length > 0 && `No orders came from ${listed(missing)}.`,
    away.length > 0 && `Away: ${listed(away)}.`,
    waiting.length > 0 && `In the queue: ${waiting.map(({ kind, _count }) => `${_count} ${kind}`).join(", ")}.`,
    clean > 0 && `Of the orders there, ${count(clean, "set is", "sets are")} clean.`,
  ];
  return (offer) => ({
    about: "draft",
    game: game.name,
    title: `${game.name}: turn ${turn}${owner ? ` of player ${owner.number}` : ""}`,
    summary: summary.filter(Boolean).join(" "),
    highlights: shortened(highlights),
    offer,
  });
}
