import type { Table } from "../table.ts";
import { ANIMALS } from "./animals.ts";
import type { Day, Happening } from "./events.ts";
import { MEETINGS, meet } from "./meetings.ts";
import { type Party, skirmish } from "./party.ts";
import { type DailyEvent, REGION_MODIFIERS, RUINS_ORIGIN, TERRAIN_TABLES, type Terrain } from "./tables.ts";

/** Kilometres in a day when nothing hinders the party. At sea it has a boat. */
export const DAYS_MARCH: Record<Terrain, number> = {
  steppe: 40,
  jungle: 16,
  desert: 30,
  mountains: 20,
  ocean: 80,
  city: 10,
};
const DAYLIGHT_HOURS = 8;
const AVERAGE_ENDURANCE = 7;
const MEDICAL_SKILL = 2;

const day = (happening: Happening, km: number, hurt = 0, credits = 0): Day => ({
  happening,
  km: Math.round(km),
  hurt,
  credits,
});

const isMeeting = (event: DailyEvent): event is keyof typeof MEETINGS => event in MEETINGS;

/** Rolls one day on the terrain's table and plays it out. */
export function rollDay(party: Party): Day {
  const { terrain, region } = party.site;
  const events: Table<DailyEvent> = TERRAIN_TABLES[terrain];
  const event = party.dice.on(events, (region && REGION_MODIFIERS[terrain][region]) ?? 0).row;
  const march = DAYS_MARCH[terrain];
  if (!canHappen(event, party)) return day({ kind: "quiet" }, march);
  if (isMeeting(event)) return meet(party, event, march);

  switch (event) {
    case "nothing":
      return day({ kind: "quiet" }, march);
    case "chasms":
      return day({ kind: "obstacle", obstacle: event }, 0);
    case "gullies":
    case "snow":
    case "swamp":
      return day({ kind: "obstacle", obstacle: event }, march / 2);
    case "river":
      return river(party, march);
    case "storm":
      return storm(party, march);
    case "heat":
      return heat(party, march);
    case "animal":
      return animal(party, march);
    case "ruins":
      return ruins(party, march);
  }
}

/** An event needs its makings: people, life or air. */
function canHappen(event: DailyEvent, { planet: { profile, surface }, site }: Party): boolean {
  if (isMeeting(event)) return site.terrain === "city" || (surface.life && profile.population > 0);
  if (event === "animal") return surface.life;
  return event !== "storm" || profile.atmosphere >= 2;
}

function river({ dice }: Party, march: number): Day {
  for (let hours = 1; hours <= DAYLIGHT_HOURS; hours++) {
    if (dice.succeeds("ford", 8))
      return day({ kind: "river", hours, forded: true }, march * (1 - hours / DAYLIGHT_HOURS));
  }
  return day({ kind: "river", hours: DAYLIGHT_HOURS, forded: false }, 0);
}

function storm({ dice, site }: Party, march: number): Day {
  const hours = dice.total("storm-length", 1) * 8;
  const hurt = site.terrain === "ocean" && !dice.succeeds("seamanship", 6) ? 1 : 0;
  return day({ kind: "storm", hours }, march * Math.max(0, 1 - hours / 24), hurt);
}

function heat({ dice, fit }: Party, march: number): Day {
  let collapsed = 0;
  for (let person = 0; person < fit; person++) {
    if (dice.total("endurance", 2, 6, -MEDICAL_SKILL) > AVERAGE_ENDURANCE) collapsed++;
  }
  return day({ kind: "heat" }, collapsed > 0 ? march / 2 : march, collapsed);
}

function animal(party: Party, march: number): Day {
  const { reaction, ...seen } = party.dice.pick("animal", ANIMALS[party.site.terrain] ?? []);
  const urge = [...reaction.matchAll(/([AF])(\d+)/g)].find(([, letter, need]) =>
    party.dice.succeeds(letter === "A" ? "attack" : "flee", Number(need)),
  );
  if (!urge) return day({ kind: "animal", animal: seen, conduct: "watch" }, march);
  if (urge[1] === "F") return day({ kind: "animal", animal: seen, conduct: "flee" }, march);
  return day({ kind: "animal", animal: seen, conduct: "attack" }, march, skirmish(party, seen.number));
}

function ruins({ dice, depth, nameOf }: Party, march: number): Day {
  const underground = dice.total("underground", 1) === 6;
  const origin = dice.on(RUINS_ORIGIN, underground ? 2 : 0).row;
  const relics = dice.succeeds("relics", 8, underground ? 2 : 0) ? dice.total("credits", 2 + depth) : 0;
  return day(
    { kind: "ruins", builders: origin === "unknown" ? null : nameOf(origin), underground },
    march / 2,
    0,
    relics,
  );
}
