import { sumOf } from "../../../../kit/table.ts";
import { hasMet } from "../empire/contacts.ts";
import { amendAnnals, annalsOf, chronicle } from "../glory/annals.ts";
import { achieve } from "../glory/renown.ts";
import { WEIGHTS } from "../glory/state.ts";
import { keyOf } from "../records.ts";
import type { Run } from "../run.ts";
import { extended, given } from "../words.ts";
import type { Item, Memory, Pacts, Proposal } from "./state.ts";

export const TURNS_TO_ACCEPT = 2;
export const LONGEST_TRUCE = 20;
export const SHAME_OF_A_BREACH = 25;

const NONE: Pacts = { offers: [], truces: [], memories: [] };

export const pactsOf = (run: Run, player: number): Pacts => run.world.find("pacts", player)?.pacts ?? NONE;

export function amendPacts(run: Run, player: number, change: Partial<Pacts>): void {
  run.world.put({ kind: "pacts", key: keyOf("pacts", player), pacts: { ...pactsOf(run, player), ...change } });
}

export interface PactsView extends Pacts {
  /** Of those whom the player has met. Everybody hears of a breach. */
  oathbreakers: number[];
}

export function pactsViewOf(run: Run, player: number): PactsView {
  const { oathbreakers } = annalsOf(run);
  return extended(pactsOf(run, player), { oathbreakers: oathbreakers.filter((other) => hasMet(run, player, other)) });
}

export const offerBetween = (run: Run, from: number, to: number): Proposal | undefined =>
  pactsOf(run, to).offers.find((offer) => offer.from === from && offer.to === to);

export const creditsAmong = (items: readonly Item[] = []): number =>
  sumOf(items, (item) => (item.kind === "credits" ? item.credits : 0));

export const setAsideBy = (run: Run, player: number): number =>
  sumOf(pactsOf(run, player).offers, ({ from, gives }) => (from === player ? creditsAmong(gives) : 0));

/** One player has one offer to another at most, and its credits are set aside. Null takes it away. */
export function setOffer(run: Run, from: number, to: number, offer: Proposal | null): void {
  for (const credits of [creditsAmong(offerBetween(run, from, to)?.gives), -creditsAmong(offer?.gives)]) {
    run.credit(from, credits);
    if (credits !== 0) run.emit(from, { type: "credits-set-aside", credits: -credits });
  }
  for (const player of [from, to]) {
    const others = pactsOf(run, player).offers.filter((one) => one.from !== from || one.to !== to);
    amendPacts(run, player, { offers: given([...others, offer]) });
  }
}

export const hasTruce = (run: Run, player: number, other: number): boolean =>
  pactsOf(run, player).truces.some((truce) => truce.player === other);

export function endTruce(run: Run, a: number, b: number): void {
  for (const [player, other] of [
    [a, b],
    [b, a],
  ] as const)
    amendPacts(run, player, { truces: pactsOf(run, player).truces.filter((truce) => truce.player !== other) });
}

export function breakTruce(run: Run, by: number, victim: number): void {
  if (!hasTruce(run, by, victim)) return;
  endTruce(run, by, victim);
  achieve(run, by, "shame", SHAME_OF_A_BREACH);
  amendAnnals(run, { oathbreakers: [...new Set([...annalsOf(run).oathbreakers, by])] });
  chronicle(run, by, "{name} broke a sworn truce.", WEIGHTS.historic);
  const hearers = run.empire(by).contacts.map(({ player }) => player);
  run.emit([by, ...hearers], { type: "truce-broken", by, victim, shame: SHAME_OF_A_BREACH });
}

export function recall(run: Run, player: number, other: number, change: (memory: Memory) => Partial<Memory>): void {
  const { memories } = pactsOf(run, player);
  const old = memories.find((one) => one.player === other) ?? {
    player: other,
    attacks: 0,
    lastAttackedIn: null,
    deals: 0,
  };
  amendPacts(run, player, { memories: [...memories.filter((one) => one !== old), { ...old, ...change(old) }] });
}
