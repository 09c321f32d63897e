import type { Table } from "../../../../../kit/table.ts";
import { enduranceOf } from "../../crew/people.ts";
import type { Intent } from "../events.ts";
import type { Folk } from "../plans.ts";
import { isPeopled } from "../world/land.ts";
import { ALIENS_IN, HUMANS_IN, PART_OF_ROW, type Part } from "../world/peoples.ts";
import {
  AIR_RAFT_MODIFIERS,
  AIR_RAFT_OCCUPANTS,
  type DailyEvent,
  REGION_MODIFIERS,
  RUINS_MODIFIERS,
  RUINS_ORIGIN,
  TERRAIN_TABLES,
} from "../world/tables.ts";
import { meetAnimal } from "./beasts.ts";
import { meetPeople } from "./parley.ts";
import { type Group, groupOf } from "./strangers.ts";
import { delay, fitPeople, here, hurt, hurtAll, locateRuin, meetPatron, skillOf, type Trek } from "./trek.ts";

const DAYLIGHT_HOURS = 8;
export const HOURS_IN_A_DAY = 24;

type Rule = (trek: Trek) => void;

const humans = (trek: Trek): Part => trek.dice.pick("people", HUMANS_IN[here(trek).zone]);
const aliens = (trek: Trek): Part => trek.dice.pick("people", ALIENS_IN[here(trek).zone]);
const count = ({ dice }: Trek, dies: number, sides = 6, plus = 0): number => dice.total("number", dies, sides, plus);

/** The first intent whose throw succeeds. If all fail, a reaction decides. */
const throwFor = ({ dice }: Trek, ...chances: [Intent, number][]): Intent =>
  chances.find(([intent, need]) => dice.succeeds(intent, need))?.[0] ?? "open";

/** Only a city has people on a world without life or population. */
const meeting =
  (folk: Folk, roll: (trek: Trek) => [Part, number, Partial<Group>?]): Rule =>
  (trek) => {
    if (!isPeopled(trek.land) && here(trek).terrain !== "city") return;
    const [part, number, rest] = roll(trek);
    meetPeople(trek, { ...groupOf(folk, trek.land.peoples[part], number), ...rest });
  };

const airRaft = meeting("fliers", (trek) => {
  const intent = trek.shipLanded ? throwFor(trek, ["inspect", 5], ["ignore", 4]) : throwFor(trek, ["ignore", 4]);
  const part = PART_OF_ROW[trek.dice.on(AIR_RAFT_OCCUPANTS, AIR_RAFT_MODIFIERS[here(trek).zone]).row];
  const number = count(trek, 1);
  const servants = part && trek.dice.succeeds("servants", 7) ? count(trek, 1) : 0;
  return [part ?? humans(trek), number, { intent, servants }];
});

export const meetTownsfolk = meeting("towns", (trek) => {
  const number = 100 * count(trek, 1);
  const alien = trek.dice.succeeds("alien-town", 10);
  return [alien ? aliens(trek) : humans(trek), number, { servants: alien ? number / 100 : 0 }];
});

const hermit = meeting("hermits", (trek) => ["hermits", 1, { intent: throwFor(trek, ["attack", 7], ["ignore", 2]) }]);

const obstacle =
  (kind: "chasms" | "gullies" | "snow" | "swamp", share: number): Rule =>
  ({ today, notes }) => {
    const flown = today.by === "raft";
    if (!flown) delay({ today }, share);
    notes.push({ kind: "obstacle", obstacle: kind, flown });
  };

function river({ dice, today, notes }: Trek): void {
  if (today.by === "raft") return;
  let hours = 1;
  while (hours <= DAYLIGHT_HOURS && !dice.succeeds("ford", 8)) hours++;
  delay({ today }, 1 - hours / DAYLIGHT_HOURS);
  notes.push({ kind: "river", hours: Math.min(hours, DAYLIGHT_HOURS), forded: hours <= DAYLIGHT_HOURS });
}

/** A damaged boat costs another day. A wreck costs the haul, and ends the expedition. */
function storm(trek: Trek): void {
  const { dice, party, today, notes, land } = trek;
  if (land.profile.atmosphere < 2) return;
  const hours = 8 * dice.total("storm-length", 1);
  const margin = today.by === "boat" ? dice.margin("seamanship", 6, skillOf(trek, "boat")) : null;
  const vessel = margin === null ? null : margin >= 0 ? "sound" : margin === -1 ? "damaged" : "wrecked";
  delay({ today }, 1 - hours / HOURS_IN_A_DAY);
  party.storm = Math.max(0, hours - HOURS_IN_A_DAY) + (vessel === "damaged" ? HOURS_IN_A_DAY : 0);
  if (vessel === "wrecked") Object.assign(party, { haul: 0, done: true });
  notes.push({ kind: "storm", hours, vessel, casualties: vessel === "wrecked" ? hurtAll(trek, 2) : [] });
}

/** Whoever collapses takes a die of wounds, and the party goes no further that day. */
function heat(trek: Trek): void {
  const help = skillOf(trek, "medical") + skillOf(trek, "survival");
  const collapsed = fitPeople(trek).filter((person) => trek.dice.total("endurance", 2, 6, -help) > enduranceOf(person));
  if (collapsed.length > 0) trek.today.share = 0;
  trek.notes.push({ kind: "heat", collapsed: hurt(trek, collapsed, 1).map(({ name }) => name) });
}

/** A dead city's carvings may show the way to the world's great ruin. */
function ruins(trek: Trek): void {
  const { dice, land, party, notes } = trek;
  const underground = dice.total("underground", 1) === 6;
  // One modifier applies at a time.
  const modifier = RUINS_MODIFIERS[underground ? "underground" : here(trek).zone] ?? 0;
  const origin = dice.on(RUINS_ORIGIN, modifier).row;
  const part = origin === "humans" ? humans(trek) : PART_OF_ROW[origin];
  const builders = part ? land.peoples[part].name : (land.vanished[origin] ?? null);
  const [animal, occupant] = [dice.succeeds("animal", 11), dice.succeeds("occupant", 8)];
  const relics = dice.succeeds("relics", 9, skillOf(trek, "science")) ? dice.total("credits", 1 + land.depth) : 0;
  party.haul += relics;
  delay(trek, 0.5);
  notes.push({ kind: "ruins", builders, underground, relics });
  locateRuin(trek);
  if (animal) meetAnimal(trek);
  if (occupant && fitPeople(trek).length > 0) hermit(trek);
}

/** Slavers attack, on 8+, only a party that they outnumber and that is not heavily armed. */
const slavers = meeting("slavers", (trek) => {
  const [{ dice }, number] = [trek, count(trek, 2)];
  const tempted = number > fitPeople(trek).length && trek.party.gear !== "heavy";
  return [humans(trek), number, { intent: tempted && dice.succeeds("attack", 8) ? "attack" : "ignore", arm: "club" }];
});

const RULES: Record<DailyEvent, Rule> = {
  nothing: () => {},
  "air-raft": airRaft,
  aliens: meeting("aliens", (trek) => [
    aliens(trek),
    count(trek, 1),
    { intent: throwFor(trek, ["detain", 5], ["ignore", 4]) },
  ]),
  "servant-race": meeting("servants", (trek) => {
    const [part, number] = [aliens(trek), count(trek, 1)];
    return [part, number, { servants: number, intent: throwFor(trek, ["detain", 6], ["ignore", 4]) }];
  }),
  animal: meetAnimal,
  chasms: obstacle("chasms", 0),
  gullies: obstacle("gullies", 0.5),
  snow: obstacle("snow", 0.5),
  swamp: obstacle("swamp", 0.5),
  river,
  storm,
  heat,
  "dirdir-hunters": meeting("hunters", (trek) => [
    "hunters",
    count(trek, 1, 3, 2),
    { intent: throwFor(trek, ["attack", 4]) },
  ]),
  "green-chasch": meeting("hordes", (trek) => ["riders", 50 * count(trek, 1, 20), { temper: -2 }]),
  nomads: meeting("nomads", (trek) => ["nomads", 10 * count(trek, 1)]),
  marshmen: meeting("marshmen", (trek) => ["marsh", 10 * count(trek, 1), { temper: -2 }]),
  pirates: meeting("pirates", (trek) => [
    humans(trek),
    10 * count(trek, 1),
    { intent: throwFor(trek, ["attack", trek.party.gear === "heavy" ? 11 : 5], ["ignore", 2]), arm: "blade" },
  ]),
  police: meeting("police", (trek) => [humans(trek), count(trek, 1), { arm: "catapult" }]),
  prospectors: meeting("prospectors", (trek) => [humans(trek), count(trek, 1, 3)]),
  patron: meetPatron,
  settlement: meetTownsfolk,
  slavers,
  thieves: meeting("thieves", (trek) => [humans(trek), count(trek, 1), { intent: "rob" }]),
  wankh: meeting("swimmers", (trek) => ["swimmers", 1, { intent: throwFor(trek, ["ignore", 3]) }]),
  ruins,
};

/** One die on the terrain's table, with the region's modifier. */
export function rollHappening(trek: Trek): void {
  const { terrain, region } = here(trek);
  const events: Table<DailyEvent> = TERRAIN_TABLES[terrain];
  RULES[trek.dice.on(events, (region && REGION_MODIFIERS[terrain][region]) ?? 0).row](trek);
}
