import { groupBy } from "../../base/batches.ts";
import { gistOf, splitLines, turnNamed } from "../../game/index.ts";
import type { Seat } from "../lookup.ts";
import type { Desk } from "../office.ts";
import { dataOf } from "../queue/items.ts";
import type { Claim } from "./examining.ts";
import { PROVEN } from "./refusing.ts";

export interface Chosen extends Claim {
  /** Different blocks for the same player and turn that it displaced. */
  displaced: string[][];
}

const gist = (text: readonly string[]): string => gistOf(text).join("\n");

/** Of the blocks in one mail, those that count: at most one for each player and turn. */
export async function chooseBlocks(
  desk: Desk,
  claims: readonly Claim[],
  senderSeats: readonly Seat[],
): Promise<Chosen[]> {
  const chosen: Chosen[] = [];
  for (const group of groupBy(claims, ({ game, player }) => `${game} ${player}`).values()) {
    // "Orders alpha 4 below, thanks" has the shape of a block with a wrong password.
    const isProse = ({ proof, text }: Claim): boolean =>
      proof !== "right" && gist(text) === "" && group.some((other) => other.proof === "right");
    const written = group.filter((claim) => !claim.quoted && !isProse(claim));
    if (written.length > 0) {
      chosen.push(...(await lastForEachTurn(desk, written)));
      continue;
    }
    // The top of a quoted history is its newest part. People fill in the template there.
    const newest = group.find(({ proof }) => proof === "right") ?? group[0];
    // Or a stranger could try guesses at a player's orders, and tell from the answer when one was right.
    const mayKnow = newest?.proof === "right" || senderSeats.some(({ id }) => id === newest?.seatId);
    if (newest && !(mayKnow && (await repeatsEarlierOrders(desk, newest)))) chosen.push({ ...newest, displaced: [] });
  }
  // A mistake further down the thread, for another game or player, is not being made again.
  return chosen.some(({ quoted }) => !quoted)
    ? chosen.filter(({ quoted, proof }) => !quoted || proof === "right")
    : chosen;
}

async function lastForEachTurn({ tx }: Desk, written: Claim[]): Promise<Chosen[]> {
  const seatId = written.length > 1 && written[0]?.seatId;
  const coming = ((seatId ? await tx.position.findUnique({ where: { id: seatId } }) : null)?.turn ?? 0) + 1;
  const byTurn = groupBy(written, ({ text, proof }) => `${turnNamed(text) ?? coming} ${proof}`);
  return [...byTurn.values()].flatMap((rivals) =>
    rivals.slice(-1).map((last) => ({
      ...last,
      displaced: rivals.map(({ text }) => text).filter((text) => gist(text) !== gist(last.text)),
    })),
  );
}

/** A "thanks" that quotes old orders must not bring them back, even if they were turned away. */
async function repeatsEarlierOrders({ tx }: Desk, { seatId: positionId, text }: Claim): Promise<boolean> {
  if (positionId === null) return false;
  const taken = await tx.submission.findMany({ where: { positionId }, select: { text: true } });
  const rejected = (await tx.queueItem.findMany({ where: { positionId, kind: "rejected" } })).map(({ data }) =>
    dataOf("rejected", data),
  );
  // Those that lacked only the right password may be sent again with it.
  const earlier = [
    ...taken.map((submission) => splitLines(submission.text)),
    ...rejected.filter(({ reason }) => PROVEN.includes(reason)).map((item) => item.text),
  ];
  const [turn, said] = [turnNamed(text), gist(text)];
  return earlier.some((other) => turnNamed(other) === turn && gist(other) === said);
}
