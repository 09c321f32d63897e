import type { Dice } from "../dice.ts";
import type { Conduct, Day, Folk } from "./events.ts";
import { type Party, skirmish } from "./party.ts";
import { AIR_RAFT_OCCUPANTS, type DailyEvent, REACTION, type Reaction } from "./tables.ts";

interface Meeting {
  folk: Folk;
  /** Whose name they go by; rolled where it is absent. */
  people?: string;
  number(dice: Dice): number;
  /** What they do before any talking. Where it gives nothing, a reaction is rolled. */
  conduct?(dice: Dice): Conduct | null;
  reaction?: number;
}

const some =
  (count: number, sides: number, times = 1, plus = 0) =>
  (dice: Dice): number =>
    dice.total("number", count, sides, plus) * times;

/** The first conduct whose throw succeeds. */
const throws =
  (...chances: [Conduct, number][]) =>
  (dice: Dice): Conduct | null =>
    chances.find(([conduct, need]) => dice.succeeds(conduct, need))?.[0] ?? null;

export const MEETINGS = {
  "air-raft": {
    folk: "fliers",
    number: some(1, 6),
    conduct: (dice) => (dice.succeeds("inspect", 5) ? null : throws(["ignore", 4])(dice)),
  },
  aliens: {
    folk: "overlords",
    people: "blue-chasch",
    number: some(1, 6),
    conduct: throws(["detain", 5], ["ignore", 4]),
  },
  "servant-race": {
    folk: "servants",
    people: "blue-chasch",
    number: some(1, 6),
    conduct: throws(["detain", 6], ["ignore", 4]),
  },
  "dirdir-hunters": { folk: "hunters", people: "dirdir", number: some(1, 3, 1, 2), conduct: throws(["attack", 4]) },
  "green-chasch": { folk: "horde", people: "green-chasch", number: some(1, 20, 50), reaction: -2 },
  nomads: { folk: "nomads", people: "nomads", number: some(1, 6, 10) },
  marshmen: { folk: "marsh-folk", people: "marshmen", number: some(1, 6, 10), conduct: () => "attack" },
  pirates: { folk: "pirates", people: "humans", number: some(1, 6, 10), conduct: throws(["attack", 5]) },
  police: { folk: "police", people: "humans", number: some(1, 6) },
  prospectors: { folk: "prospectors", people: "humans", number: some(1, 3) },
  patron: { folk: "patron", people: "humans", number: () => 1, conduct: () => "hire" },
  settlement: { folk: "townsfolk", people: "humans", number: some(1, 6, 100) },
  slavers: { folk: "slavers", people: "humans", number: some(2, 6) },
  thieves: {
    folk: "thieves",
    people: "humans",
    number: some(1, 6),
    conduct: (dice) => (dice.succeeds("notice", 8) ? "caught" : "rob"),
  },
  wankh: { folk: "swimmer", people: "wankh", number: () => 1, conduct: throws(["ignore", 3]) },
} satisfies Partial<Record<DailyEvent, Meeting>>;

const CONDUCT_BY_REACTION: Record<Reaction, (dice: Dice) => Conduct> = {
  violent: () => "attack",
  "hostile-5": (dice) => (dice.succeeds("attack", 5) ? "attack" : "threaten"),
  "hostile-8": (dice) => (dice.succeeds("attack", 8) ? "attack" : "threaten"),
  hostile: () => "threaten",
  unreceptive: () => "shun",
  "non-committal": () => "shun",
  interested: () => "talk",
  intrigued: () => "talk",
  responsive: () => "trade",
  enthusiastic: () => "trade",
  friendly: () => "trade",
};

export function meet(party: Party, event: keyof typeof MEETINGS, march: number): Day {
  const { dice } = party;
  const meeting: Meeting = MEETINGS[event];
  const alienTown = event === "settlement" && dice.succeeds("alien-town", 10);
  const people = alienTown ? "blue-chasch" : (meeting.people ?? dice.on(AIR_RAFT_OCCUPANTS).row);
  const number = meeting.number(dice);
  const wariness = Math.max(0, party.depth - 1);
  const conduct =
    meeting.conduct?.(dice) ?? CONDUCT_BY_REACTION[dice.on(REACTION, (meeting.reaction ?? 0) - wariness).row](dice);
  return {
    happening: { kind: "people", folk: meeting.folk, people: party.nameOf(people), number, conduct },
    km: conduct === "detain" || conduct === "hire" ? 0 : march,
    hurt: conduct === "attack" ? skirmish(party, number) : 0,
    credits: creditsFrom(party, conduct),
  };
}

function creditsFrom({ dice, purse }: Party, conduct: Conduct): number {
  if (conduct === "trade" || conduct === "hire") return dice.total("credits", 2);
  return conduct === "rob" ? 0 - Math.min(purse, dice.total("credits", 2)) : 0;
}
