import { DAY, later } from "../../base/waiting.ts";
import type { Desk } from "../home/office.ts";
import { because, type Destination, type Posted, postTo } from "./outbox.ts";

/** Counted apart, so that somebody who guesses passwords in a player's name cannot use up their receipts. */
const ANSWERS_A_DAY = { receipt: 60, request: 30, refusal: 10, help: 10, forgot: 3 };

export type AnswerKind = keyof typeof ANSWERS_A_DAY;

/**
 * Posts an automatic answer to a player, unless they have had their share: two machines must not talk for ever.
 * Then they are told so, once, or the last answer that they had would pass for the latest. Says whether it was posted.
 */
export async function postAnswer(
  desk: Desk,
  kind: AnswerKind,
  cause: string,
  to: Destination,
  posted: Posted,
): Promise<boolean> {
  const where = {
    recipient: to.recipient,
    topic: `answer/${kind}`,
    createdAt: { gt: later(desk.now(), -DAY) },
  };
  const { _count: answers, _max: last } = await desk.tx.outboxItem.aggregate({
    where,
    _count: true,
    _max: { id: true },
  });
  if (answers < ANSWERS_A_DAY[kind]) {
    await postTo(desk, because(`answer/${kind}`, null, cause), to, posted);
    return true;
  }
  if (kind === "help" || kind === "forgot") return false;
  const notice = { about: "answers-stopped", answers: kind, most: answers } as const;
  await postTo(desk, `answers-stopped/${last.id}`, to, { ...posted, content: { kind: "notice", name: null, notice } });
  return false;
}
