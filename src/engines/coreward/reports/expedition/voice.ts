import { count } from "../../../../kit/index.ts";
import type { Money } from "../../rules/expedition/events.ts";
import type { Lore } from "../../rules/expedition/state.ts";

/** Who keeps a diary, and where. It chooses among wordings, the same way each time that the report is made. */
export class Voice {
  /** Those on their feet today, the leader first. */
  party: readonly string[] = [];
  readonly #used = new Map<string, number>();

  constructor(
    /** One more in each turn, so that a wording comes again only when the others have had their turns. */
    readonly seed: number,
    readonly life: boolean,
    readonly lore: Lore | null,
  ) {}

  /** Each set of wordings is gone through in turn, from a place that moves on with the seed, before any is repeated. */
  say(topic: string, ...wordings: string[]): string {
    const times = this.#used.get(topic) ?? 0;
    this.#used.set(topic, times + 1);
    const start = [...topic].reduce((hash, letter) => (31 * hash + letter.charCodeAt(0)) % 1_000_003, 0);
    return wordings[(start + this.seed + times) % wordings.length] ?? "";
  }

  get leader(): string {
    return givenName(this.party[0] ?? "Our leader");
  }

  /** One of the others, for colour. */
  someone(): string {
    return givenName(this.say("someone", ...this.party.slice(this.party.length > 1 ? 1 : 0)) || "One of us");
  }

  money({ amount, coins }: Money): string {
    return coins ? `${Math.abs(amount)} ${this.lore?.money}` : count(Math.abs(amount), "credit");
  }
}

const givenName = (name: string): string => name.split(" ")[0] ?? name;
