import pLimit, { type LimitFunction } from "p-limit";
import { RateLimiterMemory } from "rate-limiter-flexible";
import { TurnsheetError } from "../base/errors.ts";
import { rest } from "../base/waiting.ts";

export const MOST_BYTES = { form: 16_000, orders: 1_000_000, file: 10_000_000 };

/** So many in so many seconds. The first three are for each address, and the rest for each position. */
const RATES = {
  "public pages": { points: 600, duration: 60 },
  "sign-ups": { points: 10, duration: 3600 },
  links: { points: 20, duration: 3600 },
  requests: { points: 600, duration: 60 },
  orders: { points: 100, duration: 3600 },
  files: { points: 30, duration: 3600 },
  "changes of settings": { points: 30, duration: 3600 },
  PDFs: { points: 30, duration: 3600 },
};

const FREE_GUESSES = { points: 20, duration: 600 };
const GUESS_EVERY_MS = 1000;

/**
 * How many are worked on at once, and how many may wait. The database serves its callers in turn, so the service's clock
 * never waits behind more than the first figures; and strangers cannot fill the players' lane.
 */
const LANES = {
  strangers: { atOnce: 1, waiting: 50 },
  sessions: { atOnce: 1, waiting: 1000 },
  passwords: { atOnce: 2, waiting: 1000 },
  players: { atOnce: 4, waiting: 1000 },
  printing: { atOnce: 1, waiting: 5 },
};
/** For one address or position, so that it cannot fill the lane. */
const MOST_AT_ONCE = { guesses: 250, slowGuesses: 8, requests: 20 };

const tooMany = (what: string): TurnsheetError =>
  new TurnsheetError("too-many", `That is too many ${what} for now. Try again later.`);

export class Limits {
  readonly #rates = new Map(Object.entries(RATES).map(([what, rate]) => [what, new RateLimiterMemory(rate)]));
  readonly #lanes = new Map(Object.entries(LANES).map(([lane, { atOnce }]) => [lane, pLimit(atOnce)]));
  readonly #wrongGuesses = new RateLimiterMemory(FREE_GUESSES);
  readonly #beingTried = new Map<string, number>();
  readonly #slowed = new Map<string, Set<string>>();
  readonly #positions = new Map<number, LimitFunction>();

  async count(what: keyof typeof RATES, who: string | number): Promise<void> {
    await this.#rates
      .get(what)
      ?.consume(who)
      .catch(() => Promise.reject(tooMany(what)));
  }

  inLane<Result>(name: keyof typeof LANES, work: () => Promise<Result>): Promise<Result> {
    const lane = this.#lanes.get(name);
    if (lane && lane.pendingCount < LANES[name].waiting) return lane(work);
    return Promise.reject(new TurnsheetError("crowded", "The office is very busy. Try again in a moment."));
  }

  /** A position's requests go one at a time, so that no player can keep the others waiting at a deadline. */
  forPosition<Result>(id: number, work: () => Promise<Result>): Promise<Result> {
    const own = this.#positions.get(id) ?? pLimit(1);
    this.#positions.set(id, own);
    if (own.pendingCount >= MOST_AT_ONCE.requests) return Promise.reject(tooMany("requests"));
    return own(() => this.inLane("players", work));
  }

  /**
   * `attempt` gives null for a wrong password. An address that has guessed wrongly too often is slowed to a guess a second
   * at each player's number, but never shut out, and nothing is counted against the position: so nobody can lock a player out.
   */
  async guess<Opened>(address: string, player: string, attempt: () => Promise<Opened | null>): Promise<Opened | null> {
    const hasGuessed = async (): Promise<boolean> => (await this.#wrongGuesses.get(address))?.remainingPoints === 0;
    const counted = async (): Promise<Opened | null> => {
      const opened = await attempt();
      if (opened === null) await this.#wrongGuesses.penalty(address);
      return opened;
    };
    if (await hasGuessed()) return this.#slowly(address, player, () => this.inLane("passwords", counted));
    const waiting = this.#beingTried.get(address) ?? 0;
    if (waiting >= MOST_AT_ONCE.guesses) throw tooMany("passwords");
    this.#beingTried.set(address, waiting + 1);
    try {
      // Those that came together must not all be tried on the strength of the count before them.
      return await this.inLane("passwords", async () =>
        (await hasGuessed()) ? Promise.reject(tooMany("wrong passwords")) : counted(),
      );
    } finally {
      const left = (this.#beingTried.get(address) ?? 1) - 1;
      if (left > 0) this.#beingTried.set(address, left);
      else this.#beingTried.delete(address);
    }
  }

  async #slowly<Result>(address: string, player: string, work: () => Promise<Result>): Promise<Result> {
    const waiting = this.#slowed.get(address) ?? new Set();
    if (waiting.has(player) || waiting.size >= MOST_AT_ONCE.slowGuesses) throw tooMany("wrong passwords");
    this.#slowed.set(address, waiting.add(player));
    try {
      await rest(GUESS_EVERY_MS);
      return await work();
    } finally {
      waiting.delete(player);
      if (waiting.size === 0) this.#slowed.delete(address);
    }
  }
}
