import { works } from "../combat/ship/hull.ts";
import { type Hex, hexesWithin } from "../galaxy/hex.ts";
import type { Colony, Empire, Relation, Ship } from "../records.ts";
import type { Run } from "../run.ts";
import { amendChart, chartStars, chartVisit, knownSystem, SIGHT } from "./chart.ts";

export const relationTo = (empire: Empire, player: number): Relation =>
  empire.contacts.find((contact) => contact.player === player)?.relation ?? "neutral";

const unitsOf = (run: Run, player: number): (Ship | Colony)[] => [
  ...run.world.ownedBy("ship", player),
  ...run.world.ownedBy("colony", player),
];

const isBlind = (unit: Ship | Colony): boolean => unit.kind === "ship" && !works(unit, "sensors");

/** Other players' ships and colonies that a player's sensors reach, with the hex that sees each. */
export function unitsSensed(run: Run, player: number): { unit: Ship | Colony; from: Hex }[] {
  const watched = new Map<Hex, Hex>();
  const own = unitsOf(run, player);
  for (const unit of own)
    for (const hex of hexesWithin(unit.hex, isBlind(unit) ? 0 : SIGHT)) watched.set(hex, unit.hex);
  for (const { hex } of own) watched.set(hex, hex);
  return [...watched]
    .sort(([a], [b]) => Number(a) - Number(b))
    .flatMap(([hex, from]) =>
      [...run.world.inHex("ship", hex), ...run.world.inHex("colony", hex)]
        .filter(({ owner }) => owner !== player)
        .map((unit) => ({ unit, from })),
    );
}

/** Brings a player's chart up to date with what their ships and colonies can see. */
export function lookAround(run: Run, player: number): void {
  for (const unit of unitsOf(run, player)) {
    chartStars(run, player, unit.hex, isBlind(unit) ? 0 : SIGHT);
    chartVisit(run, player, unit.hex);
  }
}

/** Whoever is noticed is hailed, so both players learn of the other. */
export function makeContact(run: Run, player: number): void {
  for (const { unit, from } of unitsSensed(run, player)) {
    if (unit.kind === "colony" && !knownSystem(run, player, unit.hex).colony)
      amendChart(run, player, unit.hex, { colony: { owner: unit.owner, name: null } });
    introduce(run, player, unit.owner, unit.hex);
    introduce(run, unit.owner, player, from);
  }
}

export function introduce(run: Run, player: number, stranger: number, hex: Hex): void {
  const empire = run.world.get("empire", player);
  if (empire.contacts.some((contact) => contact.player === stranger)) return;
  const { name } = run.world.get("empire", stranger);
  run.world.put({
    ...empire,
    contacts: [...empire.contacts, { player: stranger, name, relation: "neutral", metInTurn: run.turn }],
  });
  run.emit(player, { type: "met", player: stranger, name, hex });
}
