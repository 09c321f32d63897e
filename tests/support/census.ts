import { ledgerEntry } from "../../src/engines/coreward/reports/present/treasury.ts";

const total = (items, figure) => items.reduce((sum, item) => sum + figure(item), 0);

/** All the settlers, warriors and cargo in a game, wherever they are. */
export const stockOf = (records) => ({
  people: total(records, (record) => record.settlers ?? record.sleepers ?? 0),
  warriors: total(records, (record) => record.warriors ?? 0),
  cargo: total(records, (record) => record.cargo ?? 0),
});

const load = ({ sleepers = 0, warriors = 0, cargo = 0 }, sign) => ({
  people: sign * sleepers,
  warriors: sign * warriors,
  cargo: sign * cargo,
});

/** Every event that may make or end any of them. Anything else only moves them about. */
const CHANGES = {
  "colony-produced": ({ born }) => ({ people: born }),
  "volunteers-hired": ({ count }) => ({ people: count }),
  converted: ({ settlers }) => ({ people: settlers }),
  "world-won": ({ from, settlers }) => ({ people: from === null ? settlers : 0 }),
  "world-lost": ({ to, settlers }) => ({ people: to === null ? -settlers : 0 }),
  "wardens-woke": ({ settlers, warriors }) => ({ people: settlers, warriors }),
  "ship-replaced": ({ sleepers }) => ({ people: sleepers }),
  built: ({ what, count }) => ({ warriors: what === "warriors" ? count : 0 }),
  "ground-battle": ({ attackers, defenders }) => ({ warriors: -attackers.lost - defenders.lost }),
  "dilemma-settled": ({ upshot }) => ({ people: upshot.settlers, warriors: upshot.warriors }),
  "colony-sacked": ({ lost }) => ({ people: -lost.settlers, warriors: -lost.warriors }),
  "freight-loaded": ({ tons }) => ({ cargo: tons }),
  bartered: ({ tons }) => ({ cargo: tons }),
  salvaged: ({ cargo }) => ({ cargo }),
  "freight-sold": ({ tons }) => ({ cargo: -tons }),
  "salvage-sold": ({ tons }) => ({ cargo: -tons }),
  "prize-taken": ({ aboard }) => load(aboard, 1),
  "ship-lost": ({ aboard }) => load(aboard, -1),
  "ship-scrapped": ({ aboard }) => load(aboard, -1),
  "ship-seized": ({ aboard }) => load(aboard, -1),
  eliminated: (event) => load(event, -1),
  "after-action": ({ lost }) => load(lost, -1),
  "fired-on-in-orbit": ({ lost }) => load(lost, -1),
};

export const stockAfter = (before, events) =>
  Object.fromEntries(
    Object.entries(before).map(([what, count]) => [
      what,
      count + total(events, (event) => CHANGES[event.type]?.(event)[what] ?? 0),
    ]),
  );

/** By the same entries as the report's line about credits. */
export const creditsFrom = (events, player) =>
  total(events, (event) => (event.seenBy.includes(player) ? (ledgerEntry(event, player)?.[1] ?? 0) : 0));
