import { causeOf } from "../../mail/refusals.ts";
import type { Delivery, Refusal } from "../../mail/sending.ts";
import type { OutboxItem } from "../../store/database.ts";

export interface Tried<Result = Delivery> {
  /** As it was before this try. */
  item: OutboxItem;
  delivery: Result;
}

/** So many recipients refused alike, and the rest are not tried. */
const PROOF = 5;

/**
 * Tells a refusal of the sender from a refusal of one mail, over one pass of sending. A reply's words are not enough:
 * a relay denies a mistyped domain in the same words as an account that it does not know.
 */
export class Blamer {
  /** Refusals since the last mail that was accepted, whose blame is not yet clear. */
  #open: Tried<Refusal>[] = [];
  #hasAccepted = false;

  /** The answer is the tries that are now clearly about one mail each. */
  hear({ item, delivery }: Tried): Tried[] {
    if (delivery.result === "sent") {
      this.#hasAccepted = true;
      return [...this.#open.splice(0), { item, delivery }];
    }
    const wasRefusedAlike = causeOf(item.lastError ?? "") === causeOf(delivery.reason);
    const mayBeSenders =
      delivery.blame === "sender"
        ? !(this.#hasAccepted && wasRefusedAlike)
        : delivery.blame === "unknown" && delivery.result === "refused" && !this.#hasAccepted;
    if (!mayBeSenders) return [{ item, delivery }];
    // A stranger chooses their own address, and must not be able to stop the players' mail with it.
    if (item.personId === null && delivery.blame === "sender")
      return [{ item, delivery: { ...delivery, result: "deferred" } }];
    this.#open.push({ item, delivery });
    return [];
  }

  get hasSeenEnough(): boolean {
    return this.#open.some((tried) => this.#refusedAlike(tried) >= PROOF);
  }

  close(): { own: Tried[]; senders: Tried<Refusal>[] } {
    const senders = this.#open.filter((tried) => tried.delivery.blame === "sender" || this.#refusedAlike(tried) > 1);
    return { own: this.#open.filter((tried) => !senders.includes(tried)), senders };
  }

  #refusedAlike({ delivery }: Tried<Refusal>): number {
    const alike = this.#open.filter(
      (other) => other.item.personId !== null && causeOf(other.delivery.reason) === causeOf(delivery.reason),
    );
    return new Set(alike.map(({ item }) => item.recipient)).size;
  }
}
