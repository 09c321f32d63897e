import { sumOf } from "../../src/base/batches.ts";
import { attacksIn } from "../../src/engines/coreward/rules/deals/reckoning.ts";
import { TURNS_BEFORE_A_REPEAT } from "../../src/engines/coreward/rules/dilemmas/posing.ts";
import { isManOfWar } from "../../src/engines/coreward/rules/empire/classes.ts";
import type { GameEvent } from "../../src/engines/coreward/rules/events.ts";
import type { Road } from "../../src/engines/coreward/rules/glory/roads.ts";
import { greatestOf, NO_GLORY, ROADS } from "../../src/engines/coreward/rules/glory/roads.ts";
import { WARDENS } from "../../src/engines/coreward/rules/records.ts";
import type { View } from "../../src/engines/coreward/rules/view.ts";
import type { Played } from "../computer-game.ts";

// Whether one game was worth playing.

export interface Interest {
  /** For each report but the last: its turn, and whether it had a dilemma. */
  reports: [turn: number, hasDilemma: boolean][];
  /** Dilemmas that a player met again too soon. */
  repeats: number;
  /** In turns of output, for each report from turn 20. */
  treasuries: number[];
  winningRoad: Road;
  vaultOpenedIn: number | null;
  /** For each attack on a player: whether they answered it in three turns, and whether with ships or a blow. */
  attacks: { answered: boolean; inArms: boolean }[];
}

const TURNS_TO_ANSWER = 3;

/** It leaves out the declaring of an enemy, and angry letters, which cost nothing. */
function answerTo(attacker: number, victim: number, later: readonly GameEvent[]) {
  const own = later.filter(({ seenBy }) => seenBy[0] === victim);
  const inArms =
    later.flatMap(attacksIn).some(([by, on]) => by === victim && on === attacker) ||
    own.some((event) => event.type === "ship-built" && isManOfWar(event.class));
  const isGuarded = own.some((event) => event.type === "built" && event.what === "warriors");
  const sues = own.some((event) => event.type === "order" && event.order.startsWith(`OFFER ${attacker} TRUCE`));
  return { answered: inArms || isGuarded || sues, inArms };
}

export class Observer {
  readonly #turns: GameEvent[][] = [];
  readonly #met = new Map<string, number>();
  readonly #found: Pick<Interest, "reports" | "repeats" | "treasuries"> = { reports: [], repeats: 0, treasuries: [] };

  watch({ events, views }: Played): void {
    this.#turns.push(events);
    for (const { player, turn, over, dilemmas = [], credits, colonies } of views.filter((view) => !view.over)) {
      this.#found.reports.push([turn, !over && dilemmas.length > 0]);
      if (turn >= 20)
        this.#found.treasuries.push(
          credits /
            Math.max(
              1,
              sumOf(colonies, ({ output }) => output),
            ),
        );
      for (const key of dilemmas.map(({ kind }) => `${player} ${kind}`)) {
        if (turn - (this.#met.get(key) ?? -99) <= TURNS_BEFORE_A_REPEAT) this.#found.repeats++;
        this.#met.set(key, turn);
      }
    }
  }

  conclude(winner: View): Interest {
    const attacks = this.#turns.slice(0, -TURNS_TO_ANSWER).flatMap((events, turn) => {
      const pairs = new Map(events.flatMap(attacksIn).map((pair) => [pair.join(), pair]));
      const later = this.#turns.slice(turn + 1, turn + 1 + TURNS_TO_ANSWER).flat();
      return [...pairs.values()].flatMap(([by, on]) =>
        by === WARDENS || on === WARDENS ? [] : answerTo(by, on, later),
      );
    });
    const opening = this.#turns.findIndex((events) => events.some(({ type }) => type === "vault-opened"));
    const winningRoad = greatestOf(winner.glory?.roads ?? NO_GLORY);
    return { ...this.#found, winningRoad, vaultOpenedIn: opening < 0 ? null : opening + 1, attacks };
  }
}

const share = <Item>(items: readonly Item[], holds: (item: Item) => boolean): number =>
  Math.round((100 * items.filter(holds).length) / Math.max(1, items.length));

type Row = [measure: string, figure: string, target: string, holds: boolean];

export function interestRows(games: readonly Interest[]): Row[] {
  const reports = games.flatMap((game) => game.reports);
  const posed = (from: number, to: number): number =>
    share(
      reports.filter(([turn]) => turn >= from && turn <= to),
      ([, has]) => has,
    );
  const [early, late] = [posed(1, 10), posed(20, 30)];
  const repeats = sumOf(games, (game) => game.repeats);
  const treasuries = games.flatMap((game) => game.treasuries).sort((a, b) => a - b);
  const treasury = treasuries[treasuries.length >> 1] ?? 0;
  const roads = ROADS.map((road) => share(games, ({ winningRoad }) => winningRoad === road));
  const opened = share(games, ({ vaultOpenedIn }) => vaultOpenedIn !== null);
  const soon = share(games, ({ vaultOpenedIn }) => (vaultOpenedIn ?? 99) < 18);
  const attacks = games.flatMap((game) => game.attacks);
  const answered = share(attacks, (attack) => attack.answered);
  return [
    ["Reports with a dilemma, in turns 1 to 10 and from 20", `${early}%, ${late}%`, "60%", Math.min(early, late) >= 60],
    ["Dilemmas met twice in 15 turns", `${repeats}`, "0", repeats === 0],
    ["The median treasury from turn 20, in turns of output", treasury.toFixed(1), "Under 3", treasury < 3],
    [
      `Games won on ${ROADS.join(", ")}`,
      roads.map((wins) => `${wins}%`).join(", "),
      "15 to 35%",
      roads.every((wins) => wins >= 15 && wins <= 35),
    ],
    [
      "Games in which the Vault opens; before turn 18",
      `${opened}%; ${soon}%`,
      "Over 50%; 15%",
      opened > 50 && soon <= 15,
    ],
    [
      "Attacks answered in three turns; with a warship or a blow",
      `${answered}%; ${share(attacks, ({ inArms }) => inArms)}%`,
      "80%",
      answered >= 80,
    ],
  ];
}
